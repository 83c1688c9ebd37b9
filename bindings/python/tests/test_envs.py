import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import levelsmith

SOKOBAN = "levelsmith/Sokoban-v0"
ROOM = ["######", "#-$-.#", "#@---#", "######"]
ADVICE = ["action_mask", "remaining", "best_actions", "lost"]
UP, DOWN, LEFT, RIGHT = range(4)

both_games = pytest.mark.parametrize("game", ["Sokoban", "RushHour"])


@both_games
@pytest.mark.parametrize("observation", ["tiles", "planes", "rgb", "text"])
def test_gymnasium_accepts_it(levels, game, observation):
    env = gymnasium.make(f"levelsmith/{game}-v0", levels=levels[game], observation=observation, info=ADVICE)
    check_env(env.unwrapped)


def test_tiles_rewards_and_limit_are_gym_sokobans():
    env = gymnasium.make(SOKOBAN, levels=[ROOM])
    assert env.reset()[0][1:3].tolist() == [[0, 1, 4, 1, 2, 0], [0, 5, 1, 1, 1, 0]]
    assert [env.step(DOWN)[3] for _ in range(120)] == [False] * 119 + [True]
    env.reset()
    steps = [env.step(action) for action in (UP, RIGHT, RIGHT)]
    assert [step[1:3] for step in steps] == [(-0.1, False), (-0.1, False), (10.9, True)]
    assert steps[-1][0][1].tolist() == [0, 1, 1, 5, 3, 0] and steps[-1][4]["is_success"]
    assert env.unwrapped.played == "uRR"


def test_rush_hour_numbers_its_tiles_planes_and_actions():
    jam = ["..B.", "AAB.", "....", "...x"]
    env = gymnasium.make("levelsmith/RushHour-v0", levels=[jam])
    assert env.reset()[0].tolist() == [[1, 1, 3, 1], [2, 2, 3, 1], [1, 1, 1, 1], [1, 1, 1, 0]]
    assert (env.action_space.n, env.unwrapped.actions_of("B+2 A+2")) == (16 * 4, [2 * 4 + 3, 4 * 4 + 3])
    planes = gymnasium.make("levelsmith/RushHour-v0", levels=[jam], observation="planes").reset()[0]
    assert [np.flatnonzero(plane).tolist() for plane in planes] == [[15], [7], [4, 5], [4, 5], [2, 6], [2, 4]]


@both_games
def test_the_best_actions_win_in_the_fewest_moves(levels, game):
    env = gymnasium.make(f"levelsmith/{game}-v0", levels=levels[game], info=ADVICE)
    for index, level in enumerate(levels[game]):
        _, info = env.reset(options={"level": index})
        for left in range(level["min_moves"], 0, -1):
            assert (info["remaining"], info["lost"], info["proved"]) == (left, False, True)
            *_, terminated, _, info = env.step(env.action_space.sample(mask=info["best_actions"]))
        assert terminated and info["level"] == index


def test_a_lost_level_can_end_the_episode():
    env = gymnasium.make(SOKOBAN, levels=[ROOM], info=ADVICE, end_when_lost=True, rewards={"step": 0, "lost": -5})
    env.reset()
    *before, (_, reward, terminated, _, info) = [env.step(action) for action in (RIGHT, RIGHT, UP, LEFT)]
    assert not any(step[2] for step in before)
    assert (reward, terminated, info["lost"], info["remaining"], info["is_success"]) == (-5, True, True, -1, False)


def test_a_spent_budget_claims_nothing():
    level = levelsmith.generate("sokoban", seed=1, count=1)
    info = gymnasium.make(SOKOBAN, levels=level, info=ADVICE, state_limit=1).reset()[1]
    assert (info["remaining"], info["lost"], info["proved"], info["best_actions"].any()) == (-1, False, False, False)


def test_levels_come_from_a_list_a_file_or_settings_and_seeds_repeat(levels, tmp_path):
    levelsmith.write(levels["Sokoban"], tmp_path / "levels.jsonl")
    sources = [{"levels": levels["Sokoban"]}, {"levels": str(tmp_path / "levels.jsonl")}]
    sources.append({"seed": 3, "count": 5, "size": "7x7", "boxes": 2})
    envs = [gymnasium.make(SOKOBAN, observation="text", **source) for source in sources]
    boards = [[env.reset(seed=1)[0]] + [env.reset()[0] for _ in range(40)] for env in envs]
    assert boards[0] == boards[1] == boards[2]
    assert set(boards[0]) == {"\n".join(level["board"]) for level in levels["Sokoban"]}


