"""The keywords of each function, for type checkers and editors. The library checks their values."""

import datetime
import os
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict

from ._records import Game, Idea, Side

Path: TypeAlias = str | os.PathLike[str]
Level: TypeAlias = str | list[str] | tuple[str, ...] | Mapping[str, Any]
"""A board as text or as its rows, or a record that has one."""
Pair: TypeAlias = str | tuple[int, int]
"""Two numbers: `(10, 8)` or `"10x8"` for a width and a height, `(3, 5)` or `"3-5"` for a range with both its ends."""
Rules: TypeAlias = str | Sequence[str]
"""Rules beyond the classic ones: `"ice,holes"` or `["ice", "holes"]`."""
Blocked = Literal["illegal", "stay"]


class Budget(TypedDict, total=False):
    time_limit: float
    memory_limit: int
    state_limit: int
    threads: int


class Reading(Budget, total=False):
    level: int | str | Sequence[int]
    input_format: str
    game: Game
    legend: str
    encoding: str
    target: str
    exit: Side
    goal: Sequence[int]
    size: Pair
    count_from: int
    edge_is_wall: bool
    boards_at: str
    rules: Rules
    ground: str | Sequence[str] | None


class Writing(TypedDict, total=False):
    output: Path
    format: str
    output_legend: str
    all_columns: bool
    force: bool


class Filters(TypedDict, total=False):
    min_moves: int
    max_moves: int
    min_pushes: int
    max_pushes: int
    min_box_changes: int
    min_detours: int
    min_traps: int
    max_walk: int
    idea: Idea
    difficulty: str
    revision: int


class Generate(Budget, Writing, Filters, total=False):
    recipe: Path | Mapping[str, Any]
    seed: int | str
    count: int | None
    rules: Rules
    strategy: str
    style: str
    size: Pair
    fill: bool
    room: str | Sequence[str]
    room_file: Path
    boxes: int | Pair
    max_boxes: int
    boxes_on_goals: bool
    no_boxes_on_goals: bool
    pieces: int | Pair
    walls: int
    physical_set: bool
    curve: Pair
    scores: Pair
    breathers: int
    cycle: str | Sequence[str]
    dates: str | datetime.date
    split: Literal["train", "valid", "test"]
    worlds: Sequence[Mapping[str, Any]]
    rerolls: Sequence[int]
    reroll: int | Sequence[int]
    append: str
    shard: Pair
    exclude: Sequence[Path]
    exclude_levels: Sequence[Level]
    stop_after: int
    draw: int
    world: str
    resume: bool


class Solve(Reading, Writing, total=False):
    optimize: str
    algorithm: str
    variant: str
    depth_limit: int
    shorten: bool
    labels: bool


class Rate(Reading, Writing, total=False):
    overview: bool
    revision: int


class Validate(Reading, Writing, total=False):
    strict: bool


class Improve(Reading, Writing, Filters, total=False):
    min_score: float
    max_score: float
    edits: int
    keep: Sequence[str]
    count: int
    seed: int | str


class Filter(Reading, Writing, Filters, total=False):
    sort: str
    reverse: bool
    dedupe: bool
    distinct_rooms: bool
    distinct_solutions: bool
    exclude: Sequence[Path]
    exclude_levels: Sequence[Level]


class Rows(Reading, total=False):
    output: Path
    format: str
    all_columns: bool
    force: bool


class Write(Reading, total=False):
    crop: bool
    orient: Literal["landscape", "portrait"]
    pieces: bool
    format: str
    output_legend: str
    all_columns: bool
    force: bool


class Show(Reading, total=False):
    no_solve: bool
    dead_squares: bool
    width: int
    columns: int
    per_page: int
    paper: str


class Prompt(Reading, total=False):
    output_legend: str


# By the library's name for each operation.
KEYWORDS = {
    "generate": ["game", *Generate.__annotations__],
    "solve": [*Solve.__annotations__],
    "rate": [*Rate.__annotations__],
    "validate": [*Validate.__annotations__],
    "hint": ["after", *Rows.__annotations__],
    "improve": [*Improve.__annotations__],
    "filter": [*Filter.__annotations__],
    "grade": ["blocked", "max_moves", *Rows.__annotations__],
    "convert": ["text", "output", *Write.__annotations__],
    "show": ["format", *Show.__annotations__],
}
