//! A solution that has been replayed.

use serde::{Deserialize, Serialize};

use super::Spot;
use crate::search::Objective;

/// Moves that were played by the plain rules and solved the level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// Sokoban: LURD, where capitals push. Rush Hour: `B+2 C-1 A+4`, where `+` is right or down.
    /// Klotski: `N:dl K:l`.
    pub text: String,
    /// Sokoban: player steps. Rush Hour and Klotski: moves of one piece, however far.
    pub moves: u32,
    /// Sokoban only: steps that push a box.
    pub pushes: Option<u32>,
    /// Rush Hour and Klotski: cells travelled.
    pub steps: Option<u32>,
    /// Rush Hour and Klotski: moves of the target.
    pub target_moves: Option<u32>,
}

impl Solution {
    /// The cost in the first measure of `objective`; moves, where the game has no such measure.
    pub fn cost(&self, objective: Objective) -> u32 {
        let measure = match objective {
            Objective::Pushes | Objective::PushesThenMoves => self.pushes,
            Objective::Steps => self.steps,
            Objective::TargetMoves => self.target_moves,
            Objective::Moves | Objective::MovesThenPushes | Objective::Any => None,
        };
        measure.unwrap_or(self.moves)
    }
}

/// Why some moves are not a solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// A move cannot be read or cannot be played.
    #[error("move {number} ({text}) is illegal: {cause}")]
    #[non_exhaustive]
    Illegal {
        /// Its place in the solution, from 1.
        number: usize,
        /// The move as written.
        text: String,
        /// What is wrong with it.
        cause: String,
        /// Where the player or the piece stood.
        spot: Option<Spot>,
    },
    /// Every move is legal, but the level is not solved at the end.
    #[error("the level is not solved after its {}", super::counted(*.moves, "move", "moves"))]
    #[non_exhaustive]
    Unfinished {
        /// How many moves were played.
        moves: usize,
    },
}
