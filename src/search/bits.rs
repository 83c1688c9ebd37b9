//! Sets as machine words, from 64 bits to the largest board. A *cell* is whatever a game gives a bit to.

use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

use super::index::hash_words;
use crate::target::IS_DOWNLOADED;

/// The number of a cell's bit.
pub(crate) type Cell = u32;

/// A set of cells.
pub(crate) trait Bits:
    Copy
    + Ord
    + Hash
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const EMPTY: Self;
    /// Its size in 64-bit words.
    const WORDS: usize;

    fn from_words(word: impl FnMut(usize) -> u64) -> Self;

    fn word(&self, index: usize) -> u64;

    /// Every cell raised by `distance`. Words of up to 256 bits only take distances below 64.
    fn raised(self, distance: u32) -> Self;

    /// Every cell lowered by `distance`, with the same limit.
    fn lowered(self, distance: u32) -> Self;

    #[inline(always)]
    fn one(cell: Cell) -> Self {
        Self::from_words(|index| u64::from(Self::WORDS == 1 || index == cell as usize / 64) << (cell % 64))
    }

    #[inline(always)]
    fn has(&self, cell: Cell) -> bool {
        self.word(cell as usize / 64) >> (cell % 64) & 1 != 0
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    #[inline(always)]
    fn count(self) -> u32 {
        (0..Self::WORDS).map(|index| self.word(index).count_ones()).sum()
    }

    /// The cells, lowest first.
    #[inline(always)]
    fn cells(self) -> Cells<Self> {
        Cells { set: self, index: 0, rest: self.word(0) }
    }

    /// The lowest cell of a set that is not empty.
    #[inline(always)]
    fn first(self) -> Cell {
        self.cells().next().unwrap_or(0)
    }

    fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::one(cell))
    }

    #[inline(always)]
    fn hashed(self) -> u64 {
        compact::<Self, _>(|| hash_words((0..Self::WORDS).map(|index| self.word(index))))
    }
}

/// The cells of a set, lowest first.
pub(crate) struct Cells<W> {
    set: W,
    index: usize,
    rest: u64,
}

impl<W: Bits> Iterator for Cells<W> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        while self.rest == 0 {
            if self.index + 1 >= W::WORDS {
                return None;
            }
            self.index += 1;
            self.rest = self.set.word(self.index);
        }
        let cell = self.index as Cell * 64 + self.rest.trailing_zeros();
        self.rest &= self.rest - 1;
        Some(cell)
    }
}

macro_rules! machine_word {
    ($word:ty) => {
        impl Bits for $word {
            const EMPTY: Self = 0;
            const WORDS: usize = Self::BITS as usize / 64;

            #[inline(always)]
            fn from_words(mut word: impl FnMut(usize) -> u64) -> Self {
                (0..Self::WORDS).fold(0, |all, index| all | Self::from(word(index)) << (64 * index))
            }

            #[inline(always)]
            fn word(&self, index: usize) -> u64 {
                (self >> (64 * (index & (Self::WORDS - 1)))) as u64
            }

            #[inline(always)]
            fn raised(self, distance: u32) -> Self {
                self << (distance % 64)
            }

            #[inline(always)]
            fn lowered(self, distance: u32) -> Self {
                self >> (distance % 64)
            }
        }
    };
}

machine_word!(u64);
machine_word!(u128);

/// A set of `64 * N` cells.
#[derive(Clone, Copy, Debug, Eq, PartialOrd, Ord, Hash)]
#[allow(clippy::derived_hash_with_manual_eq, reason = "it is the equality of the words")]
pub(crate) struct Wide<const N: usize>(pub [u64; N]);

impl<const N: usize> PartialEq for Wide<N> {
    /// The npm package would compare arrays byte by byte.
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        if IS_DOWNLOADED {
            compact::<Self, _>(|| (0..N).all(|index| self.0[index] == other.0[index]))
        } else {
            self.0 == other.0
        }
    }
}

impl<const N: usize> Wide<N> {
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell as usize / 64] |= 1 << (cell % 64);
    }

    /// Combines two sets word by word.
    #[inline]
    pub fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self::from_words(|index| combine(self.0[index], other.0[index]))
    }
}

