// The board on the stage while it is drawn: strokes of pointer and keys, and the marks over it.

import { report } from "./api.js";
import { button } from "./dom.js";
import { keyOf, lastOf, line } from "./drafts.js";
import { TOOLKITS, sizeOf } from "./games.js";
import { addRulers, gridLines, mark, wallMark } from "./marks.js";
import { boardOf, pictureOf } from "./pictures.js";
import { store } from "./store.js";
import { tryWalls, verdictOf, watchVerdicts } from "./verdicts.js";

/** @import { Draft, Tool } from "./drafts.js" */

/** In pixels. A small board would otherwise fill a large screen. */
const LARGEST_CELL = 96;

/** A drag, which is one step to undo. At each cell the tool works anew on the draft that it began with. */
class Stroke {
  /** @param {Tool} tool @param {Point} start */
  constructor(tool, start) {
    this.tool = tool;
    this.base = store.draft;
    this.path = [start];
    this.left = store.slot;
    this.future = store.future;
  }

  cancel() {
    store.revoke(this, this.future);
  }

  /** Whether nothing else has changed the level since. */
  get isCurrent() {
    return this.left === store.slot;
  }

  /** @param {Point} cell */
  reach(cell) {
    if (!this.isCurrent) return;
    this.path.push(...line(lastOf(this.path), cell));
    const [draft, { toolkit }] = [this.tool.stroke(this.base, this.path), store];
    // A stroke that changes no cell leaves even the spelling of the board alone.
    const isSame = keyOf(draft) === keyOf(toolkit.drawn(this.base, toolkit.cells(this.base)));
    store.draw(isSame ? this.base : draft, this);
    this.left = store.slot;
  }
}

/** @param {SVGSVGElement} svg */
export function putOnStage(svg) {
  svg.style.maxWidth = `${svg.viewBox.baseVal.width * LARGEST_CELL}px`;
  byId("stage").replaceChildren(svg);
}

class Editor {
  isActive = true;
  toolName = "";
  overlays = { dead: false, walls: false };
  cursor = { x: 1, y: 1 };
  /**
   * What is on the stage, with a layer for marks under the pieces and one over them.
   * @type {{draft: Draft, picture: import("./pictures.js").Picture, board: Board, floor: SVGElement,
   *   marks: SVGElement}?}
   */
  shown = null;
  /** @type {Stroke?} */
  keyStroke = null;
  /** The draft whose picture was last asked for, and the number of that and of the last shown. */
  asked = { key: "", number: 0, shown: 0 };
  triedKey = "";

  get tool() {
    const tools = store.toolkit.tools(store.draft);
    return tools.find(({ name }) => name === this.toolName) ?? tools[0];
  }

  /** Whether the board on the stage has the cells of the draft, so that it can be drawn on. */
  get isReady() {
    const [now, shown] = [store.draft, this.shown?.draft];
    return this.isActive && now.game === shown?.game && JSON.stringify(sizeOf(now)) === JSON.stringify(sizeOf(shown));
  }

  /** @param {boolean} isActive */
  activate(isActive) {
    [this.isActive, this.asked.key, this.shown] = [isActive, "", null];
    this.render();
  }

  render() {
    const { draft } = store;
    const wantsWalls = this.isActive && this.overlays.walls && !!verdictOf(draft).result?.rating;
    const triedKey = wantsWalls ? keyOf(draft) : "";
    if (triedKey !== this.triedKey) tryWalls(wantsWalls ? draft : null);
    this.triedKey = triedKey;
    if (!this.isActive) return;
    if (this.asked.key !== keyOf(draft)) this.show(draft).catch(report);
    this.drawMarks();
  }

  /** @param {Draft} draft */
  async show(draft) {
    this.asked.key = keyOf(draft);
    const number = ++this.asked.number;
    const picture = await pictureOf(draft);
    if (number < this.asked.shown || !this.isActive) return;
    this.asked.shown = number;
    byId("editor").classList.toggle("undrawable", !picture);
    if (!picture) {
      const text = element("div", "as-text");
      const mend = button("Edit as text", () => byId("as-text").click(), "primary");
      text.append(element("pre", "", draft.board.join("\n")), element("p", "", "This board cannot be drawn."), mend);
      this.shown = null;
      return byId("stage").replaceChildren(text);
    }
    const board = boardOf(picture);
    if (TOOLKITS[draft.game].hasBoxes) board.svg.prepend(gridLines(sizeOf(draft)));
    addRulers(board.svg, sizeOf(draft));
    const floor = board.svg.insertBefore(svgElement("g"), board.svg.querySelector(".piece:not(.tile)"));
    this.shown = { draft, picture, board, floor, marks: board.svg.appendChild(svgElement("g", { class: "marks" })) };
    putOnStage(board.svg);
    this.drawMarks();
    dispatchEvent(new Event("staged"));
  }

