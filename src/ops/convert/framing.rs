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
        if self.crop {
            record.crop(puzzle);
        }
        let size = puzzle.game().board_size();
        let turns = self.orient.is_some_and(|orientation| match orientation {
            Orientation::Landscape => size.height > size.width,
            Orientation::Portrait => size.width > size.height,
        });
        if turns {
            record.turn(puzzle);
        }
        if self.lists_pieces {
            record.pieces = puzzle.listed_pieces();
        }
    }
}
