"""The library's episodes as NumPy arrays, for single and vector environments alike."""

from __future__ import annotations

import copy
import itertools
import string
from collections.abc import Collection, Iterator
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import CustomSpaceError
from gymnasium.vector.utils import create_shared_memory
from numpy.typing import NDArray

from . import _native
from ._generating import Generation
from ._levels import Levels, Pack, source, whole_source
from ._library import call, prepared, suggesting, whole
from ._settings import KEYWORDS, Level, Reading

INFO = ("action_mask", "remaining", "best_actions", "lost")
RENDER_MODES = ["ansi", "rgb_array"]

_OWN_SETTINGS = ("observation", "actions", "rewards", "end_when_lost", "pad_to", "scale")
_KEYWORDS = (*_OWN_SETTINGS, "levels", "info", "render_mode", "max_episode_steps", "autoreset_mode")
_LIMITS = ("time_limit", "memory_limit", "state_limit")
# A fixed seed, so that `reset(seed=...)` repeats in another instance too.
_DEFAULT_SEED = 0
_DEFAULT_COUNT = 100


class Board(spaces.Text):
    """The space of text observations."""


@create_shared_memory.register(Board)
def _refuse_shared_memory(*_: Any, **__: Any) -> None:
    """`AsyncVectorEnv` reads shared text only once, so every observation would arrive blank."""
    raise CustomSpaceError("text observations cannot be in shared memory; set `shared_memory` to False")


