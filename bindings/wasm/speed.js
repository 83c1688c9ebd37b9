// Times the built package against the binary on one core: user CPU seconds of a whole process, with
// Node's start and compilation, the least of some alternating runs, three by default.
// Usage: node bindings/wasm/speed.js PATH/TO/levelsmith [ROUNDS]

import { spawnSync } from "node:child_process";

/** @type {import("./js/types.js").GenerateSettings[]} */
const WORKLOADS = [
  { game: "sokoban", style: "crafted", count: 500 },
  { game: "sokoban", style: "symmetric", count: 500 },
  { game: "sokoban", style: "compact", count: 2000, min_pushes: 17 },
  { game: "sokoban", style: "boxoban", count: 200 },
  { game: "sokoban", style: "warehouse", count: 4 },
  { game: "rush-hour", count: 150, min_moves: 20 },
];
const PACKAGE = JSON.stringify(new URL("pkg/node.js", import.meta.url));
const SCRIPT = `import init, * as levelsmith from ${PACKAGE}; import { readFileSync } from "node:fs";
  await init();
  const [operation, input] = [process.argv[1], readFileSync(0, "utf8")];
  levelsmith[operation](operation === "generate" ? JSON.parse(input) : { text: input });`;
const [binary, rounds] = [process.argv[2], Number(process.argv[3] ?? 3)];
if (!binary || !(rounds >= 1)) throw new Error("usage: node bindings/wasm/speed.js PATH/TO/levelsmith [ROUNDS]");

/**
 * @param {string[]} command
 * @param {string} input
 */
function run(command, input) {
  const options = { input, maxBuffer: 1 << 30 };
  const { status, stdout, stderr } = spawnSync("bash", ["-c", 'TIMEFORMAT=%U; time "$@"', "-", ...command], options);
  if (status !== 0) throw new Error(`${stderr}`);
  return { seconds: Number(`${stderr}`.trim().split("\n").at(-1)), output: `${stdout}` };
}

/**
 * @param {string} name
 * @param {string} operation
 * @param {string} input A recipe, or levels.
 */
function compare(name, operation, input) {
  const source = operation === "generate" ? ["--recipe", "-"] : ["-"];
  let [native, wasm, output] = [Infinity, Infinity, ""];
  for (let round = 0; round < rounds; round++) {
    const first = run([binary, operation, ...source, "--threads", "1", "--format", "jsonl"], input);
    const second = run([process.execPath, "--input-type=module", "-e", SCRIPT, operation], input);
    [native, wasm, output] = [Math.min(native, first.seconds), Math.min(wasm, second.seconds), first.output];
  }
  console.log(`| ${name} | ${native.toFixed(2)} | ${wasm.toFixed(2)} | ${(wasm / native).toFixed(1)} |`);
  return output;
}

console.log("| work | binary | package | ratio |\n|---|---|---|---|");
const packs = WORKLOADS.map((settings) =>
  compare(`generate ${JSON.stringify(settings)}`, "generate", JSON.stringify({ ...settings, seed: 1 })),
);
const [crafted, jams] = [packs[0], packs[packs.length - 1]];
for (const operation of ["solve", "rate"]) {
  compare(`${operation} the crafted levels, ten times over`, operation, crafted.repeat(10));
  compare(`${operation} the last jams, fifty times over`, operation, jams.repeat(50));
}
