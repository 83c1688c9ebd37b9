// What editing Rush Hour and Klotski has in common: boards whose cells hold the names of pieces.

/** @import { Cells, Toolkit, Draft, Tool } from "./drafts.js" */

export const EMPTY = ".";

/** @param {Draft} draft @returns {Cells} */
export const cells = ({ board }) => board.map((row) => (/\s/.test(row.trim()) ? row.trim().split(/\s+/) : [...row.trim()]));

/** @param {Draft} draft @param {Cells} grid */
export function drawn(draft, grid) {
  const gap = grid.flat().some((name) => [...name].length > 1) ? " " : "";
  return { ...draft, board: grid.map((row) => row.join(gap)) };
}

/** @param {Cells} grid @param {Point} cell @returns {string | undefined} */
export const at = (grid, { x, y }) => grid[y]?.[x];

/** @param {Cells} grid @param {Point[]} spots @param {string} name */
export const cover = (grid, spots, name) => spots.forEach(({ x, y }) => (grid[y][x] = name));

/** @param {Cells} grid @param {string?} name */
export const spotsOf = (grid, name) => grid.flatMap((row, y) => row.flatMap((cell, x) => (cell === name ? [{ x, y }] : [])));

/** Takes a piece off the board, and gives its cells. @param {Cells} grid @param {string?} name */
export function lift(grid, name) {
  const spots = spotsOf(grid, name);
  cover(grid, spots, EMPTY);
  return spots;
}

/** @param {Cells} grid @param {string[]} names */
export const unusedName = (grid, names) => names.find((name) => !grid.some((row) => row.includes(name)));

/** Carries the piece at the start of `path` to the last place on it where it fits. @param {Cells} grid @param {Point[]} path */
export function carry(grid, path) {
  const name = grid[path[0].y][path[0].x];
  const spots = lift(grid, name);
  const places = path.map((to) => spots.map(({ x, y }) => ({ x: x + to.x - path[0].x, y: y + to.y - path[0].y })));
  cover(grid, places.findLast((place) => place.every((cell) => at(grid, cell) === EMPTY)) ?? spots, name);
}

/** The rest depends on the game's symbol for a wall. @param {string} WALL */
export function withWalls(WALL) {
  /** @param {Cells} grid @param {Point} cell */
  const pieceAt = (grid, { x, y }) => ([EMPTY, WALL].includes(grid[y][x]) ? null : grid[y][x]);

  /** @type {Tool["stroke"]} */
  function wall(draft, path) {
    const grid = cells(draft);
    const [old, fresh] = at(grid, path[0]) === WALL ? [WALL, EMPTY] : [EMPTY, WALL];
    const changed = path.filter((cell) => at(grid, cell) === old);
    cover(grid, changed, fresh);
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
    const resized = grid.map((row) => (by > 0 ? [...row, EMPTY] : row.slice(0, -1)));
    return drawn(draft, resized);
  }

  return { pieceAt, wall, erase, widened };
}

/** What neither game has. @type {Pick<Toolkit, "hasBoxes" | "rules" | "ruled" | "maybes" | "sketched">} */
export const PLAIN = { hasBoxes: false, rules: [], ruled: (draft) => ({ draft, lost: [] }), maybes: () => [], sketched: () => null };
