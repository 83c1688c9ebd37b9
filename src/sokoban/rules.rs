//! The classic rules. Players, replay and the plain search use these; the fast searches are
//! tested against them.

use super::level::{Level, Tile};
use super::notation::{direction_of, letter};
use crate::game::{Direction, ReplayError, Solution};

/// A step that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Where the player went.
    pub direction: Direction,
    /// Whether a box went too.
    pub pushed: bool,
}

impl Step {
    /// The step in LURD notation, a capital if it pushed.
    pub(crate) fn letter(self) -> char {
        letter(self.direction, self.pushed)
    }
}

/// Why a step cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Blocked {
    /// A wall is ahead.
    #[error("the player walks into a wall")]
    Wall,
    /// The box ahead has a wall behind it.
    #[error("the box is pushed into a wall")]
    BoxAgainstWall,
    /// The box ahead has another behind it.
    #[error("the box is pushed into another box")]
    BoxAgainstBox,
}

impl Level {
    /// Moves the player one cell, pushing the box there if the cell behind it is free.
    pub fn step(&mut self, direction: Direction) -> Result<Step, Blocked> {
        let floor_beside = |spot| self.size.neighbour(spot, direction).filter(|&next| self.tile(next) == Tile::Floor);
        let ahead = floor_beside(self.player).ok_or(Blocked::Wall)?;
        let pushed = self.has_box(ahead);
        if pushed {
            let behind = floor_beside(ahead).ok_or(Blocked::BoxAgainstWall)?;
            if self.has_box(behind) {
                return Err(Blocked::BoxAgainstBox);
            }
            self.cells[self.size.index(ahead)].has_box = false;
            self.cells[self.size.index(behind)].has_box = true;
        }
        self.player = ahead;
        Ok(Step { direction, pushed })
    }

    /// Whether every box stands on a goal. The player may be anywhere.
    pub fn is_solved(&self) -> bool {
        self.cells.iter().all(|square| square.has_box == square.is_goal)
    }

    /// The steps of LURD text, played from this position. Letter case and white space are ignored,
    /// since the board decides which steps push.
    pub fn steps(&self, lurd: &str) -> Result<Vec<Step>, ReplayError> {
        self.clone().play(lurd)
    }

    /// Plays LURD text from this position and counts it, if it solves the level.
    pub fn replay(&self, lurd: &str) -> Result<Solution, ReplayError> {
        let mut position = self.clone();
        let steps = position.play(lurd)?;
        if !position.is_solved() {
            return Err(ReplayError::Unfinished { moves: steps.len() });
        }
        Ok(Solution {
            text: steps.iter().map(|step| step.letter()).collect(),
            moves: steps.len() as u32,
            pushes: Some(steps.iter().filter(|step| step.pushed).count() as u32),
            ..Solution::default()
        })
    }

    fn play(&mut self, lurd: &str) -> Result<Vec<Step>, ReplayError> {
        let play_one = |(index, symbol): (usize, char)| {
            let spot = Some(self.player);
            let illegal = |cause: String| ReplayError::Illegal {
                number: index + 1,
                text: symbol.escape_debug().to_string(),
                cause,
                spot,
            };
            let direction = direction_of(symbol).ok_or_else(|| illegal("it is not one of l, u, r, d".to_owned()))?;
            self.step(direction).map_err(|blocked| illegal(blocked.to_string()))
        };
        lurd.chars().filter(|symbol| !symbol.is_whitespace()).enumerate().map(play_one).collect()
    }
}
