"""The fields of what the functions give, for type checkers and editors. At run time each is a plain dict."""

from typing import Any, Literal, TypedDict

Game = Literal["sokoban", "rush-hour", "klotski"]
Side = Literal["left", "top", "right", "bottom"]
Idea = Literal["detour", "make-way", "leave-goal"]
Status = Literal["solved", "unsolvable", "unknown", "invalid"]
Verdict = Literal["optimal", "solved", "unfinished", "lost", "illegal", "unreadable", "unknown"]


class Rating(TypedDict, total=False):
    """How hard a level is: a `score` from 0 to 100, its `tier`, and the measures behind them."""

    score: float
    tier: Literal["beginner", "easy", "medium", "hard", "expert"]
    estimated: bool
    revision: int
    moves: int
    box_changes: int
    detours: int
    traps: int
    distance: int
    positions_tried: int
    backward_moves: int
    blocking_chain: int
    cluster_size: int
    minimal: int
    dead_ends: float
    luck: float
    surprise: float


class Label(TypedDict):
    """The legal actions of one position along a solution, and the fewest moves left after each."""

    actions: list[str]
    remaining: list[int | None]


class Record(TypedDict, total=False):
    """A level with what is known about it. Fields of your own stay in it, unknown to a type checker."""

    index: int
    id: str
    fingerprint: str
    game: Game
    title: str
    author: str
    world: str
    date: str
    split: Literal["train", "valid", "test"]
    rules: list[str]
    board: list[str]
    ground: list[str]
    target: str
    exit: Side
    goal: list[int]
    pieces: list[dict[str, Any]]
    status: Status
    reason: str
    solution: str
    min_moves: int
    min_pushes: int
    min_steps: int
    min_target_moves: int
    lower_bound: int
    optimal_solutions: int
    cluster_size: int
    rating: Rating
    ideas: list[Idea]
    rating_reasons: list[str]
    warnings: list[str]
    remarks: list[str]
    repairs: list[dict[str, Any]]
    draw: int
    source: int
    edits: list[dict[str, Any]]
    labels: list[Label]
    notes: list[str]
    saved_games: list[dict[str, Any]]


class Hint(TypedDict, total=False):
    """What to do in a `position`: the `next` move, or how many to `undo`."""

    index: int
    id: str
    title: str
    position: list[str]
    ground: list[str]
    status: Status
    reason: str
    next: str
    remaining: int
    at_most: int
    solution: str
    undo: int


class Grade(TypedDict):
    """The judgement of an answer. It has every key, each of one type: -1 or "" where there is no value."""

    verdict: Verdict
    moves: int
    min_moves: int
    remaining: int
    fatal_move: int
    illegal_move: int
    blocked_moves: int
    read: str
    reason: str
