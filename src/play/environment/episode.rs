//! One agent's play on one level.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::layout::Layout;
use super::settings::Settings;
use crate::pack::Puzzle;
use crate::play::Attempt;

/// One agent's play on one level.
#[derive(Clone, Debug)]
pub struct Episode {
    attempt: Attempt,
    course: Course,
}

/// All that an episode is beside its moves.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Course {
    seed: u64,
    /// The levels that the seed has drawn.
    draws: u64,
    level: usize,
    steps: usize,
    reward: f64,
    terminated: bool,
    truncated: bool,
}

/// An [`Episode`] as plain data.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    played: String,
    course: Course,
}

impl Episode {
    pub(super) fn new(levels: &[Puzzle], seed: u64) -> Self {
        Self { attempt: Attempt::new(levels[0].clone()), course: Course { seed, ..Course::default() } }
    }

    /// The game in progress.
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Which of the levels it is on, from 0.
    pub fn level(&self) -> usize {
        self.course.level
    }

    /// What the last step earned.
    pub fn reward(&self) -> f64 {
        self.course.reward
    }

    /// Whether it has ended by a win or a loss.
    pub fn terminated(&self) -> bool {
        self.course.terminated
    }

    /// Whether it has used all its steps.
    pub fn truncated(&self) -> bool {
        self.course.truncated
    }

    /// The position, a row on each line.
    pub fn text(&self) -> String {
        self.attempt.position().rows().join("\n")
    }

    /// All that is needed to [go on](super::Environments::restore) from here.
    pub fn saved(&self) -> Saved {
        Saved { played: self.attempt.text(), course: self.course }
    }

    pub(super) fn restored(levels: &[Puzzle], saved: &Saved) -> Option<Self> {
        let mut attempt = Attempt::new(levels.get(saved.course.level)?.clone());
        attempt.play_text(&saved.played).ok().map(|()| Self { attempt, course: saved.course })
    }

    pub(super) fn has_ended(&self) -> bool {
        self.course.terminated || self.course.truncated
    }

    pub(super) fn restart(&mut self, levels: &[Puzzle], seed: Option<u64>, level: Option<usize>) {
        let (seed, draws) = seed.map_or((self.course.seed, self.course.draws), |seed| (seed, 0));
        let drawn = xxh3_64_with_seed(&draws.to_le_bytes(), seed) % levels.len() as u64;
        self.course = Course { seed, draws: draws + 1, level: level.unwrap_or(drawn as usize), ..Course::default() };
        self.attempt = Attempt::new(levels[self.course.level].clone());
    }

    pub(super) fn idle(&mut self) {
        self.course.reward = 0.0;
    }

    pub(super) fn step(
        &mut self,
        number: usize,
        settings: &Settings,
        layout: &Layout,
        tiles: &mut [u8],
        is_lost: impl FnOnce(usize, &Attempt) -> Option<bool>,
    ) {
        let (Self { attempt, course }, rewards) = (self, &settings.rewards);
        let action = attempt.position().arena().action(layout.numbering, layout.frame, number);
        let played = action.and_then(|action| attempt.play(action));
        let gained = played.map_or(0, |played| attempt.position().arena().draw_move(played, layout.frame, tiles));
        course.steps += 1;
        course.reward = rewards.step + rewards.box_on_goal * f64::from(gained);
        course.truncated = course.steps == settings.max_episode_steps;
        // The level may have been lost from the start.
        let may_be_lost = || course.steps == 1 || played.is_some() && attempt.last_move_can_lose();
        if attempt.is_solved() {
            (course.reward, course.terminated) = (course.reward + rewards.win, true);
        } else if settings.end_when_lost && may_be_lost() && is_lost(course.level, attempt) == Some(true) {
            (course.reward, course.terminated) = (course.reward + rewards.lost, true);
        }
    }
}
