"""Levels from a seed."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, cast

from . import _native
from ._levels import Pack
from ._library import Fields, call, prepared, suggesting
from ._records import Game, Record
from ._settings import KEYWORDS

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._settings import Generate

# Endless levels come in rounds of so many at most, since a round remembers its levels so as to repeat none.
_ROUND = 1_000_000


def generate(game: Game | None = None, **settings: Unpack[Generate]) -> Pack:
    """Make solvable, rated levels: for a `seed`, the same as the command does.

    The keywords are those of a recipe, such as `seed`, `count`, `size=(10, 8)`, `boxes`, `style`, `min_moves`,
    `difficulty` and `split`. `recipe` starts from a file or a dict, and `output` also writes a file.
    Raises `ValueError` if fewer than `count` levels can be found; `iter_generate` gives those first.
    `strategy="all"` lists every jam of a small board, and needs no seed or count.
    """
    pack = call("generate", {"game": game, **settings})
    del pack["format"]
    pack.pop("text", None)
    return Pack(pack.pop("levels"), pack)


def iter_generate(game: Game | None = None, **settings: Unpack[Generate]) -> Generation:
    """Like `generate`, but hand over each level as soon as it is found, and keep none.

    With `count=None` there is no end. Once no new level can be found, others from a further seed follow, and these
    may be repeats. The list of `strategy="all"` does end.
    """
    if "output" in settings:
        raise ValueError("`output` is for generate; write the levels that you keep with levelsmith.write")
    return Generation({"game": game, **settings})


class Generation(Iterator[Record]):
    """Levels as they are found. `recipe` remakes them.

    After pickling, a fork or Ctrl-C it goes on where it stood, by making the earlier levels again.
    """

    def __init__(self, request: Fields, other_keywords: Iterable[str] = ()) -> None:
        self.is_endless = request.get("count", 0) is None and request.get("strategy") != "all"
        request = prepared({**request, "count": _ROUND} if self.is_endless else request)
        with suggesting([*KEYWORDS["generate"], *other_keywords]):
            self._call: _native.Call | None = _native.Call("generate", request)
        self.recipe: Fields | None = self._call.header().get("recipe")
        if self.is_endless and (self.recipe is None or self.recipe.keys() & {"curve", "scores", "stop_after"}):
            raise ValueError("`count` must be a number beside `curve`, `scores`, `stop_after` or `draw`")
        self._request = {**request, "seed": self.recipe.get("seed")} if self.recipe else request
        self._round, self._made = 1, 0

    def __next__(self) -> Record:
        try:
            return self._next_of_round()
        except (StopIteration, ValueError):
            if not self.is_endless or not self._made:
                raise
        self._call, self._round, self._made = None, self._round + 1, 0
        return self._next_of_round()

    def _next_of_round(self) -> Record:
        running, self._call = self._call, None
        if running is None or running.process != os.getpid():
            seed = {"seed": f"{self._request['seed']} {self._round}"} if self._round > 1 else {}
            running = _native.Call("generate", self._request | seed)
            for _ in range(self._made):
                running.report()
        level = running.report()
        self._call = running
        if level is None:
            raise StopIteration
        self._made += 1
        return cast(Record, level)

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_call": None}
