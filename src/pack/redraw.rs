//! A record whose board is changed in an editor.

use super::{GameKind, Puzzle, Record};
use crate::game::{Direction, Finding, ReplayError};
use crate::{rush_hour, sokoban};

impl Record {
    /// The level on its board, which must be written as packs store it.
    pub fn checked_board(&self) -> Result<Puzzle, Finding> {
        let (target, exit) = (self.target.as_deref().unwrap_or("A"), self.exit.unwrap_or(Direction::Right));
        match self.game.ok_or_else(|| Finding::new("names no game"))? {
            GameKind::Sokoban => sokoban::Level::from_rows(&self.board).map(Puzzle::from),
            GameKind::RushHour => rush_hour::Level::from_rows(&self.board, target, exit).map(Puzzle::from),
        }
    }

    /// This record with the board and the results of `drawn`, unless the board is its own. Credits
    /// and notes stay. So do stored moves that still work; saved games that do not become notes.
    #[must_use]
    pub fn redrawn(self, mut drawn: Self) -> Self {
        if (self.game, &self.board, &self.target, self.exit) == (drawn.game, &drawn.board, &drawn.target, drawn.exit) {
            return self;
        }
        let Self { index, title, author, world, solution, mut notes, saved_games, pieces, .. } = self;
        let puzzle = drawn.checked_board().ok();
        let replay = |moves: &str| puzzle.as_ref().map(|puzzle| puzzle.replay(moves));
        drawn.id = puzzle.as_ref().map(|puzzle| puzzle.id().to_string());
        drawn.pieces = puzzle.as_ref().filter(|_| !pieces.is_empty()).map(Puzzle::listed_pieces).unwrap_or_default();
        drawn.solution = drawn.solution.or(solution.filter(|moves| matches!(replay(moves), Some(Ok(_)))));
        for game in saved_games {
            let title = game.title.as_deref().unwrap_or("Saved game");
            match replay(&game.moves) {
                Some(Ok(_)) => drawn.saved_games.push(game),
                Some(Err(ReplayError::Unfinished { .. })) if !title.to_lowercase().contains("solution") => {
                    drawn.saved_games.push(game);
                }
                _ => {
                    notes.push(format!("For an earlier board, {title} was {}", game.moves));
                    notes.extend(game.notes);
                }
            }
        }
        Self { index, title, author, world, notes, ..drawn }
    }
}
