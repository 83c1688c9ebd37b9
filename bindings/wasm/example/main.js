// The page: input goes to the worker, and its replies are drawn.

/** @import { Hint } from "../pkg/index.js" */
/** @import { Command, Reply } from "./worker.js" */

/** Pixels that a finger must travel to make a swipe and not a tap. */
const SWIPE = 24;
/** @type {Record<string, string>} */
const CLASSES = { ".": "goal", $: "box", "*": "box goal", "@": "player", "+": "player goal" };
/** @type {Record<string, { name: string, down: number, right: number }>} */
const WAYS = {
  u: { name: "up", down: -1, right: 0 },
  d: { name: "down", down: 1, right: 0 },
  l: { name: "left", down: 0, right: -1 },
  r: { name: "right", down: 0, right: 1 },
};
/** @type {Record<string, Command>} */
const KEYS = {
  arrowup: ["step", "up"], arrowdown: ["step", "down"], arrowleft: ["step", "left"], arrowright: ["step", "right"],
  z: ["undo"], r: ["restart"], h: ["hint"],
};

const element = (/** @type {string} */ id) => /** @type {HTMLButtonElement} */ (document.getElementById(id));
const counted = (/** @type {number} */ moves) => `${moves} ${moves === 1 ? "move" : "moves"}`;
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const send = (/** @type {Command} */ command) => worker.postMessage(command);
const today = new Date().toISOString().slice(0, 10);

/**
 * @param {string[][]} cells
 * @param {string} [next] A move whose cell is marked.
 */
function draw(cells, next) {
  const tiles = cells.map((symbols, row) => symbols.map((symbol, column) => {
    const tile = document.createElement("div");
    tile.className = symbol === "#" ? "wall" : (CLASSES[symbol] ?? "");
    tile.style.gridArea = `${row + 1} / ${column + 1}`;
    return tile;
  }));
  // The cells outside the walls have the symbol of floor too.
  const lay = (/** @type {number} */ row, /** @type {number} */ column) => {
    if (tiles[row]?.[column]?.matches(":not(.wall, .floor)")) {
      tiles[row][column].classList.add("floor");
      for (const { down, right } of Object.values(WAYS)) lay(row + down, column + right);
    }
  };
  const row = tiles.findIndex((line) => line.some((tile) => tile.matches(".player")));
  const column = tiles[row].findIndex((tile) => tile.matches(".player"));
  lay(row, column);
  const way = next && WAYS[next.toLowerCase()];
  if (way) tiles[row + way.down][column + way.right].classList.add("hinted");
  element("board").style.cssText = `--rows: ${cells.length}; --columns: ${cells[0].length}`;
  element("board").replaceChildren(...tiles.flat());
}

/** @param {Hint} hint */
function advice({ next, remaining, at_most, undo, reason }) {
  if (undo) return `This cannot be won any more. Undo ${counted(undo)}.`;
  if (!next) return `No hint: ${reason}.`;
  const verb = next === next.toLowerCase() ? "Walk" : "Push";
  return `${verb} ${WAYS[next.toLowerCase()].name}. ${counted(remaining ?? at_most ?? 0)} to go.`;
}

/** @param {MessageEvent<Reply>} event */
worker.onmessage = ({ data }) => {
  if ("error" in data) return void (element("message").textContent = data.error);
  const { level, state, hint } = data;
  draw(state.cells, hint?.next);
  document.body.classList.toggle("solved", state.solved);
  element("about").textContent = `${today} · ${level.rating.tier}`;
  element("count").textContent = `${counted(state.moves)} · par ${level.min_moves ?? level.solution.length}`;
  element("undo").disabled = element("restart").disabled = state.moves === 0;
  element("hint").disabled = state.solved;
  element("message").textContent =
    state.solved ? "Solved! There is a new puzzle tomorrow."
    : hint ? advice(hint)
    : state.moves === 0 ? "Push the boxes onto the goals: swipe, tap or use the arrow keys."
    : "";
};
worker.onerror = () => (element("message").textContent = "levelsmith did not load. Has the package been built?");

for (const name of /** @type {const} */ (["undo", "restart", "hint"])) element(name).onclick = () => send([name]);

onkeydown = (event) => {
  const command = KEYS[event.key.toLowerCase()];
  if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  send(command);
};

// A swipe steps its own way, and a tap steps toward the finger.
element("stage").onpointerdown = (start) => {
  element("stage").setPointerCapture(start.pointerId);
  element("stage").onpointerup = (end) => {
    element("stage").onpointerup = null;
    const player = document.querySelector(".player")?.getBoundingClientRect();
    if (!player) return;
    const isSwipe = Math.hypot(end.x - start.x, end.y - start.y) >= SWIPE;
    const from = isSwipe ? start : { x: player.x + player.width / 2, y: player.y + player.height / 2 };
    const [right, down] = [end.x - from.x, end.y - from.y];
    send(["step", Math.abs(right) > Math.abs(down) ? (right > 0 ? "right" : "left") : down > 0 ? "down" : "up"]);
  };
};

// Or the browser takes a quick swipe for a fling, and the next tap for stopping it.
element("stage").ontouchmove = (event) => event.preventDefault();

send(["open", today]);
