"""The keywords of each function, for type checkers and editors. The library checks their values."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict

from ._levels import Level, Path

Game = Literal["sokoban", "rush-hour"]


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
    exit: Literal["left", "top", "right", "bottom"]
    size: str


class Writing(TypedDict, total=False):
    output: Path
    format: str
    output_legend: str
    all_columns: bool


class Filters(TypedDict, total=False):
    min_moves: int
    max_moves: int
    min_pushes: int
    max_pushes: int
    min_box_changes: int
    difficulty: str
    revision: int


class Generate(Budget, Writing, Filters, total=False):
    recipe: Path | Mapping[str, Any]
    seed: int | str
    count: int
    strategy: str
    style: str
    size: str
    fill: bool
    room: str | Sequence[str]
    room_file: Path
    boxes: int | str
    max_boxes: int
    boxes_on_goals: bool
    no_boxes_on_goals: bool
    pieces: int | str
    walls: int
    physical_set: bool
    curve: str
    scores: str
    split: Literal["train", "valid", "test"]
    worlds: Sequence[Mapping[str, Any]]
    rerolls: Sequence[int]
    shard: str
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
    revision: int


class Validate(Reading, Writing, total=False):
    pass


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
    exclude: Sequence[Path]
    exclude_levels: Sequence[Level]


class GradeAll(Reading, total=False):
    output: Path
    format: str
    all_columns: bool


class Write(Reading, total=False):
    format: str
    output_legend: str
    all_columns: bool


class Show(Reading, total=False):
    no_solve: bool
    dead_squares: bool
    width: int
    columns: int
    per_page: int
    paper: str
