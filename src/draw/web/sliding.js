// Rush Hour and Klotski, whose pieces are chosen and slid. Nothing here touches the page.
/* global PACK, DIRECTIONS, beside, cellKey */
/* exported Blocks, Jam */
"use strict";

/**
 * @typedef {Point & {name: string, sprite: number, cells: Point[], sides: number[], outline: string}} Slider `cells` and
 *   the path `outline` are measured from its corner. `sides` are the places in `DIRECTIONS` that it can step to.
 * @typedef {Point & {way: number, side?: number, before?: Place}} Place Where a piece's corner can get in one move, the
 *   `way` of that move, and the last step of a shortest route.
 */

/** The places on the route to `place`, from the first. @param {Place} [place] @returns {Place[]} */
const routeTo = (place) => (place ? [...routeTo(place.before), place] : []);

/** What both games share. */
class Sliding {
  focus = null;

  /**
   * @param {Lot} lot @param {Slider[]} pieces
   * @param {(shift: Point) => number} wayOf The ways of two shifts must add up to that of both.
   */
  constructor(lot, pieces, wayOf) {
    this.lot = lot;
    this.pieces = pieces;
    this.wayOf = wayOf;
  }

  /** The cells of a piece with its corner on `corner`. @param {Slider} piece @param {Point} corner */
  covered(piece, corner = piece) {
    return piece.cells.map(({ x, y }) => ({ x: corner.x + x, y: corner.y + y }));
  }

  /** Every place of a piece while the others stand still, by `cellKey`. The first is its own. @param {number} index */
  reach(index) {
    const [piece, { width, height, walls }] = [this.pieces[index], this.lot];
    const others = this.pieces.flatMap((other) => (other === piece ? [] : this.covered(other)));
    const taken = new Set([...others, ...walls.map(([x, y]) => ({ x, y }))].map(cellKey));
    const isFree = (/** @type {Point} */ { x, y }) => x >= 0 && y >= 0 && x < width && y < height && !taken.has(cellKey({ x, y }));
    /** @type {Map<number, Place>} */
    const places = new Map([[cellKey(piece), { x: piece.x, y: piece.y, way: 0 }]]);
    for (const before of places.values()) {
      for (const side of piece.sides) {
        const to = beside(before, side);
        if (places.has(cellKey(to)) || !this.covered(piece, to).every(isFree)) continue;
        places.set(cellKey(to), { ...to, way: before.way + this.wayOf(DIRECTIONS[side]), side, before });
      }
    }
    return places;
  }

  /** Where a move ends, if it is legal. @param {Move} move */
  end({ piece, way }) {
    return [...this.reach(piece).values()].find((place) => place.before && place.way === way);
  }

  /** @param {Move} move */
  play(move) {
    const end = this.end(move);
    if (end) Object.assign(this.pieces[move.piece], { x: end.x, y: end.y });
    return !!end;
  }

  /** @param {number} side @param {number?} piece */
  steered(side, piece) {
    return piece !== null && this.pieces[piece].sides.includes(side) ? { piece, way: this.wayOf(DIRECTIONS[side]) } : null;
  }

  /** @param {Move} earlier @param {Move} move */
  joins(earlier, move) {
    return earlier.piece === move.piece;
  }

  /** The straight parts of a legal move. @param {Move} move */
  legs(move) {
    /** @type {{side: number, length: number}[]} */
    const legs = [];
    for (const { side = 0 } of routeTo(this.end(move)).slice(1)) {
      if (legs.at(-1)?.side === side) legs[legs.length - 1].length++;
      else legs.push({ side, length: 1 });
    }
    return legs;
  }

  /** @param {Move} move */
  caption(move) {
    return `${this.pieces[move.piece].name} ${this.legs(move).map(({ side, length }) => `${DIRECTIONS[side].name} ${length}`).join(", ")}`;
  }

  /** @param {Move} move */
  destination(move) {
    const piece = this.pieces[move.piece];
    const own = this.covered(piece).map(cellKey);
    return this.covered(piece, this.end(move)).filter((cell) => !own.includes(cellKey(cell)));
  }

  handles() {
    return this.pieces.map(({ name, outline }, index) => ({ label: index === this.lot.target ? `${name}, the target` : name, outline }));
  }

