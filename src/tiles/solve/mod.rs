//! The searches, for any [`Board`].

mod distances;
mod fates;
mod greedy;
mod layouts;
mod routes;
mod shorten;
mod space;
mod sweep;

pub(super) use distances::{DistanceTable, places};
pub(super) use fates::{Fate, Fates};
pub(super) use greedy::any;
pub(super) use layouts::{Layouts, set_words};
pub(crate) use routes::Counts;
pub(super) use shorten::shorten;
pub(super) use space::{VARIANTS, space};
pub(crate) use sweep::{Measure, Sweep};

use super::{Board, Move, Position};
use crate::search::{Meter, Objective, Outcome, Stop};

/// The exact search's share once a solution is known; shortening that gets most of its gain from the rest.
const PROOF_PERCENT: u32 = 90;

/// The best solution. Given a `known` one, the best that the budget allows.
pub(super) fn best(
    board: &dyn Board,
    start: Position,
    objective: Objective,
    known: Option<Vec<Move>>,
    meter: &mut Meter,
) -> Outcome<Vec<Move>> {
    let (mut sweep, measure) = (Sweep::default(), Measure::of(objective));
    let proved = meter.stage(if known.is_some() { PROOF_PERCENT } else { 100 }, u64::MAX, |meter| {
        sweep.search(board, start, measure, meter)?.map(|_| sweep.best(board, objective, meter)).transpose()
    });
    let lower_bound = sweep.depth.max(board.least_pushes(start.layout));
    let known = if sweep.winners.is_empty() || proved.is_ok() { known } else { Some(sweep.solution(board)) };
    match (proved, known) {
        (Ok(Some(moves)), _) => Outcome::Optimal(moves),
        (Ok(None), _) => {
            meter.exhausted(sweep.positions as usize);
            Outcome::Unsolvable
        }
        (Err(stop), None) => Outcome::Unknown { stop, lower_bound },
        (Err(_), Some(known)) => {
            drop(sweep);
            Outcome::Solved { solution: shorten(board, start, objective, known, meter).0, lower_bound }
        }
    }
}

impl Measure {
    fn of(objective: Objective) -> Self {
        if matches!(objective, Objective::Pushes | Objective::PushesThenMoves) { Self::Pushes } else { Self::Moves }
    }
}

/// What solutions are compared by.
fn key_of(objective: Objective) -> fn(Counts) -> [u32; 3] {
    match Measure::of(objective) {
        Measure::Moves => |counts| [counts.moves, counts.pushes, 0],
        Measure::Pushes => |counts| [counts.pushes, counts.moves, 0],
    }
}

impl Sweep {
    /// The solution that `objective` asks for, after a search by its measure that found a win.
    fn best(&self, board: &dyn Board, objective: Objective, meter: &mut Meter) -> Result<Vec<Move>, Stop> {
        Ok(if objective.has_tie_break() {
            self.routes(board, meter)?.best(key_of(objective))
        } else {
            self.solution(board)
        })
    }
}
