// The studio's main paths: drawing, verdicts, help, playing, and the pack.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { test } from "node:test";
import { JAM, ROOM, chromiumTest, dragFinger, dragMouse, press, sees, tap } from "./browser.js";
import { HALL, TABLET, click, downloaded, draft, marks, paste, pick, save, showsBoard, studio } from "./studio.js";

const CORNERED = { board: ["######", "#$--.#", "#@---#", "######"] };

test("the verdict follows the brush, and undo takes back a stroke at a time", async (t) => {
  const { page } = await studio(t, [{ board: HALL }]);
  await sees(page, "#fewest-moves", "3");
  await sees(page, "#fewest-pushes", "2");
  await dragMouse(page, [3, 1], [3, 3]);
  await sees(page, "#status", "Unsolvable");
  assert.deepEqual(await marks(page, "fault"), ["4 2"]);
  await press(page, "Control+z");
  await showsBoard(page, HALL);
  await pick(page, "Box");
  await click(page, 3, 1);
  await sees(page, "#why", "It has 2 boxes but 1 goal. Add a goal or remove a box.");
  await click(page, 2, 2, { button: "right" });
  await dragMouse(page, [3, 1], [3, 2]);
  await sees(page, "#fewest-pushes", "1");
  await press(page, "Control+z Control+z Control+z Control+Shift+z Control+y Control+y");
  await showsBoard(page, HALL.with(2, "#--$.-#"));

  await page.locator("#reasons .remark").first().focus();
  await page.locator("#stage .remark").first().waitFor();
  await page.click("#show-dead");
  assert.equal((await marks(page, "dead")).length, 12);
  await page.click("#show-walls");
  assert.deepEqual(await marks(page, "fatal"), ["2 2"]);
});

test("keys draw, and a board is resized, turned, mirrored and pasted", async (t) => {
  const { page } = await studio(t, [{ board: HALL }]);
  await press(page, "1 Shift+ArrowRight Shift+ArrowRight 3 ArrowRight Space");
  await showsBoard(page, HALL.with(1, "####.-#"));
  await paste(page, "#####\r\n#@$.#\r\n#####\r\n");
  await showsBoard(page, ["#####", "#@$.#", "#####"]);
  await page.click("#wider");
  await page.click("#taller");
  await page.click("#mirror");
  await showsBoard(page, ["######", "#-.$@#", "#----#", "######"]);
  await page.click("#turn");
  await showsBoard(page, ["####", "#--#", "#-.#", "#-$#", "#-@#", "####"]);
  await page.click("#as-text");
  assert.equal(await page.inputValue("#board-text"), "####\n#  #\n# .#\n# $#\n# @#\n####");
  await page.fill("#board-text", "Dear all");
  await page.click("#take-text");
  await sees(page, "#text-note", "That text holds no board of any game.");
  await page.fill("#board-text", JAM.board.join("\n"));
  await page.click("#take-text");
  await page.waitForSelector("#text", { state: "hidden" });
  await showsBoard(page, JAM.board);
});

chromiumTest("a finger drags out vehicles, moves them, and plays them", async (t) => {
  const { page } = await studio(t, [JAM], TABLET);
  await dragFinger(page, [0, 3], [2, 3]);
  await showsBoard(page, JAM.board.with(3, "DDD."));
  await dragFinger(page, [0, 3], [1, 3]);
  await showsBoard(page, JAM.board.with(3, ".DDD"));
  await sees(page, "#status", "Unsolvable");
  await page.getByRole("button", { name: "Erase" }).tap();
  await tap(page, 0, 1);
  await tap(page, 2, 3);
  await showsBoard(page, JAM.board);
  await page.tap("#turn");
  assert.equal((await draft(page)).exit, "bottom");
  await sees(page, "#fewest-moves", "3");
  await page.tap("#undo");
  await page.tap("#mode-play");
  await page.waitForSelector(".playing .vehicle");
  await dragFinger(page, [2, 2], [0, 2]);
  await dragFinger(page, [2, 0], [2, 2]);
  await dragFinger(page, [0, 1], [2, 1]);
  await sees(page, "#caption", "Solved in 3 moves. That is the fewest.");
});

chromiumTest("the next edit cancels a search, whose answer is never shown", async (t) => {
  const { page } = await studio(t, [{ board: HALL }]);
  await sees(page, "#status", "Solvable");
  const isForFirstEdit = (request) =>
    /"rate"|"validate"/.test(request.postData()) && request.postData().includes("##----#");
  // Unanswered, these stand for a long search.
  await page.route("**/ask", (route) => isForFirstEdit(route.request()) || route.continue());
  const asked = page.waitForRequest(isForFirstEdit);
  await click(page, 1, 1);
  await asked;
  assert.deepEqual(await page.locator("#status, #fewest-moves").allTextContents(), ["Searching…", "–"]);
  const cancelled = page.waitForEvent("requestfailed", isForFirstEdit);
  await click(page, 4, 1);
  await cancelled;
  await sees(page, "#status", "Solvable");
});

