//! What a player may ask about the current position.

use super::{Level, Move};
use crate::game::{Game, quick_solution};
use crate::search::Limits;

impl Level {
    /// The first move of a shortest solution from here, or of any solution if `limits` allow no
    /// better. `None` if the level is solved, has no solution, or cannot be decided within them.
    pub fn hint(&self, limits: &Limits) -> Option<Move> {
        self.moves(&quick_solution(self, limits)?.text).ok()?.first().copied()
    }

    /// Whether a quick test proves that the way out can never be cleared. Every move can be taken
    /// back, so playing never changes the answer to whether a level can be solved.
    pub fn is_deadlocked(&self) -> bool {
        self.obstacle().is_some()
    }
}
