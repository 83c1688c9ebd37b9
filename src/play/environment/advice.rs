//! What the oracles of many levels know about episodes.

use rustc_hash::FxHashMap;

use crate::play::{Attempt, Oracle, Remaining};
use crate::search::Limits;

/// What an oracle of a usual level holds before its first answer.
const ORACLE_BYTES: usize = 1 << 10;

/// How an episode stands with perfect play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// How far it is from the win.
    pub remaining: Remaining,
    /// Every action that starts a shortest solution, if they were asked for and are proved.
    pub best_actions: Vec<usize>,
    /// Whether the limits allowed proving all that was asked.
    pub is_proved: bool,
}

/// An oracle for each level that was asked about. All are dropped when they pass the memory limit.
#[derive(Default)]
pub struct Oracles {
    by_level: FxHashMap<usize, Oracle>,
    bytes: usize,
}

impl Oracles {
    pub fn ask<T>(
        &mut self,
        level: usize,
        attempt: &Attempt,
        limits: &Limits,
        question: impl FnOnce(&mut Oracle) -> T,
    ) -> T {
        if self.bytes > limits.memory {
            *self = Self::default();
        }
        let oracle = self.by_level.entry(level).or_insert_with(|| {
            self.bytes += ORACLE_BYTES;
            Oracle::new(attempt.level().clone())
        });
        let before = oracle.memory();
        let answer = question(oracle);
        self.bytes = (self.bytes + oracle.memory()).saturating_sub(before);
        answer
    }

    pub fn is_lost(&mut self, level: usize, attempt: &Attempt, limits: &Limits) -> Option<bool> {
        self.ask(level, attempt, limits, |oracle| oracle.is_lost(attempt, limits))
    }
}
