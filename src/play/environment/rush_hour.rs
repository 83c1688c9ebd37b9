//! Rush Hour as an environment.
//!
//! An action names a piece by where it stands, not by a number. So the actions depend only on the size
//! of the board, and an agent can be tested on levels with more pieces than it was trained on.

use super::encoding::{Encoding, Look, WALL};
use super::layout::Layout;
use super::settings::Actions;
use crate::game::play::{Action, Move, Played};
use crate::game::{Direction, Size, Spot};
use crate::rush_hour::{Level, Piece};

pub const EMPTY: u8 = 1;
pub const TARGET: u8 = 2;

/// No piece has fewer cells.
const CAR: usize = 2;

enum Plane {
    Walls,
    Exit,
    Target,
    Horizontal,
    Vertical,
    FirstCells,
}

/// How many slides a piece can have in `frame`, counting both ways.
fn slides(frame: Size) -> usize {
    2 * frame.width.max(frame.height).saturating_sub(CAR).max(1)
}

/// The cell from which the target leaves.
fn exit_cell(level: &Level) -> Spot {
    let (Spot { row, column }, size) = (level.pieces()[level.target()].spot, level.size());
    match level.exit() {
        Direction::Left => Spot::new(row, 0),
        Direction::Up => Spot::new(0, column),
        Direction::Right => Spot::new(row, size.width - 1),
        Direction::Down => Spot::new(size.height - 1, column),
    }
}

/// The tiles of a board of `size`, on which each of `pieces` is its cells.
pub fn draw_pieces(
    size: Size,
    walls: &[Spot],
    pieces: impl Iterator<Item = impl Iterator<Item = Spot>>,
    target: usize,
    frame: Size,
    tiles: &mut [u8],
) {
    tiles.fill(WALL);
    for row in tiles.chunks_exact_mut(frame.width).take(size.height) {
        row[..size.width].fill(EMPTY);
    }
    walls.iter().for_each(|&wall| tiles[frame.index(wall)] = WALL);
    for (index, piece) in pieces.enumerate() {
        let rank = if index == target { 0 } else { index + usize::from(index < target) };
        piece.for_each(|spot| tiles[frame.index(spot)] = TARGET + rank as u8);
    }
}

pub fn look_of(tile: u8) -> Look {
    let color = match tile {
        WALL => [52, 56, 66],
        EMPTY => [240, 236, 226],
        TARGET => [224, 44, 40],
        // Each has a colour of its own, far from its neighbours' in number, and never the target's red.
        _ => [tile.wrapping_mul(53) / 2, 70 + tile.wrapping_mul(97) / 2, tile.wrapping_mul(151)],
    };
    Look { ground: color, figure: color, is_round: false }
}

impl Encoding for Level {
    fn size(&self) -> Size {
        self.size()
    }

    fn largest(&self) -> Size {
        Size::new(Self::MAX_SIDE, Self::MAX_SIDE)
    }

    fn action_count(&self, numbering: Actions, frame: Size) -> Option<usize> {
        (numbering == Actions::Moves).then(|| frame.area() * slides(frame))
    }

    fn action(&self, &Layout { frame, .. }: &Layout, number: usize) -> Option<Action> {
        let (spot, slide) = (frame.spot(number / slides(frame)), (number % slides(frame)) as i32);
        let piece = self.pieces().iter().position(|piece| piece.spot == spot)?;
        Some(Action::Slide(Move { piece, distance: (slide / 2 + 1) * if slide % 2 == 0 { -1 } else { 1 } }))
    }

    fn mark(&self, &Layout { frame, .. }: &Layout, action: Action, mask: &mut [u8]) {
        let Action::Slide(Move { piece, distance }) = action else { return };
        let slide = 2 * (distance.unsigned_abs() as usize - 1) + usize::from(distance > 0);
        mask[frame.index(self.pieces()[piece].spot) * slides(frame) + slide] = 1;
    }

    /// The level would search its pieces for every cell; the tiles say at once whether one is empty.
    fn mark_legal(&self, &Layout { frame, .. }: &Layout, tiles: &[u8], mask: &mut [u8]) {
        for piece in self.pieces() {
            let (first, Spot { row, column }) = (frame.index(piece.spot), piece.spot);
            let (stride, offset, side) =
                if piece.horizontal { (1, column, frame.width) } else { (frame.width, row, frame.height) };
            let own = &mut mask[first * slides(frame)..][..slides(frame)];
            let back = (0..offset).take_while(|passed| tiles[first - (passed + 1) * stride] == EMPTY);
            back.for_each(|passed| own[2 * passed] = 1);
            let room = 0..side - offset - piece.length;
            let ahead = room.take_while(|passed| tiles[first + (piece.length + passed) * stride] == EMPTY);
            ahead.for_each(|passed| own[2 * passed + 1] = 1);
        }
    }

    fn highest_tile(&self, layout: &Layout) -> u8 {
        EMPTY + (layout.frame.area() / CAR) as u8
    }

    fn draw(&self, frame: Size, tiles: &mut [u8]) {
        draw_pieces(self.size(), self.walls(), self.pieces().iter().map(Piece::spots), self.target(), frame, tiles);
    }

    fn draw_move(&self, played: Played, frame: Size, tiles: &mut [u8]) -> i32 {
        let Action::Slide(Move { piece, distance }) = played.action else { return 0 };
        let piece = &self.pieces()[piece];
        let (now, stride) = (frame.index(piece.spot), if piece.horizontal { 1 } else { frame.width });
        let before = now.wrapping_add_signed(-distance as isize * stride as isize);
        for (first, tile) in [(before, EMPTY), (now, tiles[before])] {
            (0..piece.length).for_each(|along| tiles[first + along * stride] = tile);
        }
        0
    }

    fn plane_count(&self, _: &Layout) -> usize {
        Plane::FirstCells as usize + 1
    }

    fn draw_planes(&self, &Layout { frame, .. }: &Layout, tiles: &[u8], planes: &mut [u8]) {
        planes.fill(0);
        let mut mark = |plane: Plane, cell: usize| planes[plane as usize * frame.area() + cell] = 1;
        mark(Plane::Exit, frame.index(exit_cell(self)));
        for (cell, &tile) in tiles.iter().enumerate() {
            match tile {
                WALL => mark(Plane::Walls, cell),
                TARGET => mark(Plane::Target, cell),
                _ => {}
            }
        }
        for piece in self.pieces() {
            mark(Plane::FirstCells, frame.index(piece.spot));
            for spot in piece.spots() {
                mark(if piece.horizontal { Plane::Horizontal } else { Plane::Vertical }, frame.index(spot));
            }
        }
    }

    fn look(&self, tile: u8) -> Look {
        look_of(tile)
    }
}
