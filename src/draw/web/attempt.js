// The moves made on one level, with undo and redo. Nothing here touches the page.
/* global newGame */
/* exported Attempt */
"use strict";

/**
 * The way to a position: its last move, and the way to the position before. The start is `null`.
 * Trails share their beginnings, so keeping one for every step costs little.
 * @typedef {{move: Move, played: number, before: Trail}?} Trail
 */

class Attempt {
  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    this.game = newGame(level);
    /** The positions that undo and redo stop at. @type {Trail[]} */
    this.steps = [null];
    /** Which of them is on the board. */
    this.step = 0;
  }

  get trail() {
    return this.steps[this.step];
  }

  /** How many moves lead to the position on the board. */
  get played() {
    return this.trail?.played ?? 0;
  }

  get moves() {
    const moves = [];
    for (let trail = this.trail; trail; trail = trail.before) moves.push(trail.move);
    return moves.reverse();
  }

  get isHelped() {
    return this.moves.some((move) => move.helped);
  }

  get canRedo() {
    return this.step + 1 < this.steps.length;
  }

  /** Plays a new move if it is legal. @param {Move} move */
  play(move) {
    if (this.game.isSolved() || !this.game.play(move)) return false;
    const last = this.trail;
    if (!last || !this.game.joins(last.move, move)) {
      this.record({ move, played: this.played + 1, before: last }, move.follows);
      return true;
    }
    const way = last.move.way + move.way;
    this.record(way === 0 ? last.before : { ...last, move: { ...last.move, way } }, !last.move.helped);
    return true;
  }

  /** Goes back to the start, as a step that can be undone. */
  restart() {
    this.record(null);
    this.seek(this.step);
  }

  /** Undoes `count` moves, even into the middle of a step. They can be redone. @param {number} count */
  rewind(count) {
    const undone = new Set();
    let { trail, step } = this;
    for (; trail && undone.size < count; trail = trail.before) undone.add(trail);
    while (undone.has(this.steps[step])) step--;
    if (this.steps[step] !== trail) this.steps.splice(++step, 0, trail);
    this.seek(step);
  }

  /** Goes to where the solution's `moves` lead from the start, as one step. @param {Move[]} moves */
  adopt(moves) {
    const helped = new Attempt(this.level);
    moves.forEach((move, index) => helped.play({ ...move, helped: true, follows: index > 0 }));
    this.record(helped.trail);
    this.seek(this.step);
  }

  /** Undoes or redoes up to `step`, as far as there are any. @param {number} step */
  seek(step) {
    this.step = Math.max(0, Math.min(step, this.steps.length - 1));
    this.game = newGame(this.level);
    for (const move of this.moves) this.game.play(move);
  }

  /** Makes `trail` the newest step, unless it leads nowhere new. @param {Trail} trail */
  record(trail, replacesLast = false) {
    if (replacesLast && this.step > 0) this.step--;
    this.steps.length = this.step + 1;
    if (trail !== this.trail) this.steps[++this.step] = trail;
  }
}
