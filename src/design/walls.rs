//! What one more wall would do to a level.

use serde::Serialize;

use crate::game::{Edit, Spot};
use crate::pack::{Puzzle, Status};
use crate::search::{Limits, Meter};

/// The most of what is left of the limits that one cell may take.
const CELL_PERCENT: u32 = 25;

/// A level with one more wall.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WallEffect {
    /// Where the wall is.
    #[serde(flatten)]
    pub spot: Spot,
    /// The verdict on the level with it.
    pub status: Status,
    /// Its score, if it is solvable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
    /// Its fewest moves, if proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_moves: Option<u32>,
}

impl Puzzle {
    /// For each empty cell of the floor, in reading order, what a wall there would make of the level,
    /// All share `limits`; the cells that come after those are spent are left out.
    pub fn wall_effects(&self, limits: &Limits) -> Vec<WallEffect> {
        let (mut meter, mut effects) = (Meter::new(limits), Vec::new());
        for spot in self.game().board_size().spots() {
            let mut walled = self.clone();
            if meter.poll().is_err() {
                break;
            } else if walled.game_mut().make(&Edit::wall_at(spot)) {
                let outcome = meter.stage(CELL_PERCENT, u64::MAX, |meter| walled.assess_on(meter));
                let facts = outcome.solution().map(|found| found.facts).unwrap_or_default();
                let (status, score, min_moves) = (Status::of(&outcome), facts.score, facts.moves.exact());
                effects.push(WallEffect { spot, status, score, min_moves });
            }
        }
        effects
    }
}
