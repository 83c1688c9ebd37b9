// Opens the page that `levelsmith show` writes, and works it with real pointer and key events.
// LEVELSMITH is the binary, and the browser is FIREFOX if that is set, or else CHROMIUM. .ci/web sets them.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

const { LEVELSMITH, CHROMIUM, FIREFOX } = process.env;
assert.ok(LEVELSMITH && (CHROMIUM || FIREFOX), "set LEVELSMITH and CHROMIUM, or run .ci/web");

/** A test that needs what Firefox's driver lacks: fingers, downloads, drag and drop, or the bodies of requests. */
export const chromiumTest = FIREFOX ? () => {} : test;

// Won by uRR.
export const ROOM = { game: "sokoban", title: "Nook", board: ["######", "#-$-.#", "#@---#", "######"] };
// Won by C-2 B+2 A+2.
export const JAM = { game: "rush-hour", board: ["..B.", "AAB.", "..CC", "...."], target: "A", exit: "right" };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const folder = mkdtempSync(join(tmpdir(), "levelsmith-"));
/** Started on first use: a file whose tests are all for the other browser would never close it. @type {Promise<import("playwright-core").Browser> | undefined} */
let browser;

function launch() {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  // That channel drives a stock Firefox, over WebDriver BiDi. Playwright 1.66 sends a command that ESR 153 lacks.
  return FIREFOX
    ? firefox.launch({ executablePath: FIREFOX, channel: "moz-firefox" })
    : chromium.launch({ executablePath: CHROMIUM, args });
}

after(async () => {
  await (await browser)?.close();
  rmSync(folder, { recursive: true });
});

/** A browser profile of its own, in which nothing is animated. */
export const newContext = async (options) => (await (browser ??= launch())).newContext({ reducedMotion: "reduce", ...options });

/** @param {string} line Arguments, split at spaces. */
export function levelsmith(line) {
  execFileSync(LEVELSMITH, [...line.split(" "), "--quiet"], { cwd: folder });
}

/** What a command says of each of `records`, with hardly any search. @param {object[]} records @param {string} line */
export function reportsOn(records, line) {
  writeFileSync(join(folder, "records.jsonl"), records.map((record) => `${JSON.stringify(record)}\n`).join(""));
  const flags = ["records.jsonl", "--format", "jsonl", "--state-limit", "1", "--threads", "1"];
  const { stdout, stderr } = spawnSync(LEVELSMITH, [...line.split(" "), ...flags], { cwd: folder, encoding: "utf8", maxBuffer: 1 << 28 });
  assert.ok(stdout, stderr);
  return stdout.trim().split("\n").map((report) => JSON.parse(report));
}

/**
 * Opens the page of a pack, offline. The test fails on any error, dialog or request of the page.
 * @param {import("node:test").TestContext} t
 * @param {object | string} pack A pack, or the name of its file.
 */
export async function open(t, pack, { hash = "", device = {}, prepare = () => {}, flags = "" } = {}) {
  if (typeof pack !== "string") writeFileSync(join(folder, "pack.json"), JSON.stringify({ format: 1, ...pack }));
  levelsmith(`show ${typeof pack === "string" ? pack : "pack.json"} -o pack.html ${flags}`.trim());
  const url = pathToFileURL(join(folder, "pack.html")).href;
  const context = await newContext({ offline: true, ...device });
  const page = await context.newPage();
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().message));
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
export async function sees(page, selector, text) {
  const shows = ([selector, text]) => document.querySelector(selector)?.textContent === text;
  await page.waitForFunction(shows, [selector, text], { timeout: 120000 }).catch(() => {});
  assert.equal(await page.locator(selector).first().textContent(), text);
}

/** Where the middle of a cell is on the screen. */
export function cell(page, column, row) {
  return page.evaluate(([column, row]) => {
    const toScreen = document.querySelector("#stage svg").getScreenCTM();
    const { x, y } = new DOMPoint(column + 0.5, row + 0.5).matrixTransform(toScreen);
    return { x, y };
  }, [column, row]);
}

export async function dragMouse(page, from, to) {
  const [start, end] = [await cell(page, ...from), await cell(page, ...to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

export async function dragFinger(page, from, to) {
  const [start, end] = [await cell(page, ...from), await cell(page, ...to)];
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  for (const part of [0.25, 0.5, 0.75, 1]) {
    const point = { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part };
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function middle(page, selector) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Moves fingers along `path`, a list of touch points for each frame, at sixty frames a second. */
export async function touch(page, path) {
  const [screen, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  for (const [frame, touchPoints] of [...path, []].entries()) {
    const type = frame === 0 || touchPoints.length > path[frame - 1].length ? "touchStart" : frame < path.length ? "touchMove" : "touchEnd";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + frame / 60 });
  }
}

/** Two clicks 150 ms apart by their time stamps, however long `between` takes to see what the first did. */
export async function doubleClick(page, [x, y], between) {
  const [mouse, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  for (const clickCount of [1, 2]) {
    const event = { x, y, button: "left", clickCount, timestamp: start + 0.15 * clickCount };
    for (const type of ["mousePressed", "mouseReleased"]) await mouse.send("Input.dispatchMouseEvent", { type, ...event });
    if (clickCount === 1) await between();
  }
  // Whatever comes next is no part of it, and what the second click did has happened.
  await page.waitForTimeout(900);
}

export const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.className);

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export async function tap(page, column, row) {
  await page.touchscreen.tap(...Object.values(await cell(page, column, row)));
}
