//! `generate`: seeds, filters, refusals and requests that cannot be met.

use std::collections::HashSet;

use serde_json::Value;

use crate::Workspace;

/// Quick requests, one for each game.
pub const SOKOBAN: &str = "generate sokoban --size 8x8 --boxes 2";
pub const RUSH_HOUR: &str = "generate rush-hour --size 5x5 --max-moves 8";

/// The records of a `generate` command that succeeds.
#[track_caller]
pub fn levels(command: &str) -> Vec<Value> {
    Workspace::default().run(&format!("{command} --format jsonl")).exits(0).records()
}

pub fn column<'a>(records: &'a [Value], field: &str) -> Vec<&'a Value> {
    records.iter().map(|record| &record[field]).collect()
}

pub fn ids(records: &[Value]) -> HashSet<&str> {
    records.iter().map(|record| record["id"].as_str().unwrap()).collect()
}

pub fn scores(records: &[Value]) -> Vec<f64> {
    records.iter().map(|record| record["rating"]["score"].as_f64().unwrap()).collect()
}

#[test]
fn threads_change_neither_the_pack_nor_the_summary() {
    for request in [SOKOBAN, RUSH_HOUR, "generate sokoban --size 6x6 --boxes 1 --strategy random"] {
        let [one, five] = [1, 5].map(|threads| {
            Workspace::default().run(&format!("{request} --seed 7 --count 30 --threads {threads}")).exits(0)
        });
        assert_eq!((&one.stdout, &one.stderr), (&five.stdout, &five.stderr));
        assert!(one.stdout.contains("recipe:"), "{}", one.stdout);
        for fate in ["dead square", "frozen", "unsolvable", "too easy", "too hard", "duplicate", "kept"] {
            assert!(one.stderr.contains(fate), "{}", one.stderr);
        }
    }
}

#[test]
fn a_smaller_count_is_a_prefix_and_another_seed_is_not() {
    for request in [SOKOBAN, RUSH_HOUR] {
        let (few, many) = (levels(&format!("{request} --seed 7")), levels(&format!("{request} --seed 7 --count 25")));
        assert_eq!(few, many[..10]);
        assert_eq!(ids(&many).len(), 25);
        assert_eq!(column(&few, "index"), (1..=10).map(Value::from).collect::<Vec<_>>().iter().collect::<Vec<_>>());
        assert_ne!(ids(&few), ids(&levels(&format!("{request} --seed 2027-03-01"))));
    }
}

#[test]
fn spelling_out_the_defaults_changes_nothing() {
    let spelled =
        levels("generate sokoban --seed 7 --count 2 --size 10x10 --strategy climb --style crafted --revision 2");
    assert_eq!(levels("generate sokoban --seed 7 --count 2"), spelled);
}

#[test]
fn a_seed_that_was_drawn_is_printed_even_when_quiet() {
    let run = Workspace::default().run(&format!("{SOKOBAN} --count 2 --quiet --format jsonl")).exits(0);
    let seed = run.stderr.strip_prefix("seed: ").unwrap().trim();
    assert_eq!(levels(&format!("{SOKOBAN} --count 2 --seed {seed}")), run.records());
}

#[test]
fn levels_meet_their_filters_and_pass_validation() {
    let here = Workspace::default();
    for (request, moves) in [(SOKOBAN, 21), ("generate rush-hour", 9)] {
        here.run(&format!("{request} --seed 7 --count 4 --min-moves {moves} --max-moves {moves} -o pack.yaml"))
            .exits(0);
        let checked = here.run("validate pack.yaml --time-limit 600 --format jsonl").exits(0).records();
        assert_eq!(column(&checked, "min_moves"), [moves; 4].map(Value::from).each_ref());
    }
}

#[test]
fn one_level_is_remade_from_its_draw() {
    for request in [format!("{SOKOBAN} --seed 7"), format!("{SOKOBAN} --seed 7 --curve beginner..easy")] {
        let mut level = levels(&request).remove(6);
        level["index"] = 1.into();
        assert_eq!(levels(&format!("{request} --draw {}", level["draw"])), [level]);
    }
}

