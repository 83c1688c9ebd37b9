// In the studio, an input does what was meant and no more, with any device.

import assert from "node:assert/strict";
import { test } from "node:test";
import { JAM, PHONE, ROOM, cell, chromiumTest, doubleClick, dragMouse, focused, middle, press, sees, touch } from "./browser.js";
import { HALL, TABLET, click, draft, pick, showsBoard, studio } from "./studio.js";

chromiumTest("a pinch draws nothing, and leaves the history as it was", async (t) => {
  const { page } = await studio(t, [{ board: HALL }], TABLET);
  await page.tap("#mirror");
  await page.tap("#undo");
  await showsBoard(page, HALL);
  const { x, y } = await cell(page, 2, 2);
  const spread = (frame) => [{ id: 0, x: x - 12 * frame, y }, { id: 1, x: x + 60 + 12 * frame, y }];
  await touch(page, [[{ id: 0, x, y }], ...[0, 1, 2, 3, 4, 5, 6, 7].map(spread)]);
  await page.waitForFunction(() => visualViewport.scale > 1.2);
  await showsBoard(page, HALL);
  await sees(page, "#saved", "Saved");
  assert.deepEqual([await page.isEnabled("#undo"), await page.isEnabled("#redo")], [false, true]);
});

chromiumTest("a double click on Take does not draw, and the focus stays in the studio", async (t) => {
  const { page } = await studio(t, [{ board: HALL }]);
  await page.click("#generate");
  await page.selectOption("#wish-difficulty", "beginner");
  await page.waitForSelector("#search:not(.busy) .offer");
  await doubleClick(page, await middle(page, ".offer:nth-child(2) .primary"), () => draft(page));
  await press(page, "Control+z");
  await showsBoard(page, HALL);
});

test("Shift and an arrow use the tool that is chosen now", async (t) => {
  const { page } = await studio(t, [{ board: HALL }]);
  await draft(page);
  await press(page, "1 Shift+ArrowRight 6 Shift+ArrowRight");
  await showsBoard(page, HALL.with(1, "##----#"));
});

test("no piece is lost to a smaller board or to another piece", async (t) => {
  const { page } = await studio(t, [ROOM, JAM]);
  await draft(page);
  await page.click("#narrower");
  await sees(page, "#toast", "Something is in the last column. Move or erase it first.");
  await page.click("#shorter");
  await sees(page, "#toast", "Something is in the last row. Move or erase it first.");
  await pick(page, "Box");
  await dragMouse(page, [2, 1], [1, 2]);
  await click(page, 1, 2);
  await pick(page, "Player");
  await click(page, 2, 1);
  await showsBoard(page, ROOM.board);
  await press(page, "PageDown");
  await draft(page);
  await page.click("#narrower");
  await sees(page, "#toast", "Something is in the last column. Move or erase it first.");
  await page.click("#shorter");
  await showsBoard(page, JAM.board.slice(0, 3));
});

test("in Play, Undo, Take back and R act on what is shown", async (t) => {
  const { page } = await studio(t, [ROOM]);
  await page.fill("#level-title", "Edited");
  await page.click("#mode-play");
  await page.waitForSelector(".playing");
  await press(page, "ArrowRight ArrowRight");
  await page.click("#undo");
  await sees(page, "#caption", "1 move");
  assert.equal(await page.inputValue("#level-title"), "Edited");
  await press(page, "ArrowRight ArrowUp ArrowLeft ArrowDown");
  await sees(page, "#caption", "Lost: take back 2 moves.");
  await page.click("#rescue");
  await sees(page, "#caption", "3 moves");
  assert.equal(await focused(page), "stage");
  await page.click("#take-back");
  await sees(page, "#caption", "2 moves");
  await page.press("#solution", "Enter");
  assert.equal(await focused(page), "pause");
  await press(page, "ArrowRight r");
  await sees(page, "#caption", "Move 0 of 3");
  await press(page, "Escape");
  await sees(page, "#caption", "2 moves");
  assert.equal(await focused(page), "stage");
});

test("the focus outlasts moving a level and taking a repair, and Play says how to choose a car", async (t) => {
  const { page } = await studio(t, [{ board: ["######", "#$--.#", "#@---#", "######"] }, JAM]);
  await page.press("#later", "Enter");
  assert.equal(await focused(page), "level");
  await page.click("#repair");
  await page.waitForSelector("#search:not(.busy) .offer");
  await page.locator(".offer .primary").first().press("Enter");
  await sees(page, "#status", "Solvable");
  assert.equal(await focused(page), "stage");
  await press(page, "PageUp");
  await page.click("#mode-play");
  await page.getByText("choose one with Tab").waitFor();
  await press(page, "Tab Tab Tab ArrowLeft");
  await sees(page, "#caption", "1 move");
});

chromiumTest("on a phone, the board comes into view with a level that is chosen, added or taken", async (t) => {
  const { page } = await studio(t, [ROOM, { board: HALL.with(1, "#$----#").with(2, "#---.-#") }], PHONE);
  const scrolled = () => page.$eval("main", (main) => main.scrollTop);
  await page.tap("#levels li:last-child .level");
  assert.equal(await scrolled(), 0);
  await page.tap("#repair");
  await page.waitForSelector("#search:not(.busy)");
  await page.locator(".offer .primary").first().press("Enter");
  assert.equal(await scrolled(), 0);
  await page.press("#add-rush-hour", "Enter");
  assert.equal(await scrolled(), 0);
});

for (const viewport of [{ width: 390, height: 844 }, { width: 844, height: 390 }, PHONE.viewport]) {
  chromiumTest(`at ${viewport.width} pixels the studio opens on a large board, and nothing is cut off`, async (t) => {
    const { page } = await studio(t, Array(8).fill({ board: HALL }), { ...PHONE, viewport });
    await draft(page);
    await page.tap("#mirror");
    await sees(page, "#saved", "Unsaved changes");
    const stage = await page.locator("#stage").boundingBox();
    assert.ok(stage.y > 0 && stage.y + stage.height < viewport.height && stage.height > 0.4 * viewport.height, JSON.stringify(stage));
    const cut = await page.$$eval("body, main, #bar, #document, #saved, #tools, #adders button", (all) =>
      all.filter((node) => node.scrollWidth > node.clientWidth || node.getBoundingClientRect().right > innerWidth).map((node) => node.id),
    );
    assert.deepEqual(cut, []);
  });
}
