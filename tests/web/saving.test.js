// The studio loses no work: the file, the browser's storage, and downloads.

import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { test } from "node:test";
import { JAM, ROOM, chromiumTest, press, sees } from "./browser.js";
import { HALL, click, downloaded, draft, pick, save, showsBoard, studio } from "./studio.js";

const OWN_FIELDS = `{"format": 1, "music": "theme.ogg", "build": 98765432109876543210987, "levels": [{"id": "level-one",
  "author": "Me", "notes": ["Mine"], "stars": [5, 8, 12], "seed": 123456789012345678901234567890,
  "board": ${JSON.stringify(ROOM.board)}}]}`;

function assertOwnFields(text) {
  const { music, levels } = JSON.parse(text);
  assert.deepEqual([music, levels[0].id, levels[0].stars], ["theme.ogg", "level-one", [5, 8, 12]]);
  assert.match(text, /"build": ?98765432109876543210987\b/);
  assert.match(text, /"seed": ?123456789012345678901234567890\b/);
}

/** Gives the level a title, and waits until the browser holds it. */
async function retitle(page, title) {
  await page.bringToFront();
  await page.fill("#level-title", title);
  await page.waitForFunction((title) => Object.values(localStorage).join().includes(title), title);
}

const titleIn = (page) => page.inputValue("#level-title");

test("a change by another tab or program is overwritten only when asked", async (t) => {
  const { page, openTab, saved, write } = await studio(t, [ROOM]);
  const other = await openTab();
  await other.fill("#level-title", "Theirs");
  await save(other);
  await page.bringToFront();
  await page.fill("#level-title", "Mine");
  const answer = async (choice) => {
    await page.click("#save");
    await pick(page, choice);
    await sees(page, "#saved", choice === "Cancel" ? "Unsaved changes" : "Saved");
    return saved()[0].title;
  };
  assert.equal(await answer("Cancel"), "Theirs");
  assert.equal(await answer("Overwrite"), "Mine");
  write([{ ...JAM, title: "Outside" }]);
  assert.equal(await answer("Load the file"), "Outside");
  await showsBoard(page, JAM.board);
});

chromiumTest("unsaved work outlasts a reload and the server, which is missed at once", async (t) => {
  const { page, openTab, saved, stop, restart } = await studio(t, []);
  await click(page, 1, 1);
  const { board } = await draft(page);
  assert.equal(board[1], "##-----#");
  await page.reload();
  await sees(page, "#saved", "Unsaved changes");
  await showsBoard(page, board);
  await stop();
  await page.waitForSelector("#offline");
  assert.deepEqual(JSON.parse(await downloaded(page, "#download-unsaved")).levels[0].board, board);
  await save(await openTab(await restart()));
  assert.deepEqual(saved()[0].board, board);
});

test("each tab's unsaved work is kept, and offered until the user discards it", async (t) => {
  const { page, openTab, saved } = await studio(t, [ROOM]);
  const second = await openTab();
  await retitle(page, "Earlier");
  assert.equal(await titleIn(await openTab()), "Nook");
  await page.close();
  await retitle(second, "Later");
  await pick(second, "Open");
  assert.equal(await titleIn(second), "Earlier");
  await save(second);
  assert.equal(saved()[0].title, "Earlier");
  await second.close();

  const third = await openTab();
  assert.equal(await titleIn(third), "Later");
  await sees(third, "#toast", "Your unsaved work is back. The file has changed since.Discard it");
  const fourth = await openTab();
  await third.close();
  await pick(fourth, "Discard");
  await pick(fourth, "Discard it");
  await fourth.locator("#kept li").waitFor({ state: "detached" });
  assert.equal(await titleIn(await openTab()), "Earlier");
});

test("after a restart, an old tab leaves newer work alone", async (t) => {
  const { page, openTab, stop, restart } = await studio(t, [ROOM]);
  await retitle(page, "Older");
  await stop();
  const address = await restart();
  const newer = await openTab(address);
  assert.equal(await titleIn(newer), "Older");
  await retitle(newer, "Newer");
  await newer.close();
  page.on("dialog", (dialog) => dialog.accept());
  await page.goto(address);
  await sees(page, "#saved", "Unsaved changes");
  assert.equal(await titleIn(page), "Newer");
  await page.close();
  assert.equal(await titleIn(await openTab(address)), "Newer");
});

test("work that an earlier release stored comes back", async (t) => {
  const { page, file, openTab, saved } = await studio(t, [ROOM]);
  await page.evaluate(async ([file, board]) => {
    const { version } = await (await import("./api.js")).ask("open");
    const levels = [{ key: "a", title: "Old", draft: { game: "sokoban", board, target: null, exit: null }, stored: null }];
    const work = { title: "", author: "", stored: "{}", levels };
    localStorage.setItem(`levelsmith studio ${file}`, JSON.stringify({ work, place: 0, version }));
  }, [file, ROOM.board]);
  await save(await openTab());
  assert.equal(saved()[0].title, "Old");
});

