//! Sokoban levels that are too large for exact measures.

use crate::Workspace;

const SMALL_WAREHOUSE: &str = "generate sokoban --style warehouse --seed 1 --size 14x11 --boxes 10 --count 1";

#[test]
fn packs_of_large_levels_pass_a_strict_check() {
    let workspace = Workspace::default();
    for command in ["generate sokoban --style compact --seed 1 --count 2 --boxes 9", SMALL_WAREHOUSE] {
        let pack = workspace.run(&format!("{command} --format jsonl")).exits(0);
        assert!(pack.records().iter().any(|record| record["rating"]["estimated"] == true));
        workspace.pipe(&pack.stdout, "validate - --strict --time-limit 600").exits(0);
    }
}

#[test]
fn a_warehouse_keeps_its_maximum_by_its_own_solution() {
    let pack = Workspace::default().run(&format!("{SMALL_WAREHOUSE} --max-pushes 70 --format jsonl")).exits(0);
    assert!(pack.records()[0]["solution"].as_str().unwrap().matches(char::is_uppercase).count() <= 70);
}

#[test]
fn what_cannot_suit_a_warehouse_is_refused_with_what_would() {
    for (flags, advice) in [
        ("--boxes 5", "8 to 24 boxes"),
        ("--boxes 24 --size 12x12", "use 15x15"),
        ("--difficulty easy", "medium to expert"),
        ("--min-moves 200 --max-moves 300", "600 moves"),
    ] {
        let run = Workspace::default().run(&format!("generate sokoban --style warehouse {flags}"));
        assert!(run.code != 0 && run.stderr.contains(advice), "{}", run.stderr);
    }
}
