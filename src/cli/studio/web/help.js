// Repair, Harder, Easier, Fill this room and Generate: what is searched for.

import { Latest, ask, follow, report, sentence } from "./api.js";
import { dialog, onClicks } from "./dom.js";
import { draftOf, keyOf } from "./drafts.js";
import { TOOLKITS } from "./games.js";
import { Shelf } from "./offers.js";
import { store } from "./store.js";
import { verdictOf } from "./verdicts.js";

/**
 * @import { Offer } from "./offers.js"
 * @typedef {{offers: Offer[], is_cut_short?: boolean}} Findings `is_cut_short` if the time ran out.
 * @typedef {(signal: AbortSignal, show: (offers: Offer[]) => void) => Promise<Findings>} Find It shows what it has so far.
 * @typedef {{title: string, about: string, none: string, wishes: string[], find: Find}} Kind `none` is said if
 *   nothing is found, and `wishes` are the fields of the form that it has.
 */

/** The part of its score that an easier variant keeps at most. Less would be another level, more no help. */
const EASIER = 0.8;
/** The fields whose choices depend on those before them, so that none can be chosen that would be refused. */
const DEPENDENT = ["style", "width", "height", "boxes", "walls"];

const searches = new Latest();
/** What Generate's form held when it was last open. @type {Record<string, string>} */
let remembered = {};

/** @param {string} name */
const select = (name) => /** @type {HTMLSelectElement} */ (byId(`wish-${name}`));

/** Gives a field of the form its choices, and hides it if there are none. @param {string} name @param {[string, string][]} choices */
function offerChoices(name, choices, value = select(name).value) {
  select(name).replaceChildren(...choices.map(([choice, label]) => new Option(label, choice, false, choice === value)));
  select(name).parentElement?.toggleAttribute("hidden", choices.length < 2);
}

/** @param {number?} highest @returns {Find} */
const improve = (highest) => (signal, show) => {
  const question = { level: store.draft, max_score: highest, seed: crypto.getRandomValues(new Uint32Array(1))[0] };
  return follow("improve", question, signal, show);
};

/** Generates with the `settled` keys and those of the form. @param {object} settled @returns {Find} */
const generate = (settled) => async (signal, show) => {
  const wish = () => {
    const set = ["difficulty", ...DEPENDENT].filter((name) => kind.wishes.includes(name) && select(name).value);
    const values = set.map((name) => [name, Number(select(name).value) || select(name).value]);
    return { ...Object.fromEntries(values), ...settled };
  };
  /** @type {Record<string, (string | number)[]>} */
  const choices = await ask("choices", { wish: wish() }, signal);
  for (const name of DEPENDENT.filter((name) => kind.wishes.includes(name))) {
    /** @type {[string, string][]} */
    const labelled = choices[name].map((choice) => [String(choice), sentence(String(choice)).slice(0, -1)]);
    offerChoices(name, [["", name === "walls" ? "None" : "Any"], ...labelled]);
  }
  return follow("generate", { wish: wish() }, signal, show);
};

/** @type {Find} */
async function fillRoom(signal, show) {
  const { toolkit, draft } = store;
  if (!toolkit.room) return { offers: [] };
  const keep = select("keep").value;
  const { kept, rows, placed } = toolkit.room(draft, keep);
  const before = toolkit.cells(kept);
  /** @param {Offer} offer @returns {Promise<Offer>} */
  const inPlace = async (offer) => {
    const filled = placed(draftOf(offer));
    const changed = (/** @type {string[]} */ cells, /** @type {number} */ row) =>
      cells.flatMap((cell, column) => (cell === before[row]?.[column] ? [] : [{ row, column }]));
    // Turning a board or renaming its pieces changes its solution.
    const { text } = keyOf(filled) === keyOf(draftOf(offer)) ? offer : await ask("rate", { level: filled }, signal);
    // Where everything is new, marks would only hide it.
    return { ...offer, ...filled, text, edits: keep === "walls" ? [] : [{ to: toolkit.cells(filled).flatMap(changed) }] };
  };
  /** @type {Promise<Offer[]>} */
  let shown = Promise.resolve([]);
  /** Offers only ever come at the end. @param {Offer[]} offers */
  const extend = (offers) =>
    (shown = shown.then(async (old) => [...old, ...(await Promise.all(offers.slice(old.length).map(inPlace)))]));
  const find = generate({ game: draft.game, rules: draft.rules, room: rows });
  const findings = await find(signal, (offers) => extend(offers).then(show, () => {}));
  return { ...findings, offers: await extend(findings.offers) };
}

