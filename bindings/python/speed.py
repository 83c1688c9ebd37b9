"""Measures the package on one core, for docs/performance.md: `python speed.py`. It needs an optimised wheel."""

import copy
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

import levelsmith
from levelsmith.envs import PuzzleVectorEnv, RushHourVectorEnv, SokobanEnv, SokobanVectorEnv

ENVIRONMENTS = 1024
dice = np.random.default_rng(0)


def seconds(work: Callable[[], object], times: int = 1) -> float:
    """The CPU time of one call, the best of three rounds."""

    def one_round() -> float:
        start = time.process_time()
        for _ in range(times):
            work()
        return (time.process_time() - start) / times

    return min(one_round() for _ in range(3))


def steps_a_second(envs: PuzzleVectorEnv, is_masked: bool) -> float:
    """Random actions, which with masks are all legal. Choosing them is the agent's time, and does not count."""
    envs.reset(seed=0)
    masks, spent, rounds = envs.action_masks(), 0.0, 500
    for _ in range(rounds):
        noise = dice.random(masks.shape, np.float32)
        actions = (noise + masks if is_masked else noise).argmax(axis=1)
        start = time.process_time()
        envs.step(actions)
        masks = envs.action_masks() if is_masked else masks
        spent += time.process_time() - start
    return rounds * ENVIRONMENTS / spent


def environments(rooms: levelsmith.Pack) -> None:
    jams = levelsmith.generate("rush-hour", seed=1, count=50, max_moves=15)
    twists = levelsmith.generate("sokoban", seed=1, count=50, size=(9, 9), boxes=3, rules="exit,holes,ice,doors")
    cases: list[tuple[str, PuzzleVectorEnv, bool]] = [
        ("Sokoban", SokobanVectorEnv(ENVIRONMENTS, rooms), False),
        ("Sokoban, planes", SokobanVectorEnv(ENVIRONMENTS, rooms, observation="planes"), False),
        ("four rules", SokobanVectorEnv(ENVIRONMENTS, twists), False),
        ("four rules, planes", SokobanVectorEnv(ENVIRONMENTS, twists, observation="planes"), False),
        ("four rules, masks", SokobanVectorEnv(ENVIRONMENTS, twists), True),
        ("Rush Hour", RushHourVectorEnv(ENVIRONMENTS, jams), False),
        ("Rush Hour, masks", RushHourVectorEnv(ENVIRONMENTS, jams), True),
    ]
    for name, envs, is_masked in cases:
        print(f"{ENVIRONMENTS} environments, {name}: {steps_a_second(envs, is_masked):,.0f} steps a second")

    env = gymnasium.make("levelsmith/Sokoban-v0", levels=rooms * (20_000 // len(rooms)))
    single = env.unwrapped
    assert isinstance(single, SokobanEnv)
    env.reset(seed=0)
    actions = iter(dice.integers(4, size=60_000).tolist())
    step = seconds(lambda: any(env.step(next(actions))[2:4]) and env.reset(), 20_000)
    print(f"one environment: {1 / step:,.0f} steps a second")
    state = single.get_state()
    print(f"get_state: {seconds(single.get_state, 20_000) * 1e6:.1f} µs")
    print(f"set_state: {seconds(lambda: single.set_state(state), 20_000) * 1e6:.1f} µs")
    print(f"deepcopy with 20,000 levels: {seconds(lambda: copy.deepcopy(env), 20) * 1e3:.2f} ms")


def grading(rooms: levelsmith.Pack) -> None:
    def answer(room: levelsmith.Record) -> str:
        """A start of the solution and three random moves, after some thinking."""
        moves = room["solution"][: dice.integers(room["min_moves"])] + "".join(dice.choice(list("udlr"), 3))
        return f"<think>{'The box goes right, I think. ' * 10}</think><answer>{', '.join(moves)}</answer>"

    for name, times in ("a level's first answer", 1), ("its next nineteen", 19), ("its next 200", 200):
        tasks: list[Any] = [(room["board"], answer(room)) for room in rooms for _ in range(times)]
        start = time.process_time()
        for board, reply in tasks:
            levelsmith.grade(board, reply, blocked="stay")
        print(f"grade, {name}: {len(tasks) / (time.process_time() - start):,.0f} a second")

    for part in "left, right x2 (r r) ", "<think></think>\\boxed{":
        replies = [part * (size // len(part)) for size in (100_000, 1_000_000)]
        short, long = (seconds(lambda r=r: levelsmith.grade(rooms[0], r, blocked="stay")) for r in replies)  # type: ignore[misc]
        print(f"grade, {part!r} up to 100 kB and 1 MB: {short * 1e3:.1f} and {long * 1e3:.1f} ms")


if __name__ == "__main__":
    boxoban = levelsmith.generate("sokoban", seed=1, count=100, style="boxoban")
    environments(boxoban)
    grading(boxoban)
