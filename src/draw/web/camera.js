// Where a whole board would have tiny cells, shows a part of it around the player.
/* global byId */
/* exported camera */
"use strict";

/** In pixels: smaller cells cannot be tapped reliably, and zoomed ones leave eleven across a small phone. */
const CELL = { smallest: 20, zoomed: 30 };

const camera = {
  /** Whether the player would rather see the whole board, however small. */
  showsAll: false,

  /** @param {SVGSVGElement} board @param {Point?} focus The cell to keep in the middle, in a game that has one. */
  follow(board, focus) {
    const [stage, cells] = [byId("stage"), board.viewBox.baseVal];
    const isCramped = !!focus && Math.min(stage.clientWidth / cells.width, stage.clientHeight / cells.height) < CELL.smallest;
    const isZoomed = isCramped && !this.showsAll;
    const wasZoomed = board.style.width !== "";
    byId("zoom").hidden = !isCramped;
    byId("zoom").textContent = isZoomed ? "Whole board" : "Zoom in";
    stage.classList.toggle("zoomed", isZoomed);
    board.style.width = isZoomed ? `${cells.width * CELL.zoomed}px` : "";
    board.style.height = isZoomed ? `${cells.height * CELL.zoomed}px` : "";
    if (!isZoomed) return;
    stage.scrollTo({
      left: (focus.x + 0.5 - cells.x) * CELL.zoomed - stage.clientWidth / 2,
      top: (focus.y + 0.5 - cells.y) * CELL.zoomed - stage.clientHeight / 2,
      behavior: wasZoomed ? "auto" : "instant",
    });
  },
};
