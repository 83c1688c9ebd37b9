// Starts `levelsmith studio` on a file of its own, and opens its page.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { cell, newContext, sees } from "./browser.js";

export const HALL = ["#######", "#-----#", "#-$-.-#", "#@----#", "#######"];
export const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };
/** So long that only a fault, and no slow machine, reaches it. */
const PATIENCE = 120;

/**
 * The test fails on any error of the page, and on any request to another server.
 * @param {import("node:test").TestContext} t @param {object[] | string} levels What the file holds, or its text.
 */
export async function studio(t, levels, device = {}, name = "pack.json") {
  const folder = mkdtempSync(join(tmpdir(), "levelsmith-"));
  const file = join(folder, name);
  const write = (levels) =>
    writeFileSync(file, typeof levels === "string" ? levels : JSON.stringify({ format: 1, levels }));
  const servers = [];
  const start = async (port) => {
    const flags = ["--port", port, "--no-open", "--threads", "1", "--time-limit", String(PATIENCE)];
    servers.push(spawn(process.env.LEVELSMITH, ["studio", file, ...flags]));
    return (await once(createInterface(servers.at(-1).stdout), "line"))[0];
  };
  const stop = () => servers.at(-1).kill() && once(servers.at(-1), "exit");
  if (levels.length) write(levels);
  const context = await newContext({ viewport: { width: 1366, height: 768 }, ...device });
  const url = await start("0");
  const faults = [];
  context.setDefaultTimeout(PATIENCE * 1000);
  context.on("weberror", (fault) => faults.push(fault.error().message));
  context.on("request", (request) => request.url().includes(new URL(url).origin) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    servers.forEach((server) => server.kill());
    rmSync(folder, { recursive: true });
    assert.deepEqual(faults, []);
  });
  const openTab = async (address = url) => {
    const page = await context.newPage();
    await page.goto(address);
    await page.waitForSelector("#stage > *");
    return page;
  };
  const saved = () => JSON.parse(readFileSync(file, "utf8")).levels;
  return { page: await openTab(), file, openTab, write, saved, stop, restart: () => start(new URL(url).port) };
}

/** The level in hand, once the stage shows it. */
export function draft(page) {
  return page.evaluate(async () => {
    const [{ store }, { editor }] = await Promise.all([import("./store.js"), import("./editor.js")]);
    while (JSON.stringify(editor.shown?.draft) !== JSON.stringify(store.draft))
      await new Promise(requestAnimationFrame);
    return store.draft;
  });
}

/** Where the marks of a kind lie, as `column row`. */
export async function marks(page, kind) {
  await page.waitForSelector(`#stage .${kind}`, { state: "attached" });
  return page.$$eval(`#stage .${kind}`, (all) => all.map((mark) => mark.getAttribute("transform").slice(10, -1)));
}

export async function showsBoard(page, board) {
  assert.deepEqual((await draft(page)).board, board);
}

export const pick = (page, tool) => page.getByRole("button", { name: tool, exact: true }).click();

export async function click(page, column, row, options = {}) {
  await draft(page);
  await page.mouse.click(...Object.values(await cell(page, column, row)), options);
}

export async function save(page) {
  await page.click("#save");
  await sees(page, "#saved", "Saved");
}

/** The text of what a click downloads. */
export async function downloaded(page, selector) {
  const download = page.waitForEvent("download");
  await page.click(selector);
  return readFileSync(await (await download).path(), "utf8");
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    // Firefox empties the data of a ClipboardEvent that a script makes.
    document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
  }, text);
}