test("Undo neither wipes restored work nor hides an outside change", async (t) => {
  const { page, saved, write } = await studio(t, [ROOM]);
  await retitle(page, "Mine");
  await page.reload();
  await sees(page, "#saved", "Unsaved changes");
  await press(page, "Control+z");
  assert.equal(await titleIn(page), "Mine");
  write([{ ...JAM, title: "Outside" }]);
  await page.click("#save");
  await pick(page, "Load the file");
  await sees(page, "#saved", "Saved");
  await page.click("#undo");
  await page.click("#save");
  await page.locator("#question").waitFor();
  await sees(page, "#question-title", "The file has changed");
  assert.equal(saved()[0].title, "Outside");
});

test("a file that has gone is not loaded, and is written anew when asked", async (t) => {
  const { page, file, saved } = await studio(t, [ROOM]);
  await retitle(page, "Mine");
  await page.reload();
  await page.getByText("Discard it").waitFor();
  rmSync(file);
  await pick(page, "Discard it");
  await sees(page, "#toast", "The file pack.json is gone, so your work stays. Save writes it anew.");
  await page.click("#save");
  await sees(page, "#question-title", "The file is gone");
  assert.ok(!existsSync(file));
  await pick(page, "Write it anew");
  await sees(page, "#saved", "Saved");
  assert.equal(saved()[0].title, "Mine");
});

chromiumTest("an offer keeps its results, and a new level does not get the old one's credits", async (t) => {
  const { page, saved } = await studio(t, [{ ...ROOM, author: "Me", notes: ["About the nook"], world: "Cellar" }]);
  await sees(page, "#status", "Solvable");
  // Unanswered, these stand for searches that would not find again what the generator knew.
  await page.route("**/ask", (route) => /"ask":"(rate|glance|validate)"/.test(route.request().postData()) || route.continue());
  await page.click("#generate");
  await page.selectOption("#wish-game", "rush-hour");
  await page.selectOption("#wish-difficulty", "beginner");
  await page.getByRole("button", { name: "Add to pack" }).first().click();
  await page.locator(".offer .primary").nth(1).click();
  await save(page);
  const [taken, added] = saved();
  assert.deepEqual([taken.title, taken.world, taken.author, taken.notes], ["Nook", "Cellar", undefined, undefined]);
  for (const level of [taken, added]) assert.ok(level.solution && level.rating && level.draw === undefined);
});

chromiumTest("without the server, the download has every solution and no stale number", async (t) => {
  const { page, stop } = await studio(t, [{ ...ROOM, solution: "uRR", min_moves: 3, min_steps: 9 }, JAM]);
  await page.click("#mirror");
  await page.locator("#levels .tier").nth(1).waitFor();
  await page.waitForSelector("#scale.rated");
  await stop();
  const { levels } = JSON.parse(await downloaded(page, "#download-unsaved"));
  assert.deepEqual(levels.map((level) => level.solution), ["uLL", "C-2 B+2 A+2"]);
  assert.deepEqual([levels[0].min_moves, levels[0].min_steps], [3, undefined]);
});

chromiumTest("own fields, ids and digits outlast an edit, a reload, saving, an export and the server", async (t) => {
  const { page, file, stop } = await studio(t, OWN_FIELDS);
  await page.click("#mirror");
  await page.reload();
  await page.waitForSelector("#scale.rated");
  await save(page);
  assertOwnFields(readFileSync(file, "utf8"));
  assert.equal(JSON.parse(readFileSync(file, "utf8")).levels[0].solution, "uLL");
  await page.click("#generate");
  await page.selectOption("#wish-difficulty", "beginner");
  await page.locator(".offer .primary").first().click();
  await page.click("#export");
  assertOwnFields(await downloaded(page, "[data-format=json]"));
  await press(page, "Escape");
  await stop();
  assertOwnFields(await downloaded(page, "#download-unsaved"));
});

test("Save anyway names every loss", async (t) => {
  const level = JSON.stringify(ROOM);
  const { page } = await studio(t, `${level}\n{"board": ["#\n{"board": [7\n`, {}, "pack.jsonl");
  await page.fill("#level-title", "Mine");
  await page.click("#save");
  await page.locator("#question").waitFor();
  assert.match(await page.innerText("#question-items"), /level 2[^]*level 3/);
});

chromiumTest("a text export names the sketch that it leaves out, and gives its title to no other level", async (t) => {
  const { page } = await studio(t, [{ game: "sokoban", title: "Doodle", board: ["-@$-"] }, { board: ROOM.board }]);
  await page.click("#export");
  assert.doesNotMatch(await downloaded(page, "[data-format=sok]"), /Doodle/);
  await page.getByText("SOK downloaded").waitFor();
  assert.match(await page.innerText("#export-note"), /Doodle.* is left out/);
});

chromiumTest("every export says what it is for, and a planner gets its two files", async (t) => {
  const { page } = await studio(t, [{ board: HALL }, ROOM]);
  await page.click("#export");
  assert.equal(await page.locator(".format span:empty").count(), 0);
  const downloads = [];
  const both = page.waitForEvent("download", (download) => downloads.push(download) === 2);
  await page.click("[data-format=pddl]");
  await both;
  const defined = async (file) => [file.suggestedFilename(), readFileSync(await file.path(), "utf8").match(/(?<=define \()\w+/g)];
  assert.deepEqual(Object.fromEntries(await Promise.all(downloads.map(defined))), { "domain.pddl": ["domain"], "pack-1.pddl": ["problem"] });
});
