//! Levels of any game, the record of one level, and what a pack says about itself.

mod change;
mod check;
pub(crate) mod fields;
mod header;
pub(crate) mod own;
mod piece;
mod puzzle;
mod recipe;
mod record;
mod trick;

pub use check::Check;
pub use header::{FORMAT_VERSION, Header};
pub use own::OwnFields;
pub use piece::{Lie, ListedPiece};
pub(crate) use puzzle::Maker;
pub use puzzle::{GameKind, Puzzle};
pub(crate) use recipe::Settings;
pub(crate) use recipe::with_recipe_keys;
pub use recipe::{Curve, Cycle, Date, Exclusion, PieceCount, Recipe, Room, Scores, Seed, Shard, World};
pub use record::{Label, Record, SavedGame, Status};
pub(crate) use trick::{Trick, Tricks};
