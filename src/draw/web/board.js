// A level as SVG. The art comes ready-made with the pack, and holds no text.
/* global PACK */
/* exported WALK_PACE, Board, svgElement */
"use strict";

/** @param {string} tag @param {Record<string, string | number>} attributes */
function svgElement(tag, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

/** @param {Point} point */
const shiftTo = ({ x, y }) => `translate(${x}px, ${y}px)`;

/** Milliseconds between two steps of a walk. */
const WALK_PACE = 90;
/** Milliseconds that a slide takes for each cell after its first. */
const SLIDE_PACE = 55;
/** Longer ways, and those of Restart, take no longer than one of so many cells. */
const LONGEST_SLIDE = 8;

class Board {
  /** Milliseconds by which the last change shown takes longer than a step. */
  slideTime = 0;

  /** @param {Level} level @param {Figure[]} figures */
  constructor(level, figures) {
    this.svg = /** @type {SVGSVGElement} */ (svgElement("svg", { class: "board", viewBox: level.viewBox }));
    this.svg.innerHTML = level.ground;
    this.pieces = figures.map(({ isTile }) => {
      const node = this.svg.appendChild(svgElement("g", { class: isTile ? "piece tile" : "piece" }));
      return { node, art: node.appendChild(svgElement("g")), x: NaN, y: NaN, sprite: NaN, badge: NaN };
    });
    figures.forEach((figure, index) => this.place(index, figure));
  }

  /** Lets vehicles be grabbed and focused, and keeps small boards from growing huge. @param {Game} game */
  makePlayable(game) {
    const largestCell = 104;
    this.svg.style.maxWidth = `${this.svg.viewBox.baseVal.width * largestCell}px`;
    game.handles().forEach(({ label, outline }, index) => {
      const { node } = this.pieces[index];
      node.append(svgElement("path", { class: "ring", d: outline }));
      node.classList.add("vehicle");
      node.setAttribute("role", "button");
      node.setAttribute("aria-label", label);
      node.dataset.piece = String(index);
    });
  }

  /** What moves together arrives together, and only then do boxes fall and tiles change. @param {Game} game */
  show(game) {
    const figures = game.figures();
    const distances = figures.map(({ x, y }, index) => Math.hypot(x - this.pieces[index].x, y - this.pieces[index].y));
    const farthest = distances.reduce((most, distance) => Math.max(most, distance), 0);
    // Vehicles keep a pace of their own.
    if (farthest > 0 && !game.handles().length) this.slideTime = Math.round((Math.min(farthest, LONGEST_SLIDE) - 1) * SLIDE_PACE);
    this.svg.style.setProperty("--slide", `${this.slideTime}ms`);
    const starts = this.pieces.map(({ x, y }) => ({ x, y }));
    figures.forEach((figure, index) => this.place(index, figure));
    game.handles().forEach((_, index) => {
      this.pieces[index].node.setAttribute("tabindex", game.isStuck?.(index) ? "-1" : "0");
      if (distances[index] > 1) this.lead(index, game.route?.(index, starts[index]) ?? []);
    });
  }

  /** Bends the slide that has just begun, which would cut corners, along `route`. @param {number} index @param {Point[]} route */
  lead(index, route) {
    const slide = route.length > 2 ? this.pieces[index].node.getAnimations()[0]?.effect : null;
    if (slide instanceof KeyframeEffect) slide.setKeyframes(route.map((point) => ({ transform: shiftTo(point) })));
  }

  /** @param {number} index @param {Figure} figure */
  place(index, { x, y, sprite, badge = -1, isGone = false }) {
    const piece = this.pieces[index];
    if (piece.sprite !== sprite || piece.badge !== badge) piece.art.innerHTML = PACK.sprites[sprite] + (PACK.sprites[badge] ?? "");
    if (piece.x !== x || piece.y !== y) piece.node.style.transform = shiftTo({ x, y });
    piece.node.classList.toggle("gone", isGone);
    Object.assign(piece, { x, y, sprite, badge });
  }

  /** Gives one piece, or none, a class. @param {string} name @param {number} [only] */
  mark(name, only) {
    this.pieces.forEach(({ node }, index) => node.classList.toggle(name, index === only));
  }

  /** Where a pointer is, in cells. @param {PointerEvent} event @returns {Point} */
  locate({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
  }
}
