// The table of games, for this page and the studio, and what each must provide.
/* global Blocks, Jam, Pushing, drag, swipeOrTap */
/* exported GAMES, instructions, newGame */
"use strict";

/**
 * A move. In Sokoban `piece` is 0 and `way` is a place in `DIRECTIONS`. In Rush Hour `way` is the
 * distance to the right or down, and in Klotski the change of the piece's `cellKey`. One that `follows`
 * is undone together with the move before it, and one that is `helped` was taken from the solution.
 * @typedef {{piece: number, way: number, follows?: boolean, helped?: boolean}} Move
 * @typedef {Point & {sprite: number, badge?: number, isGone?: boolean, isTile?: boolean}} Figure Something to draw, with
 *   a `badge` as a second sprite on top. A tile stays in its cell.
 *
 * @typedef {object} Game A position, which moves change.
 * @property {(move: Move) => boolean} play Plays a move if it is legal, and tells whether it was.
 * @property {() => boolean} isSolved
 * @property {string} task What wins, in a sentence.
 * @property {(way: number, piece: number?) => Move?} steered What an arrow key means, while a piece has the focus.
 * @property {(earlier: Move, move: Move) => boolean} joins Whether two moves in a row count as one, whose `way` is their sum.
 * @property {(text: string) => Move[]} parse
 * @property {(moves: Move[]) => string} written
 * @property {(move: Move) => string} caption A move in words, before it is played.
 * @property {(move: Move) => Point[]} destination The cells that a move leads to.
 * @property {() => Figure[]} figures The same things in the same order, in every position.
 * @property {() => Figure[]} atRest The figures without any show of a win.
 * @property {() => {label: string, outline: string}[]} handles For the first figures, if they can be grabbed.
 * @property {(index: number) => boolean} [isStuck] Whether Tab passes a handle by.
 * @property {(index: number, from: Point) => Point[]} [route] The cells by which a handle can have come, if it may turn.
 * @property {Point?} focus The cell to keep in view.
 *
 * @typedef {object} GameEntry
 * @property {new (setup: any) => Game} Position
 * @property {(player: Player, game: any, press: PointerEvent) => Gesture?} gesture
 * @property {number} pace Milliseconds between two moves of a solution.
 * @property {string} controls
 */

/** @type {Record<GameName, GameEntry>} */
const GAMES = {
  sokoban: {
    Position: Pushing,
    gesture: swipeOrTap,
    pace: 220,
    controls: "Use the arrow keys, swipe, or tap where to go.",
  },
  "rush-hour": {
    Position: Jam,
    gesture: drag,
    pace: 850,
    controls: "Drag the cars, or choose one with Tab and move it with the arrow keys.",
  },
  klotski: {
    Position: Blocks,
    gesture: drag,
    pace: 750,
    controls: "Drag blocks, round corners too, or use Tab and the arrow keys.",
  },
};

/** How to win, and how to move. @param {Attempt} attempt */
function instructions({ game, level }) {
  return `${game.task} ${GAMES[level.setup.game].controls}`;
}

/** A level at its start. @param {Level} level */
function newGame({ setup }) {
  return new GAMES[setup.game].Position(setup);
}
