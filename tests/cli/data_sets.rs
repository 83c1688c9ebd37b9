//! `generate` for data sets: splits, exclusions, shards and resuming.

use crate::Workspace;
use crate::generate::{RUSH_HOUR, SOKOBAN, ids, levels};

#[test]
fn splits_share_no_puzzle_even_where_puzzles_are_few() {
    let part = |flags| levels(&format!("generate sokoban --size 6x5 --boxes 1 --strategy random {flags}"));
    let train = part("--seed 1 --split train --count 100");
    assert!(
        !ids(&train).is_disjoint(&ids(&part("--seed 2 --split train --count 100"))),
        "too many puzzles for this test"
    );
    assert!(ids(&train).is_disjoint(&ids(&part("--seed 2 --split test --count 12"))));
    assert!(ids(&train).is_disjoint(&ids(&part("--seed 1 --split valid --count 5"))));
}

#[test]
fn an_excluded_collection_is_avoided_and_shifts_no_other_level() {
    for request in [SOKOBAN, RUSH_HOUR] {
        let here = Workspace::default();
        here.run(&format!("{request} --seed 7 --count 3 -o old.yaml")).exits(0);
        let plain = levels(&format!("{request} --seed 7 --count 6"));
        let new =
            here.run(&format!("{request} --seed 7 --count 6 --exclude old.yaml --format jsonl")).exits(0).records();
        assert!(ids(&new).is_disjoint(&ids(&plain[..3])));
        assert_eq!(new[3..], plain[3..]);
    }
}

#[test]
fn shards_merge_into_the_undivided_run() {
    let (here, request) = (Workspace::default(), "generate sokoban --seed 7 --count 11");
    for shard in 1..=3 {
        here.run(&format!("{request} --shard {shard}/3 -o {shard}.jsonl")).exits(0);
    }
    let merged = here.run("filter 1.jsonl 2.jsonl 3.jsonl 2.jsonl --dedupe --sort draw --format jsonl").exits(0);
    assert_eq!(merged.records(), levels(request));
}

#[test]
fn a_file_cut_anywhere_is_resumed_to_the_same_bytes() {
    let here = Workspace::default();
    let worlds = "[{count: 4}, {count: 5, curve: beginner..easy}, {count: 3, boxes: 1}]";
    here.write("worlds.yaml", format!("game: sokoban\nsize: 8x8\nboxes: 2\nworlds: {worlds}\n"));
    for request in [
        RUSH_HOUR,
        "generate sokoban --size 6x6 --boxes 1 --output-legend ragen",
        "generate sokoban --size 5x6 --boxes 1 --count 40 --strategy random",
        "generate --recipe worlds.yaml",
        "generate --recipe worlds.yaml --reroll 2 --shard 1/2",
    ] {
        here.run(&format!("{request} --seed 7 --force -o whole.jsonl")).exits(0);
        let whole = here.read("whole.jsonl");
        for cut in [0, 9, whole.find('\n').unwrap(), whole.len() / 2, whole.len() * 5 / 6, whole.len()] {
            here.write("part.jsonl", &whole.as_bytes()[..cut]);
            here.run(&format!("{request} --seed 7 --resume -o part.jsonl")).exits(0);
            assert_eq!(here.read("part.jsonl"), whole, "{request}, cut at {cut}");
        }
    }
}

#[test]
fn resuming_extends_a_file_without_redoing_its_draws() {
    let here = Workspace::default();
    here.run(&format!("{SOKOBAN} --seed 7 --count 40 --resume -o set.jsonl")).exits(0);
    let run = here.run(&format!("{SOKOBAN} --seed 7 --count 42 --resume -o set.jsonl")).exits(0);
    let kept = run.stderr.lines().find_map(|line| line.trim().strip_prefix("kept"));
    assert_eq!(kept.map(str::trim), Some("2"), "{}", run.stderr);
    assert_eq!(here.read("set.jsonl"), here.run(&format!("{SOKOBAN} --seed 7 --count 42 --format jsonl")).stdout);
}

#[test]
fn a_file_from_other_settings_is_refused_and_left_alone() {
    let here = Workspace::default();
    here.run(&format!("{SOKOBAN} --seed 7 --count 2 -o old.jsonl")).exits(0);
    here.run(&format!("{SOKOBAN} --seed 7 --exclude old.jsonl -o set.jsonl")).exits(0);
    let torn = here.read("set.jsonl") + "{\"index\":11,\"id";
    here.write("set.jsonl", &torn);
    for flags in [
        "--seed 8 --exclude old.jsonl",
        "--seed 7 --exclude old.jsonl --min-moves 1",
        "--seed 7 --exclude old.jsonl --count 9",
        "--seed 7 --exclude old.jsonl --count 40 --shard 1/2",
        "--seed 7",
        "--exclude old.jsonl",
    ] {
        here.run(&format!("{SOKOBAN} {flags} --resume -o set.jsonl")).exits(2);
        assert_eq!(here.read("set.jsonl"), torn, "{flags}");
    }
    let of_another_seed = here.run(&format!("{SOKOBAN} --seed 8 --count 1 --format jsonl")).stdout;
    for foreign in [
        "not a level",
        r#"{"index":1,"todo":"milk"}"#,
        r#"{"index":1,"id":"a"}"#,
        of_another_seed.trim_end(),
        &of_another_seed[..60],
    ] {
        here.write("notes.jsonl", foreign);
        here.run(&format!("{SOKOBAN} --seed 7 --resume -o notes.jsonl")).exits(2);
        assert_eq!(here.read("notes.jsonl"), foreign);
    }
    here.run(&format!("{SOKOBAN} --seed 7 --resume -o pack.yaml")).exits(2);
}

#[test]
fn a_partial_file_is_cleared_by_a_run_that_does_not_resume_or_read_it() {
    let here = Workspace::default();
    let levels = here.run(&format!("{SOKOBAN} --seed 7 --count 2 --format jsonl")).stdout;
    here.write("old.jsonl", &levels);
    for (command, stays) in [
        (&*format!("{SOKOBAN} --seed 8 --count 1"), false),
        ("convert old.jsonl", false),
        ("filter set.jsonl.partial --level 1", true),
    ] {
        here.write("set.jsonl.partial", &levels);
        here.run(&format!("{command} -o set.jsonl")).exits(0);
        assert_eq!(here.path("set.jsonl.partial").exists(), stays, "{command}");
    }
}

#[test]
fn a_partial_file_that_is_empty_or_foreign_gives_no_right_to_overwrite() {
    let here = Workspace::default();
    here.run("generate sokoban --seed 9 --count 2 -o set.jsonl").exits(0);
    let finished = here.read("set.jsonl");
    here.write("set.jsonl.partial", "");
    here.run("generate sokoban --seed 4 --count 2 --resume -o set.jsonl").exits(2);
    here.write("set.jsonl.partial", "my notes");
    assert!(here.run("generate sokoban --seed 4 --count 2 -o set.jsonl").exits(2).stderr.contains("is in the way"));
    assert_eq!((here.read("set.jsonl"), here.read("set.jsonl.partial")), (finished, "my notes".to_owned()));
}

#[test]
fn an_empty_part_merges_with_the_others_but_does_not_validate() {
    let here = Workspace::default();
    here.run("generate sokoban --seed 9 --count 2 -o set.jsonl").exits(0);
    here.write("empty.jsonl", "");
    assert_eq!(here.run("filter empty.jsonl set.jsonl --dedupe --format jsonl").exits(0).records().len(), 2);
    assert!(here.run("validate set.jsonl empty.jsonl").exits(2).stderr.contains("no levels found"));
}
