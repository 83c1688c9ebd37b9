// How each game is edited.

/** @import { Toolkit, Draft } from "./drafts.js" */

const loading = Object.keys(GAMES).map(async (game) => [game, (await import(`./${game}.js`)).TOOLKIT]);

/** For each of `GAMES`, that of the module with its name. @type {Record<GameName, Toolkit>} */
export const TOOLKITS = Object.fromEntries(await Promise.all(loading));

/** @param {Draft} draft */
export function sizeOf(draft) {
  const cells = TOOLKITS[draft.game].cells(draft);
  return { width: cells[0]?.length ?? 0, height: cells.length };
}
