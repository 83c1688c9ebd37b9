// What the library says of each board. An answer is filed under the board that it is for, so none
// can be shown for another.

import { Latest, ask, report } from "./api.js";
import { Recent, keyOf } from "./drafts.js";
import { store } from "./store.js";

/**
 * @import { Draft, Spot } from "./drafts.js"
 * @typedef {{message: string, help?: string, spots?: Spot[], severity?: string}} Finding
 * @typedef {{score: number, tier: string, estimated?: boolean}} Rating
 * @typedef {{from?: Spot[], to?: Spot[], kind?: string, piece?: string, text?: string}} Edit
 * @typedef {Draft & {id?: string, status: string, reason?: string, solution?: string, min_moves?: number,
 *   min_pushes?: number, lower_bound?: number, rating?: Rating, rating_reasons?: string[], ideas?: string[],
 *   edits?: Edit[], diagnostics?: Finding[]}} Result A record or a report.
 * @typedef {{record: Result, text: string, obstacle: Finding?}} Rated
 * @typedef {{rate?: Rated, glance?: Rated, validate?: Result, walls?: import("./marks.js").WallEffect[],
 *   solution?: string}} Answers `solution` is the shortest that anything has found.
 */

/** Milliseconds after which a level counts as large. Validating then often finds a solution before rating does. */
const HEAD_START = 150;

/** Room for the largest pack, and for undoing. @type {Recent<Answers>} */
const answers = new Recent(8000);
const inHand = new Latest();
const wallSearch = new Latest();
/** Has an `answer` event for each. */
export const news = new EventTarget();

/** @param {string} solution As the library writes it: a letter for each move of a player, and else a word. */
export const movesIn = (solution) => (/^[lurd]*$/i.test(solution) ? solution : solution.split(" ")).length;

/** @param {Draft} draft */
export function verdictOf(draft) {
  const { rate, glance, validate, walls, solution } = answers.get(keyOf(draft)) ?? {};
  // A search may run out of time where an earlier one did not.
  const rated = [rate, glance].find((answer) => answer?.record.rating) ?? rate ?? glance;
  const decided = [rated?.record, validate].find((result) => result && result.status !== "unknown");
  const searched = decided ?? (validate && rate?.record);
  const isBettered = solution !== undefined && searched?.min_moves === undefined;
  /** @type {Result | undefined} */
  const result = isBettered ? { ...draft, ...searched, status: "solved", solution } : searched;
  const findings = validate?.diagnostics ?? [];
  return {
    /** Missing while the search goes on. */
    result,
    rated,
    walls,
    /** For the list, where a brief search is all that most levels get. */
    status: (result ?? rated?.record)?.status ?? "",
    isRating: !rate && !rated?.record.rating,
    obstacle: rated?.obstacle ?? findings.find(({ severity }) => severity === "unsolvable" || severity === "invalid"),
    remarks: findings.filter(({ severity }) => severity === "warning" || severity === "remark"),
  };
}

/** @param {keyof Answers} question @param {Draft} level @param {AbortSignal} [signal] */
async function learn(question, level, signal) {
  const key = keyOf(level);
  if (answers.get(key)?.[question]) return;
  const answer = await ask(question, { level }, signal);
  file(level, { [question]: answer });
  learnSolution(level, (answer.record ?? answer).solution);
  news.dispatchEvent(new Event("answer"));
}

/** @param {Draft} draft @param {Answers} more */
const file = (draft, more) => answers.set(keyOf(draft), { ...answers.get(keyOf(draft)), ...more });

/** Keeps a solution that the library has replayed, if it is the shortest so far. @param {Draft} draft @param {string?} [solution] */
export function learnSolution(draft, solution) {
  const known = answers.get(keyOf(draft))?.solution;
  if (solution && (known === undefined || movesIn(solution) < movesIn(known))) file(draft, { solution });
}

/** The same, and shows it at once. @param {Draft} draft @param {string} solution */
export function announceSolution(draft, solution) {
  learnSolution(draft, solution);
  news.dispatchEvent(new Event("answer"));
}

/** An offer comes solved and rated. @param {import("./store.js").Slot} slot */
function learnOffer({ draft, offer }) {
  if (!offer || verdictOf(draft).rated?.record.rating) return;
  const record = JSON.parse(offer);
  file(draft, { glance: { record, text: offer, obstacle: null } });
  learnSolution(draft, record.solution);
}

/** @param {Draft} draft */
async function judge(draft) {
  const signal = inHand.next();
  const rating = learn("rate", draft, signal).catch(report);
  await Promise.race([rating, new Promise((resolve) => setTimeout(resolve, HEAD_START))]);
  await learn("validate", draft, signal);
}

/** Finds what a wall would do on each cell of `draft`, and stops doing so for any other. @param {Draft?} draft */
export function tryWalls(draft) {
  const signal = wallSearch.next();
  if (draft) learn("walls", draft, signal).catch(report);
}

let isSurveying = false;

/** Rates the other levels of the list, briefly and one at a time. */
async function survey() {
  if (isSurveying) return;
  const next = () => store.work.levels.find(({ draft }) => draft !== store.draft && !verdictOf(draft).rated);
  isSurveying = true;
  try {
    for (let slot = next(); slot; slot = next()) await learn("glance", slot.draft);
  } finally {
    isSurveying = false;
  }
}

export function startJudging() {
  let judged = "";
  addEventListener("reconnect", () => judge(store.draft).catch(report));
  store.watch(() => {
    store.work.levels.forEach(learnOffer);
    if (judged !== keyOf(store.draft)) judge(store.draft).catch(report);
    judged = keyOf(store.draft);
    survey().catch(report);
  });
}

/** Calls `listener` now, and after each change and each answer. @param {() => void} listener */
export function watchVerdicts(listener) {
  news.addEventListener("answer", listener);
  store.watch(listener);
}
