// Mouse and touch: dragging vehicles, swiping, and tapping to walk.
/* global DIRECTIONS, Sokoban */
/* exported watchPointer, pieceOf */
"use strict";

/** @typedef {{move(event: PointerEvent): void, end(event: PointerEvent): void}} Gesture */

/** The vehicle that an event happened on, if any. @param {Event} event */
function pieceOf({ target }) {
  const node = target instanceof Element ? target.closest(".vehicle") : null;
  return node instanceof SVGElement ? Number(node.dataset.piece) : null;
}

/**
 * The vehicle follows the pointer only as far as its lane is free, so no illegal move can be made.
 * @param {Player} player @param {RushHour} game @param {PointerEvent} press @returns {Gesture?}
 */
function drag(player, game, press) {
  const { board } = player;
  const index = pieceOf(press);
  if (index === null) return null;
  const piece = game.pieces[index];
  const axis = piece.horizontal ? "x" : "y";
  const { least, greatest } = game.range(index);
  const from = board.locate(press)[axis];
  let distance = 0;
  board.mark("held", index);
  return {
    move(event) {
      distance = Math.max(least, Math.min(greatest, board.locate(event)[axis] - from));
      board.place(index, { ...piece, [axis]: piece[axis] + distance });
    },
    end({ type }) {
      board.mark("held");
      player.play({ piece: index, way: type === "pointerup" ? Math.round(distance) : 0 });
    },
  };
}

/**
 * A swipe is one step, however long. A tap walks to a free cell, or pushes a box beside the player.
 * @param {Player} player @param {Sokoban} game @param {PointerEvent} press @returns {Gesture}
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
  /** @type {{gesture: Gesture, pointer: number, isCurrent(): boolean}?} */
  let active = null;
  stage.addEventListener("pointerdown", (press) => {
    const player = current();
    if (!press.isPrimary || press.button !== 0 || !player || player.demo || player.own.game.isSolved()) return;
    const { game } = player.own;
    const gesture = game instanceof Sokoban ? swipeOrTap(player, game, press) : drag(player, game, press);
    if (!gesture) return;
    // A key may change the level or the position while the pointer is down, which ends the gesture.
    const { revision } = player;
    const isCurrent = () => current() === player && (game instanceof Sokoban || player.revision === revision);
    active = { gesture, pointer: press.pointerId, isCurrent };
    stage.setPointerCapture(press.pointerId);
  });
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (active?.pointer !== event.pointerId) return;
    if (active.isCurrent()) active.gesture[event.type === "pointermove" ? "move" : "end"](event);
    if (event.type !== "pointermove") active = null;
  };
  // Left alone, a brisk swipe starts an unseen fling, and the next tap only stops that. Two fingers still zoom.
  /** @param {TouchEvent} event */
  const keepFromFlinging = (event) => {
    if (event.touches.length === 1 && event.cancelable) event.preventDefault();
  };
  stage.addEventListener("touchmove", keepFromFlinging, { passive: false });
  stage.addEventListener("pointermove", follow);
  stage.addEventListener("pointerup", follow);
  stage.addEventListener("pointercancel", follow);
}
