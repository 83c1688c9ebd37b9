//! Sokoban with further rules, in any combination. docs/rules.md states them exactly.
//!
//! Each rule has a file with its tiles and its part in a move, and `room.rs` puts the parts together.

mod chains;
mod colours;
mod cracks;
mod deadlocks;
mod diagnosis;
mod distances;
mod doors;
mod exit;
mod floor;
mod generate;
mod holes;
mod ice;
mod room;
mod rule_set;
mod spare_boxes;
#[cfg(test)]
mod tests;

pub(crate) use cracks::CRACK;
pub(crate) use doors::{DOOR, PLATE};
pub(crate) use exit::EXIT;
pub(crate) use holes::HOLE;
pub(crate) use ice::ICE;
pub use rule_set::{Rule, RuleSet};

use super::{Board, Grid, Role, Rules, Tile};
use crate::game::{Finding, Spot};
use crate::search::bits::Wide;
use crate::target::IS_DOWNLOADED;
use floor::Frame;
use room::Room;

/// A Sokoban level with further rules.
pub type Level = super::Level<RuleSet>;

pub(crate) const PLAYER: char = '@';
pub(crate) const BOX: char = '$';
pub(crate) const GOAL: char = '.';

const CLASSIC_TILES: [Tile; 3] = [
    Tile::new(PLAYER, "player", Role::Player).on(GOAL, '+'),
    Tile::new(BOX, "box", Role::Piece).on(GOAL, '*'),
    Tile::new(GOAL, "goal", Role::Goal),
];

/// The most cells in the rectangle around a level's floor: 32x32, and so 34x34 with its wall.
pub const MAX_CELLS: usize = 1024;

type Widest = Wide<{ MAX_CELLS / 64 }>;

impl Level {
    /// The floor cells on which any box loses the game, in reading order. There are none while a box is spare.
    pub fn dead_squares(&self) -> Vec<Spot> {
        let Ok(frame) = Frame::of(self.grid()) else { return Vec::new() };
        let room = Room::<Widest>::new(self.rules(), self.grid(), frame);
        room.dead_squares(&room.unpack(room.start().layout))
    }
}

impl Rules for RuleSet {
    fn name(&self) -> String {
        format!("sokoban with {self}")
    }

    fn tiles(&self) -> Vec<Tile> {
        let mut tiles = CLASSIC_TILES.to_vec();
        for tile in self.iter().flat_map(Rule::tiles) {
            if !tiles.contains(tile) {
                tiles.push(*tile);
            }
        }
        tiles
    }

    fn board(&self, grid: &Grid) -> Result<Box<dyn Board>, Finding> {
        let census = Census::of(grid);
        exit::check(*self, &census)?;
        spare_boxes::check(&census)?;
        doors::check(grid, &census)?;
        holes::check(grid)?;
        let frame = Frame::of(grid)?;
        // A machine word cannot be shifted by a row of 64 cells.
        Ok(match (frame.size.area(), frame.size.width) {
            (..=64, ..64) => Box::new(Room::<u64>::new(*self, grid, frame)),
            (..=128, ..64) => Box::new(Room::<u128>::new(*self, grid, frame)),
            (..=256, ..64) if !IS_DOWNLOADED => Box::new(Room::<Wide<4>>::new(*self, grid, frame)),
            _ => Box::new(Room::<Widest>::new(*self, grid, frame)),
        })
    }

    fn is_symmetric(&self) -> bool {
        true
    }

    fn advice(&self, symbol: char) -> Option<String> {
        let rule = Rule::of_symbol(symbol)?;
        let name = rule.tiles().iter().find(|tile| tile.symbol == symbol)?.name;
        Some(format!("{symbol} ({name}) belongs to the rule {rule}: give `rules` as {}", self.with(rule)))
    }
}

/// How often each symbol occurs in a grid.
struct Census([u32; 256]);

impl Census {
    fn of(grid: &Grid) -> Self {
        let mut counts = [0; 256];
        grid.cells().as_flattened().iter().for_each(|&symbol| counts[usize::from(symbol)] += 1);
        Self(counts)
    }

    fn count(&self, symbols: &[char]) -> usize {
        symbols.iter().map(|&symbol| self.0[symbol as usize] as usize).sum()
    }
}
