//! The orders that `--sort` offers.

use std::cmp::Ordering;

use levelsmith::pipeline::{Measure, Sifted};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum SortKey {
    Moves,
    Pushes,
    BoxChanges,
    #[value(alias = "difficulty", alias = "rating")]
    Score,
    Size,
    Title,
    Id,
    Draw,
}

impl SortKey {
    /// What has to be proved about a level before it can be placed.
    pub fn measure(self) -> Option<Measure> {
        match self {
            Self::Moves => Some(Measure::Moves),
            Self::Pushes => Some(Measure::Pushes),
            Self::BoxChanges => Some(Measure::BoxChanges),
            Self::Score => Some(Measure::Score),
            Self::Size | Self::Title | Self::Id | Self::Draw => None,
        }
    }

    pub fn compare(self, a: &Sifted, b: &Sifted) -> Ordering {
        let area = |rows: &[String]| rows.len() * rows.iter().map(|row| cells(row)).max().unwrap_or(0);
        let value = |level: &Sifted| self.measure().and_then(|measure| measure.of(&level.facts)).unwrap_or(0.0);
        match self {
            Self::Size => area(&a.record.board).cmp(&area(&b.record.board)),
            Self::Title => a.record.title.cmp(&b.record.title),
            Self::Id => a.record.id.cmp(&b.record.id),
            Self::Draw => a.record.draw.cmp(&b.record.draw),
            Self::Moves | Self::Pushes | Self::BoxChanges | Self::Score => value(a).total_cmp(&value(b)),
        }
    }
}

/// Rush Hour cells are separated by spaces where a name is longer than one character.
fn cells(row: &str) -> usize {
    if row.contains(' ') { row.split_whitespace().count() } else { row.chars().count() }
}
