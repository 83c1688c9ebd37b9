// Plays the page that `levelsmith show` writes, with real pointer and key events.
// LEVELSMITH is the binary and CHROMIUM the browser; .ci/web sets both.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const { LEVELSMITH, CHROMIUM } = process.env;
assert.ok(LEVELSMITH && CHROMIUM, "set LEVELSMITH and CHROMIUM, or run .ci/web");

// Won by uRR.
const ROOM = { game: "sokoban", title: "Nook", board: ["######", "#-$-.#", "#@---#", "######"] };
// Won by C-2 B+2 A+2.
const JAM = { game: "rush-hour", board: ["..B.", "AAB.", "..CC", "...."], target: "A", exit: "right" };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const folder = mkdtempSync(join(tmpdir(), "levelsmith-"));
/** @type {import("playwright-core").Browser} */
let browser;

before(async () => {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  browser = await chromium.launch({ executablePath: CHROMIUM, args });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** @param {string} line Arguments, split at spaces. */
function levelsmith(line) {
  execFileSync(LEVELSMITH, [...line.split(" "), "--quiet"], { cwd: folder });
}

/**
 * Opens the page of a pack, offline. The test fails on any error, dialog or request of the page.
 * @param {import("node:test").TestContext} t
 * @param {object | string} pack A pack, or the name of its file.
 */
async function open(t, pack, { hash = "", device = {}, prepare = () => {} } = {}) {
  if (typeof pack !== "string") writeFileSync(join(folder, "pack.json"), JSON.stringify({ format: 1, ...pack }));
  levelsmith(`show ${typeof pack === "string" ? pack : "pack.json"} -o pack.html`);
  const url = pathToFileURL(join(folder, "pack.html")).href;
  const context = await browser.newContext({ offline: true, reducedMotion: "reduce", ...device });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.addInitScript(prepare);
  await page.goto(url + hash);
  return page;
}

/** Waits until the element shows exactly `text`. */
async function sees(page, selector, text) {
  const shows = ([selector, text]) => document.querySelector(selector)?.textContent === text;
  await page.waitForFunction(shows, [selector, text], { timeout: 15000 }).catch(() => {});
  assert.equal(await page.locator(selector).first().textContent(), text);
}

/** Where the middle of a cell is on the screen. */
function cell(page, column, row) {
  return page.evaluate(([column, row]) => {
    const toScreen = document.querySelector("#stage svg").getScreenCTM();
    const { x, y } = new DOMPoint(column + 0.5, row + 0.5).matrixTransform(toScreen);
    return { x, y };
  }, [column, row]);
}

async function dragMouse(page, from, to) {
  const [start, end] = [await cell(page, ...from), await cell(page, ...to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

async function dragFinger(page, from, to) {
  const [start, end] = [await cell(page, ...from), await cell(page, ...to)];
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  for (const part of [0.25, 0.5, 0.75, 1]) {
    const point = { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part };
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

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
  await page.reload();
  await sees(page, "#byline", "2 levels · 1 solved");
  await sees(page, ".card .mark", "★ 3");
});

for (const [name, drag, device] of [["mouse", dragMouse, {}], ["finger", dragFinger, PHONE]]) {
  test(`Rush Hour is won with the ${name}, and no drag breaks the rules`, async (t) => {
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

test("on a phone, Sokoban is won by taps and swipes, even where nothing can be stored", async (t) => {
  const prepare = () => Object.defineProperty(window, "localStorage", { get: () => new URL("refused") });
  const page = await open(t, { levels: [ROOM] }, { hash: "#1", device: PHONE, prepare });
  const tap = async (column, row) => page.touchscreen.tap(...Object.values(await cell(page, column, row)));
  assert.deepEqual(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]), [360, 640]);
  await tap(4, 2);
  await sees(page, "#moves", "3");
  await tap(1, 1);
  await sees(page, "#moves", "7");
  await tap(2, 1);
  await dragFinger(page, [1, 2], [4, 2]);
  await sees(page, "#caption", "Solved in 9 moves, 6 over par.");
  await sees(page, "#best", "your best 9");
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
  const levels = [{ ...JAM, board, target: "A+1", title: text, author: text }];
  const page = await open(t, { title: text, author: text, notes: [text], levels });
  assert.equal(await page.title(), text);
  await sees(page, "h1", text);
  await sees(page, "#notes", text);
  await sees(page, ".card h3", `1. ${text}`);
  await page.click(".card");
  await sees(page, "#heading", `1. ${text}`);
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
  assert.deepEqual(await page.locator(".card:not([hidden]) .tier").allTextContents(), Array(Number(count)).fill(tier));
});
