// One level being played, or its solution being shown.
/* global PACK, Attempt, Board, RushHour, byId, counted, progress, tierLabel */
/* exported Player */
"use strict";

/** Milliseconds between two steps of a walk, and between two moves of a solution. */
const PACE = { walk: 90, sokoban: 220, "rush-hour": 850 };

const INSTRUCTIONS = {
  sokoban: "Push every box onto a goal. Use the arrow keys, swipe, or tap where to go.",
  "rush-hour": "Drag the cars along their lanes until the red one reaches the exit.",
};

class Player {
  /** @param {number} place The level's place in the pack. */
  constructor(place) {
    this.place = place;
    this.level = PACK.levels[place];
    this.own = progress.resume(this.level);
    /** The solution while it is shown, with a caption for each move. @type {{attempt: Attempt, captions: string[]}?} */
    this.demo = null;
    /** What drives a walk or the solution; 0 while nothing does. */
    this.timer = 0;
    /** Goes up whenever the board is redrawn. */
    this.revision = 0;
    this.board = new Board(this.level, this.own.game);
    this.board.makePlayable(this.own.game);

    const { heading, author, parLabel, tier } = this.level;
    byId("stage").replaceChildren(this.board.svg);
    byId("heading").textContent = heading;
    byId("about").replaceChildren(tierLabel(this.level), author ? `${tier === null ? "" : " · "}by ${author}` : "");
    byId("par").textContent = parLabel;
    this.settle();
  }

  stop() {
    clearInterval(this.timer);
    this.timer = 0;
  }

  /** Calls `tick` again and again, until it returns false. @param {number} pace @param {() => boolean} tick */
  repeat(pace, tick) {
    this.stop();
    this.timer = setInterval(() => {
      if (!tick()) this.stop();
      this.settle();
    }, pace);
    this.settle();
  }

  /** @param {Move} move */
  play(move) {
    this.walk([move]);
  }

  /** Plays the first move at once and the others in turn. @param {Move[]} moves */
  walk(moves) {
    const tick = () => {
      const move = moves.shift();
      return move !== undefined && this.own.play(move) && moves.length > 0;
    };
    this.stop();
    if (tick()) this.repeat(PACE.walk, tick);
    else this.settle();
  }

  /** Goes back or forth by `count` moves, in the solution if that is shown. @param {number} count */
  step(count) {
    const attempt = this.demo?.attempt ?? this.own;
    this.stop();
    attempt.seek(attempt.played + count);
    this.settle();
  }

  showSolution() {
    if (this.level.solution === null) return;
    const attempt = new Attempt(this.level);
    attempt.moves = attempt.game.parse(this.level.solution);
    const captions = attempt.moves.map((move, index) => {
      attempt.seek(index);
      return attempt.game.caption(move);
    });
    attempt.seek(0);
    this.demo = { attempt, captions };
    this.stop();
    this.togglePause();
  }

  togglePause() {
    const attempt = this.demo?.attempt;
    if (!attempt || this.timer) return this.step(0);
    if (attempt.played === attempt.moves.length) attempt.seek(0);
    this.repeat(PACE[this.level.setup.game], () => {
      attempt.seek(attempt.played + 1);
      return attempt.played < attempt.moves.length;
    });
  }

  hideSolution() {
    this.demo = null;
    this.step(0);
  }

  caption() {
    const { par, setup } = this.level;
    if (this.demo) {
      const { attempt, captions } = this.demo;
      const kind = par === null ? "The best known solution" : "An optimal solution";
      if (attempt.played === 0) return `${kind}: ${counted(captions.length, "move")}`;
      return `${attempt.played} of ${captions.length}: ${captions[attempt.played - 1]}`;
    }
    if (!this.own.game.isSolved()) return INSTRUCTIONS[setup.game];
    const solved = `Solved in ${counted(this.own.played, "move")}`;
    if (par === null || this.own.played < par) return `${solved}!`;
    return this.own.played === par ? `${solved}. That is par!` : `${solved}, ${this.own.played - par} over par.`;
  }

  /** Saves the player's attempt, and brings the page up to date. */
  settle() {
    const { game, moves, played } = this.demo?.attempt ?? this.own;
    const won = !this.demo && game.isSolved();
    if (!this.demo) progress.save(this.own);
    this.revision++;
    this.board.mark("held");
    this.board.mark("moved", this.demo && game instanceof RushHour ? moves[played - 1]?.piece : undefined);
    this.board.show(game);

    const best = progress.best(this.level);
    const isLast = this.place === PACK.levels.length - 1;
    byId("player").className = this.demo ? "demo" : won ? "won" : "";
    byId("moves").textContent = String(played);
    byId("moves").classList.toggle("over", played > (this.level.par ?? Infinity));
    byId("best").textContent = best === null ? "" : `your best ${best}`;
    byId("caption").textContent = this.caption();
    byId("pause").textContent = this.timer ? "Pause" : played === moves.length ? "Replay" : "Play";
    byId("onward").textContent = isLast ? "All levels" : "Next level";
    const hidden = { "play-controls": !!this.demo, "demo-controls": !this.demo, onward: !won, redo: won };
    for (const [id, state] of Object.entries(hidden)) byId(id).hidden = state;
    const [atStart, atEnd] = [played === 0, played === moves.length];
    const disabled = {
      undo: atStart,
      restart: atStart,
      "step-back": atStart,
      redo: atEnd,
      step: atEnd,
      solve: this.level.solution === null,
      previous: this.place === 0,
      next: isLast,
    };
    for (const [id, state] of Object.entries(disabled)) byId(id).toggleAttribute("disabled", state);
  }
}
