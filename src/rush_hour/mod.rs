//! Rush Hour: slide the pieces until the target touches the exit.

mod breadth_first;
mod estimate;
mod cluster;
mod game;
mod generate;
mod lanes;
mod level;
mod notation;
mod novelty;
mod reach;
#[cfg(test)]
mod reference;
mod replan;
mod rating;
mod rules;
mod seen;
mod shorten;
mod slots;
mod solve;
mod space;
mod symmetry;
mod warnings;

pub use cluster::Cluster;
pub use level::{Level, Piece};
pub use rules::{Blocked, Move};
