// The pack at a glance: the difficulty curve, the tiers, and a card for each level.
/* global NOT_KEPT, PACK, Board, address, byId, counted, element, newGame, progress, svgElement, tierLabel */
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
    const boards = isIntersecting ? [new Board(level, newGame(level).figures()).svg] : [];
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
    curve.addEventListener("click", (event) => (location.hash = address.of(placeAt(event))));
    curve.addEventListener("pointerleave", () => (byId("curve-reading").textContent = ""));
    curve.addEventListener("pointermove", (event) => {
      const { heading, score } = PACK.levels[placeAt(event)];
      byId("curve-reading").textContent = `${heading} · ${score === null ? "not rated" : `${score} of 100`}`;
    });
  }

  offerTiers() {
    const choices = [{ name: "all", color: "", tier: -1 }, ...PACK.tiers.map((look, tier) => ({ ...look, tier }))];
    for (const { name, color, tier } of choices) {
      const count = PACK.levels.filter((level) => tier < 0 || level.tier === tier).length;
      if (count === 0) continue;
      const button = byId("tiers").appendChild(element("button", "", `${name} ${count}`));
      button.style.color = color;
      button.dataset.tier = String(tier);
      button.addEventListener("click", () => address.replace(address.of(null, tier)));
    }
  }

  /** Brings the cards up to date with the chosen tier and the player's progress. */
  refresh() {
    const places = address.places();
    const shown = new Set(places);
    for (const button of byId("tiers").children) {
      button.setAttribute("aria-pressed", String(button.getAttribute("data-tier") === String(address.tier)));
    }
    const solved = this.cards.map(({ level, card, mark }, place) => {
      const [best, isSolved] = [progress.best(level), progress.isSolved(level)];
      card.hidden = !shown.has(place);
      card.setAttribute("href", address.of(place));
      card.classList.toggle("solved", isSolved);
      mark.textContent = best === null ? (isSolved ? "✓ helped" : "") : `${best === level.par ? "★" : "✓"} ${best}`;
      return isSolved;
    });
    this.nameWorlds(places);
    const count = solved.filter(Boolean).length;
    const author = PACK.author ? ` by ${PACK.author}` : "";
    const latest = Gallery.latestUnfinished(places);
    const onward = latest ?? places.find((place) => !solved[place]) ?? places[0];
    byId("byline").textContent = `${counted(solved.length, "level")}${author} · ${count} solved`;
    byId("forget").hidden = count === 0 && latest === undefined;
    byId("continue").textContent = latest !== undefined || places.some((place) => solved[place]) ? "Continue" : "Play";
    byId("continue").onclick = () => (location.hash = address.of(onward));
    byId("gallery-notice").textContent = progress.isKept() ? "" : NOT_KEPT;
    document.title = PACK.title;
  }

  /** Puts its name above each world among the cards that are shown. @param {number[]} places */
  nameWorlds(places) {
    for (const name of document.querySelectorAll("#cards .world")) name.remove();
    places.forEach((place, index) => {
      const { level, card } = this.cards[place];
      const before = PACK.levels[places[index - 1]]?.world ?? null;
      if (level.world !== before) card.before(element("h2", "world", level.world ?? "Other levels"));
    });
  }

  /** Which of `places` has the game in progress that was last played. @param {number[]} places */
  static latestUnfinished(places) {
    const games = places.flatMap((place) => {
      const saved = progress.unfinished(PACK.levels[place]);
      return saved ? [{ place, time: saved.time ?? 0 }] : [];
    });
    return games.sort((a, b) => a.time - b.time).at(-1)?.place;
  }
}
