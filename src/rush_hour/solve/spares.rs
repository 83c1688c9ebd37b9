//! Spare pieces: those without which a jam takes as many moves.

use crate::rush_hour::solve::breadth_first;
use crate::rush_hour::solve::lanes::{Metric, with_lanes};
use crate::rush_hour::{Level, Move};
use crate::search::{Meter, Outcome};

/// The expansions for all the searches on one jam: a few hundredths of a second.
pub(in crate::rush_hour) const STATES: u64 = 100_000;

/// The least of the shortest solutions, if the meter allows finding it.
pub(in crate::rush_hour) fn shortest(level: &Level, meter: &mut Meter) -> Option<Vec<Move>> {
    with_lanes!(level, |lanes| {
        breadth_first::search(&lanes, Metric::Moves, None, meter).solution().map(|plan| lanes.moves(plan))
    })
}

/// The pieces that `best` leaves alone. Only these can be spare: without any other, the rest of
/// that solution is a shorter one.
pub(in crate::rush_hour) fn unmoved(level: &Level, best: &[Move]) -> Vec<usize> {
    let is_unmoved = |&piece: &usize| piece != level.target && best.iter().all(|slide| slide.piece != piece);
    (0..level.pieces.len()).filter(is_unmoved).collect()
}

/// `level` without `piece`, if that is proved to take the same fewest `moves`.
pub(in crate::rush_hour) fn without(level: &Level, piece: usize, moves: usize, meter: &mut Meter) -> Option<Level> {
    let mut rest = level.clone();
    rest.pieces.remove(piece);
    rest.target -= usize::from(piece < level.target);
    let shortcut = with_lanes!(&rest, |lanes| breadth_first::search(&lanes, Metric::Moves, Some(moves as u32), meter));
    (shortcut == Outcome::Unsolvable).then_some(rest)
}

/// Takes off one spare piece after another, and says whether there was any.
pub(in crate::rush_hour) fn remove(level: &mut Level, meter: &mut Meter) -> bool {
    let Some(best) = shortest(level, meter) else { return false };
    let mut removed = 0;
    for piece in unmoved(level, &best) {
        if let Some(rest) = without(level, piece - removed, best.len(), meter) {
            (*level, removed) = (rest, removed + 1);
        }
    }
    removed > 0
}
