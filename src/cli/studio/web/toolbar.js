// The tools, the size of the board, turning and mirroring, and the overlays.

import { report } from "./api.js";
import { button, enable, icon, onClicks, toast } from "./dom.js";
import { mirrored, transposed, turned } from "./drafts.js";
import { editor } from "./editor.js";
import { sizeOf } from "./games.js";
import { thumbnail } from "./pictures.js";
import { store } from "./store.js";
import { verdictOf, watchVerdicts } from "./verdicts.js";

/** @import { Tool } from "./drafts.js" */

/** The game and the rules whose tools are shown. */
let shownTools = { game: "", rules: "" };

/** @param {Tool} tool @param {number} place */
function toolButton({ name, tip, look }, place) {
  const made = button("", () => pickTool(place), "tool");
  const picture = element("span", "look");
  made.title = place < 9 ? `${tip} (${place + 1})` : tip;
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
  editor.toolName = store.toolkit.tools(store.draft)[place]?.name ?? editor.toolName;
  render();
}

/** @param {1 | -1} by @param {boolean} isHeight */
function resize(by, isHeight) {
  const { toolkit, draft } = store;
  const widened = toolkit.widened(isHeight ? transposed(toolkit, draft) : draft, by);
  if (widened) store.draw(isHeight ? transposed(toolkit, widened) : widened);
  else toast(`Something is in the last ${isHeight ? "row" : "column"}. Move or erase it first.`);
}

/** @param {"dead" | "walls"} name */
function toggle(name) {
  editor.overlays[name] = !editor.overlays[name];
  editor.render();
  render();
}

function tip() {
  if (editor.overlays.dead && store.toolkit.hasBoxes && editor.shown?.picture.deadSquares === null)
    return "Dead squares show once the wall is closed and there is a goal.";
  if (!editor.overlays.walls) return editor.tool.tip;
  const { result, walls } = verdictOf(store.draft);
  if (result && !result.rating) return "Wall effects need a solvable level that has a score.";
  return walls
    ? "Each cell shows how a wall there would change the score. × means that it would make the level unsolvable."
    : "Trying a wall on each cell…";
}

function render() {
  const { toolkit, draft } = store;
  const [tools, rules] = [toolkit.tools(draft), String(draft.rules)];
  if (shownTools.game !== draft.game) editor.toolName = "";
  if (shownTools.game !== draft.game || shownTools.rules !== rules) byId("tools").replaceChildren(...tools.map(toolButton));
  shownTools = { game: draft.game, rules };
  [...byId("tools").children].forEach((tool, place) => (tool.ariaPressed = String(tools[place].name === editor.tool.name)));
  const [{ width, height }, { least, most }] = [sizeOf(draft), toolkit.sides];
  byId("width").textContent = String(width);
  byId("height").textContent = String(height);
  byId("tip").textContent = tip();
  byId("show-dead").hidden = !toolkit.hasBoxes;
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
    turn: onBoard(() => store.draw(turned(store.toolkit, store.draft))),
    mirror: onBoard(() => store.draw(mirrored(store.toolkit, store.draft))),
    "show-dead": () => toggle("dead"),
    "show-walls": () => toggle("walls"),
  });
  addEventListener("staged", render);
  watchVerdicts(render);
}
