//! The moves of many positions, listed without a branch that depends on them.
//!
//! These searches spend most of their time on mispredicted branches. Listing the moves of a run of
//! positions first, and looking them up afterwards, removes the unpredictable loop exits and lets
//! the lookups overlap.

use super::{Bits, Cell};
use crate::game::Direction;

/// The cells from which one position can move in one direction.
#[derive(Clone, Copy)]
struct Group<W> {
    cells: W,
    position: u32,
    direction: Direction,
}

pub(in crate::sokoban) struct Batch<W> {
    groups: Vec<Group<W>>,
    /// The position's number, the cell and the direction of each move.
    pub moves: Vec<(u32, Cell, Direction)>,
}

impl<W: Bits> Batch<W> {
    /// How many positions to list at once.
    pub const POSITIONS: usize = 64_usize.div_ceil(W::WORDS);

    pub fn new() -> Self {
        let empty = Group { cells: W::EMPTY, position: 0, direction: Direction::Left };
        Self { groups: vec![empty; 4 * Self::POSITIONS], moves: Vec::new() }
    }

    /// Lists the moves of the first [`POSITIONS`](Self::POSITIONS) of `positions`, and takes those
    /// off the range. `sets` gives a position's cells by direction. Returns how many it took.
    #[inline(always)]
    pub fn list(&mut self, positions: &mut std::ops::Range<u32>, sets: impl Fn(u32) -> [W; 4]) -> u64 {
        let listed = positions.len().min(Self::POSITIONS);
        let mut count = 0;
        for position in positions.take(listed) {
            for (cells, &direction) in sets(position).into_iter().zip(Direction::ALL) {
                self.groups[count] = Group { cells, position, direction };
                count += usize::from(cells.any());
            }
        }
        self.moves.clear();
        while count > 0 {
            let round = std::mem::take(&mut count);
            for index in 0..round {
                let group = self.groups[index];
                let cell = group.cells.first();
                self.moves.push((group.position, cell, group.direction));
                let cells = group.cells ^ W::one(cell);
                self.groups[count] = Group { cells, ..group };
                count += usize::from(cells.any());
            }
        }
        listed as u64
    }
}
