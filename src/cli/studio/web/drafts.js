// A board as it is drawn, finished or not, and what can be done to that of any game. Nothing here touches the page.

/**
 * @typedef {{game: GameName, board: string[], target: string?, exit: string?, goal?: [number, number], rules?: string[],
 *   ground?: string[]}} Draft It never changes. Only one with `rules` has `ground`. `goal` is a row and a column.
 * @typedef {Draft & {title: string?, solution: string?, own: string[], text: string}} Stored A level that was read,
 *   with a solution that works, the names of the user's own fields, and its whole record as text.
 * @typedef {string[][]} Cells Rows of symbols.
 * @typedef {{row: number, column: number}} Spot
 *
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} tip
 * @property {string | {draft: Draft, viewBox: string}} look An icon, or a part of a board.
 * @property {(draft: Draft, path: Point[]) => Draft} stroke What a drag over the cells of `path` makes of `draft`.
 *
 * @typedef {{symbol: string, name: string, layer: "piece" | "marker" | "terrain"}} Tile
 * @typedef {{name: string, explanation: string, tiles: Tile[]}} Rule
 *
 * @typedef {object} Toolkit How one game is edited.
 * @property {string} name
 * @property {Draft} starter
 * @property {{least: number, most: number}} sides
 * @property {string[]} formats Those that it has, and some game lacks.
 * @property {boolean} hasBoxes Whether there are pushes and dead squares, and floor that needs a grid.
 * @property {Record<string, string>} keeps What Fill this room can keep of a board, with the label of each.
 * @property {Rule[]} rules Those that can be switched on, as the library lists them.
 * @property {(draft: Draft, rules: string[]) => {draft: Draft, lost: string[]}} ruled `draft` with other rules, and the
 *   names of the tiles that it had to give up.
 * @property {(draft: Draft) => Tool[]} tools
 * @property {Tool} eraser
 * @property {(draft: Draft) => Cells} cells
 * @property {(draft: Draft, cells: Cells) => Draft} drawn `draft` with these cells.
 * @property {(draft: Draft, by: 1 | -1) => Draft?} widened With a column more or less; `null` if a piece is in the way.
 * @property {(draft: Draft) => Spot[]} maybes The cells that are left to Fill this room.
 * @property {(draft: Draft, keep: string) => {kept: Draft, rows: string[], placed(filled: Draft): Draft}} [room]
 *   What is kept of `draft`, that as the generator takes it, and the way back for a level that it makes.
 * @property {(text: string) => Draft?} sketched The unfinished board that a text is, which no reader would take.
 * @property {(draft: Draft) => string} text As other programs take it.
 */

/** The sides of a board as the library names them, in the order of `DIRECTIONS`. */
export const SIDES = ["left", "top", "right", "bottom"];

/** Only the board of a record. @param {Partial<Draft>} record @returns {Draft} */
export function draftOf({ game = "sokoban", board = [], target = null, exit = null, goal, rules, ground }) {
  return { game, board, target, exit, ...(goal && { goal }), ...(rules?.length && { rules, ...(ground?.length && { ground }) }) };
}

/** @type {WeakMap<Draft, string>} */
const keys = new WeakMap();

/** Equal for equal drafts. @param {Draft} draft */
export function keyOf(draft) {
  const key = keys.get(draft) ?? JSON.stringify(draftOf(draft));
  keys.set(draft, key);
  return key;
}

/** @param {Point[]} path */
export const lastOf = (path) => path[path.length - 1];

/** The cells of a stroke after `from`, up to `to`, without a gap. @param {Point} from @param {Point} to */
export function line(from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  /** @param {"x" | "y"} axis @param {number} step */
  const at = (axis, step) => from[axis] + Math.round(((to[axis] - from[axis]) * (step + 1)) / steps);
  return Array.from({ length: steps }, (_, step) => ({ x: at("x", step), y: at("y", step) }));
}

/** @param {Draft} draft @param {(side: number) => number} move */
const withExit = (draft, move) => ({ ...draft, exit: draft.exit && SIDES[move(SIDES.indexOf(draft.exit))] });

/** Rows become columns. @param {Toolkit} toolkit @param {Draft} draft */
export function transposed(toolkit, draft) {
  const cells = toolkit.cells(draft);
  return toolkit.drawn(
    { ...withExit(draft, (side) => side ^ 1), ...(draft.goal && { goal: [draft.goal[1], draft.goal[0]] }) },
    cells[0].map((_, x) => cells.map((row) => row[x])),
  );
}

/** Left becomes right. @param {Toolkit} toolkit @param {Draft} draft */
export function mirrored(toolkit, draft) {
  const cells = toolkit.cells(draft).map((row) => row.reverse());
  const flipped = withExit(draft, (side) => (side % 2 ? side : side ^ 2));
  if (draft.goal) {
    // The goal is the place of the target's left side, which was its right.
    const targetWidth = cells[0].filter((_, x) => cells.some((row) => row[x] === draft.target)).length;
    flipped.goal = [draft.goal[0], cells[0].length - targetWidth - draft.goal[1]];
  }
  return toolkit.drawn(flipped, cells);
}

/** Clockwise. @param {Toolkit} toolkit @param {Draft} draft @param {number} quarters @returns {Draft} */
export function turned(toolkit, draft, quarters = 1) {
  return quarters % 4 ? turned(toolkit, mirrored(toolkit, transposed(toolkit, draft)), quarters - 1) : draft;
}

/** A map that forgets its oldest entries. @template T @extends {Map<string, T>} */
export class Recent extends Map {
  /** @param {number} capacity */
  constructor(capacity) {
    super();
    this.capacity = capacity;
  }

  /** @param {string} key @param {T} value */
  set(key, value) {
    this.delete(key);
    if (this.size >= this.capacity) this.delete(this.keys().next().value ?? "");
    return super.set(key, value);
  }
}
