//! The positions that a search has found, numbered in the order of their discovery.

use super::slots::Set;
use crate::search::{grow, hash_words};

const VACANT: u32 = u32::MAX;
const FIRST_BUCKETS: usize = 1 << 12;
/// Up to this many positions, an index fits the cache even if it is sparse.
const CACHED_POSITIONS: usize = 1 << 13;
/// The buckets for each position until then, which makes a second probe rare, and afterwards.
const SPARSE: usize = 8;
const DENSE: usize = 2;

#[derive(Default)]
pub(super) struct Positions {
    /// Those after the first `count` positions are spare.
    words: Vec<u64>,
    count: usize,
    /// Position numbers, by open addressing.
    buckets: Vec<u32>,
}

impl Positions {
    pub fn clear(&mut self) {
        self.count = 0;
        self.buckets.clear();
        self.buckets.resize(FIRST_BUCKETS, VACANT);
    }

    pub fn len(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn all<const N: usize>(&self) -> &[Set<N>] {
        &self.words.as_chunks().0[..self.count]
    }

    /// Position `number`, of `width` words.
    #[inline]
    pub fn get(&self, number: usize, width: usize) -> &[u64] {
        &self.words[number * width..][..width]
    }

    #[inline(always)]
    pub fn find(&self, position: &[u64]) -> Option<usize> {
        let mut bucket = home(position);
        loop {
            match self.buckets[bucket & (self.buckets.len() - 1)] {
                VACANT => return None,
                number if self.get(number as usize, position.len()) == position => return Some(number as usize),
                _ => bucket += 1,
            }
        }
    }

    /// Keeps only the positions that are `wanted`, in their order.
    #[inline(always)]
    pub fn retain<const N: usize>(&mut self, wanted: impl Fn(&Set<N>) -> bool) {
        let (positions, mut kept) = (&mut self.words.as_chunks_mut().0[..self.count], 0);
        for number in 0..positions.len() {
            let position = positions[number];
            positions[kept] = position;
            kept += usize::from(wanted(&position));
        }
        self.count = kept;
        self.index::<N>(self.buckets.len());
    }

    /// The bytes in use once there is room for `more` positions.
    #[inline(always)]
    pub fn bytes_with<const N: usize>(&self, more: usize) -> usize {
        match self.count + more {
            count if count > VACANT as usize / 8 => usize::MAX,
            count => count.saturating_mul(size_of::<Set<N>>()).saturating_add(self.buckets_for(more).saturating_mul(4)),
        }
    }

    #[inline(always)]
    fn buckets_for(&self, more: usize) -> usize {
        let sparseness = if self.count < CACHED_POSITIONS { SPARSE } else { DENSE };
        match (self.count * sparseness).max(self.count + more + 1) {
            needed if needed <= self.buckets.len() => self.buckets.len(),
            needed => (needed * sparseness.min(4) / 2).next_power_of_two(),
        }
    }

    fn index<const N: usize>(&mut self, size: usize) {
        self.buckets.clear();
        self.buckets.resize(size, VACANT);
        for (number, position) in self.words.as_chunks::<N>().0[..self.count].iter().enumerate() {
            let mut bucket = home(position) & (size - 1);
            while self.buckets[bucket] != VACANT {
                bucket = (bucket + 1) & (size - 1);
            }
            self.buckets[bucket] = number as u32;
        }
    }

    /// Adds the positions that `sources` lead to, moves the sources of the new ones to the front,
    /// and counts those. No branch depends on whether a position is new, which is too hard to predict.
    #[inline(always)]
    pub fn add<const N: usize, T: Copy>(&mut self, sources: &mut [T], result: impl Fn(T) -> Set<N>) -> usize {
        let (known, size) = (self.count, self.buckets_for(sources.len()));
        if size > self.buckets.len() {
            self.index::<N>(size);
        }
        grow(&mut self.words, (known + sources.len()) * N);
        let (positions, buckets) = (self.words.as_chunks_mut::<N>().0, &mut self.buckets[..size]);
        let mut next = known;
        for index in 0..sources.len() {
            // Each result is stored as if it were new, and a vacant bucket reads as that copy.
            let (source, position) = (sources[index], result(sources[index]));
            (positions[next], sources[next - known]) = (position, source);
            let mut bucket = home(&position) & (size - 1);
            let mut number = next.min(buckets[bucket] as usize);
            while positions[number] != position {
                bucket = (bucket + 1) & (size - 1);
                number = next.min(buckets[bucket] as usize);
            }
            buckets[bucket] = number as u32;
            next += usize::from(number == next);
        }
        self.count = next;
        next - known
    }
}

#[inline(always)]
fn home(position: &[u64]) -> usize {
    (hash_words(position.iter().copied()) >> 33) as usize
}
