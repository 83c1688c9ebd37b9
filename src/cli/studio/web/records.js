// The records of the file, which the page holds as the server's text. Nothing here touches the page.

/** @import { Slot } from "./store.js" */

/** Marks the digits of a number, which JavaScript would round. */
const DIGITS = crypto.randomUUID();
/** What people wrote about a board. It stays through edits, but says nothing of an unrelated board. */
const CREDITS = ["author", "notes", "saved_games"];

/** Its numbers are only good for `textOf`. @param {string?} [text] @returns {Record<string, any>} */
export function fieldsOf(text) {
  const token = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
  return JSON.parse((text ?? "{}").replace(token, (found) => (found[0] === '"' ? found : `"${DIGITS}${found}"`)));
}

/** @param {object} fields */
export const textOf = (fields, indent = 0) =>
  JSON.stringify(fields, null, indent).replace(new RegExp(`"${DIGITS}([^"]*)"`, "g"), "$1");

/** @param {Record<string, any>} fields @param {string[]} names @param {boolean} areKept Or else all others are. */
const only = (fields, names, areKept = true) =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => names.includes(name) === areKept));

/** @param {string?} text */
export const hasCredits = (text) => CREDITS.some((name) => name in fieldsOf(text));

/** The `stored` record of a level that gets an unrelated board, with the credits of that. @param {string?} stored @param {string?} other */
export function recredited(stored, other) {
  return stored ? textOf({ ...only(fieldsOf(stored), CREDITS, false), ...only(fieldsOf(other), CREDITS) }) : other;
}

/**
 * A level as the server would save it, for when that has stopped.
 * @param {Slot} slot @param {boolean} isEdited @param {{rated?: string, solution?: string}} results
 */
export function recordOf({ title, draft, stored, own = [] }, isEdited, { rated, solution }) {
  const old = fieldsOf(stored);
  const { id, ...results } = fieldsOf(rated);
  const fingerprint = { [own.includes("id") ? "fingerprint" : "id"]: id };
  const record = isEdited ? { ...fingerprint, ...results, ...only(old, [...CREDITS, "world", "date", ...own]) } : old;
  return { ...record, ...draft, index: undefined, title: title || undefined, solution: solution ?? record.solution };
}
