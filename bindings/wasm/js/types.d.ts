/**
 * Loads the WebAssembly module, once. Everything else is synchronous, and needs this first.
 * @param source `core_bg.wasm`, where it does not lie beside this package's scripts: its URL, its
 * `Response`, its bytes or a compiled `WebAssembly.Module`.
 */
export default function init(source?: string | object): Promise<void>;

/** Makes solvable, rated levels: the same for a request on every device, and as on the command line. */
export function generate(request: GenerateRequest & { draw?: never }): Pack & { recipe: Recipe };
export function generate(request: GenerateRequest): Pack;
/** Finds the best solution of each level, or proves that there is none. */
export function solve(request: SolveRequest): Reply<Checked, Statuses & { optimal: number }>;
/** Gives each level a score, a tier and the reasons. */
export function rate(request: RateRequest): Reply<Checked, { overviews: Overview[] }>;
/** Decides each level, and tests all that it claims. */
export function validate(request: ValidateRequest): Reply<Checked, Statuses & { warnings: number; remarks: number }>;
/** Gives the best move in each level after some moves. */
export function hint(request: HintRequest): Reply<Hinted, Statuses>;
/** Plays answers and judges them. The other fields of an answer are kept. */
export function grade<A extends Answer>(request: GradeRequest<A>): Reply<A & Grade, Verdicts>;

/** One level in play. It ends with the first win. */
export class Game {
  /** Throws if the level is malformed. The limits are those of each hint. */
  constructor(level: LevelInput, settings?: Reading & Limits);
  /** The level as it was at the start. */
  readonly level: Pick<
    GeneratedLevel,
    "index" | "id" | "game" | "rules" | "board" | "ground" | "target" | "exit" | "goal"
  >;
  /** The game as it is now. */
  state(): State;
  /**
   * Plays one move, and tells whether the rules allowed it. Throws if it is no move of this level.
   * @param move Sokoban: `up`, `down`, `left`, `right`, or a letter of LURD in any case. Rush Hour:
   * such as `B+2`, where `+` is right or down. Klotski: such as `N:dl` or `N down, left`.
   */
  step(move: string): boolean;
  /** Like `step`, for dragging: slides of one piece in a row count as one move, or as none if they cancel out. */
  nudge(move: string): boolean;
  /** Plays several moves, such as a solution. Throws at an illegal one; those before it stay played. */
  play(moves: string): void;
  /** Takes back the last move, and tells whether there was one. */
  undo(): boolean;
  /** Plays again the move that was last taken back, and tells whether there was one. */
  redo(): boolean;
  /** Takes back every move. They can be redone. */
  restart(): void;
  /** The best move, or how far to go back. What a search finds out is kept for the next hints. */
  hint(): Hint;
  /** Releases what the hints have kept, without waiting for the garbage collector. The game is then unusable. */
  free(): void;
}

/** What every function throws. A level that is unsolvable, or malformed among others, is a `status` instead. */
export class LevelsmithError extends Error {
  private constructor();
  readonly kind: ErrorKind;
  /** Where `generate` fell short: the levels that it did make. */
  readonly pack?: Pack | undefined;
}

/**
 * - `usage`: the request makes no sense
 * - `unreadable`, `empty`: levels or a recipe cannot be read, or there are none
 * - `unwritable`: the levels cannot be written
 * - `refused`: the request cannot be met, or a move is illegal
 * - `none-found`: a search for levels fell short
 */
export type ErrorKind = "usage" | "unreadable" | "empty" | "unwritable" | "refused" | "none-found";

