// The list of levels: choosing, adding, copying, deleting and reordering.

import { report } from "./api.js";
import { renderCurve, startCurve } from "./curve.js";
import { button, enable, icon, onClicks, revealBoard, scoreText, tierBadge, toast } from "./dom.js";
import { TOOLKITS } from "./games.js";
import { thumbnail } from "./pictures.js";
import { newSlot, store } from "./store.js";
import { news, verdictOf } from "./verdicts.js";

/** @import { Slot } from "./store.js" */

/** @type {Record<string, string>} */
const PROBLEMS = { unsolvable: "unsolvable", invalid: "unfinished", unknown: "undecided", solved: "unrated" };
/** Milliseconds between two redrawings during a stroke, or while scores come in. */
const REDRAW = 60;

/** The rows, by the keys of their levels. @type {Map<string, Row>} */
let rows = new Map();
/** @type {Row?} */
let dragged = null;

/** Only rows in view get a picture. */
const inView = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) rows.get(target.id)?.setVisible(isIntersecting);
});

class Row {
  /** @param {Slot} slot */
  constructor(slot) {
    this.slot = slot;
    this.place = 0;
    this.isVisible = false;
    /** All that its text depends on. */
    this.says = "";
    /** @type {Slot["draft"]?} */
    this.pictured = null;
    this.picture = element("span", "picture");
    this.title = element("span", "name");
    this.facts = element("span", "facts");
    this.button = button("", () => this.open(), "level");
    this.button.append(this.picture, this.title, this.facts);
    this.node = Object.assign(element("li"), { id: slot.key, draggable: true });
    this.node.append(this.button);
    this.node.addEventListener("dragstart", () => (dragged = this));
    this.node.addEventListener("dragend", () => (dragged = null));
    this.node.addEventListener("dragover", (event) => dragged && event.preventDefault());
    this.node.addEventListener("drop", () => dragged && store.move(dragged.place, this.place));
    inView.observe(this.node);
  }

  open() {
    store.select(this.place);
    revealBoard();
  }

  /** @param {boolean} isVisible */
  setVisible(isVisible) {
    const { draft } = this.slot;
    this.isVisible = isVisible;
    if (!isVisible || this.pictured === draft) return;
    this.pictured = draft;
    thumbnail(draft).then((svg) => this.pictured === draft && this.picture.replaceChildren(svg ?? ""), report);
  }

  /** @param {Slot} slot @param {number} place @param {number} original The place of its first copy. */
  update(slot, place, original) {
    [this.slot, this.place] = [slot, place];
    this.setVisible(this.isVisible);
    const { result: { rating } = {}, status } = verdictOf(slot.draft);
    const says = JSON.stringify([slot.title, place, original, rating && scoreText(rating), status, place === store.place]);
    if (says === this.says) return;
    this.says = says;
    this.button.ariaCurrent = String(place === store.place);
    this.title.replaceChildren(
      ...(slot.title ? [element("i", "", String(place + 1)), slot.title] : [`Level ${place + 1}`]),
    );
    const facts = rating
      ? [tierBadge(rating), scoreText(rating)]
      : [element("span", `problem ${status}`, PROBLEMS[status])];
    this.facts.replaceChildren(
      ...facts,
      original === place ? "" : element("span", "duplicate", `same as ${original + 1}`),
    );
  }
}

function render() {
  const { levels } = store.work;
  const [old, list] = [rows, byId("levels")];
  /** @type {Map<string, number>} */
  const firsts = new Map();
  rows = new Map(levels.map((slot) => [slot.key, old.get(slot.key) ?? new Row(slot)]));
  for (const [key, { node }] of old) {
    if (rows.has(key)) continue;
    inView.unobserve(node);
    node.remove();
  }
  let next = list.firstElementChild;
  [...rows.values()].forEach((row, place) => {
    const id = verdictOf(levels[place].draft).rated?.record.id ?? levels[place].key;
    firsts.set(id, firsts.get(id) ?? place);
    row.update(levels[place], place, firsts.get(id) ?? place);
    if (row.node === next) next = next.nextElementSibling;
    else list.insertBefore(row.node, next);
  });
  byId("count").textContent = counted(levels.length, "level");
  enable({ earlier: store.place > 0, later: store.place + 1 < levels.length });
  renderCurve();
}

/** Scrolls the list to a row, and unlike `scrollIntoView` leaves the page where it is. @param {HTMLElement} row */
function reveal(row) {
  const [list, inner] = [byId("levels").getBoundingClientRect(), row.getBoundingClientRect()];
  /** @param {number} start @param {number} end */
  const beyond = (start, end) => (start < 0 ? start : Math.max(end, 0));
  byId("levels").scrollBy(beyond(inner.left - list.left, inner.right - list.right), beyond(inner.top - list.top, inner.bottom - list.bottom));
}

export function startPackList() {
  for (const [game, { name, starter, ruled }] of Object.entries(TOOLKITS)) {
    const adder = button(name, () => {
      // The level after one with ice will most likely have ice too.
      store.add([newSlot(ruled(starter, store.draft.rules ?? []).draft)]);
      revealBoard();
    });
    adder.prepend(icon("plus"));
    byId("adders").append(Object.assign(adder, { id: `add-${game}`, ariaLabel: `Add a ${name} level` }));
  }
  onClicks({
    earlier: () => store.move(store.place, store.place - 1),
    later: () => store.move(store.place, store.place + 1),
    duplicate: () => store.add([{ ...store.slot, key: crypto.randomUUID() }]),
    delete: () => {
      store.remove();
      toast("The level is deleted. Undo brings it back.");
    },
  });
  let [timer, revealed] = [0, ""];
  const renderSoon = () => {
    timer ||= setTimeout(() => {
      timer = 0;
      render();
    }, REDRAW);
  };
  news.addEventListener("answer", renderSoon);
  store.watch(() => {
    // A long list must not slow the brush.
    if (store.source) return renderSoon();
    render();
    if (revealed !== store.slot.key + store.place) reveal(byId(store.slot.key));
    revealed = store.slot.key + store.place;
  });
  startCurve();
}
