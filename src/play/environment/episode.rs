//! One agent's play on one level.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::layout::Layout;
use super::settings::Settings;
use super::supply::Start;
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
    level: Option<usize>,
    is_drawn: bool,
    steps: usize,
    reward: f64,
    terminated: bool,
    truncated: bool,
}

/// An [`Episode`] as plain data, without its level.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    played: String,
    course: Course,
}

impl Episode {
    pub(super) fn new(level: &Puzzle, seed: u64) -> Self {
        Self { attempt: Attempt::new(level.clone()), course: Course { seed, level: Some(0), ..Course::default() } }
    }

    /// The game in progress.
    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// Which of the levels it is on, from 0; `None` for one that was given to it alone.
    pub fn level(&self) -> Option<usize> {
        self.course.level
    }

    pub(super) fn is_drawn(&self) -> bool {
        self.course.is_drawn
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

    /// The position, a row on each line. With further rules, a line `Ground:` and the ground follow.
    pub fn text(&self) -> String {
        let (board, ground) = (self.attempt.position().rows().join("\n"), self.attempt.position().ground());
        if ground.is_empty() { board } else { format!("{board}\nGround:\n{}", ground.join("\n")) }
    }

    /// All but its level that is needed to go on from here.
    pub fn saved(&self) -> Saved {
        Saved { played: self.attempt.text(), course: self.course }
    }

    /// The episode that was [`saved`](Self::saved) on `level`, unless its moves cannot be played there.
    pub fn restored(level: Puzzle, saved: &Saved) -> Option<Self> {
        let mut attempt = Attempt::new(level);
        attempt.play_text(&saved.played).ok().map(|()| Self { attempt, course: saved.course })
    }

    pub(super) fn has_ended(&self) -> bool {
        self.course.terminated || self.course.truncated
    }

    pub(super) fn seed(&mut self, seed: u64) {
        (self.course.seed, self.course.draws) = (seed, 0);
    }

    /// The random number for its next start.
    pub(super) fn draw(&self) -> u64 {
        xxh3_64_with_seed(&self.course.draws.to_le_bytes(), self.course.seed)
    }

    pub(super) fn restart(&mut self, Start { level, number, is_drawn }: Start) {
        let Course { seed, draws, .. } = self.course;
        self.course = Course { seed, draws: draws + 1, level: number, is_drawn, ..Course::default() };
        self.attempt = Attempt::new(level);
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
        is_lost: impl FnOnce(&Self) -> Option<bool>,
    ) {
        let (Self { attempt, course }, rewards) = (&mut *self, &settings.rewards);
        let action = attempt.position().encoding().action(layout, number);
        let played = action.and_then(|action| attempt.play(action));
        let gained = played.map_or(0, |played| attempt.position().encoding().draw_move(played, layout.frame, tiles));
        course.steps += 1;
        course.reward = rewards.step + rewards.box_on_goal * f64::from(gained);
        course.truncated = course.steps == settings.max_episode_steps;
        // The level may have been lost from the start.
        let may_be_lost =
            settings.end_when_lost && (course.steps == 1 || played.is_some() && attempt.last_move_can_lose());
        let closing = match attempt.is_solved() {
            true => rewards.win,
            false if may_be_lost && is_lost(self) == Some(true) => rewards.lost,
            false => return,
        };
        (self.course.reward, self.course.terminated) = (self.course.reward + closing, true);
    }
}
