// Boards as text: the clipboard, and a dialog for those who have no keyboard.

import { ask, report, sentence } from "./api.js";
import { dialog, field, isTyping, onClicks, toast } from "./dom.js";
import { draftOf } from "./drafts.js";
import { TOOLKITS } from "./games.js";
import { hasCredits, recredited } from "./records.js";
import { slotOf, store } from "./store.js";
import { learnSolution } from "./verdicts.js";

/** @import { Stored } from "./drafts.js" */

/** One board replaces the one in hand. Several are added after it. @param {string} text */
async function take(text) {
  const { key } = store.slot;
  const rows = text
    .replaceAll("\r", "")
    .trimEnd()
    .replace(/^( *\n)+/, "");
  const [sketch] = Object.values(TOOLKITS).flatMap((toolkit) => toolkit.sketched(rows) ?? []);
  if (sketch) return store.draw(sketch);
  /** @type {Stored[]} */
  const levels = await ask("read", { text });
  if (!levels.some(({ board }) => board.length)) throw new Error("no levels found");
  levels.forEach((level) => learnSolution(draftOf(level), level.solution));
  const slots = levels.filter(({ board }) => board.length).map(slotOf);
  if (slots.length > 1 || key !== store.slot.key) {
    store.add(slots);
    return toast(`Added ${counted(slots.length, "level")}.`);
  }
  const [{ draft, title, stored, own }] = slots;
  // A bare board is an edit of the one in hand. With credits, it is another level.
  const kept = hasCredits(stored) ? recredited(store.slot.stored, stored) : (store.slot.stored ?? stored);
  const names = store.slot.stored ? store.slot.own : own;
  store.changeLevel({ draft, title: store.slot.title || title, stored: kept, own: names, offer: undefined });
}

/** The reader's advice names settings that the studio lacks. @param {Error} error */
const explained = (error) =>
  error.message.includes("no levels found") ? new Error("that text holds no board of any game") : error;

export function startText() {
  addEventListener("copy", (event) => {
    if (isTyping(event) || (!getSelection()?.isCollapsed && getSelection()?.toString())) return;
    event.clipboardData?.setData("text/plain", `${store.toolkit.text(store.draft)}\n`);
    event.preventDefault();
    toast("The board is copied as text.");
  });
  addEventListener("paste", (event) => {
    if (!isTyping(event))
      take(event.clipboardData?.getData("text/plain") ?? "").catch((error) => report(explained(error)));
  });
  onClicks({
    "as-text": () => {
      field("board-text").value = store.toolkit.text(store.draft);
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
