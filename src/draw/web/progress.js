// What the browser remembers: the best result on each level, and unfinished attempts.
/* global PACK, Attempt */
/* exported NOT_KEPT, progress */
"use strict";

const NOT_KEPT = "This browser refuses storage, so your progress is lost when the page closes.";

const progress = {
  /** Stands in for the browser's storage where that is refused or full. @type {Map<string, string>} */
  unsaved: new Map(),

  /** Whether the browser keeps what is written. */
  isKept() {
    try {
      localStorage.getItem("levelsmith");
      return this.unsaved.size === 0;
    } catch {
      return false;
    }
  },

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

  /** Whether the player has won, if only by going on from the solution. @param {Level} level */
  isSolved(level) {
    return this.best(level) !== null || this.read("helped", level) === true;
  },

  /** @param {Attempt} attempt */
  save({ level, game, moves, played, isHelped }) {
    const won = game.isSolved();
    if (won && isHelped) this.write("helped", level, true);
    else if (won) this.write("best", level, Math.min(played, this.best(level) ?? Infinity));
    const unfinished = { setup: this.boardOf(level), moves, time: Date.now() };
    this.write("attempt", level, won || played === 0 ? null : unfinished);
  },

  /** What was saved of an unfinished attempt. @param {Level} level @returns {{moves: Move[], time?: number}?} */
  unfinished(level) {
    const saved = this.read("attempt", level);
    return saved && saved.setup === this.boardOf(level) ? saved : null;
  },

  /** The attempt that the player left, or a new one. @param {Level} level */
  resume(level) {
    const attempt = new Attempt(level);
    try {
      if (this.unfinished(level)?.moves.every((move) => attempt.play(move))) return attempt;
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
      for (const kind of ["best", "helped", "attempt"]) this.write(kind, level, null);
    }
  },
};
