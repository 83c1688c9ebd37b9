// Playing the level in hand, with the board and the gestures of the playable page. The library
// replays every position, and says whether it is won or lost and what to do next.

import { Latest, ask, report } from "./api.js";
import { enable, field, onClicks } from "./dom.js";
import { keyOf } from "./drafts.js";
import { editor, putOnStage } from "./editor.js";
import { mark } from "./marks.js";
import { pictureOf } from "./pictures.js";
import { rulesOf } from "./rules-dialog.js";
import { store } from "./store.js";
import { announceSolution, verdictOf, watchVerdicts } from "./verdicts.js";

/** @typedef {{status: string, reason?: string, next?: string, remaining?: number, at_most?: number,
 *   whole?: string, undo?: number}} Hint `whole` solves the level by way of this position. */

const hints = new Latest();

class Playtest {
  /** @param {import("./drafts.js").Draft} draft @param {Level} picture */
  constructor(draft, picture) {
    this.draft = draft;
    this.own = new Attempt(picture);
    /** The solution while it is shown. @type {Attempt?} */
    this.demo = null;
    /** For the player's position, once it is known. @type {Hint?} */
    this.hint = null;
    this.wantsHint = false;
    this.timer = 0;
    this.revision = 0;
    this.board = new Board(picture, this.own.game.figures());
    this.board.makePlayable(this.own.game);
    this.marks = this.board.svg.appendChild(svgElement("g", { class: "marks" }));
    putOnStage(this.board.svg);
    byId("rules-in-play").textContent = rulesOf(draft).map(({ explanation }) => explanation).join(" ");
    this.settle();
  }

  /** @param {Move} move */
  play(move) {
    this.walk([move]);
  }

  /** Plays the first move at once and the others in turn, as one step to undo. @param {Move[]} moves */
  walk([move, ...others], follows = false) {
    this.pause();
    if (!move || !this.own.play({ ...move, follows }) || !others.length) return this.settle();
    this.board.show(this.own.game);
    this.timer = setTimeout(() => this.walk(others, true), WALK_PACE + this.board.slideTime);
  }

  /** Goes to a step of the solution if that is shown, or else of the player's moves. @param {number} step */
  seek(step) {
    this.pause();
    (this.demo ?? this.own).seek(step);
    this.settle();
  }

  /** @param {number} count */
  step(count) {
    this.seek((this.demo ?? this.own).step + count);
  }

  restart() {
    if (!this.demo) this.own.restart();
    this.seek(this.demo ? 0 : this.own.step);
  }

  /** Takes back as many moves as the hint says. */
  rescue() {
    this.pause();
    this.own.rewind(this.hint?.undo ?? 0);
    this.settle();
  }

  /** Shows the next move, or plays it if it is shown already. */
  help() {
    const move = this.hintedMove();
    if (move) this.play(move);
    this.wantsHint = true;
    this.render();
  }

  hintedMove() {
    return this.wantsHint && !this.demo && this.hint?.next ? this.own.game.parse(this.hint.next)[0] : null;
  }

  showSolution() {
    const demo = new Attempt(this.own.level);
    for (const move of demo.game.parse(verdictOf(this.draft).result?.solution ?? "")) demo.play(move);
    this.demo = demo;
    this.seek(0);
  }

