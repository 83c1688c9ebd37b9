//! `generate --strategy all`: every jam of a board.

use serde_json::Value;

use crate::Workspace;
use crate::generate::{column, ids, levels};

const ALL: &str = "generate rush-hour --strategy all --size 5x4";

fn moves(record: &Value) -> u64 {
    record["min_moves"].as_u64().unwrap()
}

#[test]
fn the_list_needs_no_seed_and_is_the_same_on_any_threads_and_from_its_recipe() {
    let here = Workspace::default();
    let [one, five] = [1, 5].map(|threads| here.run(&format!("{ALL} --threads {threads}")).exits(0));
    assert_eq!((&one.stdout, &one.stderr), (&five.stdout, &five.stderr));
    assert!(!one.stdout.contains("seed") && !one.stderr.contains("seed"), "{}", one.stderr);
    assert_eq!(here.run(&format!("{ALL} --seed 7")).exits(0).stdout, one.stdout);
    here.write("all.yaml", &one.stdout);
    assert_eq!(here.run("generate --recipe all.yaml").exits(0).stdout, one.stdout);
    here.run("validate all.yaml").exits(0);
    here.run(&format!("{ALL} -o all.yaml")).exits(0);
    here.write("short.yaml", &one.stdout[..one.stdout.find("  - index: 4\n").unwrap()]);
    here.run(&format!("{ALL} -o short.yaml")).exits(2);
    here.run(&format!("{ALL} --revision 2")).exits(2);
}

#[test]
fn the_hardest_jam_with_a_wall_has_the_published_length() {
    let hardest = levels("generate rush-hour --strategy all --size 5x5 --walls 1 --min-moves 21");
    assert!(!hardest.is_empty() && hardest.iter().all(|record| moves(record) == 21));
}

#[test]
fn filters_keep_their_part_of_the_list() {
    let all = levels(ALL);
    let pieces = |record: &Value| {
        let letters = record["board"].to_string().chars().filter(char::is_ascii_uppercase).collect::<Vec<_>>();
        std::collections::HashSet::<char>::from_iter(letters).len()
    };
    type IsWanted<'a> = &'a dyn Fn(&Value) -> bool;
    let cases: [(&str, IsWanted); 4] = [
        ("--min-moves 6", &|record| moves(record) >= 6),
        ("--max-moves 3", &|record| moves(record) <= 3),
        ("--difficulty easy", &|record| record["rating"]["tier"] == "easy"),
        ("--pieces 4-5", &|record| (4..=5).contains(&pieces(record))),
    ];
    for (flags, is_wanted) in cases {
        let wanted = Vec::from_iter(all.iter().filter(|record| is_wanted(record)).cloned());
        assert!(wanted.len() < all.len(), "{flags}");
        assert_eq!(column(&levels(&format!("{ALL} {flags}")), "board"), column(&wanted, "board"), "{flags}");
    }
    let splits = ["train", "valid", "test"].map(|split| levels(&format!("{ALL} --split {split}")));
    assert_eq!(splits.iter().map(Vec::len).sum::<usize>(), all.len());
    assert!(ids(&splits[0]).is_disjoint(&ids(&splits[2])));
}

#[test]
fn a_count_ends_the_list_early_and_one_beyond_its_end_fails() {
    assert_eq!(levels(&format!("{ALL} --count 5")), levels(ALL)[..5]);
    let here = Workspace::default();
    let short = here.run("generate rush-hour --strategy all --size 4x4 --count 40 --format jsonl").exits(1);
    assert_eq!(short.records().len(), 32);
    assert!(short.stderr.contains("found 32 of 40 levels: the list has no more"), "{}", short.stderr);
    here.run(&format!("{ALL} --count 5 -o all.yaml")).exits(0);
    let (before, none) = (here.read("all.yaml"), here.run(&format!("{ALL} --min-moves 40 -o all.yaml")).exits(1));
    assert!(none.stderr.contains("no jam of the list meets the request"), "{}", none.stderr);
    assert_eq!(here.read("all.yaml"), before);
}

#[test]
fn shards_follow_each_other_in_the_list() {
    let shards = Vec::from_iter((1..=3).flat_map(|shard| levels(&format!("{ALL} --shard {shard}/3"))));
    assert_eq!(column(&shards, "board"), column(&levels(ALL), "board"));
    assert!(levels(&format!("{ALL} --shard 1/1000")).is_empty());
}

