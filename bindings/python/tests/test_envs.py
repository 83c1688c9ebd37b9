import copy
import itertools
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

all_games = pytest.mark.parametrize("game", ["Sokoban", "RushHour", "Klotski"])


@all_games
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


def test_klotski_numbers_its_tiles_planes_and_actions():
    # The first cell of A is not the corner of its bounding box.
    keywords = {"levels": ["BA.|AA.|..#"], "goal": (1, 0)}
    env = gymnasium.make("levelsmith/Klotski-v0", info=["action_mask"], **keywords)
    tiles, info = env.reset()
    assert tiles.tolist() == [[3, 2, 1], [2, 2, 1], [1, 1, 0]]
    assert (env.action_space.n, np.flatnonzero(info["action_mask"]).tolist()) == (9 * 9, [1 * 9 + 2, 1 * 9 + 4])
    assert env.unwrapped.actions_of("A:d") == [1 * 9 + 4]
    assert [env.step(action)[1:3] for action in (1 * 9 + 1, 1 * 9 + 4)] == [(-0.1, False), (9.9, True)]
    planes = gymnasium.make("levelsmith/Klotski-v0", observation="planes", pad_to="3x4", **keywords).reset()[0]
    cells = [[8, 9, 10, 11], [4, 6, 7], [1, 3, 4], [0, 1, 3, 4], [3], [1], [0, 1]]
    assert [np.flatnonzero(plane).tolist() for plane in planes] == cells
    assert levelsmith.hint(planes, game="klotski")["position"] == ["BA.", "AA.", "..#"]
    assert levelsmith.hint(planes, game="klotski")["next"] == "A:d"
    assert levelsmith.hint(tiles, game="klotski", goal=(1, 0))["next"] == "A:d"


@all_games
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


@all_games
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


@all_games
def test_a_pickled_environment_plays_on_alike(levels, game):
    envs = gymnasium.make_vec(f"levelsmith/{game}-v0", 8, levels=levels[game], max_episode_steps=9, pad_to="9x8")
    envs.reset()
    for _ in range(5):
        envs.step(envs.action_space.sample())
    twin = pickle.loads(pickle.dumps(envs))
    for _ in range(25):
        actions = envs.action_space.sample()
        assert data_equivalence(envs.step(actions), twin.step(actions))


def test_it_runs_in_other_processes():
    envs = gymnasium.make_vec(SOKOBAN, 2, "async", levels=[ROOM])
    envs.reset(seed=0)
    assert [envs.step([action] * 2)[2].all() for action in (UP, RIGHT, RIGHT)] == [False, False, True]
    envs.close()


def test_text_from_other_processes_is_never_blank():
    with pytest.raises(ValueError, match="shared_memory"):
        gymnasium.make_vec(SOKOBAN, 2, "async", levels=[ROOM], observation="text")
    envs = gymnasium.make_vec(SOKOBAN, 2, "async", {"shared_memory": False}, levels=[ROOM], observation="text")
    assert envs.reset(seed=0)[0] == ("\n".join(ROOM),) * 2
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
        {"rules": "lava"},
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


def corridor(length):
    """So many steps to the right win it."""
    return ["#" * (length + 4), "#@$" + "-" * (length - 1) + ".#", "#" * (length + 4)]


def test_levels_change_while_an_episode_goes_on():
    env = gymnasium.make(SOKOBAN, levels=[corridor(2)], pad_to=(9, 4), info=["remaining"])
    env.reset()
    env.step(RIGHT)
    env.unwrapped.set_levels([corridor(3)])
    assert env.step(RIGHT)[2] and env.reset()[1]["remaining"] == 3
    tiles, info = env.reset(options={"board": corridor(4)})
    assert (tiles.shape, info["remaining"], info["level"], env.unwrapped.board) == ((4, 9), 4, -1, corridor(4))
    assert env.reset()[1]["remaining"] == 3
    with pytest.raises(ValueError, match="`pad_to` 10x4"):
        env.unwrapped.set_levels([corridor(6)])


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_an_iterator_gives_each_episode_its_next_level(mode):
    taken = []
    endless = (taken.append(number) or corridor(1 + number % 3) for number in itertools.count())
    envs = gymnasium.make_vec(SOKOBAN, 4, levels=endless, pad_to=(7, 3), autoreset_mode=mode, info=["remaining"])
    info = envs.reset()[1]
    assert info["remaining"].tolist() == [1, 2, 3, 1]
    seen = set(info["level"].tolist())
    for _ in range(30):
        seen |= set(envs.step([RIGHT] * 4)[4]["level"].tolist())
    assert sorted(seen) == taken and len(taken) > 30


