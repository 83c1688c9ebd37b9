//! Fitting a board to a game's screen.

use crate::format::Entry;
use crate::names::named_enum;

named_enum! {
    /// The way that a board lies. A square one lies both ways.
    pub enum Orientation {
        /// No taller than it is wide.
        Landscape = "landscape",
        /// No wider than it is tall.
        Portrait = "portrait",
    }
}

/// What is done to each level.
#[derive(Clone, Copy)]
pub struct Framing {
    pub crop: bool,
    pub orient: Option<Orientation>,
    pub lists_pieces: bool,
}

impl Framing {
    pub fn moves_cells(self) -> bool {
        self.crop || self.orient.is_some()
    }

    /// Changes a well-formed level, with all the moves that are stored with it.
    pub fn apply(self, entry: &mut Entry) {
        let (Ok(puzzle), record) = (&mut entry.puzzle, &mut entry.record) else { return };
        let game = puzzle.game_mut();
        let before = game.board_size();
        if self.crop {
            game.crop();
        }
        let size = game.board_size();
        let turns = self.orient.is_some_and(|orientation| match orientation {
            Orientation::Landscape => size.height > size.width,
            Orientation::Portrait => size.width > size.height,
        });
        if turns {
            let stored = record.solution.iter_mut().chain(record.saved_games.iter_mut().map(|saved| &mut saved.moves));
            stored.for_each(|moves| *moves = game.turned_moves(moves));
            game.turn();
        }
        if turns || size != before {
            // These name the cells of the old board.
            (record.edits, record.repairs) = (None, Vec::new());
            record.set_puzzle(puzzle);
        }
        if self.lists_pieces {
            record.pieces = puzzle.listed_pieces();
        }
    }
}
