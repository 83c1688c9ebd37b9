// The example, and a bundled worker, in Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { build } from "vite";
import { HALL, nativePack, setting } from "./samples.js";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm" };
const DAILY = { game: "sokoban", seed: "2027-03-01", count: 1, style: "crafted", difficulty: "easy" };
const WAYS = { u: ["Up", 0, -1], d: ["Down", 0, 1], l: ["Left", -1, 0], r: ["Right", 1, 0] };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const project = join(import.meta.dirname, "..");
const [daily] = JSON.parse(nativePack(DAILY)).levels;
const server = createServer((request, response) => {
  const file = join(project, request.url.replace(/^\/pkg\//, "/node_modules/levelsmith/"));
  response.writeHead(200, { "content-type": TYPES[extname(file)] }).end(readFileSync(file));
}).listen(0, "127.0.0.1");
await once(server, "listening");
const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
const browser = await chromium.launch({ executablePath: setting("CHROMIUM"), args });
after(() => browser.close().then(() => server.close()));

/** Opens a page on the day of `DAILY`. The test fails on any error of the page. */
async function open(t, path, device) {
  const [page, faults] = [await browser.newPage(device), []];
  page.on("pageerror", (fault) => faults.push(fault.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  t.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  page.setDefaultTimeout(120000);
  await page.clock.setFixedTime(`${DAILY.seed}T12:00Z`);
  await page.goto(`http://127.0.0.1:${server.address().port}${path}`);
  return page;
}

const sees = (page, selector, text) => page.locator(selector, { hasText: text }).waitFor();
const hasMoved = (page, moves) => sees(page, "#count", new RegExp(`^${moves} moves? · par ${daily.min_moves}$`));

async function middle(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("the daily puzzle is the binary's, and the keyboard plays it", async (t) => {
  const page = await open(t, "/example/index.html");
  await hasMoved(page, 0);
  const walls = await page.$$eval("#board > *", (tiles) => tiles.map((tile) => tile.matches(".wall")));
  assert.deepEqual(walls, Array.from(daily.board.join(""), (symbol) => symbol === "#"));
  await page.keyboard.press("h");
  await sees(page, "#message", `${daily.min_moves} moves to go`);
  for (const move of daily.solution) await page.keyboard.press(`Arrow${WAYS[move.toLowerCase()][0]}`);
  await sees(page, "#message", "Solved!");
  await page.keyboard.press("z");
  await hasMoved(page, daily.min_moves - 1);
  await page.click("#restart");
  await hasMoved(page, 0);
});

test("on a phone, following the hints by taps and swipes wins at par", async (t) => {
  const page = await open(t, "/example/index.html", PHONE);
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (let moves = 0; moves < daily.min_moves; moves++) {
    await hasMoved(page, moves);
    await page.tap("#hint");
    const [to, from] = [await middle(page, ".hinted"), await middle(page, ".player")];
    if (moves % 2 === 0) {
      await page.touchscreen.tap(to.x, to.y);
    } else {
      await touch("touchStart", to);
      await touch("touchMove", { x: 3 * to.x - 2 * from.x, y: 3 * to.y - 2 * from.y });
      await touch("touchEnd");
    }
  }
  await sees(page, "#message", "Solved!");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("a bundled worker imports the package by its name, and has a clock", async (t) => {
  const root = join(project, "bundled");
  mkdirSync(root, { recursive: true });
  writeFileSync(join(root, "index.html"), `<link rel="icon" href="data:,"><script type="module">
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => (window.reply = data);
  </script>`);
  writeFileSync(join(root, "worker.js"), `import init, { generate, solve } from "levelsmith";
    await init();
    const { levels } = generate({ game: "sokoban", seed: "7", count: 3, style: "crafted" });
    const [{ reason }] = solve({ levels: [${JSON.stringify(HALL)}], algorithm: "bfs", time_limit: 0.05 }).levels;
    postMessage({ levels, reason });`);
  await build({ root, base: "./", logLevel: "warn", worker: { format: "es" } });
  const page = await open(t, "/bundled/dist/index.html");
  const { levels, reason } = await (await page.waitForFunction(() => window.reply)).jsonValue();
  assert.deepEqual(levels, JSON.parse(nativePack({ game: "sokoban", seed: "7", count: 3, style: "crafted" })).levels);
  assert.match(reason, /time limit/);
});
