// All of levelsmith runs here, so that no search holds up the page.

// With a bundler: from "levelsmith".
import init, { Game, generate } from "../pkg/index.js";

/** @import { GeneratedLevel, Hint, State } from "../pkg/index.js" */
/** @typedef {["open", string] | ["step", string] | ["undo"] | ["restart"] | ["hint"]} Command */
/** @typedef {{ level: GeneratedLevel, state: State, hint?: Hint } | { error: string }} Reply */

/** @type {GeneratedLevel} */
let level;
/** @type {Game} */
let game;

/** @param {Command} command */
function obey([name, argument]) {
  if (name === "open") {
    [level] = generate({ game: "sokoban", seed: argument, count: 1, difficulty: "easy" }).levels;
    game = new Game(level);
  } else if (name === "step") game.step(argument);
  else if (name === "undo") game.undo();
  else if (name === "restart") game.restart();
  return { level, state: game.state(), hint: name === "hint" ? game.hint() : undefined };
}

// Not awaited at the top: a message that came before there was a listener would be lost.
const loading = init();
self.onmessage = ({ data }) =>
  loading.then(() => obey(data)).catch((error) => ({ error: error.message })).then((reply) => self.postMessage(reply));
