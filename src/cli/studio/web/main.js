// Starts the parts of the studio, and hands them the keys.

import { ask, sentence, watchServer } from "./api.js";
import { dialog, field, fill, isTyping, onClicks } from "./dom.js";
import { editor } from "./editor.js";
import { startExporting } from "./exporting.js";
import { startHelp } from "./help.js";
import { startPackList } from "./pack-list.js";
import { playtest, startPlaytest } from "./playtest.js";
import { startRules } from "./rules-dialog.js";
import { Saver } from "./saving.js";
import { store } from "./store.js";
import { startText } from "./text.js";
import { pickTool, startToolbar } from "./toolbar.js";
import { startVerdictPanel } from "./verdict-panel.js";
import { startJudging } from "./verdicts.js";

/** The button that each key presses. @type {Record<string, Record<string, string>>} */
const KEYS = {
  draw: { r: "turn", m: "mirror", t: "as-text", d: "show-dead", w: "show-walls", p: "mode-play", "?": "show-keys" },
  play: {
    z: "take-back",
    backspace: "take-back",
    r: "restart",
    h: "hint",
    p: "mode-draw",
    escape: "mode-draw",
    "?": "show-keys",
  },
  demo: { z: "step-back", backspace: "step-back", r: "rewind", " ": "pause", p: "mode-draw", escape: "my-turn", "?": "show-keys" },
};
const THEME_KEY = "levelsmith theme";

/** Acts on a key, and tells whether it meant anything. @param {KeyboardEvent} event */
function obey(event) {
  const [key, isControl] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
  const isPressing = event.target instanceof HTMLButtonElement && [" ", "enter"].includes(key);
  const turnsPage = { pageup: -1, pagedown: 1 }[key];
  const keys = KEYS[playtest?.demo ? "demo" : playtest ? "play" : "draw"];
  if (document.querySelector("dialog[open]") || event.altKey || isPressing) return false;
  if (isControl && key === "s") byId("save").click();
  else if (isControl && (key === "z" || key === "y")) travel(key === "z" && !event.shiftKey ? -1 : 1);
  else if (isControl || isTyping(event)) return false;
  else if (turnsPage) store.select(store.place + turnsPage);
  else if (Object.hasOwn(keys, key)) byId(keys[key]).click();
  else if (!playtest && /^[1-9]$/.test(key)) pickTool(Number(key) - 1);
  else return (playtest ?? editor).obey(event);
  return true;
}

/** Undoes or redoes a move while playing, and else an edit. @param {1 | -1} way */
function travel(way) {
  if (playtest) playtest.step(way);
  else if (way < 0) store.undo();
  else store.redo();
}

/** Where the focus goes when `lost` can no longer have it. @param {Element} lost */
function heirsOf(lost) {
  const near = lost.closest("#pack-panel") ? ".level[aria-current=true]" : "#pause";
  return `dialog[open] .offer .primary, dialog[open] button, ${near}, #stage`;
}

function startTitles() {
  /** @type {Record<string, (text: string, source: string) => void>} */
  const setters = {
    "pack-title": (title, source) => store.change({ title }, store.place, source),
    "pack-author": (author, source) => store.change({ author }, store.place, source),
    "level-title": (title, source) => store.changeLevel({ title }, source),
  };
  for (const [id, set] of Object.entries(setters)) {
    byId(id).addEventListener("input", () => set(field(id).value, id));
    byId(id).addEventListener("keydown", ({ key }) => key === "Enter" && setTimeout(() => byId("stage").focus()));
  }
  store.watch(() => {
    fill("pack-title", store.work.title);
    fill("pack-author", store.work.author);
    fill("level-title", store.slot.title);
    field("level-title").placeholder = `Level ${store.place + 1}`;
  });
}

/** The system's theme holds until the user picks the other. */
function startTheme() {
  const { style } = document.documentElement;
  /** @param {() => void} use Without storage, the choice lasts as long as the page. */
  const withStorage = (use) =>
    Promise.resolve()
      .then(use)
      .catch(() => {});
  withStorage(() => (style.colorScheme = localStorage.getItem(THEME_KEY) ?? ""));
  byId("theme").addEventListener("click", () => {
    const isDark = style.colorScheme
      ? style.colorScheme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    style.colorScheme = isDark ? "light" : "dark";
    withStorage(() => localStorage.setItem(THEME_KEY, style.colorScheme));
  });
}

/** @param {import("./saving.js").Opened} opened */
async function start(opened) {
  const saver = new Saver(opened);
  await saver.start();
  startRules(opened.rules);
  startJudging();
  editor.start();
  for (const startPart of [startTitles, startToolbar, startPlaytest, startPackList, startText]) startPart();
  startVerdictPanel(opened.ideas);
  startHelp();
  startExporting(opened.formats, saver.name);
  onClicks({ undo: () => travel(-1), redo: () => travel(1), "show-keys": () => dialog("keys").showModal() });
  for (const close of document.querySelectorAll("dialog .close"))
    close.addEventListener("click", () => close.closest("dialog")?.close());
  addEventListener("keydown", (event) => obey(event) && event.preventDefault());
  guardDoubleTaps();
  keepFocus(heirsOf);
  document.body.classList.remove("loading");
  watchServer();
}

startTheme();
ask("open").then(start, (error) => {
  Object.assign(byId("unopened"), {
    hidden: false,
    textContent: `The file cannot be opened. ${sentence(error.message)} Mend it, then reload this page.`,
  });
});
