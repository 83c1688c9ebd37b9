"""Prompts for a language model, and verdicts on its answers."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, cast, overload

from . import _native
from ._levels import Levels, source
from ._library import Fields, call, prepared, suggesting, whole
from ._records import Grade
from ._settings import KEYWORDS, Prompt

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._settings import Blocked, Level, Path, Reading, Rows

# Arrow takes the type of a column from its first rows, so None there would end `Dataset.map` at the first number.
_NUMBERS = ("moves", "min_moves", "remaining", "fatal_move", "illegal_move", "blocked_moves")
_BLANKS = {"verdict": "", **dict.fromkeys(_NUMBERS, -1), "read": "", "reason": ""}

_graders = _native.Graders()


def _forget() -> None:
    """Another thread may have held the graders' lock at a fork, and would never give it back."""
    global _graders
    _graders = _native.Graders()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forget)


@overload
def prompt(levels: Level, **settings: Unpack[Prompt]) -> str: ...  # type: ignore[overload-overlap]
@overload
def prompt(levels: Levels, **settings: Unpack[Prompt]) -> list[str]: ...
def prompt(levels: Level | Levels, **settings: Unpack[Prompt]) -> str | list[str]:
    """The rules, symbols and notation of a level, with a request for the form of answer that `grade` reads."""
    request, is_single = source(levels, settings)
    with suggesting(Prompt.__annotations__):
        prompts = _native.prompts(request.pop("output_legend", None), prepared(request))
    return prompts[0] if is_single else prompts


def grade(
    board: Level,
    answer: object,
    *,
    blocked: Blocked = "illegal",
    max_moves: int | None = None,
    **settings: Unpack[Reading],
) -> Grade:
    """Play an answer, such as `"ruuL"`, `["right", "up"]`, `"B+2 A+4"`, `"N:dl"` or a whole reply, and judge it.

    The `verdict` is `optimal`, `solved`, `unfinished` (with the moves `remaining`), `lost` (with the `fatal_move`),
    `illegal` (with the `illegal_move`), `unreadable` (with the `reason`) or `unknown`. No answer raises an error.
    With `blocked="stay"`, a move into a wall does nothing, and with `max_moves` only so many count. What is found out
    about a level is kept, so further answers to it are quick.
    """
    most = None if max_moves is None else whole(max_moves, "max_moves")
    request = source(board, settings)[0]
    # The usual call has no keyword to check, and checking would take a good part of its time.
    if request.keys() == {"levels"}:
        return cast(Grade, _BLANKS | _graders.grade(request, answer, str(blocked), most))
    with suggesting(KEYWORDS["grade"]):
        return cast(Grade, _BLANKS | _graders.grade(prepared(request), answer, str(blocked), most))


def grade_all(
    answers: Iterable[Mapping[str, Any]] | Path,
    levels: Level | Levels | None = None,
    *,
    blocked: Blocked = "illegal",
    max_moves: int | None = None,
    **settings: Unpack[Rows],
) -> list[Fields]:
    """Grade records or a file of them on all cores, and give them back with the fields of `grade`.

    Each has an `answer`, and a `board` or the `id` of one of the `levels`. Of one that has not, `verdict` is empty and
    `grading_error` is not.
    """
    own_keys = ("time_limit", "memory_limit", "state_limit", "threads", "output", "format", "all_columns", "force")
    reading = source(answers, {key: value for key, value in settings.items() if key not in own_keys})[0]
    given = reading.get("levels", ())
    if given:
        reading["levels"] = [_native.plain(record) for record in given]
    request = {
        "answers": reading,
        "levels": None if levels is None else source(levels, {})[0],
        "blocked": blocked,
        "max_moves": max_moves,
        **{key: value for key, value in settings.items() if key in own_keys},
    }
    graded: list[Fields] = call("grade", request)["levels"]
    blanks = {**_BLANKS, "grading_error": ""}
    for record in graded:
        record.update({key: record.pop(key, blank) for key, blank in blanks.items()})
    # Fields come back as they were given, whatever they are.
    if len(given) == len(graded) and not settings.get("all_columns"):
        for record, original in zip(graded, given, strict=True):
            if isinstance(original, Mapping):
                record.update({key: value for key, value in original.items() if key in record and key not in blanks})
    return graded