export type GameKind = "sokoban" | "rush-hour" | "klotski";
/** A rule beyond the classic ones of Sokoban. */
export type Rule = "exit" | "holes" | "ice" | "doors" | "cracks" | "colours" | "chains" | "spare-boxes";
/** A list, or one text such as `"ice,holes"`. */
export type Rules = readonly Rule[] | Rule | `${Rule},${string}`;
/** What every solution of a level has to do. */
export type Idea = "detour" | "make-way" | "leave-goal";
export type Style = "crafted" | "symmetric" | "compact" | "warehouse" | "boxoban";
/** `all` is refused here; the command line lists every jam of a board with it. */
export type Strategy = "climb" | "random" | "all";
export type Tier = "beginner" | "easy" | "medium" | "hard" | "expert";
export type Split = "train" | "valid" | "test";
export type Side = "left" | "top" | "right" | "bottom";
export type Objective = "moves" | "pushes" | "moves,pushes" | "pushes,moves" | "steps" | "target-moves" | "none";
export type Algorithm = "auto" | "bfs" | "dfs" | "iddfs" | "dijkstra" | "astar" | "idastar";
/** `unsolvable` is a proof, and `unknown` a limit that was reached. */
export type Status = "solved" | "unsolvable" | "unknown" | "invalid";
export type Verdict = "optimal" | "solved" | "unfinished" | "lost" | "illegal" | "unreadable" | "unknown";
export type Format =
  | ("yaml" | "json" | "jsonl" | "csv" | "txt" | "tiled" | "tmj" | "prompts" | "pddl")
  | ("sok" | "xsb" | "slc" | "boxoban")
  | ("lines" | "grid" | "cars" | "jams");
/** Width and height, such as `10x8`. */
export type Size = `${number}x${number}`;
/** The row and column, from 0, that the top left corner of Klotski's target must reach. */
export type Goal = [row: number, column: number];
/** A `bigint` only from 2⁵³ on, where a number would be rounded. */
export type Count = number | bigint;

/** What levels are like. */
export interface Settings {
  /** How many levels; 10 by default. */
  count?: number;
  /** Sokoban: the rules beyond the classic ones. */
  rules?: Rules;
  /** How candidates are proposed; `climb` by default. */
  strategy?: Strategy;
  /** Sokoban: what the levels look like. */
  style?: Style;
  /** The largest board; `10x10` for Sokoban, with the outer wall, `6x6` for Rush Hour and `4x5` for Klotski. */
  size?: Size;
  /** A partial board to make the levels in, where `?` may become wall or floor. */
  room?: string | readonly string[];
  /** Sokoban: the floor spans the whole size. */
  fill?: boolean;
  /** Sokoban: how many boxes. */
  boxes?: number | `${number}-${number}`;
  /** Sokoban: levels have from `boxes` to this many boxes. */
  max_boxes?: number;
  /** Sokoban: whether boxes may start on goals. */
  boxes_on_goals?: boolean;
  /** Rush Hour and Klotski: how many pieces, with the target. Without it, puzzles are minimal. */
  pieces?: number | `${number}-${number}`;
  /** Rush Hour and Klotski: how many fixed walls. */
  walls?: number;
  /** Rush Hour: only the pieces of the physical set. */
  physical_set?: boolean;
  min_moves?: number;
  max_moves?: number;
  min_pushes?: number;
  max_pushes?: number;
  min_box_changes?: number;
  /** Sokoban: no level can be solved without this idea. */
  idea?: Idea;
  /** Sokoban: at least this many pushes lead away from a goal. */
  min_detours?: number;
  /** Sokoban: at least this many wrong turns lose the game. */
  min_traps?: number;
  /** Sokoban: the solution takes at most this many steps between two pushes. */
  max_walk?: number;
  /** Every level is in this tier. */
  difficulty?: Tier;
  /** The levels rise from one tier to another. */
  curve?: `${Tier}..${Tier}`;
  /** The levels rise from one score to another, within 0 to 100. */
  scores?: `${number}..${number}`;
  /** On a curve, every level whose number is a multiple of this is about 15 points easier than its neighbours. */
  breathers?: number;
  /** The tiers repeat in this order, such as `easy,medium,hard`. */
  cycle?: Tier | `${Tier},${string}`;
  /** The part of a data set that the levels belong to. */
  split?: Split;
}

/** A section of a pack. A setting that it lacks is the pack's. */
export interface World extends Settings {
  name?: string;
}

interface PackSettings extends Settings {
  /** A pin: a release whose generator is of a later revision refuses the request. */
  revision?: number;
  worlds?: readonly World[];
  /** Positions, from 1, whose levels are replaced. */
  rerolls?: readonly number[];
  /** The `date` of the first level, such as `2027-01-04`. Each further level has the next day. */
  dates?: string;
  /** Make only this share of the levels, such as `1/4`. */
  shard?: `${number}/${number}`;
  /** Stop once this many levels are made. */
  stop_after?: number;
}

/** All that is needed to make a pack again. */
export interface Recipe extends PackSettings {
  game: GameKind;
  /** Text from 2⁵³ on. */
  seed: string | number;
  revision: number;
  /** The fingerprint of `exclude_levels`, which remaking needs again. */
  exclude?: { file: string; fingerprint?: string }[];
}

