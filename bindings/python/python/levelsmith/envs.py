"""Gymnasium environments: `levelsmith/Sokoban-v0`, `levelsmith/RushHour-v0` and `levelsmith/Klotski-v0`."""

from __future__ import annotations

import copy
from collections.abc import Collection, Sequence
from typing import Any, ClassVar, TypeVar

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import _native
from ._episodes import RENDER_MODES, Episodes
from ._levels import Levels, source
from ._library import Fields
from ._native import State
from ._records import Record
from ._settings import Level

__all__ = [
    "KlotskiEnv",
    "KlotskiVectorEnv",
    "RushHourEnv",
    "RushHourVectorEnv",
    "SokobanEnv",
    "SokobanVectorEnv",
    "State",
]

_METADATA: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 8}


_Self = TypeVar("_Self", bound="_Playing")


class _Playing:
    """What single and vector environments share."""

    game: ClassVar[str]
    _episodes: Episodes
    # The `np_random` that the draws of levels come from. The user may set another.
    _seeded_by: np.random.Generator | None = None

    def set_levels(self, levels: Level | Levels) -> None:
        """Start all further episodes on these levels: a list, a file or an iterator. Those under way go on."""
        self._episodes.set_levels(levels)

    def get_state(self) -> State:
        """Where play stands: the level, moves, steps and draws of each episode."""
        return self._episodes.native.state()

    def set_state(self, state: State) -> None:
        """Go back to a state of this environment, or of one like it, any number of times."""
        if not isinstance(state, State):
            raise ValueError(f"`state` must come from get_state, and not be a {type(state).__name__}")
        self._episodes.native.restore(state)
        self._seeded_by = getattr(self, "np_random", None)

    @property
    def tile_numbers(self) -> list[tuple[str, str | None]]:
        """Sokoban: for each tile number, the symbols of the ground and of what stands on it."""
        return _native.tile_numbers() if self.game == "sokoban" else []

    @property
    def plane_symbols(self) -> list[str]:
        """Sokoban: the symbol that each plane shows."""
        return _native.plane_symbols(self._episodes.native.rules) if self.game == "sokoban" else []

    def __deepcopy__(self: _Self, memo: dict[int, Any]) -> _Self:
        # The spec holds the levels as they were given, and nothing changes it.
        spec = getattr(self, "spec", None)
        memo[id(spec)] = spec
        twin = memo[id(self)] = copy.copy(self)
        twin.__dict__.update(copy.deepcopy(self.__dict__, memo))
        return twin


