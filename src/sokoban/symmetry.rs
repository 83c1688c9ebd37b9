//! The one form that all turned, mirrored and shifted copies of a level share.

use super::bitboard::Frame;
use super::level::{Level, Square, Tile};
use crate::game::{Fingerprint, Size, Spot, Symmetry};

impl Level {
    /// Equal for mirrored, turned or shifted copies, whatever decorates the outside.
    pub fn id(&self) -> Fingerprint {
        self.least_form(puzzle_code).fingerprint("sokoban")
    }

    /// Equal for levels with the same floor, wherever the goals, the boxes and the player are.
    pub(super) fn room_id(&self) -> Fingerprint {
        self.least_form(|square, _| u8::from(square.tile == Tile::Floor)).fingerprint("sokoban room")
    }

    /// Equal for levels with the same floor and goals, wherever the boxes and the player are.
    pub(super) fn goals_id(&self) -> Fingerprint {
        self.least_form(|square, _| puzzle_code(Square { has_box: false, ..square }, false))
            .fingerprint("sokoban goals")
    }

    /// The copy that stands for all, and the symmetry that turns this level into it.
    pub(super) fn canonical(&self) -> (Self, Symmetry) {
        let symmetry = self.least_form(puzzle_code).symmetry;
        (self.cropped().turned(symmetry), symmetry)
    }

    pub(super) fn turned(&self, symmetry: Symmetry) -> Self {
        Self {
            size: symmetry.size(self.size),
            cells: symmetry.cells(&self.cells, self.size),
            player: symmetry.spot(self.player, self.size),
        }
    }

    /// The cells that matter, in a frame of wall one cell thick.
    fn cropped(&self) -> Self {
        let matters = |square: &Square| square.tile == Tile::Floor || square.has_box != square.is_goal;
        let Frame { corner: first, size } = Frame::around(self.spots_where(matters));
        let size = Size::new(size.width + 2, size.height + 2);
        let shifted = |spot: Spot| Spot::new(spot.row + 1 - first.row, spot.column + 1 - first.column);
        let mut cells = vec![Square::WALL; size.area()];
        for spot in self.spots_where(matters) {
            cells[size.index(shifted(spot))] = self.cells[self.size.index(spot)];
        }
        Self { size, cells, player: shifted(self.player) }
    }

    fn least_form(&self, code: impl Fn(Square, bool) -> u8) -> Form {
        let Self { size, cells, player } = self.cropped();
        let player = size.index(player);
        let codes: Vec<u8> = cells.iter().enumerate().map(|(index, &square)| code(square, index == player)).collect();
        Symmetry::all()
            .filter(|symmetry| symmetry.size(size).width == size.width.max(size.height))
            .map(|symmetry| Form { symmetry, width: symmetry.size(size).width, codes: symmetry.cells(&codes, size) })
            .min_by(|a, b| a.codes.cmp(&b.codes))
            .expect("some symmetry lays the board on its longer side")
    }
}

struct Form {
    symmetry: Symmetry,
    width: usize,
    codes: Vec<u8>,
}

impl Form {
    fn fingerprint(mut self, kind: &str) -> Fingerprint {
        self.codes.extend((self.width as u16).to_le_bytes());
        Fingerprint::of(kind, &self.codes)
    }
}

fn puzzle_code(square: Square, has_player: bool) -> u8 {
    u8::from(square.tile == Tile::Floor)
        | u8::from(square.is_goal) << 1
        | u8::from(square.has_box) << 2
        | u8::from(has_player) << 3
}
