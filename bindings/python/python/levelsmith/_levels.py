"""The ways to give levels, and to get them back."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from ._library import Fields, warn
from ._records import Record
from ._settings import Level

if TYPE_CHECKING:
    from numpy.typing import NDArray

Levels: TypeAlias = Iterable[Level] | os.PathLike[str]
"""Several levels, or a file or folder of them."""
Observation: TypeAlias = "NDArray[Any]"
"""The tiles or planes that an environment gives."""

# The dots and letters that end a jam on one line are no extension.
_EXTENSION = re.compile(r"\.(?![ox]+$)[a-z]{2,5}$")
# Longer than any row of a jam, and without the walls that a row of a room has; or after its fewest moves.
_JAM_ON_ONE_LINE = re.compile(r"([A-Za-z.]{25,}|\d+[\s,]+[A-Za-z.]{9,})([\s,].*)?")
# No row of any game has bars between its cells.
_ROWS_ON_ONE_LINE = re.compile(r"[\w.#]{2,}\|[\w.#]{2,}\|")


class Pack(list[Record]):
    """A list of records that knows where they come from.

    `header` has the `title`, `author` and `notes` of their file and the `recipe` that remakes them, if there are any.
    """

    def __init__(self, levels: Iterable[Record] = (), header: Fields | None = None) -> None:
        super().__init__(levels)
        self.header = header or {}
        self._ids = [level.get("id") if isinstance(level, Mapping) else None for level in self]

    def _document(self) -> str:
        # Like any list of levels, it may have been given bare boards.
        records = [dict(level) if isinstance(level, Mapping) else {"board": level} for level in self]
        is_unchanged = self._ids == [level.get("id") for level in records]
        header = {key: value for key, value in self.header.items() if key != "recipe" or is_unchanged}
        return json.dumps({"format": 1, **header, "levels": records}, default=_plain)


def _plain(value: Any) -> Any:
    """NumPy's arrays and numbers as Python's."""
    if not hasattr(value, "tolist"):
        raise ValueError(f"`levels`: a {type(value).__name__} is no text, number, list or dict")
    return value.tolist()


def source(levels: Any, settings: Mapping[str, Any]) -> tuple[Fields, bool]:
    """The request that reads `levels` with `settings`, and whether they are a single level."""
    if getattr(getattr(levels, "dtype", None), "kind", "U") in "iufb":
        # Importing NumPy takes longer than most runs of the command.
        from ._observations import levels_of

        levels = levels_of(levels, settings)
    elif isinstance(levels, str) and "\nGround:\n" in levels:
        levels = dict(zip(("board", "ground"), levels.split("\nGround:\n", 1), strict=True))
    if "ground" in settings:
        request, is_single = source(levels, {key: value for key, value in settings.items() if key != "ground"})
        if settings["ground"] is not None:
            if not is_single:
                raise ValueError("`ground` is for a single board; give each record its own")
            level = request["levels"][0]
            record = level if isinstance(level, Mapping) else {"board": level}
            request["levels"] = [{**record, "ground": settings["ground"]}]
        return request, is_single
    if isinstance(levels, str):
        is_file = "\n" not in levels and (_EXTENSION.search(levels) or os.path.exists(levels))
        return ({**settings, "files": [levels]}, False) if is_file else ({**settings, "levels": [levels]}, True)
    if isinstance(levels, list | tuple):
        items = levels
    elif isinstance(levels, Mapping):
        return {**settings, "levels": [levels]}, True
    elif isinstance(levels, os.PathLike):
        return {**settings, "files": [levels]}, False
    elif isinstance(levels, Iterable) and not isinstance(levels, bytes):
        items = list(levels)
    else:
        raise ValueError(f"`levels`: expected a board, a record, a list of those or a file, not {levels!r}")
    if items and isinstance(items[0], str) and "\n" not in items[0]:
        if _EXTENSION.search(items[0]):
            return {**settings, "files": items}, False
        if settings.get("legend") or not (_JAM_ON_ONE_LINE.fullmatch(items[0]) or _ROWS_ON_ONE_LINE.match(items[0])):
            return {**settings, "levels": [items]}, True
    if items and isinstance(items[0], os.PathLike):
        return {**settings, "files": items}, False
    return {**settings, "levels": items}, False


def whole_source(levels: Level | Levels, settings: Mapping[str, Any]) -> tuple[Fields, bool]:
    """Like `source`, but keeps the header of a pack."""
    if isinstance(levels, Pack) and levels.header:
        return {**settings, "text": levels._document()}, False
    return source(levels, settings)


def faults(record: Fields) -> list[str]:
    """Takes the diagnostics out of a record, as messages."""
    return [
        f"{fault['level']} {fault['message']}" + (f"; {fault['help']}" if "help" in fault else "")
        for fault in record.pop("diagnostics", ())
    ]


def pack_of(reply: Fields) -> Pack:
    """The records of a reply, with a warning for each fault in them."""
    for record in reply["levels"]:
        for fault in faults(record):
            warn(fault)
    return Pack(reply["levels"], reply["summary"]["header"])


def only(reply: Fields) -> Record:
    """The record of a single level, which must be well-formed."""
    record: Fields = reply["levels"][0]
    if "diagnostics" in record:
        if record.get("status") == "invalid":
            raise ValueError("\n".join(faults(record)))
        for fault in faults(record):
            warn(fault)
    return cast(Record, record)


def moves(given: str | Iterable[str], keyword: str) -> str:
    """Moves as one text."""
    try:
        return given if isinstance(given, str) else ", ".join(given)
    except TypeError:
        raise ValueError(f"`{keyword}`: expected moves as text or a list of texts, not {given!r}") from None
