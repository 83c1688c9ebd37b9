//! `holes`: the player cannot enter a hole. A box that enters fills it, and both become floor.

use super::room::Layout;
use crate::game::Finding;
use crate::search::bits::{Bits, Cell};
use crate::tiles::{Grid, Role, Tile};

pub(crate) const HOLE: char = 'O';
pub(super) const TILES: &[Tile] = &[Tile::new(HOLE, "hole", Role::Terrain)];

pub(super) fn check(grid: &Grid) -> Result<(), Finding> {
    match grid.find(HOLE).find(|&spot| grid.thing(spot).is_some()) {
        Some(spot) => Err(Finding::new("has something standing in a hole").at([spot]).help("move it, or the hole")),
        None => Ok(()),
    }
}

impl<W: Bits> Layout<W> {
    /// Lets a box that has come to `cell` fall, if there is a hole.
    #[inline(always)]
    pub(super) fn fill_hole(&mut self, cell: Cell) {
        if self.holes.has(cell) {
            self.holes &= !W::one(cell);
            self.remove_box(cell);
        }
    }
}
