// One level being played, or its solution being shown.
/* global GAMES, NOT_KEPT, PACK, WALK_PACE, Attempt, Board, address, byId, camera, counted, element, instructions, newGame, progress, tierLabel */
/* exported Player */
"use strict";

/** Pixels of the window's height for each rule whose explanation is shown unasked. */
const HEIGHT_FOR_RULE = 190;

class Player {
  /** @param {number} place The level's place in the pack. */
  constructor(place) {
    this.place = place;
    this.level = PACK.levels[place];
    this.own = progress.resume(this.level);
    /** The position that was last saved or loaded. Until it changes, what another tab saves is left alone. */
    this.saved = this.own.trail;
    this.hasMoved = false;
    const places = address.places();
    /** The places of the levels before and after it, in the chosen tier. */
    this.neighbours = { previous: places.filter((other) => other < place).pop(), next: places.find((other) => other > place) };
    /** The solution while it is shown, with a caption for each move. @type {{attempt: Attempt, captions: string[]}?} */
    this.demo = null;
    /** What drives a walk or the solution; 0 while nothing does. */
    this.timer = 0;
    /** Goes up whenever the board is redrawn. */
    this.revision = 0;
    this.board = new Board(this.level, this.own.game.figures());
    this.board.makePlayable(this.own.game);

    const { heading, author, world, parLabel, tier } = this.level;
    byId("stage").replaceChildren(this.board.svg);
    byId("heading").textContent = heading;
    const facts = [world, tier === null ? null : tierLabel(this.level), author && `by ${author}`];
    byId("about").replaceChildren(...facts.flatMap((fact) => (fact ? [" · ", fact] : [])).slice(1));
    byId("par").textContent = parLabel;
    this.explainRules();
    document.title = `${heading} · ${PACK.title}`;
    // A level that starts solved is won by opening it.
    if (this.own.game.isSolved()) progress.save(this.own);
    this.settle();
  }

  /** The explanations of many rules would crowd the board, and so they wait to be opened. */
  explainRules() {
    const { rules } = this.level;
    Object.assign(byId("rules"), { hidden: !rules.length, open: rules.length * HEIGHT_FOR_RULE <= innerHeight });
    byId("rule-names").textContent = `Rules: ${rules.join(", ").replaceAll("-", " ")}`;
    byId("explanations").replaceChildren(...rules.map((name) => element("li", "", PACK.rules[name])));
  }

  /** Shows what another tab has saved, unless the player has moved in this one. */
  catchUp() {
    if (!this.hasMoved) {
      this.own = progress.resume(this.level);
      this.saved = this.own.trail;
    }
    this.settle();
  }

  stop() {
    clearTimeout(this.timer);
    this.timer = 0;
  }

  /** Calls `tick` again and again, until it returns false. @param {number} pace @param {() => boolean} tick */
  repeat(pace, tick) {
    this.stop();
    const wait = () => {
      this.board.show((this.demo?.attempt ?? this.own).game);
      this.timer = setTimeout(() => (tick() ? wait() : this.step(0)), pace + this.board.slideTime);
      this.settle();
    };
    wait();
  }

  /** @param {Move} move */
  play(move) {
    this.walk([move]);
  }

  /** Plays the first move at once and the others in turn, as one step to undo. @param {Move[]} way */
  walk(way) {
    const moves = way.map((move, index) => (index > 0 ? { ...move, follows: true } : move));
    const tick = () => {
      const move = moves.shift();
      return move !== undefined && this.own.play(move) && moves.length > 0;
    };
    this.stop();
    if (tick()) this.repeat(WALK_PACE, tick);
    else this.settle();
  }

  /** Goes back or forth by `count` steps, in the solution if that is shown. @param {number} count */
  step(count) {
    const attempt = this.demo?.attempt ?? this.own;
    this.stop();
    attempt.seek(attempt.step + count);
    this.settle();
  }

  restart() {
    if (!this.demo) this.own.restart();
    this.step(this.demo ? -Infinity : 0);
  }

