use super::*;
use crate::search::Limits;
use crate::sokoban::diagnosis::obstacle;
use crate::sokoban::testing::{plain_cheapest, plain_min_moves, random_levels};
use crate::{Algorithm, Puzzle, SolveOptions};

/// The moves and pushes of the solution, which must be proved optimal, unless there is none.
fn solved(level: &Level, objective: Objective, algorithm: Algorithm) -> Option<(u32, u32)> {
    let options = SolveOptions { objective, algorithm, limits: Limits::work(u64::MAX), ..SolveOptions::default() };
    match Puzzle::from(level.clone()).solve(&options).unwrap().outcome {
        Outcome::Optimal(solution) => Some((solution.moves, solution.pushes.unwrap())),
        Outcome::Unsolvable => None,
        other => panic!("{algorithm} for {objective} gave {other:?} on\n{level}"),
    }
}

#[test]
fn every_objective_agrees_with_the_plain_search() {
    let mut verdicts = [0; 3];
    for level in random_levels("exact", 30) {
        let by_moves = plain_cheapest(&level, |pushes, _| (1, pushes));
        let by_pushes = plain_cheapest(&level, |pushes, _| (pushes, 1)).map(|(pushes, moves)| (moves, pushes));
        assert_eq!(by_moves.map(|(moves, _)| moves), plain_min_moves(&level));
        for algorithm in [Algorithm::Auto, Algorithm::Dijkstra, Algorithm::Astar] {
            assert_eq!(solved(&level, Objective::MovesThenPushes, algorithm), by_moves, "{algorithm}\n{level}");
            assert_eq!(solved(&level, Objective::PushesThenMoves, algorithm), by_pushes, "{algorithm}\n{level}");
        }
        for algorithm in [Algorithm::Auto, Algorithm::Bfs, Algorithm::Dijkstra, Algorithm::Astar] {
            let (moves, pushes) =
                (solved(&level, Objective::Moves, algorithm), solved(&level, Objective::Pushes, algorithm));
            assert_eq!(moves.map(|found| found.0), by_moves.map(|best| best.0), "{algorithm}\n{level}");
            assert_eq!(pushes.map(|found| found.1), by_pushes.map(|best| best.1), "{algorithm}\n{level}");
        }
        verdicts[if by_moves.is_some() { 0 } else { 1 + usize::from(obstacle(&level).is_some()) }] += 1;
    }
    assert!(verdicts.iter().all(|&count| count >= 5), "solvable, lost by search, lost at sight: {verdicts:?}");
}

#[test]
fn the_matching_bound_never_exceeds_the_fewest_pushes() {
    for level in random_levels("bound", 20) {
        if let Some((pushes, _)) = plain_cheapest(&level, |pushes, _| (pushes, 0)) {
            let mut space = crate::sokoban::solve::space::space(&level, Objective::Pushes, true, "no pruning");
            let start = space.start();
            assert!(space.estimate(&start).is_some_and(|bound| bound.first <= pushes), "\n{level}");
        }
    }
}

#[test]
fn box_changes_are_the_fewest_among_the_move_optimal_solutions() {
    for level in
        random_levels("changes", 20).iter().filter(|level| Frame::of(level).bits() <= 64 && !level.is_deadlocked())
    {
        let solver = Solver::<u64>::new(Board::new(level, Frame::of(level)));
        let routes = solver.routes(Measure::Moves, Trace::All, &mut Meter::new(&Limits::work(u64::MAX))).unwrap();
        let found = routes.map(|routes| routes.best(|counts| counts.box_changes).1);
        let expected = plain_cheapest(level, |_, changes| (1, changes));
        assert_eq!(found.map(|counts| (counts.moves, counts.box_changes)), expected, "\n{level}");
    }
}

#[test]
fn a_spent_budget_proves_only_a_true_bound() {
    let mut stopped = 0;
    for level in random_levels("budget", 10).iter().filter(|level| !level.is_deadlocked()) {
        for (objective, states) in [(Objective::Moves, 9), (Objective::Pushes, 3)] {
            if let Some(bound) = solve(level, objective, &mut Meter::new(&Limits::work(states))).lower_bound() {
                let optimum =
                    plain_cheapest(level, |pushes, _| (if objective == Objective::Moves { 1 } else { pushes }, 0));
                assert!(optimum.is_none_or(|(optimum, _)| bound <= optimum), "\n{level}");
                stopped += 1;
            }
        }
    }
    assert!(stopped > 10);
}

#[test]
fn mirror_image_solutions_are_counted_apart() {
    let count = |board: &str| count_solutions(&board.parse().unwrap(), &mut Meter::new(&Limits::work(u64::MAX)));
    assert_eq!(count("#######\n#.$@$.#\n#######"), Some(2));
    assert_eq!(count("######\n#@$-.#\n######"), Some(1));
}

#[test]
fn the_search_in_lockstep_finds_the_layers_of_the_general_ones_with_and_without_vector_instructions() {
    use crate::sokoban::bitboard::simd::{Portable, Task};
    let (mut meter, mut verdicts) = (Meter::new(&Limits::work(u64::MAX)), [0; 2]);
    for level in random_levels("lockstep", 60).iter().filter(|level| Frame::of(level).bits() <= 64) {
        let solver = Solver::<u64>::new(Board::new(level, Frame::of(level)));
        if obstacle(level).is_some() || solver.board.boxes == solver.board.goals || !lockstep::suits(&solver) {
            continue;
        }
        for measure in [Measure::Moves, Measure::Pushes] {
            let summary = |layers: Option<Layers<u64>>| {
                let routes =
                    Routes::through(&solver, &layers?, measure, &mut Meter::new(&Limits::work(u64::MAX))).unwrap();
                Some((routes.count(), routes.best(|counts| (counts.moves, counts.pushes, counts.box_changes))))
            };
            let general = if measure == Measure::Moves { by_moves::search } else { by_pushes::search };
            let expected = summary(general(&solver, Trace::All, &mut meter).unwrap());
            let fast = simd::run(lockstep::LockstepSearch::new(&solver, measure, Trace::All, &mut meter)).unwrap();
            let portable =
                lockstep::LockstepSearch::new(&solver, measure, Trace::All, &mut meter).run(Portable).unwrap();
            assert_eq!(fast, portable, "\n{level}");
            assert_eq!(summary(fast), expected, "\n{level}");
            verdicts[usize::from(expected.is_some())] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count >= 6), "lost, solvable: {verdicts:?}");
}
