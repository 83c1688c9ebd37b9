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
 *   min_pushes?: number, lower_bound?: number, rating?: Rating, rating_reasons?: string[], edits?: Edit[],
 *   diagnostics?: Finding[]}} Result A record or a report.
 * @typedef {{record: Result, text: string, obstacle: Finding?}} Rated
 * @typedef {{rate?: Rated, glance?: Rated, validate?: Result, walls?: import("./marks.js").WallEffect[]}} Answers
 */

/** Milliseconds after which a level counts as large. Validating then often finds a solution before rating does. */
const HEAD_START = 150;

/** Room for the largest pack, and for undoing. @type {Recent<Answers>} */
const answers = new Recent(8000);
const inHand = new Latest();
const wallSearch = new Latest();
/** Has an `answer` event for each. */
export const news = new EventTarget();

/** @param {Draft} draft */
export function verdictOf(draft) {
  const { rate, glance, validate, walls } = answers.get(keyOf(draft)) ?? {};
  const rated = rate ?? glance;
  const decided = [rated?.record, validate].find((result) => result && result.status !== "unknown");
  const result = decided ?? (validate && rate?.record);
  const findings = validate?.diagnostics ?? [];
  return {
    /** Missing while the search goes on. */
    result,
    rated,
    walls,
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
  answers.set(key, { ...answers.get(key), [question]: answer });
  news.dispatchEvent(new Event("answer"));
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
