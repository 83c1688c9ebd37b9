//! The styles of `generate`, and how it spreads boxes and lengths.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use crate::Workspace;

fn levels(arguments: &str) -> Vec<Value> {
    Workspace::default().run(&format!("generate {arguments} --seed 1 --format jsonl")).exits(0).records()
}

fn boxes(level: &Value) -> usize {
    level["board"].to_string().matches(['$', '*']).count()
}

fn moves(level: &Value) -> u64 {
    level["min_moves"].as_u64().unwrap()
}

#[test]
fn a_plain_request_gets_the_best_style_and_a_replaced_revision_the_upgrade_step() {
    let workspace = Workspace::default();
    let recipe = |arguments: &str| {
        let pack = workspace.run(&format!("generate {arguments} --count 1 --format json")).exits(0).stdout;
        let recipe = &serde_json::from_str::<Value>(&pack).unwrap()["recipe"];
        (recipe["revision"].as_u64().unwrap(), recipe["style"].as_str().map(str::to_owned))
    };
    for newer in ["", "--revision 2", "--boxes 2-3", "--curve 10..20", "--size 8x8 --fill"] {
        assert_eq!(recipe(&format!("sokoban --seed 1 {newer}")), (2, Some("crafted".to_owned())), "{newer}");
    }
    assert_eq!(recipe("sokoban --seed 1 --revision 2 --size 5x5 --boxes 2"), (2, Some("compact".to_owned())));

    workspace.write("bare.yaml", "game: sokoban\nseed: 1\nboxes: 2\n");
    workspace.write("stored.yaml", "game: sokoban\nseed: 1\nboxes: 2\nrevision: 1\n");
    assert_eq!(recipe("--recipe bare.yaml --style compact").0, 2);
    assert_eq!(recipe("--recipe stored.yaml --style compact --revision 2").0, 2);
    for refused in ["--recipe stored.yaml", "sokoban --revision 1", "rush-hour --revision 1"] {
        let said = workspace.run(&format!("generate {refused}")).exits(2).stderr;
        assert!(said.contains("--revision 2") && said.contains("22eeaba"), "{said}");
    }
}

#[test]
fn a_pack_of_styled_worlds_remakes_on_any_threads_and_validates_strictly() {
    let workspace = Workspace::default();
    let worlds =
        ["crafted", "symmetric", "compact", "boxoban"].map(|style| format!("  - {{style: {style}, count: 2}}\n"));
    workspace.write(
        "recipe.yaml",
        format!(
            "game: sokoban\nseed: 3\nscores: 15..45\nstyle: compact\nworlds:\n{}  - {{strategy: random, count: 1}}\n",
            worlds.concat()
        ),
    );
    workspace.run("generate --recipe recipe.yaml --threads 1 -o pack.yaml").exits(0);
    workspace.run("generate --recipe pack.yaml --threads 3 -o again.yaml").exits(0);
    assert_eq!(workspace.read("again.yaml"), workspace.read("pack.yaml"));
    for level in workspace.run("validate pack.yaml --strict --time-limit 600 --format jsonl").exits(0).records() {
        assert_eq!(level["rating"]["revision"], 2);
        assert!((15.0..=45.0).contains(&level["rating"]["score"].as_f64().unwrap()));
    }
}

#[test]
fn a_range_of_boxes_is_spread_evenly_and_rises_along_a_curve() {
    let mut counts = HashMap::new();
    levels("sokoban --boxes 1-3 --count 18").iter().for_each(|level| *counts.entry(boxes(level)).or_insert(0) += 1);
    assert!((1..=3).all(|boxes| (5..=7).contains(&counts[&boxes])), "{counts:?}");
    let curve = levels("sokoban --boxes 2-3 --count 6 --curve 10..45");
    assert_eq!((boxes(&curve[0]), boxes(&curve[5])), (2, 3));
}

#[test]
fn a_range_of_lengths_is_spread_evenly() {
    for (request, range) in [
        ("rush-hour --min-moves 6 --max-moves 11", 6..=11),
        ("sokoban --boxes 2 --min-moves 20 --max-moves 25", 20..=25),
    ] {
        let lengths: Vec<u64> = levels(&format!("{request} --count 24")).iter().map(moves).collect();
        assert!(
            range
                .map(|length| lengths.iter().filter(|&&found| found == length).count())
                .all(|count| (2..=6).contains(&count)),
            "{lengths:?}"
        );
    }
}

#[test]
fn the_splits_of_a_tiny_board_have_like_lengths() {
    let mut ids = HashSet::new();
    let means = ["train", "valid", "test"].map(|split| {
        let part = levels(&format!("sokoban --size 6x6 --boxes 2 --count 20 --split {split}"));
        let lines: String = part.iter().map(|level| format!("{level}\n")).collect();
        Workspace::default().pipe(&lines, "validate - --strict --time-limit 600").exits(0);
        assert!(part.iter().all(|level| level["split"] == split && ids.insert(level["id"].to_string())));
        part.iter().map(moves).sum::<u64>() as f64 / 20.0
    });
    assert!(means.iter().all(|mean| (mean - means[0]).abs() < 1.5), "{means:?}");
}

#[test]
fn jams_with_decoys_that_were_asked_for_validate_strictly() {
    let workspace = Workspace::default();
    workspace.run("generate rush-hour --seed 1 --count 4 --pieces 11 --max-moves 5 -o jams.yaml").exits(0);
    workspace.run("validate jams.yaml --strict --time-limit 600").exits(0);
    workspace.run("convert jams.yaml --format lines -o bare.txt").exits(0);
    assert!(workspace.run("validate bare.txt --strict --time-limit 600").exits(1).stderr.contains("never matters"));
}
