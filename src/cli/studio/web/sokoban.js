// How a Sokoban board is edited. A cell is the symbol of its ground, and then that of what stands on it, if anything.

import { draftOf, lastOf } from "./drafts.js";

/** @import { Cells, Toolkit, Draft, Tile, Tool } from "./drafts.js" */

const [WALL, FLOOR, GOAL, MAYBE, BOX, PLAYER] = "#-.?$@";
/** The cells that classic symbols stand for. @type {Record<string, string>} */
const CELLS = { " ": "-", _: "-", $: "-$", "@": "-@", "*": ".$", "+": ".@" };
/** @type {typeof CELLS} */
const SOK_LETTERS = { p: "-@", P: ".@", b: "-$", B: ".$" };
/** The symbols that show both the ground and what is on it. @type {typeof CELLS} */
const BOTH = { ".$": "*", ".@": "+" };
/** Nothing stands on these. */
const SOLID = WALL + MAYBE + GROUND.hole;
/** Rows of nothing but Sokoban's symbols, which are a board however little is drawn. */
const SKETCH = /^[-#@+$*.?_ \n]*#[-#@+$*.?_ \n]*$/;

/** @param {Draft} draft @returns {Cells} */
function cells({ board, ground, rules }) {
  /** @param {string} symbol @param {string | undefined} under */
  const cellOf = (symbol, under) => {
    const own = rules ? symbol in UNDER && UNDER[symbol] + symbol : SOK_LETTERS[symbol];
    const cell = CELLS[symbol] ?? (own || symbol);
    return cell[1] && under ? (CELLS[under] ?? under)[0] + cell[1] : cell;
  };
  const rows = board.map((row, y) => [...row].map((symbol, x) => cellOf(symbol, ground?.[y]?.[x])));
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => [...row, ...Array(width - row.length).fill(FLOOR)]);
}

/** @param {Draft} draft @param {Cells} grid */
function drawn(draft, grid) {
  const rows = (/** @type {(cell: string) => string} */ symbol) => grid.map((row) => row.map(symbol).join(""));
  const ground = draft.rules && rows(([under]) => under);
  return draftOf({ ...draft, board: rows((cell) => BOTH[cell] ?? [...cell].at(-1)), ground });
}

/** @param {Draft} draft @param {(cell: string) => string} change */
const mapped = (draft, change) =>
  drawn(
    draft,
    cells(draft).map((row) => row.map(change)),
  );

/** @param {(grid: Cells, path: Point[]) => void} paint @returns {Tool["stroke"]} */
const painting = (paint) => (draft, path) => {
  const grid = cells(draft);
  paint(grid, path);
  return drawn(draft, grid);
};

/** A stroke that begins on `symbol` wipes it. @param {string} symbol */
const brush = (symbol) =>
  painting((grid, path) => {
    const wipes = grid[path[0].y][path[0].x][0] === symbol;
    for (const { x, y } of path) grid[y][x] = wipes ? grid[y][x].replace(symbol, FLOOR) : symbol;
  });

/** `cell` with a thing, or `null` if that would push another thing out. @typedef {(cell: string) => string?} Put */

/** @param {string} symbol @returns {Put} */
const standing = (symbol) => (cell) => {
  const isOusting = cell[1] && (cell[1] === PLAYER) !== (symbol === PLAYER);
  return isOusting ? null : (SOLID.includes(cell[0]) ? FLOOR : cell[0]) + symbol;
};

/** @param {string} symbol @returns {Put} */
const lying = (symbol) => (cell) => (cell[1] && SOLID.includes(symbol) ? null : symbol + cell.slice(1));

/**
 * A tap on such a thing takes it away. A drag from it carries it, or if it is `terrain` wipes more. Only a tap
 * replaces something else.
 * @param {string} symbol @param {Tile["layer"]} layer
 */
function placer(symbol, layer) {
  const put = layer === "piece" ? standing(symbol) : lying(symbol);
  const take = (/** @type {string} */ cell) => cell.replace(symbol, layer === "piece" ? "" : FLOOR);
  const isFree = (/** @type {string} */ cell) =>
    layer === "piece" ? !cell[1] && cell !== WALL && cell !== GROUND.hole : [FLOOR, MAYBE].includes(cell[0]);
  return painting((grid, path) => {
    const [from, to, isTap] = [path[0], lastOf(path), path.length === 1];
    const isLifted = grid[from.y][from.x].includes(symbol);
    if (!isLifted || isTap || layer === "terrain") {
      for (const { x, y } of path.filter(({ x, y }) => isTap || isLifted || isFree(grid[y][x])))
        grid[y][x] = isLifted ? take(grid[y][x]) : (put(grid[y][x]) ?? grid[y][x]);
      return;
    }
    const there = grid[to.y][to.x];
    if (isFree(there)) [grid[from.y][from.x], grid[to.y][to.x]] = [take(grid[from.y][from.x]), put(there) ?? there];
  });
}

const placePlayer = painting((grid, path) => {
  const put = standing(PLAYER);
  const to = path.findLast(({ x, y }) => put(grid[y][x]) && (path.length === 1 || ![WALL, GROUND.hole].includes(grid[y][x])));
  if (!to) return;
  for (const row of grid) row.forEach((cell, x) => (row[x] = cell[1] === PLAYER ? cell[0] : cell));
  grid[to.y][to.x] = put(grid[to.y][to.x]) ?? "";
});

/** @param {string} symbol @param {string[]} [rules] */
const sample = (symbol, rules) => ({ draft: draftOf({ board: [symbol], rules }), viewBox: "0 0 1 1" });

