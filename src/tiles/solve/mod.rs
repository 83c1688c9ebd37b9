//! The searches, for any [`Board`].

mod cluster;
mod distances;
mod fates;
mod greedy;
mod ideas;
mod layouts;
mod routes;
mod shorten;
mod space;
mod sweep;

pub(super) use cluster::{Cluster, Extent};
pub(super) use distances::{DistanceTable, places};
pub(super) use fates::{Fate, Fates};
pub(super) use greedy::any;
pub(super) use ideas::ideas;
pub(super) use layouts::{Layouts, has, insert, keep_new, set_words};
pub(super) use routes::Counts;
pub(super) use shorten::shorten;
pub(super) use space::{View, space};
pub(super) use sweep::{Measure, Sweep};

use super::{Board, Move, Position};
use crate::search::{Meter, Objective, Outcome, Stop};

/// The exact search's share once a solution is known; shortening that gets most of its gain from the rest.
pub(super) const PROOF_PERCENT: u32 = 90;

/// Under a ceiling of more than so many times the least pushes, too little is pruned to repay the bounds.
const LOOSEST_CEILING: u32 = 4;

/// The best solution. Given a `known` one, the best that the budget allows.
pub(super) fn best(
    board: &dyn Board,
    start: Position,
    objective: Objective,
    known: Option<Vec<Move>>,
    meter: &mut Meter,
) -> Outcome<Vec<Move>> {
    let (mut sweep, measure) = (Sweep::default(), Measure::of(objective));
    let mut lower_bound = board.least_pushes(start.layout);
    let proved = meter.stage(if known.is_some() { PROOF_PERCENT } else { 100 }, u64::MAX, |meter| {
        let cost = match &known {
            Some(known) => {
                let [cost, ..] = key_of(objective)(Counts::of(known));
                sweep.search_upward(board, start, measure, (&mut lower_bound, cost), meter)
            }
            None => sweep.search(board, start, measure, meter),
        };
        cost?.map(|_| sweep.best(board, objective, meter)).transpose()
    });
    lower_bound = lower_bound.max(sweep.lower_bound());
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
    /// Like [`search`](Self::search), for a large level with a win that costs `known`. A ceiling near
    /// the optimum spares most of the positions, so it rises by steps that about treble the work.
    /// Each step that finds no win raises the `lower_bound`.
    fn search_upward(
        &mut self,
        board: &dyn Board,
        start: Position,
        measure: Measure,
        (lower_bound, known): (&mut u32, u32),
        meter: &mut Meter,
    ) -> Result<Option<u32>, Stop> {
        let least = board.least_pushes(start.layout);
        let (mut ceiling, mut step, mut before) = (least, 2_u32, 0);
        loop {
            if ceiling >= LOOSEST_CEILING * least {
                ceiling = u32::MAX;
            }
            let found = self.search_within(board, start, measure, ceiling, meter);
            if found != Ok(None) || ceiling >= known {
                return found;
            } else if self.positions < 2 * before {
                step *= 2;
            } else if self.positions > 5 * before {
                step = step.div_ceil(2).max(2);
            }
            (*lower_bound, before) = (ceiling + 1, self.positions.max(1));
            ceiling = ceiling.saturating_add(step).min(known);
        }
    }

    /// The solution that `objective` asks for, after a search by its measure that found a win.
    fn best(&self, board: &dyn Board, objective: Objective, meter: &mut Meter) -> Result<Vec<Move>, Stop> {
        Ok(if objective.has_tie_break() {
            self.routes(board, meter)?.best(key_of(objective))
        } else {
            self.solution(board)
        })
    }
}
