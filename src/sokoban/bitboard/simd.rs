//! Moves on a board of one word, for four positions at once in vector registers.
//!
//! A [`Task`] is written once and compiled twice: for AVX2, and for any CPU. Both give the same results.

use super::board::Floor;
use super::moves::Mover;
use super::{Bits, array_of};
use crate::game::Direction;
use crate::search::grow;

/// Positions that are flooded or tested together: two AVX2 registers, which hides the latency of one.
pub(in crate::sokoban) const VECTOR_WIDTH: usize = 8;
/// One register.
type Quad = [u64; 4];

/// The operation that a compiler does not find for itself.
pub(in crate::sokoban) trait Instructions: Copy {
    /// Moves the elements that have a player to the front, and counts them.
    fn squeeze(self, boxes: Quad, players: Quad) -> ([Quad; 2], usize);
}

/// Work for [`run`]. Whatever is to use vector instructions must be inlined into it.
pub(in crate::sokoban) trait Task {
    type Output;

    fn run(self, instructions: impl Instructions) -> Self::Output;
}

pub(in crate::sokoban) fn run<T: Task>(task: T) -> T::Output {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = avx2::Avx2::detect() {
        return avx2.run(task);
    }
    task.run(Portable)
}

#[derive(Clone, Copy)]
pub(in crate::sokoban) struct Portable;

impl Instructions for Portable {
    #[inline(always)]
    fn squeeze(self, boxes: Quad, players: Quad) -> ([Quad; 2], usize) {
        let (mut squeezed, mut count) = ([[0; 4]; 2], 0);
        for (boxes, player) in boxes.into_iter().zip(players) {
            (squeezed[0][count % 4], squeezed[1][count % 4]) = (boxes, player);
            count += usize::from(player != 0);
        }
        (squeezed, count)
    }
}

/// The small searches are much faster with these; `cargo bench` shows it.
#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Instructions, Quad, Task};

    /// Proof that this CPU has the instructions.
    #[derive(Clone, Copy)]
    pub struct Avx2(());

    /// For each set of empty elements, the halves of the other elements in order.
    static ORDERS: [[i32; 8]; 16] = {
        let (mut orders, mut case) = ([[0; 8]; 16], 0);
        while case < 64 {
            let (empty, element) = (case / 4_usize, case % 4);
            let place = (!empty & ((1 << element) - 1)).count_ones() as usize;
            (orders[empty][2 * place], orders[empty][2 * place + 1]) = (2 * element as i32, 2 * element as i32 + 1);
            case += 1;
        }
        orders
    };

    impl Avx2 {
        pub fn detect() -> Option<Self> {
            let has_bits = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
            (has_bits && is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
        }

        pub fn run<T: Task>(self, task: T) -> T::Output {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn compiled<T: Task>(avx2: Avx2, task: T) -> T::Output {
                task.run(avx2)
            }
            // SAFETY: `self` proves the instructions.
            unsafe { compiled(self, task) }
        }
    }

    impl Instructions for Avx2 {
        #[inline(always)]
        fn squeeze(self, boxes: Quad, players: Quad) -> ([Quad; 2], usize) {
            // SAFETY: `self` proves the instructions. Arrays and registers are alike in size, and take any bits.
            unsafe {
                let [boxes, players] = transmute::<[Quad; 2], [__m256i; 2]>([boxes, players]);
                let is_empty = _mm256_cmpeq_epi64(players, _mm256_setzero_si256());
                let empty = _mm256_movemask_pd(_mm256_castsi256_pd(is_empty));
                let order = transmute::<[i32; 8], __m256i>(ORDERS[empty as usize % 16]);
                let squeezed = [_mm256_permutevar8x32_epi32(boxes, order), _mm256_permutevar8x32_epi32(players, order)];
                (transmute::<[__m256i; 2], [Quad; 2]>(squeezed), 4 - empty.count_ones() as usize)
            }
        }
    }
}

/// Positions, field by field so that they load into registers. The elements after the last one have no player.
#[derive(Default)]
pub(in crate::sokoban) struct Positions {
    pub boxes: Vec<u64>,
    pub players: Vec<u64>,
    pub count: usize,
}

impl Positions {
    pub fn with_capacity(count: usize) -> Self {
        Self { boxes: Vec::with_capacity(count), players: Vec::with_capacity(count), count: 0 }
    }

    /// Makes room for `count` positions and the elements after them.
    #[inline(always)]
    pub fn reserve(&mut self, count: usize) {
        grow(&mut self.boxes, count + VECTOR_WIDTH);
        grow(&mut self.players, count + VECTOR_WIDTH);
    }

