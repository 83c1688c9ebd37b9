//! The fingerprints of the levels that must not come again.

use rustc_hash::FxHashSet;

use crate::game::Fingerprint;

/// A slot may repeat a family once this many of its draws have found only familiar ones.
const FAMILIES_RUN_OUT: u32 = 24;

/// All that a run remembers of its levels.
#[derive(Default)]
pub(super) struct Seen {
    ids: FxHashSet<Fingerprint>,
    families: FxHashSet<Fingerprint>,
}

impl Seen {
    pub fn has_puzzle(&self, id: Fingerprint) -> bool {
        self.ids.contains(&id)
    }

    /// Whether a slot that has already turned down `duplicates` levels takes this one. No puzzle
    /// comes twice; a family does only when new ones have run out, and never beside itself.
    pub fn admits(&self, id: Fingerprint, family: Fingerprint, duplicates: u32, neighbours: &[Fingerprint]) -> bool {
        let may_repeat = duplicates >= FAMILIES_RUN_OUT && !neighbours.contains(&family);
        !self.has_puzzle(id) && (may_repeat || !self.families.contains(&family))
    }

    /// Remembers a level, and tells whether its family is new.
    pub fn insert(&mut self, id: Fingerprint, family: Fingerprint) -> bool {
        self.ids.insert(id);
        self.families.insert(family)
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
}
