//! A board of either game, in units of one cell, with the first cell's corner at the origin.

use super::shape::{Area, Drawing};
use super::theme::Theme;
use super::{Action, Options, rush_hour, sokoban};
use crate::pack::Puzzle;

/// A move that is under way, and how much of it, from 0 to 1, is done.
pub type Motion = (Action, f32);

/// Everything that the board's drawing covers.
pub fn bounds(puzzle: &Puzzle) -> Area {
    match puzzle {
        Puzzle::Sokoban(level) => sokoban::bounds(level),
        Puzzle::RushHour(level) => rush_hour::bounds(level),
    }
}

/// What never moves.
pub fn ground(puzzle: &Puzzle, theme: &Theme, options: &Options) -> Drawing {
    match puzzle {
        Puzzle::Sokoban(level) => sokoban::ground(level, theme, options.dead_squares),
        Puzzle::RushHour(level) => rush_hour::ground(level, theme),
    }
}

/// What moves.
pub fn pieces(puzzle: &Puzzle, motion: Option<Motion>) -> Drawing {
    match puzzle {
        Puzzle::Sokoban(level) => sokoban::pieces(level, motion),
        Puzzle::RushHour(level) => rush_hour::pieces(level, motion),
    }
}
