//! The fast exact searches. They grow from the start and from the goals, always at the smaller
//! frontier, and return the positions that lie on optimal solutions.

mod by_moves;
mod by_pushes;
mod ends;
mod lockstep;
mod routes;
#[cfg(test)]
mod tests;

pub(in crate::sokoban) use ends::{Measure, Solver, Trace, Unfinished};
pub(in crate::sokoban) use routes::Routes;

use crate::search::{Meter, Objective, Outcome};
use crate::sokoban::Level;
use crate::sokoban::bitboard::simd;
use crate::sokoban::bitboard::{Bits, Board, Frame, in_smallest_word};
use ends::Layers;

impl<W: Bits> Solver<W> {
    /// The optimum in `measure` alone, or `None` if there is no solution.
    pub fn optimum(&self, measure: Measure, meter: &mut Meter) -> Result<Option<u32>, Unfinished> {
        Ok(self.layers(measure, Trace::One, meter)?.map(|layers| layers.len() as u32 - 1))
    }

    /// Solutions that are optimal in `measure`, or `None` if there is no solution.
    pub fn routes(&self, measure: Measure, trace: Trace, meter: &mut Meter) -> Result<Option<Routes>, Unfinished> {
        let Some(layers) = self.layers(measure, trace, meter)? else { return Ok(None) };
        let lower_bound = layers.len() as u32 - 1;
        Routes::through(self, &layers, measure, meter).map(Some).map_err(|stop| Unfinished { stop, lower_bound })
    }

    fn layers(&self, measure: Measure, trace: Trace, meter: &mut Meter) -> Result<Option<Layers<W>>, Unfinished> {
        if self.board.boxes == self.board.goals {
            return Ok(Some(vec![vec![(self.board.boxes, W::one(self.board.player))]]));
        }
        if let Some(narrow) = (W::WORDS == 1).then(|| Solver::new(self.board.narrowed())).filter(lockstep::suits) {
            let widened = |layer: Vec<(u64, u64)>| {
                Vec::from_iter(
                    layer.into_iter().map(|(boxes, cells)| (W::from_words(|_| boxes), W::from_words(|_| cells))),
                )
            };
            let layers = simd::run(lockstep::Search::new(&narrow, measure, trace, meter))?;
            return Ok(layers.map(|layers| layers.into_iter().map(widened).collect()));
        }
        match measure {
            Measure::Moves => by_moves::search(self, trace, meter),
            Measure::Pushes => by_pushes::search(self, trace, meter),
        }
    }
}

/// An optimal solution in LURD. The level has no [`obstacle`](crate::sokoban::diagnosis::obstacle).
pub(in crate::sokoban) fn solve(level: &Level, objective: Objective, meter: &mut Meter) -> Outcome<String> {
    fn solve_in<W: Bits>(level: &Level, frame: Frame, objective: Objective, meter: &mut Meter) -> Outcome<String> {
        let (measure, trace) = match objective {
            Objective::Moves => (Measure::Moves, Trace::One),
            Objective::MovesThenPushes => (Measure::Moves, Trace::All),
            Objective::PushesThenMoves => (Measure::Pushes, Trace::All),
            _ => (Measure::Pushes, Trace::One),
        };
        let solver = Solver::<W>::new(Board::new(level, frame));
        match solver.routes(measure, trace, meter) {
            Ok(Some(routes)) => {
                let (pushes, _) = routes.best(|counts| (counts.moves, counts.pushes));
                Outcome::Optimal(solver.board.spell(&pushes))
            }
            Ok(None) => Outcome::Unsolvable,
            Err(unfinished) => unfinished.into(),
        }
    }
    let frame = Frame::of(level);
    in_smallest_word!(frame.bits(), solve_in(level, frame, objective, meter))
}

/// The number of different push sequences among the move-optimal solutions.
pub(in crate::sokoban) fn count_solutions(level: &Level, meter: &mut Meter) -> Option<u64> {
    fn count_in<W: Bits>(level: &Level, frame: Frame, meter: &mut Meter) -> Option<u64> {
        let routes = Solver::<W>::new(Board::new(level, frame)).routes(Measure::Moves, Trace::All, meter).ok()?;
        Some(routes.map_or(0, |routes| routes.count()))
    }
    let frame = Frame::of(level);
    in_smallest_word!(frame.bits(), count_in(level, frame, meter))
}