#[test]
fn a_list_that_was_cut_anywhere_is_resumed_to_the_same_bytes() {
    for request in [ALL.to_owned(), format!("{ALL} --shard 2/3 --min-moves 3")] {
        let here = Workspace::default();
        here.run(&format!("{request} -o whole.jsonl")).exits(0);
        let whole = here.read("whole.jsonl");
        for sevenths in 0..=7 {
            here.write("cut.jsonl", &whole[..whole.len() * sevenths / 7]);
            here.run(&format!("{request} -o cut.jsonl --resume")).exits(0);
            assert!(here.read("cut.jsonl") == whole, "{request}: {sevenths}");
        }
        for other in ["--max-moves 30", "--walls 1"] {
            here.run(&format!("{request} {other} -o cut.jsonl --resume")).exits(2);
        }
        assert!(here.read("cut.jsonl") == whole);
    }
}

#[test]
fn excluded_puzzles_are_left_out_and_no_others() {
    let (here, all) = (Workspace::default(), levels(ALL));
    here.run(&format!("{ALL} --count 9 -o first.yaml")).exits(0);
    let rest = here.run(&format!("{ALL} --exclude first.yaml --format jsonl")).exits(0).records();
    assert_eq!(column(&rest, "board"), column(&all[9..], "board"));
}

#[test]
fn a_listed_pack_is_rerolled_and_extended_by_either_strategy() {
    let here = Workspace::default();
    here.run("generate rush-hour --strategy all --size 5x5 --min-moves 6 --count 4 -o pack.yaml").exits(0);
    let read = || here.run("convert pack.yaml --format jsonl").exits(0).records();
    let old = read();
    here.run("generate --recipe pack.yaml --reroll 2 -o pack.yaml").exits(0);
    here.run("generate --append Listed --count 3 -o pack.yaml").exits(0);
    here.run("generate --append Climbed --strategy climb --count 2 -o pack.yaml").exits(0);
    let new = read();
    assert_eq!((new.len(), ids(&new).len()), (9, 9));
    assert!(new[0]["id"] == old[0]["id"] && new[1]["id"] != old[1]["id"]);
    assert!(new.iter().all(|record| moves(record) >= 6));
    here.run("validate pack.yaml").exits(0);
}

#[test]
fn a_world_after_a_list_repeats_none_of_it_and_is_resumed() {
    let here = Workspace::default();
    here.write(
        "recipe.yaml",
        "game: rush-hour\nseed: 1\nsize: 5x4\nworlds:\n- {strategy: all, max_moves: 4}\n- {count: 3}\n",
    );
    let whole = here.run("generate --recipe recipe.yaml --format jsonl").exits(0);
    assert_eq!(ids(&whole.records()).len(), levels(&format!("{ALL} --max-moves 4")).len() + 3);
    here.write("cut.jsonl", &whole.stdout[..whole.stdout.len() - 20]);
    here.run("generate --recipe recipe.yaml --resume -o cut.jsonl").exits(0);
    assert!(here.read("cut.jsonl") == whole.stdout);
}

#[test]
fn what_cannot_be_listed_is_refused_with_the_reason() {
    for (flags, reason) in [
        ("rush-hour --size 7x7", "out of reach"),
        ("rush-hour --walls 3", "out of reach"),
        ("rush-hour --min-moves 52", "at most 51 moves"),
        ("rush-hour --curve easy..hard", "its own order"),
        ("rush-hour --size 4x4 --draw 1000000", "only in their order"),
        ("rush-hour --size 4x4 --shard 1/2 --dates 2027-01-04", "skip days"),
        ("sokoban", "jams of rush-hour"),
    ] {
        let run = Workspace::default().run(&format!("generate {flags} --strategy all"));
        assert!(run.code != 0 && run.stdout.is_empty() && run.stderr.contains(reason), "{flags}: {}", run.stderr);
    }
}

#[test]
fn a_climb_that_falls_short_points_to_the_list() {
    let run = Workspace::default().run("generate rush-hour --size 4x4 --min-moves 7 --count 50 --seed 1").exits(1);
    assert!(run.stderr.contains("--strategy all lists"), "{}", run.stderr);
}