/** Any text or whole number; `7`, `7n` and `"7"` are one seed. A `number` from 2⁵³ on is refused. */
export type Seed = string | number | bigint;

export interface GenerateSettings extends PackSettings, Writing {
  game?: GameKind;
  seed?: Seed;
  /** Settings to start from. */
  recipe?: Partial<Recipe> | Pack;
  /** Add the levels as a world of this name to the pack that is `recipe`. The reply is the whole pack. */
  append?: string;
  /** Puzzles to avoid. */
  exclude_levels?: readonly LevelInput[];
  /** Make only the level that records this draw. */
  draw?: Count;
  /** The world of that level. */
  world?: string;
}

export type GenerateRequest = GenerateSettings & ({ game: GameKind; seed: Seed } | { recipe: object });

/** A level: its record, as any JSON reader types it, or only its board, as rows or as one text. */
export type LevelInput =
  | Board
  | ({ [Key in Exclude<keyof Level, "board">]?: unknown } & { board: Board })
  | { board: Board; [own: string]: unknown };
type Board = string | readonly string[];

/** How boards are read. What is not set is recognised. */
export interface Reading {
  game?: GameKind;
  /** Sokoban: the rules of levels that name none. */
  rules?: Rules;
  /** The symbols of the boards: a name such as `puzzlescript`, the characters, or pairs such as `0=outside,1=wall`. */
  legend?: string;
  /** Rush Hour and Klotski: the piece that must get out, or to the goal. */
  target?: string;
  /** Rush Hour: the side that the exit is on. */
  exit?: Side;
  /** Klotski: where the target must go; by default the bottom middle. A bare board needs this or `game`. */
  goal?: Readonly<Goal>;
  /** Rush Hour: the size of a board that is one string or a list of cars. */
  size?: Size;
  /** Rush Hour: what the rows and columns of a list of cars count from. */
  count_from?: 0 | 1;
  /** Sokoban: put a wall around a board that is open at its edge. */
  edge_is_wall?: boolean;
  /** The key that the boards are under, or several with dots between them. */
  boards_at?: string;
}

/** The levels of `text`, then `levels`. */
export interface Input<L = LevelInput> extends Reading {
  levels?: readonly L[];
  /** What a level file would hold, in any format but `yaml`, `slc`, `tiled` and `tmj`. */
  text?: string;
  input_format?: Format;
  /** Only these levels, from 1, such as `"3,5-9"`. */
  level?: number | string | readonly number[];
}

/** Asks for the levels as the `text` of a file too. */
export interface Writing {
  format?: Format;
  output_legend?: string;
}

/** What each level may cost. One that would cost more is `unknown`, or solved without proof of the optimum. */
export interface Limits {
  /** Seconds; 10 by default. */
  time_limit?: number;
  /** Bytes of search tables; 900 MiB by default, and 1 GiB at most. */
  memory_limit?: number;
  /** States expanded, which is the same on every device; unlimited by default. */
  state_limit?: Count;
}

export interface SolveRequest extends Input, Writing, Limits {
  /** What to minimise; `moves` by default. */
  optimize?: Objective;
  algorithm?: Algorithm;
  /** The pruning or heuristic of a classic algorithm. */
  variant?: string;
  /** How deep `dfs` goes. */
  depth_limit?: number;
  /** Add the `labels` of each solution. */
  labels?: boolean;
  /** Spend the limits on making the stored solution, or any, shorter. */
  shorten?: boolean;
}

export interface RateRequest extends Input, Writing, Limits {
  /** A pin: a release whose rating model is of a later revision refuses the request. */
  revision?: number;
  /** Add `overviews` to the summary. */
  overview?: boolean;
}

export interface ValidateRequest extends Input, Writing, Limits {
  /** Whether a warning makes the conclusion `rejected`. */
  strict?: boolean;
}

export interface HintRequest extends Input, Limits {
  /** The moves to play first. */
  after?: string;
}

/** Moves for a `board`, or for the level with this `id`. */
export interface Answer {
  answer: string | readonly string[];
  board?: Board;
  rules?: Rules;
  ground?: Board;
  id?: string | number;
}

