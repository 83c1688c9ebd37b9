//! `improve`.

use serde_json::{Value, json};

use crate::Workspace;

/// The wall between the box and its goal is all that is wrong.
const WALLED: &str = "#######\n#@$-#.#\n#######\nTitle: Lane\n";
const HALL: &str = "######\n#----#\n#@$.-#\n#----#\n######\n";
/// B can never leave the way out.
const STUCK: &str = "..B.\nAAB.\n..B.\n.CC.\n";

fn variants(level: &str, flags: &str) -> Vec<Value> {
    let space = Workspace::default();
    let run = space.pipe(level, &format!("improve - --format jsonl {flags}")).exits(0);
    space.pipe(&run.stdout, "validate -").exits(0);
    run.records()
}

#[test]
fn the_report_draws_both_boards_and_says_the_edit() {
    let run = Workspace::default().pipe(WALLED, "improve -").exits(0);
    let expected = [
        "level 1 \"Lane\": repaired in 1 edit",
        "",
        "     before                after",
        "     1 2 3 4 5 6 7         1 2 3 4 5 6 7",
        "  1  # # # # # # #      1  # # # # # # #",
        "  2  # @ $ -[#]. #      2  # @ $ -[-]. #",
        "  3  # # # # # # #      3  # # # # # # #",
        "",
        "  1. remove the wall at row 2, column 5",
    ];
    assert_eq!(Vec::from_iter(run.stdout.lines().take(expected.len())), expected);
    assert!(run.stdout.contains("score  unsolvable -> ") && run.stdout.contains("moves  3\n"), "{}", run.stdout);
}

#[test]
fn a_variant_is_a_rated_record_with_its_source_and_edits() {
    let record = &variants(&format!("{HALL}\n{WALLED}"), "--level 2 --keep walls,boxes --edits 1")[0];
    assert_eq!((&record["index"], &record["source"], &record["title"]), (&json!(1), &json!(2), &json!("Lane")));
    assert_eq!((&record["board"][1], &record["min_moves"]), (&json!("#@$.#-#"), &json!(1)));
    assert_eq!(record["edits"][0]["kind"], "move-goal");
    assert_eq!(record["edits"][0]["to"], json!([{"row": 1, "column": 3}]));
    assert_eq!(record["rating"]["tier"], "beginner");
}

#[test]
fn filters_get_the_fewest_edits_and_none_if_they_are_met() {
    for record in variants(HALL, "--min-moves 5 --count 3") {
        assert!(record["min_moves"].as_u64() >= Some(5) && record["edits"].as_array().unwrap().len() == 1);
    }
    assert_eq!(variants(HALL, "--difficulty beginner")[0]["edits"], json!([]));
    let easier = &variants("######\n#---@#\n#-$--#\n#--.-#\n######\n", "--max-moves 4")[0];
    assert!(easier["min_moves"].as_u64() <= Some(4) && easier["edits"].as_array().unwrap().len() == 1);
}

#[test]
fn a_jam_is_repaired_and_a_seed_repeats_on_any_number_of_threads() {
    let jams = format!("{STUCK}\n{}", STUCK.replace(".CC.", "..CC"));
    let records = variants(&jams, "--count 2 --seed 7 --threads 1");
    assert_eq!(Vec::from_iter(records.iter().map(|record| record["source"].as_u64().unwrap())), [1, 1, 2, 2]);
    assert_eq!(records, variants(&jams, "--count 2 --seed 7 --threads 3"));
}

#[test]
fn a_level_without_a_variant_is_named_and_never_lost() {
    let space = Workspace::default();
    space.write("in.xsb", WALLED);
    let run = space.run("improve in.xsb --min-moves 90 --edits 1").exits(1);
    assert!(run.stderr.contains("level 1 \"Lane\" has no variant that meets the filters"), "{}", run.stderr);
    assert!(run.stderr.contains("the nearest takes 3 moves"), "{}", run.stderr);
    space.run("improve in.xsb --min-moves 90 --edits 1 -o in.xsb").exits(1);
    space.run("improve in.xsb").exits(0);
    assert_eq!(space.read("in.xsb"), WALLED);
    for flags in ["--edits 0", "--count 0", "--keep doors", "--min-score 50 --max-score 40"] {
        space.run(&format!("improve in.xsb {flags}")).exits(2);
    }
}

#[test]
fn what_the_limits_leave_open_is_said() {
    let space = Workspace::default();
    let cut = space.pipe(HALL, "improve - --state-limit 2000").exits(0);
    assert!(cut.stderr.contains("the search ended early (state limit reached)"), "{}", cut.stderr);
    let undecided = space.pipe(HALL, "improve - --state-limit 1").exits(3);
    assert!(undecided.stderr.contains("level 1 is undecided"), "{}", undecided.stderr);
}

#[test]
fn a_filter_of_the_other_game_is_refused() {
    for flag in ["--min-pushes", "--max-pushes", "--min-box-changes"] {
        let run = Workspace::default().pipe(STUCK, &format!("improve - {flag} 3")).exits(2);
        assert!(run.stderr.contains(&format!("level 1: {flag} is not a setting of rush-hour")), "{}", run.stderr);
    }
}

#[test]
fn an_idea_is_reached_like_any_other_filter() {
    let record =
        &variants("########\n#.-$@--#\n####---#\n########\n", "--idea detour --edits 1 --keep walls,goals,boxes")[0];
    assert_eq!((&record["ideas"], &record["edits"][0]["kind"]), (&json!(["detour"]), &json!("move-player")));
}

#[test]
fn a_level_with_rules_is_repaired_by_its_terrain() {
    let record = &variants("Rules: holes\n\n######\n#@$O.#\n######\n", "--edits 1 --keep walls,goals,boxes,player")[0];
    assert_eq!((&record["rules"], &record["board"][1]), (&json!(["holes"]), &json!("#@$-.#")));
}
