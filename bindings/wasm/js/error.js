/** @import * as types from "./types.js" */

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
