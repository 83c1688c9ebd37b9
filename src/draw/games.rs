//! The art of each game.

use super::art::Art;
use crate::pack::Puzzle;

impl Puzzle {
    pub(super) fn art(&self) -> &dyn Art {
        match self {
            Self::Sokoban(level) => level,
            Self::Pushing(level) => level,
            Self::RushHour(level) => level,
        }
    }
}
