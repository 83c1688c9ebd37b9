"""Questions about levels.

Each function takes a level and gives a record, or takes several or a file and gives a list.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast, overload

from ._levels import Levels, Observation, Pack, faults, moves, only, pack_of, source
from ._library import call, warn
from ._records import Hint, Record

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._settings import Filter, Improve, Level, Rate, Rows, Solve, Validate


@overload
def solve(levels: Level, **settings: Unpack[Solve]) -> Record: ...  # type: ignore[overload-overlap]
@overload
def solve(levels: Levels, **settings: Unpack[Solve]) -> Pack: ...
def solve(levels: Level | Levels, **settings: Unpack[Solve]) -> Record | Pack:
    """Find the best solution, or prove that there is none.

    `status` is `solved`, `unsolvable`, or `unknown` once `time_limit` (10 seconds a level) is spent. `min_moves` is
    there only if it is proved. `optimize` chooses another goal, such as `"pushes"`, and `labels=True` adds the moves
    left after each action along the solution.
    """
    request, is_single = source(levels, settings)
    return (only if is_single else pack_of)(call("solve", request))


@overload
def rate(levels: Level, **settings: Unpack[Rate]) -> Record: ...  # type: ignore[overload-overlap]
@overload
def rate(levels: Levels, **settings: Unpack[Rate]) -> Pack: ...
def rate(levels: Level | Levels, **settings: Unpack[Rate]) -> Record | Pack:
    """Solve, and add a `rating` with a `score` from 0 to 100 and a `tier`, and the `rating_reasons`."""
    request, is_single = source(levels, settings)
    return (only if is_single else pack_of)(call("rate", request))


@overload
def validate(levels: Level, **settings: Unpack[Validate]) -> Record: ...  # type: ignore[overload-overlap]
@overload
def validate(levels: Levels, **settings: Unpack[Validate]) -> Pack: ...
def validate(levels: Level | Levels, **settings: Unpack[Validate]) -> Record | Pack:
    """Check that levels are well-formed and solvable, and that all that their records claim is true.

    A faulty level raises nothing: its `status` is `invalid`, and its `reason` and `warnings` say why.
    """
    request, is_single = source(levels, settings)
    reply = call("validate", request)
    for record in reply["levels"]:
        faults(record)
    return only(reply) if is_single else pack_of(reply)


@overload
def hint(levels: Level | Observation, after: str | Sequence[str] = ..., **settings: Unpack[Rows]) -> Hint: ...  # type: ignore[overload-overlap]
@overload
def hint(levels: Levels, after: str | Sequence[str] = ..., **settings: Unpack[Rows]) -> list[Hint]: ...
def hint(
    levels: Level | Observation | Levels, after: str | Sequence[str] = "", **settings: Unpack[Rows]
) -> Hint | list[Hint]:
    """Play the moves `after`, and give a best `next` move and the fewest moves `remaining`.

    In a lost position, `status` is `unsolvable` and `undo` is the fewest moves to take back. A level may be an
    environment's observation.
    """
    request, is_single = source(levels, settings)
    reply = call("hint", {**request, "after": moves(after, "after")})
    if is_single and only(reply)["status"] == "invalid":
        raise ValueError(f"{'`after`:' if 'id' in only(reply) else 'the level'} {only(reply)['reason']}")
    return cast("Hint | list[Hint]", only(reply) if is_single else pack_of(reply))


def improve(levels: Level | Levels, **settings: Unpack[Improve]) -> Pack:
    """Give `count` variants of each level within a few `edits`, each with its `source` and its `edits`.

    With filters such as `min_moves`, they meet those. Without, an unsolvable level is repaired and a solvable one
    made harder. A level that gets no variant is named in a warning.
    """
    request, is_single = source(levels, settings)
    reply = call("improve", request)
    if is_single:
        only(reply)
    header, originals = pack_of(reply).header, reply["levels"]
    for original in originals:
        for clause in original.get("unproved", ()):
            warn(f"level {original['index']}: {clause}")
    return Pack((variant for original in originals for variant in original["variants"]), header)


def filter(levels: Level | Levels, **settings: Unpack[Filter]) -> Pack:
    """Keep the solvable levels that meet filters such as `min_moves`; `dedupe`, `exclude` and `sort` them."""
    placed = pack_of(call("filter", source(levels, settings)[0]))
    return Pack((record for record in placed if "left_out" not in record), placed.header)
