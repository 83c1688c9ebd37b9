//! The levels that episodes start on.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Error;
use crate::pack::Puzzle;

/// Of levels that have had their turn, so many are kept at least, and twice that at most.
const KEPT: usize = 25_000;

/// Levels that wait for their turn come first, each once. When none waits, any may be drawn.
#[derive(Clone)]
pub struct Supply {
    /// Never empty.
    levels: Arc<Vec<Puzzle>>,
    pub turns: Turns,
}

/// How far a supply of levels has come.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Turns {
    /// The levels that are no longer kept. They still count in the numbers of the others.
    forgotten: usize,
    /// How many at the end wait for their turn.
    waiting: usize,
}

/// The level for an episode.
pub struct Start {
    pub level: Puzzle,
    pub number: Option<usize>,
    /// Whether it is likely to come again.
    pub is_drawn: bool,
}

impl Supply {
    pub fn new(levels: Vec<Puzzle>, is_in_turn: bool) -> Self {
        let turns = Turns { forgotten: 0, waiting: if is_in_turn { levels.len() } else { 0 } };
        Self { levels: Arc::new(levels), turns }
    }

    pub fn levels(&self) -> &[Puzzle] {
        &self.levels
    }

    pub fn waiting(&self) -> usize {
        self.turns.waiting.min(self.levels.len())
    }

    pub fn queue(&mut self, more: Vec<Puzzle>) {
        let (played, levels) = (self.levels.len() - self.waiting(), Arc::make_mut(&mut self.levels));
        if played >= 2 * KEPT {
            self.turns.forgotten += levels.drain(..played - KEPT).len();
        }
        self.turns.waiting += more.len();
        levels.extend(more);
    }

    /// The level whose turn it is, or else the one that the random `draw` picks.
    pub fn next(&mut self, draw: u64) -> Start {
        let (count, waiting) = (self.levels.len(), self.waiting());
        self.turns.waiting = waiting.saturating_sub(1);
        let index = if waiting > 0 { count - waiting } else { (draw % count as u64) as usize };
        Start { level: self.levels[index].clone(), number: Some(self.turns.forgotten + index), is_drawn: waiting == 0 }
    }

    pub fn numbered(&self, number: usize) -> Result<Start, Error> {
        let (first, last) = (self.turns.forgotten, self.turns.forgotten + self.levels.len() - 1);
        let level = number.checked_sub(first).and_then(|index| self.levels.get(index));
        let level = level.ok_or_else(|| Error(format!("`level` must be from {first} to {last}, not {number}")))?;
        Ok(Start { level: level.clone(), number: Some(number), is_drawn: true })
    }
}
