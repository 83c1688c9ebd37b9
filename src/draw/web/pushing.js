// Sokoban, with any of its further rules. Nothing here touches the page.
/* global PACK, DIRECTIONS, beside, cellKey */
/* exported GROUND, Pushing, UNDER */
"use strict";

/** @typedef {Point & {symbol: string, hasFallen?: boolean}} Box `symbol` is `$`, or a colour's capital. */

const GROUND = { wall: "#", floor: "-", goal: ".", exit: "E", hole: "O", ice: "~", plate: "=", door: "D", crack: "%" };
/** What lies under each thing, where a level has no rows for its ground. @type {Record<string, string>} */
const UNDER = { $: "-", "@": "-", R: "-", G: "-", B: "-", "*": ".", "+": "." };

/** The cells of `rows` that show one of `symbols`. @param {string[]} rows @param {string} symbols */
const cellsWith = (rows, symbols) =>
  rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbols.includes(symbol) ? [{ x, y, symbol }] : [])));

/** @implements {Game} */
class Pushing {
  /** @param {PushingSetup} setup */
  constructor({ rows, ground = rows.map((row) => row.replace(/./g, (top) => UNDER[top] ?? top)), rules = [] }) {
    this.pushesChains = rules.includes("chains");
    this.hasColours = rules.includes("colours");
    this.ground = ground.map((row) => [...row]);
    this.goals = cellsWith(ground, ".rgb");
    this.exits = cellsWith(ground, GROUND.exit);
    this.plates = cellsWith(ground, GROUND.plate);
    // A classic board that is being drawn may have stray symbols, for which there is no art.
    const tiles = (/** @type {string[]} */ layer, /** @type {string} */ symbols) => (rules.length ? cellsWith(layer, symbols) : []);
    this.doors = tiles(ground, GROUND.door);
    /** Where there is a hole, or may come to be one. */
    this.pits = tiles(ground, GROUND.hole + GROUND.crack);
    /** @type {Box[]} */
    this.boxes = [...cellsWith(rows, "$*").map((box) => ({ ...box, symbol: "$" })), ...tiles(rows, "RGB")];
    this.boxAt = new Map(this.boxes.map((box) => [cellKey(box), box]));
    /** A board that is being drawn may have none. @type {Point} */
    this.player = cellsWith(rows, "@+")[0];
    this.facing = 3;
  }

  get focus() {
    return this.player;
  }

  get task() {
    if (!this.goals.length) return "Reach the exit.";
    const fill = this.boxes.length > this.goals.length ? "Push a box onto every goal" : "Push every box onto a goal";
    return this.exits.length ? `${fill}, and end on the exit.` : `${fill}.`;
  }

  /** @param {Point} point */
  groundAt({ x, y }) {
    return this.ground[y]?.[x] ?? GROUND.wall;
  }

  /** The doors that are closed while the player is on `player`. @param {Point} [player] */
  closedDoors(player) {
    const isTaken = (/** @type {Point} */ cell) => this.boxAt.has(cellKey(cell)) || (player && cellKey(player) === cellKey(cell));
    return new Set(this.plates.every(isTaken) ? [] : this.doors.filter((door) => !isTaken(door)).map(cellKey));
  }

  /**
   * Where a move would take the player from `from`, and each box that it pushes; `null` if it is illegal.
   * @param {Point} from @param {number} way
   */
  outcome(from, way) {
    const closed = this.closedDoors(from);
    /** @type {Box[]} */
    const row = [];
    for (let box; (box = this.boxAt.get(cellKey(beside(row.at(-1) ?? from, way)))); ) row.push(box);
    if (row.length > 1 && !this.pushesChains) return null;
    /** The cells that this move has emptied or filled with a box, and the holes that it has closed. */
    const [hasBox, filled] = [new Map(), new Set()];
    const isBlocked = (/** @type {Point} */ cell) =>
      this.groundAt(cell) === GROUND.wall ||
      closed.has(cellKey(cell)) ||
      (hasBox.get(cellKey(cell)) ?? this.boxAt.has(cellKey(cell)));
    const isHole = (/** @type {Point} */ cell) => this.groundAt(cell) === GROUND.hole && !filled.has(cellKey(cell));
    const rest = (/** @type {Point} */ start) => {
      let at = beside(start, way);
      while (this.groundAt(at) === GROUND.ice && !isBlocked(beside(at, way))) at = beside(at, way);
      return at;
    };
    if (isBlocked(beside(row.at(-1) ?? from, way))) return null;
    const pushes = row.reverse().map((box) => {
      const to = rest(box);
      const falls = isHole(to);
      hasBox.set(cellKey(box), false).set(cellKey(to), !falls);
      if (falls) filled.add(cellKey(to));
      return { box, to, falls };
    });
    const to = rest(from);
    return isHole(to) ? null : { to, pushes };
  }

