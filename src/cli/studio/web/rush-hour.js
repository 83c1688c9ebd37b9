// How a Rush Hour board is edited. No tool bends a piece or takes the target away, so it is always a level.

import { SIDES, draftOf, lastOf, turned } from "./drafts.js";
import { EMPTY, PLAIN, at, carry, cells, cover, drawn, lift, unusedName, withWalls } from "./pieces.js";

/** @import { Cells, Toolkit, Draft, Tool } from "./drafts.js" */

const TRUCK = 3;
/** Without O and X, which other programs read as an empty cell, a wall or the target. */
const LETTERS = [..."BCDEFGHIJKLMNPQRSTUVWYZ"];
/** Enough for the largest board. */
const NAMES = ["", 2, 3, 4, 5, 6].flatMap((number) => LETTERS.map((letter) => letter + number));
const { pieceAt, wall, erase, widened } = withWalls("x");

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

/** @type {Tool["stroke"]} */
function park(draft, path) {
  const grid = cells(draft);
  const name = unusedName(grid, NAMES);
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

/** A room has its exit on the right, and a piece named X is its target. @type {NonNullable<Toolkit["room"]>} */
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
    rows: swapped(turned(TOOLKIT, draft, quarters)).board,
    placed: (filled) => swapped(turned(TOOLKIT, { ...filled, target: draft.target }, 4 - quarters)),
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
export const TOOLKIT = {
  ...PLAIN,
  name: "Rush Hour",
  starter: jam(["...B..", "...B..", "AA.B..", "......", "......", "......"]),
  sides: { least: 3, most: 16 },
  formats: ["lines", "grid"],
  keeps: { all: "All that is drawn" },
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
  room,
  text: ({ board, target, exit }) => {
    const isUsual = target === "A" && !board.join("").includes("X");
    const keys = [target && !isUsual && `Target: ${target}`, exit && exit !== "right" && `Exit: ${exit}`];
    return [...board, ...keys.filter(Boolean)].join("\n");
  },
};
