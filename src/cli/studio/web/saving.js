// Opening and saving the file, and keeping what is unsaved.

import { ask, report } from "./api.js";
import { button, choose, onClicks, toast } from "./dom.js";
import { exportAs, packToSend } from "./exporting.js";
import { Keeper } from "./keeping.js";
import { slotOf, store } from "./store.js";

/**
 * @import { Work } from "./store.js"
 * @typedef {{path: string?, version: string, title: string?, author: string?, stored: string,
 *   levels: import("./drafts.js").Stored[], formats: string[], styles: string[]}} Opened
 */

/** Milliseconds for which changes gather before they are stored. */
const KEEP_DELAY = 300;

/** @param {Opened} opened @returns {Work} */
const workOf = ({ title, author, stored, levels }) => ({
  title: title ?? "",
  author: author ?? "",
  stored,
  levels: levels.map(slotOf),
});

export class Saver {
  /** @param {Opened} opened */
  constructor(opened) {
    this.name = opened.path?.split(/[\\/]/).pop() ?? null;
    this.keeper = new Keeper(opened.path);
    /** The version of the file that the work started from. */
    this.version = opened.version;
    this.isNew = !opened.levels.length;
    this.isSaving = false;
    this.isKept = true;
    this.timer = 0;
    store.show(workOf(opened), 0);
    /** The work that needs no saving. @type {Work?} */
    this.saved = store.work;
    this.restore();

    byId("file").textContent = this.name ?? "No file";
    byId("file").title = opened.path ?? "Start the studio with a file name to save in place.";
    byId("save").textContent = this.name ? "Save" : "Download";
    onClicks({ save: () => this.save() });
    store.watch(() => this.render());
    addEventListener("pagehide", () => this.keep());
    addEventListener("beforeunload", (event) => (this.keep() && !this.keeper.isDisplaced) || event.preventDefault());
  }

  get isDirty() {
    return store.work !== this.saved;
  }

  restore() {
    const unsaved = this.keeper.recall();
    if (!unsaved) return;
    store.change(unsaved.work, unsaved.place);
    const since = unsaved.version === this.version ? "" : " The file has changed since.";
    this.version = unsaved.version;
    toast(
      `Your unsaved work is back.${since}`,
      "good",
      button("Discard it", () => this.load().catch(report)),
    );
  }

  /** Takes what the file holds now, as a step that can be undone. */
  async load() {
    const opened = await ask("open");
    store.change(workOf(opened));
    this.markSaved(store.work, opened.version);
    toast(this.name ? `Loaded ${this.name}. Undo brings your version back.` : "Discarded. Undo brings it back.");
  }

  /** @param {Work} work @param {string} version */
  markSaved(work, version) {
    [this.saved, this.version] = [work, version];
    this.keep();
    this.render();
  }

  /** Tells whether the work would outlast the page. */
  keep() {
    clearTimeout(this.timer);
    const wasKept = this.isKept;
    this.isKept = this.keeper.keep(
      this.isDirty ? { work: store.work, place: store.place, version: this.version } : null,
    );
    if (wasKept && !this.isKept)
      toast("The browser refuses to store your unsaved work, so a reload would lose it.", "bad");
    return this.isKept;
  }

  render() {
    const state = this.isSaving
      ? "Saving…"
      : this.isDirty
        ? "Unsaved changes"
        : this.isNew
          ? "New"
          : this.name
            ? "Saved"
            : "Downloaded";
    Object.assign(byId("saved"), { textContent: state, className: this.isDirty ? "dirty" : "" });
    document.title = `${this.isDirty ? "• " : ""}${store.work.title || this.name || "Untitled"} · levelsmith studio`;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.keep(), KEEP_DELAY);
  }

  async save() {
    if (this.isSaving) return;
    const { work } = store;
    this.isSaving = true;
    this.render();
    try {
      if (this.name) await this.write(work, packToSend(), this.version, false);
      else await exportAs("yaml").then(() => this.markSaved(work, this.version));
    } catch (error) {
      const failure = /** @type {Error} */ (error);
      report(new Error(`Not saved. ${failure.message.replace(/^level/, "Level")}`));
    }
    this.isSaving = false;
    this.isNew &&= this.saved !== work;
    this.render();
  }

  /** @param {Work} work @param {object} pack @param {string} version @param {boolean} acceptsLoss @returns {Promise<void>} */
  async write(work, pack, version, acceptsLoss) {
    const saving = await ask("save", { pack, version, accepts_loss: acceptsLoss });
    if (saving.outcome === "saved") return this.markSaved(work, saving.version);
    if (saving.outcome === "would-lose") {
      const text = `Saving ${this.name} would lose ${saving.what}. Export writes a copy and leaves the file alone.`;
      if (await choose("Save anyway?", text, ["Save anyway"])) await this.write(work, pack, version, true);
      return;
    }
    const text = `Another program or tab has changed ${this.name} since it was opened here. Overwriting loses that change.`;
    const choice = await choose("The file has changed", text, ["Load the file", "Overwrite"]);
    if (choice === "Overwrite") await this.write(work, pack, saving.version, acceptsLoss);
    else if (choice) await this.load();
  }
}
