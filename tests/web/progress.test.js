// What the playable page remembers, and where it leads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { JAM, ROOM, levelsmith, open, press, sees } from "./browser.js";

const WIN = "ArrowUp ArrowRight ArrowRight";

async function otherTab(page, hash) {
  const tab = await page.context().newPage();
  await tab.goto(page.url().split("#")[0] + hash);
  return tab;
}

test("a second tab leaves the saved attempt alone, and a gallery sees a win in another", async (t) => {
  const page = await open(t, { levels: [ROOM] }, { hash: "#1" });
  const [idle, gallery] = [await otherTab(page, "#1"), await otherTab(page, "")];
  await press(page, "ArrowUp ArrowRight");
  await sees(idle, "#moves", "2");
  await press(idle, "ArrowUp");
  await idle.click("#solve");
  // It takes the place of Solve, so a prompt click would count as the second of a double click.
  await idle.press("#resume", "Enter");
  await page.reload();
  await sees(page, "#moves", "2");
  await press(page, "ArrowRight");
  await sees(gallery, "#byline", "1 level · 1 solved");
});

test("the player can go on from the solution, which earns no star", async (t) => {
  const page = await open(t, { levels: [ROOM] }, { hash: "#1" });
  await press(page, "ArrowRight");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3600000);
  await page.click("#solve");
  await press(page, "ArrowRight ArrowRight");
  await page.getByText("Play from here").click();
  await sees(page, "#moves", "2");
  await press(page, "z");
  await sees(page, "#moves", "1");
  await press(page, "y");
  await page.reload();
  await press(page, "ArrowRight");
  await sees(page, "#caption", "Solved in 3 moves, with help.");
  await sees(page, "#best", "");
  await page.click("#back");
  await sees(page, ".card .mark", "✓ helped");
});

test("Restart is one step to undo, and Ctrl+Shift+Z redoes", async (t) => {
  const page = await open(t, { levels: [ROOM] }, { hash: "#1" });
  for (const [keys, moves] of [["ArrowUp ArrowRight r r", "0"], ["Control+z", "2"], ["Control+Shift+Z", "0"], ["z z", "1"]]) {
    await press(page, keys);
    await sees(page, "#moves", moves);
  }
});

test("Continue opens the game that was last played", async (t) => {
  const longer = { ...ROOM, title: "Hall", board: ["#######", "#-$--.#", "#@----#", "#######"] };
  const page = await open(t, { levels: [JAM, ROOM, longer] });
  await sees(page, "#continue", "Play");
  for (const heading of ["3. Hall", "2. Nook"]) {
    await page.locator(".card", { hasText: heading }).click();
    await sees(page, "#heading", heading);
    await press(page, "ArrowUp Escape");
    await sees(page, "#continue", "Continue");
  }
  await page.reload();
  await page.click("#continue");
  await sees(page, "#heading", "2. Nook");
  await sees(page, "#moves", "1");
});

test("Play and Next keep to the chosen tier, after a reload too", async (t) => {
  levelsmith("generate sokoban --seed 1 --count 2 --size 8x8 --boxes 2 --difficulty beginner -o low.jsonl");
  levelsmith("generate sokoban --seed 1 --count 1 --size 8x8 --boxes 3 --difficulty medium -o high.jsonl");
  const page = await open(t, "low.jsonl high.jsonl low.jsonl high.jsonl low.jsonl");
  await page.getByRole("button", { name: "medium 2" }).click();
  await page.reload();
  await sees(page, "#tiers [aria-pressed=true]", "medium 2");
  await page.click("#continue");
  await sees(page, "#heading", "Level 3");
  await page.reload();
  await page.click("#next");
  await sees(page, "#heading", "Level 6");
  assert.ok(await page.locator("#next").isDisabled());
  await page.click("#back");
  await page.locator("#gallery").waitFor();
  assert.deepEqual(await page.locator(".card:not([hidden]) h3").allTextContents(), ["Level 3", "Level 6"]);
});

for (const hash of ["", "#1"]) {
  test(`Back after Levels does not reopen the level, on a page opened at "${hash}"`, async (t) => {
    const page = await open(t, { title: "Pack", levels: [ROOM, JAM] }, { hash });
    if (!hash) await page.click(".card");
    await sees(page, "title", "1. Nook · Pack");
    await press(page, `${WIN} Enter`);
    await sees(page, "title", "Level 2 · Pack");
    await page.reload();
    await page.locator("#back").evaluate((button) => [button.click(), button.click()]);
    await sees(page, "title", "Pack");
    // Firefox keeps no entry for the blank page of a new tab, so there Back leads nowhere.
    const before = process.env.FIREFOX ? page.url() : "about:blank";
    await page.goBack();
    assert.equal(page.url(), before);
  });
}

test("a disabled Solve says why", async (t) => {
  const stuck = { game: "sokoban", board: ["#####", "#$@.#", "#####"] };
  let page = await open(t, { levels: [stuck, ROOM] }, { hash: "#1" });
  await sees(page, "#notice", "Solve is off: this level has no solution.");
  await press(page, "n");
  await sees(page, "#notice", "");
  page = await open(t, { levels: [ROOM] }, { hash: "#1", flags: "--no-solve" });
  await sees(page, "#notice", "Solve is off: no solution is known for this level.");
});
