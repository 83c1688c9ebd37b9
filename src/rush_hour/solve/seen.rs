//! The positions that a fast search has seen, and how it got to each.

use super::lanes::Lanes;
use super::slots::{Slot, Slots};
use crate::search::{Index, Meter, Stop};

/// Positions in a typical search of a 6x6 level. An index that is nearly empty has few collisions.
const TYPICAL: usize = 1 << 12;

/// Positions in the order of their discovery; the start is number 0.
pub(super) struct Seen<const N: usize> {
    positions: Vec<Slots<N>>,
    parents: Vec<u32>,
    index: Index,
}

impl<const N: usize> Seen<N> {
    pub fn new(start: Slots<N>) -> Self {
        let mut seen = Self {
            positions: Vec::with_capacity(TYPICAL),
            parents: Vec::with_capacity(TYPICAL),
            index: Index::new(4 * TYPICAL),
        };
        seen.add(start, 0);
        seen
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }

    #[inline]
    pub fn position(&self, number: usize) -> Slots<N> {
        self.positions[number]
    }

    /// Makes room for the successors of one position, beside `other_bytes` that the search holds.
    #[inline]
    pub fn reserve(&mut self, other_bytes: usize, meter: &mut Meter) -> Result<(), Stop> {
        let len = self.len() + N * 64;
        let must_grow = len > self.index.capacity();
        let index = if must_grow { self.index.grown_bytes() } else { self.index.bytes() };
        meter.hold(index.saturating_add(len * (size_of::<Slots<N>>() + size_of::<u32>()) + other_bytes), self.len())?;
        if must_grow {
            self.index.grow(self.positions.iter().map(|position| position.hash()));
        }
        Ok(())
    }

    /// Adds `position` if it is new, and says whether it was. Room must have been reserved.
    #[inline]
    pub fn add(&mut self, position: Slots<N>, parent: usize) -> bool {
        let Err(vacancy) = self.index.find(position.hash(), |number| self.positions[number] == position) else {
            return false;
        };
        self.index.fill(vacancy, self.positions.len());
        self.positions.push(position);
        self.parents.push(parent as u32);
        true
    }

    /// The slots to visit to get from the start to position `number`.
    pub fn plan(&self, number: usize) -> Vec<Slot> {
        let ancestors = std::iter::successors(Some(number), |&at| (at != 0).then(|| self.parents[at] as usize));
        let mut path: Vec<_> = ancestors.map(|at| self.positions[at]).collect();
        path.reverse();
        Lanes::plan(&path)
    }
}
