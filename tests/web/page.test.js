// The main paths through the playable page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { JAM, PHONE, ROOM, chromiumTest, dragFinger, dragMouse, levelsmith, open, press, sees, tap } from "./browser.js";

test("Sokoban is won with the keys, and the result outlives a reload", async (t) => {
  const page = await open(t, { levels: [ROOM, JAM] });
  await page.getByText("1. Nook").click();
  await sees(page, "#par", "par 3");
  await press(page, "ArrowLeft ArrowDown");
  await sees(page, "#moves", "0");
  await press(page, "ArrowRight ArrowUp");
  await sees(page, "#moves", "1");
  await press(page, "r ArrowUp ArrowRight z y");
  await page.reload();
  await sees(page, "#moves", "2");
  await press(page, "ArrowRight");
  await sees(page, "#caption", "Solved in 3 moves. That is par!");
  await press(page, "Enter");
  await sees(page, "#heading", "Level 2");
  await press(page, "Escape");
  // Going back takes a moment, and a reload before its end would stay on the level.
  await sees(page, "#byline", "2 levels · 1 solved");
  await page.reload();
  await sees(page, "#byline", "2 levels · 1 solved");
  await sees(page, ".card .mark", "★ 3");
});

for (const [name, run, drag, device] of [["mouse", test, dragMouse, {}], ["finger", chromiumTest, dragFinger, PHONE]]) {
  run(`Rush Hour is won with the ${name}, and no drag breaks the rules`, async (t) => {
    const page = await open(t, { levels: [JAM] }, { hash: "#1", device });
    await drag(page, [0, 1], [3, 1]);
    await drag(page, [0, 1], [0, 3]);
    await drag(page, [2, 0], [2, 3]);
    await sees(page, "#moves", "0");
    await drag(page, [3, 2], [2, 2]);
    await drag(page, [2, 2], [0, 2]);
    await sees(page, "#moves", "1");
    await drag(page, [2, 0], [2, 3]);
    await sees(page, "#moves", "2");
    await page.click("#undo");
    await sees(page, "#moves", "1");
    await page.click("#redo");
    await drag(page, [0, 1], [3, 1]);
    await sees(page, "#caption", "Solved in 3 moves. That is par!");
    await page.click("#restart");
    await sees(page, "#moves", "0");
  });
}

test("Rush Hour is won with the keys alone", async (t) => {
  const page = await open(t, { levels: [JAM] }, { hash: "#1" });
  await page.getByRole("button", { name: "B", exact: true }).focus();
  await press(page, "Tab Tab ArrowLeft ArrowLeft Shift+Tab Shift+Tab ArrowDown ArrowDown Tab ArrowRight ArrowRight");
  await sees(page, "#caption", "Solved in 3 moves. That is par!");
});

chromiumTest("on a phone, Sokoban is won by taps and swipes, even where nothing can be stored", async (t) => {
  const prepare = () => Object.defineProperty(window, "localStorage", { get: () => new URL("refused") });
  const page = await open(t, { levels: [ROOM] }, { hash: "#1", device: PHONE, prepare });
  assert.deepEqual(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]), [360, 640]);
  await tap(page, 4, 2);
  await sees(page, "#moves", "3");
  await tap(page, 1, 1);
  await sees(page, "#moves", "7");
  await tap(page, 2, 1);
  await dragFinger(page, [1, 2], [4, 2]);
  await sees(page, "#caption", "Solved in 9 moves, 6 over par.");
  await sees(page, "#best", "your best 9");
  assert.match(await page.locator("#notice").innerText(), /refuses storage/);
  await page.click("#back");
  await sees(page, "#byline", "1 level · 1 solved");
  assert.match(await page.locator("#gallery-notice").innerText(), /refuses storage/);
});

test("Solve names each move, pauses and steps, and is not the player's win", async (t) => {
  const page = await open(t, { levels: [JAM] }, { hash: "#1" });
  await dragMouse(page, [3, 2], [2, 2]);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3600000);
  await page.click("#solve");
  await sees(page, "#caption", "An optimal solution: 3 moves");
  await page.clock.runFor(1000);
  await sees(page, "#caption", "1 of 3: C left 2");
  await page.click("#pause");
  await page.clock.runFor(5000);
  await page.click("#step");
  await sees(page, "#caption", "2 of 3: B down 2");
  await page.click("#step-back");
  await sees(page, "#caption", "1 of 3: C left 2");
  await page.click("#pause");
  await page.clock.runFor(5000);
  await sees(page, "#caption", "3 of 3: A right 2");
  await page.click("#resume");
  await sees(page, "#moves", "1");
  await sees(page, "#best", "");
});

test("titles, authors, notes and piece names that look like markup stay text", async (t) => {
  const text = `</script></title><!--<script><img src=x onerror="alert(1)"> &amp; <!-- pack --> é倉`;
  const board = [". . <b>", "A+1 A+1 <b>", ". . .", ". . ."];
  const levels = [{ ...JAM, board, target: "A+1", title: text, author: text, world: text }];
  const page = await open(t, { title: text, author: text, notes: [text], levels });
  assert.equal(await page.title(), text);
  await sees(page, "h1", text);
  await sees(page, "#notes", text);
  await sees(page, ".world", text);
  await sees(page, ".card h3", `1. ${text}`);
  await page.click(".card");
  await sees(page, "#heading", `1. ${text}`);
  await sees(page, "#about", `${text} · beginner · by ${text}`);
  await page.click("#solve");
  await sees(page, "#caption", "2 of 2: A+1 right 1");
  await page.click("#step-back");
  await sees(page, "#caption", "1 of 2: <b> down 2");
  assert.equal(await page.locator("img").count(), 0);
});

test("of 1,000 levels only those in sight are drawn, and every solution wins by the page's rules", async (t) => {
  levelsmith("generate sokoban --seed 1 --count 900 --size 8x8 --boxes 2 -o rooms.jsonl");
  levelsmith("generate rush-hour --seed 1 --count 100 --max-moves 8 -o jams.jsonl");
  const page = await open(t, "rooms.jsonl jams.jsonl");
  await sees(page, "#byline", "1000 levels · 0 solved");
  await page.locator(".card").last().scrollIntoViewIfNeeded();
  await page.locator(".card:last-child svg").waitFor();
  assert.ok((await page.locator(".card svg").count()) < 60);
  const curve = await page.locator("#curve [fill]").evaluateAll((paths) => paths.map((bars) => bars.getAttribute("d")));
  assert.equal(curve.join("").match(/M/g).length, 1000);

  /* global PACK, Attempt */
  const wins = await page.evaluate(() =>
    PACK.levels.filter((level) => {
      const attempt = new Attempt(level);
      const legal = attempt.game.parse(level.solution).every((move) => attempt.play(move));
      return legal && attempt.game.isSolved() && attempt.played === level.par;
    }).length,
  );
  assert.equal(wins, 1000);

  const [tier, count] = (await page.locator("#tiers button").last().textContent()).split(" ");
  await page.locator("#tiers button").last().click();
  await sees(page, "#tiers [aria-pressed=true]", `${tier} ${count}`);
  assert.deepEqual(await page.locator(".card:not([hidden]) .tier").allTextContents(), Array(Number(count)).fill(tier));
});
