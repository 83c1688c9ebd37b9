import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import init, { Game, LevelsmithError, generate, grade, hint, rate, solve, validate } from "levelsmith";
import { HALL, JAM, RINK, ROOM, TRAY } from "./samples.js";

assert.throws(() => solve({ levels: [ROOM] }), /await init\(\)/);
await assert.rejects(init(new Uint8Array(8)), WebAssembly.CompileError);
await Promise.all([init(), init()]);

const failure = (kind, cause) => (error) => {
  assert.ok(error instanceof LevelsmithError && error instanceof Error, error);
  assert.match(error.message, cause);
  assert.equal(error.kind, kind, error.message);
  return true;
};

test("each operation answers for both games", () => {
  const levels = [ROOM, JAM.join("\n")];
  assert.deepEqual(solve({ levels }).levels.map((level) => level.solution), ["uRR", "C-2 B+2 A+2"]);
  assert.deepEqual(rate({ levels }).levels.map((level) => level.rating.tier), ["beginner", "beginner"]);
  assert.deepEqual(hint({ levels }).levels.map((level) => level.next), ["u", "C-2"]);
  const claims = [{ board: ROOM, min_moves: 2 }, ["#####", "#$@.#", "#####"], JAM];
  const statuses = validate({ levels: claims }).levels.map((level) => level.status);
  assert.deepEqual(statuses, ["invalid", "unsolvable", "solved"]);
  const answers = [{ board: ROOM, answer: "rrul" }, { board: JAM, answer: ["C-2", "B+2", "A+2"] }];
  assert.deepEqual(grade({ answers }).levels.map((graded) => graded.verdict), ["lost", "optimal"]);
  const [{ id }] = solve({ levels }).levels;
  assert.equal(grade({ answers: [{ id, answer: "uRR" }], levels }).levels[0].verdict, "optimal");
});

test("each operation takes rules, and none guesses them", () => {
  const [levels, rules] = [[RINK], ["ice"]];
  const [solved] = solve({ levels, rules }).levels;
  assert.deepEqual([solved.solution, solved.rules, solved.ground[1]], ["R", rules, "#--~~.#"]);
  assert.equal(hint({ levels, rules: "ice" }).levels[0].next, "R");
  assert.equal(grade({ answers: [{ board: RINK, rules, answer: "r" }] }).levels[0].verdict, "optimal");
  assert.match(validate({ levels }).levels[0].diagnostics[0].help, /`rules` ice/);
  const [made] = generate({ game: "sokoban", seed: 1, count: 1, rules, size: "7x7", boxes: 1 }).levels;
  for (const game of [new Game(RINK, { rules }), new Game(made)]) {
    while (!game.state().solved) assert.ok(game.step(game.hint().next));
  }
});

test("the text of a file is read, or refused by the name of its format", () => {
  const pack = generate({ game: "sokoban", seed: 1, count: 2 });
  const file = (format, count) => `\uFEFF${generate({ recipe: pack.recipe, format, count }).text}`;
  for (const format of ["json", "jsonl", "csv", "sok", "xsb"]) {
    const { levels } = solve({ text: file(format) });
    assert.deepEqual(levels.map((level) => level.id), pack.levels.map((level) => level.id), format);
  }
  for (const format of ["yaml", "slc", "tiled", "tmj"]) {
    const refusal = failure("unreadable", new RegExp(`the ${format} format is not read in JavaScript`));
    assert.throws(() => solve({ text: file(format, 1) }), refusal);
  }
  assert.equal(solve({ text: "#####\n#@$.#\n#####\nTitle: Café" }).levels[0].title, "Café");
});

test("large numbers and odd keys come back as they went", () => {
  const own = { big: 2n ** 64n - 1n, low: -(2n ** 53n) - 1n, safe: 2 ** 53 - 1, huge: 1e300, ["__proto__"]: { a: 1 } };
  assert.deepEqual(grade({ answers: [{ board: ROOM, answer: "uRR", own }] }).levels[0].own, own);
});

test("an error has its kind and cause, and leaves the module usable", () => {
  const circle = [];
  circle.push(circle);
  const sokoban = (settings) => () => generate({ game: "sokoban", seed: 1, ...settings });
  const faults = [
    [sokoban({ box: 3 }), "usage", /no setting `box`/],
    [sokoban({ style: "baroque" }), "usage", /"baroque" is not one of/],
    [sokoban({ seed: undefined }), "usage", /give a `seed`/],
    [sokoban({ seed: 2 ** 53 }), "usage", /`seed`: .*expected a whole number, or any text/],
    [sokoban({ seed: new Date() }), "usage", /`seed`: a Date is no text/],
    [sokoban({ min_moves: NaN }), "usage", /`min_moves`: NaN is not a finite number/],
    [sokoban({ count: 2 ** 32 }), "usage", /`count`|4294967296/],
    [sokoban({ time_limit: 1 }), "usage", /`time_limit` does not go with generating/],
    [sokoban({ size: "5x5", boxes: 20 }), "refused", /boxes/],
    [sokoban({ output: "pack.yaml" }), "unwritable", /pack\.yaml/],
    [sokoban({ recipe: { game: "sokoban", boxs: 3 } }), "unreadable", /did you mean `boxes`/],
    [sokoban({ recipe: { levels: [] } }), "unreadable", /has no recipe/],
    [sokoban({ recipe: {} }), "unreadable", /neither a recipe nor a pack/],
    [() => generate(), "usage", /not a JSON object/],
    [() => solve({ files: ["pack.yaml"] }), "unreadable", /pack\.yaml/],
    [() => solve({ text: "no level here" }), "unreadable", /no levels/],
    [() => solve({ levels: circle }), "usage", /`levels`: it is nested too deeply/],
    [() => solve({ levels: [ROOM], time_limit: 0 }), "usage", /`time_limit` must be a positive/],
    [() => solve({ levels: [HALL], memory_limit: 3e9 }), "usage", /`memory_limit`/],
    [() => new Game(["#####", "#@$$.#", "#####"]), "unreadable", /level 1 /],
    [() => new Game(ROOM, { time: 1 }), "usage", /no setting `time`/],
  ];
  for (const [fail, kind, cause] of faults) {
    // An exception that unwound through the module would leak its stack.
    for (let time = 0; time < 200; time++) assert.throws(fail, failure(kind, cause));
    assert.equal(solve({ levels: [ROOM] }).levels[0].min_moves, 3);
  }
});

