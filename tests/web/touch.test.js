// The playable page on a phone.

import assert from "node:assert/strict";
import { PHONE, ROOM, cell, chromiumTest, doubleClick, middle, open, press, sees, tap, touch } from "./browser.js";

const WIDE = { game: "sokoban", board: ["#".repeat(30), `#@${"-".repeat(24)}$-.#`, `#${"-".repeat(28)}#`, "#".repeat(30)] };

chromiumTest("a tap right after a brisk swipe is obeyed, and two fingers still zoom", async (t) => {
  const page = await open(t, { levels: [ROOM] }, { hash: "#1", device: PHONE });
  const [undo, { x, y }] = [await middle(page, "#undo"), await cell(page, 1, 2)];
  await touch(page, [0, 1, 2, 3, 4].map((frame) => [{ x: x + 60 * frame, y }]));
  await sees(page, "#moves", "1");
  await page.touchscreen.tap(...undo);
  await sees(page, "#moves", "0");
  const spread = (frame) => [-1, 1].map((side, id) => ({ id, x: 180 + side * (20 + 12 * frame), y }));
  await touch(page, [0, 1, 2, 3, 4, 5, 6, 7].map(spread));
  await page.waitForFunction(() => visualViewport.scale > 1.2);
});

chromiumTest("a tapped walk is one step to undo, after a reload too", async (t) => {
  const page = await open(t, { levels: [ROOM] }, { hash: "#1", device: PHONE });
  await press(page, "ArrowRight");
  await tap(page, 4, 1);
  await sees(page, "#moves", "4");
  await page.tap("#undo");
  await sees(page, "#moves", "1");
  await page.tap("#redo");
  await sees(page, "#moves", "4");
  await page.reload();
  await page.tap("#undo");
  await sees(page, "#moves", "1");
});

chromiumTest("a wide board is zoomed and follows the player, with the controls in view", async (t) => {
  const page = await open(t, { levels: [WIDE] }, { hash: "#1", device: PHONE });
  const cellSize = async () => (await cell(page, 1, 1)).x - (await cell(page, 0, 1)).x;
  assert.ok((await cellSize()) >= 28);
  for (const column of [6, 10, 14, 18, 22, 25]) {
    await tap(page, column, 1);
    await sees(page, "#moves", String(column - 1));
    const { x } = await cell(page, column, 1);
    assert.ok(x > 100 && x < 260, `the player is at ${x}`);
  }
  assert.deepEqual(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]), [360, 640]);
  await page.getByText("Whole board").tap();
  assert.ok((await cell(page, 0, 1)).x > 0 && (await cell(page, 29, 1)).x < 360);
  await page.getByText("Zoom in").tap();
  assert.ok((await cellSize()) >= 28);
  await page.setViewportSize({ width: 1000, height: 640 });
  await page.locator("#zoom").waitFor({ state: "hidden" });
});

chromiumTest("Next level is whole at 360 pixels, and a double tap on it gives nothing away", async (t) => {
  const page = await open(t, { levels: [ROOM, WIDE] }, { hash: "#1", device: PHONE });
  await press(page, "ArrowUp ArrowRight ArrowRight");
  const button = await page.locator("#onward").boundingBox();
  assert.ok(await page.locator("#onward").evaluate((button) => button.scrollWidth <= button.clientWidth));
  assert.ok(button.x >= 0 && button.x + button.width <= 360);
  const place = await middle(page, "#onward");
  await page.touchscreen.tap(...place);
  await sees(page, "#heading", "Level 2");
  await page.touchscreen.tap(...place);
  await press(page, "ArrowRight");
  await sees(page, "#moves", "1");
  assert.ok(await page.locator("#play-controls").isVisible());
  assert.ok(button.y + button.height <= (await page.locator("#solve").boundingBox()).y);
});

chromiumTest("the second tap of a double tap does not reach the next screen", async (t) => {
  const page = await open(t, { levels: [ROOM, ROOM, ROOM] }, { device: PHONE });
  await page.evaluate(() => {
    window.reached = [];
    for (const type of ["pointerdown", "click"]) document.body.addEventListener(type, () => window.reached.push(type));
  });
  for (const [control, shown] of [["#continue", "#player"], ["#solve", "#pause"], ["#back", "#gallery"], [".card", "#player"]]) {
    await doubleClick(page, await middle(page, control), () => page.locator(shown).waitFor());
    assert.ok(await page.locator(shown).isVisible(), control);
    assert.deepEqual(await page.evaluate(() => window.reached.splice(0)), ["pointerdown", "click"], control);
  }
  await press(page, "ArrowRight ArrowRight");
  await doubleClick(page, await middle(page, "#undo"), () => sees(page, "#moves", "1"));
  await sees(page, "#moves", "0");
});