class PuzzleEnv(_Playing, gymnasium.Env[Any, Any]):
    """One episode at a time, on a level drawn from `levels`, a list or a file, or on the next of an iterator.

    Without `levels`, they are generated.

    Keywords: `observation` (`"tiles"`, `"planes"`, `"rgb"`, `"text"`), `actions` (`"moves"`, `"gym-sokoban"`),
    `rewards` (a dict of `step`, `box`, `win`, `lost`), `end_when_lost`, `pad_to=(12, 12)`, `rules` and `scale`.
    `info` lists
    what to add to each step's info: `"action_mask"`, `"remaining"`, `"best_actions"`, `"lost"`. Any other keyword is
    one of `levelsmith.generate`, or beside `levels` one of `levelsmith.read`.

    The limit of 120 steps, or 300 in Klotski, is `gymnasium.make`'s `max_episode_steps`.
    """

    metadata = _METADATA

    def __init__(
        self,
        levels: Level | Levels | None = None,
        *,
        info: Collection[str] = (),
        render_mode: str | None = None,
        **keywords: Any,
    ) -> None:
        self._episodes = Episodes(self.game, levels, 1, info, render_mode, keywords, max_episode_steps=0)
        self.render_mode = render_mode
        self.observation_space = self._episodes.observation_space()
        self.action_space = gymnasium.spaces.Discrete(self._episodes.native.action_count)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, Fields]:
        """Start an episode: on `options["board"]`, on `options["level"]`, from 0, or else on the next that is due."""
        super().reset(seed=seed)
        if seed is not None or self._seeded_by is not self.np_random:
            self._episodes.seed({0: int(self.np_random.integers(2**63)) if seed is None else seed})
            self._seeded_by = self.np_random
        options = _checked(options, "level", "board")
        self._episodes.reset(0, options.get("level"), options.get("board"))
        return self._episodes.observe()[0], self._info()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Fields]:
        """Play an action. One that is blocked moves nothing, and still costs a step."""
        rewards, terminated, _ = self._episodes.step(action)
        return self._episodes.observe()[0], rewards.item(), terminated.item(), False, self._info()

    def render(self) -> Any:
        """The position as text or pixels, by `render_mode`."""
        frames = self._episodes.render()
        return frames and frames[0]

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions would move something, under the name that MaskablePPO looks up."""
        return self._episodes.action_masks().view(np.bool_).ravel()

    @property
    def position(self) -> Record:
        """The present position as a level, which `levelsmith.hint` takes."""
        return self._episodes.native.positions()[0]

    @property
    def board(self) -> list[str]:
        """The rows of the present position."""
        return self.position["board"]

    def actions_of(self, moves: str) -> list[int]:
        """The actions that play `moves`, such as a level's `solution`, from the present position."""
        return self._episodes.native.actions_of(moves)

    @property
    def played(self) -> str:
        """The moves of this episode, in the game's notation."""
        return self._episodes.native.played()

    def _info(self) -> Fields:
        return {key: cells.item() if cells.ndim == 1 else cells[0] for key, cells in self._episodes.info().items()}