#[test]
fn a_level_number_is_not_taken_for_a_draw() {
    let run = Workspace::default().run(&format!("{SOKOBAN} --seed 7 --draw 3")).exits(1);
    assert!(run.stdout.is_empty() && run.stderr.contains("draw 3 gives no level"), "{}", run.stderr);
}

#[test]
fn a_curve_rises_evenly_through_its_tiers() {
    for game in ["sokoban", "rush-hour"] {
        let scores = scores(&levels(&format!("generate {game} --seed 1 --count 13 --curve beginner..easy")));
        assert!(scores.windows(2).all(|pair| (0.0..12.0).contains(&(pair[1] - pair[0]))), "{scores:?}");
        assert!(scores[0] < 8.0 && (32.0..40.0).contains(&scores[12]), "{scores:?}");
    }
}

#[test]
fn contradictions_are_usage_errors_and_write_nothing() {
    for (flags, cause) in [
        ("sokoban --min-moves 9 --max-moves 8", "--min-moves 9 is above --max-moves 8"),
        ("sokoban --min-pushes 9 --max-moves 8", "--min-pushes 9 is above --max-moves 8"),
        ("sokoban --walls 1", "walls is not a setting of sokoban"),
        ("rush-hour --min-pushes 1", "min-pushes is not a setting of rush-hour"),
        ("rush-hour --pieces 9-8", "minimum above its maximum"),
        ("sokoban --boxes 0", "at least one box"),
        ("sokoban --count 0", "the count must be"),
        ("sokoban --curve hard..easy", "write easy..hard"),
        ("sokoban --curve easy..hard --difficulty easy", "not both"),
        ("sokoban --shard 0/4", "no shard 0/4"),
        ("sokoban --shard 5/4", "no shard 5/4"),
        ("sokoban --reroll 11", "no level 11"),
        ("sokoban --revision 4", "revision 4"),
    ] {
        let here = Workspace::default();
        let run = here.run(&format!("generate {flags} -o pack.yaml")).exits(2);
        assert!(run.stderr.contains(cause), "{}", run.stderr);
        assert!(!here.path("pack.yaml").exists());
    }
}

#[test]
fn what_is_known_to_be_impossible_is_refused_without_a_draw() {
    for flags in
        ["rush-hour --size 2x2", "sokoban --size 5x5 --boxes 9", "sokoban --max-moves 0", "sokoban --size 300x300"]
    {
        let run = Workspace::default().run(&format!("generate {flags} --seed 1")).exits(1);
        assert!(run.stdout.is_empty() && !run.stderr.contains("draws"), "{}", run.stderr);
    }
}

#[test]
fn a_minimum_above_all_positions_is_refused_without_a_draw() {
    let here = Workspace::default();
    here.write("room.xsb", "######\n#----#\n#----#\n#----#\n######\n");
    for flags in ["--min-pushes", "--min-moves", "--curve easy..hard --min-pushes", "--room room.xsb --min-pushes"] {
        let run = here.run(&format!("generate sokoban --seed 1 {flags} 4294967295")).exits(1);
        assert!(run.stdout.is_empty() && run.stderr.contains("4294967295 is impossible"), "{}", run.stderr);
    }
}

#[test]
fn a_hopeless_request_ends_and_says_how_close_it_came() {
    let run = Workspace::default().run("generate sokoban --seed 1 --size 6x6 --boxes 1 --min-moves 70").exits(1);
    assert!(run.stderr.contains("found 0 of 10 levels"), "{}", run.stderr);
    assert!(run.stderr.contains("moves (wanted at least 70)"), "{}", run.stderr);
}

#[test]
fn when_a_tiny_board_runs_out_what_was_found_is_kept() {
    let here = Workspace::default();
    let run = here.run("generate sokoban --seed 1 --size 5x5 --boxes 1 --count 100000 -o all.jsonl").exits(1);
    assert!(run.stderr.contains("duplicates") && run.stderr.contains("rooms or clusters ran out"), "{}", run.stderr);
    let found = here.run("validate all.jsonl --time-limit 600 --format jsonl").exits(0).records();
    assert_eq!(ids(&found).len(), found.len());
    assert!(run.stderr.contains(&format!("found {} of", found.len())), "{}", run.stderr);
}
