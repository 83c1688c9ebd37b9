//! Tiles, and a level as two layers of them.

use crate::game::{Finding, Size, Spot, Symmetry};

/// The part that a tile plays, as far as edits, generators and warnings care.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Ground that a win needs something to stand on.
    Goal,
    /// Any other ground besides walls and floor.
    Terrain,
    /// A thing that the player moves. By [`Hand`](super::Hand), all the cells of one symbol are one piece.
    Piece,
    /// The player. A level has exactly one, unless it is played by hand.
    Player,
}

/// Every cell has one tile of ground, and at most one thing on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    /// Walls, floor, goals and terrain.
    Ground,
    /// The player and the pieces.
    Things,
}

/// Something that a cell can hold besides the wall and the floor that every game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tile {
    /// How boards show it: a visible ASCII character other than `#`, `-` and `_`.
    pub symbol: char,
    /// What messages call it, such as `red box`.
    pub name: &'static str,
    /// The part that it plays.
    pub role: Role,
    /// A ground on which this thing has another symbol, and that symbol.
    pub shown_on: Option<(char, char)>,
}

impl Tile {
    /// A tile with one symbol.
    pub const fn new(symbol: char, name: &'static str, role: Role) -> Self {
        assert!(symbol.is_ascii_graphic() && !matches!(symbol, '#' | '-' | '_'), "this symbol cannot be a tile's");
        Self { symbol, name, role, shown_on: None }
    }

    /// The same thing, shown as `symbol` where it stands on `ground`.
    pub const fn on(self, ground: char, symbol: char) -> Self {
        Self { shown_on: Some((ground, symbol)), ..self }
    }

    /// The layer that it lies in.
    pub fn layer(&self) -> Layer {
        match self.role {
            Role::Goal | Role::Terrain => Layer::Ground,
            Role::Piece | Role::Player => Layer::Things,
        }
    }
}

/// The ground of each cell and the thing on it, by their symbols. Nothing about it is checked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    /// The ground, and the thing or 0.
    cells: Vec<[u8; 2]>,
}

impl Grid {
    /// The ground that nothing enters.
    pub const WALL: char = '#';
    /// The ground that does nothing.
    pub const FLOOR: char = '-';
    /// The most rows, and the most columns, that a level can have.
    pub const MAX_SIDE: usize = 256;

    /// A grid that is all `ground`.
    pub fn filled(size: Size, ground: char) -> Self {
        Self { size, cells: vec![[ground as u8, 0]; size.area()] }
    }

    /// The width and height, with the outer wall.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The ground of a cell.
    pub fn ground(&self, spot: Spot) -> char {
        self.cells[self.size.index(spot)][0].into()
    }

    /// What stands on a cell.
    pub fn thing(&self, spot: Spot) -> Option<char> {
        Some(self.cells[self.size.index(spot)][1]).filter(|&thing| thing != 0).map(char::from)
    }

    /// Changes the ground of a cell.
    pub fn set_ground(&mut self, spot: Spot, ground: char) {
        self.cells[self.size.index(spot)][0] = ground as u8;
    }

    /// Changes what stands on a cell.
    pub fn set_thing(&mut self, spot: Spot, thing: Option<char>) {
        self.cells[self.size.index(spot)][1] = thing.map_or(0, |thing| thing as u8);
    }

    /// The cells that have `symbol` in either layer, in reading order.
    pub fn find(&self, symbol: char) -> impl Iterator<Item = Spot> {
        let cells = self.cells.iter().enumerate();
        cells.filter(move |(_, cell)| cell.contains(&(symbol as u8))).map(|(index, _)| self.size.spot(index))
    }

    /// The ground and the thing, or 0, of each cell in reading order.
    pub(crate) fn cells(&self) -> &[[u8; 2]] {
        &self.cells
    }

    /// Makes the cell `to` what the cell `from` of `source` is.
    pub(super) fn copy_cell(&mut self, to: Spot, source: &Self, from: Spot) {
        self.cells[self.size.index(to)] = source.cells[source.size.index(from)];
    }

    /// Whether the cell is floor with nothing on it.
    pub(crate) fn is_empty(&self, spot: Spot) -> bool {
        self.cells[self.size.index(spot)] == [Self::FLOOR as u8, 0]
    }

    /// For each cell, whether only walls could keep a player on `start` from it.
    pub(crate) fn inside(&self, start: Spot) -> Vec<bool> {
        self.size.flood([start], |spot| self.ground(spot) != Self::WALL)
    }

    /// The top left corner and the size of the rectangle around the cells that are `inside` and any
    /// tiles beyond them.
    pub(crate) fn bounds(&self, inside: &[bool]) -> (Spot, Size) {
        let (mut first, mut last) = (Spot::new(usize::MAX, usize::MAX), Spot::new(0, 0));
        for row in 0..self.size.height {
            for spot in (0..self.size.width).map(|column| Spot::new(row, column)) {
                if inside[self.size.index(spot)] || self.ground(spot) != Self::WALL && !self.is_empty(spot) {
                    first = Spot::new(first.row.min(row), first.column.min(spot.column));
                    last = Spot::new(row, last.column.max(spot.column));
                }
            }
        }
        (first, Size::new(last.column + 1 - first.column, last.row + 1 - first.row))
    }

