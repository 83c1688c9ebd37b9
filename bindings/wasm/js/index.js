// The package: objects to JSON, and an `error` to an exception. types.d.ts says what each export does.

/** @import * as types from "./types.js" */

import instantiate, * as core from "./core.js";
import { LevelsmithError } from "./error.js";
import { json } from "./json.js";

export { LevelsmithError };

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
