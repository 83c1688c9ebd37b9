// The tools, the size of the board, turning and mirroring, and the overlays.

import { report } from "./api.js";
import { button, enable, icon, onClicks, toast } from "./dom.js";
import { keyOf, mirrored, transposed, turned } from "./drafts.js";
import { editor } from "./editor.js";
import { sizeOf } from "./games.js";
import { thumbnail } from "./pictures.js";
import { store } from "./store.js";
import { verdictOf, watchVerdicts } from "./verdicts.js";

/** @import { Craft, Tool } from "./drafts.js" */

/** Whose tools are shown. @type {Craft?} */
let shownCraft = null;

/** @param {Tool} tool @param {number} place */
function toolButton({ name, tip, look }, place) {
  const made = button("", () => pickTool(place), "tool");
  const picture = element("span", "look");
  made.title = `${tip} (${place + 1})`;
  made.append(picture, name);
  if (typeof look === "string") picture.append(icon(look));
  else {
    const show = (/** @type {SVGSVGElement?} */ svg) => {
      svg?.setAttribute("viewBox", look.viewBox);
      svg?.setAttribute("aria-hidden", "true");
      picture.append(svg ?? "");
    };
    thumbnail(look.draft).then(show, report);
  }
  return made;
}

/** @param {number} place */
export function pickTool(place) {
  if (store.craft.tools[place]) editor.toolPlace = place;
  render();
}

/** @param {1 | -1} by @param {boolean} isHeight */
function resize(by, isHeight) {
  const { craft, draft } = store;
  const resized = isHeight ? transposed(craft, craft.widened(transposed(craft, draft), by)) : craft.widened(draft, by);
  if (keyOf(resized) === keyOf(draft)) toast("The red car is in the way. Move it first.");
  store.draw(resized);
}

/** @param {"dead" | "walls"} name */
function toggle(name) {
  editor.overlays[name] = !editor.overlays[name];
  editor.render();
  render();
}

function tip() {
  if (!editor.overlays.walls) return editor.tool.tip;
  const { result, walls } = verdictOf(store.draft);
  if (result && !result.rating) return "Wall effects need a solvable level that has a score.";
  return walls
    ? "Each cell shows how a wall there would change the score. × means that it would make the level unsolvable."
    : "Trying a wall on each cell…";
}

function render() {
  const { craft, draft } = store;
  if (shownCraft !== craft) {
    [shownCraft, editor.toolPlace] = [craft, 0];
    byId("tools").replaceChildren(...craft.tools.map(toolButton));
  }
  [...byId("tools").children].forEach((tool, place) => (tool.ariaPressed = String(place === editor.toolPlace)));
  const [{ width, height }, { least, most }] = [sizeOf(draft), craft.sides];
  byId("width").textContent = String(width);
  byId("height").textContent = String(height);
  byId("tip").textContent = tip();
  byId("show-dead").hidden = draft.game !== "sokoban";
  byId("show-dead").ariaPressed = String(editor.overlays.dead);
  byId("show-walls").ariaPressed = String(editor.overlays.walls);
  enable({ narrower: width > least, wider: width < most, shorter: height > least, taller: height < most });
}

export function startToolbar() {
  /** @param {() => void} action */
  const onBoard = (action) => () => editor.shown && action();
  onClicks({
    narrower: onBoard(() => resize(-1, false)),
    wider: onBoard(() => resize(1, false)),
    shorter: onBoard(() => resize(-1, true)),
    taller: onBoard(() => resize(1, true)),
    turn: onBoard(() => store.draw(turned(store.craft, store.draft))),
    mirror: onBoard(() => store.draw(mirrored(store.craft, store.draft))),
    "show-dead": () => toggle("dead"),
    "show-walls": () => toggle("walls"),
  });
  watchVerdicts(render);
}
