// How each game is edited.

import { RUSH_HOUR } from "./rush-hour.js";
import { SOKOBAN } from "./sokoban.js";

/** @import { Toolkit, Draft } from "./drafts.js" */

/** @type {Record<GameName, Toolkit>} */
export const TOOLKITS = { sokoban: SOKOBAN, "rush-hour": RUSH_HOUR };

/** @param {Draft} draft */
export function sizeOf(draft) {
  const cells = TOOLKITS[draft.game].cells(draft);
  return { width: cells[0]?.length ?? 0, height: cells.length };
}
