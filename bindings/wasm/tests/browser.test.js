// The example, and the manual's worker as two bundlers build it, in Chromium.

import assert from "node:assert/strict";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import * as esbuild from "esbuild";
import { chromium } from "playwright-core";
import * as vite from "vite";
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

/** The block of JavaScript in the manual that has `words` in it. */
const manual = (words) =>
  Array.from(readFileSync(setting("MANUAL"), "utf8").matchAll(/```js\n(.*?)```/gs), ([, code]) => code).find((code) =>
    code.includes(words),
  );

/** Each builds the folder `root` with no setting but those of the manual. */
const BUNDLERS = {
  async vite(root, worker) {
    writeFileSync(join(root, "worker.js"), worker);
    await vite.build({ root, base: "./", logLevel: "warn" });
  },
  async esbuild(root, worker) {
    writeFileSync(join(root, "worker.js"), worker.replace("const ready = init();", manual("init(wasm)")));
    const [entryPoints, outdir] = [[join(root, "main.js"), join(root, "worker.js")], join(root, "dist")];
    await esbuild.build({ entryPoints, outdir, bundle: true, format: "esm", loader: { ".wasm": "file" } });
    copyFileSync(join(root, "index.html"), join(outdir, "index.html"));
  },
};

for (const [name, bundle] of Object.entries(BUNDLERS)) {
  test(`the manual's worker runs when ${name} builds it, and has a clock`, async (t) => {
    const root = join(project, name);
    mkdirSync(root, { recursive: true });
    writeFileSync(join(root, "index.html"), '<link rel="icon" href="data:,"><script type="module" src="./main.js"></script>');
    writeFileSync(join(root, "main.js"), `const replies = (window.replies = []);
      const start = (level) => replies.push(level);
      ${manual("// main.js")}
      worker.addEventListener("message", ({ data }) => (window.reason ??= data.reason));`);
    await bundle(root, `${manual("// worker.js")}
      import { solve } from "levelsmith";
      const hall = { levels: [${JSON.stringify(HALL)}], algorithm: "bfs", time_limit: 0.05 };
      ready.then(() => postMessage({ levels: [], reason: solve(hall).levels[0].reason }));`);
    const page = await open(t, `/${name}/dist/index.html`);
    const level = await (await page.waitForFunction(() => window.reason && window.replies.find(Boolean))).jsonValue();
    assert.deepEqual(level, JSON.parse(nativePack({ game: "sokoban", seed: "7", count: 1 })).levels[0]);
    assert.match(await page.evaluate(() => window.reason), /time limit/);
  });
}
