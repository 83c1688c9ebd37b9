// What is drawn over a board, in units of one cell.

import { signed } from "./dom.js";

/**
 * @import { Spot } from "./drafts.js"
 * @typedef {Spot & {status: string, score?: number}} WallEffect
 */

/** A change of score at which a cell has its full colour. */
const STRONG_CHANGE = 15;

/** @param {Spot} spot @param {string} className @param {string} text */
export function mark({ row, column }, className, text = "") {
  const group = svgElement("g", { class: `mark ${className}`, transform: `translate(${column} ${row})` });
  group.append(svgElement("rect", { x: 0.05, y: 0.05, width: 0.9, height: 0.9, rx: 0.14 }));
  // Browsers set text badly at a size below one pixel, so it is scaled down from a large one.
  const label = svgElement("text", { transform: "translate(0.5 0.5) scale(0.01)" });
  if (text) group.appendChild(label).textContent = text;
  return group;
}

/** @param {Spot} from @param {Spot} to */
export function arrow(from, to) {
  const [right, down] = [to.column - from.column, to.row - from.row];
  const [tip, angle] = [Math.hypot(right, down) - 0.4, (Math.atan2(down, right) * 180) / Math.PI];
  const transform = `translate(${from.column + 0.5} ${from.row + 0.5}) rotate(${angle})`;
  return svgElement("path", { class: "arrow", transform, d: `M0 0H${tip}m-.22 -.18l.22 .18l-.22 .18` });
}

/** @param {{width: number, height: number}} size */
export function gridLines({ width, height }) {
  const columns = Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0V${height}`);
  const rows = Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}H${width}`);
  const grid = svgElement("g", { class: "grid" });
  // The frame hides behind walls along the edge.
  grid.append(svgElement("rect", { x: 0.02, y: 0.02, width: width - 0.04, height: height - 0.04, rx: 0.14 }));
  grid.append(svgElement("path", { d: [...columns, ...rows].join("") }));
  return grid;
}

/** Room for the numbers of the rows and columns, in cells. */
const RULER = 0.5;

/** Numbers the rows and columns from 1, as advice does. @param {SVGSVGElement} svg @param {{width: number, height: number}} size */
export function addRulers(svg, { width, height }) {
  const { x, y, width: across, height: down } = svg.viewBox.baseVal;
  const rulers = svg.appendChild(svgElement("g", { class: "rulers", "aria-hidden": "true" }));
  /** @param {number} place @param {number} left @param {number} top */
  const number = (place, left, top) =>
    (rulers.appendChild(svgElement("text", { transform: `translate(${left} ${top}) scale(0.01)` })).textContent = String(place + 1));
  for (let column = 0; column < width; column++) number(column, column + 0.5, y - RULER / 2);
  for (let row = 0; row < height; row++) number(row, x - RULER / 2, row + 0.5);
  // On a large board, whose cells are small, the numbers take more of a cell.
  rulers.style.fontSize = `${Math.min(44, 10 + 1.8 * Math.max(width, height))}px`;
  svg.setAttribute("viewBox", `${x - RULER} ${y - RULER} ${across + RULER} ${down + RULER}`);
}

/** @param {WallEffect} effect @param {number} score The level's, without that wall. */
export function wallMark(effect, score) {
  if (effect.score === undefined) return mark(effect, "effect fatal", effect.status === "unsolvable" ? "×" : "?");
  const change = Math.round(effect.score - score);
  const made = mark(effect, `effect ${change > 0 ? "harder" : change < 0 ? "easier" : "same"}`, signed(change));
  made.style.setProperty("--strength", String(Math.min(1, Math.abs(change) / STRONG_CHANGE)));
  return made;
}
