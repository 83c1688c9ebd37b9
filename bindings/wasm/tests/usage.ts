// A typed use of the package, which types.test.js compiles and runs.

import init, { Game, LevelsmithError, generate, grade, hint, rate, solve, validate } from "levelsmith";
import type * as levelsmith from "levelsmith";

await init();
const { levels, recipe } = generate({ game: "sokoban", seed: "7", count: 3, style: "crafted" });
const score: number = levels[0].rating.score;
const game = new Game(levels[0], { time_limit: 1 });
const next: string | undefined = game.hint().next;
const moved: boolean = next !== undefined && game.step(next);
const corner: string = game.state().cells[0][0];
const optimal: number = solve({ levels, optimize: "pushes" }).summary.optimal;
const player: string = grade({ answers: [{ board: levels[0].board, answer: "u", player: "p1" }] }).levels[0].player;
// An imported pack has `string` where a generated one has a name.
const imported: { board: string[]; game: string }[] = levels;
rate({ levels: imported });
generate({ game: "sokoban", seed: 1, count: 1, boxes: "2-3" });
solve({ levels: [{ board: ["#######", "#@$~~.#", "#######"], stars: [1, 2] }], rules: ["ice"] });
export const seen = { score, moved, corner, optimal, player, again: generate({ recipe }).levels.length };

/** Each of these is refused twice: by the types, and when it runs. */
const mistakes = [
  // @ts-expect-error: there is no such style
  () => generate({ game: "sokoban", seed: 7, style: "baroque" }),
  // @ts-expect-error: there is no such rule
  () => solve({ levels, rules: ["lava"] }),
  // @ts-expect-error: there is no seed
  () => generate({ game: "sokoban" }),
  // @ts-expect-error: generating has no limits
  () => generate({ game: "sokoban", seed: 7, time_limit: 1 }),
  // @ts-expect-error: a size has two numbers
  () => generate({ game: "sokoban", seed: 7, size: "large" }),
  // @ts-expect-error: the key is misspelled
  () => solve({ levels, optimise: "pushes" }),
  // @ts-expect-error: a move is text
  () => game.step(1),
];

function refusal(call: () => unknown): levelsmith.LevelsmithError | undefined {
  try {
    call();
  } catch (error) {
    if (error instanceof LevelsmithError) return error;
    throw error;
  }
}

if (mistakes.some((mistake) => refusal(mistake)?.kind !== "usage")) throw new Error("a mistake went through");

/** Every key that the types allow is a setting. `Record` makes the compiler check that the lists are whole. */
function allSettings<R>(operation: (request: R) => unknown, keys: Record<keyof R, 0>) {
  for (const key of Object.keys(keys)) {
    const message = refusal(() => operation({ [key]: { no: "such value" } } as R))?.message;
    if (!message || message.includes(`no setting \`${key}\``)) throw new Error(`${key}: ${message}`);
  }
}

const reading = { game: 0, rules: 0, legend: 0, target: 0, exit: 0, goal: 0, size: 0 } as const;
const finding = { count_from: 0, edge_is_wall: 0, boards_at: 0 } as const;
const input = { ...reading, ...finding, levels: 0, text: 0, input_format: 0, level: 0 } as const;
const limits = { time_limit: 0, memory_limit: 0, state_limit: 0 } as const;
const writing = { format: 0, output_legend: 0 } as const;
const common = { ...input, ...limits, ...writing };
allSettings(solve, { ...common, optimize: 0, algorithm: 0, variant: 0, depth_limit: 0, labels: 0, shorten: 0 });
allSettings(rate, { ...common, revision: 0, overview: 0 });
allSettings(validate, { ...common, strict: 0 });
allSettings(hint, { ...input, ...limits, after: 0 });
allSettings<levelsmith.GradeRequest>(grade, { ...limits, answers: 0, levels: 0, blocked: 0, max_moves: 0 });