@both_games
@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_the_native_vector_gives_what_gymnasiums_own_does(levels, game, mode):
    common = {"levels": levels[game], "max_episode_steps": 12, "info": ADVICE, "end_when_lost": True}
    native = gymnasium.make_vec(f"levelsmith/{game}-v0", 6, autoreset_mode=mode, **common)
    plain = gymnasium.make_vec(f"levelsmith/{game}-v0", 6, "sync", {"autoreset_mode": mode}, **common)
    assert isinstance(native, levelsmith.envs.PuzzleVectorEnv) and native.metadata["autoreset_mode"] == mode
    assert data_equivalence(start := native.reset(seed=5), plain.reset(seed=5))
    info, dice, ends = start[1], np.random.default_rng(0), 0
    for _ in range(50):
        actions = (info["best_actions"] * 0.8 + dice.random(info["best_actions"].shape)).argmax(axis=1)
        ours, theirs = native.step(actions), plain.step(actions)
        assert data_equivalence(ours[:4], theirs[:4]) and ours[4].keys() == theirs[4].keys()
        info, ended = ours[4], ours[2] | ours[3]
        assert all(np.array_equal(info[key], theirs[4][key]) for key in ["level", *ADVICE])
        ends += ended.sum()
        if mode == AutoresetMode.SAME_STEP and ended.any():
            assert data_equivalence(list(info["final_obs"]), list(theirs[4]["final_obs"]))
            assert np.array_equal(*(step[4]["final_info"]["is_success"][ended] for step in (ours, theirs)))
        if mode == AutoresetMode.DISABLED and ended.any():
            assert np.array_equal(*(envs.reset(options={"reset_mask": ended})[0] for envs in (native, plain)))
    assert ends > 6


@both_games
def test_a_pickled_environment_plays_on_alike(levels, game):
    envs = gymnasium.make_vec(f"levelsmith/{game}-v0", 8, levels=levels[game], max_episode_steps=9, pad_to="9x8")
    envs.reset()
    for _ in range(5):
        envs.step(envs.action_space.sample())
    copy = pickle.loads(pickle.dumps(envs))
    for _ in range(25):
        actions = envs.action_space.sample()
        assert data_equivalence(envs.step(actions), copy.step(actions))


def test_it_runs_in_other_processes():
    envs = gymnasium.make_vec(SOKOBAN, 2, "async", levels=[ROOM])
    envs.reset(seed=0)
    assert [envs.step([action] * 2)[2].all() for action in (UP, RIGHT, RIGHT)] == [False, False, True]
    envs.close()


@pytest.mark.parametrize(
    "wrong",
    [
        {"observation": "smell"},
        {"info": ["luck"]},
        {"rewards": {"steps": 1}},
        {"pad_to": "3x3"},
        {"scale": 0},
        {"levels": []},
        {"levels": [["..B", "AAB", "...", "..."]]},
        {"boxes": 3},
    ],
)
def test_a_wrong_keyword_is_named(wrong):
    with pytest.raises(ValueError, match=f"`{next(iter(wrong))}`"):
        gymnasium.make(SOKOBAN, **{"levels": [ROOM], **wrong})


def test_wrong_actions_and_levels_are_refused():
    envs = gymnasium.make_vec(SOKOBAN, 2, levels=[ROOM])
    envs.reset()
    for actions in [0, 4], [0, -1], [0.5, 1], [0]:
        with pytest.raises(ValueError, match="action"):
            envs.step(actions)
    with pytest.raises(ValueError, match="`level` must be from 0 to 0"):
        envs.reset(options={"level": 1})


def test_a_seed_that_is_no_number_is_a_value_error(levels):
    envs = gymnasium.make_vec("levelsmith/Sokoban-v0", num_envs=2, levels=levels["Sokoban"])
    with pytest.raises(ValueError, match="`seed`"):
        envs.reset(seed="seven")
