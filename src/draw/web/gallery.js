// The pack at a glance: the difficulty curve, the tiers, and a card for each level.
/* global PACK, Attempt, Board, byId, counted, element, progress, svgElement, tierLabel */
/* exported Gallery */
"use strict";

class Gallery {
  constructor() {
    byId("pack-title").textContent = PACK.title;
    byId("notes").textContent = PACK.notes.join("\n");
    // Only the boards near the screen exist, which keeps a pack of thousands quick.
    const watcher = new IntersectionObserver((entries) => entries.forEach(Gallery.updateThumbnail), { rootMargin: "500px" });
    this.cards = PACK.levels.map((level, place) => {
      const [card, mark, thumbnail] = [element("a", "card"), element("span", "mark"), element("div", "thumbnail")];
      card.setAttribute("href", `#${place + 1}`);
      card.dataset.place = String(place);
      const [head, foot] = [element("div", "row"), element("div", "row")];
      head.append(element("h3", "", level.heading), mark);
      foot.append(tierLabel(level), element("span", "", level.parLabel ?? ""));
      card.append(head, thumbnail, foot);
      byId("cards").append(card);
      watcher.observe(card);
      return { level, card, mark };
    });
    byId("difficulty").hidden = PACK.levels.filter((level) => level.score !== null).length < 2;
    this.drawCurve();
    this.offerTiers();
  }

  /** @param {IntersectionObserverEntry} entry */
  static updateThumbnail({ target, isIntersecting }) {
    const level = PACK.levels[Number(target.getAttribute("data-place"))];
    const boards = isIntersecting ? [new Board(level, new Attempt(level).game).svg] : [];
    target.querySelector(".thumbnail")?.replaceChildren(...boards);
  }

  /** A bar for each level, as high as its score, over a line for each tier. */
  drawCurve() {
    const [curve, count] = [byId("curve"), PACK.levels.length];
    const gap = count > 150 ? 0 : 0.1;
    curve.setAttribute("viewBox", `0 0 ${count} 102`);
    PACK.tiers.forEach(({ color }, tier) => {
      const bars = PACK.levels.map((level, place) =>
        level.tier === tier ? `M${place + gap} 102V${100 - (level.score ?? 0)}h${1 - 2 * gap}V102Z` : "",
      );
      curve.prepend(svgElement("path", { class: "rule", d: `M0 ${80 - 20 * tier}H${count}` }));
      curve.append(svgElement("path", { fill: color, d: bars.join("") }));
    });
    /** @param {MouseEvent} event */
    const placeAt = ({ clientX }) => {
      const { left, width } = curve.getBoundingClientRect();
      return Math.max(0, Math.min(count - 1, Math.floor(((clientX - left) / width) * count)));
    };
    curve.addEventListener("click", (event) => (location.hash = String(placeAt(event) + 1)));
    curve.addEventListener("pointerleave", () => (byId("curve-reading").textContent = ""));
    curve.addEventListener("pointermove", (event) => {
      const { heading, score } = PACK.levels[placeAt(event)];
      byId("curve-reading").textContent = `${heading} · ${score === null ? "not rated" : `${score} of 100`}`;
    });
  }

  offerTiers() {
    const choices = [{ name: "all", color: "", tier: -1 }, ...PACK.tiers.map((look, tier) => ({ ...look, tier }))];
    for (const { name, color, tier } of choices) {
      /** @param {Level} level */
      const belongs = (level) => tier < 0 || level.tier === tier;
      const count = PACK.levels.filter(belongs).length;
      if (count === 0) continue;
      const button = byId("tiers").appendChild(element("button", "", `${name} ${count}`));
      button.style.color = color;
      button.setAttribute("aria-pressed", String(tier < 0));
      button.addEventListener("click", () => {
        for (const other of byId("tiers").children) other.setAttribute("aria-pressed", String(other === button));
        for (const { level, card } of this.cards) card.hidden = !belongs(level);
      });
    }
  }

  /** Brings the marks up to date with the player's progress. */
  refresh() {
    const solved = this.cards.map(({ level, card, mark }) => {
      const best = progress.best(level);
      card.classList.toggle("solved", best !== null);
      mark.textContent = best === null ? "" : `${best === level.par ? "★" : "✓"} ${best}`;
      return best !== null;
    });
    const count = solved.filter(Boolean).length;
    const author = PACK.author ? ` by ${PACK.author}` : "";
    byId("byline").textContent = `${counted(solved.length, "level")}${author} · ${count} solved`;
    byId("forget").hidden = count === 0;
    byId("continue").textContent = count > 0 ? "Continue" : "Play";
    byId("continue").onclick = () => (location.hash = String(Math.max(0, solved.indexOf(false)) + 1));
  }
}
