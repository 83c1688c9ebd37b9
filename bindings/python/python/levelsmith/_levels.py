"""The ways to give levels, and to get them back."""

from __future__ import annotations

import json
import os
import re
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from . import _native

Record: TypeAlias = dict[str, Any]
Path: TypeAlias = str | os.PathLike[str]
Level: TypeAlias = str | list[str] | tuple[str, ...] | Mapping[str, Any]
"""A board as text or as its rows, or a record that has one."""
Levels: TypeAlias = Iterable[Level] | os.PathLike[str]
"""Several levels, or a file or folder of them."""

# The dots and letters that end a jam on one line are no extension.
_EXTENSION = re.compile(r"\.(?![ox]+$)[a-z]{2,5}$")
# Longer than any row of a jam, and without the walls that a row of a room has; or after its fewest moves.
_JAM_ON_ONE_LINE = re.compile(r"([A-Za-z.]{25,}|\d+[\s,]+[A-Za-z.]{9,})([\s,].*)?")


class Pack(list[Record]):
    """A list of records that knows where they come from.

    `header` has the `title`, `author` and `notes` of their file and the `recipe` that remakes them, if there are any.
    """

    def __init__(self, levels: Iterable[Record] = (), header: Record | None = None) -> None:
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


def source(levels: Level | Levels, settings: Mapping[str, Any]) -> tuple[Record, bool]:
    """The request that reads `levels` with `settings`, and whether they are a single level."""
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
        if settings.get("legend") or not _JAM_ON_ONE_LINE.fullmatch(items[0]):
            return {**settings, "levels": [items]}, True
    if items and isinstance(items[0], os.PathLike):
        return {**settings, "files": items}, False
    return {**settings, "levels": items}, False


def whole_source(levels: Level | Levels, settings: Mapping[str, Any]) -> tuple[Record, bool]:
    """Like `source`, but keeps the header of a pack."""
    if isinstance(levels, Pack) and levels.header:
        return {**settings, "text": levels._document()}, False
    return source(levels, settings)


def call(operation: str, request: Record) -> Record:
    """The reply of the library. What it has to say beside its reports becomes warnings."""
    reply = _native.call(operation, request)
    if "error" in reply:
        raise ValueError(reply["error"]["message"])
    for message in reply.get("summary", {}).get("messages", ()):
        warn(message)
    return reply


def warn(message: str) -> None:
    warnings.warn(message, stacklevel=4)


def faults(record: Record) -> list[str]:
    """Takes the diagnostics out of a record, as messages."""
    return [
        f"{fault['level']} {fault['message']}" + (f"; {fault['help']}" if "help" in fault else "")
        for fault in record.pop("diagnostics", ())
    ]


def pack_of(reply: Record) -> Pack:
    """The records of a reply, with a warning for each fault in them."""
    for record in reply["levels"]:
        for fault in faults(record):
            warn(fault)
    return Pack(reply["levels"], reply["summary"]["header"])


def only(reply: Record) -> Record:
    """The record of a single level, which must be well-formed."""
    record: Record = reply["levels"][0]
    if "diagnostics" in record:
        if record.get("status") == "invalid":
            raise ValueError("\n".join(faults(record)))
        for fault in faults(record):
            warn(fault)
    return record


def moves(given: str | Iterable[str], keyword: str) -> str:
    """Moves as one text."""
    try:
        return given if isinstance(given, str) else " ".join(given)
    except TypeError:
        raise ValueError(f"`{keyword}`: expected moves as text or a list of texts, not {given!r}") from None
