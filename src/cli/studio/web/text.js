// Boards as text: the clipboard, and a dialog for those who have no keyboard.

import { ask, report, sentence } from "./api.js";
import { dialog, field, isTyping, onClicks, toast } from "./dom.js";
import { draftOf } from "./drafts.js";
import { SOKOBAN } from "./sokoban.js";
import { slotOf, store } from "./store.js";

/** @import { Stored } from "./drafts.js" */

/** Rows of nothing but Sokoban's symbols, which are a board however little is drawn. */
const SKETCH = /^[-#@+$*.?_ \n]*#[-#@+$*.?_ \n]*$/;

/** One board replaces the one in hand. Several are added after it. @param {string} text */
async function take(text) {
  const { key } = store.slot;
  const rows = text
    .replaceAll("\r", "")
    .trimEnd()
    .replace(/^( *\n)+/, "");
  const isSketch = SKETCH.test(rows) && !/\n *\n/.test(rows);
  /** @type {Stored[]} */
  const levels = isSketch ? [] : await ask("read", { text });
  if (isSketch) {
    const sketch = draftOf({ board: rows.split("\n") });
    return store.draw(SOKOBAN.drawn(sketch, SOKOBAN.cells(sketch)));
  }
  if (!levels.some(({ board }) => board.length)) throw new Error("no levels found");
  const slots = levels.filter(({ board }) => board.length).map(slotOf);
  if (slots.length > 1 || key !== store.slot.key) {
    store.add(slots);
    return toast(`Added ${counted(slots.length, "level")}.`);
  }
  const [{ draft, title, stored }] = slots;
  store.changeLevel({ draft, title: store.slot.title || title, stored: store.slot.stored ?? stored });
}

/** The reader's advice names settings that the studio lacks. @param {Error} error */
const explained = (error) =>
  error.message.includes("no levels found") ? new Error("that text holds no Sokoban or Rush Hour board") : error;

export function startText() {
  addEventListener("copy", (event) => {
    if (isTyping(event) || (!getSelection()?.isCollapsed && getSelection()?.toString())) return;
    event.clipboardData?.setData("text/plain", `${store.craft.text(store.draft)}\n`);
    event.preventDefault();
    toast("The board is copied as text.");
  });
  addEventListener("paste", (event) => {
    if (!isTyping(event))
      take(event.clipboardData?.getData("text/plain") ?? "").catch((error) => report(explained(error)));
  });
  onClicks({
    "as-text": () => {
      field("board-text").value = store.craft.text(store.draft);
      byId("text-note").textContent = "";
      dialog("text").showModal();
    },
    "copy-text": () => navigator.clipboard.writeText(field("board-text").value).then(() => toast("Copied."), report),
    "take-text": () =>
      take(field("board-text").value).then(
        () => dialog("text").close(),
        (error) => (byId("text-note").textContent = sentence(explained(error).message)),
      ),
  });
}
