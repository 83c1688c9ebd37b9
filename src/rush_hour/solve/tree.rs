//! The positions that a search has seen, and how it got to each.

use super::lanes::{Lanes, Slot, Slots};
use crate::search::{Meter, Stop, Table};

/// Four times the positions in a typical search of a 6x6 level: a sparse index has few collisions.
const FIRST_SLOTS: usize = 1 << 14;

/// Positions in the order of their discovery; the start is number 0.
pub(super) struct SearchTree<const N: usize> {
    positions: Table<Slots<N>, ()>,
    /// Apart from the positions, where they would be padded to a word.
    parents: Vec<u32>,
}

impl<const N: usize> SearchTree<N> {
    pub fn new(start: Slots<N>) -> Self {
        let mut tree = Self { positions: Table::with_slots(FIRST_SLOTS), parents: Vec::with_capacity(FIRST_SLOTS / 4) };
        tree.add(start, 0);
        tree
    }

    pub fn len(&self) -> usize {
        self.parents.len()
    }

    #[inline]
    pub fn position(&self, number: usize) -> Slots<N> {
        self.positions.nodes[number].boxes
    }

    /// Asks for the memory of one more expansion, beside `other_bytes` that the search holds.
    #[inline]
    pub fn reserve(&self, other_bytes: usize, meter: &mut Meter) -> Result<(), Stop> {
        self.positions.reserve(N * 64, (self.len() + N * 64) * size_of::<u32>() + other_bytes, meter)
    }

    /// Adds `position` if it is new, and says whether it was.
    #[inline]
    pub fn add(&mut self, position: Slots<N>, parent: usize) -> bool {
        let is_new = self.positions.find_or_add(position, |()| true, || ()).is_err();
        if is_new {
            self.parents.push(parent as u32);
        }
        is_new
    }

    /// The slots to visit to get from the start to position `number`.
    pub fn plan(&self, number: usize) -> Vec<Slot> {
        let ancestors = std::iter::successors(Some(number), |&at| (at != 0).then(|| self.parents[at] as usize));
        let mut path: Vec<_> = ancestors.map(|at| self.position(at)).collect();
        path.reverse();
        Lanes::plan(&path)
    }
}
