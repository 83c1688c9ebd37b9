//! Packs to play through: no repeated trick, breathers, cycles and dates.

use std::collections::HashSet;

use serde_json::Value;

use crate::Workspace;
use crate::generate::{column, levels, scores};

const TINY: &str = "generate sokoban --style compact --size 6x6 --boxes 2 --max-moves 16";

/// The pushes of a record, worked out from the letters of its solution alone.
fn pushes(record: &Value) -> Vec<[i32; 4]> {
    let seen_from = |turn: &dyn Fn([i32; 2]) -> [i32; 2]| {
        let (mut x, mut y, mut pushes) = (0, 0, Vec::new());
        for letter in record["solution"].as_str().unwrap().chars() {
            let [dx, dy] = turn([[-1, 0], [0, -1], [1, 0], [0, 1]]["lurd".find(letter.to_ascii_lowercase()).unwrap()]);
            pushes.extend(letter.is_uppercase().then_some([x, y, dx, dy]));
            (x, y) = (x + dx, y + dy);
        }
        pushes.sort_unstable();
        let [left, top, ..] = pushes[0];
        Vec::from_iter(pushes.iter().map(|&[x, y, dx, dy]| [x - left, y - top, dx, dy]))
    };
    let flips = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
    let views = flips.map(|[a, b]| [seen_from(&|[x, y]| [a * x, b * y]), seen_from(&|[x, y]| [a * y, b * x])]);
    views.into_iter().flatten().min().unwrap()
}

fn tricks(records: &[Value]) -> HashSet<Vec<[i32; 4]>> {
    records.iter().map(pushes).collect()
}

#[test]
fn no_two_levels_have_the_same_pushes_and_none_has_those_of_an_excluded_one() {
    let workspace = Workspace::default();
    let first = workspace.run(&format!("{TINY} --seed 1 --count 25 --format jsonl")).exits(0);
    assert!(first.stderr.contains("same trick"), "no repeat was ever drawn: {}", first.stderr);
    workspace.write("first.jsonl", &first.stdout);
    let more = workspace.run(&format!("{TINY} --seed 2 --count 10 --exclude first.jsonl --format jsonl")).exits(0);
    assert_eq!(tricks(&[first.records(), more.records()].concat()).len(), 35);
}

#[test]
fn a_trick_comes_again_once_there_is_no_other() {
    let request = "generate sokoban --style compact --size 6x6 --boxes 1 --max-pushes 1 --seed 1 --count 4";
    let run = Workspace::default().run(&format!("{request} --format jsonl")).exits(0);
    assert_eq!((run.records().len(), tricks(&run.records()).len()), (4, 1));
    assert!(run.stderr.contains("solved like an earlier one: 3"), "{}", run.stderr);
}

#[test]
fn a_world_that_has_run_out_of_tricks_makes_the_next_no_less_choosy() {
    let workspace = Workspace::default();
    let worlds = "[{count: 12, max_pushes: 2}, {count: 1, min_pushes: 2, max_pushes: 3}]";
    workspace.write(
        "recipe.yaml",
        format!("game: sokoban\nseed: 2\nboxes: 1\nstyle: compact\nsize: 6x6\nworlds: {worlds}\n"),
    );
    let pack = workspace.run("generate --recipe recipe.yaml --format jsonl").exits(0).records();
    assert_eq!((tricks(&pack[..12]).len(), tricks(&pack).len()), (3, 4));
}

#[test]
fn validate_remarks_on_a_repeated_trick_and_filter_drops_it() {
    let workspace = Workspace::default();
    workspace.write(
        "three.xsb",
        "######\n#@$ .#\n######\n\n#######\n#@$  .#\n#######\n\n####\n#.##\n#  #\n#$ #\n# @#\n####\n",
    );
    let checked = workspace.run("validate three.xsb --format jsonl").exits(0).records();
    let repeats = checked.iter().map(|record| record["remarks"].to_string().contains("is solved like level 1"));
    assert_eq!(Vec::from_iter(repeats), [false, false, true]);
    let kept = workspace.run("filter three.xsb --distinct-solutions --format jsonl").exits(0);
    assert_eq!(column(&kept.records(), "solution"), ["RR", "RRR"]);
    assert!(kept.stderr.contains("1 same solution"), "{}", kept.stderr);
}

#[test]
fn breathers_are_easier_than_their_neighbours_and_the_rest_still_rise() {
    let scores = scores(&levels("generate rush-hour --seed 1 --count 10 --curve 25..43 --breathers 3"));
    for at in [2, 5, 8] {
        let drop = (scores[at - 1] + scores[at + 1]) / 2.0 - scores[at];
        assert!((10.0..20.0).contains(&drop), "{scores:?}");
    }
    assert!([0, 1, 3, 4, 6, 7, 9].map(|at| scores[at]).is_sorted(), "{scores:?}");
}

#[test]
fn a_dated_cycle_gives_each_day_its_tier_in_shards_and_after_resuming() {
    let request = "generate rush-hour --seed 1 --count 5 --size 5x5 --cycle easy,beginner --dates 2028-02-27";
    let pack = levels(request);
    assert_eq!(column(&pack, "date"), ["2028-02-27", "2028-02-28", "2028-02-29", "2028-03-01", "2028-03-02"]);
    let tiers = Vec::from_iter(pack.iter().map(|record| &record["rating"]["tier"]));
    assert_eq!(tiers, ["easy", "beginner", "easy", "beginner", "easy"]);
    assert_eq!(column(&levels(&format!("{request} --shard 2/2")), "date"), ["2028-02-28", "2028-03-01"]);

    let workspace = Workspace::default();
    workspace.run(&format!("{} -o days.jsonl", request.replace("--count 5", "--count 2"))).exits(0);
    workspace.run(&format!("{request} --resume -o days.jsonl")).exits(0);
    assert_eq!(workspace.run("convert days.jsonl --format jsonl").exits(0).records(), pack);
}

#[test]
fn a_rhythm_that_makes_no_sense_is_refused() {
    for (flags, cause) in [
        ("--breathers 4", "needs a --curve"),
        ("--breathers 1 --curve 10..20", "2 or more"),
        ("--cycle easy,hard --difficulty easy", "gives each level its tier"),
        ("--cycle easy,tough", "tough"),
        ("--dates 2027-02-29", "28 days"),
        ("--dates 9999-12-30", "year 9999"),
    ] {
        let run = Workspace::default().run(&format!("generate rush-hour --seed 1 {flags}")).exits(2);
        assert!(run.stderr.contains(cause), "{}", run.stderr);
    }
}

#[test]
fn a_short_length_takes_fewer_boxes_and_every_split_has_the_shortest_jams() {
    for moves in [2, 3, 5, 8] {
        let made = levels(&format!("generate sokoban --seed 1 --count 2 --min-moves {moves} --max-moves {moves}"));
        assert_eq!(column(&made, "min_moves"), [moves, moves]);
    }
    let jams = levels("generate rush-hour --seed 1 --count 1 --min-moves 2 --max-moves 2 --split test");
    assert_eq!(column(&jams, "min_moves"), [2]);
}
