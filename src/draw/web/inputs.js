// Keeps input where the user means it, while controls come and go.
/* exported guardDoubleTaps, keepFocus */
"use strict";

/** The most milliseconds and pixels between the two taps of a double tap or click. */
const DOUBLE_TAP = { time: 400, distance: 24 };

/** The second tap of a double tap goes to the control that got the first, or to nothing. */
function guardDoubleTaps() {
  /** @type {{control: Element, x: number, y: number, time: number}?} */
  let first = null;
  let isStray = false;
  /** @param {MouseEvent} event */
  const guard = (event) => {
    const { type, clientX: x, clientY: y, timeStamp: time } = event;
    const control = event.target instanceof Element ? event.target.closest("button, a, #curve") : null;
    // A key or a script made this click.
    if (type === "click" && event.detail === 0) return;
    if (type === "pointerdown") {
      const isSecond = first && time - first.time < DOUBLE_TAP.time && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP.distance;
      isStray = !!isSecond && control !== first?.control;
    }
    if (isStray) {
      event.stopPropagation();
      event.preventDefault();
    } else if (type === "click") {
      first = control && { control, x, y, time };
    }
  };
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) addEventListener(type, guard, true);
}

/**
 * When what has the focus is hidden, disabled or removed, hands the focus to the first of its heirs that can take it.
 * @param {(lost: Element) => string} heirsOf Selectors, separated by commas.
 */
function keepFocus(heirsOf) {
  /** @type {{node: HTMLElement | SVGElement, heirs: string}?} */
  let holder = null;
  const isUsable = (/** @type {Element} */ node) => node.checkVisibility() && !node.matches(":disabled");
  addEventListener("focusin", ({ target: node }) => {
    holder = node instanceof HTMLElement || node instanceof SVGElement ? { node, heirs: heirsOf(node) } : null;
  });
  // A press on nothing drops the focus on purpose.
  addEventListener("pointerdown", ({ target }) => holder?.node.contains(/** @type {Node} */ (target)) || (holder = null));
  const observer = new MutationObserver((changes) => {
    if (!holder || (document.activeElement !== holder.node && document.activeElement !== document.body)) return;
    const { node, heirs } = holder;
    const wasMoved = changes.some(({ removedNodes }) => [...removedNodes].some((removed) => removed.contains(node)));
    if (isUsable(node) && !wasMoved) return;
    const candidates = [node, ...heirs.split(",").flatMap((heir) => [...document.querySelectorAll(heir)])];
    /** @type {HTMLElement | undefined} */ (candidates.find(isUsable))?.focus({ preventScroll: true });
  });
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["hidden", "disabled", "open"] });
}
