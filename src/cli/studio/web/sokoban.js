// How a Sokoban board is edited.

import { draftOf, lastOf } from "./drafts.js";

/** @import { Cells, Craft, Draft, Tool } from "./drafts.js" */

/** Other ways to write a symbol. @type {Record<string, string>} */
const SYNONYMS = { " ": "-", _: "-", p: "@", P: "+", b: "$", B: "*" };

/**
 * What each symbol becomes when a thing is put on its cell, or taken off. Any other is replaced.
 * @typedef {{bare: string, put: Record<string, string>, take: Record<string, string>}} Thing
 * @type {Record<string, Thing>}
 */
const THINGS = {
  box: { bare: "$", put: { ".": "*", "+": "*", "*": "*" }, take: { $: "-", "*": "." } },
  goal: { bare: ".", put: { $: "*", "@": "+", "*": "*", "+": "+" }, take: { ".": "-", "*": "$", "+": "@" } },
  player: { bare: "@", put: { ".": "+", "*": "+", "+": "+" }, take: { "@": "-", "+": "." } },
};

/** @param {Draft} draft @returns {Cells} */
function cells({ board }) {
  const rows = board.map((row) => [...row].map((symbol) => SYNONYMS[symbol] ?? symbol));
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => [...row, ...Array(width - row.length).fill("-")]);
}

/** @param {Draft} draft @param {Cells} grid */
const drawn = (draft, grid) => ({ ...draft, board: grid.map((row) => row.join("")) });

/** @param {(grid: Cells, path: Point[]) => void} paint @returns {Tool["stroke"]} */
const painting = (paint) => (draft, path) => {
  const grid = cells(draft);
  paint(grid, path);
  return drawn(draft, grid);
};

/** A stroke that begins on `symbol` wipes it. @param {string} symbol */
const brush = (symbol) =>
  painting((grid, path) => {
    const wipes = grid[path[0].y][path[0].x] === symbol;
    for (const { x, y } of path) grid[y][x] = wipes ? grid[y][x].replace(symbol, "-") : symbol;
  });

/** @param {Cells} grid @param {Point} cell @param {Thing} thing */
const put = (grid, { x, y }, thing) => (grid[y][x] = thing.put[grid[y][x]] ?? thing.bare);

/** A stroke that begins on such a thing carries it, and a tap takes it away. @param {Thing} thing */
const placer = (thing) =>
  painting((grid, path) => {
    const [from, to] = [path[0], lastOf(path)];
    const left = thing.take[grid[from.y][from.x]];
    if (!left)
      return path
        .filter(({ x, y }) => path.length === 1 || grid[y][x] !== "#")
        .forEach((cell) => put(grid, cell, thing));
    const isTaken = grid[to.y][to.x] === "#" || grid[to.y][to.x] in thing.take;
    if (path.length > 1 && isTaken) return;
    grid[from.y][from.x] = left;
    if (path.length > 1) put(grid, to, thing);
  });

const placePlayer = painting((grid, path) => {
  for (const row of grid) row.forEach((symbol, x) => (row[x] = THINGS.player.take[symbol] ?? symbol));
  put(grid, path.findLast(({ x, y }) => !"#$*".includes(grid[y][x])) ?? path[0], THINGS.player);
});

/** @param {string} symbol */
const sample = (symbol) => ({ draft: draftOf({ board: [symbol] }), viewBox: "0 0 1 1" });

/** @type {Tool} */
const eraser = {
  name: "Erase",
  tip: "Drag to clear cells. The right mouse button erases with any tool.",
  look: "erase",
  stroke: painting((grid, path) => path.forEach(({ x, y }) => (grid[y][x] = "-"))),
};

/** The outer wall moves with the edge, so that a closed room stays closed. @param {string[]} row @param {1 | -1} by */
function stretched(row, by) {
  const [inner, outer] = [row[row.length - 2], row[row.length - 1]];
  if (by > 0) return [...row.slice(0, -1), inner === "#" ? "#" : "-", outer];
  return [...row.slice(0, -2), inner === "#" || outer === "-" ? inner : outer];
}

/** @type {Craft} */
export const SOKOBAN = {
  name: "Sokoban",
  goal: "Push every box onto a goal. Use the arrow keys, swipe, or tap where to go.",
  starter: draftOf({ board: ["########", "#------#", "#------#", "#-@$-.-#", "#------#", "#------#", "########"] }),
  sides: { least: 3, most: 64 },
  tools: [
    {
      name: "Wall",
      tip: "Drag to build walls. Start on a wall to take walls away.",
      look: sample("#"),
      stroke: brush("#"),
    },
    {
      name: "Box",
      tip: "Tap to add or remove a box. Drag one to move it.",
      look: sample("$"),
      stroke: placer(THINGS.box),
    },
    {
      name: "Goal",
      tip: "Tap to add or remove a goal. Drag one to move it.",
      look: sample("."),
      stroke: placer(THINGS.goal),
    },
    { name: "Player", tip: "Tap where the player starts.", look: sample("@"), stroke: placePlayer },
    { name: "Maybe", tip: "Mark cells that Fill this room may make wall or floor.", look: "maybe", stroke: brush("?") },
    eraser,
  ],
  eraser,
  cells,
  drawn,
  widened: (draft, by) =>
    drawn(
      draft,
      cells(draft).map((row) => stretched(row, by)),
    ),
  text: (draft) =>
    drawn(draft, cells(draft))
      .board.map((row) => (row.includes("#") ? row.replaceAll("-", " ").trimEnd() : row))
      .join("\n"),
};
