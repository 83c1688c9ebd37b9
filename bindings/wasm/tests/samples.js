// What the tests share. LEVELSMITH is a binary of the same tree; .ci/wasm sets it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

// Won by uRR.
export const ROOM = ["######", "#-$-.#", "#@---#", "######"];
// Won by C-2 B+2 A+2.
export const JAM = ["..B.", "AAB.", "..CC", "...."];
// Klotski: B is in the way of A, which must go to the bottom.
export const TRAY = ["AA#", "B..", "..#"];
// With the rule ice, won by R.
export const RINK = ["#######", "#@$~~.#", "#######"];
// Too open for any search to prove its optimum.
export const HALL = [
  "####################",
  "#@-----------------#",
  "#-$-$-$-$-$-$-$-$--#",
  "#------------------#",
  "#--$-$-$-$-$-$-$-$-#",
  ...Array(6).fill("#------------------#"),
  "#-................-#",
  "#------------------#",
  "####################",
];

/** The variable `name`, which .ci/wasm sets. */
export function setting(name) {
  assert.ok(process.env[name], `set ${name}, or run .ci/wasm`);
  return process.env[name];
}

/** What the binary prints. @param {string} line Arguments, split at spaces. */
export const binary = (line, input) =>
  execFileSync(setting("LEVELSMITH"), line.split(" "), { input, encoding: "utf8", stdio: "pipe" });

/** The binary's pack for a recipe, as JSON text. */
export const nativePack = (recipe) => binary("generate --recipe - --format json", JSON.stringify(recipe));