/// The inlined copies of the operations on wider sets would make up most of the program.
const MOST_WORDS_IN_LINE: usize = 6;

/// Runs `operation` in line on sets of a few words, and as a call on wider ones.
#[inline(always)]
pub(crate) fn compact<W: Bits, T>(operation: impl FnOnce() -> T) -> T {
    #[inline(never)]
    fn call<T>(operation: impl FnOnce() -> T) -> T {
        operation()
    }
    if W::WORDS <= MOST_WORDS_IN_LINE { operation() } else { call(operation) }
}

/// [`std::array::from_fn`] for a short array in a hot loop. The npm package would make a call of that.
#[inline(always)]
pub(crate) fn array_of<T: Copy, const N: usize>(blank: T, mut item: impl FnMut(usize) -> T) -> [T; N] {
    if !IS_DOWNLOADED {
        return std::array::from_fn(item);
    }
    let mut items = [blank; N];
    for (index, place) in items.iter_mut().enumerate() {
        *place = item(index);
    }
    items
}

impl<const N: usize> Bits for Wide<N> {
    const EMPTY: Self = Self([0; N]);
    const WORDS: usize = N;

    #[inline]
    fn from_words(word: impl FnMut(usize) -> u64) -> Self {
        Self(if N <= MOST_WORDS_IN_LINE { array_of(0, word) } else { compact::<Self, _>(|| std::array::from_fn(word)) })
    }

    fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }

    #[inline]
    fn any(self) -> bool {
        compact::<Self, _>(|| self.0.iter().fold(0, |all, word| all | word) != 0)
    }

    #[inline]
    fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }

    #[inline(always)]
    fn raised(self, distance: u32) -> Self {
        let (words, bits) = (distance as usize / 64, distance % 64);
        let whole =
            if N <= 4 || words == 0 { self } else { Self::from_words(|index| self.word(index.wrapping_sub(words))) };
        Self::from_words(|index| whole.word(index) << bits | whole.word(index.wrapping_sub(1)) >> 1 >> (63 - bits))
    }

    #[inline(always)]
    fn lowered(self, distance: u32) -> Self {
        let (words, bits) = (distance as usize / 64, distance % 64);
        let whole = if N <= 4 || words == 0 { self } else { Self::from_words(|index| self.word(index + words)) };
        Self::from_words(|index| whole.word(index) >> bits | whole.word(index + 1) << 1 << (63 - bits))
    }
}

macro_rules! word_by_word {
    ($trait:ident, $method:ident, $operator:tt $(, $assign_trait:ident, $assign:ident)?) => {
        impl<const N: usize> $trait for Wide<N> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self::from_words(|index| self.0[index] $operator other.0[index])
            }
        }

        $(impl<const N: usize> $assign_trait for Wide<N> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = $trait::$method(*self, other);
            }
        })?
    };
}

word_by_word!(BitAnd, bitand, &, BitAndAssign, bitand_assign);
word_by_word!(BitOr, bitor, |, BitOrAssign, bitor_assign);
word_by_word!(BitXor, bitxor, ^);

impl<const N: usize> Not for Wide<N> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_words(|index| !self.0[index])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shifts_move_every_cell<W: Bits>(distances: &[u32]) {
        let capacity = W::WORDS as u32 * 64;
        for cell in 0..capacity {
            for &distance in distances {
                let raised = Some(cell + distance).filter(|&raised| raised < capacity);
                assert!(W::one(cell).raised(distance).cells().eq(raised));
                assert!(W::one(cell).lowered(distance).cells().eq(cell.checked_sub(distance)));
            }
        }
    }

    #[test]
    fn shifts_carry_across_words_and_drop_only_what_leaves_the_set() {
        shifts_move_every_cell::<u64>(&[1, 8, 63]);
        shifts_move_every_cell::<u128>(&[1, 8, 63]);
        shifts_move_every_cell::<Wide<3>>(&[1, 8, 63]);
        shifts_move_every_cell::<Wide<4>>(&[1, 8, 63]);
        shifts_move_every_cell::<Wide<8>>(&[1, 8, 63, 64, 65, 200]);
    }
}