  /** @param {string} name */
  named(name) {
    return this.pieces.findIndex((piece) => piece.name === name);
  }
}

/** @implements {Game} */
class Jam extends Sliding {
  task = "Get the red car to the exit.";

  /** @param {JamSetup} setup */
  constructor(setup) {
    const pieces = setup.pieces.map(({ length, horizontal, ...piece }) => {
      const cells = Array.from({ length }, (_, along) => (horizontal ? { x: along, y: 0 } : { x: 0, y: along }));
      const [right, bottom] = horizontal ? [length, 1] : [1, length];
      const corner = (/** @type {number} */ x, /** @type {number} */ y) => `a.25 .25 0 0 1 ${x / 4} ${y / 4}`;
      const outline = `M.25 0H${right - 0.25}${corner(1, 1)}V${bottom - 0.25}${corner(-1, 1)}H.25${corner(-1, -1)}V.25${corner(1, -1)}`;
      return { ...piece, cells, sides: horizontal ? [0, 2] : [1, 3], outline };
    });
    super(setup, pieces, ({ x, y }) => x + y);
    this.exit = setup.exit;
  }

  isSolved() {
    const { target, width, height } = this.lot;
    const { x, y, cells } = this.pieces[target];
    return [x === 0, y === 0, x + cells.length === width, y + cells.length === height][this.exit];
  }

  /** @param {string} text */
  parse(text) {
    return [...text.matchAll(/([^ ]+)([+-]\d+)/g)].map(([, name, distance]) => ({ piece: this.named(name), way: Number(distance) }));
  }

  /** @param {Move[]} moves */
  written(moves) {
    return moves.map(({ piece, way }) => `${this.pieces[piece].name}${way > 0 ? "+" : ""}${way}`).join(" ");
  }

  atRest() {
    return this.pieces;
  }

  /** The pieces, with the target on its way out once it is free. @returns {Figure[]} */
  figures() {
    const out = DIRECTIONS[this.exit];
    return this.pieces.map(({ x, y, sprite }, index) => {
      const ahead = index === this.lot.target && this.isSolved() ? PACK.ramp : 0;
      return { x: x + out.x * ahead, y: y + out.y * ahead, sprite };
    });
  }
}

/** @implements {Game} */
class Blocks extends Sliding {
  task = "Get the red block into the dashed outline.";

  /** @param {BlocksSetup} setup */
  constructor(setup) {
    const pieces = setup.pieces.map((piece) => ({ ...piece, cells: piece.cells.map(([x, y]) => ({ x, y })), sides: [0, 1, 2, 3] }));
    super(setup, pieces, cellKey);
    this.setup = setup;
  }

  isSolved() {
    return cellKey(this.pieces[this.lot.target]) === cellKey(this.setup.goal);
  }

  /** @param {string} text */
  parse(text) {
    return [...text.matchAll(/([^ ]+):([lurd]+)/g)].map(([, name, steps]) => ({
      piece: this.named(name),
      way: [...steps].reduce((way, letter) => way + cellKey(DIRECTIONS["lurd".indexOf(letter)]), 0),
    }));
  }

  /** A move tells only where it ends, so its steps are found by playing from the start. @param {Move[]} moves */
  written(moves) {
    const replay = new Blocks(this.setup);
    const words = moves.map((move) => {
      const steps = replay.legs(move).map(({ side, length }) => "lurd"[side].repeat(length));
      replay.play(move);
      return `${this.pieces[move.piece].name}:${steps.join("")}`;
    });
    return words.join(" ");
  }

  /** As in the library, a single step has no count. @param {Move} move */
  caption(move) {
    return super.caption(move).replace(/ 1(?=,|$)/g, "");
  }

  /** @param {number} index @param {Point} from */
  route(index, from) {
    return routeTo(this.reach(index).get(cellKey(from))).reverse();
  }

  /** @param {number} index */
  isStuck(index) {
    return this.reach(index).size === 1;
  }

  /** The pieces, and over them the outline of the goal. @returns {Figure[]} */
  atRest() {
    return [...this.pieces, this.setup.goal];
  }

  figures() {
    return this.atRest();
  }
}