/** @param {string[]} rules With colours, a plain goal has another look. @returns {Tool[]} */
const classicTools = (rules) => [
  { name: "Wall", tip: "Drag to build walls. Start on a wall to take walls away.", look: sample(WALL), stroke: brush(WALL) },
  { name: "Box", tip: "Tap to add or remove a box. Drag one to move it.", look: sample(BOX), stroke: placer(BOX, "piece") },
  { name: "Goal", tip: "Tap to add or remove a goal. Drag one to move it.", look: sample(GOAL, rules), stroke: placer(GOAL, "marker") },
  { name: "Player", tip: "Tap a free cell, where the player starts.", look: sample(PLAYER), stroke: placePlayer },
  { name: "Maybe", tip: "Mark cells that Fill this room may make wall or floor.", look: "maybe", stroke: brush(MAYBE) },
];

/** @type {Tool} */
const eraser = {
  name: "Erase",
  tip: "Drag to clear cells. The right mouse button erases with any tool.",
  look: "erase",
  stroke: painting((grid, path) => path.forEach(({ x, y }) => (grid[y][x] = FLOOR))),
};

/** The tiles of `rules`, each once. @param {string[]} rules */
function tilesOf(rules) {
  const tiles = TOOLKIT.rules.flatMap(({ name, tiles }) => (rules.includes(name) ? tiles : []));
  return [...new Map(tiles.map((tile) => [tile.symbol, tile])).values()];
}

/** @param {Tile} tile @param {string[]} rules @returns {Tool} */
function toolFor({ symbol, name, layer }, rules) {
  const tip = layer === "terrain" ? `Drag to paint. Start on ${name} to take it away.` : "Tap to add or remove one. Drag one to move it.";
  return { name: name[0].toUpperCase() + name.slice(1), tip, look: sample(symbol, rules), stroke: placer(symbol, layer) };
}

/** A red box becomes a box, a red goal a goal, and any other tile of a lost rule floor. @type {Toolkit["ruled"]} */
function ruled(draft, rules) {
  const [kept, grid] = [tilesOf(rules).map(({ symbol }) => symbol), cells(draft)];
  const lost = tilesOf(draft.rules ?? []).filter(({ symbol }) => !kept.includes(symbol) && grid.flat().join("").includes(symbol));
  /** @param {string} cell @param {Tile} tile */
  const without = (cell, { symbol, name }) => cell.replace(symbol, () => (/ box$/.test(name) ? BOX : / goal$/.test(name) ? GOAL : FLOOR));
  const plain = grid.map((row) => row.map((cell) => lost.reduce(without, cell)));
  return { draft: drawn({ ...draft, rules }, plain), lost: lost.map(({ name }) => name) };
}

/** The outer wall moves with the edge, so that a closed room stays closed. @param {string[]} row @param {1 | -1} by */
function stretched(row, by) {
  const [inner, outer] = [row[row.length - 2], row[row.length - 1]];
  if (by > 0) return [...row.slice(0, -1), inner === WALL ? WALL : FLOOR, outer];
  return [...row.slice(0, -2), inner === WALL || outer === FLOOR ? inner : outer];
}

/** @type {Toolkit["widened"]} */
function widened(draft, by) {
  const before = cells(draft);
  const after = before.map((row) => stretched(row, by));
  const things = (/** @type {Cells} */ grid) => grid.flat().filter((cell) => ![WALL, FLOOR, MAYBE].includes(cell)).length;
  return things(after) < things(before) ? null : drawn(draft, after);
}

/** @type {Record<string, (cell: string) => string>} */
const KEPT = { all: (cell) => cell, goals: (cell) => cell[0], walls: (cell) => ([WALL, MAYBE].includes(cell) ? cell : FLOOR) };

/** @param {string[]} rows */
const spaced = (rows) => rows.map((row) => (row.includes(WALL) ? row.replaceAll(FLOOR, " ").trimEnd() : row));

/** @type {Toolkit} */
export const TOOLKIT = {
  name: "Sokoban",
  starter: draftOf({ board: ["########", "#------#", "#------#", "#-@$-.-#", "#------#", "#------#", "########"] }),
  sides: { least: 3, most: 64 },
  formats: ["sok", "xsb", "slc", "boxoban"],
  hasBoxes: true,
  keeps: { all: "All that is drawn", goals: "Walls and goals", walls: "Only the walls" },
  rules: [],
  ruled,
  tools: ({ rules = [] }) => [...classicTools(rules), eraser, ...tilesOf(rules).map((tile) => toolFor(tile, rules))],
  eraser,
  cells,
  drawn,
  widened,
  maybes: ({ board }) =>
    board.flatMap((text, row) => [...text].flatMap((symbol, column) => (symbol === MAYBE ? [{ row, column }] : []))),
  room: (draft, keep) => {
    const kept = mapped(draft, KEPT[keep]);
    return { kept, rows: kept.ground ? [...kept.board, "Ground:", ...kept.ground] : kept.board, placed: (filled) => filled };
  },
  sketched: (text) => (SKETCH.test(text) && !/\n *\n/.test(text) ? mapped(draftOf({ board: text.split("\n") }), String) : null),
  text: (draft) => {
    const { board, ground = [], rules } = mapped(draft, String);
    return (rules ? [`Rules: ${rules.join(", ")}`, ...spaced(board), "Ground:", ...spaced(ground)] : spaced(board)).join("\n");
  },
};