    /// Ends the list after `count` positions.
    #[inline(always)]
    pub fn close(&mut self, count: usize) {
        self.count = count;
        self.players[count..][..VECTOR_WIDTH].fill(0);
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = (u64, u64)> {
        self.boxes[..self.count].iter().copied().zip(self.players[..self.count].iter().copied())
    }

    /// Spreads the players over their regions, from the position `first` on.
    #[inline(always)]
    pub fn flood(&mut self, floor: &Floor<u64>, first: usize) {
        let elements =
            self.players[first..].as_chunks_mut::<VECTOR_WIDTH>().0.iter_mut().zip(self.boxes[first..].as_chunks().0);
        for (regions, boxes) in elements.take((self.count - first).div_ceil(VECTOR_WIDTH)) {
            floor.flood_together(regions, boxes);
        }
    }

    /// Becomes the positions after every move from the `range` of `others`, deadlocks included.
    /// The range fills whole registers, or ends with `others`.
    #[inline(always)]
    pub fn list_moves(
        &mut self,
        instructions: impl Instructions,
        mover: &impl Mover<u64>,
        others: &Self,
        range: std::ops::Range<usize>,
    ) {
        let range = range.start..range.start + range.len().next_multiple_of(4);
        self.reserve(4 * others.boxes[range.start].count() as usize * range.len() + 32);
        let (room, mut count) = (self.boxes.len().min(self.players.len()), 0);
        let (after, stands) = (&mut self.boxes[..room], &mut self.players[..room]);
        let quads = others.boxes[range.clone()].as_chunks::<4>().0.iter().zip(others.players[range].as_chunks::<4>().0);
        for (boxes, players) in quads {
            let mut sets = [[0; 4]; 4];
            for element in 0..4 {
                [sets[0][element], sets[1][element], sets[2][element], sets[3][element]] =
                    mover.sets(boxes[element], players[element]);
            }
            // Each round takes the lowest cell of every element and direction.
            loop {
                let (after, stands) = (&mut after[count..][..32], &mut stands[count..][..32]);
                let listed = in_each_direction(
                    0,
                    #[inline(always)]
                    |listed, direction| {
                        let cells = &mut sets[direction as usize];
                        let lowest: Quad = array_of(0, |element| cells[element] & cells[element].wrapping_neg());
                        *cells = array_of(0, |element| cells[element] ^ lowest[element]);
                        let ([moved, stood], moves) = instructions.squeeze(
                            array_of(
                                0,
                                #[inline(always)]
                                |element| mover.moved(boxes[element], lowest[element], direction).0,
                            ),
                            array_of(
                                0,
                                #[inline(always)]
                                |element| mover.moved(boxes[element], lowest[element], direction).1,
                            ),
                        );
                        after[listed % 16..][..4].copy_from_slice(&moved);
                        stands[listed % 16..][..4].copy_from_slice(&stood);
                        listed + moves
                    },
                );
                count += listed;
                if sets.as_flattened().iter().fold(0, |all, cells| all | cells) == 0 {
                    break;
                }
            }
        }
        self.close(count);
    }

    /// Keeps the positions whose elements `lost` leaves empty.
    #[inline(always)]
    pub fn drop_lost(
        &mut self,
        instructions: impl Instructions,
        lost: impl Fn(&[u64; VECTOR_WIDTH]) -> [u64; VECTOR_WIDTH],
    ) {
        let mut count = 0;
        for first in (0..self.count).step_by(VECTOR_WIDTH) {
            let boxes = self.boxes[first..].as_chunks::<VECTOR_WIDTH>().0[0];
            let players = self.players[first..].as_chunks::<VECTOR_WIDTH>().0[0];
            let lost = lost(&boxes);
            let players: [u64; VECTOR_WIDTH] =
                array_of(0, |element| if lost[element] == 0 { players[element] } else { 0 });
            for (&boxes, &players) in boxes.as_chunks().0.iter().zip(players.as_chunks().0) {
                let ([boxes, players], kept) = instructions.squeeze(boxes, players);
                self.boxes[count..][..4].copy_from_slice(&boxes);
                self.players[count..][..4].copy_from_slice(&players);
                count += kept;
            }
        }
        self.close(count);
    }
}

/// A fold that is sure to be unrolled, so that the way of every shift is known at compile time.
#[inline(always)]
fn in_each_direction<T>(first: T, mut step: impl FnMut(T, Direction) -> T) -> T {
    let value = step(first, Direction::Left);
    let value = step(value, Direction::Up);
    let value = step(value, Direction::Right);
    step(value, Direction::Down)
}
