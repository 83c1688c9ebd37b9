// The levels, as page.rs wrote them, and what every view needs to show them.
/* exported PACK, DIRECTIONS, beside, byId, cellKey, element, tierLabel, counted */
"use strict";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {name: string, length: number, horizontal: boolean, sprite: number}} Vehicle
 * @typedef {{game: "sokoban", rows: string[], ground?: string[], rules?: string[]}} PushingSetup
 * @typedef {{width: number, height: number, walls: [number, number][], target: number}} Lot
 * @typedef {Lot & {game: "rush-hour", pieces: Vehicle[], exit: number}} JamSetup
 * @typedef {Point & {name: string, cells: [number, number][], outline: string, sprite: number}} Block
 * @typedef {Lot & {game: "klotski", pieces: Block[], goal: Point & {sprite: number}}} BlocksSetup
 * @typedef {PushingSetup | JamSetup | BlocksSetup} Setup
 * @typedef {Setup["game"]} GameName
 *
 * @typedef {object} Level
 * @property {string} id
 * @property {string} heading
 * @property {string?} author
 * @property {string?} world
 * @property {number?} tier A place in `Pack.tiers`.
 * @property {number?} score
 * @property {number?} par The fewest moves, if known.
 * @property {string?} parLabel
 * @property {string?} solution
 * @property {string[]} rules Those that a player must be told, by name.
 * @property {string} viewBox
 * @property {string} ground SVG markup of what never moves, in units of one cell.
 * @property {Setup} setup
 *
 * @typedef {object} Pack
 * @property {string} title
 * @property {string?} author
 * @property {string[]} notes
 * @property {{name: string, color: string}[]} tiers
 * @property {Record<string, string>} rules Each in a sentence, by its name.
 * @property {string[]} sprites SVG markup of what moves.
 * @property {number[]} boxSprites Off and on a goal.
 * @property {number[]} keeperSprites One for each of `DIRECTIONS`.
 * @property {Record<string, number>} tileSprites Holes, cracks, doors, coloured boxes and badges, by name. A classic pack has none.
 * @property {number} ramp How far the target drives out of the exit.
 * @property {Level[]} levels
 */

/** @type {Pack} */
const PACK = JSON.parse(byId("pack").textContent ?? "");

const DIRECTIONS = [
  { name: "left", x: -1, y: 0 },
  { name: "up", x: 0, y: -1 },
  { name: "right", x: 1, y: 0 },
  { name: "down", x: 0, y: 1 },
];

/** @param {Point} point @param {number} way A place in `DIRECTIONS`. */
const beside = ({ x, y }, way) => ({ x: x + DIRECTIONS[way].x, y: y + DIRECTIONS[way].y });

/** A number for each cell; no board is 1,000 cells wide. @param {Point} point */
const cellKey = ({ x, y }) => y * 1000 + x;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A new element. Its `text` is never read as markup.
 * @param {string} tag
 */
function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** @param {Level} level */
function tierLabel({ tier }) {
  const label = element("span", "tier");
  if (tier !== null) {
    label.textContent = PACK.tiers[tier].name;
    label.style.color = PACK.tiers[tier].color;
  }
  return label;
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