class PuzzleVectorEnv(_Playing, VectorEnv[Any, Any, Any]):
    """`num_envs` episodes that are stepped in one call. It takes the keywords of a single environment.

    It gives what `SyncVectorEnv` would, in each `autoreset_mode`.
    """

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        levels: Level | Levels | None = None,
        *,
        max_episode_steps: int | None = 120,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        info: Collection[str] = (),
        render_mode: str | None = None,
        **keywords: Any,
    ) -> None:
        try:
            self.autoreset_mode = AutoresetMode(autoreset_mode)
        except ValueError:
            modes = ", ".join(mode.value for mode in AutoresetMode)
            raise ValueError(f"`autoreset_mode` is one of {modes}, not {autoreset_mode!r}") from None
        stepping: Fields = {
            # Gymnasium has both of these for no limit.
            "max_episode_steps": 0 if max_episode_steps in (None, -1) else max_episode_steps,
            "autoreset": self.autoreset_mode == AutoresetMode.NEXT_STEP,
        }
        self._episodes = Episodes(self.game, levels, num_envs, info, render_mode, keywords, **stepping)
        self.metadata = _METADATA | {"autoreset_mode": self.autoreset_mode}
        self.num_envs, self.render_mode = num_envs, render_mode
        self.single_observation_space = self._episodes.observation_space()
        self.single_action_space = gymnasium.spaces.Discrete(self._episodes.native.action_count)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, Fields]:
        """Start all episodes, or those of `options["reset_mask"]`. `"level"` or `"board"` is one, or one for each."""
        options = _checked(options, "level", "board", "reset_mask")
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        seeds, levels = self._each(seed, "seed"), self._each(options.get("level"), "level")
        boards = self._boards(options.get("board"))
        mask = np.array(self._each(options.get("reset_mask", True), "reset_mask"), np.bool_)
        chosen, drawn = np.flatnonzero(mask).tolist(), {}
        if self._seeded_by is not self.np_random:
            drawn = dict(enumerate(self.np_random.integers(2**63, size=self.num_envs).tolist()))
        self._episodes.seed(drawn | {index: seeds[index] for index in chosen if seeds[index] is not None})
        self._seeded_by = self.np_random
        self._episodes.stock(sum(levels[index] is None and boards[index] is None for index in chosen))
        for index in chosen:
            self._episodes.reset(index, levels[index], boards[index])
        return self._episodes.observe(), self._info(mask)

    def step(self, actions: Any) -> tuple[Any, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Fields]:
        """Play one action in each episode."""
        if self._seeded_by is None:
            raise gymnasium.error.ResetNeeded("call reset before step")
        rewards, terminated, truncated = self._episodes.step(actions)
        final = self._restart(terminated | truncated) if self.autoreset_mode == AutoresetMode.SAME_STEP else {}
        return self._episodes.observe(), rewards, terminated, truncated, self._info() | final

    def render(self) -> tuple[Any, ...] | None:
        """Each position as text or pixels, by `render_mode`."""
        return self._episodes.render()

    def action_masks(self) -> NDArray[np.bool_]:
        """For each episode, which actions would move something."""
        return self._episodes.action_masks().view(np.bool_)

    @property
    def positions(self) -> list[Record]:
        """The present positions as levels, which `levelsmith.hint` takes."""
        return self._episodes.native.positions()

    @property
    def boards(self) -> list[list[str]]:
        """The rows of each present position."""
        return [position["board"] for position in self.positions]

    def _boards(self, given: Any) -> list[Any]:
        request, is_single = source(given, self._episodes.reading) if given is not None else ({}, True)
        if is_single or "levels" not in request:
            return [given] * self.num_envs
        if len(request["levels"]) != self.num_envs:
            raise ValueError(f"`board` has {len(request['levels'])} values for {self.num_envs} environments")
        return list(request["levels"])

    def _restart(self, ended: NDArray[np.bool_]) -> Fields:
        """Start the next episodes, and give the last observation and info of those that have ended."""
        if not ended.any():
            return {}
        seen, final, info = self._episodes.observe(), np.full(self.num_envs, None), self._info(ended)
        for index in np.flatnonzero(ended).tolist():
            final[index] = seen[index]
            self._episodes.reset(index)
        return {"final_obs": final, "_final_obs": ended, "final_info": info, "_final_info": ended}

    def _info(self, mask: NDArray[np.bool_] | None = None) -> Fields:
        info, mask = self._episodes.info(), np.ones(self.num_envs, np.bool_) if mask is None else mask
        return info | {f"_{key}": mask for key in info}

    def _each(self, value: Any, keyword: str) -> list[Any]:
        if np.ndim(value) == 0:
            return [value] * self.num_envs
        if len(value) != self.num_envs:
            raise ValueError(f"`{keyword}` has {len(value)} values for {self.num_envs} environments")
        return list(value)


def _checked(options: dict[str, Any] | None, *known: str) -> dict[str, Any]:
    for key in options or ():
        if key not in known:
            gymnasium.logger.warn(f"`options` has {key!r}, but only {', '.join(known)} can be used")
    return options or {}


class SokobanEnv(PuzzleEnv):
    """Sokoban. The actions are 0 up, 1 down, 2 left and 3 right; see `PuzzleEnv` for the keywords."""

    game = "sokoban"


class RushHourEnv(PuzzleEnv):
    """Rush Hour. An action slides the piece that starts at a cell; see `PuzzleEnv` for the keywords."""

    game = "rush-hour"


class KlotskiEnv(PuzzleEnv):
    """Klotski. An action moves the piece that starts at one cell to another; see `PuzzleEnv` for the keywords."""

    game = "klotski"


class SokobanVectorEnv(PuzzleVectorEnv):
    """Many episodes of Sokoban; see `PuzzleVectorEnv`."""

    game = "sokoban"


class RushHourVectorEnv(PuzzleVectorEnv):
    """Many episodes of Rush Hour; see `PuzzleVectorEnv`."""

    game = "rush-hour"


class KlotskiVectorEnv(PuzzleVectorEnv):
    """Many episodes of Klotski; see `PuzzleVectorEnv`."""

    game = "klotski"
