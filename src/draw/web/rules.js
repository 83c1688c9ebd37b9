// The rules of both games. Nothing here touches the page.
/* global PACK, DIRECTIONS */
/* exported newGame */
"use strict";

/**
 * A move. In Sokoban `piece` is 0 and `way` is a place in `DIRECTIONS`. In Rush Hour `way` is the
 * distance to the right or down. One that `follows` is undone together with the move before it, and
 * one that is `helped` was taken from the solution.
 * @typedef {{piece: number, way: number, follows?: boolean, helped?: boolean}} Move
 * @typedef {Point & {sprite: number}} Figure Something to draw.
 * @typedef {Sokoban | RushHour} Game
 */

/** @param {Point} point @param {number} way */
const beside = ({ x, y }, way) => ({ x: x + DIRECTIONS[way].x, y: y + DIRECTIONS[way].y });

/** A number for each cell; no board is 1,000 cells wide. @param {Point} point */
const cellKey = ({ x, y }) => y * 1000 + x;

class Sokoban {
  /** @param {SokobanSetup} setup */
  constructor({ rows }) {
    /** @param {string} symbols */
    const find = (symbols) =>
      rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbols.includes(symbol) ? [{ x, y }] : [])));
    this.walls = new Set(find("#").map(cellKey));
    this.goals = new Set(find(".*+").map(cellKey));
    this.boxes = find("$*");
    this.boxAt = new Map(this.boxes.map((box) => [cellKey(box), box]));
    this.player = find("@+")[0];
    this.facing = 3;
  }

  /** @param {Point} point */
  isFree(point) {
    return !this.walls.has(cellKey(point)) && !this.boxAt.has(cellKey(point));
  }

  /** Plays a move if it is legal, and tells whether it was. @param {Move} move */
  play({ way }) {
    const ahead = beside(this.player, way);
    const box = this.boxAt.get(cellKey(ahead));
    if (!this.isFree(box ? beside(ahead, way) : ahead)) return false;
    if (box) {
      this.boxAt.delete(cellKey(box));
      Object.assign(box, beside(ahead, way));
      this.boxAt.set(cellKey(box), box);
    }
    this.player = ahead;
    this.facing = way;
    return true;
  }

  /** The shortest walk to `goal` that pushes nothing; empty if there is none. @param {Point} goal */
  walkTo(goal) {
    const arrivals = new Map([[cellKey(this.player), -1]]);
    const queue = [this.player];
    for (const from of queue) {
      DIRECTIONS.forEach((_, way) => {
        const to = beside(from, way);
        if (!this.isFree(to) || arrivals.has(cellKey(to))) return;
        arrivals.set(cellKey(to), way);
        queue.push(to);
      });
    }
    /** @type {Move[]} */
    const moves = [];
    for (let at = goal, way; (way = arrivals.get(cellKey(at)) ?? -1) >= 0; at = beside(at, way ^ 2)) {
      moves.push({ piece: 0, way });
    }
    return moves.reverse();
  }

  isSolved() {
    return this.boxes.every((box) => this.goals.has(cellKey(box)));
  }

  /** @param {string} text @returns {Move[]} */
  parse(text) {
    return [...text.toLowerCase()].map((letter) => ({ piece: 0, way: "lurd".indexOf(letter) }));
  }

  /** A move in words, before it is played. @param {Move} move */
  caption({ way }) {
    return `${this.boxAt.has(cellKey(beside(this.player, way))) ? "Push" : "Walk"} ${DIRECTIONS[way].name}`;
  }

  /** @returns {Figure[]} */
  figures() {
    const boxes = this.boxes.map((box) => ({ ...box, sprite: PACK.boxSprites[Number(this.goals.has(cellKey(box)))] }));
    return [...boxes, { ...this.player, sprite: PACK.keeperSprites[this.facing] }];
  }
}

class RushHour {
  /** @param {RushHourSetup} setup */
  constructor(setup) {
    this.setup = setup;
    this.pieces = setup.pieces.map((piece) => ({ ...piece }));
  }

  /** @param {Point} point */
  isFree({ x, y }) {
    const { width, height, walls } = this.setup;
    /** @param {Vehicle} piece */
    const covers = (piece) =>
      piece.horizontal
        ? y === piece.y && x >= piece.x && x < piece.x + piece.length
        : x === piece.x && y >= piece.y && y < piece.y + piece.length;
    const inside = x >= 0 && y >= 0 && x < width && y < height;
    return inside && !walls.some((wall) => wall[0] === x && wall[1] === y) && !this.pieces.some(covers);
  }

  /** The least and the greatest distance that a piece can slide. @param {number} index */
  range(index) {
    const { x, y, length, horizontal } = this.pieces[index];
    /** @param {number} along */
    const isFree = (along) => this.isFree(horizontal ? { x: x + along, y } : { x, y: y + along });
    let [least, greatest] = [0, 0];
    while (isFree(least - 1)) least--;
    while (isFree(length + greatest)) greatest++;
    return { least, greatest };
  }

  /** Plays a move if it is legal, and tells whether it was. @param {Move} move */
  play({ piece, way }) {
    const { least, greatest } = this.range(piece);
    if (way === 0 || way < least || way > greatest) return false;
    this.pieces[piece][this.pieces[piece].horizontal ? "x" : "y"] += way;
    return true;
  }

  isSolved() {
    const { target, exit, width, height } = this.setup;
    const { x, y, length } = this.pieces[target];
    return [x === 0, y === 0, x + length === width, y + length === height][exit];
  }

  /** @param {string} text @returns {Move[]} */
  parse(text) {
    return [...text.matchAll(/([^ ]+)([+-]\d+)/g)].map(([, name, distance]) => ({
      piece: this.pieces.findIndex((piece) => piece.name === name),
      way: Number(distance),
    }));
  }

  /** A move in words. @param {Move} move */
  caption({ piece, way }) {
    const { name, horizontal } = this.pieces[piece];
    return `${name} ${DIRECTIONS[(horizontal ? 0 : 1) + (way > 0 ? 2 : 0)].name} ${Math.abs(way)}`;
  }

  /** The pieces, with the target on its way out once it is free. @returns {Figure[]} */
  figures() {
    const out = DIRECTIONS[this.setup.exit];
    return this.pieces.map(({ x, y, sprite }, index) => {
      const ahead = index === this.setup.target && this.isSolved() ? PACK.ramp : 0;
      return { x: x + out.x * ahead, y: y + out.y * ahead, sprite };
    });
  }
}

/** A level at its start. @param {Level} level @returns {Game} */
function newGame({ setup }) {
  return setup.game === "sokoban" ? new Sokoban(setup) : new RushHour(setup);
}
