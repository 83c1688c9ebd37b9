//! Every search, bound and pruning rule, held to the plain search on random levels.

use std::sync::LazyLock;

use super::*;
use crate::game::{self, Dice, Direction, Game, Size, SolveOptions, Spot};
use crate::rush_hour::reference::{Graph, legal_moves, random_level, small_levels};
use crate::rush_hour::solve::lanes::{Slot, SlotNumbering, with_lanes};
use crate::rush_hour::solve::large::LARGE_LEVEL_STATES;
use crate::rush_hour::{Move, Piece};
use crate::search::bits::Bits;
use crate::search::{Cost, Limits};

const OBJECTIVES: [Objective; 3] = [Objective::Moves, Objective::Steps, Objective::TargetMoves];

/// Random levels, each starting from the position that is furthest from being solved.
static GRAPHS: LazyLock<Vec<Graph>> = LazyLock::new(|| {
    let furthest = |graph: Graph| {
        let (_, level) = graph.costs(Objective::Moves).into_iter().zip(&graph.positions).max_by_key(|pair| pair.0)?;
        Graph::of(level, usize::MAX)
    };
    // Most random levels are plainly stuck, and a few of those are enough.
    let levels = small_levels(2500).enumerate().filter(|(number, level)| *number < 150 || level.obstacle().is_none());
    levels.map(|(_, level)| level).filter_map(|level| Graph::of(&level, 600)).filter_map(furthest).collect()
});

fn meter() -> Meter {
    Meter::new(&Limits::work(u64::MAX))
}

fn cost(solution: &Solution, objective: Objective) -> Cost {
    Cost::new(solution.cost(objective), if objective.has_tie_break() { solution.moves } else { 0 })
}

fn solve(level: &Level, objective: Objective, algorithm: Algorithm, states: u64) -> game::Answer {
    let options = SolveOptions { objective, algorithm, limits: Limits::work(states), ..SolveOptions::default() };
    game::solve(level, &options).unwrap()
}

#[test]
fn the_random_levels_are_of_every_kind() {
    let optimum = |graph: &Graph| graph.costs(Objective::Moves)[0].map(|cost| cost.first);
    let count = |wanted: &dyn Fn(&Graph) -> bool| GRAPHS.iter().filter(|graph| wanted(graph)).count();
    assert!(count(&|graph| optimum(graph) >= Some(6)) >= 20);
    assert!(count(&|graph| graph.positions[0].obstacle().is_some()) >= 50);
    assert!(count(&|graph| optimum(graph).is_none() && graph.positions[0].obstacle().is_none()) >= 3);
}

#[test]
fn every_algorithm_finds_the_optimum_or_counts_every_position() {
    for graph in GRAPHS.iter() {
        let level = &graph.positions[0];
        for objective in [Objective::Moves, Objective::Steps, Objective::TargetMoves, Objective::Any] {
            let optimum = graph.costs(objective)[0];
            for &algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.serves(objective)) {
                let answer = solve(level, objective, algorithm, u64::MAX);
                let context = format!("{algorithm} for {objective}, exit {}\n{level}", level.exit);
                match answer.outcome {
                    Outcome::Optimal(solution) if objective != Objective::Any => {
                        assert_eq!(Some(cost(&solution, objective)), optimum, "{context}");
                    }
                    Outcome::Solved { lower_bound, .. } if objective == Objective::Any => {
                        assert!(lower_bound <= optimum.unwrap().first, "{context}");
                    }
                    Outcome::Unsolvable => assert_eq!(optimum, None, "{context}"),
                    other => panic!("{other:?} by {context}"),
                }
                let is_blind =
                    matches!(algorithm, Algorithm::Auto | Algorithm::Bfs | Algorithm::Dfs | Algorithm::Iddfs);
                if optimum.is_none() && level.obstacle().is_none() && is_blind {
                    let expected = format!("all {} positions searched", graph.positions.len());
                    assert_eq!(answer.reason.unwrap().message, expected, "{context}");
                }
            }
        }
    }
}

#[test]
fn a_spent_budget_claims_only_what_is_true() {
    let mut spent = 0;
    for (graph, states) in GRAPHS.iter().zip([3, 10, 30, 100].into_iter().cycle()) {
        for objective in OBJECTIVES {
            let Some(optimum) = graph.costs(objective)[0] else { continue };
            for &algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.serves(objective)) {
                let answer = solve(&graph.positions[0], objective, algorithm, states);
                assert!(answer.effort.expanded <= states);
                match answer.outcome {
                    Outcome::Optimal(solution) => assert_eq!(cost(&solution, objective), optimum),
                    outcome => {
                        assert!(outcome.lower_bound().unwrap() <= optimum.first, "{algorithm} for {objective}");
                        spent += 1;
                    }
                }
            }
        }
    }
    assert!(spent > 100);
}

