//! Levels of any game, the record of one level, and what a pack says about itself.

mod header;
mod puzzle;
mod recipe;
mod record;

pub use header::{FORMAT_VERSION, Header};
pub use puzzle::{GameKind, Puzzle};
pub use recipe::Recipe;
pub use record::{Record, Status};
