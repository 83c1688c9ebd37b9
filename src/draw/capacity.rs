//! How much one picture, booklet or page holds.

use super::card::Card;
use super::error::Error;

/// What is left of the room in one output. Each is made in memory, and these limits keep that near
/// 1 GB, which is also more than viewers open. Counting as levels are read refuses a long file early.
#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    /// Levels, cells, and boxes or vehicles.
    most: [usize; 3],
    used: [usize; 3],
}

impl Capacity {
    /// Of [`svg`](super::svg()) and [`png`](super::png), which hold every shape at once: about 35 kB for a
    /// level, 150 bytes for a cell and 8 kB for a vehicle.
    pub const SHEET: Self = Self { most: [5_000, 1_500_000, 75_000], used: [0; 3] };
    /// Of [`pdf`](super::pdf()) and [`html`](super::html), which draw one page or level at a time.
    pub const BOOK: Self = Self { most: [20_000, 4_000_000, 300_000], used: [0; 3] };

    /// Counts `card` in, and fails if it no longer fits.
    pub fn admit(&mut self, card: &Card) -> Result<(), Error> {
        let bounds = card.puzzle().art().bounds();
        let amounts = [1, (bounds.width * bounds.height) as usize, card.puzzle().game().places().len()];
        for (measure, what) in ["levels", "cells", "pieces"].into_iter().enumerate() {
            self.used[measure] += amounts[measure];
            if self.used[measure] > self.most[measure] {
                return Err(Error::TooMany { most: self.most[measure], what });
            }
        }
        Ok(())
    }
}
