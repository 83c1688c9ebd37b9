//! `cracks`: a crack becomes a hole when the player leaves it. Boxes do not crack it.

use super::holes;
use super::room::Layout;
use crate::search::bits::{Bits, Cell};
use crate::tiles::{Role, Tile};

pub(crate) const CRACK: char = '%';
pub(super) const TILES: &[Tile] = &[Tile::new(CRACK, "crack", Role::Terrain), holes::TILES[0]];

impl<W: Bits> Layout<W> {
    /// Breaks the crack, if there is one, on the `cell` that the player has left.
    #[inline(always)]
    pub(super) fn break_crack(&mut self, cell: Cell) {
        if self.cracks.has(cell) {
            self.cracks &= !W::one(cell);
            self.holes |= W::one(cell);
        }
    }
}
