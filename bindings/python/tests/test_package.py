import datetime
import importlib.metadata
import itertools
import json
import multiprocessing
import pickle
import re
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import levelsmith
from levelsmith import _records, _settings

HERE = Path(__file__).parent
ROOM = ["######", "#-$-.#", "#@---#", "######"]
GOALLESS = "#####\n#@$-#\n#####"
ICE = {"rules": "ice", "board": ["#######", "#@$~~.#", "#######"], "ground": ["#######", "#-~~~.#", "#######"]}
SMALL = {"seed": 7, "count": 3, "size": "7x7", "boxes": 2}


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def test_a_seed_gives_the_levels_of_the_command(command):
    flags = "generate sokoban --seed 7 --count 3 --size 7x7 --boxes 2 --format jsonl"
    assert levelsmith.generate("sokoban", **SMALL) == lines(command(flags))
    assert list(levelsmith.iter_generate("sokoban", style="compact", **SMALL)) == lines(
        command(flags + " --style compact")
    )


@pytest.mark.parametrize("operation", ["solve", "rate", "validate", "hint", "improve", "filter"])
def test_records_are_the_json_lines_of_the_command(command, tmp_path, operation):
    levelsmith.write([ROOM], tmp_path / "room.xsb")
    expected = lines(command(f"{operation} room.xsb --format jsonl"))
    assert expected and getattr(levelsmith, operation)(str(tmp_path / "room.xsb")) == expected


def test_one_level_gives_a_record_and_several_a_list():
    for level in ROOM, tuple(ROOM), np.array(ROOM), "\n".join(ROOM), {"board": ROOM, "title": float("nan")}:
        assert levelsmith.solve(level)["solution"] == "uRR"
        assert [record["min_moves"] for record in levelsmith.solve([level, level])] == [3, 3]
    assert levelsmith.solve("..B.AAB.........")["min_moves"] == 2
    assert levelsmith.solve([]) == []


def test_a_list_of_jams_on_one_line_is_several_levels():
    jams = ["ooooooooBoooAABooooooooooooooooooooo", "..........AA............."]
    assert [record["min_moves"] for record in levelsmith.solve(jams)] == [2, 1]
    rows = ["W" * 25, "WPbg" + "f" * 20 + "W", "W" * 25]
    assert levelsmith.solve(rows, legend="WfgbBPQ")["min_moves"] == 1


def test_klotski_is_solved_and_graded_once_its_game_or_its_goal_is_named():
    board = "AAB|AAC|..."
    with pytest.raises(ValueError, match="klotski"):
        levelsmith.solve(board)
    level = levelsmith.solve(board, game="klotski")
    assert (level["target"], level["goal"], level["solution"]) == ("A", [1, 0], "A:d")
    assert [one["solution"] for one in levelsmith.solve([board, board], game="klotski")] == ["A:d"] * 2
    assert levelsmith.grade(level, "<answer>A down</answer>")["verdict"] == "optimal"
    assert levelsmith.grade(board, "A:d", goal=(1, 1))["verdict"] == "unfinished"
    assert "(1, 0), (1, 1), (2, 0), (2, 1)" in levelsmith.prompt(level)


def test_a_line_of_the_rush_hour_database_is_a_level():
    line = "60 IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM 2332"
    assert levelsmith.solve(line)["min_moves"] == 60
    assert [record["cluster_size"] for record in levelsmith.validate([line, line])] == [2332, 2332]
    assert levelsmith.grade(line, "")["min_moves"] == 60
    assert "the optimum is 60" in levelsmith.validate("59" + line[2:])["reason"]


def test_keywords_may_be_written_as_their_flags(command):
    flags = "generate sokoban --seed 7 --count 3 --size 8x8 --boxes 2-3 --no-boxes-on-goals --format jsonl"
    levels = levelsmith.generate("sokoban", seed=7, count=3, size="8x8", boxes="2-3", no_boxes_on_goals=True)
    assert levels == lines(command(flags))