def test_an_iterator_that_ends_is_drawn_from_whole():
    env = gymnasium.make(SOKOBAN, levels=(corridor(length) for length in (1, 2, 3)), pad_to=(7, 3))
    order = [env.reset(seed=0)[1]["level"], *(env.reset()[1]["level"] for _ in range(40))]
    assert order[:3] == [0, 1, 2] and set(order[3:]) == {0, 1, 2}


def test_endless_levels_of_its_own_follow_the_seed():
    envs = gymnasium.make_vec(SOKOBAN, 2, "sync", count=None, size=(7, 7), boxes=1)
    first, again = envs.reset(seed=1)[0].copy(), envs.reset(seed=1)[0].copy()
    assert np.array_equal(first, again) and not np.array_equal(*first)
    assert not np.array_equal(first, envs.reset()[0])


@all_games
@pytest.mark.parametrize("count", [None, 3])
def test_a_state_or_a_copy_plays_on_alike(levels, game, count):
    name, settings = f"levelsmith/{game}-v0", {"levels": levels[game], "info": ["action_mask"]}
    env = (
        gymnasium.make_vec(name, count, max_episode_steps=4, **settings) if count else gymnasium.make(name, **settings)
    )
    env = env.unwrapped

    def play(env):
        steps = [env.step(env.action_masks().argmax(axis=-1)) for _ in range(6)]
        return [*steps, env.reset()]

    env.reset(seed=2)
    play(env)
    state, twin = env.get_state(), copy.deepcopy(env)
    expected = play(env)
    assert data_equivalence(play(twin), expected)
    for again in state, state, pickle.loads(pickle.dumps(state)):
        env.set_state(again)
        assert data_equivalence(play(env), expected)


@all_games
def test_action_masks_are_found_through_wrappers_and_name_what_moves(levels, game):
    env = gymnasium.make(f"levelsmith/{game}-v0", levels=levels[game])
    tiles = env.reset(seed=0)[0]
    mask, state = env.get_wrapper_attr("action_masks")(), env.unwrapped.get_state()
    assert mask.dtype == bool and mask.shape == (env.action_space.n,)
    for action, is_legal in enumerate(mask):
        env.unwrapped.set_state(state)
        assert np.array_equal(env.unwrapped.step(action)[0], tiles) != is_legal


@all_games
@pytest.mark.parametrize("observation", ["tiles", "planes", "text"])
def test_an_observation_can_be_passed_to_hint(levels, game, observation):
    settings = {"levels": levels[game], "observation": observation, "pad_to": (8, 9), "info": ["remaining"]}
    envs = gymnasium.make_vec(f"levelsmith/{game}-v0", 5, **settings)
    envs.reset(options={"level": range(5)})
    seen, *_, info = envs.step(envs.action_masks().argmax(axis=1))
    # Its rows alone never make a board Klotski.
    named = {"game": "klotski"} if game == "Klotski" else {}
    for hints in levelsmith.hint(seen, **named), levelsmith.hint(envs.positions):
        assert [hint.get("remaining", -1) for hint in hints] == info["remaining"].tolist()
    assert levelsmith.hint(seen[0], **named).get("remaining", -1) == info["remaining"][0]


def test_gym_sokobans_hidden_goal_is_explained():
    with pytest.raises(ValueError, match="room_state has 5 for a player on a goal"):
        levelsmith.hint(np.array([[0] * 5, [0, 5, 4, 1, 0], [0] * 5]))


