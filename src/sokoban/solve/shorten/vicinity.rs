//! The positions near a stretch of a solution, and how promising each is.
//!
//! Against one position of the stretch, a box is a *stray* if that position has no box on its cell.
//! The vicinity is all that has few strays against some position of the stretch. Boxes have no
//! names, so this covers other routes for a box, other orders of the hauls, and other goals for them.

use std::cmp::Reverse;

use super::costs::UNIT;
use crate::search::sort;
use crate::sokoban::bitboard::{Bits, Cell, Wide};

/// A set of positions of the stretch, so that all are compared at once. The best is the lowest bit.
type PositionSet = Wide<4>;

/// The most pushes in a stretch.
pub const LONGEST_STRETCH: usize = PositionSet::WORDS * 64 - 1;
/// The most strays that a search may allow.
pub const MOST_STRAYS: usize = 3;
/// What a stray takes off the worth of a likeness, as it may need a push of its own.
const STRAY_COST: i32 = UNIT;

pub struct Vicinity<W> {
    /// For each cell, the positions that have a box on it.
    occupied: Vec<PositionSet>,
    /// The boxes that never move, which are no strays against any position.
    resting: W,
    all: PositionSet,
    /// By rank, what it is worth to be like that position.
    worths: Vec<i32>,
    most_strays: usize,
}

/// For some boxes, and each count of strays, the positions against which they have at most so many.
pub struct Strays([PositionSet; MOST_STRAYS + 2]);

impl<W: Bits> Vicinity<W> {
    /// `stretch` has the boxes of each position, and its worth.
    pub fn new(mut stretch: Vec<(W, i32)>, most_strays: usize) -> Self {
        sort::by_key(&mut stretch, |&(_, worth)| Reverse(worth));
        let mut occupied = vec![PositionSet::EMPTY; W::WORDS * 64];
        for (rank, &(boxes, _)) in (0..).zip(&stretch) {
            boxes.cells().for_each(|cell| occupied[cell as usize].insert(rank));
        }
        Self {
            occupied,
            resting: stretch.iter().fold(!W::EMPTY, |resting, &(boxes, _)| resting & boxes),
            all: PositionSet::of(0..stretch.len() as Cell),
            worths: stretch.iter().map(|&(_, worth)| worth).collect(),
            most_strays,
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.occupied[..])
    }

    #[inline]
    pub fn strays(&self, boxes: W) -> Strays {
        let mut at_most = [self.all; MOST_STRAYS + 2];
        for cell in (boxes & !self.resting).cells() {
            let (occupied, mut fewer) = (self.occupied[cell as usize], PositionSet::EMPTY);
            for ranks in &mut at_most[..self.most_strays + 2] {
                (*ranks, fewer) = (*ranks & occupied | fewer, *ranks);
            }
        }
        Strays(at_most)
    }

    /// The worth of the best likeness, less its strays, after a box goes from one cell to another.
    /// `None` if that leaves the vicinity.
    #[inline]
    pub fn worth(&self, Strays(at_most): &Strays, from: Cell, to: Cell) -> Option<i32> {
        let (was_stray, is_home) = (!self.occupied[from as usize], self.occupied[to as usize]);
        let (mut best, mut fewer) = (None, PositionSet::EMPTY);
        for count in 0..=self.most_strays {
            let lifted = at_most[count] | at_most[count + 1] & was_stray;
            let ranks = lifted & is_home | fewer;
            if ranks.any() {
                best = best.max(Some(self.worths[ranks.first() as usize] - STRAY_COST * count as i32));
            }
            fewer = lifted;
        }
        best
    }
}
