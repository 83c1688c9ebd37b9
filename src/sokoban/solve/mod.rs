//! The solvers, and how the exact search and the optimiser share a budget once a solution is known.

pub(super) mod exact;
pub(super) mod large;
mod shorten;
pub(super) mod space;
pub(super) mod winnable;

pub(super) use shorten::shorten;

use super::Level;
use crate::game::{Solution, log2};
use crate::search::{Meter, Objective, Outcome};

/// The exact search's share where it has a chance; the optimiser gets most of its gain from the rest.
const PROOF_PERCENT: u32 = 90;
/// Its share where it can hardly do more than raise the lower bound.
const BOUND_PERCENT: u32 = 25;
/// That is where the boxes can be placed in more than two to this power of ways.
const HOPELESS_BITS: f64 = 44.0;

/// The best solution. Given a `known` one, the best that the budget allows.
pub(super) fn best(
    level: &Level,
    objective: Objective,
    known: Option<&Solution>,
    meter: &mut Meter,
) -> Outcome<String> {
    let Some(known) = known else { return exact::solve(level, objective, meter) };
    let percent = if placement_bits(level) > HOPELESS_BITS { BOUND_PERCENT } else { PROOF_PERCENT };
    match meter.stage(percent, u64::MAX, |meter| exact::solve(level, objective, meter)) {
        Outcome::Unknown { lower_bound, .. } => {
            Outcome::Solved { solution: shorten(level, objective, &known.text, meter), lower_bound }
        }
        proof => proof,
    }
}

/// The logarithm of the number of ways to place the boxes on the floor.
fn placement_bits(level: &Level) -> f64 {
    let (floor, boxes) = (level.floor().count(), level.floor().filter(|&spot| level.has_box(spot)).count());
    (0..boxes).map(|placed| log2((floor - placed) as f64) - log2((placed + 1) as f64)).sum()
}
