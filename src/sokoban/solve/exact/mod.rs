//! The fast exact searches. They grow from the start and from the goals, always at the smaller
//! frontier, and return the positions that lie on optimal solutions.

mod by_moves;
mod by_pushes;
mod ends;
mod ideas;
mod lockstep;
mod routes;
#[cfg(test)]
mod tests;

pub(in crate::sokoban) use ends::{Measure, Solver, Trace, Unfinished};
pub(in crate::sokoban) use ideas::ideas;
pub(in crate::sokoban) use routes::Routes;

use crate::search::{Meter, Objective, Outcome};
use crate::sokoban::Level;
use crate::sokoban::bitboard::{Bits, Board, Frame, Matching, in_smallest_word, simd};
use ends::Layers;

/// The sets of boxes after which a brief search by moves gives up: some hundredths of a second.
const BRIEF_BY_MOVES: usize = 120_000;
/// A layer of pushes floods the floor for each set, and makes many more new ones.
const BRIEF_BY_PUSHES: usize = 30_000;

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
        let narrowed = || Solver { gives_up_at: self.gives_up_at, ..Solver::new(self.board.narrowed()) };
        if let Some(narrow) = (W::WORDS == 1).then(narrowed).filter(lockstep::suits) {
            let widened = |layer: Vec<(u64, u64)>| {
                Vec::from_iter(
                    layer.into_iter().map(|(boxes, cells)| (W::from_words(|_| boxes), W::from_words(|_| cells))),
                )
            };
            let layers = simd::run(lockstep::LockstepSearch::new(&narrow, measure, trace, meter))?;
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

/// The fewest pushes if the `objective` is that, else the fewest moves, if a short counted search finds them.
/// Generators and `validate` share it, so that no check finds a shorter solution than a generator has stored.
/// The level has no obstacle.
pub(in crate::sokoban) fn solve_briefly(level: &Level, objective: Objective, meter: &mut Meter) -> Outcome<String> {
    fn solve_in<W: Bits>(level: &Level, frame: Frame, objective: Objective, meter: &mut Meter) -> Outcome<String> {
        let (measure, most) = match objective {
            Objective::Pushes => (Measure::Pushes, BRIEF_BY_PUSHES),
            _ => (Measure::Moves, BRIEF_BY_MOVES),
        };
        let board = Board::<W>::new(level, frame);
        let gives_up_at = meter.expanded() + (most / frame.size_class().div_ceil(8)) as u64;
        match (Solver { gives_up_at, ..Solver::new(board) }).routes(measure, Trace::All, meter) {
            Ok(Some(routes)) => {
                let (pushes, _) = routes.best(|counts| (counts.moves, counts.box_changes, counts.pushes));
                Outcome::Optimal(board.spell(&pushes))
            }
            Ok(None) => Outcome::Unsolvable,
            Err(Unfinished { stop, lower_bound }) => {
                let distance = Matching::new(&board.floor, board.goals).bound(board.boxes).unwrap_or(0);
                Outcome::Unknown { stop, lower_bound: lower_bound.max(distance) }
            }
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
