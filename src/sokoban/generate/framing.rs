//! How a finished room sits on its board.

use crate::game::{Direction, Size, Spot};
use crate::sokoban::bitboard::{Bits, Board, Frame};
use crate::sokoban::generate::site::{Site, inside};
use crate::sokoban::level::{Level, Square, Tile};

/// The room in the middle of solid wall of `size`, lying the way that `size` does.
pub(super) fn centred<W: Bits>(site: &Site<W>, board: &Board<W>, size: Size) -> Level {
    lying_like(site, board, size, |_| size)
}

/// The room as a designer draws it: lying the way that `size` does, in a wall one cell thick.
pub(super) fn outlined<W: Bits>(site: &Site<W>, board: &Board<W>, size: Size) -> Level {
    with_thin_walls(lying_like(site, board, size, |room| Size::new(room.width + 2, room.height + 2)))
}

/// A square board takes its rooms lying down, as screens are wide.
fn lying_like<W: Bits>(site: &Site<W>, board: &Board<W>, shape: Size, size: impl Fn(Size) -> Size) -> Level {
    let Frame { corner, size: room } = site.bounds(board.floor.cells);
    let turns = if shape.width >= shape.height { room.height > room.width } else { room.width > room.height };
    let room = if turns { Size::new(room.height, room.width) } else { room };
    let size = size(room);
    let (top, left) = (1 + (inside(size).height - room.height) / 2, 1 + (inside(size).width - room.width) / 2);
    site.placed(board, size, |spot| {
        let (row, column) = (spot.row - corner.row, spot.column - corner.column);
        if turns { Spot::new(top + column, left + row) } else { Spot::new(top + row, left + column) }
    })
}

/// Clears the walls that touch no floor, from the edge of the board inward.
fn with_thin_walls(mut level: Level) -> Level {
    let size = level.size;
    let around = |spot: Spot| {
        (0..9).map(move |at| Spot::new((spot.row + at / 3).wrapping_sub(1), (spot.column + at % 3).wrapping_sub(1)))
    };
    let mut pending: Vec<Spot> = size.spots().filter(|&spot| around(spot).any(|near| !size.contains(near))).collect();
    while let Some(spot) = pending.pop() {
        if level.tile(spot) == Tile::Wall && around(spot).all(|near| level.tile(near) != Tile::Floor) {
            level.cells[size.index(spot)] = Square::OUTSIDE;
            pending.extend(Direction::ALL.iter().filter_map(|&direction| size.neighbour(spot, direction)));
        }
    }
    level
}
