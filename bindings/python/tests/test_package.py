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
from levelsmith import _settings

HERE = Path(__file__).parent
ROOM = ["######", "#-$-.#", "#@---#", "######"]
GOALLESS = "#####\n#@$-#\n#####"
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
    assert levelsmith.grade(ROOM, "rrul") == {"verdict": "lost", "moves": 4, "min_moves": 3, "fatal_move": 4}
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
        (lambda: levelsmith.generate("sokoban", box=3), "no setting `box`"),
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
        (lambda: levelsmith.grade(ROOM, None), "`answer`"),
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
        for keyword in getattr(_settings, operation).__annotations__:
            with pytest.raises(ValueError, match=f"^`{keyword}`: "):
                levelsmith._native.call(operation.lower(), {keyword: [[0.5]] if keyword != "exclude_levels" else 0})
    schema = json.loads((HERE / "../../../docs/pack.schema.json").read_text())
    assert set(schema["$defs"]["Recipe"]["properties"]) - {"game"} <= set(_settings.Generate.__annotations__)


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
    assert results.get(timeout=120) == (whole[1:], {"verdict": "optimal", "moves": 3, "min_moves": 3})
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


def test_the_trained_agent_clearly_beats_random_play():
    random, trained = map(int, re.findall(r"(\d+)%", example("train.py")))
    assert trained > max(2 * random, random + 30)


def test_the_grading_example_names_the_fatal_move():
    assert "second lost the level with move 4" in example("grade_answers.py", "answers.jsonl")


def test_the_manual_runs(tmp_path):
    manual = (HERE / "../../../docs/python.md").read_text()
    blocks = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert blocks
    subprocess.run([sys.executable, "-c", "\n".join(blocks)], cwd=tmp_path, check=True)
