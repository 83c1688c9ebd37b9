// The types are written by hand, so the compiler holds them against what the package really does.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inspect } from "node:util";
import init, * as levelsmith from "levelsmith";
import ts from "typescript";
import { HALL, JAM, RINK, ROOM, TRAY, setting } from "./samples.js";

await init();
const { Game, generate, grade, solve } = levelsmith;

/** Compiles a file of this folder strictly, without the types of Node.js or of a browser. */
function compile(name, options = { module: "nodenext" }) {
  const strict = { strict: true, exactOptionalPropertyTypes: true, skipDefaultLibCheck: true };
  const all = { ...strict, target: "es2022", lib: ["es2022"], types: [], ...options };
  const program = ts.createProgram([join(import.meta.dirname, name)], ts.convertCompilerOptionsFromJson(all).options);
  assert.equal(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost({})), "");
  program.emit();
}

/** Each value is written as a literal of its type, which may have no field more and none less. */
function assertTypes(name, pairs) {
  const literal = (value) => inspect(value, { depth: null, maxArrayLength: null, maxStringLength: null });
  const lines = pairs.map(([type, value], index) => `export const value${index}: ${type} = ${literal(value)};`);
  writeFileSync(join(import.meta.dirname, name), ['import type * as L from "levelsmith";', ...lines].join("\n"));
  compile(name);
}

const keysOf = (names) => Object.fromEntries(names.map((name) => [name, 0]));

test("a typed use compiles, for a bundler too, and runs", async () => {
  compile("usage.ts", { module: "esnext", moduleResolution: "bundler", noEmit: true });
  compile("usage.ts");
  const { score, corner, ...seen } = (await import("./usage.js")).seen;
  assert.ok(score > 0 && "#-".includes(corner));
  assert.deepEqual(seen, { moved: true, optimal: 3, player: "p1", again: 3 });
});

test("real replies have their types", () => {
  const faulty = [["#####", "#$@.#", "#-#-#", "#####"], ["#@$$.#"], { board: ROOM, title: "Nook", min_moves: 1 }];
  const levels = [ROOM, JAM, { board: RINK, rules: ["ice"] }, ...faulty];
  const worlds = [{ name: "Town", count: 2, curve: "beginner..easy" }];
  const pack = generate({ game: "sokoban", seed: 2n ** 60n, style: "crafted", worlds, split: "test", format: "sok" });
  const answers = ["uRR", "u", "rrul", "uu", "?"].map((answer) => ({ board: ROOM, answer }));
  const [room, jam, rink] = [new Game(ROOM), new Game(JAM), new Game(RINK, { rules: "ice" })];
  const tray = new Game(TRAY, { target: "A", goal: [2, 0] });
  const reply = (name, request) => [`ReturnType<typeof L.${name}>`, levelsmith[name](request)];
  const few = { levels: [...levels, HALL], state_limit: 20000 };
  assertTypes("replies.ts", [
    ["L.Pack", pack],
    reply("generate", { game: "rush-hour", seed: 1, count: 2, pieces: "8-10", exclude_levels: [JAM], shard: "1/2" }),
    reply("generate", { game: "sokoban", seed: 1, draw: 1000000 }),
    reply("generate", { game: "sokoban", seed: 1, count: 2, rules: ["ice"], cycle: "beginner", dates: "2027-01-04" }),
    reply("generate", { game: "klotski", seed: 1, count: 1 }),
    reply("rate", { levels: [tray.level] }),
    reply("solve", { ...few, labels: true }),
    reply("solve", { levels: [JAM], optimize: "steps", format: "lines" }),
    reply("solve", { text: pack.text }),
    reply("rate", { ...few, overview: true }),
    reply("validate", few),
    reply("hint", few),
    reply("hint", { levels, after: "rrul" }),
    reply("grade", { answers: [...answers, { id: "none", answer: "u" }] }),
    reply("grade", { answers, blocked: "stay" }),
    ...[room, jam, rink, tray].flatMap((game) => [["L.State", game.state()], ["L.Hint", game.hint()]]),
    ...[jam, rink, tray].map((game) => ['L.Game["level"]', game.level]),
  ]);
});

test("the types have every export, every key of the schema and every name of the library", () => {
  const { $defs } = JSON.parse(readFileSync(setting("SCHEMA"), "utf8"));
  const fields = (name) => Object.keys($defs[name].properties);
  const constants = (name) => $defs[name].oneOf.map((choice) => choice.const);
  const choices = (operation, key) => {
    try {
      operation({ [key]: "?" });
    } catch ({ message }) {
      return /one of: (.*)/.exec(message)[1].split(" | ");
    }
  };
  const namesakes = ["GameKind", "Style", "Strategy", "Tier", "Split", "Status", "Rule", "Idea"];
  const names = {
    "keyof typeof L": Object.keys(levelsmith),
    "keyof L.Game": [...Object.getOwnPropertyNames(Game.prototype).slice(1), ...Object.keys(new Game(ROOM))],
    "keyof L.Level": [...fields("Record"), "fingerprint"],
    "keyof L.Recipe": fields("Recipe"),
    "keyof L.World": fields("World"),
    'L.Edit["kind"]': constants("EditKind"),
    "L.Side": constants("Direction"),
    ...Object.fromEntries(namesakes.map((name) => [`L.${name}`, constants(name)])),
    "L.Objective": choices(solve, "optimize"),
    "L.Algorithm": choices(solve, "algorithm"),
    "L.Format": choices(solve, "format"),
    'NonNullable<L.GradeRequest["blocked"]>': choices(grade, "blocked"),
  };
  assertTypes("names.ts", Object.entries(names).map(([type, all]) => [`Record<${type}, 0>`, keysOf(all)]));
});
