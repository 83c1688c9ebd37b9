//! Any game that is given by [`Rules`]: one solver, rating, generator and editor.
//!
//! A game lists its [`Tile`]s, and turns a [`Grid`] of them into a [`Board`], which knows the moves.
//! A [`Level`] of it can then be played, solved and rated. [`pushing`] is such a game, and
//! `examples/own_rules.rs` makes another in about 100 lines. A game without a player, such as
//! [`klotski`], is played by [`Hand`].

mod edit;
mod game;
mod generate;
mod grid;
mod hand;
pub mod klotski;
mod level;
pub mod pushing;
mod rate;
mod rules;
mod solve;
#[cfg(test)]
mod tests;

pub use generate::{Plan, generate};
pub use grid::{Grid, Layer, Role, Tile};
pub use hand::{Hand, Piece};
pub use level::{Level, Player};
use rules::Snapshot;
pub use rules::{Board, Changes, Journey, Move, Position, Rules};
