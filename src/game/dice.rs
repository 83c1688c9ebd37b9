//! All the sampling that seeds depend on.
//!
//! rand's ranges and shuffles change between its versions, and raw ChaCha output does not, so
//! everything here is built on raw words and pinned by golden tests.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// One stream of random choices.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    /// Stream number `stream` of `seed`. Different seeds and streams are independent.
    pub fn new(seed: &str, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..16].copy_from_slice(&xxhash_rust::xxh3::xxh3_128(seed.as_bytes()).to_le_bytes());
        let mut rng = ChaCha8Rng::from_seed(key);
        rng.set_stream(stream);
        Self(rng)
    }

    /// A number in `0..bound`, with a bias below `bound / 2^64`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number in `low..=high`.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high - low + 1)
    }

    /// True `times` in `out_of`.
    pub fn chance(&mut self, times: usize, out_of: usize) -> bool {
        self.below(out_of) < times
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The Metropolis rule without `exp`: always true for a `loss` of zero or less, and the chance
    /// halves with each `halving` of loss, falling linearly in between.
    pub fn accepts(&mut self, loss: i64, halving: i64) -> bool {
        if loss <= 0 {
            return true;
        }
        let whole = (1u64 << 32) >> (loss / halving).min(33);
        let threshold = whole - whole * (loss % halving) as u64 / (2 * halving) as u64;
        u64::from(self.0.next_u32()) < threshold
    }
}
