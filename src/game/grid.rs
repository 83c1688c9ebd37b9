//! Places, directions and symmetries on a rectangular board.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::names::named_enum;

named_enum! {
    /// A way to move, or a side of the board.
    pub enum Direction {
        /// Toward column 0.
        Left = "left",
        /// Toward row 0.
        Up = "top",
        /// Away from column 0.
        Right = "right",
        /// Away from row 0.
        Down = "bottom",
    }
}

impl Direction {
    /// The reverse direction.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// Whether this is left or right.
    pub fn is_horizontal(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }
}

/// A cell of a board, counted from 0 at the top left. Spots sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Spot {
    /// Rows above this one.
    pub row: usize,
    /// Columns to the left of this one.
    pub column: usize,
}

impl Spot {
    /// The cell in `row` and `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

/// The width and height of a board, written `10x8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
}

impl Size {
    /// A board of `width` columns and `height` rows.
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// Every cell, in reading order.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.area()).map(move |index| self.spot(index))
    }

    /// Whether `spot` is on the board.
    pub fn contains(self, spot: Spot) -> bool {
        spot.row < self.height && spot.column < self.width
    }

    /// The cell beside `spot`, unless that is off the board.
    pub fn neighbour(self, spot: Spot, direction: Direction) -> Option<Spot> {
        let Spot { row, column } = spot;
        let beside = match direction {
            Direction::Left => Spot::new(row, column.checked_sub(1)?),
            Direction::Up => Spot::new(row.checked_sub(1)?, column),
            Direction::Right => Spot::new(row, column.checked_add(1)?),
            Direction::Down => Spot::new(row.checked_add(1)?, column),
        };
        self.contains(beside).then_some(beside)
    }

    /// The cells beside `spot`, in the order of [`Direction::ALL`].
    pub(crate) fn neighbours(self, spot: Spot) -> impl Iterator<Item = Spot> {
        Direction::ALL.iter().filter_map(move |&side| self.neighbour(spot, side))
    }

    pub(crate) fn is_on_edge(self, spot: Spot) -> bool {
        self.neighbours(spot).count() < Direction::ALL.len()
    }

    /// The cells on the edge, in reading order.
    pub(crate) fn edge(self) -> impl Iterator<Item = Spot> {
        self.spots().filter(move |&spot| self.is_on_edge(spot))
    }

    /// For each cell, whether cells that are `open` join it to one of `seeds`.
    pub(crate) fn flood(self, seeds: impl IntoIterator<Item = Spot>, open: impl Fn(Spot) -> bool) -> Vec<bool> {
        let (mut reached, mut pending) = (vec![false; self.area()], Vec::from_iter(seeds));
        while let Some(spot) = pending.pop() {
            if open(spot) && !std::mem::replace(&mut reached[self.index(spot)], true) {
                pending.extend(self.neighbours(spot));
            }
        }
        reached
    }

    /// The separate areas of `open` cells, in the reading order of their first cells.
    pub(crate) fn areas(self, open: impl Fn(Spot) -> bool) -> Vec<Vec<Spot>> {
        let mut left: Vec<bool> = self.spots().map(open).collect();
        let area_from = |first: Spot| {
            let (mut area, mut next) = (std::mem::take(&mut left[self.index(first)]).then(|| vec![first])?, 0);
            while let Some(&spot) = area.get(next) {
                area.extend(self.neighbours(spot).filter(|&beside| std::mem::take(&mut left[self.index(beside)])));
                next += 1;
            }
            Some(area)
        };
        self.spots().filter_map(area_from).collect()
    }

    pub(crate) fn area(self) -> usize {
        self.width * self.height
    }

    pub(crate) fn index(self, spot: Spot) -> usize {
        spot.row * self.width + spot.column
    }

    pub(crate) fn spot(self, index: usize) -> Spot {
        Spot::new(index / self.width, index % self.width)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let side = |digits: &str| digits.trim().parse::<u16>().ok().filter(|&side| side > 0).map(usize::from);
        let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
        let (width, height) = sides.ok_or_else(|| format!("{text:?} is not a size such as 10x8"))?;
        Ok(Self::new(width, height))
    }
}

/// One of the eight ways to turn or mirror a board: flips first, then a transposition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    flip_columns: bool,
    flip_rows: bool,
    transpose: bool,
}

impl Symmetry {
    /// A quarter turn.
    pub const CLOCKWISE: Self = Self { flip_columns: false, flip_rows: true, transpose: true };

    /// All eight, the identity first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self { flip_columns: bits & 1 != 0, flip_rows: bits & 2 != 0, transpose: bits & 4 != 0 })
    }

    pub fn inverse(self) -> Self {
        if self.transpose { Self { flip_columns: self.flip_rows, flip_rows: self.flip_columns, ..self } } else { self }
    }

    pub fn size(self, size: Size) -> Size {
        if self.transpose { Size::new(size.height, size.width) } else { size }
    }

    /// Where `spot` of a board of `size` ends up.
    pub fn spot(self, spot: Spot, size: Size) -> Spot {
        let row = if self.flip_rows { size.height - 1 - spot.row } else { spot.row };
        let column = if self.flip_columns { size.width - 1 - spot.column } else { spot.column };
        if self.transpose { Spot::new(column, row) } else { Spot::new(row, column) }
    }

    pub fn direction(self, direction: Direction) -> Direction {
        let flipped = if direction.is_horizontal() { self.flip_columns } else { self.flip_rows };
        let direction = if flipped { direction.opposite() } else { direction };
        Direction::ALL[direction as usize ^ usize::from(self.transpose)]
    }

    /// The cells of a board of `size`, given in reading order, as they read afterwards.
    pub fn cells<T: Copy>(self, cells: &[T], size: Size) -> Vec<T> {
        let (turned, back) = (self.size(size), self.inverse());
        let source = |row, column| size.index(back.spot(Spot::new(row, column), turned));
        // Every id is made of these, and along a row the source moves by equal steps.
        let step = if turned.width > 1 && turned.height > 0 { source(0, 1).wrapping_sub(source(0, 0)) } else { 0 };
        let mut result = Vec::with_capacity(cells.len());
        for first in (0..if turned.width > 0 { turned.height } else { 0 }).map(|row| source(row, 0)) {
            result.extend((0..turned.width).map(|column| cells[first.wrapping_add(step.wrapping_mul(column))]));
        }
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symmetries_move_spots_and_directions_alike_and_can_be_undone() {
        let (size, spot) = (Size::new(7, 4), Spot::new(1, 2));
        for symmetry in Symmetry::all() {
            let (turned, moved) = (symmetry.size(size), symmetry.spot(spot, size));
            assert_eq!(symmetry.inverse().spot(moved, turned), spot);
            for &direction in Direction::ALL {
                let beside = size.neighbour(spot, direction).map(|beside| symmetry.spot(beside, size));
                assert_eq!(turned.neighbour(moved, symmetry.direction(direction)), beside);
            }
        }
    }
}
