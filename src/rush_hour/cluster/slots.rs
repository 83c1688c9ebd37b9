//! Positions as sets of slots, so that all the slides of all the cars are found at once.
//!
//! A *slot* is one car at one offset. A car's slots are neighbouring bits of one word, and a
//! position has one bit set per car. Two more sets say which slots have an occupied cell ahead of
//! them, and which behind. No cell is ever covered twice, so a slide updates both with an
//! exclusive or, and the free runs beside every car fall out of a few shifts.
//!
//! The solvers have slots of their own. They build tables once for a level and test overlaps between
//! any two slots; these are rebuilt for each of a climb's thousands of jams, in the same memory.
//!
//! ```text
//! . A A . B .     A's slots      0 1 2 3 4
//!         B       position       . 1 . . .
//!                 shut ahead     1 . 1 . 1     by A itself, by B, by the edge
//!                 slides         1 . 1 . .
//! ```

use super::jam::{Jam, lane_bits};

/// The widths, in words, that the search is compiled for. The last holds any level: the most slots
/// that 256 cells allow is 128 cars of 9, and no word wastes more than 14 bits.
const WIDTHS: [usize; 6] = [1, 2, 3, 4, 8, 24];

/// Calls a method that is generic over the width.
macro_rules! with_width {
    ($words:expr, $receiver:ident.$method:ident($($argument:expr),*)) => {
        match $words {
            1 => $receiver.$method::<1>($($argument),*),
            2 => $receiver.$method::<2>($($argument),*),
            3 => $receiver.$method::<3>($($argument),*),
            4 => $receiver.$method::<4>($($argument),*),
            8 => $receiver.$method::<8>($($argument),*),
            _ => $receiver.$method::<24>($($argument),*),
        }
    };
}
pub(super) use with_width;

/// The slots of one car.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub first: usize,
    pub lowest_offset: u8,
    pub count: u8,
}

impl Span {
    pub fn slot(self, offset: u8) -> Option<usize> {
        offset
            .checked_sub(self.lowest_offset)
            .filter(|&along| along < self.count)
            .map(|along| self.first + usize::from(along))
    }

    /// The car's bits within its word.
    pub fn mask(self) -> u64 {
        ((1 << self.count) - 1) << (self.first % 64)
    }

    pub fn offset_in(self, position: &[u64]) -> u8 {
        self.lowest_offset + (position[self.first / 64] >> (self.first % 64)).trailing_zeros() as u8
    }
}

/// The tables for one jam. A *shut* is two sets of slots: those shut ahead, then those shut behind.
#[derive(Default)]
pub(super) struct SlotTables {
    pub words: usize,
    pub spans: Vec<Span>,
    /// For each slot, all the slots of its car.
    pub siblings: Vec<u64>,
    /// For each slot, what a car in it shuts.
    pub shuts: Vec<u64>,
    /// The word and the bit of the target at the exit; no bit if its lane never lets it get there.
    pub goal: (usize, u64),
    /// For each cell, what a car on it shuts.
    cell_shuts: Vec<u64>,
}

impl SlotTables {
    /// Fills the tables for `jam`, and appends its position to `position` and its shut to `shut`.
    pub fn build(&mut self, jam: &Jam, position: &mut Vec<u64>, shut: &mut Vec<u64>) {
        let bits = self.assign_spans(jam);
        self.words = WIDTHS.into_iter().find(|words| words * 64 >= bits).expect("the widest holds any level");
        let goal = self.spans[jam.target()].slot(jam.goal);
        self.goal = goal.map_or((0, 0), |slot| (slot / 64, 1 << (slot % 64)));
        with_width!(self.words, self.fill(jam, bits, position, shut));
    }

