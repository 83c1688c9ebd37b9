// The package: objects to JSON, and an `error` to an exception. types.d.ts says what each export does.

/** @import * as types from "./types.js" */

import instantiate, * as core from "./core.js";

/** @implements {types.LevelsmithError} */
export class LevelsmithError extends Error {
  /**
   * @param {types.ErrorKind} kind
   * @param {string} message
   * @param {types.Pack} [pack]
   */
  constructor(kind, message, pack) {
    super(message);
    this.name = "LevelsmithError";
    this.kind = kind;
    this.pack = pack;
  }
}

/** A module has 4 GiB in all, a table that grows is held twice, and running out is a trap. */
const MOST_MEMORY = 2 ** 30;

/** @type {Promise<unknown> | undefined} */
let loading;
let isLoaded = false;

/** @type {typeof types.default} */
const init = async (source) => {
  // A second instance would take the place of the first, in whose memory the games are.
  loading ??= instantiate({ module_or_path: /** @type {core.InitInput} */ (source) }).catch((cause) => {
    loading = undefined;
    throw cause;
  });
  await loading;
  isLoaded = true;
};
export default init;

function loaded() {
  if (!isLoaded) throw new LevelsmithError("usage", "levelsmith is not loaded yet: `await init()` first");
  return core;
}

/** Deeper than any request. An object that holds itself ends here. */
const MOST_DEPTH = 64;

/** @param {unknown} value */
const kindOf = (value) => Object.prototype.toString.call(value).slice("[object ".length, -1);

/**
 * A request as JSON. `JSON.stringify` refuses a BigInt, and would pass NaN off as a setting that is
 * not given, a Date as a seed with milliseconds, and a rounded seed as the one that was meant.
 * @param {unknown} value
 * @param {string[]} keys The way to it; the first is the setting that an error names.
 * @returns {string}
 */
function json(value, keys = []) {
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

/** @param {any} request */
function written(request) {
  if (request?.memory_limit > MOST_MEMORY) throw new LevelsmithError("usage", "`memory_limit` can be 1 GiB at most");
  return json(request);
}

/**
 * @param {string} operation
 * @param {unknown} request
 */
function call(operation, request) {
  const { error, ...reply } = loaded().call(operation, written(request));
  if (error) throw new LevelsmithError(error.kind, error.message, reply.levels && reply);
  return reply;
}

/** @type {typeof types.generate} */
export const generate = (/** @type {types.GenerateRequest} */ request) => call("generate", request);

/** @type {typeof types.solve} */
export const solve = (request) => call("solve", request);

/** @type {typeof types.rate} */
export const rate = (request) => call("rate", request);

/** @type {typeof types.validate} */
export const validate = (request) => call("validate", request);

/** @type {typeof types.hint} */
export const hint = (request) => call("hint", request);

/** @type {typeof types.grade} */
export const grade = (request) => call("grade", request);

/**
 * @template T
 * @param {() => T} work A call of the core, which throws the `error` of a reply.
 */
function checked(work) {
  try {
    return work();
  } catch (/** @type {any} */ error) {
    throw error instanceof Error ? error : new LevelsmithError(error.kind, error.message);
  }
}

/** @param {unknown} moves */
function text(moves) {
  if (typeof moves !== "string") throw new LevelsmithError("usage", `moves are text, not ${typeof moves}`);
  return moves;
}

/** @implements {types.Game} */
export class Game {
  /** @type {core.Game | undefined} */
  #held;

  /**
   * @param {types.LevelInput} level
   * @param {types.Reading & types.Limits} [settings]
   */
  constructor(level, settings) {
    this.#held = checked(() => new (loaded().Game)(written({ ...settings, levels: [level] })));
    this.level = this.#held.level();
  }

  /** Vue then puts no Proxy around a game, through which its private field could not be read. */
  get [Symbol.toStringTag]() {
    return "Game";
  }

  get #game() {
    if (!this.#held) throw new LevelsmithError("usage", "this game has been freed");
    return this.#held;
  }

  state() {
    return this.#game.state();
  }

  /** @param {string} move */
  step(move) {
    return checked(() => this.#game.step(text(move)));
  }

  /** @param {string} move */
  nudge(move) {
    return checked(() => this.#game.nudge(text(move)));
  }

  /** @param {string} moves */
  play(moves) {
    checked(() => this.#game.play(text(moves)));
  }

  undo() {
    return this.#game.undo();
  }

  redo() {
    return this.#game.redo();
  }

  restart() {
    this.#game.restart();
  }

  hint() {
    return this.#game.hint();
  }

  free() {
    this.#held?.free();
    this.#held = undefined;
  }
}