class Episodes:
    def __init__(
        self,
        game: str,
        levels: Level | Levels | None,
        count: int,
        info: Collection[str],
        render_mode: str | None,
        keywords: dict[str, Any],
        **stepping: Any,
    ) -> None:
        self.info_keys = {info} if isinstance(info, str) else set(info) if isinstance(info, Collection) else {info}
        if not self.info_keys <= set(INFO):
            raise ValueError(f"`info` is a list of some of {', '.join(INFO)}, not {info!r}")
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"`render_mode` is {' or '.join(RENDER_MODES)}, not {render_mode!r}")
        settings = {key: keywords.pop(key) for key in _OWN_SETTINGS if key in keywords}
        settings["rules"] = keywords.get("rules")
        # What makes endless levels of its own, if it does.
        self.endless: dict[str, Any] | None = None
        if levels is None:
            seed = None if "recipe" in keywords else _DEFAULT_SEED
            size = None if keywords.keys() & {"recipe", "worlds"} else _DEFAULT_COUNT
            request = {"seed": seed, "count": size, **keywords, "game": game}
            if keywords.get("count", 0) is None:
                self.endless, levels = request, Generation(request, _KEYWORDS)
            else:
                pack = call("generate", request, [*_KEYWORDS, *KEYWORDS["generate"]])
                levels = Pack(pack["levels"], {"recipe": pack["recipe"]} if "recipe" in pack else None)
            keywords = {key: keywords[key] for key in (*_LIMITS, "rules") if key in keywords}
        elif settings.get("pad_to") is None:
            settings["pad_to"] = keywords.get("size")
        # Its rows alone never make a board Klotski.
        self.reading = keywords = {"game": game, **keywords} if game == "klotski" else keywords
        # Unless told, an iterator shows by its first levels how large they are.
        first, self.supply = _first_and_rest(levels, 1 if settings.get("pad_to") else _DEFAULT_COUNT)
        with suggesting([*_KEYWORDS, *Reading.__annotations__]):
            request = prepared(whole_source(first, keywords)[0])
            self.native = _native.Environments(request, whole(count, "num_envs"), prepared(settings | stepping))
        if self.native.game != game:
            raise ValueError(f"`levels` are of {self.native.game}, not of {game}")
        if self.supply is not None:
            self.native.set_levels(request, True)
        self.count, self.render_mode = count, render_mode
        self.kind = self.native.observation
        self.shape = (count, *self.native.bounds(self.kind)[0])

    def __deepcopy__(self, memo: dict[int, Any]) -> Episodes:
        """The copy takes new levels from the same iterator, as few can be copied."""
        twin = copy.copy(self)
        twin.native = copy.deepcopy(self.native, memo)
        return twin

    def observation_space(self) -> spaces.Space[Any]:
        if self.kind != "text":
            return spaces.Box(0, self.native.bounds(self.kind)[1], self.shape[1:], np.uint8)
        # There is room for levels that come later.
        (height, width), boards = self.native.bounds("tiles")[0], self.native.boards()
        length = max(height * (width + 1), *map(len, boards))
        if self.native.game == "rush-hour":
            symbols = f".x{string.ascii_uppercase}"
        elif self.native.game == "klotski":
            symbols = f".#{string.ascii_letters}{string.digits}"
        elif self.native.rules:
            symbols, length = (
                "-*+Ground:" + "".join(_native.plane_symbols(self.native.rules)),
                2 * length + len("Ground:"),
            )
        else:
            symbols = "#-.$*@+"
        return Board(length, charset="".join(sorted(set("\n").union(symbols, *boards))))

    def set_levels(self, levels: Level | Levels) -> None:
        self._supply_with(levels)
        self.endless = None

    def _supply_with(self, levels: Level | Levels) -> None:
        first, supply = _first_and_rest(levels, 1)
        self.native.set_levels(prepared(source(first, self.reading)[0]), supply is not None)
        self.supply = supply

    def seed(self, seeds: dict[int, int]) -> None:
        """Starts the draws of these episodes again."""
        for index, seed in seeds.items():
            self.native.seed(index, whole(seed % 2**64 if isinstance(seed, int) else seed, "seed"))
        # Or else all the workers of a vector environment would play the same levels in the same order.
        if self.endless is not None and seeds:
            self._supply_with(Generation({**self.endless, "seed": f"{self.endless['seed']}/{seeds[min(seeds)]}"}))

    def reset(self, index: int, level: int | None = None, board: Any = None) -> None:
        if board is None:
            self.stock(int(level is None))
            self.native.reset(index, None if level is None else whole(level, "level"))
        elif level is None:
            self.native.reset_to(index, prepared(source(board, self.reading)[0]))
        else:
            raise ValueError("give either `level` or `board`")

    def stock(self, needed: int) -> None:
        """Takes levels from the iterator until so many wait for their turn."""
        if self.supply is not None and needed > self.native.waiting:
            if levels := list(itertools.islice(self.supply, needed - self.native.waiting)):
                self.native.queue(prepared(source(levels, self.reading)[0]))
            else:
                self.supply = None

    def step(self, actions: Any) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]:
        actions = np.asarray(actions)
        if actions.dtype.kind not in "iu":
            raise ValueError(f"`action` must be a whole number, not {actions.dtype}")
        if self.supply is not None:
            self.stock(self.native.restarting)
        rewards, flags = self.native.step(actions.astype(np.int64, copy=False).tobytes())
        ends = np.frombuffer(flags, np.bool_)
        return np.frombuffer(rewards), ends[: self.count], ends[self.count :]

    def observe(self) -> Any:
        if self.kind == "text":
            return tuple(self.native.texts())
        return np.ndarray(self.shape, np.uint8, self.native.observe(self.kind))

    def render(self) -> tuple[Any, ...] | None:
        if self.render_mode == "rgb_array":
            return tuple(np.ndarray((self.count, *self.native.bounds("rgb")[0]), np.uint8, self.native.observe("rgb")))
        return tuple(self.native.texts()) if self.render_mode == "ansi" else None

    def info(self) -> dict[str, NDArray[Any]]:
        levels, solved = self.native.standing()
        info: dict[str, NDArray[Any]] = {
            "level": np.frombuffer(levels, np.int64),
            "is_success": np.frombuffer(solved, np.bool_),
        }
        if "action_mask" in self.info_keys:
            info["action_mask"] = self.action_masks()
        if "remaining" in self.info_keys or "best_actions" in self.info_keys:
            remaining, proved, best = self.native.advice("best_actions" in self.info_keys)
            info["remaining"], info["proved"] = np.array(remaining), np.array(proved)
            if "best_actions" in self.info_keys:
                info["best_actions"] = self._masks(best)
        if "lost" in self.info_keys:
            losses = self.native.losses()
            info["lost"] = np.array(losses, np.bool_)
            info["proved"] = np.array([lost is not None for lost in losses]) & info.get("proved", True)
        return info

    def action_masks(self) -> NDArray[np.int8]:
        return self._masks(self.native.action_masks())

    def _masks(self, masks: bytearray) -> NDArray[np.int8]:
        return np.frombuffer(masks, np.int8).reshape(self.count, -1)


def _first_and_rest(levels: Any, sample: int) -> tuple[Any, Iterator[Any] | None]:
    """The levels to begin with, and the iterator that has more, if there is one."""
    if isinstance(levels, Generation):
        header = {"recipe": levels.recipe} if levels.recipe else None
        return (Pack([next(levels)], header), levels) if levels.is_endless else (Pack(levels, header), None)
    if not isinstance(levels, Iterator):
        return levels, None
    first = list(itertools.islice(levels, sample))
    return first, levels if len(first) == sample else None
