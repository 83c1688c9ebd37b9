//! `generate` for data sets: splits, exclusions, shards, interruptions and resuming.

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
        "generate sokoban --size 5x6 --boxes 1 --count 40 --strategy random",
        "generate --recipe worlds.yaml",
        "generate --recipe worlds.yaml --reroll 2 --shard 1/2",
    ] {
        here.run(&format!("{request} --seed 7 -o whole.jsonl")).exits(0);
        let whole = here.read("whole.jsonl");
        for cut in [0, 9, whole.find('\n').unwrap(), whole.len() / 2, whole.len() * 5 / 6, whole.len()] {
            here.write("part.jsonl", &whole[..cut]);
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
    here.write("notes.jsonl", "not a level");
    here.run(&format!("{SOKOBAN} --seed 7 --resume -o notes.jsonl")).exits(2);
    assert_eq!(here.read("notes.jsonl"), "not a level");
    here.run(&format!("{SOKOBAN} --seed 7 --resume -o pack.yaml")).exits(2);
}

#[cfg(unix)]
mod signals {
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use super::*;

    /// Runs an endless `command` in an empty folder, and sends it `signal` once it has written levels.
    fn stop(here: &Workspace, command: &str, signal: &str) -> Option<i32> {
        let mut child = here.command(command).stderr(Stdio::null()).spawn().unwrap();
        let written = || std::fs::read_dir(here.path("")).unwrap().flatten().flat_map(|file| file.metadata());
        while written().all(|file| file.len() < 5000) {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(10));
        }
        assert!(Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap().success());
        child.wait().unwrap().code()
    }

    #[test]
    fn ctrl_c_leaves_a_valid_pack_that_its_recipe_remakes() {
        for (flags, name) in [("", "pack.yaml"), ("--shard 2/3", "pack.json")] {
            let here = Workspace::default();
            assert_eq!(stop(&here, &format!("{SOKOBAN} --seed 7 --count 1000000 {flags} -o {name}"), "INT"), Some(1));
            here.run(&format!("validate {name} --time-limit 600")).exits(0);
            here.run(&format!("generate --recipe {name} -o again-{name}")).exits(0);
            assert_eq!(here.read(name), here.read(&format!("again-{name}")));
        }
    }

    #[test]
    fn a_killed_run_is_resumed() {
        let here = Workspace::default();
        assert_eq!(stop(&here, &format!("{SOKOBAN} --seed 7 --count 1000000 -o set.jsonl"), "KILL"), None);
        let request = format!("{SOKOBAN} --seed 7 --count {}", here.read("set.jsonl").lines().count() + 3);
        here.run(&format!("{request} --resume -o set.jsonl")).exits(0);
        assert_eq!(here.read("set.jsonl"), here.run(&format!("{request} --format jsonl")).stdout);
    }
}
