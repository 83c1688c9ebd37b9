// Buttons, keys and the address: `#3` is the third level, and anything else the gallery.
/* global PACK, Gallery, Player, Sokoban, byId, pieceOf, progress, watchPointer */
"use strict";

const gallery = new Gallery();
/** @type {Player?} */
let player = null;

function route() {
  const place = Number(location.hash.slice(1)) - 1;
  const left = player;
  left?.stop();
  player = place in PACK.levels ? new Player(place) : null;
  byId("player").hidden = !player;
  byId("gallery").hidden = !!player;
  if (player) return;
  gallery.refresh();
  if (left) {
    const { card } = gallery.cards[left.place];
    card.focus({ preventScroll: true });
    card.scrollIntoView({ block: "center" });
  }
}

/** @param {number} place */
function openLevel(place) {
  if (place in PACK.levels) location.replace(`#${place + 1}`);
}

/** What each button does. @type {Record<string, (player: Player) => void>} */
const COMMANDS = {
  back: () => (location.hash = "levels"),
  previous: ({ place }) => openLevel(place - 1),
  next: ({ place }) => openLevel(place + 1),
  onward: (player) => COMMANDS[player.place + 1 in PACK.levels ? "next" : "back"](player),
  undo: (player) => player.step(-1),
  redo: (player) => player.step(1),
  restart: (player) => player.step(-Infinity),
  solve: (player) => player.showSolution(),
  "step-back": (player) => player.step(-1),
  step: (player) => player.step(1),
  pause: (player) => player.togglePause(),
  resume: (player) => player.hideSolution(),
};

/** @type {Record<string, string>} */
const KEYS = { z: "undo", backspace: "undo", y: "redo", r: "restart", n: "next", p: "previous", escape: "back" };
/** @type {Record<string, string>} */
const DEMO_KEYS = { ...KEYS, arrowleft: "step-back", arrowright: "step", " ": "pause", escape: "resume" };
/** For each of `DIRECTIONS`. */
const STEERING = [["arrowleft", "a"], ["arrowup", "w"], ["arrowright", "d"], ["arrowdown", "s"]];

/** Acts on a key, and tells whether it meant anything. @param {Player} player @param {KeyboardEvent} event */
function obey(player, event) {
  const key = event.key.toLowerCase();
  const presses = event.target instanceof HTMLButtonElement && event.target.offsetParent && [" ", "enter"].includes(key);
  if (presses || event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z" && key !== "y")) return false;
  const { game } = player.own;
  const command = key === "enter" && game.isSolved() ? "onward" : (player.demo ? DEMO_KEYS : KEYS)[key];
  if (command) {
    COMMANDS[command](player);
    return true;
  }
  const way = STEERING.findIndex((keys) => keys.includes(key));
  if (way < 0 || player.demo) return false;
  const piece = pieceOf(event);
  if (game instanceof Sokoban) {
    player.play({ piece: 0, way });
  } else if (piece !== null && game.pieces[piece].horizontal === (way % 2 === 0)) {
    player.play({ piece, way: way < 2 ? -1 : 1 });
  }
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
addEventListener("hashchange", route);
watchPointer(byId("stage"), () => player);
route();