export interface GradeRequest<A extends Answer = Answer> extends Limits {
  answers: readonly A[] | Input<A>;
  /** The levels that answers name by their `id`. */
  levels?: readonly LevelInput[] | Input;
  /** What a blocked move does; `illegal` by default. */
  blocked?: "illegal" | "stay";
  /** Only this many moves of an answer count. */
  max_moves?: number;
}

/** One level with what is known about it. Fields of your own come back as they went in. */
export interface Level {
  /** Its position, from 1. */
  index: number;
  /** A fingerprint, equal for mirrored, turned, shifted or relabelled copies. */
  id?: string;
  /** That fingerprint, where the `id` is your own. */
  fingerprint?: string;
  game?: GameKind;
  /** Sokoban: its rules beyond the classic ones. */
  rules?: Rule[];
  title?: string;
  author?: string;
  world?: string;
  /** The day that it is for, in a dated pack. */
  date?: string;
  split?: Split;
  /** The rows; see `State.cells` for the symbols. */
  board: string[];
  /** With `rules`: the same rows with nothing standing on them. */
  ground?: string[];
  /** Rush Hour and Klotski: the piece that must get out, or to the goal. */
  target?: string;
  /** Rush Hour: the side that the exit is on. */
  exit?: Side;
  /** Klotski: where the target must go. */
  goal?: Goal;
  pieces?: Piece[];
  status?: Status;
  /** Why, for every status but `solved`. */
  reason?: string;
  /** Sokoban: LURD, where capitals push. Rush Hour: `B+2 C-1 A+4`. Klotski: `N:dl K:l`. */
  solution?: string;
  /** The fewest moves, if proved. */
  min_moves?: number;
  /** Sokoban: the fewest pushes, if proved. */
  min_pushes?: number;
  /** Rush Hour and Klotski: the fewest cells travelled, if proved. */
  min_steps?: number;
  /** Rush Hour: the fewest moves of the target, if proved. */
  min_target_moves?: number;
  /** Where a search ended without the optimum: no solution costs less. */
  lower_bound?: number;
  /** How many different move-optimal solutions there are, if counted. */
  optimal_solutions?: Count;
  /** Rush Hour and Klotski: how many positions can be reached, if counted. */
  cluster_size?: number;
  rating?: Rating;
  rating_reasons?: string[];
  /** Sokoban: the ideas that it is proved to need. */
  ideas?: Idea[];
  /** What a designer may want to change. */
  warnings?: string[];
  /** What a designer may like to know. */
  remarks?: string[];
  /** For a small unsolvable level: edits of which any one makes it solvable. */
  repairs?: Edit[];
  /** The random stream that made it. */
  draw?: Count;
  /** A variant: the index of its original, and the edits that made it. */
  source?: number;
  edits?: Edit[];
  /** Before each move of the solution: the fewest moves left after each action, or null if it loses. */
  labels?: { actions: string[]; remaining: (number | null)[] }[];
  notes?: string[];
  saved_games?: { title?: string; moves: string; notes?: string[] }[];
}

export interface GeneratedLevel extends Level {
  id: string;
  game: GameKind;
  status: "solved";
  solution: string;
  rating: Rating;
  draw: Count;
}

/** A level that was searched. */
export interface Checked extends Level {
  status: Status;
  diagnostics?: Diagnostic[];
}

export interface Rating {
  /** From 0 to 100. */
  score: number;
  tier: Tier;
  /** Whether the level was too large for exact measures. */
  estimated?: boolean;
  /** Whose model gave the score. Packs of revision 1 name none. */
  revision?: number;
  /** The measures behind the score, which are numbers. */
  [measure: string]: unknown;
}

/** A cell, from 0 at the top left. */
export interface Spot {
  row: number;
  column: number;
}

/** A piece of Rush Hour, at its top or left cell. */
export interface Piece extends Spot {
  name: string;
  length: number;
  direction: "horizontal" | "vertical";
}

export interface Edit {
  kind:
    | ("add-wall" | "remove-wall")
    | ("move-box" | "move-goal" | "move-player")
    | ("add-piece" | "remove-piece" | "move-piece" | "join-pieces" | "split-piece")
    | ("add-tile" | "remove-tile" | "change-box");
  /** The name of the piece, or with `rules` of the tile. */
  piece?: string;
  from?: Spot[];
  to?: Spot[];
  /** The edit in words. */
  text: string;
}