test("playing gives hints, notices a lost game, and steps through the solution", async (t) => {
  const { page } = await studio(t, [ROOM]);
  await page.click("#mode-play");
  await page.click("#hint");
  await sees(page, "#caption", "Walk up. 3 to go.");
  await page.focus("#stage");
  await press(page, "ArrowRight ArrowRight ArrowUp ArrowLeft ArrowDown");
  await sees(page, "#caption", "Lost: take back 2 moves.");
  await page.click("#rescue");
  await sees(page, "#caption", "3 moves");
  await page.click("#solution");
  await page.click("#step");
  await sees(page, "#caption", "Move 1 of 3");
  await page.click("#take-over");
  await press(page, "ArrowRight ArrowRight");
  await sees(page, "#caption", "Solved in 3 moves. That is the fewest.");
  await page.click("#mode-draw");
  await showsBoard(page, ROOM.board);
});

test("help offers variants with their edits marked, to take or leave", async (t) => {
  const { page } = await studio(t, [CORNERED]);
  const take = async (help) => {
    await page.click(help);
    await page.locator(".offer .new, .offer .gone").first().waitFor({ state: "attached" });
    await page.locator(".offer .primary").first().click();
    await page.waitForSelector("#scale.rated");
    return Number(await page.textContent("#score"));
  };
  const [repaired, harder, easier] = [await take("#repair"), await take("#harder"), await take("#easier")];
  assert.ok(repaired < harder && easier < harder, `${repaired} ${harder} ${easier}`);
  await press(page, "Control+z Control+z Control+z");
  await showsBoard(page, CORNERED.board);

  await page.click("#generate");
  await page.selectOption("#wish-game", "rush-hour");
  await page.selectOption("#wish-width", "4");
  await page.getByRole("button", { name: "Add to pack" }).first().click();
  await press(page, "Escape");
  await sees(page, "#count", "2 levels");
  await showsBoard(page, CORNERED.board);
});

test("a room is filled around what is drawn, in either game", async (t) => {
  const room = ["#######", "#--?--#", "#-.---#", "#-----#", "#######"];
  const { page } = await studio(t, [
    { board: room },
    {
      game: "rush-hour",
      board: ["......", "......", "....RR", "......", "......", "......"],
      target: "R",
      exit: "left",
    },
  ]);
  const fill = async () => {
    await page.click("#fill");
    await page.selectOption("#wish-difficulty", "beginner");
    await page.locator(".offer .primary").first().click();
    await sees(page, "#status", "Solvable");
    return draft(page);
  };
  assert.match((await fill()).board.join("/"), /^#{7}\/#[^#]{2}[^?][^#]{2}#\/#[^#][.+*]/);
  await page.locator(".level").last().click();
  const { board, target, exit } = await fill();
  assert.deepEqual([board[2].slice(4), target, exit], ["RR", "R", "left"]);
});

chromiumTest("levels are titled, copied, reordered, deleted, saved and exported", async (t) => {
  const { page, saved } = await studio(t, [ROOM, JAM]);
  const title = "<img src=x onerror=alert(1)>";
  await page.click("#duplicate");
  await page.fill("#level-title", title);
  await page.click("#mirror");
  await sees(page, ".duplicate", "same as 1");
  await page.click("#later");
  await page.locator("#levels li").nth(1).dragTo(page.locator("#levels li").first());
  await page.click("#add-sokoban");
  await page.click("#delete");
  await page.click("#undo");
  await pick(page, "Erase");
  await click(page, 2, 3);
  await sees(page, "#status", "Unfinished");
  await save(page);
  assert.deepEqual(
    saved().map((level) => level.title ?? level.game),
    ["rush-hour", "sokoban", "Nook", title],
  );
  assert.equal(saved()[1].board[3], "#--$-.-#");
  assert.equal(await page.locator("#levels img").count(), 0);
  assert.equal(await page.locator("#curve .bar").count(), 4);

  await page.click("#export");
  assert.match(await downloaded(page, "[data-format=html]"), /3\. Nook/);
  await sees(page, "#export-note", "Playable page downloaded. Level 2 is left out: it has no player.");
});

test("the studio opens at an address with a query, past idle connections", async (t) => {
  const { page, openTab } = await studio(t, [ROOM]);
  const idle = Array.from({ length: 100 }, () => connect(Number(new URL(page.url()).port), "127.0.0.1").on("error", () => {}));
  t.after(() => idle.forEach((socket) => socket.destroy()));
  await Promise.all(idle.map((socket) => once(socket, "connect")));
  await sees(await openTab(`${page.url()}?from=chat`), "#status", "Solvable");
});