  /** @param {boolean} takesOver Whether to go on from the position shown. */
  hideSolution(takesOver) {
    if (takesOver && this.demo) this.own.adopt(this.demo.moves);
    this.demo = null;
    this.step(0);
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  togglePause() {
    const { demo } = this;
    if (!demo || this.timer) return this.step(0);
    if (!demo.canRedo) demo.seek(0);
    const wait = () => {
      this.board.show(demo.game);
      const pace = GAMES[this.draft.game].pace + this.board.slideTime;
      this.timer = demo.canRedo ? setTimeout(() => (demo.seek(demo.step + 1), wait()), pace) : 0;
      this.settle();
    };
    wait();
  }

  /** Shows the position, and asks about it. */
  settle() {
    const [signal, { game, moves }] = [hints.next(), this.demo ?? this.own];
    [this.hint, this.wantsHint] = [null, false];
    this.revision++;
    this.board.show(game);
    this.render();
    if (this.demo) return;
    const [after, solution] = [game.written(moves), verdictOf(this.draft).result?.solution];
    ask("hint", { level: this.draft, after, solution }, signal).then((hint) => {
      this.hint = hint;
      if (hint.whole) announceSolution(this.draft, hint.whole);
      this.render();
    }, report);
  }

  /** @returns {[mood: string, text: string]} */
  caption() {
    const { demo, hint, own } = this;
    if (demo) return ["", `Move ${demo.played} of ${demo.steps.length - 1}`];
    const [move, played] = [this.hintedMove(), counted(own.played, "move")];
    const fewest = verdictOf(this.draft).result?.min_moves;
    const par = own.played === fewest ? " That is the fewest." : ` The fewest are ${fewest}.`;
    if (hint?.remaining === 0) return ["won", `Solved in ${played}.${fewest === undefined ? "" : par}`];
    if (hint?.undo) return ["lost", `Lost: take back ${counted(hint.undo, "move")}.`];
    if (hint?.status === "unsolvable")
      return ["lost", hint.reason ? "Lost: this position cannot be won." : "This level has no solution."];
    if (move) return ["hinted", `${own.game.caption(move)}. ${hint?.remaining ?? `At most ${hint?.at_most}`} to go.`];
    if (this.wantsHint) return ["", hint ? "No hint was found in time." : "Searching…"];
    return ["", own.played ? played : instructions(own)];
  }

  render() {
    const [[mood, text], { demo, own }, move] = [this.caption(), this, this.hintedMove()];
    Object.assign(byId("caption"), { className: mood, textContent: text });
    this.marks.replaceChildren(...(move ? own.game.destination(move) : []).map(({ x, y }) => mark({ row: y, column: x }, "hint")));
    this.board.mark("moved", (move ?? demo?.trail?.move)?.piece);
    byId("play-controls").hidden = !!demo;
    byId("demo-controls").hidden = !demo;
    byId("rescue").hidden = !this.hint?.undo;
    byId("hint").textContent = move ? "Play it" : "Hint";
    byId("pause").textContent = this.timer ? "Pause" : "Play";
    Object.assign(field("progress"), { max: (demo?.steps.length ?? 1) - 1, value: demo?.step ?? 0 });
    enable({
      undo: (demo ?? own).step > 0,
      redo: (demo ?? own).canRedo,
      "take-back": own.step > 0,
      restart: own.played > 0,
      hint: mood !== "won" && mood !== "lost",
      solution: !!verdictOf(this.draft).result?.solution,
      "step-back": !!demo?.step,
      step: !!demo?.canRedo,
    });
  }

  /** Acts on a key, and tells whether it meant anything. @param {KeyboardEvent} event */
  obey(event) {
    const way = DIRECTIONS.findIndex(({ name }) => event.key.toLowerCase() === `arrow${name}`);
    if (way < 0) return false;
    const move = this.own.game.steered(way, pieceOf(event));
    if (this.demo) this.step(way < 2 ? -1 : 1);
    else if (move) this.play(move);
    return true;
  }
}

/** The game in progress. @type {Playtest?} */
export let playtest = null;

/** @param {boolean} plays */
async function setMode(plays) {
  const { draft } = store;
  const picture = plays ? await pictureOf(draft) : null;
  if (draft !== store.draft || !!picture === !!playtest || (picture && !picture.framed)) return;
  playtest?.pause();
  hints.next();
  editor.activate(!picture);
  playtest = picture && new Playtest(draft, { ...picture, ...picture.framed });
  byId("editor").classList.toggle("playing", !!playtest);
  byId("mode-draw").ariaPressed = String(!playtest);
  byId("mode-play").ariaPressed = String(!!playtest);
  byId("stage").focus({ preventScroll: true });
  enableHistory();
}

/** While playing, Undo and Redo are for moves. */
function enableHistory() {
  if (!playtest) enable({ undo: store.past.length > 0, redo: store.future.length > 0 });
}

export function startPlaytest() {
  onClicks({
    "mode-draw": () => setMode(false),
    "mode-play": () => setMode(true).catch(report),
    "take-back": () => playtest?.step(-1),
    restart: () => playtest?.restart(),
    rewind: () => playtest?.restart(),
    rescue: () => playtest?.rescue(),
    hint: () => playtest?.help(),
    solution: () => playtest?.showSolution(),
    "step-back": () => playtest?.step(-1),
    step: () => playtest?.step(1),
    pause: () => playtest?.togglePause(),
    "take-over": () => playtest?.hideSolution(true),
    "my-turn": () => playtest?.hideSolution(false),
  });
  field("progress").addEventListener("input", () => playtest?.seek(field("progress").valueAsNumber));
  watchPointer(byId("stage"), () => playtest);
  watchVerdicts(() => {
    enable({ "mode-play": verdictOf(store.draft).result?.status !== "invalid" });
    if (playtest && keyOf(playtest.draft) !== keyOf(store.draft)) setMode(false);
    playtest?.render();
    enableHistory();
  });
}