/** @type {Record<string, Kind>} */
const KINDS = {
  repair: {
    title: "Repair",
    about: "The fewest edits that make this level solvable.",
    none: "No three edits were found that make a puzzle of it. Mend a part of it by hand, and ask again.",
    wishes: [],
    find: improve(null),
  },
  harder: {
    title: "Harder",
    about: "The highest scores within three edits.",
    none: "Nothing harder was found within three edits. Give it more room or another piece, and ask again.",
    wishes: [],
    find: improve(null),
  },
  easier: {
    title: "Easier",
    about: "The fewest edits that lower the score by a fifth or more.",
    none: "No three edits were found that make it that much easier.",
    wishes: [],
    find: (signal, show) => improve((verdictOf(store.draft).result?.rating?.score ?? 0) * EASIER)(signal, show),
  },
  fill: {
    title: "Fill this room",
    about: "What you keep stays where it is, and the rest is placed for you.",
    none: "No such puzzle was found in this room. Keep less, choose another difficulty, or make the room larger.",
    wishes: ["keep", "difficulty", "boxes"],
    find: fillRoom,
  },
  generate: {
    title: "Generate",
    about: "New levels, solved and rated.",
    none: "No such level was found. Choose another size or difficulty.",
    wishes: ["game", "difficulty", ...DEPENDENT],
    find: (signal, show) => {
      const { game, rules } = store.draft;
      const wished = select("game").value;
      return generate({ game: wished, rules: wished === game ? rules : undefined })(signal, show);
    },
  },
};

let kind = KINDS.generate;

async function search() {
  const [signal, box] = [searches.next(), dialog("search")];
  const shelf = new Shelf(kind === KINDS.generate, signal);
  box.classList.add("busy");
  byId("search-note").textContent = "Searching…";
  try {
    const { offers, is_cut_short: isCutShort } = await kind.find(signal, (found) => shelf.showSoon(found));
    await shelf.show(offers);
    signal.throwIfAborted();
    const late = offers.length ? "The time ran out, so there may be more or better ones." : "Nothing was found in time.";
    byId("search-note").textContent = isCutShort ? late : offers.length ? "" : kind.none;
  } catch (error) {
    if (signal.aborted) return;
    byId("search-note").textContent = sentence(/** @type {Error} */ (error).message);
  }
  box.classList.remove("busy");
}

/** @param {string} name */
function open(name) {
  const { toolkit, draft } = store;
  kind = KINDS[name];
  byId("search-title").textContent = kind.title;
  const rules = kind === KINDS.generate && draft.rules ? ` ${toolkit.name} has the rules of the level in hand: ${draft.rules.join(", ")}.` : "";
  byId("search-about").textContent = kind.about + rules;
  const values = kind === KINDS.generate ? remembered : {};
  for (const wish of DEPENDENT) offerChoices(wish, [[values[wish] ?? "", ""]]);
  select("difficulty").value = values.difficulty ?? "";
  select("game").value = draft.game;
  // A finished board leaves nothing to place.
  const isUnfinished = verdictOf(draft).result?.status === "invalid" || toolkit.maybes(draft).length > 0;
  offerChoices("keep", Object.entries(toolkit.keeps), isUnfinished ? "all" : "walls");
  for (const wish of ["game", "keep", "difficulty"])
    select(wish).parentElement?.toggleAttribute("hidden", !kind.wishes.includes(wish) || select(wish).length < 2);
  byId("wishes").hidden = !kind.wishes.length;
  dialog("search").showModal();
  search().catch(report);
}

export function startHelp() {
  select("game").append(...Object.entries(TOOLKITS).map(([game, { name }]) => new Option(name, game)));
  onClicks({ ...Object.fromEntries(Object.keys(KINDS).map((name) => [name, () => open(name)])), more: search });
  byId("wishes").addEventListener("input", () => {
    if (kind === KINDS.generate) remembered = Object.fromEntries(kind.wishes.map((name) => [name, select(name).value]));
    search();
  });
  dialog("search").addEventListener("close", () => dialog("search").open || searches.next());
}
