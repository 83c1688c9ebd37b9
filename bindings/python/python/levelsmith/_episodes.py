"""The library's episodes as NumPy arrays, for single and vector environments alike."""

from __future__ import annotations

import operator
from collections.abc import Collection
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from . import _native
from ._levels import Level, Levels, call, source

INFO = ("action_mask", "remaining", "best_actions", "lost")
RENDER_MODES = ["ansi", "rgb_array"]

_OWN_SETTINGS = ("observation", "actions", "rewards", "end_when_lost", "pad_to", "scale")
_LIMITS = ("time_limit", "memory_limit", "state_limit")
# A fixed seed, so that `reset(seed=...)` repeats in another instance too.
_DEFAULT_SEED = 0
_DEFAULT_COUNT = 100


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
        if levels is None:
            seed = None if "recipe" in keywords else _DEFAULT_SEED
            size = None if keywords.keys() & {"recipe", "worlds"} else _DEFAULT_COUNT
            levels = call("generate", {"seed": seed, "count": size, **keywords, "game": game})["levels"]
            keywords = {key: keywords[key] for key in _LIMITS if key in keywords}
        self.native = _native.Environments(source(levels, keywords)[0], whole(count, "num_envs"), settings | stepping)
        if self.native.game != game:
            raise ValueError(f"`levels` are of {self.native.game}, not of {game}")
        self.count, self.render_mode = count, render_mode
        self.kind = self.native.observation
        self.shape = (count, *self.native.bounds(self.kind)[0])

    def observation_space(self) -> spaces.Space[Any]:
        if self.kind != "text":
            return spaces.Box(0, self.native.bounds(self.kind)[1], self.shape[1:], np.uint8)
        boards = ["\n".join(level["board"]) for level in self.native.levels()]
        return spaces.Text(max(map(len, boards)), charset="".join(sorted(set("#-.$*@+").union(*boards))))

    def reset(self, index: int, seed: int | None, level: int | None) -> None:
        seed = None if seed is None else whole(seed % 2**64 if isinstance(seed, int) else seed, "seed")
        self.native.reset(index, seed, None if level is None else whole(level, "level"))

    def step(self, actions: Any) -> tuple[NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_]]:
        actions = np.asarray(actions)
        if actions.dtype.kind not in "iu":
            raise ValueError(f"`action` must be a whole number, not {actions.dtype}")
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
            info["action_mask"] = self._masks(self.native.action_masks())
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

    def _masks(self, masks: bytearray) -> NDArray[np.int8]:
        return np.frombuffer(masks, np.int8).reshape(self.count, -1)


def whole(value: Any, keyword: str) -> int:
    try:
        if 0 <= operator.index(value) < 2**64:
            return operator.index(value)
    except TypeError:
        pass
    raise ValueError(f"`{keyword}` must be a whole number from 0, not {value!r}")
