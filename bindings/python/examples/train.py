"""Q-learning on levels of one box that grow longer as it learns, judged on rooms that it has never seen."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

import levelsmith
from levelsmith.envs import SokobanVectorEnv

Array = NDArray[np.int64]
SIDE, COUNT, LONGEST = 8, 256, 10
dice, each = np.random.default_rng(0), np.arange(COUNT)


def levels(split: Literal["train", "test"], count: int, max_moves: int) -> levelsmith.Pack:
    return levelsmith.generate("sokoban", seed=1, split=split, count=count, size=(8, 8), boxes=1, max_moves=max_moves)


def make(first: levelsmith.Pack) -> SokobanVectorEnv:
    return SokobanVectorEnv(COUNT, first, observation="planes", max_episode_steps=30)


def situation(planes: Array) -> Array:
    """One number for the walls beside the player, and the ways from player to box and from box to goal."""
    walls, *others = planes.reshape(COUNT, 4, -1).transpose(1, 0, 2)
    goal, box, player = (plane.argmax(axis=1) for plane in others)
    ways = [np.subtract(np.divmod(a, SIDE), np.divmod(b, SIDE)) for a, b in ((box, player), (goal, box))]
    beside = [walls[each, player + step] for step in (-SIDE, SIDE, -1, 1)]
    digits = (*ways[0].clip(-2, 2) + 2, *ways[1].clip(-1, 1) + 1, *beside)
    return np.asarray(np.ravel_multi_index(digits, (5, 5, 3, 3, 2, 2, 2, 2)))


def choose(states: Array, chance: float) -> Array:
    """The best action so far, or with this `chance` any."""
    return np.where(dice.random(COUNT) < chance, dice.integers(4, size=COUNT), values[states].argmax(axis=1))


def success(chance: float) -> float:
    planes, _ = test.reset(seed=0)
    won = np.zeros(COUNT, bool)
    for _ in range(30):
        planes, _, terminated, _, _ = test.step(choose(situation(planes), chance))
        won |= terminated.astype(bool)
    return float(won.mean())


longest, wins, ends = 6, 0, 0
train, test = make(levels("train", 100, longest)), make(levels("test", 50, LONGEST))
values = np.zeros((5 * 5 * 3 * 3 * 16, 4))
states, playing = situation(train.reset(seed=0)[0]), np.ones(COUNT, bool)
for _step in range(1500):
    actions = choose(states, chance=0.3)
    planes, rewards, terminated, truncated, _ = train.step(actions)
    after = situation(planes)
    error = rewards + 0.8 * values[after].max(axis=1) * ~terminated - values[states, actions]
    # The step after an episode's end only starts the next.
    values[states[playing], actions[playing]] += 0.05 * error[playing]
    states, playing = after, ~(terminated | truncated)
    # The curriculum: longer levels, once it wins half of its episodes.
    wins, ends = wins + terminated.sum(), ends + (~playing).sum()
    if ends >= 2000:
        if 2 * wins >= ends and longest < LONGEST:
            longest += 2
            train.set_levels(levels("train", 100, longest))
            print(f"on to levels of up to {longest} moves")
        wins, ends = 0, 0

print(f"random play wins {success(chance=1):.0%}")
print(f"the agent wins {success(chance=0.1):.0%}")
