//! Sokoban: push every box onto a goal.

mod game;
mod generate;
mod level;
mod notation;
mod rules;
mod strong;
mod symmetry;

pub use level::{Level, Tile};
pub use rules::{Blocked, Step};
