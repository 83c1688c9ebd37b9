//! Choices that are spread evenly over the levels of a pack.

use super::Dice;

/// The place in a pack that a draw is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Slot {
    /// From 1, within its world.
    pub number: u64,
    /// The draws that have given no level for it.
    pub failures: u32,
    /// The same for a whole world, and different for each seed.
    pub phase: u64,
}

/// Something that varies over a pack, independently of the others.
#[derive(Clone, Copy)]
pub(crate) enum Axis {
    Length,
    Boxes,
    Figure,
    Walls,
    Lesson,
}

/// For each axis, an irrational share of a full turn: the fractions of the golden ratio and of the
/// roots of 2, 3, 7 and 13.
const TURNS: [u64; 5] =
    [0x9e37_79b9_7f4a_7c15, 0x6a09_e667_f3bc_c908, 0xbb67_ae85_84ca_a73b, 0xa54f_f53a_5f1d_36f1, 0x9b05_688c_2b3e_6c1f];

impl Slot {
    /// Dice that are the same for all the draws of this slot in one `round`.
    pub fn dice(self, round: u32) -> Dice {
        Dice::new(&format!("{} {round}", self.phase), self.number)
    }

    /// A number below `bound` that is the same for all the draws of this slot, so that a choice
    /// which often fails is no rarer in the pack. Any run of slots covers the range evenly, and
    /// neighbours lie far apart in it.
    pub fn choice(self, axis: Axis, bound: usize) -> usize {
        let angle = self.number.wrapping_add(self.phase).wrapping_mul(TURNS[axis as usize]);
        ((u128::from(angle) * bound as u128) >> 64) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_run_of_slots_covers_a_range_evenly() {
        for axis in [Axis::Length, Axis::Boxes, Axis::Figure, Axis::Walls, Axis::Lesson] {
            let mut counts = [0_usize; 13];
            (1..=260).for_each(|number| counts[Slot { number, failures: 0, phase: 77 }.choice(axis, 13)] += 1);
            assert!(counts.iter().all(|count| count.abs_diff(20) <= 3), "{counts:?}");
        }
    }
}
