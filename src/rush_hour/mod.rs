//! Rush Hour: slide the pieces until the target touches the exit.

mod cluster;
mod diagnosis;
mod edit;
mod game;
mod generate;
mod level;
mod notation;
mod play;
mod rate;
#[cfg(test)]
mod reference;
mod rules;
mod solve;
mod symmetry;

pub use cluster::Cluster;
pub(crate) use generate::Catalogue;
pub use level::{Level, Piece};
pub use rules::{Blocked, Move};
