// How a Klotski board is edited. No tool splits a piece, takes the target away or walls the goal in, so it is always a level.

import { draftOf, lastOf } from "./drafts.js";
import { EMPTY, PLAIN, at, carry, cells, cover, drawn, spotsOf, unusedName, withWalls } from "./pieces.js";

/** @import { Cells, Toolkit, Draft, Tool } from "./drafts.js" */

const WALL = "#";
/** O and X come last, since other programs read them as an empty cell or a wall. */
const NAMES = [..."BCDEFGHIJKLMNPQRSTUVWYZAabcdefghijklmnpqrstuvwyz123456789OXox0"];
const { pieceAt, wall, erase, widened } = withWalls(WALL);

/** The target's cells, measured from its corner, and its size. @param {Draft} draft */
function targetOf(draft) {
  const spots = spotsOf(cells(draft), draft.target);
  const [left, top] = [Math.min(...spots.map(({ x }) => x)), spots[0].y];
  const shape = spots.map(({ x, y }) => ({ x: x - left, y: y - top }));
  return { shape, width: Math.max(...shape.map(({ x }) => x)) + 1, height: lastOf(shape).y + 1 };
}

/** @param {Draft} draft */
const goalOf = ({ goal: [y, x] = [0, 0] }) => ({ x, y });

/** `draft` with its goal as near to `corner` as the board allows; `null` if that is on a wall. @param {Draft} draft @returns {Draft?} */
function aimed(draft, corner = goalOf(draft)) {
  const [grid, { shape, width, height }] = [cells(draft), targetOf(draft)];
  const left = Math.max(0, Math.min(corner.x, grid[0].length - width));
  const top = Math.max(0, Math.min(corner.y, grid.length - height));
  return shape.some(({ x, y }) => grid[top + y][left + x] === WALL) ? null : { ...draft, goal: [top, left] };
}

/** @param {Point} one @param {Point} other */
const touches = (one, other) => Math.abs(one.x - other.x) + Math.abs(one.y - other.y) === 1;

/** @param {Point[]} spots */
function isOnePiece(spots) {
  const joined = new Set(spots.slice(0, 1));
  for (const spot of joined) spots.filter((other) => touches(spot, other)).forEach((other) => joined.add(other));
  return spots.length > 0 && joined.size === spots.length;
}

/** The last rectangle on `path` that has only free cells. @param {Cells} grid @param {Point[]} path */
function rectangle(grid, path) {
  const [from, all] = [path[0], grid.flatMap((row, y) => row.map((_, x) => ({ x, y })))];
  const spanned = path.map((to) => all.filter(({ x, y }) => (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0));
  return spanned.findLast((spots) => spots.every((cell) => at(grid, cell) === EMPTY)) ?? [];
}

/** @type {Tool["stroke"]} */
function block(draft, path) {
  const grid = cells(draft);
  const name = unusedName(grid, NAMES);
  if (pieceAt(grid, path[0])) carry(grid, path);
  else if (name) cover(grid, rectangle(grid, path), name);
  return drawn(draft, grid);
}

/** @type {Tool["stroke"]} */
function shape(draft, path) {
  const grid = cells(draft);
  const old = pieceAt(grid, path[0]);
  const name = old ?? unusedName(grid, NAMES);
  if (!name || at(grid, path[0]) === WALL) return draft;
  const cuts = old && path.length === 1;
  cover(grid, [path[0]], cuts ? EMPTY : name);
  // A hand that cuts a corner skips a cell.
  const steps = path.slice(1).flatMap((to, before) => [{ x: to.x, y: path[before].y }, to]);
  for (const cell of steps) {
    if (at(grid, cell) === EMPTY && spotsOf(grid, name).some((own) => touches(own, cell))) cover(grid, [cell], name);
  }
  const left = spotsOf(grid, name);
  const isSound = left.length ? isOnePiece(left) : name !== draft.target;
  return (isSound && aimed(drawn(draft, grid))) || draft;
}

/** @type {Tool["stroke"]} */
function choose(draft, path) {
  const target = pieceAt(cells(draft), path[0]);
  if (target && path.length > 1) return block(draft, path);
  return (target && aimed({ ...draft, target })) || draft;
}

/** The cells that the target must come to cover. @param {Draft} draft */
function goalSpots(draft) {
  const goal = goalOf(draft);
  return targetOf(draft).shape.map(({ x, y }) => ({ x: goal.x + x, y: goal.y + y }));
}

/** The goal is held where it was grabbed, or else by its first cell. @type {Tool["stroke"]} */
function aim(draft, path) {
  const [goal, spots] = [goalOf(draft), goalSpots(draft)];
  const grip = (path.length > 1 && spots.find((spot) => cellKey(spot) === cellKey(path[0]))) || spots[0];
  return path.map((to) => aimed(draft, { x: goal.x + to.x - grip.x, y: goal.y + to.y - grip.y })).findLast(Boolean) ?? draft;
}

/** @type {Tool["stroke"]} */
function wallOutsideGoal(draft, path) {
  const goal = goalSpots(draft).map(cellKey);
  const outside = path.filter((cell) => !goal.includes(cellKey(cell)));
  return outside.length ? wall(draft, outside) : draft;
}

/** @param {string[]} board @param {[number, number]} goal */
const tray = (board, goal) => draftOf({ game: "klotski", board, target: "A", goal });
const SAMPLES = tray([".......", ".AA.BB.", ".AA.B..", ".......", ".CC....", ".CC....", ".......", ".#.....", "......."], [4, 4]);
/** @param {string} viewBox */
const sample = (viewBox) => ({ draft: SAMPLES, viewBox });

/** @type {Tool} */
const eraser = { name: "Erase", tip: "Tap a piece or a wall to remove it. The red block stays.", look: "erase", stroke: erase };

/** @type {Toolkit} */
export const TOOLKIT = {
  ...PLAIN,
  name: "Klotski",
  starter: tray([".AA.", ".AA.", ".BB.", "....", "...."], [3, 1]),
  sides: { least: 2, most: 16 },
  formats: ["lines", "grid"],
  keeps: {},
  tools: () => [
    { name: "Block", tip: "Tap or drag for a rectangle. Drag a piece to move it.", look: sample("1 4 2 2"), stroke: block },
    {
      name: "Shape",
      tip: "Drag to paint a piece of any shape. Start on a piece to extend it, or tap one of its cells to cut that off.",
      look: sample("4 1 2 2"),
      stroke: shape,
    },
    { name: "Target", tip: "Tap a piece to make it the red one.", look: sample("1 1 2 2"), stroke: choose },
    { name: "Goal", tip: "Tap where the red block must go, or drag the dashed outline.", look: sample("3.9 3.9 2.2 2.2"), stroke: aim },
    { name: "Wall", tip: "Tap to add or remove a wall. None can stand on the goal.", look: sample("1 7 1 1"), stroke: wallOutsideGoal },
    eraser,
  ],
  eraser,
  cells,
  drawn,
  // A goal on the edge moves with it.
  widened: (draft, by) => {
    const [resized, { x, y }] = [widened(draft, by), goalOf(draft)];
    return resized && aimed(resized, { x: x + targetOf(draft).width === cells(draft)[0].length ? x + by : x, y });
  },
  text: ({ board, target, goal = [] }) => ["Game: klotski", ...board, `Target: ${target}`, `Goal: ${goal.join(", ")}`].join("\n"),
};
