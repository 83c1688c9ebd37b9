//! Klotski as an environment.
//!
//! An action is a whole move, from one cell to another. As in Rush Hour it names a piece by where it stands: by its first
//! cell in reading order, since two bent pieces can share the corner of their bounding boxes.

use super::encoding::{Encoding, Look, WALL};
use super::layout::Layout;
use super::rush_hour::{EMPTY, TARGET, draw_pieces, look_of};
use super::settings::Actions;
use crate::game::play::{Action, Play, Played, Shift};
use crate::game::{Size, Spot};
use crate::tiles::klotski::{Level, Piece};

/// Letters in either case, and digits.
const MOST_PIECES: usize = 62;

enum Plane {
    Walls,
    Goal,
    Target,
    Pieces,
    JoinedRight,
    JoinedDown,
    FirstCells,
}

fn mark(pieces: &[Piece], frame: Size, action: Action, mask: &mut [u8]) {
    let Action::Shift(Shift { piece, to }) = action else { return };
    let (first, corner) = (pieces[piece].spots[0], pieces[piece].corner);
    mask[frame.index(first) * frame.area() + frame.index(to) + first.column - corner.column] = 1;
}

impl Encoding for Level {
    fn size(&self) -> Size {
        self.size()
    }

    fn largest(&self) -> Size {
        Size::new(Self::MAX_SIDE, Self::MAX_SIDE)
    }

    fn action_count(&self, numbering: Actions, frame: Size) -> Option<usize> {
        (numbering == Actions::Moves).then(|| frame.area() * frame.area())
    }

    fn action(&self, &Layout { frame, .. }: &Layout, number: usize) -> Option<Action> {
        let (from, to, pieces) = (frame.spot(number / frame.area()), frame.spot(number % frame.area()), self.pieces());
        let piece = pieces.iter().position(|piece| piece.spots[0] == from && from != to)?;
        let column = to.column.checked_sub(from.column - pieces[piece].corner.column)?;
        Some(Action::Shift(Shift { piece, to: Spot::new(to.row, column) }))
    }

    fn mark(&self, layout: &Layout, action: Action, mask: &mut [u8]) {
        mark(&self.pieces(), layout.frame, action, mask);
    }

    fn mark_legal(&self, layout: &Layout, _: &[u8], mask: &mut [u8]) {
        let pieces = self.pieces();
        Play::legal_actions(self).into_iter().for_each(|action| mark(&pieces, layout.frame, action, mask));
    }

    fn highest_tile(&self, layout: &Layout) -> u8 {
        EMPTY + layout.frame.area().min(MOST_PIECES) as u8
    }

    fn draw(&self, frame: Size, tiles: &mut [u8]) {
        let pieces = self.pieces().into_iter().map(|piece| piece.spots.into_iter());
        draw_pieces(self.size(), &self.walls(), pieces, self.target(), frame, tiles);
    }

    fn draw_move(&self, _: Played, frame: Size, tiles: &mut [u8]) -> i32 {
        Encoding::draw(self, frame, tiles);
        0
    }

    fn plane_count(&self, _: &Layout) -> usize {
        Plane::FirstCells as usize + 1
    }

    fn draw_planes(&self, &Layout { frame, .. }: &Layout, tiles: &[u8], planes: &mut [u8]) {
        planes.fill(0);
        let mut set =
            |plane: Plane, cell: usize, is_set: bool| planes[plane as usize * frame.area() + cell] = is_set.into();
        self.goal_spots().into_iter().for_each(|spot| set(Plane::Goal, frame.index(spot), true));
        for (cell, &tile) in tiles.iter().enumerate() {
            let is_joined = |other: usize| tile >= TARGET && tiles.get(other) == Some(&tile);
            set(Plane::Walls, cell, tile == WALL);
            set(Plane::Target, cell, tile == TARGET);
            set(Plane::Pieces, cell, tile >= TARGET);
            set(Plane::JoinedRight, cell, (cell + 1) % frame.width != 0 && is_joined(cell + 1));
            set(Plane::JoinedDown, cell, is_joined(cell + frame.width));
            set(Plane::FirstCells, cell, tile >= TARGET && !tiles[..cell].contains(&tile));
        }
    }

    fn look(&self, tile: u8) -> Look {
        look_of(tile)
    }
}
