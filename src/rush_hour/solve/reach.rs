//! How far each piece could ever slide, found without a search.

use std::ops::RangeInclusive;

use crate::game::Direction;
use crate::rush_hour::level::{Level, Piece};

/// For each piece, a range that holds every offset that it can ever have.
///
/// The ranges start as the present offsets and grow a cell at a time, into any cell that is not
/// held. A piece *holds* the cells that it covers at every offset of its range so far, and a piece
/// ahead in the same lane cannot be passed. Any real slide enters a cell that each other piece has
/// left at some offset of its own range, so by induction no real slide leaves the ranges.
pub(in crate::rush_hour) fn ranges(level: &Level) -> Vec<RangeInclusive<usize>> {
    let pieces = level.pieces();
    let mut ranges: Vec<_> = pieces.iter().map(|piece| piece.offset()..=piece.offset()).collect();
    let mut held = vec![false; level.size.area()];
    let cells = level.walls.iter().copied().chain(pieces.iter().flat_map(Piece::spots));
    cells.for_each(|spot| held[level.size.index(spot)] = true);
    let neighbours: Vec<_> = pieces.iter().map(|piece| neighbours(pieces, piece)).collect();
    let mut grown = true;
    while std::mem::take(&mut grown) {
        for (index, piece) in pieces.iter().enumerate() {
            let (behind, ahead) = neighbours[index];
            let floor = behind.map_or(0, |other| ranges[other].start() + pieces[other].length);
            let ceiling = ahead.map_or(lane_length(level, piece), |other| *ranges[other].end());
            let cell = |offset| level.size.index(piece.lane_spot(offset));
            let (before_low, before_high) = ranges[index].clone().into_inner();
            let (mut low, mut high) = (before_low, before_high);
            while low > floor && !held[cell(low - 1)] {
                low -= 1;
            }
            while high + piece.length < ceiling && !held[cell(high + piece.length)] {
                high += 1;
            }
            for offset in before_high..before_low + piece.length {
                held[cell(offset)] = (high..low + piece.length).contains(&offset);
            }
            grown |= (low, high) != (before_low, before_high);
            ranges[index] = low..=high;
        }
    }
    ranges
}

/// The nearest pieces before and after `piece` that slide in its lane.
pub(in crate::rush_hour) fn neighbours(pieces: &[Piece], piece: &Piece) -> (Option<usize>, Option<usize>) {
    let in_lane = (0..pieces.len()).filter(|&other| shares_lane(piece, &pieces[other]));
    let offset = |other: &usize| pieces[*other].offset();
    let behind = in_lane.clone().filter(|other| offset(other) < piece.offset()).max_by_key(offset);
    (behind, in_lane.filter(|other| offset(other) > piece.offset()).min_by_key(offset))
}

fn shares_lane(piece: &Piece, other: &Piece) -> bool {
    piece.horizontal == other.horizontal && piece.lane_spot(0) == other.lane_spot(0)
}

fn lane_length(level: &Level, piece: &Piece) -> usize {
    if piece.horizontal { level.size.width } else { level.size.height }
}

/// The offset at which the target touches the exit.
pub(in crate::rush_hour) fn exit_offset(level: &Level) -> usize {
    let target = &level.pieces[level.target];
    match level.exit {
        Direction::Left | Direction::Up => 0,
        Direction::Right | Direction::Down => lane_length(level, target) - target.length,
    }
}
