//! What a run hands over.

use serde::Serialize;

use crate::pack::{Puzzle, Record};

/// A generated level. It is serialized as its record.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Generated {
    /// The level, ready to play.
    #[serde(skip)]
    pub puzzle: Puzzle,
    /// Its board, solution, optima and rating, as packs store them.
    pub record: Record,
}