#[test]
fn estimates_never_exceed_the_true_cost_and_the_stronger_is_stronger() {
    let mut gain = 0;
    for graph in GRAPHS.iter() {
        for objective in OBJECTIVES {
            for (position, truth) in graph.positions.iter().zip(graph.costs(objective)).step_by(7) {
                let Some(truth) = truth else { continue };
                let [strong, weak] = [0, 1].map(|variant| {
                    let mut space = space::of(position, objective, space::VARIANTS[variant]);
                    space.estimate(&space.start()).unwrap()
                });
                assert!(weak <= strong && strong <= truth, "{objective}, exit {}\n{position}", position.exit);
                gain += usize::from(weak < strong);
            }
        }
    }
    assert!(gain > 100);
}

#[test]
fn no_piece_ever_leaves_its_range_and_every_obstacle_is_marked() {
    for graph in GRAPHS.iter() {
        let level = &graph.positions[0];
        let ranges = reach::ranges(level);
        let stuck = level.obstacle().map_or(Vec::new(), |finding| finding.spots);
        assert_eq!(stuck.is_empty(), ranges[level.target].contains(&reach::exit_offset(level)), "\n{level}");
        let is_in_lane = level.obstacle().is_some_and(|finding| finding.message.ends_with("in its lane"));
        for position in &graph.positions {
            assert!(position.pieces.iter().zip(&ranges).all(|(piece, range)| range.contains(&piece.offset())));
            assert!(is_in_lane || stuck.iter().all(|&spot| position.piece_at(spot) == level.piece_at(spot)));
        }
    }
}

#[test]
fn pieces_that_hold_each_other_are_an_obstacle() {
    // B waits for C, C for D, D for E, and E for B.
    let rows = ["...x.", "AA.B.", "xEEB.", ".D.B.", ".DCC."];
    let level = Level::from_rows(&rows, "A", Direction::Right).unwrap();
    assert_eq!(level.obstacle().unwrap().spots, [Spot::new(1, 3)]);
}

#[test]
fn a_long_solution_is_improved_to_the_optimum() {
    for graph in GRAPHS.iter() {
        let level = &graph.positions[0];
        let Outcome::Solved { solution, .. } = solve(level, Objective::Any, Algorithm::Dfs, u64::MAX).outcome else {
            continue;
        };
        for objective in [Objective::Moves, Objective::Steps] {
            let Outcome::Optimal(best) = best(level, objective, Some(&solution), &mut meter()) else {
                panic!("\n{level}")
            };
            assert_eq!(Some(cost(&level.replay(&best).unwrap(), objective)), graph.costs(objective)[0]);
        }
    }
}

#[test]
fn a_bounded_search_finds_the_optimum_only_below_its_limit() {
    for graph in GRAPHS.iter() {
        for (objective, metric) in [(Objective::Moves, Metric::Moves), (Objective::Steps, Metric::Steps)] {
            let Some(Cost { first: optimum, .. }) = graph.costs(objective)[0] else { continue };
            with_lanes!(&graph.positions[0], |lanes| {
                let below = |limit| breadth_first::search(&lanes, metric, Some(limit), &mut meter());
                assert_eq!(below(optimum), Outcome::Unsolvable);
                assert_eq!(below(optimum + 1).map(|plan| plan.len() as u32), Outcome::Optimal(optimum));
            });
        }
    }
}

#[test]
fn sleep_sets_leave_the_very_solution_of_the_search_that_tries_every_slide() {
    let large = (0..300).map(|stream| {
        let side = 7 + stream as usize % 4;
        random_level(Size::new(side, side), side * side * 3 / 10, &mut Dice::new("sleep sets", stream))
    });
    let mut long_and_large = 0;
    for level in GRAPHS.iter().map(|graph| graph.positions[0].clone()).chain(large) {
        if level.obstacle().is_some() {
            continue;
        }
        let expected = large::best(&level, Metric::Moves, None, &mut Meter::new(&Limits::work(10_000)));
        if let Outcome::Optimal(text) = &expected {
            assert_eq!(fewest_moves(&level, &mut meter()), expected, "\n{level}");
            long_and_large += usize::from(level.size.width > 7 && level.moves(text).unwrap().len() >= 4);
        }
    }
    assert!(long_and_large >= 5, "{long_and_large}");
}

