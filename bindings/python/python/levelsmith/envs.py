"""Gymnasium environments: `levelsmith/Sokoban-v0` and `levelsmith/RushHour-v0`."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from ._episodes import RENDER_MODES, Episodes
from ._levels import Level, Levels, Record

__all__ = ["RushHourEnv", "RushHourVectorEnv", "SokobanEnv", "SokobanVectorEnv"]

_METADATA: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 8}


class PuzzleEnv(gymnasium.Env[Any, Any]):
    """One episode at a time, on a level drawn from `levels`: a list or a file. Without, levels are generated.

    Keywords: `observation` (`"tiles"`, `"planes"`, `"rgb"`, `"text"`), `actions` (`"moves"`, `"gym-sokoban"`),
    `rewards` (a dict of `step`, `box`, `win`, `lost`), `end_when_lost`, `pad_to="12x12"` and `scale`. `info` lists
    what to add to each step's info: `"action_mask"`, `"remaining"`, `"best_actions"`, `"lost"`. Any other keyword is
    one of `levelsmith.generate`, or beside `levels` one of `levelsmith.read`.

    The limit of 120 steps is `gymnasium.make`'s `max_episode_steps`.
    """

    metadata = _METADATA
    game: ClassVar[str]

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

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, Record]:
        """Start an episode: on `options["level"]`, from 0, or else on a level that the seed draws."""
        is_unseeded = self._np_random is None
        super().reset(seed=seed)
        if seed is None and is_unseeded:
            seed = int(self.np_random.integers(2**63))
        self._episodes.reset(0, seed, _checked(options, "level").get("level"))
        return self._episodes.observe()[0], self._info()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Record]:
        """Play an action. One that is blocked moves nothing, and still costs a step."""
        rewards, terminated, _ = self._episodes.step(action)
        return self._episodes.observe()[0], rewards.item(), terminated.item(), False, self._info()

    def render(self) -> Any:
        """The position as text or pixels, by `render_mode`."""
        frames = self._episodes.render()
        return frames and frames[0]

    def actions_of(self, moves: str) -> list[int]:
        """The actions that play `moves`, such as a level's `solution`, from the present position."""
        return self._episodes.native.actions_of(moves)

    @property
    def played(self) -> str:
        """The moves of this episode, in the game's notation."""
        return self._episodes.native.played()

    def _info(self) -> Record:
        return {key: cells.item() if cells.ndim == 1 else cells[0] for key, cells in self._episodes.info().items()}


class PuzzleVectorEnv(VectorEnv[Any, Any, Any]):
    """`num_envs` episodes that are stepped in one call. It takes the keywords of a single environment.

    It gives what `SyncVectorEnv` would, in each `autoreset_mode`.
    """

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}
    game: ClassVar[str]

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
        stepping: Record = {
            # Gymnasium has both of these for no limit.
            "max_episode_steps": 0 if max_episode_steps in (None, -1) else max_episode_steps,
            "autoreset": self.autoreset_mode == AutoresetMode.NEXT_STEP,
        }
        self._episodes = Episodes(self.game, levels, num_envs, info, render_mode, keywords, **stepping)
        self._is_seeded = False
        self.metadata = _METADATA | {"autoreset_mode": self.autoreset_mode}
        self.num_envs, self.render_mode = num_envs, render_mode
        self.single_observation_space = self._episodes.observation_space()
        self.single_action_space = gymnasium.spaces.Discrete(self._episodes.native.action_count)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, Record]:
        """Start all episodes, or those of `options["reset_mask"]`. `options["level"]` is one level, or one for each."""
        options = _checked(options, "level", "reset_mask")
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        seeds, levels = self._each(seed, "seed"), self._each(options.get("level"), "level")
        mask = np.array(self._each(options.get("reset_mask", True), "reset_mask"), np.bool_)
        if not self._is_seeded:
            for index, drawn in enumerate(self.np_random.integers(2**63, size=self.num_envs).tolist()):
                self._episodes.reset(index, drawn, None)
            self._is_seeded = True
        for index in np.flatnonzero(mask).tolist():
            self._episodes.reset(index, seeds[index], levels[index])
        return self._episodes.observe(), self._info(mask)

    def step(self, actions: Any) -> tuple[Any, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Record]:
        """Play one action in each episode."""
        if not self._is_seeded:
            raise gymnasium.error.ResetNeeded("call reset before step")
        rewards, terminated, truncated = self._episodes.step(actions)
        final = self._restart(terminated | truncated) if self.autoreset_mode == AutoresetMode.SAME_STEP else {}
        return self._episodes.observe(), rewards, terminated, truncated, self._info() | final

    def render(self) -> tuple[Any, ...] | None:
        """Each position as text or pixels, by `render_mode`."""
        return self._episodes.render()

    def _restart(self, ended: NDArray[np.bool_]) -> Record:
        """Start the next episodes, and give the last observation and info of those that have ended."""
        if not ended.any():
            return {}
        seen, final, info = self._episodes.observe(), np.full(self.num_envs, None), self._info(ended)
        for index in np.flatnonzero(ended).tolist():
            final[index] = seen[index]
            self._episodes.native.reset(index, None, None)
        return {"final_obs": final, "_final_obs": ended, "final_info": info, "_final_info": ended}

    def _info(self, mask: NDArray[np.bool_] | None = None) -> Record:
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
            gymnasium.logger.warn(f"`options` has {key!r}, but only {' and '.join(known)} can be used")
    return options or {}


class SokobanEnv(PuzzleEnv):
    """Sokoban. The actions are 0 up, 1 down, 2 left and 3 right; see `PuzzleEnv` for the keywords."""

    game = "sokoban"


class RushHourEnv(PuzzleEnv):
    """Rush Hour. An action slides the piece that starts at a cell; see `PuzzleEnv` for the keywords."""

    game = "rush-hour"


class SokobanVectorEnv(PuzzleVectorEnv):
    """Many episodes of Sokoban; see `PuzzleVectorEnv`."""

    game = "sokoban"


class RushHourVectorEnv(PuzzleVectorEnv):
    """Many episodes of Rush Hour; see `PuzzleVectorEnv`."""

    game = "rush-hour"
