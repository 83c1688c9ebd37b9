//! Klotski from the command line: solving, checking, improving and generating.

use std::collections::BTreeSet;

use serde_json::json;

use crate::Workspace;

const SMALL: &str = "AA.\nBC.\n...\n";

#[test]
fn a_board_is_solved_by_moves_or_by_steps_and_its_record_has_target_and_goal() {
    let solved = |options: &str| {
        let run = Workspace::default().pipe(SMALL, &format!("solve - --game klotski --format jsonl {options}"));
        run.exits(0).records().remove(0)
    };
    let record = solved("");
    assert_eq!([&record["game"], &record["target"], &record["goal"]], [&json!("klotski"), &json!("A"), &json!([2, 0])]);
    assert_eq!((&record["min_moves"], &solved("--optimize steps")["min_steps"]), (&json!(3), &json!(6)));
}

#[test]
fn validation_names_what_is_wrong() {
    let told = |board: &str, code: i32| {
        let run = Workspace::default().pipe(board, "validate - --game klotski").exits(code);
        run.stdout + &run.stderr
    };
    assert!(told("AA.\n#.#\n...\n", 1).contains("it cannot pass the walls"));
    assert!(told("AAB\nCC.\n.B.\n", 1).contains("has a split piece B"));
    assert!(told("AAB\n...\n...\n", 0).contains("has a piece B that never matters"));
}

#[test]
fn every_algorithm_finds_the_same_optimum() {
    let trials = Workspace::default().pipe(SMALL, "compare - --game klotski --format jsonl").exits(0).records();
    let optimal = Vec::from_iter(trials.iter().filter(|trial| trial["optimal"] == true));
    assert!(optimal.len() >= 7 && optimal.iter().all(|trial| trial["cost"] == 3), "{trials:?}");
}

#[test]
fn improve_repairs_a_board_and_keeps_its_goal() {
    let workspace = Workspace::default();
    workspace.pipe("A..\nBBB\n#.#\n", "improve - --game klotski --edits 1 -o better.jsonl").exits(0);
    let records = workspace.run("validate better.jsonl --format jsonl").exits(0).records();
    assert!(!records.is_empty() && records.iter().all(|record| record["goal"] == json!([2, 1])), "{records:?}");
}

#[test]
fn a_pack_is_the_same_on_any_threads_passes_validation_and_can_be_rerolled() {
    let workspace = Workspace::default();
    let command = "generate klotski --size 3x4 --seed 7 --count 6 --min-moves 5 --max-moves 12";
    workspace.run(&format!("{command} --threads 1 -o one.yaml")).exits(0);
    workspace.run(&format!("{command} --threads 3 -o three.yaml")).exits(0);
    assert_eq!(workspace.read("one.yaml"), workspace.read("three.yaml"));
    assert!(workspace.read("one.yaml").contains("format: 2"));
    let records = workspace.run("validate one.yaml --format jsonl").exits(0).records();
    assert_eq!(BTreeSet::from_iter(records.iter().map(|record| record["id"].to_string())).len(), 6);
    assert!(records.iter().all(|record| (5..=12).contains(&record["min_moves"].as_u64().unwrap())));
    assert!(records.iter().all(|record| record.get("warnings").is_none()), "{records:?}");

    let rerolled = workspace.run(&format!("{command} --reroll 2 --format jsonl")).exits(0).records();
    let is_same = Vec::from_iter(records.iter().zip(&rerolled).map(|(old, new)| old["id"] == new["id"]));
    assert_eq!(is_same, [true, false, true, true, true, true]);
}

#[test]
fn a_curve_rises() {
    let run = Workspace::default().run("generate klotski --size 3x4 --seed 7 --count 3 --curve 8..24 --format jsonl");
    let scores =
        Vec::from_iter(run.exits(0).records().iter().map(|record| record["rating"]["score"].as_f64().unwrap()));
    assert!(scores.len() == 3 && scores.is_sorted() && scores[0] < 12.0 && scores[2] > 20.0, "{scores:?}");
}

#[test]
fn a_curve_from_the_foot_of_the_scale_starts_with_two_moves() {
    let run = Workspace::default().run("generate klotski --size 3x4 --seed 7 --count 2 --curve 2..12 --format jsonl");
    assert_eq!(run.exits(0).records()[0]["min_moves"], 2);
}

#[test]
fn requests_that_cannot_be_met_are_refused_at_once() {
    for (options, cause) in [
        ("--size 7x4", "3 to 6 rows and columns"),
        ("--boxes 3", "not a setting of klotski"),
        ("--pieces 19", "at most 18 pieces"),
        ("--max-moves 5 --difficulty hard", "never that difficult"),
    ] {
        let run = Workspace::default().run(&format!("generate klotski {options}"));
        assert!(run.code != 0 && run.stderr.contains(cause), "{options}: {}", run.stderr);
    }
}
