//! Positions as sets of slots, so that all the slides of all the cars are found at once.
//!
//! A *slot* is one car at one offset. A car's slots are neighbouring bits of one word, and a
//! position has one bit set per car. Two more sets say which slots have an occupied cell ahead of
//! them, and which behind. No cell is ever covered twice, so a slide updates both with an
//! exclusive or, and the free runs beside every car fall out of a few shifts.
//!
//! The solver for large jams has slots of its own, whose tables it builds once for a level. These are rebuilt
//! for each of a climb's thousands of jams, in the same memory.
//!
//! ```text
//! . A A . B .     A's slots      0 1 2 3 4
//!         B       position       . 1 . . .
//!                 shut ahead     1 . 1 . 1     by A itself, by B, by the edge
//!                 slides         1 . 1 . .
//! ```

use super::jam::{Car, Jam, lane_bits};
use crate::search::bits::{Bits, Wide, array_of};
use crate::target::IS_DOWNLOADED;

/// The widths, in words, that the search is compiled for. The last holds any level: the most slots
/// that 256 cells allow is 128 cars of 9, and no word wastes more than 14 bits.
const WIDTHS: &[usize] = if IS_DOWNLOADED { &[1, 2, 4, 8, 24] } else { &[1, 2, 3, 4, 8, 24] };

