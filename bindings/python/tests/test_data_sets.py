import json

import datasets
import pyarrow.json
import pytest

import levelsmith

ROOM = ["######", "#-$-.#", "#@---#", "######"]
CORNERED = ["#####", "#$-.#", "#@--#", "#####"]
JAM = ["..B.", "AAB.", "....", "...."]


@pytest.fixture
def load(tmp_path):
    """Loads files as the splits of one data set, with no schema."""

    def splits(*names):
        files = {name: str(tmp_path / f"{name}.jsonl") for name in names}
        loaded = datasets.Dataset.from_json(files, cache_dir=str(tmp_path / "cache"))
        assert all(pyarrow.json.read_json(files[name]).to_pylist() == loaded[name].to_list() for name in names)
        return loaded

    return splits


def test_labels_have_the_moves_left_after_each_action(tmp_path, command, load):
    levelsmith.write([ROOM, JAM], tmp_path / "levels.json")
    command("solve levels.json --labels -o labelled.jsonl")
    room, jam = load("labelled")["labelled"]["labels"]
    assert [dict(zip(*label.values(), strict=True)) for label in room] == [
        {"u": 2, "r": 4},
        {"R": 1, "d": 3},
        {"l": 2, "R": 0, "d": 2},
    ]
    assert dict(zip(*jam[0].values(), strict=True)) == {"B+1": 2, "B+2": 1}
    assert levelsmith.read(tmp_path / "labelled.jsonl")[0]["labels"] == room


def test_a_label_is_null_where_the_action_loses():
    first = levelsmith.solve(["######", "#-$@.#", "#----#", "######"], labels=True)
    assert first["labels"][0] == {"actions": ["L", "r", "d"], "remaining": [None, 7, 5]}


def test_grades_map_over_a_data_set_in_any_order():
    answers = ["urr", "u", "rrul", "d", "hello", None]
    rows = datasets.Dataset.from_dict({"board": [ROOM] * len(answers), "answer": answers})
    graded = rows.map(lambda row: levelsmith.grade(row["board"], row["answer"]), writer_batch_size=1)
    assert list(graded["verdict"]) == ["optimal", "unfinished", "lost", "illegal", "unreadable", "unreadable"]


def test_prompts_load_and_their_answers_are_optimal(command, load):
    command("generate rush-hour --seed 1 --count 3 --size 5x5 --format prompts -o tasks.jsonl")
    assert [levelsmith.grade(row, row["answer"])["verdict"] for row in load("tasks")["tasks"]] == ["optimal"] * 3


def test_generated_splits_load_together(command, load):
    for split in "train", "test":
        command(f"generate sokoban --seed 1 --count 4 --size 7x7 --boxes 2 --split {split} -o {split}.jsonl")
    assert load("train", "test")["test"].num_rows == 4


@pytest.mark.parametrize("operation", ["solve --labels", "rate", "validate", "convert", "hint", "grade"])
def test_all_columns_lets_unlike_files_load_in_any_order(tmp_path, command, load, operation):
    boards = {"solved": [ROOM], "lost": [CORNERED], "mixed": [JAM, ["#"], ROOM, CORNERED]}
    for name, levels in boards.items():
        answer = {"answer": "urr"} if operation == "grade" else {}
        (tmp_path / "in.jsonl").write_text("".join(json.dumps({"board": rows, **answer}) + "\n" for rows in levels))
        command(f"{operation} in.jsonl --all-columns -o {name}.jsonl", codes=(0, 1))
    assert len({pyarrow.json.read_json(tmp_path / f"{name}.jsonl").schema for name in boards}) == 1
    assert load("lost", "solved", "mixed")["mixed"].num_rows == load("solved", "mixed")["mixed"].num_rows == 4


def test_trials_with_all_columns_load_together(tmp_path, command, load):
    for name, level in ("lost", CORNERED), ("solved", ROOM):
        levelsmith.write([level], tmp_path / "level.json")
        trials = command("compare level.json --format jsonl --all-columns", codes=(0, 1))
        (tmp_path / f"{name}.jsonl").write_text(trials)
    loaded = load("lost", "solved")
    assert (set(loaded["lost"]["cost"]), min(loaded["solved"]["cost"])) == ({-1}, 3)


def test_graded_records_load_however_their_boards_and_answers_were_written(tmp_path, load):
    level = levelsmith.solve(ROOM)
    answers = [
        {"id": level["id"], "answer": "urr"},
        {"board": "\n".join(ROOM), "answer": ["up", "right", "right"]},
        {"board": ROOM, "answer": "urr"},
    ]
    levelsmith.grade_all(answers, [level], output=tmp_path / "graded.jsonl", all_columns=True)
    graded = load("graded")["graded"].to_dict()
    assert (graded["board"], graded["verdict"]) == ([[""], ROOM, ROOM], ["optimal"] * 3)


def test_all_columns_reads_back_as_the_same_records(tmp_path):
    records = [
        *levelsmith.rate([ROOM, JAM, CORNERED]),
        levelsmith.solve({"board": ROOM, "notes": ["a", "b"]}, labels=True),
    ]
    pack = levelsmith.Pack(records, {"title": "Four"})
    for name, flag in ("usual", False), ("all", True):
        levelsmith.write(pack, tmp_path / f"{name}.jsonl", all_columns=flag)
    usual, again = (levelsmith.read(tmp_path / f"{name}.jsonl") for name in ("usual", "all"))
    assert (again, again.header) == (usual, {"title": "Four"})


def test_generating_with_all_columns_can_be_resumed(tmp_path, command):
    generate = "generate sokoban --seed 1 --count 4 --size 7x7 --boxes 2 --all-columns"
    whole = command(f"{generate} --format jsonl")
    (tmp_path / "cut.jsonl").write_text(whole[: len(whole) * 2 // 3])
    command(f"{generate} --resume -o cut.jsonl")
    assert (tmp_path / "cut.jsonl").read_text() == whole and '"title":""' in whole
