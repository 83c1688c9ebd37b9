//! What the oracles of many levels know about episodes.

use rustc_hash::FxHashMap;

use super::{Environments, Episode};
use crate::play::{Oracle, Remaining};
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

impl Environments {
    /// Whether episode `index` cannot be won any more, if `limits` allow telling.
    pub fn is_lost(&mut self, index: usize, limits: &Limits) -> Option<bool> {
        self.oracles.is_lost(index, &self.episodes[index], limits)
    }

    /// How far episode `index` is from the win, and if `wants_best`, the actions that bring it nearer.
    pub fn advice(&mut self, index: usize, wants_best: bool, limits: &Limits) -> Advice {
        let (episode, layout) = (&self.episodes[index], &self.layout);
        let attempt = episode.attempt();
        self.oracles.ask(index, episode, limits, |oracle| {
            let remaining = oracle.remaining(attempt, limits);
            let is_exact = remaining.exact().is_some();
            let best = if wants_best && is_exact { oracle.best_actions(attempt, limits) } else { Some(Vec::new()) };
            let is_proved = best.is_some() && (is_exact || remaining == Remaining::Lost);
            Advice { remaining, best_actions: layout.numbers(attempt.position(), &best.unwrap_or_default()), is_proved }
        })
    }
}

/// What an oracle is kept for. One that meets another level starts afresh, so this only decides what is remembered.
#[derive(PartialEq, Eq, Hash)]
enum Subject {
    /// A level that may be drawn again.
    Level(usize),
    /// Whichever level this episode is on.
    Episode(usize),
}

/// All are dropped when they pass the memory limit. A clone starts with none.
#[derive(Default)]
pub struct Oracles {
    kept: FxHashMap<Subject, Oracle>,
    bytes: usize,
}

impl Clone for Oracles {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Oracles {
    fn ask<T>(
        &mut self,
        index: usize,
        episode: &Episode,
        limits: &Limits,
        question: impl FnOnce(&mut Oracle) -> T,
    ) -> T {
        if self.bytes > limits.memory {
            *self = Self::default();
        }
        let subject = episode.level().filter(|_| episode.is_drawn()).map_or(Subject::Episode(index), Subject::Level);
        let oracle = self.kept.entry(subject).or_insert_with(|| {
            self.bytes += ORACLE_BYTES;
            Oracle::new(episode.attempt().level().clone())
        });
        let before = oracle.memory();
        let answer = question(oracle);
        self.bytes = (self.bytes + oracle.memory()).saturating_sub(before);
        answer
    }

    pub fn is_lost(&mut self, index: usize, episode: &Episode, limits: &Limits) -> Option<bool> {
        self.ask(index, episode, limits, |oracle| oracle.is_lost(episode.attempt(), limits))
    }
}
