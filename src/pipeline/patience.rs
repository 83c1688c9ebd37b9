//! When to stop trying to fill a slot. Only counts decide, never the clock.

use crate::game::{Fate, Tally};

/// After this many duplicates for one slot, the request has next to no new levels left.
const MOST_DUPLICATES: u64 = 300;

/// No slot gets more work than this, which is under a minute of one core.
const MOST_WORK: u64 = 40_000;

/// A slot takes a known trick once this many of its draws have found no other. Each level in a row that
/// does so halves the number, so that a section that has used all its tricks goes on at speed.
const TRICKS_RUN_OUT: u32 = 64;

/// What a section has cost so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Patience {
    levels: u64,
    draws: u64,
    /// How many of its last levels have repeated a trick.
    repeats_in_a_row: u32,
}

impl Patience {
    /// Notes a slot that took `draws` draws.
    pub fn note_level(&mut self, draws: u32) {
        self.levels += 1;
        self.draws += u64::from(draws);
    }

    pub fn note_trick(&mut self, is_new: bool) {
        self.repeats_in_a_row = if is_new { 0 } else { self.repeats_in_a_row + 1 };
    }

    /// How many levels with known tricks a slot sees before it takes the first of them. A re-roll
    /// must give the same level in a file as in a recipe, so the levels before it have no say.
    pub fn tricks_to_try(&self, is_reroll: bool) -> u32 {
        TRICKS_RUN_OUT.unbounded_shr(if is_reroll { 0 } else { self.repeats_in_a_row })
    }

    /// Whether a slot has cost all that any slot may, however promising it is.
    pub fn is_overdue(tally: &Tally) -> bool {
        tally.work() >= MOST_WORK
    }

    /// Whether to give up a slot after `draws` draws, whose candidates are in `tally`.
    pub fn is_spent(&self, draws: u32, tally: &Tally) -> bool {
        let (most_draws, most_work) = match self.draws.checked_div(self.levels) {
            // The request can be met. The constant covers an average that is low by luck.
            Some(average) => (300 + 15 * average, u64::MAX),
            // Until then, the nearest miss is the only sign of whether going on is worth it.
            None => match tally.least_gap() {
                Some(0..=100) => (300, 40_000),
                Some(101..=250) | None => (100, 20_000),
                Some(_) => (30, 10_000),
            },
        };
        // A duplicate also shows that the request can be met, however slow its draws are.
        let duplicates = tally.count(Fate::Duplicate);
        u64::from(draws) >= most_draws
            || duplicates >= MOST_DUPLICATES
            || (duplicates == 0 && tally.work() >= most_work)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Bound, Dice, Facts, Request, Size};

    /// The tally of a request for 100 moves whose closest candidate had `moves`.
    fn missed_with(moves: u32) -> Tally {
        let (mut request, mut tally) = (Request::new(Size::new(6, 6)), Tally::default());
        request.filters.min_moves = Some(100);
        request.admits(&Facts { moves: Bound::Exact(moves), ..Facts::default() }, &mut tally);
        tally
    }

    #[test]
    fn a_wide_miss_is_given_up_sooner_than_a_narrow_one() {
        assert!(Patience::default().is_spent(30, &missed_with(40)));
        assert!(!Patience::default().is_spent(200, &missed_with(95)));
        assert!(Patience::default().is_spent(300, &missed_with(99)));
    }

    #[test]
    fn slow_draws_are_given_up_sooner_unless_one_has_met_the_request() {
        let (mut patience, mut tally) = (Patience::default(), missed_with(95));
        tally.charge(39_000);
        assert!(!patience.is_spent(39, &tally));
        tally.merge(&tally.clone());
        assert!(patience.is_spent(78, &tally));

        let mut with_duplicate = tally.clone();
        with_duplicate.record(Fate::Duplicate);
        assert!(!patience.is_spent(78, &with_duplicate));
        patience.note_level(1);
        assert!(!patience.is_spent(78, &tally));
        assert!(Patience::is_overdue(&tally));
    }

    #[test]
    fn a_request_that_one_draw_in_fifty_meets_is_never_given_up() {
        let (mut patience, mut dice, tally) = (Patience::default(), Dice::new("7", 0), missed_with(95));
        for _ in 0..20_000 {
            let draws = (1..).find(|_| dice.chance(1, 50)).unwrap();
            assert!(!patience.is_spent(draws, &tally));
            patience.note_level(draws);
        }
    }
}