/** What is wrong or odd about a level. */
export interface Diagnostic {
  severity: "invalid" | "unsolvable" | "undecided" | "warning" | "remark";
  /** The level's name, which is the subject of the message. */
  level: string;
  message: string;
  spots?: Spot[];
  help?: string;
  /** `<text>` or `<levels>`, and the place in it, from 1. */
  file: string;
  line: number;
  column: number;
}

export interface Header {
  title?: string;
  author?: string;
  notes?: string[];
  /** What remakes the levels. A request for one `draw` has none. */
  recipe?: Recipe;
}

export interface Pack extends Header {
  format: number;
  levels: GeneratedLevel[];
  /** The pack as a file, if the request named a `format`. */
  text?: string;
}

export interface Reply<L, Totals> {
  levels: L[];
  summary: Summary & Totals;
}

export interface Summary {
  /** The worst that happened: `undecided` for an `unknown` level, `rejected` for an invalid or unsolvable one. */
  conclusion: "success" | "undecided" | "rejected";
  header: Header;
  sources: number;
  /** The levels as a file, if the request named a `format`. */
  text?: string;
  /** What was skipped or left out. */
  messages?: string[];
}

/** How many levels have each status. */
export type Statuses = Record<Status, number>;

export interface Verdicts {
  verdicts: Partial<Record<Verdict, number>>;
  /** Answers that could not be graded. */
  invalid: number;
}

/** The difficulty of several levels. */
export interface Overview {
  file: string;
  curve: Point[];
  histogram: Partial<Record<Tier, number>>;
  /** Sudden changes between neighbours, the largest first. */
  jumps: { from: Point; to: Point; change: number }[];
}

interface Point {
  index: number;
  score: number;
}

export interface Hint {
  /** `solved` if a way to win was found, and `unsolvable` in a lost position. */
  status: Status;
  /** The fault, or the limit that was reached. */
  reason?: string;
  /** The move to play, as `Game.step` takes it; none once the level is won. */
  next?: string;
  /** The fewest moves left, if proved. `next` is then a best move. */
  remaining?: number;
  /** Where the fewest are not proved: the moves left in the best solution found. */
  at_most?: number;
  /** With `at_most`: those moves. */
  solution?: string;
  /** In a lost position: the fewest moves to take back, unless the level could never be won. */
  undo?: number;
}

export interface Hinted extends Hint {
  index: number;
  id?: string;
  title?: string;
  /** The rows after the moves. */
  position?: string[];
  /** With `rules`: those rows with nothing standing on them. */
  ground?: string[];
}

export interface Grade {
  /** Missing only beside a `grading_error`. */
  verdict?: Verdict;
  /** The moves as they were read, in the game's notation. */
  read?: string;
  /** For `unreadable`: what could not be understood. */
  reason?: string;
  /** The legal moves played, up to the win. */
  moves?: number;
  min_moves?: number;
  /** For `unfinished`: the fewest moves from the last position. */
  remaining?: number;
  /** For `lost`: the first move, from 1, after which the level could not be won. */
  fatal_move?: number;
  /** For `illegal`: its number, from 1. */
  illegal_move?: number;
  /** With `blocked: "stay"`: the moves that did nothing. */
  blocked_moves?: number;
  /** Why the record has no level or no answer. */
  grading_error?: string;
}

export interface State {
  /** The position, as a level's `board`. */
  board: string[];
  /** With `rules`: the same with nothing standing on it. Moves can change it. */
  ground?: string[];
  /**
   * The same as `cells[row][column]`. Sokoban: `#` wall, `-` floor, `.` goal, `$` box, `*` box on a
   * goal, `@` player, `+` player on a goal; with `rules`, `E` exit, `O` hole, `~` ice, `=` plate, `D` door,
   * `%` crack, `R G B` boxes and `r g b` goals of a colour. Rush Hour: `.` empty, `x` wall, or a piece's name.
   * Klotski: the same with `#` for a wall.
   */
  cells: string[][];
  /** Rush Hour's pieces, always in the same order. The other games have none. */
  pieces: Piece[];
  /** The moves so far, which `play` takes to restore a saved game. */
  played: string;
  moves: number;
  pushes: number;
  solved: boolean;
  /** Whether a quick test proves the game lost. Only `hint` finds every lost position. */
  deadlocked: boolean;
  can_redo: boolean;
  /** The moves that can be played next. */
  legal: string[];
}

export {};
