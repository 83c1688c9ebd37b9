//! Sets of slots. A slot is one piece at one offset along its lane.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not};

use crate::search::hash_words;

/// A slot's place in a set. The slots of one piece are neighbours within one word.
pub(super) type Slot = usize;

/// A set of slots in `N` words. A position is a set with one slot of each piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slots<const N: usize>(pub [u64; N]);

impl<const N: usize> Slots<N> {
    pub const EMPTY: Self = Self([0; N]);

    #[inline]
    pub fn one(slot: Slot) -> Self {
        Self(std::array::from_fn(|word| if N == 1 || word == slot / 64 { 1 << (slot % 64) } else { 0 }))
    }

    #[inline]
    pub fn insert(&mut self, slot: Slot) {
        self.0[slot / 64] |= 1 << (slot % 64);
    }

    #[inline]
    pub fn contains(self, slot: Slot) -> bool {
        self.0[slot / 64] >> (slot % 64) & 1 != 0
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The slots, in rising order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Slot> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let slot = word * 64 + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(slot)
        })
    }

    #[inline]
    pub fn hash(self) -> u64 {
        hash_words(self.0)
    }

    /// Combines two sets word by word.
    #[inline]
    pub fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

impl<const N: usize> FromIterator<Slot> for Slots<N> {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        slots.into_iter().fold(Self::EMPTY, |set, slot| set | Self::one(slot))
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),+) => {$(
        impl<const N: usize> $operator for Slots<N> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.zip(other, u64::$method)
            }
        }
    )+};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const N: usize> BitOrAssign for Slots<N> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> Not for Slots<N> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.zip(self, |word, _| !word)
    }
}
