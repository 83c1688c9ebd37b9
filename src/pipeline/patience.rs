//! When to stop trying to fill a slot. Only counts decide, never the clock.

use crate::game::Tally;

/// What a section has cost so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Patience {
    levels: u64,
    draws: u64,
}

impl Patience {
    /// Notes a slot that took `draws` draws.
    pub fn note_level(&mut self, draws: u32) {
        self.levels += 1;
        self.draws += u64::from(draws);
    }

    /// Whether to give up a slot after `draws` draws, whose candidates are in `tally`.
    pub fn is_spent(&self, draws: u32, tally: &Tally) -> bool {
        let allowed = match self.draws.checked_div(self.levels) {
            // The request can be met. Bad luck lasts 20 times the average once in 500 million slots.
            Some(average) => 500 + 20 * average,
            // Until then, the nearest miss is the only sign of whether going on is worth it.
            None => match tally.least_gap() {
                Some(0..=100) => 300,
                Some(101..=250) | None => 100,
                Some(_) => 30,
            },
        };
        u64::from(draws) >= allowed
    }
}
