// The studio's advice and offers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ROOM, chromiumTest, press, sees } from "./browser.js";
import { HALL, downloaded, draft, marks, showsBoard, studio } from "./studio.js";

const choicesOf = (page, name) => page.$$eval(`#wish-${name} option`, (all) => all.map(({ value }) => value).slice(1));
const searched = (page) => page.waitForSelector("#search:not(.busy)");

/** Lets `change` edit each answer to the questions that `names` matches. */
function alterAnswers(page, names, change) {
  return page.route("**/ask", async (route) => {
    if (!names.test(route.request().postDataJSON().ask)) return route.continue();
    const json = await (await route.fetch({ headers: { origin: new URL(page.url()).origin } })).json();
    change(json.record ?? json);
    await route.fulfill({ json });
  });
}

/** As for a level that is too large for the time limit. */
function unprove(result, solution) {
  for (const name of ["min_moves", "min_pushes", "rating", "text"]) delete result[name];
  Object.assign(result, { status: solution ? "solved" : "unknown", solution });
}

test("advice is in the studio's words, about rows and columns that are numbered", async (t) => {
  const { page } = await studio(t, [{ board: HALL.with(2, "--$-.-#") }, { board: ["#####", "#@$.#", "#####"] }]);
  await sees(page, "#why", "It has a gap in its wall. The player can walk off the board here; close it with walls.");
  assert.equal((await page.locator("#stage .rulers text").allTextContents()).join(""), "123456712345");
  await press(page, "PageDown");
  await page.click("#easier");
  await sees(page, "#search-note", "No three edits were found that make it that much easier.");
});

test("Repair removes the wall of a jam, as the verdict advises", async (t) => {
  const { page } = await studio(t, [{ game: "rush-hour", board: ["....", "AAx.", "....", "...."], target: "A", exit: "right" }]);
  await page.click("#repair");
  await searched(page);
  await page.locator(".offer", { hasText: "Remove wall" }).first().getByText("Take").click();
  await showsBoard(page, ["....", "AA..", "....", "...."]);
});

test("Generate offers only settings that it takes, and keeps them from Fill", async (t) => {
  const { page } = await studio(t, [{ board: HALL }]);
  await page.click("#generate");
  await page.selectOption("#wish-difficulty", "beginner");
  await page.selectOption("#wish-width", "5");
  await searched(page);
  assert.deepEqual([(await choicesOf(page, "width"))[0], await choicesOf(page, "boxes")], ["5", ["1", "2", "3", "4"]]);
  await page.selectOption("#wish-style", "boxoban");
  await page.waitForFunction(() => document.querySelector("#wish-width").length === 2);
  assert.deepEqual([await choicesOf(page, "width"), await page.inputValue("#wish-width")], [["10"], ""]);
  await press(page, "Escape");
  await page.click("#fill");
  assert.equal(await page.inputValue("#wish-difficulty"), "");
  await press(page, "Escape");
  await page.click("#generate");
  assert.equal(await page.inputValue("#wish-difficulty"), "beginner");
});

test("offers are shown while the search goes on, and an estimate is marked", async (t) => {
  const { page } = await studio(t, [{ board: HALL }]);
  await page.evaluate((board) => {
    const offer = { game: "sokoban", board, solution: "uRR", rating: { score: 12, tier: "beginner", estimated: true }, text: "{}" };
    const start = (lines) => lines.enqueue(new TextEncoder().encode(`${JSON.stringify({ interim: [offer] })}\n`));
    const { fetch } = window;
    // A search that has found one level, and never ends.
    window.fetch = async (path, options) => (path === "follow" ? new Response(new ReadableStream({ start })) : fetch(path, options));
  }, ROOM.board);
  await page.click("#generate");
  await sees(page, ".offer .facts", "beginner≈ 12.0≤ 3 moves");
  await sees(page, "#search-note", "Searching…");
});

test("dead squares show on an unfinished level, or the tip says why not", async (t) => {
  const { page } = await studio(t, [{ board: HALL.with(3, "#---$-#") }, { board: HALL.with(2, "#-$---#") }]);
  await sees(page, "#status", "Unfinished");
  await page.click("#show-dead");
  assert.equal((await marks(page, "dead")).length, 12);
  await press(page, "PageDown");
  await sees(page, "#tip", "Dead squares show once the wall is closed and there is a goal.");
});

chromiumTest("an undecided level says so in the list, and does not look easy on the curve", async (t) => {
  const { page } = await studio(t, [ROOM, { board: HALL }]);
  await alterAnswers(page, /glance/, (record) => unprove(record));
  await page.reload();
  await sees(page, "#levels .problem.unknown", "undecided");
  assert.equal(await page.getAttribute("#curve .unrated", "height"), "100");
});

chromiumTest("the shortest solution that anything found is shown and exported", async (t) => {
  const { page } = await studio(t, [ROOM]);
  await alterAnswers(page, /rate|glance|validate/, (record) => unprove(record, "rlrluRR"));
  await page.reload();
  await sees(page, "#fewest-moves", "≤ 7");
  await draft(page);
  await page.click("#mode-play");
  await page.waitForSelector(".playing");
  await press(page, "ArrowRight ArrowLeft ArrowUp ArrowRight ArrowRight");
  await sees(page, "#fewest-moves", "≤ 5");
  await page.click("#export");
  assert.equal(JSON.parse(await downloaded(page, "[data-format=json]")).levels[0].solution, "rluRR");
});

test("the panel names the ideas that a level needs", async (t) => {
  const { page } = await studio(t, [{ board: ["########", "#.@$---#", "####---#", "########"] }, ROOM]);
  await page.getByText("A box must first go away from the goals.").waitFor();
  await press(page, "PageDown");
  await sees(page, "#fewest-moves", "3");
  assert.equal(await page.locator("#reasons .idea").count(), 0);
});