    /// Gives each car the offsets that the walls and the other cars of its lane leave to it.
    fn assign_spans(&mut self, jam: &Jam) -> usize {
        let walls = lane_bits(jam.walls.iter().copied());
        let mut bits = 0;
        self.spans.clear();
        for lane in jam.cars.chunk_by(|a, b| a.lane == b.lane) {
            let stops = u32::from(walls[usize::from(lane[0].lane)]) | 1 << jam.lane_length(lane[0].lane);
            for car in lane {
                let start = (32 - (stops & ((1 << car.offset) - 1)).leading_zeros()) as u8;
                let end = car.offset + (stops >> car.offset).trailing_zeros() as u8;
                let filled = |from, to| -> u8 {
                    lane.iter().filter(|other| (from..to).contains(&other.offset)).map(|other| other.length).sum()
                };
                let count = end - start - filled(start, end) + 1;
                if bits % 64 + usize::from(count) > 64 {
                    bits = usize::next_multiple_of(bits, 64);
                }
                self.spans.push(Span { first: bits, lowest_offset: start + filled(start, car.offset), count });
                bits += usize::from(count);
            }
        }
        bits
    }

    fn fill<const N: usize>(&mut self, jam: &Jam, bits: usize, positions: &mut Vec<u64>, shuts: &mut Vec<u64>) {
        let cell_shuts = zeroed::<N>(&mut self.cell_shuts, jam.size.area());
        let (mut position, mut shut) = ([0; N], [[!0u64; N]; 2]);
        let insert = |set: &mut [u64; N], slot: usize| set[slot / 64] ^= 1 << (slot % 64);
        for (car, span) in jam.cars.iter().zip(&self.spans) {
            let cell = |offset| jam.size.index(car.lane_spot(offset));
            for step in 0..span.count - 1 {
                let (slot, offset) = (span.first + usize::from(step), span.lowest_offset + step);
                insert(&mut cell_shuts[cell(offset + car.length)][0], slot);
                insert(&mut cell_shuts[cell(offset)][1], slot + 1);
                insert(&mut shut[0], slot);
                insert(&mut shut[1], slot + 1);
            }
        }
        let slot_shuts = zeroed::<N>(&mut self.shuts, bits);
        self.siblings.resize(N * 64, 0);
        for (car, span) in jam.cars.iter().zip(&self.spans) {
            for step in 0..span.count {
                let (slot, offset) = (span.first + usize::from(step), span.lowest_offset + step);
                let cells = (offset..offset + car.length).map(|offset| jam.size.index(car.lane_spot(offset)));
                slot_shuts[slot] = cells.fold([[0; N]; 2], |sum, cell| toggled(&sum, &cell_shuts[cell]));
                self.siblings[slot] = span.mask();
            }
            let slot = span.first + usize::from(car.offset - span.lowest_offset);
            insert(&mut position, slot);
            shut = toggled(&shut, &slot_shuts[slot]);
        }
        positions.extend(position);
        shuts.extend(shut.as_flattened());
    }
}

pub(super) type Shut<const N: usize> = [[u64; N]; 2];

pub(super) fn as_shuts<const N: usize>(words: &[u64]) -> &[Shut<N>] {
    words.as_chunks().0.as_chunks().0
}

fn zeroed<const N: usize>(words: &mut Vec<u64>, count: usize) -> &mut [Shut<N>] {
    words.clear();
    words.resize(2 * N * count, 0);
    words.as_chunks_mut().0.as_chunks_mut().0
}

#[inline(always)]
pub(super) fn toggled<const N: usize>(a: &Shut<N>, b: &Shut<N>) -> Shut<N> {
    std::array::from_fn(|side| std::array::from_fn(|word| a[side][word] ^ b[side][word]))
}

/// The slots that the cars of one word can slide to.
#[inline(always)]
pub(super) fn slides(position: u64, shut_ahead: u64, shut_behind: u64) -> u64 {
    // A carry runs from each car through its open slots. It stops in time: the last slot is always shut.
    let forward = (!shut_ahead + position) ^ !shut_ahead;
    let (mut backward, mut open) = (position, !shut_behind);
    for stride in [1, 2, 4, 8] {
        backward |= (backward & open) >> stride;
        open &= open << stride;
    }
    (forward | backward) ^ position
}
