//! What the searches by moves and by pushes share: the moves of both ends, and the way back from
//! where they meet.

use crate::search::{Meter, Outcome, Stop, sort};
use crate::sokoban::bitboard::{Bits, Board, Cell, Mover, Puller, Pusher, move_work};

/// What a search counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sokoban) enum Measure {
    Moves,
    Pushes,
}

/// Whether to trace one optimal solution, or all of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::sokoban) enum Trace {
    One,
    All,
}

/// The positions on optimal solutions, by their distance from the start. Each layer is sorted, and
/// has a set of boxes once, with all the cells that the player has with it.
pub(super) type Layers<W> = Vec<Vec<(W, W)>>;

/// A search that ran out of budget, and what it had proved by then.
#[derive(Clone, Copy, Debug)]
pub(in crate::sokoban) struct Unfinished {
    pub stop: Stop,
    pub lower_bound: u32,
}

impl<S> From<Unfinished> for Outcome<S> {
    fn from(Unfinished { stop, lower_bound }: Unfinished) -> Self {
        Self::Unknown { stop, lower_bound }
    }
}

pub(super) const FORWARD: usize = 0;
pub(super) const BACKWARD: usize = 1;

/// A board with the moves of both ends of a search.
pub(in crate::sokoban) struct Solver<W> {
    pub board: Board<W>,
    pub pusher: Pusher<W>,
    pub(super) puller: Puller<W>,
    /// No layer is begun once the meter has counted so many states. Whole layers do not depend on the order of visits.
    pub(super) gives_up_at: u64,
}

impl<W: Bits> Solver<W> {
    pub fn new(board: Board<W>) -> Self {
        let pusher = Pusher::new(&board.floor, board.goals);
        let puller = Puller::new(&board.floor, board.floor.reached_from(board.boxes));
        Self { board, pusher, puller, gives_up_at: u64::MAX }
    }

    pub(super) fn begin_layer(&self, meter: &Meter) -> Result<(), Stop> {
        if meter.expanded() < self.gives_up_at { Ok(()) } else { Err(Stop::States) }
    }

    /// The boxes and the player's cells that `side` starts from.
    pub(super) fn root(&self, side: usize) -> (W, W) {
        let Board { floor, goals, boxes, player } = &self.board;
        if side == FORWARD { (*boxes, W::one(*player)) } else { (*goals, floor.cells & !*goals) }
    }

    /// Calls `visit` with the boxes and the player one push or pull nearer to the end that `side` starts from.
    pub(super) fn each_move_toward(&self, side: usize, boxes: W, players: W, mut visit: impl FnMut(W, Cell)) {
        let visit: &mut dyn FnMut(W, Cell) = &mut visit;
        if side == FORWARD { self.puller.each(boxes, players, visit) } else { self.pusher.each(boxes, players, visit) }
    }
}

/// Follows the positions where the two ends met back to each end. `before(side, depth, position,
/// found)` lists the positions at `depth - 1` from `side` that lead to `position`.
pub(super) fn trace_from_meeting<W: Bits>(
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
        sort::ascending(&mut layer);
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
