"""Verdicts on answers."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._levels import Level, Levels, Path, Record, call, moves, source

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._settings import GradeAll, Reading

Blocked = Literal["illegal", "stay"]

_graders = _native.Graders()


def _forget() -> None:
    """Another thread may have held the graders' lock at a fork, and would never give it back."""
    global _graders
    _graders = _native.Graders()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget)


def grade(
    board: Level, answer: str | Sequence[str], *, blocked: Blocked = "illegal", **settings: Unpack[Reading]
) -> Record:
    """Play an answer, such as `"ruuL"`, `"right, up"` or `"B+2 A+4"`, and judge it.

    The `verdict` is `optimal`, `solved`, `unfinished` (with the moves `remaining`), `lost` (with the `fatal_move`),
    `illegal` (with the `illegal_move`), `unreadable` or `unknown`. With `blocked="stay"`, a move into a wall does
    nothing. What is found out about a level is kept, so further answers to it are quick.
    """
    return _graders.grade(source(board, settings)[0], moves(answer, "answer"), str(blocked))


def grade_all(
    answers: Iterable[Mapping[str, Any]] | Path,
    levels: Level | Levels | None = None,
    *,
    blocked: Blocked = "illegal",
    **settings: Unpack[GradeAll],
) -> list[Record]:
    """Grade records or a file of them on all cores, and give them back with the fields of `grade`.

    Each has an `answer`, and a `board` or the `id` of one of the `levels`. One that has not gets a `grading_error`.
    """
    own_keys = ("time_limit", "memory_limit", "state_limit", "threads", "output", "format", "all_columns")
    reading = {key: value for key, value in settings.items() if key not in own_keys}
    request = {
        "answers": source(answers, reading)[0],
        "levels": None if levels is None else source(levels, {})[0],
        "blocked": blocked,
        **{key: value for key, value in settings.items() if key in own_keys},
    }
    graded: list[Record] = call("grade", request)["levels"]
    return graded
