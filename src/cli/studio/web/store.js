// The pack that is being edited, with undo and redo. Nothing here touches the page.

import { draftOf, keyOf } from "./drafts.js";
import { TOOLKITS } from "./games.js";

/**
 * @import { Draft, Stored } from "./drafts.js"
 * @typedef {{key: string, title: string, draft: Draft, stored: string?, own?: string[], offer?: string}} Slot A level in
 *   the list. `stored` is its record in the file, `own` names the user's fields in that, and
 *   `offer` is the record of the offer that its draft was taken from.
 * @typedef {{title: string, author: string, stored: string, levels: Slot[], origin: string}} Work It never changes.
 *   `origin` names the reading of the file that it descends from.
 * @typedef {{work: Work, place: number}} Moment
 */

/** Steps that can be undone. They share all that they do not change. */
const HISTORY = 1000;

/** @param {Draft} draft @returns {Slot} */
export const newSlot = (draft, title = "") => ({ key: crypto.randomUUID(), title, draft, stored: null });

/** @param {Stored} level @returns {Slot} */
export const slotOf = (level) => ({ ...newSlot(draftOf(level), level.title ?? ""), stored: level.text, own: level.own });

class Store extends EventTarget {
  /** @type {Work} */
  work = { title: "", author: "", stored: "{}", levels: [newSlot(TOOLKITS.sokoban.starter)], origin: "" };
  /** Which level is in hand. */
  place = 0;
  /** @type {Moment[]} */
  past = [];
  /** @type {Moment[]} */
  future = [];
  /** The stroke or the field that the last change came from. @type {unknown} */
  source = null;

  get slot() {
    return this.work.levels[this.place];
  }

  get draft() {
    return this.slot.draft;
  }

  get toolkit() {
    return TOOLKITS[this.draft.game];
  }

  /** Calls `listener` now and after each change. @param {() => void} listener */
  watch(listener) {
    this.addEventListener("change", listener);
    listener();
  }

  /** Shows `work`, as no step of the history. @param {Work} work @param {number} place */
  show(work, place) {
    this.work = work.levels.length ? work : { ...work, levels: [newSlot(this.toolkit.starter)] };
    this.place = Math.max(0, Math.min(place, this.work.levels.length - 1));
    this.dispatchEvent(new Event("change"));
  }

  /** Starts the history anew. @param {Work} work @param {number} place */
  reset(work, place) {
    [this.past, this.future, this.source] = [[], [], null];
    this.show(work, place);
  }

  /** @param {number} place */
  select(place) {
    this.source = null;
    this.show(this.work, place);
  }

  /** Changes in a row from one `source` are one step to undo. @param {Partial<Work>} change @param {unknown} source */
  change(change, place = this.place, source = null) {
    if (!source || source !== this.source)
      this.past = [...this.past.slice(-HISTORY), { work: this.work, place: this.place }];
    [this.source, this.future] = [source, []];
    this.show({ ...this.work, ...change }, place);
  }

  /** @param {Partial<Slot>} change @param {unknown} source */
  changeLevel(change, source = null) {
    this.change({ levels: this.work.levels.with(this.place, { ...this.slot, ...change }) }, this.place, source);
  }

  /** @param {Draft} draft @param {unknown} source */
  draw(draft, source = null) {
    if (keyOf(draft) !== keyOf(this.draft)) this.changeLevel({ draft, offer: undefined }, source);
  }

  /** Adds levels after the one in hand. @param {Slot[]} slots */
  add(slots, place = this.place + 1) {
    this.change({ levels: this.work.levels.toSpliced(this.place + 1, 0, ...slots) }, place);
  }

  remove() {
    this.change({ levels: this.work.levels.toSpliced(this.place, 1) });
  }

  /** @param {number} from @param {number} to */
  move(from, to) {
    const { levels } = this.work;
    if (from !== to && levels[to])
      this.change({ levels: levels.toSpliced(from, 1).toSpliced(to, 0, levels[from]) }, to);
  }

  /** Takes back the changes from `source` as if they had never been. @param {unknown} source @param {Moment[]} future */
  revoke(source, future) {
    if (this.source !== source) return;
    this.future = future;
    this.travel(this.past, []);
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /** @param {Moment[]} from @param {Moment[]} to */
  travel(from, to) {
    const moment = from.pop();
    if (!moment) return;
    // The way back leads to the level that was changed, not to one that was chosen since.
    const hasSameLevels = moment.work.levels.length === this.work.levels.length;
    to.push({ work: this.work, place: hasSameLevels ? moment.place : this.place });
    this.source = null;
    this.show(moment.work, moment.place);
  }
}

export const store = new Store();
