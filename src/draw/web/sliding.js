// Rush Hour. Nothing here touches the page.
/* global PACK, DIRECTIONS */
/* exported Sliding */
"use strict";

/** @implements {Game} */
class Sliding {
  focus = null;
  task = "Get the red car to the exit.";

  /** @param {SlidingSetup} setup */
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

  /** @param {Move} move */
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

  /** @param {number} way @param {number?} piece */
  steered(way, piece) {
    return piece !== null && this.pieces[piece].horizontal === (way % 2 === 0) ? { piece, way: way < 2 ? -1 : 1 } : null;
  }

  /** @param {Move} earlier @param {Move} move */
  joins(earlier, move) {
    return earlier.piece === move.piece;
  }

  /** @param {string} text */
  parse(text) {
    return [...text.matchAll(/([^ ]+)([+-]\d+)/g)].map(([, name, distance]) => ({
      piece: this.pieces.findIndex((piece) => piece.name === name),
      way: Number(distance),
    }));
  }

  /** @param {Move[]} moves */
  written(moves) {
    return moves.map(({ piece, way }) => `${this.pieces[piece].name}${way > 0 ? "+" : ""}${way}`).join(" ");
  }

  /** @param {Move} move */
  caption({ piece, way }) {
    const { name, horizontal } = this.pieces[piece];
    return `${name} ${DIRECTIONS[(horizontal ? 0 : 1) + (way > 0 ? 2 : 0)].name} ${Math.abs(way)}`;
  }

  /** @param {Move} move */
  destination({ piece, way }) {
    const { x, y, length, horizontal } = this.pieces[piece];
    const offsets = Array.from({ length }, (_, along) => along + way);
    const cells = offsets.map((offset) => (horizontal ? { x: x + offset, y } : { x, y: y + offset }));
    return cells.filter((cell) => this.isFree(cell));
  }

  handles() {
    return this.pieces.map(({ name, length, horizontal }, index) => ({
      label: index === this.setup.target ? `${name}, the target` : name,
      width: horizontal ? length : 1,
      height: horizontal ? 1 : length,
    }));
  }

  atRest() {
    return this.pieces;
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
