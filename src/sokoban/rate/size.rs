//! How much searching a level's size allows. Ratings depend on it, so it can never change.

use crate::sokoban::bitboard::Frame;

/// The most winnable positions for exact measures, on boards of up to 128 cells.
const MOST_WINNABLE: usize = 400_000;

/// The size of a board in units of 64 cells, rounded up to one of a few classes. Larger boards get
/// fewer positions in proportion, so that time and memory stay alike.
pub(in crate::sokoban) fn size_class(frame: Frame) -> usize {
    let cells = if frame.size.width < 64 { frame.size.area() } else { frame.size.area().max(257) };
    [1, 2, 3, 4, 8, 32].into_iter().find(|&class| cells <= 64 * class).unwrap_or(1024)
}

/// The most winnable positions that a level with exact measures has.
pub(in crate::sokoban) fn most_winnable(frame: Frame) -> usize {
    MOST_WINNABLE / size_class(frame).div_ceil(2)
}
