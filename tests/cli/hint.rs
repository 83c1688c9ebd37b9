//! `levelsmith hint`.

use serde_json::json;

use crate::Workspace;

/// Won by uRR, and lost by rruL.
const ROOM: &str = "; Nook\n######\n#-$-.#\n#@---#\n######\n";
/// Won by C-2 B+2 A+2.
const JAM: &str = "ooBoAABoooCCoooo\n";

#[test]
fn a_hint_is_a_best_move_from_the_position_that_the_moves_reach() {
    let workspace = Workspace::default();
    let hint = workspace.pipe(ROOM, "hint - --after up").exits(0).records().remove(0);
    assert_eq!([&hint["status"], &hint["next"], &hint["remaining"]], [&json!("solved"), &json!("R"), &json!(2)]);
    assert_eq!(hint["position"], json!(["######", "#@$-.#", "#----#", "######"]));
    assert_eq!(workspace.pipe(JAM, "hint - --after C-2 --format jsonl").exits(0).records()[0]["next"], "B+2");
    assert_eq!(workspace.pipe(ROOM, "hint - --format text").exits(0).stdout, "level 1: Walk up (u); 3 to go\n");
}

#[test]
fn a_lost_position_says_how_many_moves_to_take_back() {
    let hint = Workspace::default().pipe(ROOM, "hint - --after rruLdr").exits(1).records().remove(0);
    assert_eq!([&hint["status"], &hint["undo"], &hint["next"]], [&json!("unsolvable"), &json!(3), &json!(null)]);
}

#[test]
fn an_illegal_move_is_named_and_a_spent_budget_is_undecided() {
    let workspace = Workspace::default();
    let run = workspace.pipe(ROOM, "hint - --after uu").exits(1);
    assert!(run.stderr.contains("move 2 (u) is illegal: the player walks into a wall"), "{}", run.stderr);
    assert_eq!(run.records()[0]["status"], "invalid");
    let hint = workspace.pipe(ROOM, "hint - --state-limit 0").exits(3).records().remove(0);
    assert_eq!([&hint["status"], &hint["remaining"]], [&json!("unknown"), &json!(null)]);
}

#[test]
fn hints_never_replace_their_levels() {
    let workspace = Workspace::default();
    workspace.write("in.txt", ROOM);
    assert!(workspace.run("hint in.txt --format jsonl -o in.txt").exits(2).stderr.contains("would replace"));
    assert!(workspace.run("hint in.txt -o hints.xsb").exits(2).stderr.contains("--format jsonl, json or csv"));
    assert_eq!(workspace.read("in.txt"), ROOM);
}
