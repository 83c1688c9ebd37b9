// Buttons and keys, and the change between the gallery and a level.
/* global Gallery, Player, address, byId, camera, guardDoubleTaps, keepFocus, pieceOf, progress, watchPointer */
"use strict";

const gallery = new Gallery();
/** @type {Player?} */
let player = null;

/** @param {boolean} isFirst Whether the page has just been loaded. */
function route(isFirst) {
  const left = player;
  left?.stop();
  address.read(isFirst);
  byId("player").hidden = address.place === null;
  byId("gallery").hidden = address.place !== null;
  player = address.place === null ? null : new Player(address.place);
  if (player) return;
  gallery.refresh();
  if (left) {
    const { card } = gallery.cards[left.place];
    card.focus({ preventScroll: true });
    card.scrollIntoView({ block: "center" });
  }
}

/** @param {number | undefined} place */
function openLevel(place) {
  if (place !== undefined) address.replace(address.of(place));
}

/** What each button does. @type {Record<string, (player: Player) => void>} */
const COMMANDS = {
  back: () => address.leaveLevel(),
  previous: ({ neighbours }) => openLevel(neighbours.previous),
  next: ({ neighbours }) => openLevel(neighbours.next),
  onward: (player) => COMMANDS[player.neighbours.next === undefined ? "back" : "next"](player),
  undo: (player) => player.step(-1),
  redo: (player) => player.step(1),
  restart: (player) => player.restart(),
  solve: (player) => player.showSolution(),
  "step-back": (player) => player.step(-1),
  step: (player) => player.step(1),
  pause: (player) => player.togglePause(),
  resume: (player) => player.hideSolution(),
  "take-over": (player) => player.takeOver(),
  zoom: (player) => {
    camera.showsAll = !camera.showsAll;
    player.follow();
  },
};

/** @type {Record<string, string>} */
const KEYS = { z: "undo", backspace: "undo", y: "redo", r: "restart", n: "next", p: "previous", escape: "back" };
/** @type {Record<string, string>} */
const DEMO_KEYS = { ...KEYS, arrowleft: "step-back", arrowright: "step", " ": "pause", escape: "resume" };
/** For each of `DIRECTIONS`. */
const STEERING = [["arrowleft", "a"], ["arrowup", "w"], ["arrowright", "d"], ["arrowdown", "s"]];

/** Acts on a key, and tells whether it meant anything. @param {Player} player @param {KeyboardEvent} event */
function obey(player, event) {
  const isControl = event.ctrlKey || event.metaKey;
  const key = isControl && event.shiftKey && event.key.toLowerCase() === "z" ? "y" : event.key.toLowerCase();
  const presses = event.target instanceof HTMLElement && event.target.matches("button, summary") && event.target.offsetParent && [" ", "enter"].includes(key);
  if (presses || event.altKey || (isControl && key !== "z" && key !== "y")) return false;
  const { game } = player.own;
  const command = key === "enter" && game.isSolved() ? "onward" : (player.demo ? DEMO_KEYS : KEYS)[key];
  if (command) {
    COMMANDS[command](player);
    return true;
  }
  const way = STEERING.findIndex((keys) => keys.includes(key));
  if (way < 0 || player.demo) return false;
  const move = game.steered(way, pieceOf(event));
  if (move) player.play(move);
  return true;
}

for (const [id, command] of Object.entries(COMMANDS)) {
  byId(id).addEventListener("click", (event) => {
    // After a click with the pointer, Space and Enter belong to the game and not to the button.
    if (event.detail > 0) byId(id).blur();
    if (player) command(player);
  });
}
byId("forget").addEventListener("click", () => {
  if (confirm("Forget your results on every level of this pack?")) progress.forget();
  gallery.refresh();
});
addEventListener("keydown", (event) => {
  if (player && obey(player, event)) event.preventDefault();
});
addEventListener("hashchange", () => route(false));
addEventListener("storage", () => (player ? player.catchUp() : gallery.refresh()));
new ResizeObserver(() => player?.follow()).observe(byId("stage"));
// Otherwise the browser's own guess would undo the scroll to the level that was left.
history.scrollRestoration = "manual";
guardDoubleTaps();
keepFocus(() => "#stage, #continue");
watchPointer(byId("stage"), () => player);
route(true);
