// Opening and saving the file, and keeping and offering what is unsaved.

import { ask, report } from "./api.js";
import { button, choose, onClicks, toast } from "./dom.js";
import { exportAs, packToSend } from "./exporting.js";
import { draftOf } from "./drafts.js";
import { Keeper } from "./keeping.js";
import { slotOf, store } from "./store.js";
import { learnSolution } from "./verdicts.js";

/**
 * @import { Work } from "./store.js"
 * @import { Entry } from "./keeping.js"
 * @typedef {{path: string?, exists: boolean, version: string, title: string?, author: string?, stored: string,
 *   levels: import("./drafts.js").Stored[], formats: string[], ideas: Record<string, string>,
 *   rules: Record<string, import("./drafts.js").Rule[]>}} Opened
 */

/** Milliseconds for which changes gather before they are stored. */
const KEEP_DELAY = 300;

export class Saver {
  /**
   * For each `origin` of a work, the version of the file that it may replace unasked. Undoing a
   * load leads back to work that has not seen the loaded version.
   * @type {Map<string, string>}
   */
  versions = new Map();
  isSaving = false;
  isKept = true;
  timer = 0;

  /** @param {Opened} opened */
  constructor(opened) {
    this.name = opened.path?.split(/[\\/]/).pop() ?? null;
    this.keeper = new Keeper(opened.path);
    this.isNew = !opened.levels.length;
    /** The version of the file that this tab last read or wrote. */
    this.seen = opened.version;
    store.reset(this.workOf(opened), 0);
    /** The work that needs no saving. */
    this.saved = store.work;
    byId("file").textContent = this.name ?? "No file";
    byId("file").title = opened.path ?? "Start the studio with a file name to save in place.";
    byId("save").textContent = this.name ? "Save" : "Download";
  }

  async start() {
    const left = await this.keeper.left();
    if (left) this.restore(left);
    onClicks({ save: () => this.save() });
    store.watch(() => this.render());
    this.offerOthers();
    addEventListener("storage", () => this.offerOthers());
    addEventListener("pagehide", () => this.keep());
    addEventListener("visibilitychange", () => this.keep());
    addEventListener("beforeunload", (event) => this.outlastsTab() || event.preventDefault());
  }

  get isDirty() {
    return store.work !== this.saved;
  }

  /** @param {string} version @returns {string} A new `origin` for work that starts from it. */
  originAt(version) {
    const origin = crypto.randomUUID();
    this.versions.set(origin, version);
    return origin;
  }

  /** @param {Opened} opened @returns {Work} */
  workOf({ title, author, stored, levels, version }) {
    const origin = this.originAt(version);
    levels.forEach((level) => learnSolution(draftOf(level), level.solution));
    return { title: title ?? "", author: author ?? "", stored, levels: levels.map(slotOf), origin };
  }

  /** The history starts there, so that no Undo takes it all away. @param {Entry} entry */
  restore(entry) {
    const unsaved = this.keeper.read(entry);
    if (!unsaved) return toast("That work cannot be read.", "bad");
    store.reset({ ...unsaved.work, origin: this.originAt(unsaved.version) }, unsaved.place);
    this.keeper.take(entry.key, { ...unsaved, work: store.work });
    const since = unsaved.version === this.seen ? "" : " The file has changed since.";
    const discard = button("Discard it", () => this.load().catch(report));
    toast(`Your unsaved work is back.${since}`, "good", discard);
  }

  /** Lists the unsaved work of other tabs, open or closed. */
  offerOthers() {
    const rows = this.keeper.others().map((entry) => {
      const time = new Date(entry.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      const row = element("li");
      row.append(
        element("p", "", `Another tab's unsaved work${entry.time ? `, from ${time}` : ""}`),
        button("Open", () => this.switchTo(entry)),
        button("Discard", () => this.discard(entry)),
      );
      return row;
    });
    byId("kept").replaceChildren(...rows);
  }

  /** What is unsaved here is then offered in its place. @param {Entry} entry */
  switchTo(entry) {
    if (!this.outlastsTab()) return toast("Save or export this tab's work first: the browser does not hold it.", "bad");
    this.restore(entry);
    this.offerOthers();
  }

  /** @param {Entry} entry */
  async discard(entry) {
    const text = "It is in no file, and Undo does not bring it back.";
    if (await choose("Discard that work?", text, ["Discard it"])) this.keeper.discard(entry);
    this.offerOthers();
  }

  /** Takes what the file holds now, as a step that can be undone. */
  async load() {
    /** @type {Opened} */
    const opened = await ask("open");
    if (this.name && !opened.exists && !this.isNew)
      throw new Error(`the file ${this.name} is gone, so your work stays. Save writes it anew`);
    store.change(this.workOf(opened));
    this.isNew = !opened.levels.length;
    this.markSaved(store.work, opened.version);
    const gone = this.name ? `Discarded. There is no ${this.name} to load.` : "Discarded.";
    toast(`${opened.exists ? `Loaded ${this.name}.` : gone} Undo brings your version back.`);
  }

  /** @param {Work} work */
  versionOf(work) {
    return this.versions.get(work.origin) ?? "";
  }

  /** @param {Work} work @param {string} version */
  markSaved(work, version) {
    [this.saved, this.seen] = [work, version];
    this.versions.set(work.origin, version);
    this.keep();
    this.render();
  }

  keep() {
    clearTimeout(this.timer);
    const [wasKept, { work, place }] = [this.isKept, store];
    this.isKept = this.keeper.keep(this.isDirty ? { work, place, version: this.versionOf(work) } : null);
    if (wasKept && !this.isKept)
      toast("The browser refuses to store your unsaved work, so a reload would lose it.", "bad");
  }

  outlastsTab() {
    this.keep();
    return this.isKept && !this.keeper.isDisplaced;
  }

  render() {
    const clean = this.isNew ? "New" : this.name ? "Saved" : "Downloaded";
    const state = this.isSaving ? "Saving…" : this.isDirty ? "Unsaved changes" : clean;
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
      if (this.name) await this.write(work, packToSend(), this.versionOf(work), false);
      else await exportAs("yaml").then(() => this.markSaved(work, this.versionOf(work)));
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
      const text = `Export writes a copy and leaves the file alone. Saving ${this.name} would lose:`;
      if (await choose("Save anyway?", text, ["Save anyway"], saving.what))
        await this.write(work, pack, version, true);
      return;
    }
    const choice = saving.exists
      ? await choose(
          "The file has changed",
          `Another program or tab has changed ${this.name} since it was opened here. Overwriting loses that change.`,
          ["Load the file", "Overwrite"],
        )
      : await choose("The file is gone", `${this.name} has been deleted, moved or renamed.`, ["Write it anew"]);
    // What the user agreed to lose was part of the version before.
    if (choice === "Load the file") await this.load();
    else if (choice) await this.write(work, pack, saving.version, false);
  }
}