test("a pack that falls short is thrown with the levels that were made", () => {
  const tooMany = () => generate({ game: "rush-hour", seed: 1, size: "3x3", count: 500 });
  assert.throws(tooMany, (error) => failure("none-found", /./)(error) && error.pack.levels.length > 0);
});

test("every limit ends a search", () => {
  const reason = (limits) => solve({ levels: [HALL], algorithm: "bfs", ...limits }).levels[0].reason;
  assert.match(reason({ time_limit: 0.05 }), /time limit/);
  assert.match(reason({ time_limit: 600, memory_limit: 1 << 20 }), /memory limit/);
  assert.match(reason({ time_limit: 600, state_limit: 1000n }), /state limit/);
  const { status, remaining } = new Game(HALL, { time_limit: 0.05 }).hint();
  assert.ok(["solved", "unknown"].includes(status) && remaining === undefined);
});

test("a hard level ends within the default limits, and within the memory of a module", () => {
  const script = `import init, { solve } from "levelsmith"; await init();
    console.log(solve({ levels: [${JSON.stringify(HALL)}], algorithm: "bfs" }).levels[0].reason);`;
  // 1.5 GiB, in pages of 64 KiB.
  const flags = [`--wasm-max-mem-pages=${24 << 10}`, "--input-type=module", "-e", script];
  assert.match(execFileSync(process.execPath, flags, { encoding: "utf8" }), /(time|memory) limit/);
});

test("a game of Sokoban is stepped, undone, redone and restarted", () => {
  const game = new Game(ROOM);
  assert.deepEqual(["left", "r", "right", "U", "left"].map((move) => game.step(move)), [false, true, true, true, true]);
  const { cells, ...state } = game.state();
  assert.deepEqual(cells[1], ["#", "$", "@", "-", ".", "#"]);
  assert.deepEqual(state, {
    ...{ board: ["######", "#$@-.#", "#----#", "######"], pieces: [], played: "rruL", moves: 4, pushes: 1 },
    ...{ solved: false, deadlocked: true, can_redo: false, legal: ["r", "d"] },
  });
  assert.deepEqual(game.hint(), { status: "unsolvable", undo: 1 });
  assert.deepEqual([game.redo(), game.undo(), game.state().deadlocked, game.redo()], [false, true, false, true]);
  game.restart();
  assert.deepEqual([game.undo(), game.state().board, game.level.board], [false, ROOM, ROOM]);
  for (const move of ["rihgt", "rr", "", 3]) assert.throws(() => game.step(move), failure("usage", /move/));
  assert.throws(() => game.play("uu"), failure("refused", /move 2 \(u\) is illegal/));
  assert.deepEqual(game.hint(), { status: "solved", next: "R", remaining: 2 });
});

test("a game is no plain object, which Vue would put behind a proxy", () => {
  assert.equal(Object.prototype.toString.call(new Game(ROOM)), "[object Game]");
});

test("a tray of Klotski is played by the paths of its pieces", () => {
  const game = new Game(TRAY, { target: "A", goal: [2, 0] });
  assert.deepEqual([game.level.game, game.level.goal, game.hint().remaining], ["klotski", [2, 0], 2]);
  assert.deepEqual(["A:d", "B:rr", "A down, down"].map((move) => game.step(move)), [false, true, true]);
  const { cells, moves, solved } = game.state();
  assert.deepEqual([cells, moves, solved], [[[".", ".", "#"], [".", ".", "B"], ["A", "A", "#"]], 2, true]);
});

test("a jam has named pieces, and nudges of one count as a move", () => {
  const game = new Game([". . B1 .", "A A B1 .", ". . C  C", ". . .  ."]);
  assert.deepEqual(["B1+1", "C-1", "C-1"].map((move) => game.nudge(move)), [false, true, true]);
  const { played, cells, pieces } = game.state();
  assert.deepEqual([played, cells[1], cells[2]], ["C-2", ["A", "A", "B1", "."], ["C", "C", ".", "."]]);
  assert.deepEqual(pieces.at(-1), { name: "C", row: 2, column: 0, length: 2, direction: "horizontal" });
  assert.deepEqual([game.level.target, game.level.exit], ["A", "right"]);
  for (const move of ["Z+1", "up"]) assert.throws(() => game.step(move), failure("usage", /not one move/));
});

test("a game falls back on the solution of its record", () => {
  const [level] = generate({ game: "sokoban", seed: 1, count: 1 }).levels;
  assert.equal(new Game(level, { state_limit: 1 }).hint().solution, level.solution);
});

test("hints win generated levels in the fewest moves, even after a second init", async () => {
  for (const kind of ["sokoban", "rush-hour"]) {
    const [level] = generate({ game: kind, seed: 3, count: 1 }).levels;
    const game = new Game(level);
    await init();
    while (!game.state().solved) assert.ok(game.step(game.hint().next));
    assert.equal(game.state().moves, level.min_moves);
    game.free();
    game.free();
    assert.throws(() => game.state(), failure("usage", /freed/));
  }
});
