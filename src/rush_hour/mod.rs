//! Rush Hour: slide the pieces until the target touches the exit.

mod breadth_first;
mod estimate;
mod game;
mod generate;
mod lanes;
mod level;
mod notation;
mod reach;
mod rules;
mod seen;
mod slots;
mod solve;
mod space;
mod symmetry;

pub use level::{Level, Piece};
pub use rules::{Blocked, Move};
