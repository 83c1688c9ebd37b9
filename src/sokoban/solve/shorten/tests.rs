use super::*;
use crate::game::Solution;
use crate::search::{Algorithm, Cancel, Limits, Outcome};
use crate::sokoban::testing::{plain_cheapest, random_levels};
use crate::{SolveOptions, game};

fn shortened(level: &Level, objective: Objective, lurd: &str, limits: &Limits) -> (u32, u32) {
    let mut meter = Meter::new(limits);
    let solution = level.replay(&shorten(level, objective, lurd, &mut meter)).unwrap();
    assert!(meter.effort().memory <= limits.memory);
    (solution.moves, solution.pushes.unwrap())
}

#[test]
fn wandering_solutions_of_small_levels_become_optimal_in_both_measures() {
    let mut improved = 0;
    for level in random_levels("shorten", 12).iter().filter(|level| Frame::of(level).bits() <= 4096) {
        let limits = Limits::work(u64::MAX);
        let wandering =
            SolveOptions { objective: Objective::Any, algorithm: Algorithm::Dfs, limits, ..Default::default() };
        let Some(long) = game::solve(level, &wandering).unwrap().outcome.solution().cloned() else { continue };
        let best = |objective| shortened(level, objective, &long.text, &wandering.limits);
        let by_moves = plain_cheapest(level, |pushes, _| (1, pushes)).unwrap();
        let (pushes, moves) = plain_cheapest(level, |pushes, _| (pushes, 1)).unwrap();
        assert_eq!(best(Objective::Moves).0, by_moves.0, "\n{level}");
        assert_eq!(best(Objective::MovesThenPushes), by_moves, "\n{level}");
        assert_eq!(best(Objective::PushesThenMoves), (moves, pushes), "\n{level}");
        improved += usize::from(by_moves.0 < long.moves);
    }
    assert!(improved >= 10, "{improved}");
}

/// Eight boxes that each need one push, and a solution that takes them from alternate ends.
fn row_of_boxes() -> (Level, String) {
    let level = "##########\n#@-------#\n#$$$$$$$$#\n#........#\n##########".parse().unwrap();
    let walks = (1..8).rev().map(|steps| ["l", "r"][steps % 2].repeat(steps));
    (level, walks.fold("D".to_owned(), |lurd, walk| lurd + "u" + &walk + "D"))
}

#[test]
fn hauls_are_put_in_the_order_of_the_least_walking() {
    let (level, zigzag) = row_of_boxes();
    assert_eq!(level.replay(&zigzag).unwrap().moves, 43);
    assert_eq!(shortened(&level, Objective::Moves, &zigzag, &Limits::work(u64::MAX)), (22, 8));
}

#[test]
fn a_solution_of_many_stretches_loses_its_circles_and_what_follows_the_win() {
    let level: Level = "########\n#------#\n#@$--.-#\n#------#\n########".parse().unwrap();
    let (circle, encore) = ("RurrdLulld".repeat(400), "urrdL".to_owned() + &"ulldRurrdL".repeat(200));
    let lurd = format!("{circle}RRR{encore}ulldR");
    assert_eq!(level.replay(&format!("{circle}RRR")).unwrap().pushes, Some(803));
    assert_eq!(shortened(&level, Objective::Pushes, &lurd, &Limits::work(u64::MAX)), (3, 3));
}

#[test]
fn any_limit_leaves_a_solution_that_is_no_longer() {
    let (level, zigzag) = row_of_boxes();
    let moves = |limits: Limits| shortened(&level, Objective::Moves, &zigzag, &limits).0;
    let by_work = [0, 10, 100, 300, 3000].map(|states| moves(Limits::work(states)));
    assert!(by_work.is_sorted_by(|more, fewer| more >= fewer) && (by_work[0], by_work[4]) == (43, 22), "{by_work:?}");
    assert_eq!(moves(Limits { memory: 1000, ..Limits::work(u64::MAX) }), 43);
    assert_eq!(moves(Limits { cancel: Cancel::when(|| true), ..Limits::work(u64::MAX) }), 43);
}

#[test]
fn a_known_solution_that_meets_the_matching_bound_is_optimal_without_a_search() {
    let (level, zigzag) = row_of_boxes();
    let (objective, limits) = (Objective::Pushes, Limits::work(1));
    let options = SolveOptions { objective, limits, known: Some(zigzag), ..Default::default() };
    let outcome = game::solve(&level, &options).unwrap().outcome;
    assert!(matches!(outcome, Outcome::Optimal(Solution { pushes: Some(8), .. })), "{outcome:?}");
}
