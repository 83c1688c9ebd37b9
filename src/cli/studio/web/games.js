// How each game is edited.

import { RUSH_HOUR } from "./rush-hour.js";
import { SOKOBAN } from "./sokoban.js";

/** @import { Craft, Draft, GameName } from "./drafts.js" */

/** @type {Record<GameName, Craft>} */
export const CRAFTS = { sokoban: SOKOBAN, "rush-hour": RUSH_HOUR };

/** @param {Draft} draft */
export function sizeOf(draft) {
  const cells = CRAFTS[draft.game].cells(draft);
  return { width: cells[0]?.length ?? 0, height: cells.length };
}

/** The cells that are left to Fill this room. @param {Draft} draft @returns {import("./drafts.js").Spot[]} */
export function maybes({ game, board }) {
  if (game !== "sokoban") return [];
  return board.flatMap((text, row) => [...text].flatMap((symbol, column) => (symbol === "?" ? [{ row, column }] : [])));
}
