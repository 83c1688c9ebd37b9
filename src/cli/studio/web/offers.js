// The cards of the boards that a search offers, to take or leave.

import { report, sentence } from "./api.js";
import { button, dialog, revealBoard, scoreText, signed, tierBadge, toast } from "./dom.js";
import { draftOf, keyOf } from "./drafts.js";
import { arrow, mark } from "./marks.js";
import { thumbnail } from "./pictures.js";
import { hasCredits, recredited } from "./records.js";
import { newSlot, store } from "./store.js";
import { movesIn, verdictOf } from "./verdicts.js";

/**
 * @import { Edit, Result } from "./verdicts.js"
 * @typedef {Result & {text: string}} Offer With its results as the text of a record.
 */

/** Milliseconds between two changes of the cards. A search that ends sooner shows them once, in order. */
const PACE = 700;

/** @param {Edit} edit */
function editMarks({ from = [], to = [] }) {
  const cells = [...from.map((spot) => mark(spot, "gone")), ...to.map((spot) => mark(spot, "new"))];
  return from.length && to.length ? [...cells, arrow(from[0], to[0])] : cells;
}

/** `Move box`. The marks show where, and so does its tooltip. @param {Edit} edit */
function editLabel({ kind = "", piece, text = "" }) {
  const words = kind.replace("-", " ").replace(/piece$|tile/, () => piece ?? "");
  return Object.assign(element("li", "", sentence(words).slice(0, -1)), { title: sentence(text) });
}

/** @param {Offer} offer */
function factsOf({ rating, min_moves: fewest, solution = "", edits }) {
  const facts = element("p", "facts");
  const before = edits?.[0]?.text ? verdictOf(store.draft).result?.rating?.score : undefined;
  if (rating) facts.append(tierBadge(rating), element("b", "", scoreText(rating)));
  if (rating && before !== undefined) facts.append(element("span", "change", signed(rating.score - before)));
  facts.append(element("span", "length", (fewest === undefined ? "≤ " : "") + counted(fewest ?? movesIn(solution), "move")));
  return facts;
}

/** @param {Offer} offer @param {boolean} isUnrelated Whether it owes nothing to the level in hand. */
async function card(offer, isUnrelated) {
  const [draft, edits] = [draftOf(offer), offer.edits ?? []];
  const [made, picture] = [element("article", "offer"), element("div", "picture")];
  const svg = await thumbnail(draft);
  svg?.append(...edits.flatMap(editMarks));
  picture.append(svg ?? "");
  const take = () => {
    const { stored } = store.slot;
    const losesCredits = isUnrelated && hasCredits(stored);
    store.changeLevel({ draft, offer: offer.text, stored: losesCredits ? recredited(stored, null) : stored });
    dialog("search").close();
    revealBoard();
    if (losesCredits) toast("The author, notes and saved games went with the old board. Undo brings them back.");
  };
  const add = button("Add to pack", () => {
    store.change({ levels: [...store.work.levels, { ...newSlot(draft), offer: offer.text }] });
    Object.assign(add, { disabled: true, textContent: "Added" });
  });
  const [words, choices] = [element("ul", "edits"), element("div", "choices")];
  words.append(...edits.filter(({ text }) => text).map(editLabel));
  choices.append(add, button("Take", take, "primary"));
  made.append(picture, factsOf(offer), words, choices);
  return made;
}

/** The cards of one search. A card never moves, so that a click meant for one cannot reach another. */
export class Shelf {
  /** By the keys of their boards. @type {Map<string, HTMLElement>} */
  cards = new Map();
  /** @type {Offer[]} */
  newest = [];
  timer = 0;

  /** @param {boolean} isUnrelated @param {AbortSignal} signal Ends it. */
  constructor(isUnrelated, signal) {
    this.isUnrelated = isUnrelated;
    this.signal = signal;
    byId("offers").replaceChildren();
  }

  /** @param {Offer[]} offers The best so far. */
  showSoon(offers) {
    this.newest = offers;
    this.timer ||= setTimeout(() => this.show(this.newest).catch(report), PACE);
  }

  /** A new offer takes the place of one that it has beaten. @param {Offer[]} offers */
  async show(offers) {
    clearTimeout(this.timer);
    [this.timer, this.newest] = [0, offers];
    const keys = offers.map((offer) => keyOf(draftOf(offer)));
    const made = await Promise.all(offers.map((offer, place) => this.cards.get(keys[place]) ?? card(offer, this.isUnrelated)));
    // Later offers are on their way, unless they only wait for their turn.
    if (this.signal.aborted || (offers !== this.newest && !this.timer)) return;
    const beaten = [...this.cards.values()].filter((old) => !made.includes(old));
    for (const fresh of made.filter((node) => !node.isConnected)) {
      const old = beaten.shift();
      if (old) this.replace(old, fresh);
      else byId("offers").append(fresh);
    }
    beaten.forEach((old) => old.remove());
    this.cards = new Map(keys.map((key, place) => [key, made[place]]));
  }

  /** The new card is deaf until it can have been seen. @param {HTMLElement} old @param {HTMLElement} fresh */
  replace(old, fresh) {
    fresh.inert = true;
    setTimeout(() => (fresh.inert = false), PACE);
    old.replaceWith(fresh);
  }
}
