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

#[cfg(test)]
mod tests {
    use super::*;

    /// If this fails, every seed gives other levels than it did.
    #[test]
    fn every_kind_of_sampling_is_pinned() {
        let mut dice = Dice::new("2027-03-01", 12_000_002);
        let mut shuffled = [0, 1, 2, 3, 4, 5, 6, 7];
        dice.shuffle(&mut shuffled);
        let numbers = [dice.below(1000), dice.below(1 << 31), dice.between(10, 20), dice.pick(&[3, 5, 7, 9])];
        let mut tosses =
            |toss: fn(&mut Dice) -> bool| (0..24).fold(0, |bits, _| bits << 1 | u32::from(toss(&mut dice)));
        let tossed = [tosses(|dice| dice.chance(1, 3)), tosses(|dice| dice.accepts(15, 10))];
        assert_eq!((shuffled, numbers, tossed), ([5, 1, 7, 3, 0, 4, 2, 6], [6, 1249914982, 13, 7], [9437318, 3224460]));
    }

    #[test]
    fn seeds_and_streams_are_pinned_and_differ() {
        let firsts =
            [("7", 0), ("7", 1), ("8", 0), ("", 0)].map(|(seed, stream)| Dice::new(seed, stream).below(1 << 30));
        assert_eq!(firsts, [66111341, 393876346, 683738011, 764185229]);
    }

    #[test]
    fn the_chance_of_accepting_halves_with_each_halving_of_loss() {
        let mut dice = Dice::new("7", 0);
        for (loss, expected) in [(-3, 8000), (0, 8000), (5, 6000), (10, 4000), (30, 1000), (10_000, 0)] {
            let accepted = (0..8000).filter(|_| dice.accepts(loss, 10)).count();
            assert!(accepted.abs_diff(expected) < 150, "{accepted} of 8000 at a loss of {loss}");
        }
    }
}
