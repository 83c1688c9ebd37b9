//! `filter`.

use serde_json::{Value, json};

use crate::Workspace;
use crate::generate::{SOKOBAN, column, levels};

/// Corridors, whose optima can be counted by eye: 5 moves and 2 pushes; 1 and 1; 4 and 4; and the
/// first again, mirrored.
const CORRIDORS: &str = "\
#########\n#@---$-.#\n#########\nTitle: Walk\nAuthor: Tester\n
#####\n#@$.#\n#####\nTitle: Nudge\n
########\n#@$---.#\n########\nTitle: Shove\n
#########\n#.-$---@#\n#########\nTitle: Mirror\n";

fn titles(flags: &str) -> String {
    let here = Workspace::default();
    here.write("nudge.xsb", "###\n#@#\n#$#\n#.#\n###\n");
    let records = here.pipe(CORRIDORS, &format!("filter - {flags} --format jsonl")).exits(0).records();
    assert!((1..).zip(&records).all(|(index, record)| record["index"] == index));
    records.iter().map(|record| record["title"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn filters_test_the_optima() {
    assert_eq!(titles("--min-moves 5"), "Walk Mirror");
    assert_eq!(titles("--min-moves 4 --max-moves 4"), "Shove");
    assert_eq!(titles("--min-moves 2 --max-pushes 2"), "Walk Mirror");
    assert_eq!(titles("--min-pushes 3"), "Shove");
    assert_eq!(titles("--min-box-changes 2"), "");
    assert_eq!(titles("--difficulty expert"), "");
    assert_eq!(titles("--difficulty beginner"), "Walk Nudge Shove Mirror");
}

#[test]
fn levels_are_sorted_deduplicated_and_excluded() {
    assert_eq!(titles("--sort moves"), "Nudge Shove Walk Mirror");
    assert_eq!(titles("--sort pushes --reverse"), "Shove Walk Mirror Nudge");
    assert_eq!(titles("--sort title"), "Mirror Nudge Shove Walk");
    assert_eq!(titles("--dedupe"), "Walk Nudge Shove");
    assert_eq!(titles("--exclude nudge.xsb"), "Walk Shove Mirror");
}

#[test]
fn only_what_the_filters_need_is_worked_out_and_credits_stay() {
    let walk =
        Workspace::default().pipe(CORRIDORS, "filter - --min-moves 5 --format jsonl").exits(0).records().remove(0);
    assert_eq!(
        (&walk["author"], &walk["min_moves"], &walk["solution"]),
        (&json!("Tester"), &json!(5), &json!("rrrRR"))
    );
    assert_eq!((&walk["min_pushes"], &walk["rating"]), (&Value::Null, &Value::Null));
}

#[test]
fn stored_numbers_are_not_trusted() {
    let liar = json!({"game": "sokoban", "board": ["#####", "#@$.#", "#####"], "solution": "R", "min_moves": 50});
    let filter = |flags| Workspace::default().pipe(&format!("{liar}\n"), &format!("filter - {flags} --format jsonl"));
    assert_eq!(filter("--min-moves 2").exits(0).stdout, "");
    assert_eq!(filter("--max-moves 2").exits(0).records()[0]["min_moves"], 1);
    assert_eq!(filter("--dedupe").exits(0).records()[0]["min_moves"], Value::Null);
}

#[test]
fn without_a_filter_plausible_numbers_are_checked_too() {
    let passed_on = |field: &str, claim: u32| {
        let mut level = json!({"game": "sokoban", "board": ["#######", "#@-$-.#", "#######"], "solution": "rRR"});
        level[field] = claim.into();
        let record = Workspace::default().pipe(&format!("{level}\n"), "filter - --format jsonl").exits(0).records();
        record[0][field].clone()
    };
    assert_eq!(passed_on("min_moves", 3), json!(3));
    assert_eq!(passed_on("min_moves", 2), json!(3));
    assert_eq!(passed_on("min_pushes", 1), json!(2));
    assert_eq!(passed_on("lower_bound", 9), Value::Null);
}

#[test]
fn a_filtered_pack_keeps_its_draws_and_ratings_but_claims_no_recipe() {
    let here = Workspace::default();
    here.run(&format!("{SOKOBAN} --seed 7 -o pack.json")).exits(0);
    here.run("filter pack.json --min-moves 1 -o kept.json").exits(0);
    let pack: Value = serde_json::from_str(&here.read("kept.json")).unwrap();
    assert_eq!((&pack["recipe"], &pack["levels"]), (&Value::Null, &json!(levels(&format!("{SOKOBAN} --seed 7")))));
}

#[test]
fn undecided_levels_are_named_and_left_out() {
    let here = Workspace::default();
    let hall = "########\n#------#\n#-$-$--#\n#@-----#\n#---..-#\n#------#\n########\nTitle: Hall\n";
    let run = here.pipe(hall, "filter - --max-moves 500 --state-limit 1 --format jsonl").exits(3);
    assert!(run.stdout.is_empty() && run.stderr.contains("Hall"), "{}", run.stderr);
}

#[test]
fn broken_and_unsolvable_levels_are_named_while_the_others_go_on() {
    let levels = format!("#####\n#@$-#\n#####\nTitle: Goalless\n\n#####\n#$@.#\n#####\nTitle: Stuck\n\n{CORRIDORS}");
    let run = Workspace::default().pipe(&levels, "filter - --max-moves 1 --format jsonl").exits(1);
    assert!(run.stderr.contains("Goalless") && run.stderr.contains("Stuck"), "{}", run.stderr);
    assert_eq!(column(&run.records(), "title"), [&json!("Nudge")]);
}

#[test]
fn a_minimum_above_its_maximum_is_a_usage_error() {
    Workspace::default().pipe(CORRIDORS, "filter - --min-pushes 3 --max-pushes 2").exits(2);
}

#[test]
fn validate_names_the_flag_that_drops_a_repeated_trick() {
    let twins = "######\n#@$-.#\n######\n\n######\n#@$-.#\n#-####\n###\n";
    assert!(Workspace::default().pipe(twins, "validate -").exits(0).stderr.contains("with --distinct-solutions"));
}
