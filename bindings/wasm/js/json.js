// A request as JSON. `JSON.stringify` refuses a BigInt, and would pass NaN off as a setting that is
// not given, a Date as a seed with milliseconds, and a rounded seed as the one that was meant.

import { LevelsmithError } from "./error.js";

/** Deeper than any request. An object that holds itself ends here. */
const MOST_DEPTH = 64;

/** @param {unknown} value */
const kindOf = (value) => Object.prototype.toString.call(value).slice("[object ".length, -1);

/**
 * @param {unknown} value
 * @param {string[]} keys The way to it; the first is the setting that an error names.
 * @returns {string}
 */
export function json(value, keys = []) {
  const fault = (/** @type {string} */ cause) =>
    new LevelsmithError("usage", keys.length > 0 ? `\`${keys[0]}\`: ${cause}` : cause);
  if (keys.length > MOST_DEPTH) throw fault("it is nested too deeply");
  if (value === null || value === undefined) return "null";
  if (typeof value === "string" || typeof value === "boolean") return JSON.stringify(value);
  // A seed may have any number of digits, as on the command line.
  if (typeof value === "bigint") return value >= -(2n ** 63n) && value < 2n ** 64n ? `${value}` : `"${value}"`;
  if (typeof value === "number") {
    if (!Number.isFinite(value)) throw fault(`${value} is not a finite number`);
    // With an exponent it is refused wherever a whole number must be exact.
    return Math.abs(value) > Number.MAX_SAFE_INTEGER ? value.toExponential() : `${value}`;
  }
  if (Array.isArray(value)) return `[${Array.from(value, (item, index) => json(item, [...keys, `${index}`]))}]`;
  if (kindOf(value) !== "Object") throw fault(`a ${kindOf(value)} is no text, number, array or plain object`);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${json(field, [...keys, key])}`)}}`;
}
