//! A solution for a jam that is too large to measure, found by a fixed amount of work.

use crate::game::Solution;
use crate::rush_hour::Level;
use crate::rush_hour::solve::{lanes::Metric, large};
use crate::search::{Meter, Outcome};

/// The expansions allowed for finding a solution, and then for shortening it and bounding the optimum.
const FINDING: u64 = 4_000_000;
const SHORTENING: u64 = 250_000;
/// The bytes allowed for either, and for any search of a draw.
pub(in crate::rush_hour) const MEMORY: usize = 900 << 20;

/// The searches cope with a spent budget by returning something worse, which here would change the
/// score. So they get their own fixed budget, and `meter` can only reject the whole result.
pub(super) fn solve(level: &Level, meter: &mut Meter) -> Outcome<Solution> {
    let mut run = |states, search: &dyn Fn(&mut Meter) -> Outcome<String>| match meter.fixed(states, MEMORY, search) {
        (outcome, Ok(())) => outcome.map(|text| level.replay(&text).expect("a solver's solution replays")),
        (outcome, Err(stop)) => Outcome::Unknown { stop, lower_bound: outcome.lower_bound().unwrap_or(0) },
    };
    match run(FINDING, &|meter| large::any(level, meter)) {
        Outcome::Solved { solution, .. } => {
            run(SHORTENING, &|meter| large::best(level, Metric::Moves, Some(&solution), meter))
        }
        decided => decided,
    }
}
