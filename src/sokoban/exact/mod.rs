//! The fast exact searches. They grow from the start and from the goals, always at the smaller
//! frontier, and return the positions that lie on optimal solutions.

mod by_moves;
mod by_pushes;
mod routes;
#[cfg(test)]
mod tests;

pub(super) use routes::Routes;

use super::Level;
use super::bits::{Bits, Cell, in_smallest_word};
use super::board::{Board, Frame};
use super::moves::{Mover, Puller, Pusher};
use crate::search::{Meter, Objective, Outcome, Stop};

/// What a search counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Measure {
    Moves,
    Pushes,
}

/// Whether to trace one optimal solution, or all of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trace {
    One,
    All,
}

/// The positions on optimal solutions, by their distance from the start. Each layer is sorted, and
/// has a set of boxes once, with all the cells that the player has with it.
type Layers<W> = Vec<Vec<(W, W)>>;

/// A search that ran out of budget, and what it had proved by then.
#[derive(Clone, Copy, Debug)]
pub(super) struct Unfinished {
    pub stop: Stop,
    pub lower_bound: u32,
}

impl<S> From<Unfinished> for Outcome<S> {
    fn from(Unfinished { stop, lower_bound }: Unfinished) -> Self {
        Self::Unknown { stop, lower_bound }
    }
}

const FORWARD: usize = 0;
const BACKWARD: usize = 1;

/// A board with the moves of both ends of a search.
pub(super) struct Solver<W> {
    pub board: Board<W>,
    pub pusher: Pusher<W>,
    puller: Puller<W>,
}

impl<W: Bits> Solver<W> {
    pub fn new(board: Board<W>) -> Self {
        let pusher = Pusher::new(&board.floor, board.goals);
        Self { board, pusher, puller: Puller::new(&board.floor, board.floor.reached_from(board.boxes)) }
    }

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
        match measure {
            _ if self.board.boxes == self.board.goals => {
                Ok(Some(vec![vec![(self.board.boxes, W::one(self.board.player))]]))
            }
            Measure::Moves => by_moves::search(self, trace, meter),
            Measure::Pushes => by_pushes::search(self, trace, meter),
        }
    }

    /// The boxes and the player one push or pull nearer to the end that `side` starts from.
    fn moves_toward(&self, side: usize, boxes: W, players: W) -> Vec<(W, Cell)> {
        let mut found = Vec::new();
        let visit = |boxes, player| found.push((boxes, player));
        if side == FORWARD {
            self.puller.each(boxes, players, visit)
        } else {
            self.pusher.each(boxes, players, visit)
        }
        found
    }
}

/// The work of one move on this word, for the meter: on the widest it can take milliseconds.
pub(super) fn move_work<W: Bits>() -> u64 {
    (W::WORDS * W::WORDS / 64) as u64
}

/// Follows the positions where the two ends met back to each end. `before(side, depth, position,
/// found)` lists the positions at `depth - 1` from `side` that lead to `position`.
fn trace_from_meeting<W: Bits>(
    meeting: Vec<(W, W)>,
    depths: [u32; 2],
    trace: Trace,
    meter: &mut Meter,
    before: impl Fn(usize, u32, (W, W), &mut Vec<(W, W)>),
) -> Result<Layers<W>, Stop> {
    let tidy = |mut layer: Vec<(W, W)>| {
        if trace == Trace::One {
            layer.truncate(1);
        }
        layer.sort_unstable();
        layer.dedup_by(|later, kept| {
            let same = later.0 == kept.0;
            if same {
                kept.1 |= later.1;
            }
            same
        });
        layer
    };
    let mut layers = vec![tidy(meeting)];
    for side in [FORWARD, BACKWARD] {
        for depth in (1..=depths[side]).rev() {
            let mut found = Vec::new();
            for &position in &layers[layers.len() - 1] {
                meter.work(1 + move_work::<W>())?;
                before(side, depth, position, &mut found);
            }
            layers.push(tidy(found));
        }
        if side == FORWARD {
            layers.reverse();
        }
    }
    Ok(layers)
}

/// An optimal solution in LURD. The level has no [`obstacle`](super::diagnosis::obstacle).
pub(super) fn solve(level: &Level, objective: Objective, meter: &mut Meter) -> Outcome<String> {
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
pub(super) fn count_solutions(level: &Level, meter: &mut Meter) -> Option<u64> {
    fn count_in<W: Bits>(level: &Level, frame: Frame, meter: &mut Meter) -> Option<u64> {
        let routes = Solver::<W>::new(Board::new(level, frame)).routes(Measure::Moves, Trace::All, meter).ok()?;
        Some(routes.map_or(0, |routes| routes.count()))
    }
    let frame = Frame::of(level);
    in_smallest_word!(frame.bits(), count_in(level, frame, meter))
}
