//! Rush Hour: slide the pieces until the target touches the exit.

mod game;
mod generate;
mod level;
mod notation;
mod rules;
mod symmetry;

pub use level::{Level, Piece};
pub use rules::{Blocked, Move};
