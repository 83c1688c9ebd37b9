//! What a game must provide to be an environment.

use super::settings::Actions;
use crate::game::Size;
use crate::game::play::{Action, Played};

/// The tile of a wall in every game, and of all that lies beyond a board.
pub const WALL: u8 = 0;

pub type Color = [u8; 3];

/// How a tile looks: a figure on a ground.
pub struct Look {
    pub ground: Color,
    pub figure: Color,
    pub is_round: bool,
}

/// A position as an agent sees it, in the top left corner of a `frame`.
pub trait Arena {
    fn size(&self) -> Size;

    /// The largest board that the game can have.
    fn largest(&self) -> Size;

    /// `None` if the game has no such numbering.
    fn action_count(&self, numbering: Actions, frame: Size) -> Option<usize>;

    /// The move that `number` means here, which need not be legal.
    fn action(&self, numbering: Actions, frame: Size, number: usize) -> Option<Action>;

    /// All the numbers that mean the legal `action` here.
    fn numbers(&self, numbering: Actions, frame: Size, action: Action) -> Vec<usize>;

    fn highest_tile(&self, frame: Size) -> u8;

    fn draw(&self, frame: Size, tiles: &mut [u8]);

    /// Brings `tiles` up to date with the move just `played`, and tells how many more boxes are on goals.
    fn draw_move(&self, played: Played, frame: Size, tiles: &mut [u8]) -> i8;

    fn plane_count(&self) -> usize;

    /// `tiles` are this position's.
    fn draw_planes(&self, frame: Size, tiles: &[u8], planes: &mut [u8]);

    fn look(&self, tile: u8) -> Look;
}
