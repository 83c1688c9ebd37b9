// Mouse and touch: dragging pieces, swiping, and tapping to walk.
/* global DIRECTIONS, GAMES, cellKey */
/* exported drag, pieceOf, swipeOrTap, watchPointer */
"use strict";

/** @typedef {{move(event: PointerEvent): void, end(event: PointerEvent): void}} Gesture Any event but `pointerup` ends it undone. */

/** The vehicle that an event happened on, if any. @param {Event} event */
function pieceOf({ target }) {
  const node = target instanceof Element ? target.closest(".vehicle") : null;
  return node instanceof SVGElement ? Number(node.dataset.piece) : null;
}

/**
 * Between two cells: as far from `place` toward `wanted` as there is room.
 * @param {Point} place @param {Point} wanted @param {Map<number, Place>} places
 */
function leaning({ x, y }, wanted, places) {
  const [right, down] = [wanted.x - x, wanted.y - y];
  /** @param {number} across @param {number} along */
  const isOpen = (across, along) => places.has(cellKey({ x: x + Math.sign(across), y: y + Math.sign(along) }));
  const [across, along] = [isOpen(right, 0) ? right : 0, isOpen(0, down) ? down : 0];
  if (isOpen(across, along)) return { x: x + across, y: y + along };
  return Math.abs(across) > Math.abs(along) ? { x: x + across, y } : { x, y: y + along };
}

/**
 * The piece keeps to the place nearest the pointer among those that one move reaches, so no illegal move can be made.
 * @param {Player} player @param {Sliding} game @param {PointerEvent} press @returns {Gesture?}
 */
function drag(player, game, press) {
  const { board } = player;
  const index = pieceOf(press);
  if (index === null) return null;
  const [piece, places, grip] = [game.pieces[index], game.reach(index), board.locate(press)];
  // A key may change the position while the pointer is down, which ends the drag.
  const { revision } = player;
  let way = 0;
  board.mark("held", index);
  return {
    move(event) {
      if (player.revision !== revision) return;
      const pointer = board.locate(event);
      const wanted = { x: piece.x + pointer.x - grip.x, y: piece.y + pointer.y - grip.y };
      const gap = (/** @type {Point} */ { x, y }) => Math.hypot(x - wanted.x, y - wanted.y);
      const nearest = [...places.values()].reduce((best, place) => (gap(place) < gap(best) ? place : best));
      way = nearest.way;
      board.place(index, { ...piece, ...leaning(nearest, wanted, places) });
    },
    end({ type }) {
      board.mark("held");
      if (player.revision !== revision) return;
      player.play({ piece: index, way: type === "pointerup" ? way : 0 });
    },
  };
}

/**
 * A swipe is one step, however long. A tap walks to a free cell, or pushes a box beside the player.
 * @param {Player} player @param {Pushing} game @param {PointerEvent} press @returns {Gesture}
 */
function swipeOrTap(player, game, press) {
  const shortestSwipe = 24;
  // The board may scroll before the finger lifts.
  const point = player.board.locate(press);
  let swiped = false;
  return {
    move({ clientX, clientY }) {
      const [right, down] = [clientX - press.clientX, clientY - press.clientY];
      if (swiped || Math.hypot(right, down) < shortestSwipe) return;
      swiped = true;
      const way = Math.abs(right) > Math.abs(down) ? (right < 0 ? 0 : 2) : down < 0 ? 1 : 3;
      player.play({ piece: 0, way });
    },
    end({ type }) {
      if (swiped || type !== "pointerup") return;
      const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
      const way = DIRECTIONS.findIndex((step) => game.player.x + step.x === x && game.player.y + step.y === y);
      player.walk(way >= 0 ? [{ piece: 0, way }] : game.walkTo({ x, y }));
    },
  };
}

/**
 * Turns the pointer's events on `stage` into moves of the current player.
 * @param {HTMLElement} stage @param {() => Player?} current
 */
function watchPointer(stage, current) {
  /** @type {{gesture: Gesture, pointer: number, player: Player}?} */
  let active = null;
  stage.addEventListener("pointerdown", (press) => {
    const player = current();
    if (!press.isPrimary || press.button !== 0 || !player || player.demo || player.own.game.isSolved()) return;
    const gesture = GAMES[player.own.level.setup.game].gesture(player, player.own.game, press);
    if (!gesture) return;
    active = { gesture, pointer: press.pointerId, player };
    stage.setPointerCapture(press.pointerId);
  });
  /** @param {PointerEvent} event */
  const follow = (event) => {
    // A second finger begins a pinch.
    const isPinch = event.type === "pointerdown" && !event.isPrimary;
    if (!active || (!isPinch && (active.pointer !== event.pointerId || event.type === "pointerdown"))) return;
    if (active.player === current()) active.gesture[event.type === "pointermove" ? "move" : "end"](event);
    if (event.type !== "pointermove") active = null;
  };
  // Left alone, a brisk swipe starts an unseen fling, and the next tap only stops that. Two fingers still zoom.
  /** @param {TouchEvent} event */
  const keepFromFlinging = (event) => {
    if (event.touches.length === 1 && event.cancelable) event.preventDefault();
  };
  stage.addEventListener("touchmove", keepFromFlinging, { passive: false });
  addEventListener("pointerdown", follow);
  stage.addEventListener("pointermove", follow);
  stage.addEventListener("pointerup", follow);
  stage.addEventListener("pointercancel", follow);
}
