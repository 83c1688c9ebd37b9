//! A piece as a record lists it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::puzzle::Puzzle;
use crate::names::named_enum;

named_enum! {
    /// The way that a piece lies and slides.
    pub enum Lie {
        /// Along its row.
        Horizontal = "horizontal",
        /// Along its column.
        Vertical = "vertical",
    }
}

/// A piece where it starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ListedPiece {
    /// Its name in the board and the solution.
    pub name: String,
    /// The row of its top or left cell, from 0.
    pub row: usize,
    /// The column of that cell, from 0.
    pub column: usize,
    /// Cells covered.
    pub length: usize,
    /// The way that it lies and slides.
    pub direction: Lie,
}

impl Puzzle {
    /// The pieces, for [`Record::pieces`](super::Record::pieces); none in a game without straight pieces.
    pub(crate) fn listed_pieces(&self) -> Vec<ListedPiece> {
        if matches!(self, Self::Klotski(_)) {
            return Vec::new();
        }
        let listed = self.game().movables().into_iter().map(|piece| {
            let (first, length) = (piece.spots[0], piece.spots.len());
            let direction =
                if piece.spots.iter().all(|spot| spot.row == first.row) { Lie::Horizontal } else { Lie::Vertical };
            ListedPiece { name: piece.name.to_owned(), row: first.row, column: first.column, length, direction }
        });
        listed.collect()
    }
}
