"""Requests as the library takes them, and its errors as Python's."""

from __future__ import annotations

import difflib
import errno
import operator
import os
import re
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias

from . import _native
from ._settings import KEYWORDS

Fields: TypeAlias = dict[str, Any]

# The settings that may be a pair of numbers, and what the library writes between the two.
_PAIRS = {"size": "x", "pad_to": "x", "boxes": "-", "pieces": "-", "scores": "..", "curve": "..", "shard": "/"}
_FILES = ("files", "recipe", "room_file", "exclude")
_OF_GYM_SOKOBAN = {
    "dim_room": "`size=(width, height)`",
    "num_boxes": "`boxes`",
    "max_steps": "`max_episode_steps`",
    "num_gen_steps": "`min_moves` and `max_moves`",
    "observation_mode": "`observation`",
}


class MissingFileError(FileNotFoundError, ValueError):
    """A file that is not there. Like all bad input, it is a `ValueError` too."""


def prepared(settings: Mapping[str, Any]) -> Fields:
    """`settings` with their pairs as text. The files that they name must exist."""
    request = dict(settings)
    for key, value in settings.items():
        if key in _PAIRS and isinstance(value, tuple | list) and len(value) == 2:
            request[key] = _PAIRS[key].join(map(str, value))
        elif key == "reroll":
            # The flag's name for the recipe's list.
            given = request.pop(key)
            more = [] if given is None else [*given] if isinstance(given, Iterable) else [given]
            request["rerolls"] = [*(settings.get("rerolls") or ()), *more]
        elif key == "cycle" and isinstance(value, tuple | list):
            request[key] = ",".join(map(str, value))
        elif key in ("recipe", "answers", "levels") and isinstance(value, Mapping):
            request[key] = prepared(value)
        elif key == "worlds" and isinstance(value, tuple | list):
            request[key] = [prepared(world) if isinstance(world, Mapping) else world for world in value]
        elif key in _FILES:
            for file in value if isinstance(value, tuple | list) else [value]:
                if isinstance(file, str | os.PathLike) and file != "-" and not os.path.exists(file):
                    raise MissingFileError(errno.ENOENT, os.strerror(errno.ENOENT), os.fspath(file))
    return request


@contextmanager
def suggesting(keywords: Iterable[str]) -> Iterator[None]:
    """Where the library knows no such keyword, its error names the nearest of `keywords`."""
    try:
        yield
    except ValueError as error:
        if unknown := re.search(r"(?:there is no setting|unknown field) `(\w+)`", str(error)):
            near = [f"`{name}`" for name in difflib.get_close_matches(unknown[1], set(keywords) - {unknown[1]}, 1)]
            if meant := _OF_GYM_SOKOBAN.get(unknown[1], "".join(near)):
                raise ValueError(f"{error}; did you mean {meant}?") from None
        raise


def call(operation: str, request: Fields, keywords: Iterable[str] | None = None) -> Fields:
    """The reply of the library. What it has to say beside its reports becomes warnings."""
    with suggesting(keywords or KEYWORDS[operation]):
        reply = _native.call(operation, prepared(request))
    if "error" in reply:
        raise ValueError(reply["error"]["message"])
    for message in reply.get("summary", {}).get("messages", ()):
        warn(message)
    return reply


def whole(value: Any, keyword: str) -> int:
    try:
        if 0 <= operator.index(value) < 2**64:
            return operator.index(value)
    except TypeError:
        pass
    raise ValueError(f"`{keyword}` must be a whole number from 0, not {value!r}")


def warn(message: str) -> None:
    warnings.warn(message, stacklevel=4)
