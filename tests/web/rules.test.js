// The rules beyond the classic ones, on the playable page and in the studio.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, ROOM, chromiumTest, dragMouse, open, press, reportsOn, sees, tap } from "./browser.js";
import { HALL, click, downloaded, draft, marks, paste, pick, save, showsBoard, studio } from "./studio.js";

/** The ground that each rule adds. */
const GROUNDS = { exit: "E", holes: "O", ice: "~~~", doors: "=D", cracks: "%%O", colours: "rgb", chains: "", "spare-boxes": "" };
const MOVES_FOR_COMBINATION = 2000;
// Won by RrrR: the first box slides into the hole.
const RINK = { rules: ["holes", "ice"], board: ["#########", "#@$~O-$.#", "#-------#", "#########"] };
// Won by RdrrRld.
const VAULT = {
  rules: ["exit", "doors", "cracks", "colours"],
  board: ["########", "#@$=####", "#%-D-Rr#", "####E###", "########"],
};

/** Runs in the page. Plays random moves on random levels, and tells how each game went. */
function playAtRandom([grounds, quota]) {
  /* global Pushing, PACK, Attempt */
  let state = 1;
  const below = (bound) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * bound);
  const oneOf = (items) => items[below(items.length)];
  const randomSetup = (rules) => {
    const [width, height] = [5 + below(4), 5 + below(3)];
    const tiles = `------#${rules.map((rule) => grounds[rule].replace(/[rgbE]/g, "")).join("")}`;
    const isEdge = (x, y) => x % (width - 1) === 0 || y % (height - 1) === 0;
    const ground = Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => (isEdge(x, y) ? "#" : oneOf(tiles))));
    const inner = () => [1 + below(height - 2), 1 + below(width - 2)];
    const [hasColours, hasExit] = [rules.includes("colours"), rules.includes("exit")];
    const marks = Array.from({ length: below(2) + Number(!hasExit) }, () => oneOf(hasColours ? ".rgb" : "."));
    for (const symbol of [...marks, ...(hasExit ? "E" : ""), ...(rules.includes("doors") ? "=" : "")]) {
      const [y, x] = inner();
      ground[y][x] = symbol;
    }
    const rows = ground.map((row) => [...row]);
    const boxes = Array.from({ length: marks.length + (rules.length && below(5)) }, () => oneOf(hasColours ? "$RGB" : "$"));
    for (const thing of ["@", ...boxes]) {
      const [y, x] = inner();
      if (/[#O@$*+RGB]/.test(rows[y][x])) return null;
      rows[y][x] = { ".$": "*", ".@": "+" }[rows[y][x] + thing] ?? thing;
    }
    const has = (pattern) => ground.flat().filter((symbol) => pattern.test(symbol)).length;
    if (has(/[.rgbE]/) !== marks.length + Number(hasExit)) return null;
    const texts = (grid) => grid.map((row) => row.join(""));
    return { rules, rows: texts(rows), ...(rules.length && { ground: texts(ground) }) };
  };
  const drawn = (game) => {
    const rows = game.ground.map((row) => [...row]);
    for (const { x, y, symbol } of [...game.boxAt.values(), { ...game.player, symbol: "@" }])
      rows[y][x] = { ".$": "*", ".@": "+" }[rows[y][x] + symbol] ?? symbol;
    return rows.map((row) => row.join(""));
  };
  const [names, games] = [Object.keys(grounds), []];
  for (let combination = 0; combination < 2 ** names.length; combination++) {
    const rules = names.filter((_, place) => (combination >> place) & 1);
    for (let played = 0; played < quota; ) {
      const setup = randomSetup(rules);
      const game = setup && new Pushing(setup);
      if (!game || game.isSolved()) continue;
      const told = { rules, board: setup.rows, ground: setup.ground, answer: "", legal: "" };
      while (told.answer.length < 150 && !game.isSolved()) {
        const [way, before] = [below(4), JSON.stringify(game.boxes)];
        const isLegal = game.play({ piece: 0, way });
        told.answer += (before === JSON.stringify(game.boxes) ? "lurd" : "LURD")[way];
        if (isLegal) told.legal += "lurd"[way];
      }
      played += told.legal.length;
      const last = { rules, board: drawn(game), ground: setup.ground && game.ground.map((row) => row.join("")) };
      const [isWon, hasBoxesEnough, way] = [game.isSolved(), game.boxAt.size >= game.goals.length, below(4)];
      const next = !isWon && hasBoxesEnough && { level: last, move: "lurd"[way], position: game.play({ piece: 0, way }) ? drawn(game) : undefined };
      games.push({ ...told, isWon, next });
    }
  }
  return JSON.stringify(games);
}

