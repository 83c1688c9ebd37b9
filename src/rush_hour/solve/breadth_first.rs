//! The fast exact search for the fewest moves or steps.
//!
//! It is a breadth-first search that tries slots in rising order, so it first finds each position by
//! the least of its shortest paths, and returns the least of the best solutions.

use std::collections::VecDeque;

use super::bounds;
use super::lanes::{Lanes, Metric, SearchTree, Slot, Slots, with_lanes};
use crate::rush_hour::{Level, Move};
use crate::search::bits::Bits;
use crate::search::{Meter, Outcome};

/// The best plan that costs less than `limit`; `Unsolvable` if there is none.
pub(in crate::rush_hour) fn search<const N: usize>(
    lanes: &Lanes<N>,
    metric: Metric,
    limit: Option<u32>,
    meter: &mut Meter,
) -> Outcome<Vec<Slot>> {
    if lanes.start.meets(lanes.goal) {
        return Outcome::Optimal(Vec::new());
    }
    let mut seen = SearchTree::new(lanes.start);
    // For each position that waits, the moves from it that are asleep.
    let mut waiting = VecDeque::from([Slots::<N>::EMPTY]);
    let (mut number, mut depth, mut layer_end) = (0, 0, 1);
    // A best solution passes through every layer, so the least total in a layer bounds it.
    let (mut lower_bound, mut least_total) = (1, u32::MAX);
    while let Some(mut asleep) = waiting.pop_front() {
        if number == layer_end {
            (depth, layer_end) = (depth + 1, seen.len());
            lower_bound = lower_bound.max(depth + 1).max(std::mem::replace(&mut least_total, u32::MAX));
        }
        let (parent, position) = (number, seen.position(number));
        number += 1;
        let total = match limit {
            Some(_) => bounds::blockers_of_blockers(lanes, position, metric).map_or(u32::MAX, |rest| depth + rest),
            None => depth,
        };
        if limit.is_some_and(|limit| total >= limit) {
            continue;
        }
        least_total = least_total.min(total);
        // A ring buffer comes to touch all of its capacity, however little of it is in use.
        let waiting_bytes = waiting.capacity() * size_of::<Slots<N>>();
        if let Err(stop) = meter.expand().and_then(|()| seen.reserve(waiting_bytes, meter)) {
            return Outcome::Unknown { stop, lower_bound };
        }
        let moves = if metric == Metric::Moves { lanes.slides(position) } else { lanes.steps(position) };
        if moves.meets(lanes.goal) {
            return Outcome::Optimal(seen.plan(parent).into_iter().chain(lanes.goal.cells()).collect());
        }
        asleep &= moves;
        for slot in (moves & !asleep).cells() {
            if seen.add(lanes.play(position, slot), parent) {
                waiting.push_back(asleep_after(lanes, position, moves, asleep, slot));
            }
            asleep |= Slots::one(slot);
        }
    }
    meter.exhausted(seen.len());
    Outcome::Unsolvable
}

/// The moves that need not be tried after the move to `slot`.
///
/// A move is *asleep* if a lesser path leads to the same position. Those tried before `slot` or
/// already asleep stay so unless they end in its way: the two moves can be swapped, and the other
/// order is the lesser. So does any move of the same piece that could have been made at once. The
/// least shortest path to a position has no such move in it, so every position is still found at
/// its true depth, and most duplicates are never generated.
#[inline]
fn asleep_after<const N: usize>(
    lanes: &Lanes<N>,
    position: Slots<N>,
    moves: Slots<N>,
    asleep: Slots<N>,
    slot: Slot,
) -> Slots<N> {
    asleep & !lanes.swept(lanes.origin(position, slot), slot) | lanes.run(slot) & (moves | position)
}

/// A piece is *spare* if the jam takes as many moves without it. These are the expansions for all the searches
/// for such pieces on one jam: a few hundredths of a second.
pub(in crate::rush_hour) const SPARE_STATES: u64 = 100_000;

/// The least of the shortest solutions, if the meter allows finding it.
pub(in crate::rush_hour) fn shortest(level: &Level, meter: &mut Meter) -> Option<Vec<Move>> {
    with_lanes!(level, |lanes| search(&lanes, Metric::Moves, None, meter).solution().map(|plan| lanes.moves(plan)))
}

/// The pieces that `best` leaves alone. Only these can be spare: without any other, the rest of
/// that solution is a shorter one.
pub(in crate::rush_hour) fn unmoved(level: &Level, best: &[Move]) -> Vec<usize> {
    let is_unmoved = |&piece: &usize| piece != level.target && best.iter().all(|slide| slide.piece != piece);
    (0..level.pieces.len()).filter(is_unmoved).collect()
}

/// `level` without `piece`, if that is proved to take the same fewest `moves`.
pub(in crate::rush_hour) fn without_spare(
    level: &Level,
    piece: usize,
    moves: usize,
    meter: &mut Meter,
) -> Option<Level> {
    let mut rest = level.clone();
    rest.pieces.remove(piece);
    rest.target -= usize::from(piece < level.target);
    let shortcut = with_lanes!(&rest, |lanes| search(&lanes, Metric::Moves, Some(moves as u32), meter));
    (shortcut == Outcome::Unsolvable).then_some(rest)
}

/// Takes off one spare piece after another, and says whether there was any.
pub(in crate::rush_hour) fn remove_spares(level: &mut Level, meter: &mut Meter) -> bool {
    let Some(best) = shortest(level, meter) else { return false };
    let mut removed = 0;
    for piece in unmoved(level, &best) {
        if let Some(rest) = without_spare(level, piece - removed, best.len(), meter) {
            (*level, removed) = (rest, removed + 1);
        }
    }
    removed > 0
}
