//! The orders that levels can be sorted in.

use std::cmp::Ordering;

use crate::game::Facts;
use crate::names::named_enum;
use crate::pack::Record;
use crate::pipeline::Measure;

named_enum! {
    /// What to sort levels by.
    #[non_exhaustive]
    pub enum SortKey {
        /// The fewest moves.
        Moves = "moves",
        /// The fewest pushes.
        Pushes = "pushes",
        /// The fewest box changes among the move-optimal solutions.
        BoxChanges = "box-changes",
        /// The difficulty score.
        Score = "score",
        /// The cells of the board.
        Size = "size",
        /// The title.
        Title = "title",
        /// The fingerprint, which shuffles levels in a fixed way.
        Id = "id",
        /// The draw that made a generated level.
        Draw = "draw",
    }
}

impl SortKey {
    /// What has to be proved about a level before it can be placed.
    pub(super) fn measure(self) -> Option<Measure> {
        match self {
            Self::Moves => Some(Measure::Moves),
            Self::Pushes => Some(Measure::Pushes),
            Self::BoxChanges => Some(Measure::BoxChanges),
            Self::Score => Some(Measure::Score),
            Self::Size | Self::Title | Self::Id | Self::Draw => None,
        }
    }

    pub(super) fn compare(self, (a, of_a): (&Record, &Facts), (b, of_b): (&Record, &Facts)) -> Ordering {
        let area = |rows: &[String]| rows.len() * rows.iter().map(|row| cells(row)).max().unwrap_or(0);
        let value = |facts| self.measure().and_then(|measure| measure.of(facts)).unwrap_or(0.0);
        match self {
            Self::Size => area(&a.board).cmp(&area(&b.board)),
            Self::Title => a.title.cmp(&b.title),
            Self::Id => a.id.cmp(&b.id),
            Self::Draw => a.draw.cmp(&b.draw),
            Self::Moves | Self::Pushes | Self::BoxChanges | Self::Score => value(of_a).total_cmp(&value(of_b)),
        }
    }
}

/// Rush Hour cells are separated by spaces where a name is longer than one character.
fn cells(row: &str) -> usize {
    if row.contains(' ') { row.split_whitespace().count() } else { row.chars().count() }
}
