//! The solver for large levels, on collections whose levels are all solvable.

use levelsmith::sokoban::Level;
use levelsmith::{Objective, Outcome, Puzzle, SolveOptions};

use crate::corpus;

/// How many levels of a collection are solved within `states` each. None may be called unsolvable.
fn solved(file: &str, levels: usize, states: u64) -> usize {
    solved_of_every(1, file, levels, states)
}

/// The same for one level in each `stride`.
fn solved_of_every(stride: usize, file: &str, levels: usize, states: u64) -> usize {
    let text = String::from_utf8_lossy(&std::fs::read(corpus(&format!("sokoban/{file}"))).unwrap()).into_owned();
    let lines: Vec<&str> = text.lines().collect();
    let is_row = |line: &&str| line.contains('#') && line.chars().all(|symbol| "#@+$*.-_ ".contains(symbol));
    let boards: Vec<Level> = lines.split(|line| !is_row(line)).filter_map(|rows| Level::from_rows(rows).ok()).collect();
    assert_eq!(boards.len(), levels, "{file}");
    let mut options = SolveOptions::default();
    (options.objective, options.limits.time, options.limits.states) = (Objective::Any, None, Some(states));
    let is_solved = |(index, level): &(usize, Level)| {
        let outcome = Puzzle::Sokoban(level.clone()).solve(&options).unwrap().outcome;
        assert_ne!(outcome, Outcome::Unsolvable, "level {} of {file}", index + 1);
        outcome.solution().is_some()
    };
    boards.into_iter().enumerate().step_by(stride).filter(is_solved).count()
}

#[test]
fn small_hand_made_levels_are_solved() {
    assert!(solved("levels/microban1.xsb", 155, 500_000) >= 154);
    assert!(solved("levels/microban3.xsb", 101, 500_000) >= 100);
}

#[test]
fn most_large_levels_are_solved() {
    assert!(solved("levels/xsokoban.xsb", 90, 300_000) >= 78);
    assert!(solved("levels/sasquatch1.xsb", 50, 300_000) >= 30);
}

#[test]
fn dives_solve_levels_that_the_other_searches_miss() {
    assert!(solved_of_every(8, "levels/hard.xsb", 317, 150_000) >= 7);
}

#[test]
fn most_dense_levels_are_solved() {
    assert!(solved("levels/yasgen.sok", 28, 1_000_000) >= 20);
    assert!(solved("levels/sokevo.sok", 107, 1_000_000) >= 105);
    assert!(solved("files/picokosmos.sok", 20, 1_000_000) >= 19);
}

#[test]
fn generated_levels_are_solved_with_little_work() {
    assert_eq!(solved("levels/boxoban-hard-000.txt", 1000, 20_000), 1000);
}
