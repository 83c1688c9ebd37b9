//! The rectangle in which rooms are laid out, and turning what lies in it into a level.

use crate::game::{Dice, Size, Spot};
use crate::sokoban::bitboard::{Bits, Board, Cell, Floor, Frame, by_direction};
use crate::sokoban::level::{Level, Square, Tile};

/// A board without its outer wall.
pub(crate) fn inside(size: Size) -> Size {
    Size::new(size.width - 2, size.height - 2)
}

/// The rectangle in which rooms are dug.
pub(crate) struct Site<W> {
    pub size: Size,
    before_last_column: W,
    /// All of it as floor.
    pub whole: Floor<W>,
}

/// A connected floor with goals on it.
#[derive(Clone, Copy)]
pub(crate) struct Room<W> {
    pub floor: Floor<W>,
    pub goals: W,
}

impl<W: Bits> Site<W> {
    pub fn new(size: Size) -> Self {
        let before_last_column = Frame { corner: Spot::new(0, 0), size }.before_last_column();
        Self {
            size,
            before_last_column,
            whole: Floor::new(W::of(0..size.area() as Cell), size.width, before_last_column),
        }
    }

    pub fn area(&self) -> usize {
        self.size.area()
    }

    pub fn floor(&self, cells: W) -> Floor<W> {
        Floor::new(cells, self.size.width, self.before_last_column)
    }

    /// `cells` with every blind alley filled, up to the `spared` cells.
    pub fn without_dead_ends(&self, mut cells: W, spared: W) -> Floor<W> {
        loop {
            let floor = self.floor(cells);
            let (straight, turning) = passages(&floor);
            cells &= straight | turning | spared;
            if cells == floor.cells {
                return floor;
            }
        }
    }

    /// The top left cell and the size of the rectangle around `cells`.
    pub fn bounds(&self, cells: W) -> Frame {
        Frame::around(cells.cells().map(|cell| self.size.spot(cell as usize)))
    }

    /// The cells of the rectangle from `first` to `last`, as far as it lies on the site.
    pub fn rectangle(&self, first: Spot, last: Spot) -> W {
        let columns = first.column..=last.column.min(self.size.width - 1);
        let row = columns.fold(W::EMPTY, |row, column| row | W::one(column as Cell));
        let rows = first.row..=last.row.min(self.size.height - 1);
        rows.fold(W::EMPTY, |all, number| all | (0..number).fold(row, |row, _| row.raised(self.size.width as u32)))
    }

    /// `board` as a level of `size`, in the middle of solid wall.
    pub(super) fn level(&self, board: &Board<W>, size: Size) -> Level {
        let (bounds, room) = (self.bounds(board.floor.cells), inside(size));
        let (top, left) = (1 + (room.height - bounds.size.height) / 2, 1 + (room.width - bounds.size.width) / 2);
        self.placed(board, size, |spot| {
            Spot::new(top + spot.row - bounds.corner.row, left + spot.column - bounds.corner.column)
        })
    }

    /// `board` in solid wall of `size`, with each spot of the site where `place` puts it.
    pub(super) fn placed(&self, board: &Board<W>, size: Size, place: impl Fn(Spot) -> Spot) -> Level {
        let place = |cell: Cell| place(self.size.spot(cell as usize));
        let mut cells = vec![Square::WALL; size.area()];
        for cell in board.floor.cells.cells() {
            let square = Square { is_goal: board.goals.has(cell), has_box: board.boxes.has(cell), ..Square::OUTSIDE };
            cells[size.index(place(cell))] = square;
        }
        Level::checked(size, cells, place(board.player)).expect("a room is walled in, with a box for each goal")
    }
}

/// The cells that can be crossed in a straight line, and those that can be crossed with a turn.
pub(crate) fn passages<W: Bits>(floor: &Floor<W>) -> (W, W) {
    let [left, up, right, down] = by_direction(|direction| floor.open(direction));
    (left & right | up & down, (left | right) & (up | down))
}

pub(crate) fn pick_cell<W: Bits>(set: W, dice: &mut Dice) -> Option<W> {
    set.cells().nth(dice.below(set.count() as usize)).map(W::one)
}

pub(super) fn pick_cells<W: Bits>(set: W, count: usize, dice: &mut Dice) -> Option<W> {
    (0..count).try_fold(W::EMPTY, |picked, _| Some(picked | pick_cell(set & !picked, dice)?))
}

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
    let mut pending: Vec<Spot> = size.edge().collect();
    while let Some(spot) = pending.pop() {
        if level.tile(spot) == Tile::Wall && around(spot).all(|near| level.tile(near) != Tile::Floor) {
            level.cells[size.index(spot)] = Square::OUTSIDE;
            pending.extend(size.neighbours(spot));
        }
    }
    level
}