TWISTS = ["########", "#@~$O-E#", "#%R-r=-#", "#--D---#", "########"]
RULES = "exit,holes,ice,doors,cracks,colours"


@pytest.mark.parametrize("observation", ["tiles", "planes", "rgb", "text"])
def test_further_rules_are_played_and_observed(observation):
    env = gymnasium.make(SOKOBAN, levels=[TWISTS], rules=RULES, observation=observation, info=ADVICE)
    check_env(env.unwrapped)
    seen, info = env.reset()
    for left in range(levelsmith.solve(TWISTS, rules=RULES)["min_moves"], 0, -1):
        assert seen in env.observation_space and info["remaining"] == left
        assert observation == "rgb" or levelsmith.hint(seen, rules=RULES)["remaining"] == left
        assert pickle.loads(pickle.dumps(env)).unwrapped.position == env.unwrapped.position
        seen, _, terminated, _, info = env.step(info["best_actions"].argmax())
    assert terminated and info["is_success"]


def test_levels_with_rules_can_be_generated_and_have_true_planes_on_a_large_frame():
    settings = {"rules": "ice", "count": 1, "size": (7, 7), "boxes": 1, "pad_to": (40, 9)}
    env = gymnasium.make(SOKOBAN, observation="planes", **settings).unwrapped
    ice = env.reset()[0][env.plane_symbols.index("~")]
    rows = env.position["ground"]
    expected = [[row, column] for row, text in enumerate(rows) for column, symbol in enumerate(text) if symbol == "~"]
    assert expected and np.argwhere(ice).tolist() == expected


def test_the_tile_numbers_and_planes_are_those_of_the_manual():
    env = gymnasium.make(SOKOBAN, levels=[ROOM], rules="ice,exit", observation="planes").unwrapped
    assert (env.plane_symbols, env.reset()[0].shape) == (list("#.$@E~"), (6, 4, 6))
    assert env.tile_numbers[7:16] == [(ground, thing) for ground in "EO~" for thing in (None, "$", "@")]


def test_the_splits_of_one_request_have_one_shape(tmp_path):
    for split in "train", "test":
        request = {"seed": 1, "count": 1, "size": (12, 11), "boxes": 1, "split": split}
        pack = levelsmith.generate("sokoban", output=tmp_path / "pack.yaml", **request)
        for keywords in (
            request,
            {"levels": pack},
            {"levels": tmp_path / "pack.yaml"},
            {"levels": [ROOM], "size": "12x11"},
        ):
            assert gymnasium.make(SOKOBAN, **keywords).observation_space.shape == (11, 12)


def test_a_bare_board_has_the_rules_that_the_levels_were_generated_with():
    env = gymnasium.make(SOKOBAN, rules="ice", count=1, size=(7, 7), boxes=1)
    env.reset(options={"board": ["######", "#@$~.#", "######"]})
    assert env.step(3)[2]


def test_np_random_decides_the_levels_however_early_it_is_touched():
    def draws(touch):
        env = gymnasium.make(SOKOBAN, levels=[ROOM] * 50).unwrapped
        touch(env)
        return [env.reset()[1]["level"] for _ in range(12)]

    def setting(seed):
        return lambda env: setattr(env, "np_random", np.random.default_rng(seed))

    assert draws(lambda env: env.np_random) != draws(lambda env: env.np_random)
    assert draws(setting(1)) == draws(setting(1)) != draws(setting(2))


@pytest.mark.parametrize(
    ("theirs", "ours"), [("dim_room", "size"), ("num_boxes", "boxes"), ("max_steps", "max_episode_steps")]
)
@pytest.mark.parametrize("levels", [None, [ROOM]])
def test_gym_sokobans_keywords_lead_to_ours(theirs, ours, levels):
    with pytest.raises(ValueError, match=f"`{theirs}`.*did you mean `{ours}"):
        gymnasium.make(SOKOBAN, levels=levels, **{theirs: 3})
