// The released packs come out byte for byte.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import init, { generate } from "levelsmith";
import { setting } from "./samples.js";

await init();

/** The package has no files and no list of all jams. Worlds and rooms are compared with the binary instead. */
const NATIVE_FLAGS = /--(recipe|exclude|room|strategy all) /;

/** @param {string} flag Such as `min-moves 40`. */
function entryOf(flag) {
  const [name, value] = flag.split(" ");
  if (name === "reroll") return ["rerolls", value.split(",").map(Number)];
  return [name.replaceAll("-", "_"), value === undefined ? true : /^\d+$/.test(value) ? Number(value) : value];
}

const goldens = readdirSync(setting("GOLDENS")).flatMap((revision) => {
  const folder = join(setting("GOLDENS"), revision);
  const lines = readFileSync(join(folder, "commands.txt"), "utf8").split("\n");
  return lines.filter((line) => /^\S+ generate /.test(line) && !NATIVE_FLAGS.test(line)).map((line) => [folder, line]);
});
assert.ok(goldens.length >= 40);

for (const [folder, line] of goldens) {
  test(line, () => {
    const [command, ...flags] = line.split(" --");
    const [file, , game] = command.split(" ");
    const { text } = generate({ game, format: extname(file).slice(1), ...Object.fromEntries(flags.map(entryOf)) });
    assert.equal(text, readFileSync(join(folder, file), "utf8"));
  });
}
