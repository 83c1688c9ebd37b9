// A request gives the bytes that it gives on the command line, though usize has 32 bits here.

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { generate, hint, rate, solve, validate } from "levelsmith";
import { binary, nativePack } from "./samples.js";

await init();

const CELLAR = ["  #####", "###   #", "#   # #", "# .   ##", "## . ??#", " #   ??#", " #######"];
const sokoban = (settings) => ({ game: "sokoban", seed: "2027-03-01", count: 3, ...settings });
const jam = (settings) => ({ game: "rush-hour", seed: "2027-03-01", count: 3, ...settings });
const WORLDS = [{ name: "Porch", count: 2 }, { name: "Cellar", count: 2, difficulty: "easy" }];

const RECIPES = [
  ...["crafted", "symmetric", "compact", "boxoban"].flatMap((style) => [
    sokoban({ style, count: 12 }),
    sokoban({ style, curve: "beginner..hard", count: 5 }),
  ]),
  sokoban({ style: "warehouse", count: 2 }),
  sokoban({ style: "compact", boxes: 9, count: 1 }),
  sokoban({ style: "crafted", boxes: 2, max_boxes: 4, size: "12x8", fill: true, scores: "10..35" }),
  sokoban({ style: "crafted", boxes: 3, size: "16x14", fill: true, count: 1 }),
  sokoban({ style: "crafted", min_moves: 30, max_moves: 50, split: "test", rerolls: [2] }),
  sokoban({ strategy: "random" }),
  sokoban({ room: CELLAR, difficulty: "easy" }),
  sokoban({ room: ["########", ...Array(5).fill("#??????#"), "########"], boxes: 3 }),
  sokoban({ size: "8x8", count: 4, curve: "beginner..medium", worlds: WORLDS }),
  jam({ size: "5x5", count: 4, curve: "beginner..easy", worlds: WORLDS }),
  jam({ count: 8 }),
  jam({ curve: "beginner..medium", count: 5 }),
  jam({ min_moves: 12, max_moves: 20, walls: 1, physical_set: true }),
  jam({ strategy: "random", min_moves: 6 }),
  jam({ room: ["......", "......", "AA...B", ".....B", "..x...", "......"] }),
  jam({ size: "7x7", count: 1 }),
  jam({ size: "9x9", pieces: "20-22", count: 1 }),
  jam({ size: "12x12", pieces: "36-40", count: 1 }),
  { game: "klotski", seed: "2027-03-01", count: 3 },
];

for (const recipe of RECIPES) {
  test(`as the binary: ${JSON.stringify(recipe)}`, () => {
    const [{ text, ...pack }, expected] = [generate({ ...recipe, format: "json" }), nativePack(recipe)];
    assert.equal(text, expected);
    assert.deepEqual(pack, JSON.parse(expected));
  });
}

test("a seed loses nothing, as text, a number or a BigInt", () => {
  const large = [2 ** 32, 2 ** 53 - 1, 2n ** 53n + 1n, 2n ** 64n - 1n, 10n ** 30n];
  for (const seed of [7, 7n, "7", "007", -7, "é🎲", ...large]) {
    const pack = generate({ game: "sokoban", seed, count: 1 });
    assert.equal(`${pack.recipe.seed}`, `${seed}`);
    assert.deepEqual(pack, JSON.parse(binary(`generate sokoban --seed=${seed} --count 1 --format json`)));
    assert.deepEqual(generate({ recipe: pack.recipe }), pack);
  }
});

test("levels are solved, rated, validated and hinted as by the binary", () => {
  const levels = [sokoban({ style: "crafted" }), jam()].flatMap((recipe) => generate(recipe).levels);
  const input = levels.map((level) => JSON.stringify(level)).join("\n");
  for (const [name, operation] of Object.entries({ solve, rate, validate, hint })) {
    const { summary } = operation({ levels, format: "jsonl", time_limit: 600 });
    assert.equal(summary.text, binary(`${name} - --format jsonl --time-limit 600 --threads 1`, input));
  }
});