def test_graded_records_can_be_written_with_all_columns(tmp_path):
    levelsmith.grade_all([{"board": ROOM, "answer": "urr"}], output=tmp_path / "all", format="jsonl", all_columns=True)
    assert lines((tmp_path / "all").read_text())[0]["fatal_move"] == -1


def test_a_pack_takes_what_any_list_of_levels_does():
    pack = levelsmith.generate("sokoban", **SMALL)
    pack[0]["min_moves"] = np.int64(pack[0]["min_moves"])
    pack.append(ROOM)
    assert levelsmith.write(pack, format="jsonl") == levelsmith.write(list(pack), format="jsonl")


def test_a_malformed_level_among_others_is_marked():
    with pytest.warns(UserWarning, match="level 2 has 1 box but 0 goals"):
        assert [record["status"] for record in levelsmith.solve([ROOM, GOALLESS])] == ["solved", "invalid"]
    assert levelsmith.validate({"board": ROOM, "min_moves": 2})["status"] == "invalid"


def test_grades_and_hints_say_where_an_answer_went_wrong():
    assert levelsmith.grade(ROOM, ["up", "right", "right"])["verdict"] == "optimal"
    numbers = {"moves": 4, "min_moves": 3, "remaining": -1, "fatal_move": 4, "illegal_move": -1, "blocked_moves": -1}
    assert levelsmith.grade(ROOM, "rrul") == {"verdict": "lost", **numbers, "read": "rruL", "reason": ""}
    assert levelsmith.grade(ROOM, "urr", max_moves=2)["remaining"] == 1
    assert levelsmith.grade(ROOM, "lu")["illegal_move"] == 1
    assert levelsmith.grade(ROOM, "lu", blocked="stay")["remaining"] == 2
    assert levelsmith.hint(ROOM, after="rruld")["undo"] == 2
    level = levelsmith.solve(ROOM)
    assert levelsmith.grade_all([{"id": level["id"], "answer": "u", "own": 1}], [level])[0]["remaining"] == 2


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: levelsmith.generate("chess"), "`game`"),
        (lambda: levelsmith.generate("sokoban", boxes="many"), "`boxes`"),
        (lambda: levelsmith.generate("sokoban", box=3), "no setting `box`.*did you mean `boxes`"),
        (lambda: levelsmith.generate("sokoban", count=object()), "`count`"),
        (lambda: levelsmith.generate("sokoban", min_moves=9, max_moves=3), "`min_moves`"),
        (lambda: levelsmith.generate("sokoban", count=0), "^`count`: the count must"),
        (lambda: levelsmith.iter_generate("sokoban", boxes=99), "^`boxes`: a 10x10 board"),
        (lambda: levelsmith.solve(ROOM, optimize="steps"), "^`optimize`: "),
        (lambda: levelsmith.show("junk\nx"), "no well-formed level to show\n.*level 1 has "),
        (lambda: levelsmith.iter_generate("sokoban", size="big"), "`size`"),
        (lambda: levelsmith.solve(ROOM, time_limit=0), "`time_limit`"),
        (lambda: levelsmith.solve(GOALLESS), "has 1 box but 0 goals"),
        (lambda: levelsmith.solve(5), "`levels`"),
        (lambda: levelsmith.solve("missing.xsb"), "missing.xsb"),
        (lambda: levelsmith.hint(ROOM, after="d"), "`after`"),
        (lambda: levelsmith.grade(GOALLESS, "r"), "has 1 box but 0 goals"),
        (lambda: levelsmith.grade(ROOM, "u", max_moves=-1), "`max_moves`"),
        (lambda: levelsmith.grade(ROOM, "u", max_move=1), "did you mean `max_moves`"),
        (lambda: levelsmith.solve(ROOM, optimise="pushes"), "did you mean `optimize`"),
        (lambda: levelsmith.solve([ROOM, ROOM], ground=ROOM), "`ground`"),
        (lambda: levelsmith.prompt(ROOM, output_legend=".x"), "`output_legend`"),
        (lambda: levelsmith.grade(ROOM, "u", blocked="bounce"), "`blocked`"),
        (lambda: levelsmith.show(ROOM, "jpeg"), "`format`"),
        (lambda: levelsmith.show(ROOM, output="room.svg"), "`output`"),
    ],
)
def test_bad_input_is_a_value_error_with_its_cause(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()


def test_the_annotated_keywords_are_those_of_the_library():
    for operation in "Generate", "Solve", "Rate", "Validate", "Improve", "Filter":
        # Python puts `ground` into the record of its board, and `reroll` among the `rerolls`.
        for keyword in getattr(_settings, operation).__annotations__.keys() - {"ground", "reroll"}:
            with pytest.raises(ValueError, match=f"^`{keyword}`: "):
                levelsmith._native.call(operation.lower(), {keyword: [[0.5]] if keyword != "exclude_levels" else 0})
    schema = json.loads((HERE / "../../../docs/pack.schema.json").read_text())
    assert set(schema["$defs"]["Recipe"]["properties"]) - {"game"} <= set(_settings.Generate.__annotations__)
    assert set(schema["$defs"]["Record"]["properties"]) <= set(levelsmith.Record.__annotations__)


@pytest.mark.parametrize("operation", ["generate", "solve", "rate", "validate", "improve", "filter", "hint", "convert"])
def test_every_flag_of_the_command_is_a_typed_keyword(command, operation):
    flags = {
        flag.replace("-", "_") for flag in re.findall(r"^ +(?:-\w, )?--([\w-]+)", command(f"{operation} -h"), re.M)
    }
    only_for_the_terminal = {"help", "quiet"}
    assert flags and flags - only_for_the_terminal - set(_settings.KEYWORDS[operation]) == set()


def test_the_typed_records_have_the_keys_that_come():
    for level in levelsmith.rate([ROOM, "..B.AAB.........", ICE]):
        assert level.keys() <= levelsmith.Record.__annotations__.keys()
        assert level["rating"].keys() <= _records.Rating.__annotations__.keys()
        assert levelsmith.hint(level).keys() <= levelsmith.Hint.__annotations__.keys()
        assert levelsmith.grade(level, None).keys() == levelsmith.Grade.__annotations__.keys()


def test_mypy_sees_a_misspelt_key_and_keyword(tmp_path):
    lines = ["import levelsmith", "levelsmith.generate('sokoban', size=(7, 7), boxes=(3, 5))[0]['min_moves']"]
    lines += ["levelsmith.solve(['#'])['min_move']", "levelsmith.generate('sokoban', box=3)"]
    (tmp_path / "use.py").write_text("\n".join(lines))
    found = subprocess.run(
        [sys.executable, "-m", "mypy", "use.py"], cwd=tmp_path, capture_output=True, text=True
    ).stdout
    assert re.findall(r"use.py:(\d): error", found) == ["3", "4"], found


def test_a_pack_in_a_file_is_rerolled_appended_to_and_forced(tmp_path):
    file, small = tmp_path / "pack.yaml", {"size": (7, 7), "boxes": 1}
    old = levelsmith.generate("sokoban", seed=1, count=2, output=file, dates=datetime.date(2027, 1, 4), **small)
    new = levelsmith.generate(recipe=file, reroll=2, output=file)
    assert (new[0], new[1]["date"]) == (old[0], "2027-01-05") and new[1]["id"] != old[1]["id"]
    levelsmith.generate("sokoban", append="Cellar", count=1, output=file, **small)
    assert levelsmith.read(file)[2]["world"] == "Cellar"
    with pytest.raises(ValueError, match="`force`"):
        levelsmith.generate("sokoban", count=1, output=file, **small)
    assert levelsmith.generate("sokoban", count=1, output=file, force=True, **small) == levelsmith.read(file)


def test_pairs_may_be_tuples():
    settings = {"seed": 7, "count": 2}
    pack = levelsmith.generate("sokoban", size=(8, 7), boxes=(2, 3), **settings)
    assert pack == levelsmith.generate("sokoban", size="8x7", boxes="2-3", **settings)


@pytest.mark.parametrize(
    "attempt",
    [
        levelsmith.read,
        levelsmith.solve,
        levelsmith.grade_all,
        lambda file: levelsmith.grade_all([], file),
        lambda file: levelsmith.generate(recipe=file),
        lambda file: levelsmith.filter([ROOM], exclude=[file]),
    ],
)
def test_a_missing_file_is_not_found(attempt):
    with pytest.raises(FileNotFoundError) as raised:
        attempt("missing.yaml")
    assert raised.value.filename == "missing.yaml"


def test_the_wheel_has_the_licence():
    [file] = [file for file in importlib.metadata.files("levelsmith") if file.name == "LICENSE"]
    assert file.read_text() == (HERE / "../../../LICENSE").read_text()


def test_no_answer_ends_a_batch():
    answers = [None, "u\ud800rr", float("nan"), 7, b"urr", object(), ["u", "\udc00"], "<think>\ud800</think>urr"]
    verdicts = ["unreadable"] * 7 + ["optimal"]
    assert [levelsmith.grade(ROOM, answer)["verdict"] for answer in answers] == verdicts
    graded = levelsmith.grade_all([{"board": ROOM, "answer": answer, "raw": answer} for answer in answers])
    assert [record["verdict"] for record in graded] == verdicts
    assert all(record["answer"] is record["raw"] is answer for record, answer in zip(graded, answers, strict=True))
    assert len({tuple(record) for record in graded}) == 1


def test_a_prompt_is_that_of_the_command(command, tmp_path):
    levelsmith.write([ROOM, ICE], tmp_path / "levels.jsonl")
    tasks = lines(command("convert levels.jsonl --format prompts"))
    assert levelsmith.prompt([ROOM, ICE]) == [task["prompt"] for task in tasks]
    assert levelsmith.prompt(ROOM) == tasks[0]["prompt"]
    assert [levelsmith.grade(task, task["answer"])["verdict"] for task in tasks] == ["optimal"] * 2


def test_rules_and_ground_are_keywords_or_fields():
    keywords = {"rules": ["ice"], "ground": ICE["ground"]}
    assert levelsmith.grade(ICE["board"], "r", **keywords)["verdict"] == "optimal"
    assert levelsmith.hint(ICE["board"], **keywords) == levelsmith.hint(ICE)
    assert levelsmith.solve(ICE)["solution"] == "R"
    assert levelsmith.generate("sokoban", seed=1, count=1, rules="ice", size=(7, 7))[0]["rules"] == ["ice"]


def test_levels_without_a_count_have_no_end():
    endless = levelsmith.iter_generate("sokoban", **{**SMALL, "count": None})
    levels = list(itertools.islice(endless, 25))
    assert levels[:3] == levelsmith.generate("sokoban", **SMALL) and len({level["id"] for level in levels}) == 25
    few = levelsmith.iter_generate("sokoban", seed=1, count=None, room=["######", "#@--.#", "######"], boxes=1)
    assert len(list(itertools.islice(few, 5))) == 5


def test_the_list_of_all_jams_ends_without_a_count():
    jams = levelsmith.iter_generate("rush-hour", strategy="all", size="4x4", count=None)
    assert len(list(itertools.islice(jams, 100))) == 32


def test_a_pack_keeps_its_recipe_until_its_levels_change(tmp_path, command):
    pack = levelsmith.generate("sokoban", **SMALL)
    levelsmith.write(pack, tmp_path / "pack.yaml")
    assert (tmp_path / "pack.yaml").read_text() == command("generate sokoban --seed 7 --count 3 --size 7x7 --boxes 2")
    again = pickle.loads(pickle.dumps(levelsmith.read(tmp_path / "pack.yaml")))
    assert (again, again.header) == (pack, pack.header)
    again.pop()
    assert "recipe" not in levelsmith.write(again)


def test_pictures_show_in_a_notebook():
    assert levelsmith.show(ROOM)._repr_svg_().startswith("<svg")
    assert pickle.loads(pickle.dumps(levelsmith.show(ROOM, "png", width=60)))._repr_png_().startswith(b"\x89PNG")
    assert "data:image/gif" in levelsmith.show(ROOM, "gif", width=60)._repr_html_()


def test_generating_goes_on_after_pickling_and_after_a_fork():
    levels = levelsmith.iter_generate("sokoban", count=4, size="7x7", boxes=2)
    whole = levelsmith.generate(recipe=levels.recipe)
    assert next(levels) == whole[0]
    assert list(pickle.loads(pickle.dumps(levels))) == whole[1:]
    context = multiprocessing.get_context("fork")
    results = context.Queue()
    context.Process(target=lambda: results.put((list(levels), levelsmith.grade(ROOM, "urr"))), daemon=True).start()
    assert results.get(timeout=120) == (whole[1:], levelsmith.grade(ROOM, "urr"))
    assert list(levels) == whole[1:]


HUGE = ["#" * 16, "#@" + "-" * 13 + "#", *["#--$-$-$---...-#", "#" + "-" * 14 + "#"] * 4, "#" * 16]


@pytest.mark.parametrize(
    "endless",
    [
        lambda: levelsmith.generate("sokoban", count=10**6),
        lambda: list(levelsmith.iter_generate("sokoban", count=10**6)),
        lambda: levelsmith.solve(HUGE, algorithm="iddfs", time_limit=1e6),
        lambda: levelsmith.solve([HUGE, HUGE], algorithm="iddfs", time_limit=1e6, threads=2),
        lambda: levelsmith.solve([HUGE, HUGE], algorithm="iddfs", time_limit=1e6, threads=1),
    ],
)
def test_a_long_call_lets_another_thread_send_ctrl_c(endless):
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
        endless()
    signal.signal(signal.SIGINT, previous)


def test_ctrl_c_reaches_an_iterator_that_another_thread_made():
    with ThreadPoolExecutor() as pool:
        levels = pool.submit(levelsmith.iter_generate, "sokoban", count=10**6, curve="easy..hard").result()
    test_a_long_call_lets_another_thread_send_ctrl_c(lambda: next(levels))


def test_the_command_answers_a_pipe_line_by_line(program):
    with subprocess.Popen([program, "grade", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as grader:
        for answer, verdict in ("urr", "optimal"), ("rrul", "lost"):
            print(json.dumps({"board": ROOM, "answer": answer}), file=grader.stdin, flush=True)
            assert json.loads(grader.stdout.readline())["verdict"] == verdict


def example(*arguments):
    return subprocess.check_output([sys.executable, *arguments], cwd=HERE / "../examples", text=True)


def test_an_integer_beyond_64_bits_keeps_its_digits(tmp_path):
    record = {"board": ["#####", "#@$.#", "#####"], "answer": "r", "run": 2**100 + 1, "more": [-(2**70) - 1, 1.5]}
    file = tmp_path / "answers.jsonl"
    levelsmith.write([record], file)
    for (back,) in levelsmith.grade_all(file), levelsmith.read(file), levelsmith.solve([record]):
        assert (back["run"], back["more"]) == (record["run"], record["more"])


def test_the_trained_agent_clearly_beats_random_play():
    report = example("train.py")
    random, trained = map(int, re.findall(r"(\d+)%", report))
    assert re.findall(r"up to (\d+) moves", report) == ["8", "10"]
    assert trained > max(2 * random, random + 30)


def test_the_grading_example_names_the_fatal_move():
    assert "second lost the level with move 4" in example("grade_answers.py", "answers.jsonl")


def test_the_manual_runs(tmp_path):
    manual = (HERE / "../../../docs/python.md").read_text()
    blocks = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert blocks
    subprocess.run([sys.executable, "-c", "\n".join(blocks)], cwd=tmp_path, check=True)
