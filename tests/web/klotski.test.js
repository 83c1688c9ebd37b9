// Klotski, on the playable page and in the studio.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, cell, chromiumTest, dragFinger, dragMouse, open, press, reportsOn, sees } from "./browser.js";
import { click, draft, paste, pick, save, showsBoard, studio } from "./studio.js";

// B must go round a corner, and then A two down.
const TRAY = { game: "klotski", board: ["AA#", "A.#", "B.#", "..."], target: "A", goal: [2, 0] };
const SHAPES = { game: "klotski", board: ["AA.BB.", "A..B#C", ".D....", "EEE.F.", "E.E.F."], target: "A", goal: [2, 3] };

/** Runs in the page. Presses random arrows, and tells how each game went. */
function playAtRandom(count) {
  /* global PACK, Attempt, DIRECTIONS */
  let state = 1;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  return Array.from({ length: count }, (_, game) => {
    const place = game % PACK.levels.length;
    const attempt = new Attempt(PACK.levels[place]);
    const { pieces } = attempt.game;
    for (let turn = 0, piece = 0; turn < 80; turn++) {
      if (below(3) === 0) piece = below(pieces.length);
      attempt.play(attempt.game.steered(below(DIRECTIONS.length), piece));
    }
    const [answer, { played }, isWon] = [attempt.game.written(attempt.moves), attempt, attempt.game.isSolved()];
    const [piece, side] = [below(pieces.length), below(DIRECTIONS.length)];
    const last = `${pieces[piece].name}:${"lurd"[side]}`;
    return { place, answer, played, isWon, last, isLegal: attempt.play(attempt.game.steered(side, piece)) };
  });
}

test("a block is dragged or keyed round a corner in one move, by the library's rules", async (t) => {
  const levels = [TRAY, SHAPES];
  const page = await open(t, { format: 2, levels }, { hash: "#1", flags: "--state-limit 2000" });
  await dragMouse(page, [0, 0], [0, 2]);
  await sees(page, "#moves", "0");
  await dragMouse(page, [0, 2], [2, 3]);
  await sees(page, "#moves", "1");
  // Back where it began, by another way, it has not moved.
  await press(page, "ArrowLeft ArrowLeft ArrowUp");
  await sees(page, "#moves", "0");
  await press(page, "ArrowRight ArrowDown Shift+Tab ArrowDown ArrowDown");
  await sees(page, "#caption", "Solved in 2 moves. That is par!");

  const games = (await page.evaluate(playAtRandom, 200)).filter(({ answer }) => answer);
  const asked = games.map(({ place, answer, last, isWon }) => ({ ...levels[place], answer: isWon ? answer : `${answer} ${last}` }));
  const grades = reportsOn(asked, "grade --blocked stay");
  games.forEach(({ played, isWon, isLegal }, place) => {
    assert.equal(grades[place].moves, played + Number(isLegal), JSON.stringify([games[place], grades[place]]));
    if (!isLegal) assert.equal(/solved|optimal/.test(grades[place].verdict), isWon);
  });
  assert.ok(games.length > 150 && games.some(({ isWon }) => isWon));
});

chromiumTest("a finger drags a block, and Undo leads it back round the corner", async (t) => {
  const page = await open(t, { format: 2, levels: [TRAY] }, { hash: "#1", device: { ...PHONE, reducedMotion: "no-preference" } });
  await dragFinger(page, [0, 2], [2, 3]);
  await sees(page, "#moves", "1");
  const route = await page.evaluate(() => {
    document.querySelector("#undo").click();
    return document.querySelectorAll(".vehicle")[1].getAnimations()[0].effect.getKeyframes().map(({ transform }) => transform);
  });
  assert.deepEqual([route.length, route[1]], [4, "translate(1px, 3px)"]);
});

test("the studio draws blocks of any shape, the target and the goal, and judges, plays and saves them", async (t) => {
  const { page, saved } = await studio(t, [TRAY]);
  await sees(page, "#fewest-moves", "2");
  await page.click("#mode-play");
  await page.waitForSelector(".playing .vehicle");
  await dragMouse(page, [0, 2], [2, 3]);
  await page.click("#hint");
  await sees(page, "#caption", "A down 2. 1 to go.");
  await page.click("#hint");
  await sees(page, "#caption", "Solved in 2 moves. That is the fewest.");

  await page.click("#add-klotski");
  await showsBoard(page, [".AA.", ".AA.", ".BB.", "....", "...."]);
  await dragMouse(page, [2, 3], [3, 4]);
  await pick(page, "Shape");
  await page.mouse.move(...Object.values(await cell(page, 0, 3)));
  await page.mouse.down();
  await page.mouse.move(...Object.values(await cell(page, 1, 4)));
  await page.mouse.up();
  await showsBoard(page, [".AA.", ".AA.", ".BB.", "DDCC", ".DCC"]);
  // The first tap would split its piece.
  await click(page, 1, 3);
  await click(page, 2, 3);
  await click(page, 1, 2, { button: "right" });
  await pick(page, "Target");
  await click(page, 0, 3);
  await pick(page, "Goal");
  await click(page, 0, 0);
  await pick(page, "Wall");
  await click(page, 0, 0);
  await click(page, 3, 0);
  const drawn = { game: "klotski", board: [".AA#", ".AA.", "....", "DD.C", ".DCC"], target: "D", exit: null, goal: [0, 0] };
  assert.deepEqual(await draft(page), drawn);
  await page.click("#turn");
  assert.deepEqual((await draft(page)).goal, [0, 3]);
  await page.click("#as-text");
  const [text, turned] = [await page.inputValue("#board-text"), await draft(page)];
  await press(page, "Escape Control+z");
  await sees(page, "#width", "4");
  await paste(page, text);
  await sees(page, "#width", "5");
  assert.deepEqual(await draft(page), turned);
  await save(page);
  assert.deepEqual([saved()[1].board, saved()[1].target, saved()[1].goal], [turned.board, "D", [0, 3]]);
});
