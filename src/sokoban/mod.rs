//! Sokoban: push every box onto a goal.

mod bitboard;
mod diagnosis;
mod edit;
mod game;
pub(crate) mod generate;
mod level;
mod notation;
mod play;
mod rate;
mod rules;
mod solve;
mod symmetry;
#[cfg(test)]
mod testing;

pub use level::{Level, Tile};
pub(crate) use rate::{Measures, of_solution, rate, score};
pub use rules::{Blocked, Step};
