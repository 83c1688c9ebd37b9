// Downloads of the pack in every format.

import { Latest, ask, sentence } from "./api.js";
import { button, dialog, download, onClicks } from "./dom.js";
import { draftOf, keyOf } from "./drafts.js";
import { TOOLKITS } from "./games.js";
import { fieldsOf, recordOf, textOf } from "./records.js";
import { store } from "./store.js";
import { verdictOf } from "./verdicts.js";

/** @import { Slot } from "./store.js" */

/** The label, the purpose and the extension, by the format's name. @type {Record<string, [string, string, string?]>} */
const PICTURES = {
  html: ["Playable page", "One file that plays offline"],
  pdf: ["Booklet", "PDF to print, with solutions"],
  png: ["Contact sheet", "PNG of all the levels"],
  svg: ["Vector sheet", "The same as SVG"],
  gif: ["Animation", "GIF of this level's solution"],
};
/** @type {typeof PICTURES} */
const FILES = {
  yaml: ["YAML", "The whole pack"],
  json: ["JSON", "The whole pack"],
  jsonl: ["JSON Lines", "One level a line"],
  csv: ["CSV", "For spreadsheets"],
  sok: ["SOK", "Sokoban text"],
  xsb: ["XSB", "Sokoban text"],
  slc: ["SLC", "Sokoban XML"],
  boxoban: ["Boxoban", "Sokoban data sets", "txt"],
  lines: ["Lines", "A board of pieces on each line", "txt"],
  grid: ["Grid", "Rush Hour or Klotski text", "txt"],
  txt: ["Text", "The game's usual text"],
  tiled: ["Tiled map", "This level, with its tiles", "tmx"],
  tmj: ["Tiled JSON", "This level, with its tiles"],
  prompts: ["Prompts", "For language models", "jsonl"],
  pddl: ["PDDL", "This level, for planners"],
};
/** The formats that hold only the level in hand. */
const SINGLE = ["gif", "tiled", "tmj", "pddl"];

const exports = new Latest();
let stem = "levels";

/** The best that is known of a level's board. @param {Slot} slot */
function resultsOf({ draft, offer }) {
  const { rated, result } = verdictOf(draft);
  return { rated: rated?.record.rating ? rated.text : offer, solution: result?.solution };
}

/** A `Pack` of pack.rs. @param {Slot[]} slots */
export function packToSend(slots = store.work.levels) {
  const { title, author, stored } = store.work;
  const levels = slots.map((slot) => ({ title: slot.title, draft: slot.draft, stored: slot.stored, ...resultsOf(slot) }));
  return { title, author, stored, levels };
}

/** Gives notes on what the download lacks. @param {string} format @returns {Promise<string[]>} */
export async function exportAs(format) {
  const pack = packToSend(SINGLE.includes(format) ? [store.slot] : undefined);
  const name = `${stem}${SINGLE.includes(format) ? `-${store.place + 1}` : ""}.${FILES[format]?.[2] ?? format}`;
  const { base64, beside, notes } = await ask("export", { pack, format }, exports.next());
  for (const file of [{ name, base64 }, ...beside])
    download(
      file.name,
      Uint8Array.from(atob(file.base64), (byte) => byte.charCodeAt(0)),
    );
  return notes;
}

/** Needs no server, and the studio opens it again. */
function downloadWork() {
  const { title, author, stored, levels } = store.work;
  const records = levels.map((slot) => {
    const isEdited = keyOf(draftOf(JSON.parse(slot.stored ?? "{}"))) !== keyOf(slot.draft);
    return recordOf(slot, isEdited, resultsOf(slot));
  });
  const format = levels.some(({ draft }) => draft.rules || draft.goal) ? 2 : 1;
  const pack = { ...fieldsOf(stored), format, title: title || undefined, author: author || undefined };
  download(`${stem}-unsaved.json`, textOf({ ...pack, levels: records }, 2));
}

/** @param {string} format */
function choice(format) {
  const [label, purpose] = PICTURES[format] ?? FILES[format] ?? [format, ""];
  /** @param {string} text */
  const say = (text, isBusy = false) => {
    byId("export-note").textContent = text;
    dialog("exports").classList.toggle("busy", isBusy);
  };
  const made = button(
    "",
    () => {
      say("Exporting…", true);
      exportAs(format).then(
        (notes) => say([`${label} downloaded.`, ...notes.map(sentence)].join(" ")),
        (error) => error.name === "AbortError" || say(sentence(error.message)),
      );
    },
    "format",
  );
  made.append(element("b", "", label), element("span", "", purpose));
  made.dataset.format = format;
  return made;
}

/** @param {string[]} formats @param {string?} fileName */
export function startExporting(formats, fileName) {
  stem = fileName?.replace(/\.[^.]*$/, "") || stem;
  byId("export-pictures").append(...Object.keys(PICTURES).map(choice));
  byId("export-files").append(...formats.map(choice));
  onClicks({
    export: () => {
      const usable = new Set(store.work.levels.flatMap(({ draft }) => TOOLKITS[draft.game].formats));
      for (const format of Object.values(TOOLKITS).flatMap(({ formats }) => formats))
        dialog("exports").querySelector(`[data-format=${format}]`)?.toggleAttribute("disabled", !usable.has(format));
      byId("export-note").textContent = "";
      dialog("exports").classList.remove("busy");
      dialog("exports").showModal();
    },
    "download-unsaved": downloadWork,
  });
  dialog("exports").addEventListener("close", () => exports.next());
}