  showSolution() {
    if (this.level.solution === null) return;
    const attempt = new Attempt(this.level);
    for (const move of attempt.game.parse(this.level.solution)) attempt.play(move);
    const replay = newGame(this.level);
    const captions = attempt.moves.map((move) => {
      const caption = replay.caption(move);
      replay.play(move);
      return caption;
    });
    attempt.seek(0);
    this.demo = { attempt, captions };
    this.stop();
    this.togglePause();
  }

  togglePause() {
    const attempt = this.demo?.attempt;
    if (!attempt || this.timer) return this.step(0);
    if (!attempt.canRedo) attempt.seek(0);
    this.repeat(GAMES[this.level.setup.game].pace, () => {
      attempt.seek(attempt.step + 1);
      return attempt.canRedo;
    });
  }

  hideSolution() {
    this.demo = null;
    this.step(0);
  }

  /** Hands the position that the solution has reached to the player. */
  takeOver() {
    if (this.demo) this.own.adopt(this.demo.attempt.moves);
    this.hideSolution();
  }

  /** Why something does not work, where a finger cannot hover for it. */
  notice() {
    const { solution, parLabel } = this.level;
    const unsolved = parLabel === "unsolvable" ? "this level has no solution" : "no solution is known for this level";
    return [solution === null ? `Solve is off: ${unsolved}.` : "", progress.isKept() ? "" : NOT_KEPT].join(" ").trim();
  }

  follow() {
    const { game } = this.demo?.attempt ?? this.own;
    camera.follow(this.board.svg, game.focus);
  }

  caption() {
    const { par } = this.level;
    if (this.demo) {
      const { attempt, captions } = this.demo;
      const kind = par === null ? "The best known solution" : "An optimal solution";
      if (attempt.played === 0) return `${kind}: ${counted(captions.length, "move")}`;
      return `${attempt.played} of ${captions.length}: ${captions[attempt.played - 1]}`;
    }
    if (!this.own.game.isSolved()) return instructions(this.own);
    const solved = `Solved in ${counted(this.own.played, "move")}`;
    if (this.own.isHelped) return `${solved}, with help.`;
    if (par === null || this.own.played < par) return `${solved}!`;
    return this.own.played === par ? `${solved}. That is par!` : `${solved}, ${this.own.played - par} over par.`;
  }

  /** Saves the player's attempt, and brings the page up to date. */
  settle() {
    const { game, trail, played, step, canRedo } = this.demo?.attempt ?? this.own;
    const won = !this.demo && game.isSolved();
    if (this.own.trail !== this.saved) {
      progress.save(this.own);
      [this.saved, this.hasMoved] = [this.own.trail, true];
    }
    this.revision++;
    this.board.mark("held");
    this.board.mark("moved", this.demo ? trail?.move.piece : undefined);
    this.board.show(game);

    const best = progress.best(this.level);
    const isLast = this.neighbours.next === undefined;
    byId("player").className = this.demo ? "demo" : won ? "won" : "";
    byId("moves").textContent = String(played);
    byId("moves").classList.toggle("over", played > (this.level.par ?? Infinity));
    byId("best").textContent = best === null ? "" : `your best ${best}`;
    byId("caption").textContent = this.caption();
    byId("pause").textContent = this.timer ? "Pause" : canRedo ? "Play" : "Replay";
    byId("onward").textContent = isLast ? "All levels" : "Next level";
    byId("notice").textContent = this.notice();
    const hidden = { "play-controls": !!this.demo, "demo-controls": !this.demo, onward: !won, "take-over": !this.demo };
    for (const [id, state] of Object.entries(hidden)) byId(id).hidden = state;
    const disabled = {
      undo: step === 0,
      restart: played === 0,
      "step-back": step === 0,
      redo: !canRedo,
      step: !canRedo,
      "take-over": game.isSolved(),
      solve: this.level.solution === null,
      previous: this.neighbours.previous === undefined,
      next: isLast,
    };
    for (const [id, state] of Object.entries(disabled)) byId(id).toggleAttribute("disabled", state);
    this.follow();
  }
}
