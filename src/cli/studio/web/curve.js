// The difficulty of the levels in order, as bars.

import { store } from "./store.js";
import { verdictOf } from "./verdicts.js";

/** The least height of a bar, out of 100. */
const STUB = 4;
/** A short pack gets bars of this many's width, not a few wide ones. */
const FEWEST_PLACES = 12;

export function renderCurve() {
  const { levels } = store.work;
  const places = Math.max(levels.length, FEWEST_PLACES);
  const rules = [20, 40, 60, 80].map((y) => `M0 ${y}H${places}`).join("");
  const bars = levels.map(({ draft }, place) => {
    const { result: { rating } = {}, status } = verdictOf(draft);
    // A level that is too large to rate may have any score, and is seldom an easy one.
    const isOpen = !rating && (status === "unknown" || status === "solved");
    const height = isOpen ? 100 : Math.max(rating?.score ?? 0, STUB);
    const look = `bar ${rating?.tier ?? (isOpen ? "unrated" : status)} ${place === store.place ? "current" : ""}`;
    return svgElement("rect", { class: look, x: place + 0.12, width: 0.76, y: 100 - height, height });
  });
  const column = svgElement("rect", { class: "column", x: store.place, width: 1, y: 0, height: 100 });
  byId("curve").setAttribute("viewBox", `0 0 ${places} 100`);
  byId("curve").replaceChildren(column, svgElement("path", { class: "rules", d: rules }), ...bars);
}

export function startCurve() {
  byId("curve").addEventListener("click", ({ clientX }) => {
    const { left, width } = byId("curve").getBoundingClientRect();
    store.select(Math.floor(((clientX - left) / width) * Math.max(store.work.levels.length, FEWEST_PLACES)));
  });
}
