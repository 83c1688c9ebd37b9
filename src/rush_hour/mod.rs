//! Rush Hour: slide the pieces until the target touches the exit.

mod breadth_first;
mod cluster;
mod estimate;
mod game;
mod generate;
mod hint;
mod lanes;
mod level;
mod notation;
mod novelty;
mod rating;
mod reach;
#[cfg(test)]
mod reference;
mod replan;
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
