//! How much one picture, booklet or page holds, and why one cannot be made.

use super::card::Card;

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

/// The most moves of an animation: about ten minutes of it.
pub const MAX_MOVES: u32 = 5000;

/// Why a picture cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The picture would have more pixels than programs can be expected to open.
    #[error("the picture would be {width}x{height} pixels, which is too large")]
    #[non_exhaustive]
    TooLarge {
        /// Its width in pixels.
        width: u32,
        /// Its height in pixels.
        height: u32,
    },
    /// An animation needs a solution.
    #[error("it has no known solution to animate")]
    NoSolution,
    /// The solution has more moves than an animation can hold.
    #[error("its solution has {moves} moves, and an animation holds at most {MAX_MOVES}")]
    #[non_exhaustive]
    TooLong {
        /// The length of the solution.
        moves: u32,
    },
    /// The levels exceed the [`Capacity`] of the format.
    #[error("one file of this format holds at most {most} {what}")]
    #[non_exhaustive]
    TooMany {
        /// The limit.
        most: usize,
        /// What it counts: `levels`, `cells` or `pieces`.
        what: &'static str,
    },
}
