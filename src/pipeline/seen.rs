//! The fingerprints of the levels that must not come again.

use rustc_hash::FxHashSet;

use crate::game::Fingerprint;
use crate::pack::{Trick, Tricks};

/// A slot may repeat a family once this many of its draws have found only familiar ones.
const FAMILIES_RUN_OUT: u32 = 24;

/// A family may come again after one to two times this many others. Good rooms are far fewer than
/// good levels, so a run that never repeated one would slow to half its speed within a million.
const FAMILIES_IN_A_BATCH: usize = 25_000;

/// All that a run remembers of its levels.
#[derive(Default)]
pub(super) struct Seen {
    ids: FxHashSet<Fingerprint>,
    excluded_families: FxHashSet<Fingerprint>,
    /// The batch that is filling up, and the one before it.
    recent_families: [FxHashSet<Fingerprint>; 2],
    tricks: Tricks,
}

impl Seen {
    pub fn has_puzzle(&self, id: Fingerprint) -> bool {
        self.ids.contains(&id)
    }

    /// Whether a slot that has already turned down `duplicates` levels takes this one. No puzzle
    /// comes twice; a recent family does only when new ones have run out, and never beside itself.
    pub fn admits(&self, id: Fingerprint, family: Fingerprint, duplicates: u32, neighbours: &[Fingerprint]) -> bool {
        let may_repeat = duplicates >= FAMILIES_RUN_OUT;
        !self.has_puzzle(id) && !neighbours.contains(&family) && (may_repeat || !self.has_family(family))
    }

    fn has_family(&self, family: Fingerprint) -> bool {
        self.excluded_families.contains(&family) || self.recent_families.iter().any(|batch| batch.contains(&family))
    }

    /// Remembers a level of another collection, whose family is avoided for the whole run.
    pub fn exclude(&mut self, id: Fingerprint, family: Fingerprint, trick: Option<&Trick>) {
        self.ids.insert(id);
        trick.inspect(|trick| self.tricks.remember(trick));
        self.excluded_families.insert(family);
    }

    pub fn has_trick(&self, trick: Option<&Trick>) -> bool {
        trick.is_some_and(|trick| self.tricks.repeated_by(trick).is_some())
    }

    /// Remembers the trick of a level, and tells whether it is new.
    pub fn insert_trick(&mut self, trick: Option<&Trick>) -> bool {
        let is_new = !self.has_trick(trick);
        trick.inspect(|trick| self.tricks.remember(trick));
        is_new
    }

    /// Remembers a level, and tells whether its family is new.
    pub fn insert(&mut self, id: Fingerprint, family: Fingerprint) -> bool {
        let is_new = !self.has_family(family);
        self.ids.insert(id);
        if self.recent_families[0].len() == FAMILIES_IN_A_BATCH {
            self.recent_families.swap(0, 1);
            self.recent_families[0].clear();
        }
        self.recent_families[0].insert(family);
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_family_comes_again_only_when_families_run_out_and_a_puzzle_never() {
        let [puzzle, variation, room, other_room] = [1, 2, 10, 11].map(Fingerprint);
        let mut seen = Seen::default();
        seen.insert(puzzle, room);
        assert!(seen.admits(variation, other_room, 0, &[room]));
        assert!(!seen.admits(variation, room, 0, &[]));
        assert!(seen.admits(variation, room, FAMILIES_RUN_OUT, &[other_room]));
        assert!(!seen.admits(variation, room, FAMILIES_RUN_OUT, &[room]));
        assert!(!seen.admits(puzzle, room, FAMILIES_RUN_OUT, &[]));
    }

    #[test]
    fn a_long_run_forgets_old_families_but_no_puzzle_and_no_excluded_family() {
        let [puzzle, excluded, variation, room, excluded_room] = [1, 2, 3, 10, 11].map(Fingerprint);
        let mut seen = Seen::default();
        seen.exclude(excluded, excluded_room, None);
        seen.insert(puzzle, room);
        for other in 0..2 * FAMILIES_IN_A_BATCH as u64 {
            assert!(!seen.admits(variation, room, 0, &[]));
            seen.insert(Fingerprint(100 + other), Fingerprint(100 + other));
        }
        assert!(seen.admits(variation, room, 0, &[]));
        assert!(!seen.admits(puzzle, room, 0, &[]));
        assert!(!seen.admits(variation, excluded_room, 0, &[]));
    }
}
