//! Which search serves which request. The searches are revision 1's for as long as those are the
//! best there are; a better one belongs here, beside them.

pub(super) mod space;
#[cfg(test)]
mod tests;
pub(super) mod warnings;

pub(super) use super::revision_1::solver::any;

use super::level::Level;
use super::revision_1::solver::{self, lanes::Metric};
use crate::game::Solution;
use crate::search::{self, Algorithm, Meter, Objective, Outcome};

/// The best solution. Given a `known` one, the best that the budget allows.
pub(super) fn best(
    level: &Level,
    objective: Objective,
    known: Option<&Solution>,
    meter: &mut Meter,
) -> Outcome<String> {
    match objective {
        Objective::TargetMoves => {
            search::run(Algorithm::Astar, &mut *space::of(level, objective, space::VARIANTS[0]), meter)
        }
        Objective::Steps => solver::best(level, Metric::Steps, known, meter),
        _ => solver::best(level, Metric::Moves, known, meter),
    }
}
