//! Klotski: pieces of any shape slide in all directions, until the target is on its goal.

mod generate;
#[cfg(test)]
mod tests;
mod tray;

pub use super::Piece;
pub use crate::game::play::Shift;

use super::hand::{piece_of, pieces_of};
use super::{Board, Grid, Hand, Role, Rules, Tile};
use crate::game::{Finding, Size, Spot};
use crate::search::bits::{Bits, Wide};
use crate::search::sort;
use tray::{Setup, Tray};

/// A Klotski level. Pieces of one shape are interchangeable to the solvers, and keep their names in solutions.
///
/// ```
/// let level = levelsmith::klotski::Level::from_rows(&["AA.", "BC.", "..."], None, None)?;
/// let solution = level.replay("B:drr C:r A:dd")?;
/// assert_eq!((solution.moves, solution.steps), (3, Some(6)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Level = super::Level<Klotski, Hand>;

/// What pieces can be called, in the order in which new ones are named.
const NAMES: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
/// The ground that the target must cover. Boards do not show it.
const GOAL: char = '*';

/// The rules of Klotski, with the name of the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Klotski {
    target: char,
}

impl Rules for Klotski {
    fn name(&self) -> String {
        "klotski".to_owned()
    }

    fn tiles(&self) -> Vec<Tile> {
        let pieces = NAMES.chars().map(|name| Tile::new(name, "piece", Role::Piece));
        [Tile::new(GOAL, "goal", Role::Goal)].into_iter().chain(pieces).collect()
    }

    fn board(&self, grid: &Grid) -> Result<Box<dyn Board>, Finding> {
        check_size(grid.size())?;
        let board = if grid.size().area() <= 64 { self.tray::<u64>(grid) } else { self.tray::<Wide<4>>(grid) };
        board.ok_or_else(|| Finding::new("has no goal in the shape of its target"))
    }

    fn is_symmetric(&self) -> bool {
        true
    }

    fn target(&self) -> Option<char> {
        Some(self.target)
    }
}

impl Klotski {
    fn tray<W: Bits>(self, grid: &Grid) -> Option<Box<dyn Board>> {
        let (size, mut pieces) = (grid.size(), pieces_of(grid));
        // Names have no say in which solution is found.
        sort::unstable_by_key(&mut pieces, |piece| (piece.symbol() != self.target, piece.spots[0]));
        pieces.first().filter(|first| first.symbol() == self.target)?;
        let cells = |symbol| W::of(grid.find(symbol).map(|spot| size.index(spot) as u32));
        let pieces = pieces.iter().map(|piece| cells(piece.symbol())).collect();
        Some(Box::new(Tray::new(&Setup { size, walls: cells(Grid::WALL), goal: cells(GOAL), pieces })?))
    }
}

impl Level {
    /// The most rows, and the most columns, that a level can have.
    pub const MAX_SIDE: usize = 16;

    /// Reads rows in which `.` is empty, `#` is a wall, and the cells of one letter or digit are a piece. The top
    /// left corner of the `target`'s bounding box must reach `goal`; by default `A` must reach the bottom middle.
    pub fn from_rows<S: AsRef<str>>(rows: &[S], target: Option<&str>, goal: Option<Spot>) -> Result<Self, Finding> {
        Self::with_goal(grid_of(&Vec::from_iter(rows.iter().map(|row| row.as_ref().trim())))?, target, goal)
    }

    fn with_goal(mut grid: Grid, target: Option<&str>, goal: Option<Spot>) -> Result<Self, Finding> {
        let (size, name) = (grid.size(), target.unwrap_or("A"));
        let target = name.parse().ok().filter(char::is_ascii_alphanumeric).and_then(|name| piece_of(&grid, name));
        let target = target.ok_or_else(|| {
            Finding::new(format!("has no target: no piece is named {name:?}"))
                .help("name the piece that must reach the goal with `target`")
        })?;
        let Spot { row, column } = goal.unwrap_or_else(|| bottom_middle(size, &target));
        let spots = target.spots_at(Spot::new(row, column));
        if !spots.iter().all(|&spot| size.contains(spot)) {
            let message = format!("has the goal [{row}, {column}], where {name} does not fit on the {size} board");
            return Err(Finding::new(message).help("`goal` is the row and column, from 0, of its top left corner"));
        }
        let walled = Vec::from_iter(spots.iter().copied().filter(|&spot| grid.ground(spot) == Grid::WALL));
        if !walled.is_empty() {
            let finding = Finding::new(format!("has a wall on its goal [{row}, {column}]")).at(walled);
            return Err(finding.help("remove the wall, or name another place with `goal`"));
        }
        spots.into_iter().for_each(|spot| grid.set_ground(spot, GOAL));
        Self::by_hand(Klotski { target: target.symbol() }, grid)
    }

    /// The place in [`pieces`](Self::pieces) of the piece that must reach the goal.
    pub fn target(&self) -> usize {
        self.pieces().iter().position(|piece| piece.symbol() == self.rules().target).expect("a level has its target")
    }

    /// Whether the goal is where it would be if none were named.
    pub fn has_default_goal(&self) -> bool {
        self.goal() == bottom_middle(self.size(), &self.pieces()[self.target()])
    }
}

/// Of two middles, the left one.
fn bottom_middle(size: Size, target: &Piece) -> Spot {
    let span = span_of(&target.spots_at(Spot::new(0, 0)));
    Spot::new(size.height - span.height, (size.width - span.width) / 2)
}

/// The bounding box of a shape that lies in the top left corner.
fn span_of(shape: &[Spot]) -> Size {
    shape.iter().fold(Size::new(0, 0), |span, at| Size::new(span.width.max(at.column + 1), span.height.max(at.row + 1)))
}

fn check_size(size: Size) -> Result<(), Finding> {
    let limit = Size::new(Level::MAX_SIDE, Level::MAX_SIDE);
    match size.width.max(size.height) {
        _ if size.area() == 0 => Err(Finding::new("has an empty board")),
        ..=Level::MAX_SIDE => Ok(()),
        _ => Err(Finding::new(format!("is {size}, larger than the limit of {limit}"))),
    }
}

fn grid_of(rows: &[&str]) -> Result<Grid, Finding> {
    let size = Size::new(rows.first().map_or(0, |row| row.chars().count()), rows.len());
    check_size(size)?;
    let mut grid = Grid::filled(size, Grid::FLOOR);
    for (row, text) in rows.iter().enumerate() {
        let cells = text.chars().count();
        if cells != size.width {
            return Err(Finding::new(format!("has a row of {cells} cells, but its first row has {}", size.width))
                .at([Spot::new(row, cells.min(size.width))])
                .help("make all rows equally long, with . for an empty cell"));
        }
        for (spot, symbol) in text.chars().enumerate().map(|(column, symbol)| (Spot::new(row, column), symbol)) {
            match symbol {
                '.' => {}
                Grid::WALL => grid.set_ground(spot, symbol),
                _ if symbol.is_ascii_alphanumeric() => grid.set_thing(spot, Some(symbol)),
                _ => {
                    let finding = Finding::new(format!("has an unknown character {symbol:?}")).at([spot]);
                    return Err(finding.help("use . for an empty cell, # for a wall, and A-Z, a-z or 0-9 for a piece"));
                }
            }
        }
    }
    Ok(grid)
}
