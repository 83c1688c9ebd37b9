//! Ideas, and the filters on how a level plays.

use serde_json::{Value, json};

use crate::Workspace;
use crate::generate::{column, levels};

const LEVELS: &str = "\
######
#@$-.#
######
Title: Plain

########
####---#
#+$----#
########
Title: Turn

########
###----#
#@*----#
###-$-.#
########
Title: Door
";

#[test]
fn rate_lists_the_proved_ideas_and_names_them_for_players() {
    let here = Workspace::default();
    let records = here.pipe(LEVELS, "rate - --format jsonl").exits(0).records();
    let ideas = Value::from_iter(records.iter().map(|record| record["ideas"].clone()));
    assert_eq!(ideas, json!([[], ["detour"], ["detour", "leave-goal"]]));
    let text = here.pipe(LEVELS, "rate - --quiet").exits(0).stdout;
    assert_eq!(text.matches("leave-goal: a box must be pushed off a goal").count(), 1, "{text}");
}

#[test]
fn filter_keeps_the_levels_with_an_idea_with_detours_or_with_short_walks() {
    let titles = |flags: &str| {
        let kept = Workspace::default().pipe(LEVELS, &format!("filter - {flags} --format jsonl")).records();
        Vec::from_iter(kept.iter().map(|record| record["title"].as_str().unwrap().to_owned())).join(" ")
    };
    assert_eq!(titles("--idea detour"), "Turn Door");
    assert_eq!(titles("--idea leave-goal"), "Door");
    assert_eq!(titles("--idea make-way"), "");
    // Turn is solved by RRRurrdLLLL: three pushes away, and four steps round the box.
    assert_eq!(titles("--min-detours 3"), "Turn");
    assert_eq!(titles("--min-detours 4"), "");
    // Door is solved by RRdRRuLL.
    assert_eq!(titles("--max-walk 0"), "Plain");
    assert_eq!(titles("--max-walk 3"), "Plain Door");
    assert_eq!(titles("--max-walk 4"), "Plain Turn Door");
}

#[test]
fn validate_refutes_an_idea_that_a_level_can_do_without() {
    let claim = r#######"{"board":["######","#@$-.#","######"],"ideas":["detour"]}"#######;
    let run = Workspace::default().pipe(claim, "validate -").exits(1);
    assert!((run.stdout + &run.stderr).contains("claims the idea detour"));
}

#[test]
fn lessons_are_generated_with_just_their_idea_and_few_boxes() {
    let records = levels("generate sokoban --seed 1 --count 3 --idea make-way --difficulty beginner");
    assert!(column(&records, "ideas").iter().all(|ideas| **ideas == json!(["make-way"])), "{records:?}");
    assert!(records.iter().all(|record| record["board"].to_string().matches(['$', '*']).count() == 2));
    let refused = Workspace::default().run("generate sokoban --idea leave-goal --boxes 1").exits(1);
    assert!(refused.stderr.contains("at least 2 boxes"), "{}", refused.stderr);
}

#[test]
fn generated_levels_have_the_traps_that_are_asked_for() {
    for record in levels("generate sokoban --seed 1 --count 2 --boxes 2 --size 7x7 --min-traps 4") {
        assert!(record["rating"]["traps"].as_u64().unwrap() >= 4, "{record}");
    }
}