/// Calls a method that is generic over the width.
macro_rules! with_width {
    ($words:expr, $receiver:ident.$method:ident($($argument:expr),*)) => {
        match $words {
            1 => $receiver.$method::<1>($($argument),*),
            2 => $receiver.$method::<2>($($argument),*),
            3 if !$crate::target::IS_DOWNLOADED => $receiver.$method::<3>($($argument),*),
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

/// A set of slots.
pub(super) type Set<const N: usize> = [u64; N];

/// What the tables know of one slot, as five sets.
pub(super) type Row<const N: usize> = [Set<N>; 5];
/// The slots that a car in it shuts ahead, and behind.
pub(super) const AHEAD: usize = 0;
pub(super) const BEHIND: usize = 1;
/// All the slots of its car.
pub(super) const SIBLINGS: usize = 2;
/// The slots that its car overlaps at this offset or a lower one, and at this or a higher one.
pub(super) const OVERLAPS_UP_TO: usize = 3;
pub(super) const OVERLAPS_FROM: usize = 4;

/// The tables for one jam.
#[derive(Default)]
pub(super) struct SlotTables {
    pub words: usize,
    pub spans: Vec<Span>,
    /// For each slot, its car.
    pub cars: Vec<u8>,
    /// The word and the bit of the target at the exit; no bit if its lane never lets it get there.
    pub goal: (usize, u64),
    rows: Vec<u64>,
    /// The slots that are shut ahead, and behind, on an empty board.
    ends: Vec<u64>,
    /// For each cell, the slots that a car on it shuts ahead, shuts behind, and overlaps.
    cells: Vec<u64>,
}

impl SlotTables {
    /// Fills the tables for `jam`, whose cars get their slots in `order`.
    pub fn build(&mut self, jam: &Jam, order: impl Iterator<Item = usize>) {
        self.measure_spans(jam);
        self.cars.clear();
        for car in order {
            let span = &mut self.spans[car];
            if self.cars.len() % 64 + usize::from(span.count) > 64 {
                self.cars.resize(self.cars.len().next_multiple_of(64), 0);
            }
            span.first = self.cars.len();
            self.cars.extend(std::iter::repeat_n(car as u8, span.count.into()));
        }
        self.words =
            WIDTHS.iter().copied().find(|words| words * 64 >= self.cars.len()).expect("the widest holds any level");
        let goal = self.spans[jam.target()].slot(jam.goal);
        self.goal = goal.map_or((0, 0), |slot| (slot / 64, 1 << (slot % 64)));
        with_width!(self.words, self.fill(jam));
    }

    /// Gives each car the offsets that the walls and the other cars of its lane leave to it.
    fn measure_spans(&mut self, jam: &Jam) {
        let walls = lane_bits(jam.walls.iter().copied());
        self.spans.clear();
        for lane in jam.cars.chunk_by(|a, b| a.lane == b.lane) {
            let stops = u32::from(walls[usize::from(lane[0].lane)]) | 1 << jam.lane_length(lane[0].lane);
            let covered = lane.iter().fold(0, |bits, car| bits | ((1u32 << car.length) - 1) << car.offset);
            for car in lane {
                let start = (32 - (stops & ((1 << car.offset) - 1)).leading_zeros()) as u8;
                let end = car.offset + (stops >> car.offset).trailing_zeros() as u8;
                let filled = |to: u8| ((covered & ((1 << to) - 1)) >> start).count_ones() as u8;
                let count = end - start - filled(end) + 1;
                self.spans.push(Span { first: 0, lowest_offset: start + filled(car.offset), count });
            }
        }
    }

    fn fill<const N: usize>(&mut self, jam: &Jam) {
        self.cells.clear();
        self.cells.resize(3 * N * jam.size.area(), 0);
        self.ends.clear();
        self.ends.resize(2 * N, !0);
        self.rows.resize(5 * N * N * 64, 0);
        let cells = self.cells.as_chunks_mut::<N>().0.as_chunks_mut::<3>().0;
        let rows: &mut [Row<N>] = self.rows.as_chunks_mut().0.as_chunks_mut().0;
        // The cell that a car's lowest slot starts on, and the way to the next.
        let track = |car: &Car, span: &Span| {
            (jam.size.index(car.lane_spot(span.lowest_offset)), if car.is_horizontal() { 1 } else { jam.size.width })
        };
        for (car, span) in jam.cars.iter().zip(&self.spans) {
            let (word, all, (first_cell, stride)) = (span.first / 64, span.mask(), track(car, span));
            let (lowest, has_higher, has_lower) = (all & !(all << 1), all & all >> 1, all & all << 1);
            self.ends[word] ^= has_higher;
            self.ends[N + word] ^= has_lower;
            // The slot that starts on the cell, and those that cover it.
            let (mut starting, mut covering) = (lowest, 0);
            for along in 0..usize::from(span.count + car.length - 1) {
                let passed = if along < car.length.into() { 0 } else { lowest << (along - usize::from(car.length)) };
                covering ^= starting ^ passed;
                starting = starting << 1 & all;
                let cell = &mut cells[first_cell + along * stride];
                cell[0][word] |= passed;
                cell[1][word] |= starting;
                cell[2][word] |= covering;
            }
        }
        for (car, span) in jam.cars.iter().zip(&self.spans) {
            let (rows, (first_cell, stride)) = (&mut rows[span.first..][..span.count.into()], track(car, span));
            let (mut siblings, mut so_far) = ([0; N], [0; N]);
            siblings[span.first / 64] = span.mask();
            for (step, row) in rows.iter_mut().enumerate() {
                let [mut ahead, mut behind, mut overlaps] = [[0; N]; 3];
                for along in step..step + usize::from(car.length) {
                    let cell = &cells[first_cell + along * stride];
                    [ahead, behind, overlaps] = [or(ahead, cell[0]), or(behind, cell[1]), or(overlaps, cell[2])];
                }
                so_far = or(so_far, overlaps);
                *row = [ahead, behind, siblings, so_far, overlaps];
            }
            for step in (1..rows.len()).rev() {
                rows[step - 1][OVERLAPS_FROM] = or(rows[step - 1][OVERLAPS_FROM], rows[step][OVERLAPS_FROM]);
            }
        }
    }

    /// A row for each bit of `N` words.
    #[inline(always)]
    pub fn rows<const N: usize>(&self) -> &[Row<N>] {
        &self.rows.as_chunks().0.as_chunks().0[..N * 64]
    }

    /// The slots that are shut ahead, and behind, in `position`.
    #[inline(always)]
    pub fn shut<const N: usize>(&self, position: Set<N>) -> [Set<N>; 2] {
        let (rows, ends) = (self.rows::<N>(), self.ends.as_chunks().0);
        members(position).fold([ends[0], ends[1]], |[ahead, behind], slot| {
            [xor(ahead, rows[slot][AHEAD]), xor(behind, rows[slot][BEHIND])]
        })
    }
}

#[inline(always)]
pub(super) fn or<const N: usize>(a: Set<N>, b: Set<N>) -> Set<N> {
    array_of(0, |word| a[word] | b[word])
}

#[inline(always)]
pub(super) fn xor<const N: usize>(a: Set<N>, b: Set<N>) -> Set<N> {
    array_of(0, |word| a[word] ^ b[word])
}

/// The slots of `set`, in rising order.
#[inline(always)]
pub(super) fn members<const N: usize>(set: Set<N>) -> impl Iterator<Item = usize> {
    Wide(set).cells().map(|slot| slot as usize)
}

/// `position` with one car moved to the slot `to`, which has that `row`.
#[inline(always)]
pub(super) fn played<const N: usize>(position: Set<N>, to: usize, row: &Row<N>) -> Set<N> {
    array_of(0, |word| position[word] & !row[SIBLINGS][word] | u64::from(to / 64 == word) << (to % 64))
}

/// The slots that the cars of `position` can slide to.
#[inline(always)]
pub(super) fn slides<const N: usize>(position: Set<N>, [ahead, behind]: [Set<N>; 2]) -> Set<N> {
    array_of(
        0,
        #[inline(always)]
        |word| slides_in_word(position[word], ahead[word], behind[word]),
    )
}

#[inline(always)]
fn slides_in_word(position: u64, shut_ahead: u64, shut_behind: u64) -> u64 {
    // A carry runs from each car through its open slots. It stops in time: the last slot is always shut.
    let forward = (!shut_ahead + position) ^ !shut_ahead;
    let (mut backward, mut open) = (position, !shut_behind);
    for stride in [1, 2, 4, 8] {
        backward |= (backward & open) >> stride;
        open &= open << stride;
    }
    (forward | backward) ^ position
}
