// How a Rush Hour board is edited. No tool bends a piece or takes the target away, so it is always a level.

import { SIDES, draftOf, lastOf, turned } from "./drafts.js";

/** @import { Cells, Toolkit, Draft, Tool } from "./drafts.js" */

const [EMPTY, WALL] = [".", "x"];
const TRUCK = 3;
/** Without O and X, which other programs read as an empty cell, a wall or the target. */
const LETTERS = [..."BCDEFGHIJKLMNPQRSTUVWYZ"];
/** Enough for the largest board. */
const NAMES = ["", 2, 3, 4, 5, 6].flatMap((number) => LETTERS.map((letter) => letter + number));

/** @param {Draft} draft @returns {Cells} */
const cells = ({ board }) => board.map((row) => (/\s/.test(row.trim()) ? row.trim().split(/\s+/) : [...row.trim()]));

/** @param {Draft} draft @param {Cells} grid */
function drawn(draft, grid) {
  const gap = grid.flat().some((name) => [...name].length > 1) ? " " : "";
  return { ...draft, board: grid.map((row) => row.join(gap)) };
}

/** @param {Cells} grid @param {Point} cell @returns {string | undefined} */
const at = (grid, { x, y }) => grid[y]?.[x];

/** @param {Cells} grid @param {Point[]} spots @param {string} name */
const cover = (grid, spots, name) => spots.forEach(({ x, y }) => (grid[y][x] = name));

/** Takes a piece off the board, and gives its cells. @param {Cells} grid @param {string?} name */
function lift(grid, name) {
  const spots = grid.flatMap((row, y) => row.flatMap((cell, x) => (cell === name ? [{ x, y }] : [])));
  cover(grid, spots, EMPTY);
  return spots;
}

/** @param {Cells} grid @param {Point} cell */
const pieceAt = (grid, { x, y }) => ([EMPTY, WALL].includes(grid[y][x]) ? null : grid[y][x]);

/** The free cells of a new piece along `path`, and the side that it points to. A tap tries each side. @param {Cells} grid @param {Point[]} path */
function parking(grid, path) {
  const [from, to] = [path[0], lastOf(path)];
  const [right, down] = [to.x - from.x, to.y - from.y];
  const length = Math.min(TRUCK, Math.max(Math.abs(right), Math.abs(down), 1) + 1);
  const sides =
    right || down ? [Math.abs(right) >= Math.abs(down) ? (right < 0 ? 0 : 2) : down < 0 ? 1 : 3] : [2, 3, 0, 1];
  const runs = sides.map((side) => {
    const spots = [];
    for (let cell = from; spots.length < length && at(grid, cell) === EMPTY; cell = beside(cell, side))
      spots.push(cell);
    return { side, spots };
  });
  return runs.find(({ spots }) => spots.length > 1);
}

/** Carries the piece at the start of `path` to the last place on it where it fits. @param {Cells} grid @param {Point[]} path */
function carry(grid, path) {
  const name = grid[path[0].y][path[0].x];
  const spots = lift(grid, name);
  const places = path.map((to) => spots.map(({ x, y }) => ({ x: x + to.x - path[0].x, y: y + to.y - path[0].y })));
  cover(grid, places.findLast((place) => place.every((cell) => at(grid, cell) === EMPTY)) ?? spots, name);
}

/** @type {Tool["stroke"]} */
function park(draft, path) {
  const grid = cells(draft);
  const name = NAMES.find((name) => !grid.some((row) => row.includes(name)));
  if (pieceAt(grid, path[0])) carry(grid, path);
  else if (name) cover(grid, parking(grid, path)?.spots ?? [], name);
  return drawn(draft, grid);
}

/** @type {Tool["stroke"]} */
function aim(draft, path) {
  const grid = cells(draft);
  const [name, side] = [pieceAt(grid, path[0]), SIDES.indexOf(draft.exit ?? "right")];
  if (name && path.length > 1) return park(draft, path);
  if (name === draft.target) return { ...draft, exit: SIDES[side ^ 2] };
  if (name) {
    const [first, second] = lift(grid, name);
    const isInLine = (first.y === second.y) === (side % 2 === 0);
    return { ...draft, target: name, exit: SIDES[isInLine ? side : side ^ 1] };
  }
  lift(grid, draft.target);
  const place = parking(grid, path);
  if (!place) return draft;
  cover(grid, place.spots, draft.target ?? "A");
  return drawn({ ...draft, exit: SIDES[place.side] }, grid);
}

