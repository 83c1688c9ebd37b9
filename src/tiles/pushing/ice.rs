//! `ice`: whatever enters it slides on, until it leaves the ice or the next cell is blocked.

use super::room::Room;
use crate::game::Direction;
use crate::search::bits::{Bits, Cell};
use crate::tiles::{Role, Tile};

pub(crate) const ICE: char = '~';
pub(super) const TILES: &[Tile] = &[Tile::new(ICE, "ice", Role::Terrain)];

impl<W: Bits> Room<W> {
    /// Where something that has entered `cell` comes to rest.
    #[inline(always)]
    pub(super) fn slide(&self, mut cell: Cell, direction: Direction, blocked: W) -> Cell {
        while self.ice.has(cell)
            && let Some(next) = self.floor.beside(cell, direction).filter(|&next| !blocked.has(next))
        {
            cell = next;
        }
        cell
    }

    /// The same for each of `cells`.
    #[inline(always)]
    pub(super) fn slide_all(&self, mut cells: W, direction: Direction, blocked: W) -> W {
        if !self.ice.any() {
            return cells;
        }
        let slippery = self.ice & self.floor.step(!blocked, direction.opposite());
        while cells.meets(slippery) {
            cells = cells & !slippery | self.floor.step(cells & slippery, direction);
        }
        cells
    }
}
