//! The account of where a generator's candidates went.

use serde::{Serialize, Serializer};

use super::Facts;
use crate::names::named_enum;

named_enum! {
    /// Where a candidate went.
    #[non_exhaustive]
    pub enum Fate {
        /// A box stood on a dead square.
        DeadSquare = "dead square",
        /// Boxes were frozen off their goals, or cars could never clear the way.
        Frozen = "frozen",
        /// A search proved it unsolvable.
        Unsolvable = "unsolvable",
        /// Its search outgrew the work allowed for one candidate.
        TooLarge = "too large",
        /// It fell short of a minimum.
        TooEasy = "too easy",
        /// It exceeded a maximum.
        TooHard = "too hard",
        /// It met the filters, but not the standard of design: no detour, or a box that never moves.
        Dull = "dull",
        /// It belongs to another split.
        OtherSplit = "other split",
        /// The pack or an excluded collection already has it, or a variation of it.
        Duplicate = "duplicate",
        /// Another level has its pushes, or nearly all its slides.
        SameTrick = "same trick",
        /// It is in the pack.
        Kept = "kept",
    }
}

/// How many candidates met each [`Fate`], and how near the rejected ones came.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tally {
    counts: [u64; Fate::ALL.len()],
    closest: Option<(u32, Facts)>,
    work: u64,
}

/// As a map from each fate to its count.
impl Serialize for Tally {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(Fate::ALL.iter().map(|&fate| (fate, self.count(fate))))
    }
}

impl Tally {
    /// How many candidates met `fate`.
    pub fn count(&self, fate: Fate) -> u64 {
        self.counts[fate as usize]
    }

    /// What was proved about the candidate that missed the request by least.
    pub(crate) fn closest(&self) -> Option<Facts> {
        self.closest.map(|(_, facts)| facts)
    }

    /// By how much the closest candidate missed, as [`Request::gap`](super::Request::gap) measures it.
    pub(crate) fn least_gap(&self) -> Option<u32> {
        self.closest.map(|(gap, _)| gap)
    }

    pub(crate) fn record(&mut self, fate: Fate) {
        self.counts[fate as usize] += 1;
    }

    /// Forgets one candidate that was recorded with `fate`.
    pub(crate) fn take_back(&mut self, fate: Fate) {
        self.counts[fate as usize] -= 1;
    }

    /// Counts the work of a draw. A unit takes about a millisecond, but comes from counts and never
    /// from the clock. A draw that finds a level need not count its work.
    pub(crate) fn charge(&mut self, work: u64) {
        self.work += work;
    }

    pub(crate) fn work(&self) -> u64 {
        self.work
    }

    pub(crate) fn merge(&mut self, later: &Self) {
        self.work += later.work;
        self.counts.iter_mut().zip(later.counts).for_each(|(count, more)| *count += more);
        if let Some((gap, facts)) = later.closest {
            self.note_miss(gap, facts);
        }
    }

    pub(super) fn note_miss(&mut self, gap: u32, facts: Facts) {
        if self.closest.is_none_or(|(least, _)| gap < least) {
            self.closest = Some((gap, facts));
        }
    }
}
