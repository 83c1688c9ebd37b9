"""Levels from a seed."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from . import _native
from ._levels import Pack, Record, call

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._settings import Game, Generate


def generate(game: Game | None = None, **settings: Unpack[Generate]) -> Pack:
    """Make solvable, rated levels: for a `seed`, the same as the command does.

    The keywords are those of a recipe, such as `seed`, `count`, `size="10x8"`, `boxes`, `style`, `min_moves`,
    `difficulty` and `split`. `recipe` starts from a file or a dict, and `output` also writes a file.
    Raises `ValueError` if fewer than `count` levels can be found; `iter_generate` gives those first.
    """
    pack = call("generate", {"game": game, **settings})
    del pack["format"]
    pack.pop("text", None)
    return Pack(pack.pop("levels"), pack)


def iter_generate(game: Game | None = None, **settings: Unpack[Generate]) -> Generation:
    """Like `generate`, but hand over each level as soon as it is found, and keep none."""
    if "output" in settings:
        raise ValueError("`output` is for generate; write the levels that you keep with levelsmith.write")
    return Generation({"game": game, **settings})


class Generation(Iterator[Record]):
    """Levels as they are found. `recipe` remakes them.

    After pickling, a fork or Ctrl-C it goes on where it stood, by making the earlier levels again.
    """

    def __init__(self, request: Record) -> None:
        self._call: _native.Call | None = _native.Call("generate", request)
        self.recipe: Record | None = self._call.header().get("recipe")
        self._request = {**request, "seed": self.recipe["seed"]} if self.recipe else request
        self._made = 0

    def __next__(self) -> Record:
        running, self._call = self._call, None
        if running is None or running.process != os.getpid():
            running = _native.Call("generate", self._request)
            for _ in range(self._made):
                running.report()
        level = running.report()
        self._call = running
        if level is None:
            raise StopIteration
        self._made += 1
        return level

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_call": None}
