// A level as SVG. The art comes ready-made with the pack, and holds no text.
/* global PACK, RushHour */
/* exported Board, svgElement */
"use strict";

/** @param {string} tag @param {Record<string, string | number>} attributes */
function svgElement(tag, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

class Board {
  /** @param {Level} level @param {Game} game */
  constructor(level, game) {
    this.svg = /** @type {SVGSVGElement} */ (svgElement("svg", { class: "board", viewBox: level.viewBox }));
    this.svg.innerHTML = level.ground;
    this.pieces = game.figures().map(() => {
      const node = this.svg.appendChild(svgElement("g", { class: "piece" }));
      return { node, art: node.appendChild(svgElement("g")), x: NaN, y: NaN, sprite: NaN };
    });
    this.show(game);
  }

  /** Lets vehicles be grabbed and focused, and keeps small boards from growing huge. @param {Game} game */
  makePlayable(game) {
    const largestCell = 104;
    this.svg.style.maxWidth = `${this.svg.viewBox.baseVal.width * largestCell}px`;
    if (!(game instanceof RushHour)) return;
    game.pieces.forEach(({ name, length, horizontal }, index) => {
      const { node } = this.pieces[index];
      const [width, height] = horizontal ? [length, 1] : [1, length];
      node.append(svgElement("rect", { class: "ring", width, height, rx: 0.26 }));
      node.classList.add("vehicle");
      node.setAttribute("tabindex", "0");
      node.setAttribute("role", "button");
      node.setAttribute("aria-label", index === game.setup.target ? `${name}, the target` : name);
      node.dataset.piece = String(index);
    });
  }

  /** @param {Game} game */
  show(game) {
    game.figures().forEach((figure, index) => this.place(index, figure));
  }

  /** @param {number} index @param {Figure} figure */
  place(index, { x, y, sprite }) {
    const piece = this.pieces[index];
    if (piece.sprite !== sprite) piece.art.innerHTML = PACK.sprites[sprite];
    if (piece.x !== x || piece.y !== y) piece.node.style.transform = `translate(${x}px, ${y}px)`;
    Object.assign(piece, { x, y, sprite });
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
