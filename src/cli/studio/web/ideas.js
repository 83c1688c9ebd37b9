// Repair, Harder, Easier, Fill this room and Generate: boards to take or leave.

import { Latest, ask, report, sentence } from "./api.js";
import { button, dialog, field, onClicks, signed, tierBadge } from "./dom.js";
import { SIDES, draftOf, turned } from "./drafts.js";
import { CRAFTS, maybes } from "./games.js";
import { arrow, mark } from "./marks.js";
import { thumbnail } from "./pictures.js";
import { newSlot, store } from "./store.js";
import { verdictOf } from "./verdicts.js";

/**
 * @import { Draft } from "./drafts.js"
 * @import { Edit, Result } from "./verdicts.js"
 * @typedef {{offers: Result[], notes: string[]}} Ideas
 * @typedef {{title: string, about: string, find(signal: AbortSignal): Promise<Ideas>}} Kind
 */

/** The part of its score that an easier variant keeps at most. Less would be another level, more no help. */
const EASIER = 0.8;
/** What Fill this room clears from a Sokoban board first, by what it keeps. @type {Record<string, Record<string, string>>} */
const CLEARED = {
  all: {},
  goals: { $: "-", "@": "-", "*": ".", "+": "." },
  walls: { $: "-", "@": "-", "*": "-", "+": "-", ".": "-" },
};

const searches = new Latest();

const score = () => verdictOf(store.draft).result?.rating?.score;

/** The value of a field of the form, if it is in view and set. @param {string} name */
const wished = (name) => (field(`wish-${name}`).checkVisibility() && field(`wish-${name}`).value) || null;

/** @param {AbortSignal} signal @param {number?} highest @returns {Promise<Ideas>} */
const improve = (signal, highest = null) =>
  ask(
    "improve",
    { level: store.draft, max_score: highest, seed: crypto.getRandomValues(new Uint32Array(1))[0] },
    signal,
  );

/** @param {object} wish @param {AbortSignal} signal @returns {Promise<Ideas>} */
function generate(wish, signal) {
  const [boxes, walls] = ["boxes", "walls"].map((name) => (wished(name) ? Number(wished(name)) : null));
  return ask(
    "generate",
    { wish: { boxes, walls, style: wished("style"), difficulty: wished("difficulty"), ...wish } },
    signal,
  );
}

/** @param {AbortSignal} signal @returns {Promise<Ideas>} */
async function fillRoom(signal) {
  const { craft, draft } = store;
  /** @param {Draft} board @param {Record<string, string>} symbols */
  const respelled = (board, symbols) =>
    craft.drawn(
      board,
      craft.cells(board).map((row) => row.map((cell) => symbols[cell] ?? cell)),
    );
  const kept = respelled(draft, CLEARED[wished("keep") ?? "all"]);
  // A room has its exit on the right, and a piece named X is its target.
  const quarters = (6 - SIDES.indexOf(draft.exit ?? "right")) % 4;
  /** @type {Record<string, string>} */
  const swap = draft.target ? { [draft.target]: "X", X: draft.target } : {};
  const { offers, notes } = await generate(
    { game: draft.game, room: respelled(turned(craft, kept, quarters), swap).board },
    signal,
  );
  const placed = offers.map((offer) => {
    const filled = respelled(turned(craft, { ...draftOf(offer), target: draft.target }, 4 - quarters), swap);
    const before = craft.cells(kept);
    const to = craft
      .cells(filled)
      .flatMap((cells, row) =>
        cells.flatMap((cell, column) => (cell === before[row]?.[column] ? [] : [{ row, column }])),
      );
    return { ...offer, ...filled, edits: [{ to }] };
  });
  return { offers: placed, notes };
}

/** @type {Record<string, Kind>} */
const KINDS = {
  repair: { title: "Repair", about: "The fewest edits that make this level solvable.", find: improve },
  harder: { title: "Harder", about: "The highest scores within three edits.", find: improve },
  easier: {
    title: "Easier",
    about: "The fewest edits that lower the score by a fifth or more.",
    find: (signal) => improve(signal, (score() ?? 0) * EASIER),
  },
  fill: {
    title: "Fill this room",
    about: "What you keep stays where it is, and the rest is placed for you.",
    find: fillRoom,
  },
  generate: {
    title: "Generate",
    about: "New levels, solved and rated.",
    find: (signal) => {
      const [width, height] = [wished("width"), wished("height")];
      const size = (width ?? height) && `${width ?? height}x${height ?? width}`;
      return generate({ game: wished("game"), size }, signal);
    },
  },
};