test("the page's rules are the library's, on thousands of random moves for every combination", async (t) => {
  const page = await open(t, { levels: [RINK] });
  assert.deepEqual(await page.evaluate(() => Object.keys(PACK.rules)), Object.keys(GROUNDS));
  const games = JSON.parse(await page.evaluate(playAtRandom, [GROUNDS, MOVES_FOR_COMBINATION]));
  const answers = games.map(({ rules, board, ground, answer }) => ({ rules, board, ground, answer: answer.toLowerCase() }));
  const grades = reportsOn(answers, "grade --blocked stay");
  assert.equal(grades.length, games.length);
  games.forEach(({ answer, legal, isWon, ...level }, place) => {
    const { read, moves, verdict } = grades[place];
    assert.deepEqual([read, moves, /solved|optimal/.test(verdict)], [answer, legal.length, isWon], JSON.stringify([level, grades[place]]));
  });
  // That shows which moves are legal, push and win. One more move from each last position shows every cell.
  for (const move of "lurd") {
    const steps = games.flatMap(({ next }) => (next.move === move ? [next] : []));
    const hints = reportsOn(steps.map(({ level }) => level), `hint --after ${move}`);
    steps.forEach((step, place) => assert.deepEqual(hints[place].position, step.position, JSON.stringify([step, hints[place]])));
  }
  const wins = games.filter(({ isWon }) => isWon).length;
  t.diagnostic(`${games.length} games, ${games.reduce((sum, { legal }) => sum + legal.length, 0)} legal moves, ${wins} wins`);
  assert.ok(wins > 255);
});

test("the page explains a level's rules, and animates a slide and a fall", async (t) => {
  const page = await open(t, { levels: [RINK, ROOM] }, { hash: "#1", device: { reducedMotion: "no-preference" } });
  assert.match(await page.innerText("#rules"), /^Rules: holes, ice, spare boxes\s+You cannot enter a hole.*\s+On ice/);
  await page.evaluate(() => {
    window.animated = new Set();
    addEventListener("transitionend", ({ target, propertyName }) => window.animated.add(`${target.closest(".piece").classList} ${propertyName}`));
  });
  await press(page, "ArrowRight");
  await page.waitForFunction(() => ["piece transform", "piece gone opacity", "piece tile gone opacity"].every((name) => window.animated.has(name)));
  await press(page, "z");
  assert.equal(await page.locator("#stage .gone").count(), 0);
  await press(page, "ArrowRight ArrowRight ArrowRight ArrowRight");
  await sees(page, "#caption", "Solved in 4 moves. That is par!");
  await press(page, "n");
  await page.locator("#rules").waitFor({ state: "hidden" });
});

test("whatever hides a tile bears a small copy of it, on the page and in the studio", async (t) => {
  const level = { rules: ["doors", "cracks"], board: ["########", "#@-$D-.#", "#--$---#", "########"] };
  level.ground = ["########", "#%-=D-.#", "#------#", "########"];
  const covered = (page) =>
    page.$$eval("#stage .piece:not(.tile) > g", (things) => {
      const sprite = document.createElementNS("http://www.w3.org/2000/svg", "g");
      const badges = Object.entries(PACK.tileSprites).filter(([name]) => name.startsWith("under "));
      const bears = (thing, number) => thing.innerHTML.endsWith(Object.assign(sprite, { innerHTML: PACK.sprites[number] }).innerHTML);
      return things.map((thing) => badges.find(([, number]) => bears(thing, number))?.[0].at(-1) ?? "-").join("");
    });
  const page = await open(t, { levels: [level] }, { hash: "#1" });
  assert.equal(await covered(page), "=-%");
  await press(page, "ArrowRight ArrowRight");
  await sees(page, "#moves", "2");
  assert.equal(await covered(page), "D-=");
  assert.equal(await covered((await studio(t, [level])).page), "=-%");
});

chromiumTest("on a phone, doors open, cracks break, and the solution wins", async (t) => {
  const page = await open(t, { levels: [VAULT] }, { hash: "#1", device: PHONE });
  await sees(page, "#caption", "Push a box onto every goal, and end on the exit. Use the arrow keys, swipe, or tap where to go.");
  await page.tap("#rule-names");
  assert.equal(await page.locator("#explanations li:visible").count(), 5);
  assert.deepEqual(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]), [360, 640]);
  await press(page, "ArrowDown ArrowRight ArrowRight ArrowLeft");
  await sees(page, "#moves", "2");
  await press(page, "r ArrowRight");
  await tap(page, 4, 2);
  await sees(page, "#moves", "4");
  await press(page, "ArrowRight ArrowLeft ArrowDown");
  await sees(page, "#caption", "Solved in 7 moves. That is par!");
  const wins = await page.evaluate(() => {
    const attempt = new Attempt(PACK.levels[0]);
    return attempt.game.parse(attempt.level.solution).every((move) => attempt.play(move)) && attempt.game.isSolved();
  });
  assert.ok(wins);
});