/** @type {Tool["stroke"]} */
function wall(draft, path) {
  const grid = cells(draft);
  const [old, fresh] = at(grid, path[0]) === WALL ? [WALL, EMPTY] : [EMPTY, WALL];
  cover(
    grid,
    path.filter((cell) => at(grid, cell) === old),
    fresh,
  );
  return drawn(draft, grid);
}

/** @type {Tool["stroke"]} */
function erase(draft, path) {
  const grid = cells(draft);
  for (const cell of path.filter((cell) => at(grid, cell) !== draft.target)) {
    cover(grid, pieceAt(grid, cell) ? lift(grid, pieceAt(grid, cell)) : [cell], EMPTY);
  }
  return drawn(draft, grid);
}

/** @type {Toolkit["widened"]} */
function widened(draft, by) {
  const grid = cells(draft);
  if (by < 0 && grid.some((row, y) => pieceAt(grid, { x: row.length - 1, y }))) return null;
  return drawn(
    draft,
    grid.map((row) => (by > 0 ? [...row, EMPTY] : row.slice(0, -1))),
  );
}

/** A room has its exit on the right, and a piece named X is its target. @type {Toolkit["room"]} */
function room(draft) {
  const quarters = (6 - SIDES.indexOf(draft.exit ?? "right")) % 4;
  /** @type {Record<string, string>} */
  const swap = draft.target ? { [draft.target]: "X", X: draft.target } : {};
  const swapped = (/** @type {Draft} */ board) =>
    drawn(
      board,
      cells(board).map((row) => row.map((cell) => swap[cell] ?? cell)),
    );
  return {
    kept: draft,
    rows: swapped(turned(RUSH_HOUR, draft, quarters)).board,
    placed: (filled) => swapped(turned(RUSH_HOUR, { ...filled, target: draft.target }, 4 - quarters)),
  };
}

/** @param {string[]} board */
const jam = (board) => draftOf({ game: "rush-hour", board, target: "A", exit: "right" });
const SAMPLES = jam(["......", ".AA...", "......", ".CC...", "......", ".x....", "......"]);

/** @type {Tool} */
const eraser = {
  name: "Erase",
  tip: "Tap a piece or a wall to remove it. The red car stays.",
  look: "erase",
  stroke: erase,
};

/** @type {Toolkit} */
export const RUSH_HOUR = {
  name: "Rush Hour",
  starter: jam(["...B..", "...B..", "AA.B..", "......", "......", "......"]),
  sides: { least: 3, most: 16 },
  formats: ["lines", "grid"],
  hasBoxes: false,
  keeps: { all: "All that is drawn" },
  rules: [],
  ruled: (draft) => ({ draft, lost: [] }),
  tools: () => [
    {
      name: "Vehicle",
      tip: "Drag over two cells for a car, or three for a truck. Drag a piece to move it.",
      look: { draft: SAMPLES, viewBox: "1 3 2 1" },
      stroke: park,
    },
    {
      name: "Red car",
      tip: "Drag toward the exit to redraw it. Tap it to swap the exit, or tap another piece to make that the target.",
      look: { draft: SAMPLES, viewBox: "1 1 2 1" },
      stroke: aim,
    },
    {
      name: "Wall",
      tip: "Tap to add or remove a barrier.",
      look: { draft: SAMPLES, viewBox: "1 5 1 1" },
      stroke: wall,
    },
    eraser,
  ],
  eraser,
  cells,
  drawn,
  widened,
  maybes: () => [],
  room,
  sketched: () => null,
  text: ({ board, target, exit }) => {
    const isUsual = target === "A" && !board.join("").includes("X");
    const keys = [target && !isUsual && `Target: ${target}`, exit && exit !== "right" && `Exit: ${exit}`];
    return [...board, ...keys.filter(Boolean)].join("\n");
  },
};
