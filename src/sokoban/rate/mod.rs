//! How hard a Sokoban level is for people. Everything is measured on the canonical copy of the
//! level, so that turning or mirroring it changes nothing.

pub(super) mod estimate;
mod measures;
mod model;
mod nearby;

pub(super) use measures::Measured;
pub(crate) use measures::Measures;
pub(crate) use model::{of_solution, rate, score};

use super::Level;
use super::bitboard::{Frame, in_smallest_word};
use super::notation::{direction_of, letter};
use super::solve::{exact, large};
use crate::game::{Assessment, Bound, Facts, Solution, Symmetry};
use crate::search::{Meter, Objective, Outcome, Stop};
use measures::measure_in;

/// What each search for an optimum may expand on a level that is too large for exact measures.
const LARGE_LEVEL_STATES: u64 = 3_000_000;

/// The level has no obstacle.
pub(super) fn assess(level: &Level, meter: &mut Meter) -> Outcome<Assessment> {
    let assessed = exactly(level, meter).and_then(|measured| match measured {
        Measured::Exact(assessment) => Ok(Outcome::Optimal(assessment)),
        Measured::Unsolvable => Ok(Outcome::Unsolvable),
        Measured::TooLarge => assess_large(level, meter),
    });
    assessed.unwrap_or_else(|stop| Outcome::Unknown { stop, lower_bound: 0 })
}

pub(super) fn exactly(level: &Level, meter: &mut Meter) -> Result<Measured<Assessment>, Stop> {
    let (canonical, symmetry) = level.canonical();
    let frame = Frame::of(&canonical);
    let (measures, solutions) = match in_smallest_word!(frame.bits(), measure_in(&canonical, frame, meter))? {
        Measured::Exact(measures) => measures,
        Measured::Unsolvable => return Ok(Measured::Unsolvable),
        Measured::TooLarge => return Ok(Measured::TooLarge),
    };
    let (rating, reasons) = model::rate(&measures);
    let facts = Facts {
        moves: Bound::Exact(measures.moves),
        pushes: Bound::Exact(measures.pushes),
        box_changes: Bound::Exact(measures.box_changes),
        score: Some(rating.score),
        optimal_solutions: Some(solutions),
        ..Facts::default()
    };
    let solution = replayed(level, &turned(&measures.solution, symmetry.inverse()));
    Ok(Measured::Exact(Assessment { solution, facts, rating, reasons }))
}

/// An estimated rating and lower bounds, for a level that `lurd` solves. The solution has no part
/// in the score, so a better solver never changes one.
pub(super) fn estimated(level: &Level, lurd: &str, meter: &mut Meter) -> Result<Assessment, Stop> {
    estimate(level, meter).map(|assessment| Assessment { solution: replayed(level, lurd), ..assessment })
}

/// The same without a solution.
pub(super) fn estimate(level: &Level, meter: &mut Meter) -> Result<Assessment, Stop> {
    let canonical = level.canonical().0;
    let (rating, reasons) = estimate::estimate(&canonical, meter)?;
    let distance = Bound::AtLeast(rating.measure("distance").unwrap_or(0.0) as u32);
    let box_changes = Bound::AtLeast(level.boxes().filter(|&spot| !level.is_goal(spot)).count() as u32);
    let facts = Facts { moves: distance, pushes: distance, box_changes, score: Some(rating.score), ..Facts::default() };
    Ok(Assessment { solution: Solution::default(), facts, rating, reasons })
}

/// An estimate, a solution, and whichever optima are still within reach.
fn assess_large(level: &Level, meter: &mut Meter) -> Result<Outcome<Assessment>, Stop> {
    let mut assessment = estimate(level, meter)?;
    let mut solution = match meter.stage(75, u64::MAX, |meter| large::solve(level, 1, meter)) {
        Outcome::Unsolvable => return Ok(Outcome::Unsolvable),
        outcome => outcome.solution().map(|lurd| replayed(level, lurd)),
    };
    let facts = &mut assessment.facts;
    let mut stopped = Stop::States;
    for (objective, bound) in [(Objective::Pushes, &mut facts.pushes), (Objective::Moves, &mut facts.moves)] {
        match meter.stage(50, LARGE_LEVEL_STATES, |meter| exact::solve(level, objective, meter)) {
            Outcome::Optimal(lurd) => *bound = Bound::Exact(solution.insert(replayed(level, &lurd)).cost(objective)),
            Outcome::Unsolvable => return Ok(Outcome::Unsolvable),
            Outcome::Unknown { stop, lower_bound } => {
                (stopped, *bound) = (stop, Bound::AtLeast(bound.least().max(lower_bound)));
                break;
            }
            Outcome::Solved { .. } => {}
        }
    }
    if let Bound::AtLeast(moves) = &mut facts.moves {
        *moves = facts.pushes.least().max(*moves);
    }
    let lower_bound = facts.moves.least();
    Ok(Outcome::Solved { solution: Assessment { solution: solution.ok_or(stopped)?, ..assessment }, lower_bound })
}

fn replayed(level: &Level, lurd: &str) -> Solution {
    level.replay(lurd).expect("a search's solution replays")
}

fn turned(lurd: &str, symmetry: Symmetry) -> String {
    lurd.chars().filter_map(direction_of).map(|direction| letter(symmetry.direction(direction), false)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Limits;
    use crate::sokoban::testing::{plain_min_moves, random_levels};
    use crate::{Puzzle, Tier};

    fn assessed(level: &Level) -> Outcome<Assessment> {
        Puzzle::from(level.clone()).assess(&Limits::work(u64::MAX))
    }

    #[test]
    fn only_solvable_levels_are_rated_and_alike_however_they_are_turned() {
        for level in random_levels("rating", 6) {
            let outcome = assessed(&level);
            let moves = outcome.solution().map(|found| (found.facts.moves, found.solution.moves));
            assert_eq!(moves, plain_min_moves(&level).map(|moves| (Bound::Exact(moves), moves)), "\n{level}");
            for copy in Symmetry::all().map(|symmetry| level.turned(symmetry)) {
                assert_eq!(copy.id(), level.id());
                assert_eq!(
                    assessed(&copy).solution().map(|found| &found.rating),
                    outcome.solution().map(|f| &f.rating)
                );
            }
        }
    }

    #[rustfmt::skip]
    #[test]
    fn a_box_that_must_pass_its_goal_makes_a_detour() {
        // The box goes three cells right before the player can get behind it.
        let level = Level::from_rows(&["########",
                                       "####---#",
                                       "#+$----#",
                                       "########"]).unwrap();
        let rating = assessed(&level).solution().unwrap().rating.clone();
        assert_eq!((rating.measure("distance"), rating.measure("detours")), (Some(1.0), Some(3.0)));
    }

    #[test]
    fn a_large_easy_level_gets_a_low_estimate() {
        let hall = ["#------------#", "#-$.-$.-$.-$.#"].repeat(2);
        let rows = [&["##############"], &hall[..], &["#@-----------#", "##############"]].concat();
        let rating = assessed(&Level::from_rows(&rows).unwrap()).solution().unwrap().rating.clone();
        assert!(rating.estimated && rating.tier <= Tier::Easy, "{rating:?}");
    }
}