async function switchRules(page, ...names) {
  await page.click("#show-rules");
  for (const name of names) await page.click(`#switches [name=${name}]`);
  await press(page, "Escape");
}

test("the studio switches rules, paints their tiles, judges, plays and saves the level", async (t) => {
  const { page, saved, file } = await studio(t, [{ board: HALL }]);
  await switchRules(page, "ice", "colours");
  await sees(page, "#show-rules", "2 rules");
  await pick(page, "Ice");
  await draft(page);
  await dragMouse(page, [2, 2], [4, 2]);
  await showsBoard(page, HALL.with(2, "#-$~.-#"));
  await sees(page, "#fewest-moves", "2");
  await pick(page, "Red goal");
  await click(page, 4, 2);
  await sees(page, "#status", "Unsolvable");
  assert.deepEqual(await marks(page, "fault"), ["4 2"]);
  await pick(page, "Red box");
  await click(page, 2, 2);
  await page.click("#mirror");
  await page.click("#mode-play");
  await page.getByText("On ice, you and the boxes slide").first().waitFor({ state: "attached" });
  await page.waitForSelector(".playing");
  await press(page, "ArrowRight ArrowUp ArrowLeft");
  await sees(page, "#caption", "Solved in 2 moves. That is the fewest.");
  await save(page);
  const [{ rules, board, ground, solution }] = saved();
  assert.deepEqual([rules, board[2], ground[2], solution], [["ice", "colours"], "#-r~R-#", "#-r~~-#", "uL"]);
  assert.match(readFileSync(file, "utf8"), /"format": ?2/);

  await page.click("#mode-draw");
  await switchRules(page, "colours", "ice");
  await sees(page, "#toast", "These went with the rule: ice. Undo brings them back.");
  await showsBoard(page, ["#######", "#-----#", "#-.-$-#", "#----@#", "#######"]);
  await save(page);
  assert.deepEqual([saved()[0].rules, saved()[0].ground], [undefined, undefined]);
});

chromiumTest("a level keeps its rules as text, in a download, and in the offers of help", async (t) => {
  const { page, stop } = await studio(t, [{ ...RINK, board: RINK.board.with(1, "#@-~O-.$#") }]);
  const takes = async (help) => {
    await page.click(help);
    if (/fill|generate/.test(help)) await page.selectOption("#wish-difficulty", "beginner");
    await page.locator(".offer .primary").first().click();
    await page.waitForSelector("#scale.rated");
    assert.deepEqual((await draft(page)).rules, RINK.rules, help);
  };
  for (const help of ["#repair", "#harder", "#easier", "#generate", "#fill"]) await takes(help);
  const level = await draft(page);
  await page.click("#as-text");
  const text = await page.inputValue("#board-text");
  await press(page, "Escape");
  await paste(page, ROOM.board.join("\n"));
  await showsBoard(page, ROOM.board);
  await paste(page, text);
  await page.waitForSelector("#tools >> text=Ice");
  assert.deepEqual(await draft(page), level);
  await stop();
  const { format, levels } = JSON.parse(await downloaded(page, "#download-unsaved"));
  assert.deepEqual([format, levels[0].rules, levels[0].ground], [2, level.rules, level.ground]);
});

test("a level that gives up the rules of its pack stays classic in the file", async (t) => {
  const board = JSON.stringify(HALL);
  const { page, openTab } = await studio(t, `rules: [chains]\nlevels:\n  - board: ${board}\n  - board: ${board}\n`, {}, "pack.yaml");
  await switchRules(page, "chains");
  await page.click("#add-rush-hour");
  await save(page);
  const reopened = await openTab();
  for (const rules of [undefined, undefined, ["chains"]]) {
    assert.deepEqual((await draft(reopened)).rules, rules);
    await sees(reopened, "#status", "Solvable");
    await press(reopened, "PageDown");
  }
});

test("Fill this room keeps a piece that stands on a tile", async (t) => {
  // The studio draws its own seed, so the room has ice enough to matter in most of its levels.
  const board = ["########", "#------#", "#-$~~--#", "#-~~~--#", "#------#", "########"];
  const { page } = await studio(t, [{ rules: ["ice"], board, ground: board.with(2, "#-~~~--#") }]);
  await sees(page, "#status", "Unfinished");
  await page.click("#fill");
  await page.locator(".offer .primary").first().click();
  await sees(page, "#status", "Solvable");
  const filled = await draft(page);
  assert.deepEqual([filled.board[2][2], filled.ground[2].slice(2, 4)], ["$", "~~"]);
});