    /// The ground alone.
    pub(crate) fn bare(&self) -> Self {
        Self { size: self.size, cells: self.cells.iter().map(|&[ground, _]| [ground, 0]).collect() }
    }

    pub(crate) fn turned(&self, symmetry: Symmetry) -> Self {
        Self { size: symmetry.size(self.size), cells: symmetry.cells(&self.cells, self.size) }
    }

    /// Reads what is on top from `board`, and what lies under the things from `ground`. Rows may be
    /// ragged. `advice` explains a symbol that is none of the `tiles`.
    pub(super) fn read(
        tiles: &[Tile],
        board: &[&str],
        ground: Option<&[&str]>,
        advice: &dyn Fn(char) -> Option<String>,
    ) -> Result<Self, Finding> {
        let size = Size::new(widest(board), board.len());
        if size.width.max(size.height) > Self::MAX_SIDE {
            let limit = Size::new(Self::MAX_SIDE, Self::MAX_SIDE);
            return Err(Finding::new(format!("is {size}, larger than the limit of {limit}")));
        }
        let layer = |rows: &[&str], place: &str| {
            let mut grid = Self::filled(size, Self::FLOOR);
            for (row, text) in rows.iter().enumerate() {
                for (column, symbol) in text.trim_end_matches(' ').chars().enumerate() {
                    let spot = Spot::new(row, column);
                    grid.cells[size.index(spot)] = cell_of(tiles, symbol).ok_or_else(|| {
                        let help = advice(symbol).unwrap_or_else(|| legend(tiles));
                        Finding::new(format!("has an unknown character {symbol:?}{place}")).at([spot]).help(help)
                    })?;
                }
            }
            Ok(grid)
        };
        let mut grid = layer(board, "")?;
        let Some(ground) = ground else { return Ok(grid) };
        if ground.len() != size.height || widest(ground) > size.width {
            let found = Size::new(widest(ground), ground.len());
            return Err(Finding::new(format!("has a board of {size} but a ground of {found}")).help(SAME_GRID));
        }
        let under = layer(ground, " in its ground")?;
        for spot in size.spots() {
            let (top, below) = (grid.symbol(tiles, spot), under.symbol(tiles, spot));
            let is_hidden = grid.thing(spot).is_some() && grid.ground(spot) == Self::FLOOR;
            let place = || format!("in row {}, column {}", spot.row + 1, spot.column + 1);
            if under.thing(spot).is_some() {
                let message = format!("has {below:?} in its ground {}, where nothing may stand", place());
                return Err(Finding::new(message).at([spot]).help(SAME_GRID));
            } else if below != grid.ground(spot) && (!is_hidden || below == Self::WALL) {
                let message = format!("has {top:?} on its board but {below:?} in its ground, {}", place());
                return Err(Finding::new(message).at([spot]).help(SAME_GRID));
            }
            grid.set_ground(spot, below);
        }
        Ok(grid)
    }

    /// What is on top, row by row.
    pub(crate) fn rows(&self, tiles: &[Tile]) -> Vec<String> {
        let row = |row| (0..self.size.width).map(|column| self.symbol(tiles, Spot::new(row, column))).collect();
        (0..self.size.height).map(row).collect()
    }

    fn symbol(&self, tiles: &[Tile], spot: Spot) -> char {
        let ground = self.ground(spot);
        let Some(thing) = self.thing(spot) else { return ground };
        let shown_on = tiles.iter().find(|tile| tile.symbol == thing).and_then(|tile| tile.shown_on);
        shown_on.filter(|&(under, _)| under == ground).map_or(thing, |(_, symbol)| symbol)
    }
}

const SAME_GRID: &str = "the ground is the same grid as the board, with nothing standing on it";

fn widest(rows: &[&str]) -> usize {
    rows.iter().map(|row| row.trim_end_matches(' ').chars().count()).max().unwrap_or(0)
}

/// What `symbol` says about a cell. A thing stands on floor unless its symbol names the ground.
fn cell_of(tiles: &[Tile], symbol: char) -> Option<[u8; 2]> {
    let of_tile = |tile: &Tile| match (tile.layer(), tile.shown_on) {
        (Layer::Ground, _) if tile.symbol == symbol => Some([symbol as u8, 0]),
        (Layer::Things, _) if tile.symbol == symbol => Some([Grid::FLOOR as u8, symbol as u8]),
        (_, Some((ground, shown))) if shown == symbol => Some([ground as u8, tile.symbol as u8]),
        _ => None,
    };
    match symbol {
        Grid::WALL => Some([Grid::WALL as u8, 0]),
        Grid::FLOOR | ' ' | '_' => Some([Grid::FLOOR as u8, 0]),
        _ => tiles.iter().find_map(of_tile),
    }
}

fn legend(tiles: &[Tile]) -> String {
    let symbols: String = tiles.iter().map(|tile| format!(", {} {}", tile.symbol, tile.name)).collect();
    format!("use # wall, - floor{symbols}")
}
