//! Sokoban: push every box onto a goal.

mod batch;
mod bits;
mod board;
mod diagnosis;
mod edit;
mod exact;
mod game;
mod generate;
mod lanes;
mod level;
mod matching;
mod moves;
mod notation;
mod play;
mod ranks;
mod rate;
mod rules;
mod shorten;
mod solve;
mod sounding;
mod space;
mod strong;
mod symmetry;
#[cfg(test)]
mod testing;
mod winnable;

pub use level::{Level, Tile};
pub use rules::{Blocked, Step};