let kind = KINDS.generate;

/** @param {Edit} edit */
function editMarks({ from = [], to = [] }) {
  const cells = [...from.map((spot) => mark(spot, "gone")), ...to.map((spot) => mark(spot, "new"))];
  return from.length && to.length ? [...cells, arrow(from[0], to[0])] : cells;
}

/** `Move box`. The marks show where, and so does its tooltip. @param {Edit} edit */
function editLabel({ kind = "", piece, text = "" }) {
  const words = kind.replace("-", " ").replace("piece", () => piece ?? "");
  return Object.assign(element("li", "", sentence(words).slice(0, -1)), { title: sentence(text) });
}

/** @param {Result} offer */
async function card(offer) {
  const { rating, min_moves: moves, edits = [] } = offer;
  const [draft, made, picture, facts] = [
    draftOf(offer),
    element("article", "offer"),
    element("div", "picture"),
    element("p", "facts"),
  ];
  const svg = await thumbnail(draft);
  svg?.append(...edits.flatMap(editMarks));
  picture.append(svg ?? "");
  const before = offer.edits?.[0]?.text ? score() : undefined;
  if (rating) facts.append(tierBadge(rating), element("b", "", rating.score.toFixed(1)));
  if (rating && before !== undefined) facts.append(element("span", "change", signed(rating.score - before)));
  facts.append(element("span", "length", moves === undefined ? "" : counted(moves, "move")));
  const take = () => {
    store.draw(draft);
    dialog("ideas").close();
  };
  const add = button("Add to pack", () => {
    store.change({ levels: [...store.work.levels, newSlot(draft)] });
    Object.assign(add, { disabled: true, textContent: "Added" });
  });
  const [words, choices] = [element("ul", "edits"), element("div", "choices")];
  words.append(...edits.filter(({ text }) => text).map(editLabel));
  choices.append(add, button("Take", take, "primary"));
  made.append(picture, facts, words, choices);
  return made;
}

async function search() {
  const [signal, box] = [searches.next(), dialog("ideas")];
  box.dataset.game = kind === KINDS.generate ? field("wish-game").value : store.draft.game;
  box.classList.add("busy");
  byId("offers").replaceChildren();
  byId("ideas-note").textContent = "Searching…";
  try {
    const slip = [...box.querySelectorAll("input")].find((input) => input.checkVisibility() && !input.validity.valid);
    if (slip) throw new Error(`${slip.parentElement?.textContent?.trim()} must be from ${slip.min} to ${slip.max}`);
    const { offers, notes } = await kind.find(signal);
    const cards = await Promise.all(offers.map(card));
    signal.throwIfAborted();
    byId("offers").replaceChildren(...cards);
    byId("ideas-note").textContent = notes.map(sentence).join(" ") || (cards.length ? "" : "Nothing was found.");
  } catch (error) {
    if (signal.aborted) return;
    byId("ideas-note").textContent = sentence(/** @type {Error} */ (error).message);
  }
  box.classList.remove("busy");
}

/** @param {string} name */
function open(name) {
  const { draft } = store;
  kind = KINDS[name];
  byId("ideas-title").textContent = kind.title;
  byId("ideas-about").textContent = kind.about;
  dialog("ideas").dataset.kind = name;
  field("wish-game").value = draft.game;
  // A finished board leaves nothing to place.
  field("wish-keep").value = verdictOf(draft).result?.status === "invalid" || maybes(draft).length ? "all" : "walls";
  dialog("ideas").showModal();
  search().catch(report);
}

/** @param {string[]} styles */
export function startIdeas(styles) {
  byId("wish-game").append(...Object.entries(CRAFTS).map(([game, { name }]) => new Option(name, game)));
  byId("wish-style").append(...styles.map((style) => new Option(style[0].toUpperCase() + style.slice(1), style)));
  onClicks({ ...Object.fromEntries(Object.keys(KINDS).map((name) => [name, () => open(name)])), more: search });
  // Not on `change`, which comes with the click on an offer and would replace it.
  byId("wishes").addEventListener("input", () => search());
  dialog("ideas").addEventListener("close", () => searches.next());
}