  /** @param {Move} move */
  play({ way }) {
    const outcome = this.outcome(this.player, way);
    if (!outcome) return false;
    for (const { box, to, falls } of outcome.pushes) {
      this.boxAt.delete(cellKey(box));
      Object.assign(box, to, { hasFallen: falls });
      if (falls) this.ground[to.y][to.x] = GROUND.floor;
      else this.boxAt.set(cellKey(to), box);
    }
    if (this.groundAt(this.player) === GROUND.crack) this.ground[this.player.y][this.player.x] = GROUND.hole;
    [this.player, this.facing] = [outcome.to, way];
    return true;
  }

  /** The shortest walk to `goal` that pushes nothing and crosses no crack; empty if there is none. @param {Point} goal */
  walkTo(goal) {
    /** @type {Map<number, Move[]>} */
    const walks = new Map([[cellKey(this.player), []]]);
    const queue = [this.player];
    for (const from of queue) {
      if (walks.has(cellKey(goal))) break;
      DIRECTIONS.forEach((_, way) => {
        const outcome = this.outcome(from, way);
        if (!outcome || outcome.pushes.length || walks.has(cellKey(outcome.to))) return;
        walks.set(cellKey(outcome.to), [...(walks.get(cellKey(from)) ?? []), { piece: 0, way }]);
        if (this.groundAt(outcome.to) !== GROUND.crack) queue.push(outcome.to);
      });
    }
    return walks.get(cellKey(goal)) ?? [];
  }

  /** Whether `box` is on a goal that takes it. @param {Box} [box] */
  isPlaced(box) {
    return !!box && [GROUND.goal, box.symbol.toLowerCase()].includes(this.groundAt(box));
  }

  isSolved() {
    const isOut = !this.exits.length || this.groundAt(this.player) === GROUND.exit;
    return isOut && this.goals.every((goal) => this.isPlaced(this.boxAt.get(cellKey(goal))));
  }

  /** @param {number} way */
  steered(way) {
    return { piece: 0, way };
  }

  joins() {
    return false;
  }

  /** @param {string} text */
  parse(text) {
    return [...text.toLowerCase()].map((letter) => ({ piece: 0, way: "lurd".indexOf(letter) }));
  }

  /** @param {Move[]} moves */
  written(moves) {
    return moves.map(({ way }) => "lurd"[way]).join("");
  }

  /** @param {Move} move */
  caption({ way }) {
    const ahead = beside(this.player, way);
    const verb = this.boxAt.has(cellKey(ahead)) ? "Push" : this.groundAt(ahead) === GROUND.ice ? "Slide" : "Walk";
    return `${verb} ${DIRECTIONS[way].name}`;
  }

  /** @param {Move} move */
  destination({ way }) {
    return [this.outcome(this.player, way)?.to ?? this.player];
  }

  handles() {
    return [];
  }

  /** The small copy of the tile that a thing hides, unless its look or the plain goal's tells. @param {Box} thing */
  badgeOf(thing) {
    const ground = this.groundAt(thing);
    const isTold = ground === GROUND.goal ? !this.hasColours || thing.symbol === "$" : this.isPlaced(thing);
    return isTold || thing.hasFallen ? undefined : PACK.tileSprites?.[`under ${ground}`];
  }

  /** @returns {Figure[]} */
  figures() {
    const closed = this.closedDoors(this.player);
    /** @param {Point} cell @param {string} name @param {boolean} isGone */
    const tile = ({ x, y }, name, isGone) => ({ x, y, sprite: PACK.tileSprites[name], isGone, isTile: true });
    const pits = this.pits.flatMap((pit) => [
      ...(pit.symbol === GROUND.crack ? [tile(pit, "crack", this.groundAt(pit) !== GROUND.crack)] : []),
      tile(pit, "hole", this.groundAt(pit) !== GROUND.hole),
    ]);
    const doors = this.doors.flatMap((door) => [tile(door, "open-door", false), tile(door, "door", !closed.has(cellKey(door)))]);
    const boxes = this.boxes.map((box) => {
      const { x, y, symbol, hasFallen } = box;
      const isPlaced = this.isPlaced(box);
      const sprite = symbol === "$" ? PACK.boxSprites[Number(isPlaced)] : PACK.tileSprites[isPlaced ? `${symbol} placed` : symbol];
      return { x, y, sprite, badge: this.badgeOf(box), isGone: hasFallen };
    });
    const player = this.player && { ...this.player, symbol: "@" };
    const keeper = player ? [{ ...player, sprite: PACK.keeperSprites[this.facing], badge: this.badgeOf(player) }] : [];
    return [...pits, ...doors, ...boxes, ...keeper];
  }

  atRest() {
    return this.figures();
  }
}
