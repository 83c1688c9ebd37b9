//! The cells of a level as the bits of a word.

use super::{MAX_CELLS, PLAYER};
use crate::game::{Direction, Finding, Size, Spot};
use crate::search::bits::{Bits, Cell};
use crate::tiles::Grid;

/// The rectangle around the player's floor and any tiles beyond it. Its cells count in reading order.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    corner: Spot,
    pub size: Size,
    pub player: Spot,
}

impl Frame {
    pub fn of(grid: &Grid) -> Result<Self, Finding> {
        let player = grid.find(PLAYER).next().ok_or_else(|| Finding::new("has no player"))?;
        let (corner, size) = grid.bounds(&grid.inside(player));
        if size.area() > MAX_CELLS {
            let message =
                format!("is {size} inside its wall; with rules, the limit is {MAX_CELLS} cells, such as 32x32");
            return Err(Finding::new(message));
        }
        Ok(Self { corner, size, player })
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        self.size.index(Spot::new(spot.row - self.corner.row, spot.column - self.corner.column)) as Cell
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        let Spot { row, column } = self.size.spot(cell as usize);
        Spot::new(row + self.corner.row, column + self.corner.column)
    }

    /// Every cell, with its ground and its thing or 0.
    pub fn cells<'a>(&self, grid: &'a Grid) -> impl Iterator<Item = (Cell, [u8; 2])> + use<'a> {
        let Self { corner, size, .. } = *self;
        let rows = grid.cells().chunks(grid.size().width).skip(corner.row).take(size.height);
        (0..).zip(rows.flat_map(move |row| &row[corner.column..][..size.width]).copied())
    }
}

/// The cells that only walls could keep the player from, and how they are joined.
pub(super) struct Floor<W> {
    pub cells: W,
    width: u32,
    /// By direction, the cells whose neighbour is floor too.
    open: [W; 4],
}

impl<W: Bits> Floor<W> {
    /// The part of the `unwalled` cells that hangs together with the player's.
    pub fn new(frame: &Frame, unwalled: W) -> Self {
        let width = frame.size.width as u32;
        let first_column = W::of((0..frame.size.height as u32).map(|row| row * width));
        let of = |cells: W| {
            let (left, up) = (cells & cells.raised(1) & !first_column, cells & cells.raised(width));
            Self { cells, width, open: [left, up, left.lowered(1), up.lowered(width)] }
        };
        let all = of(unwalled);
        of(spread(W::one(frame.cell(frame.player)), |cells| all.around(cells)))
    }

    #[inline(always)]
    pub fn open(&self, direction: Direction) -> W {
        self.open[direction as usize]
    }

    /// The neighbour of `cell`, unless that is a wall.
    #[inline(always)]
    pub fn beside(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let offset = [u32::MAX, self.width.wrapping_neg(), 1, self.width][direction as usize];
        self.open(direction).has(cell).then_some(cell.wrapping_add(offset))
    }

    /// The neighbours of `cells` that are no walls.
    #[inline(always)]
    pub fn step(&self, cells: W, direction: Direction) -> W {
        let cells = cells & self.open(direction);
        match direction {
            Direction::Left => cells.lowered(1),
            Direction::Up => cells.lowered(self.width),
            Direction::Right => cells.raised(1),
            Direction::Down => cells.raised(self.width),
        }
    }

    #[inline(always)]
    pub fn around(&self, cells: W) -> W {
        in_any_direction(|direction| self.step(cells, direction))
    }
}

/// The union of `cells` for the four directions.
#[inline(always)]
pub(super) fn in_any_direction<W: Bits>(mut cells: impl FnMut(Direction) -> W) -> W {
    cells(Direction::Left) | cells(Direction::Up) | cells(Direction::Right) | cells(Direction::Down)
}

/// `cells`, and all that `next` leads to from them.
pub(super) fn spread<W: Bits>(mut cells: W, next: impl Fn(W) -> W) -> W {
    loop {
        let grown = cells | next(cells);
        if grown == cells {
            return cells;
        }
        cells = grown;
    }
}
