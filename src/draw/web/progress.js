// What the browser remembers: the best result on each level, and unfinished attempts.
/* global PACK, Attempt */
/* exported progress */
"use strict";

const progress = {
  /** Stands in for the browser's storage where that is refused or full. @type {Map<string, string>} */
  unsaved: new Map(),

  /** @param {string} kind @param {Level} level @returns {any} */
  read(kind, level) {
    const key = `levelsmith:${kind}:${level.id}`;
    try {
      return JSON.parse(this.unsaved.get(key) ?? localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  },

  /** @param {string} kind @param {Level} level @param {unknown} value `null` to forget it. */
  write(kind, level, value) {
    const key = `levelsmith:${kind}:${level.id}`;
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, JSON.stringify(value));
    }
  },

  /** The fewest moves that the player has won in. @param {Level} level @returns {number?} */
  best(level) {
    const moves = this.read("best", level);
    return Number.isInteger(moves) ? moves : null;
  },

  /** @param {Attempt} attempt */
  save({ level, game, moves, played }) {
    const won = game.isSolved();
    if (won) this.write("best", level, Math.min(played, this.best(level) ?? Infinity));
    const unfinished = { setup: this.boardOf(level), moves: moves.slice(0, played) };
    this.write("attempt", level, won || played === 0 ? null : unfinished);
  },

  /** The attempt that the player left, or a new one. @param {Level} level */
  resume(level) {
    const saved = this.read("attempt", level);
    const attempt = new Attempt(level);
    try {
      if (saved?.setup !== this.boardOf(level)) return attempt;
      if (saved.moves.every((/** @type {Move} */ move) => attempt.play(move))) return attempt;
    } catch {
      // What is stored is not a list of moves.
    }
    return new Attempt(level);
  },

  /** Mirrored copies share an id and a best result, but not their moves. @param {Level} level */
  boardOf({ setup }) {
    return JSON.stringify(setup, (name, value) => (name === "sprite" ? undefined : value));
  },

  forget() {
    for (const level of PACK.levels) {
      this.write("best", level, null);
      this.write("attempt", level, null);
    }
  },
};