#[test]
fn the_search_by_novelty_gives_the_same_verdict() {
    for graph in GRAPHS.iter() {
        let level = &graph.positions[0];
        let outcome = with_lanes!(level, |lanes| {
            let outcome = novelty::search(&lanes, &mut Dice::new("test", 0), &mut meter());
            outcome.map(|plan| level.replay(&level.spell(&lanes.moves(&plan))).unwrap())
        });
        assert_eq!(outcome == Outcome::Unsolvable, graph.costs(Objective::Moves)[0].is_none());
    }
}

#[test]
fn large_boards_get_the_same_solution_every_time() {
    let mut by_novelty = 0;
    for stream in 0..150 {
        let level = random_level(Size::new(11, 10), 32, &mut Dice::new("large levels", stream));
        if level.obstacle().is_none() {
            let [first, second] = [0, 1].map(|_| solve(&level, Objective::Any, Algorithm::Auto, 10_000));
            assert_eq!(first.outcome, second.outcome);
            by_novelty += usize::from(first.outcome.solution().is_some() && first.effort.expanded > LARGE_LEVEL_STATES);
        }
    }
    assert!(by_novelty >= 5);
}

/// Walks at random, and compares the packed moves with the rules at every position.
fn walk(mut level: Level, dice: &mut Dice) {
    with_lanes!(&level, |lanes| {
        let mut position = lanes.start;
        for _ in 0..40 {
            let as_move =
                |slot| Move { piece: lanes.piece(slot), distance: slot as i32 - lanes.origin(position, slot) as i32 };
            let mut legal = legal_moves(&level);
            assert_eq!(lanes.slides(position).cells().map(as_move).collect::<Vec<_>>(), legal, "\n{level}");
            legal.retain(|slide| slide.distance.abs() == 1);
            assert_eq!(lanes.steps(position).cells().map(as_move).collect::<Vec<_>>(), legal, "\n{level}");
            assert_eq!(position.meets(lanes.goal), level.is_solved());
            let slides: Vec<Slot> = lanes.slides(position).cells().collect();
            let Some(&slot) = slides.get(dice.below(slides.len())) else { break };
            level.slide(as_move(slot)).unwrap();
            position = lanes.play(position, slot);
        }
    });
}

#[test]
fn packed_moves_follow_the_rules_on_boards_of_every_size() {
    for side in 3..=Level::MAX_SIDE {
        let mut dice = Dice::new("walks", side as u64);
        for size in [Size::new(side, side), Size::new(side, dice.between(3, Level::MAX_SIDE))] {
            walk(random_level(size, size.area() / dice.between(3, 6), &mut dice), &mut dice);
        }
    }
}

/// A board of `cars` cars in each row, the target last of all.
fn rows_of_cars(size: Size, cars: usize) -> Level {
    let spots = (0..size.height).flat_map(|row| (0..cars).map(move |car| Spot::new(row, 2 * car)));
    let pieces: Vec<_> =
        spots.enumerate().map(|(number, spot)| Piece::new(format!("p{number}"), spot, 2, true)).collect();
    let target = format!("p{}", pieces.len() - 1);
    Level::new(size, pieces, Vec::new(), &target, Direction::Right).unwrap()
}

#[test]
fn the_last_bit_of_a_full_word_is_a_slot_like_any_other() {
    // Each car has eight slots, so the exit is bit 63 of the last word.
    for (size, cars, words) in [(Size::new(9, 8), 1, 1), (Size::new(9, 16), 1, 2), (Size::new(13, 16), 3, 6)] {
        let level = rows_of_cars(size, cars);
        assert_eq!(SlotNumbering::new(&level).words(), words);
        with_lanes!(&level, |lanes| assert_eq!(lanes.goal.cells().next(), Some(words as Slot * 64 - 1)));
        for &algorithm in Algorithm::ALL.iter().filter(|algorithm| algorithm.serves(Objective::Moves)) {
            let answer = solve(&level, Objective::Moves, algorithm, u64::MAX);
            assert_eq!(answer.outcome.map(|solution| solution.steps), Outcome::Optimal(Some(7)));
        }
        walk(level, &mut Dice::new("full words", 0));
    }
}
