//! `chains`: the player pushes a whole row of boxes.

use super::room::Room;
use crate::game::Direction;
use crate::search::bits::{Bits, Cell};

impl<W: Bits> Room<W> {
    /// The farthest of the `boxes` that a push against the one on `cell` would move.
    #[inline(always)]
    pub(super) fn head_of_chain(&self, mut cell: Cell, direction: Direction, boxes: W) -> Cell {
        while self.has_chains
            && let Some(next) = self.floor.beside(cell, direction).filter(|&next| boxes.has(next))
        {
            cell = next;
        }
        cell
    }
}