  drawMarks() {
    if (!this.shown) return;
    const { draft, picture, floor, marks } = this.shown;
    const { obstacle, remarks, result, walls } = verdictOf(draft);
    const [undecided, score] = [TOOLKITS[draft.game].maybes(draft), result?.rating?.score];
    const findings = [
      ...(this.overlays.walls && walls && score !== undefined ? walls.map((effect) => wallMark(effect, score)) : []),
      ...remarks.flatMap(({ spots = [] }) => spots.map((spot) => mark(spot, "remark"))),
      ...(undecided.length ? [] : (obstacle?.spots ?? [])).map((spot) => mark(spot, "fault")),
    ];
    const dead = this.overlays.dead ? (picture.deadSquares ?? []) : [];
    floor.replaceChildren(...dead.map((spot) => mark(spot, "dead", this.overlays.walls ? "" : "×")));
    this.cursor = this.within(this.cursor);
    marks.replaceChildren(
      ...undecided.map((spot) => mark(spot, "maybe", "?")),
      ...(keyOf(draft) === keyOf(store.draft) ? findings : []),
      mark({ row: this.cursor.y, column: this.cursor.x }, "cursor"),
    );
  }

  /** The cell of the board that is nearest to a point. @param {Point} point */
  within({ x, y }) {
    const { width, height } = sizeOf(store.draft);
    return { x: Math.max(0, Math.min(Math.floor(x), width - 1)), y: Math.max(0, Math.min(Math.floor(y), height - 1)) };
  }

  /** @param {Point} cell */
  point(cell) {
    if (cell.x === this.cursor.x && cell.y === this.cursor.y) return;
    this.cursor = cell;
    this.shown?.marks.lastElementChild?.setAttribute("transform", `translate(${cell.x} ${cell.y})`);
  }

  /** The cell under the pointer, if any. @param {PointerEvent} event */
  cellAt(event) {
    const point = this.isReady && this.shown?.board.locate(event);
    const cell = point && this.within(point);
    return point && cell && cell.x === Math.floor(point.x) && cell.y === Math.floor(point.y) ? cell : null;
  }

  /** @param {PointerEvent} press */
  press(press) {
    const [stage, cell] = [byId("stage"), this.cellAt(press)];
    if (!cell || !press.isPrimary || press.button === 1) return;
    const stroke = new Stroke(press.button === 2 ? store.toolkit.eraser : this.tool, cell);
    // The board is replaced as it is drawn, and shifts if its exit moves.
    const toCells = this.shown?.board.svg.getScreenCTM()?.inverse();
    const lifted = new AbortController();
    /** @param {PointerEvent} event */
    const follow = ({ pointerId, clientX, clientY }) => {
      if (pointerId === press.pointerId)
        stroke.reach(this.within(new DOMPoint(clientX, clientY).matrixTransform(toCells)));
    };
    stage.setPointerCapture(press.pointerId);
    stage.addEventListener("pointermove", follow, { signal: lifted.signal });
    stage.addEventListener("pointerup", () => lifted.abort(), { signal: lifted.signal });
    // A second finger begins a pinch, and so the first was no stroke either.
    const cancel = (/** @type {PointerEvent} */ event) => {
      if (event === press) return;
      lifted.abort();
      stroke.cancel();
    };
    for (const end of /** @type {const} */ (["pointerdown", "pointercancel"])) addEventListener(end, cancel, { signal: lifted.signal });
    this.point(cell);
    stroke.reach(cell);
  }

  /** Acts on a key, and tells whether it meant anything. @param {KeyboardEvent} event */
  obey({ key, shiftKey }) {
    const way = DIRECTIONS.findIndex(({ name }) => key.toLowerCase() === `arrow${name}`);
    const tool = { " ": this.tool, Enter: this.tool, Delete: store.toolkit.eraser, Backspace: store.toolkit.eraser }[key];
    if (!this.isReady || (way < 0 && !tool)) return false;
    const drags = way >= 0 && shiftKey;
    const last = this.keyStroke;
    const goesOn = last?.isCurrent && last.tool.name === this.tool.name && cellKey(lastOf(last.path)) === cellKey(this.cursor);
    this.keyStroke = !drags ? null : goesOn ? last : new Stroke(this.tool, this.cursor);
    if (way >= 0) this.point(this.within(beside(this.cursor, way)));
    (tool ? new Stroke(tool, this.cursor) : this.keyStroke)?.reach(this.cursor);
    byId("stage").classList.add("keyed");
    byId("stage").focus({ preventScroll: true });
    byId("cursor-place").textContent = `Row ${this.cursor.y + 1}, column ${this.cursor.x + 1}`;
    return true;
  }

  start() {
    const stage = byId("stage");
    stage.addEventListener("pointerdown", (press) => this.press(press));
    stage.addEventListener("pointermove", (event) => {
      const cell = this.cellAt(event);
      stage.classList.remove("keyed");
      stage.classList.toggle("pointed", !!cell && event.pointerType !== "touch");
      if (cell) this.point(cell);
    });
    stage.addEventListener("pointerleave", () => stage.classList.remove("pointed"));
    stage.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("reconnect", () => this.activate(this.isActive));
    watchVerdicts(() => this.render());
  }
}

export const editor = new Editor();
