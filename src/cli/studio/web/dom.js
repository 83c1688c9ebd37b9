// Small parts of the page that every view uses.

/** Milliseconds for which a message stays. Bad news takes longer to read. */
const TOAST = { good: 4000, bad: 12000 };

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {Record<string, () => unknown>} actions What a click does, by the id of the button. */
export function onClicks(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", () => action());
}

/** @param {Record<string, boolean>} states Whether each button can be pressed, by its id. */
export function enable(states) {
  for (const [id, isEnabled] of Object.entries(states)) byId(id).toggleAttribute("disabled", !isEnabled);
}

/** @param {string} label @param {() => unknown} action */
export function button(label, action, className = "") {
  const made = element("button", className, label);
  made.setAttribute("type", "button");
  made.addEventListener("click", () => action());
  return made;
}

/** One of the symbols in index.html. @param {string} name */
export function icon(name) {
  const made = svgElement("svg", { class: "icon", "aria-hidden": "true" });
  made.append(svgElement("use", { href: `#icon-${name}` }));
  return made;
}

/** Sets a field's text, and leaves the caret alone if it has that already. @param {string} id @param {string} text */
export function fill(id, text) {
  if (field(id).value !== text) field(id).value = text;
}

/** Whether keys and the clipboard belong to a field or a dialog. @param {Event} event */
export function isTyping({ target }) {
  return (
    !!document.querySelector("dialog[open]") || (target instanceof Element && target.matches("input, textarea, select"))
  );
}

/** `+4`, `−2` or `0`. @param {number} change */
export function signed(change) {
  const whole = Math.round(change);
  return whole > 0 ? `+${whole}` : whole < 0 ? `−${-whole}` : "0";
}

/** @param {{tier: string}} rating */
export const tierBadge = ({ tier }) => element("span", `tier ${tier}`, tier);

/** @param {{score: number, estimated?: boolean}} rating */
export const scoreText = ({ score, estimated }) => `${estimated ? "≈ " : ""}${score.toFixed(1)}`;

let toastTimer = 0;

/** @param {string} text @param {"good" | "bad"} mood @param {HTMLElement} [action] */
export function toast(text, mood = "good", action) {
  const note = byId("toast");
  note.className = mood;
  note.replaceChildren(text, action ?? "");
  // Shown anew, it lies above a dialog that has opened since.
  note.hidePopover();
  note.showPopover();
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => note.hidePopover(), TOAST[action ? "bad" : mood]);
}

/**
 * Asks a question, and gives the chosen label, or "" if it is cancelled. The last label is the risky one.
 * @param {string} title @param {string} text @param {string[]} labels @param {string[]} items A list below the text.
 * @returns {Promise<string>}
 */
export function choose(title, text, labels, items = []) {
  const box = dialog("question");
  byId("question-title").textContent = title;
  byId("question-text").textContent = text;
  byId("question-items").replaceChildren(...items.map((item) => element("li", "", item)));
  const choices = labels.map((label) => button(label, () => box.close(label), label === labels.at(-1) ? "danger" : ""));
  byId("question-choices").replaceChildren(
    button("Cancel", () => box.close("")),
    ...choices,
  );
  box.returnValue = "";
  box.showModal();
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue), { once: true }));
}

/** @param {string} name @param {BlobPart} content */
export function download(name, content) {
  const url = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), TOAST.bad);
}

/** On a phone, the list and the help lie a screen below the board. */
export function revealBoard() {
  document.querySelector("main")?.scrollTo(0, 0);
}
