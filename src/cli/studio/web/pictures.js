// Drafts as boards of the playable page. The server draws the art, as it does for that page.

import { ask } from "./api.js";
import { Recent, keyOf } from "./drafts.js";

/**
 * @import { Draft, Spot } from "./drafts.js"
 * @typedef {Level & {deadSquares: Spot[]?, framed: {viewBox: string, ground: string}?}} Picture A `Sketch` of
 *   sketch.rs. Of a `Level` it has only what a board needs.
 */

/** Enough for the list in view and for undoing. @type {Recent<Promise<Picture?>>} */
const pictures = new Recent(200);
/** The places in `PACK.sprites`. @type {Map<string, number>} */
const sprites = new Map();

/** Turns the sketch's own numbers for its sprites into the page's. @param {any} sketch @returns {Picture} */
function adopt(sketch) {
  const places = sketch.sprites.map((/** @type {string} */ markup) => {
    if (!sprites.has(markup)) sprites.set(markup, PACK.sprites.push(markup) - 1);
    return sprites.get(markup);
  });
  for (const name of /** @type {const} */ (["boxSprites", "keeperSprites"])) {
    if (sketch[name]) PACK[name] = sketch[name].map((/** @type {number} */ own) => places[own]);
  }
  for (const [name, own] of Object.entries(sketch.tileSprites ?? {})) PACK.tileSprites[name] = places[own];
  for (const figure of [sketch.setup.pieces ?? [], sketch.setup.goal ?? []].flat()) figure.sprite = places[figure.sprite];
  PACK.ramp = sketch.ramp ?? PACK.ramp;
  return sketch;
}

/** `null` for a draft that cannot be drawn. @param {Draft} draft */
export function pictureOf(draft) {
  const key = keyOf(draft);
  const picture = pictures.get(key) ?? ask("sketch", { level: draft }).then((sketch) => sketch && adopt(sketch));
  pictures.set(key, picture);
  picture.catch(() => pictures.delete(key));
  return picture;
}

/** @param {Picture} picture */
export const boardOf = (picture) => new Board(picture, newGame(picture).atRest());

/** A finished level is shown as a player would see it. @param {Draft} draft */
export async function thumbnail(draft) {
  const picture = await pictureOf(draft);
  return picture && boardOf({ ...picture, ...picture.framed }).svg;
}
