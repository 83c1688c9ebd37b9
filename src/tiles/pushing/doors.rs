//! `doors`: the doors are open while every plate bears a box or the player.

use super::Census;
use super::room::Room;
use crate::game::Finding;
use crate::search::bits::Bits;
use crate::tiles::{Grid, Role, Tile};

pub(crate) const PLATE: char = '=';
pub(crate) const DOOR: char = 'D';
pub(super) const TILES: &[Tile] = &[Tile::new(PLATE, "plate", Role::Terrain), Tile::new(DOOR, "door", Role::Terrain)];

pub(super) fn check(grid: &Grid, census: &Census) -> Result<(), Finding> {
    if census.count(&[DOOR]) == 0 || census.count(&[PLATE]) > 0 {
        return Ok(());
    }
    Err(Finding::new("has a door but no plate").at(grid.find(DOOR)).help("add a plate (=), which opens the doors"))
}

impl<W: Bits> Room<W> {
    /// The doors that stay closed through a move that starts with things on the `occupied` cells. A door
    /// that something stands in is open.
    #[inline(always)]
    pub(super) fn closed_doors(&self, occupied: W) -> W {
        if self.plates.meets(!occupied) { self.doors & !occupied } else { W::EMPTY }
    }
}
