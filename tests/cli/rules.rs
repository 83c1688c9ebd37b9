//! Levels with further rules, from a designer's file to its verdicts.

use serde_json::{Value, json};

use crate::Workspace;

/// A pack of one level, whose rows are between `|`.
fn pack(rules: &str, board: &str) -> String {
    let rows: String = board.split('|').map(|row| format!("      - \"{row}\"\n")).collect();
    format!("game: sokoban\nrules: [{rules}]\nlevels:\n  - board:\n{rows}")
}

fn record(level: &str, arguments: &str, code: i32) -> Value {
    let space = Workspace::default();
    space.write("in.yaml", level);
    space.run(&format!("{arguments} in.yaml --format jsonl")).exits(code).records().remove(0)
}

/// The short way fills the hole, in 4 moves with a push. The way round takes 8, with none.
const BRIDGE: &str = "#######|#@$O-E#|#-###-#|#-----#|#######";

#[test]
fn fewest_moves_and_fewest_pushes_are_proved_by_every_algorithm() {
    let level = pack("exit, holes", BRIDGE);
    for algorithm in ["auto", "bfs", "dijkstra", "astar"] {
        let solved = record(&level, &format!("solve --algorithm {algorithm}"), 0);
        assert_eq!([&solved["solution"], &solved["min_moves"]], [&json!("Rrrr"), &json!(4)], "{algorithm}");
        assert_eq!(solved["rules"], json!(["exit", "holes"]));
        let solved = record(&level, &format!("solve --algorithm {algorithm} --optimize pushes"), 0);
        assert_eq!([&solved["solution"], &solved["min_pushes"]], [&json!("ddrrrruu"), &json!(0)], "{algorithm}");
    }
    assert_eq!(record(&level, "solve --state-limit 0", 3)["status"], "unknown");
}

#[test]
fn a_rated_level_validates_and_a_false_claim_does_not() {
    let space = Workspace::default();
    let rated = record(&pack("exit, holes", BRIDGE), "rate", 0);
    assert_eq!([&rated["min_moves"], &rated["min_pushes"]], [&json!(4), &json!(0)]);
    assert_eq!([&rated["rating"]["tier"], &rated["ground"][1]], [&json!("beginner"), &json!("#--O-E#")]);
    space.pipe(&rated.to_string(), "validate -").exits(0);
    space.pipe(&rated.to_string().replace("\"min_pushes\":0", "\"min_pushes\":1"), "validate -").exits(1);
}

#[test]
fn a_diagnostic_points_at_the_cell() {
    let cases = [
        ("ice", "######|#@$O.#|######", "--rules", "in.yaml:6:13"),
        ("doors", "######|#@$D.#|######", "has a door but no plate", "in.yaml:6:13"),
        ("exit, holes", "######|#@O-E#|######", "can never reach the exit", "in.yaml:6:14"),
        ("colours", "######|#@R-g#|######", "0 green boxes for 1 green goal", "in.yaml:6:14"),
    ];
    for (rules, board, message, place) in cases {
        let space = Workspace::default();
        space.write("in.yaml", pack(rules, board));
        let run = space.run("validate in.yaml").exits(1);
        assert!(run.stderr.contains(message) && run.stderr.contains(place), "{}", run.stderr);
    }
}

#[test]
fn a_repair_may_stop_a_slide_with_a_wall_remove_a_tile_or_change_a_colour() {
    let cases = [
        ("exit, ice", "#######|#@~~-##|###E###|#######", "terrain,goals,player", "add a wall at row 2, column 5"),
        ("exit, holes", "#####|#@OE#|#####", "walls,goals,player", "remove the hole at row 2, column 3"),
        ("colours", "#####|#@Rg#|#####", "walls", "put a green box in place of the one at row 2, column 3"),
    ];
    for (rules, board, kept, edit) in cases {
        let space = Workspace::default();
        space.write("in.yaml", pack(rules, board));
        let run = space.run(&format!("improve in.yaml --edits 1 --count 5 --keep {kept} --format jsonl")).exits(0);
        assert!(run.records().iter().any(|variant| variant["edits"][0]["text"] == edit), "{}", run.stdout);
        space.pipe(&run.stdout, "validate -").exits(0);
    }
}

#[test]
fn a_walk_can_lose_and_a_hint_says_so() {
    let level = pack("exit, cracks", "######|#-%@E#|######");
    assert_eq!(record(&level, "hint --after l", 0)["remaining"], 2);
    let lost = record(&level, "hint --after ll", 1);
    assert_eq!([&lost["status"], &lost["undo"]], [&json!("unsolvable"), &json!(1)]);
    assert_eq!(lost["position"][1], "#@O-E#");
}

#[test]
fn rate_names_the_ideas_that_a_level_needs() {
    // The box in the doorway must leave its goal to let the player in, and come back last.
    let level = pack("exit", "########|###----#|#@-*---#|###$##E#|###.####|########");
    assert_eq!(record(&level, "rate", 0)["ideas"], json!(["detour", "make-way", "leave-goal"]));
}
