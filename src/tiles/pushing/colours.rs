//! `colours`: a coloured goal takes only a box of its colour, and a plain goal takes any.

use super::room::{Layout, Room};
use super::{BOX, GOAL};
use crate::search::bits::{Bits, Cell};
use crate::tiles::{Role, Tile};

/// The symbols by the number of their colour. Plain is 0.
pub(super) const BOXES: [char; 4] = [BOX, 'R', 'G', 'B'];
pub(super) const GOALS: [char; 4] = [GOAL, 'r', 'g', 'b'];

pub(super) const TILES: &[Tile] = &[
    Tile::new(BOXES[1], "red box", Role::Piece),
    Tile::new(BOXES[2], "green box", Role::Piece),
    Tile::new(BOXES[3], "blue box", Role::Piece),
    Tile::new(GOALS[1], "red goal", Role::Goal),
    Tile::new(GOALS[2], "green goal", Role::Goal),
    Tile::new(GOALS[3], "blue goal", Role::Goal),
];

impl<W: Bits> Layout<W> {
    /// The colour of the box on `cell`.
    #[inline(always)]
    pub(super) fn colour(&self, cell: Cell) -> usize {
        usize::from(self.colour_bits[0].has(cell)) | usize::from(self.colour_bits[1].has(cell)) << 1
    }

    /// By colour, the boxes that suit such a goal.
    #[inline(always)]
    pub(super) fn suiting(&self) -> [W; 4] {
        let [low, high] = self.colour_bits;
        [self.boxes, low & !high, high & !low, low & high]
    }
}

impl<W: Bits> Room<W> {
    /// The goals that hold a box that suits them.
    #[inline(always)]
    pub(super) fn served_goals(&self, layout: &Layout<W>) -> W {
        let (boxes, goals) = (layout.suiting(), &self.goals);
        boxes[0] & goals[0] | boxes[1] & goals[1] | boxes[2] & goals[2] | boxes[3] & goals[3]
    }
}
