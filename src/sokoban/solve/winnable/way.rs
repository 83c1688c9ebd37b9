//! What is known about a position that can be won.

use std::hint::select_unpredictable;

use crate::sokoban::bitboard::Bits;

/// The way from one set of boxes, with the player in one region, to the goals.
#[derive(Clone, Copy)]
pub(in crate::sokoban) struct Way<W> {
    pub region: W,
    /// The boxes with which a solution that has `pushes` and `box_changes` can open.
    pub(super) openers: W,
    /// The fewest pushes.
    pub pushes: u32,
    /// The fewest box changes among the push-optimal solutions.
    pub box_changes: u32,
}

impl<W: Bits> Way<W> {
    /// Takes in another way, which has no fewer pushes. Opening with a box that is not among the
    /// openers costs at least one more change, so the best count and its openers are all to keep.
    #[inline(always)]
    pub(super) fn offer(&mut self, pushes: u32, box_changes: u32, opener: W) {
        let box_changes = select_unpredictable(pushes == self.pushes, box_changes, u32::MAX);
        let kept = select_unpredictable(box_changes >= self.box_changes, self.openers, W::EMPTY);
        self.openers = kept | select_unpredictable(box_changes <= self.box_changes, opener, W::EMPTY);
        self.box_changes = self.box_changes.min(box_changes);
    }
}
