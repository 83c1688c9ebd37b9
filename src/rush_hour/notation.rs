//! Boards as rows of piece names.

use std::fmt;

use super::level::{Level, Piece, check_size};
use crate::game::{Direction, Finding, Size, Spot};

impl Level {
    /// Reads rows in which `.` is empty, `x` is a wall and anything else names a piece. In a row
    /// with spaces between its cells, names may be longer than one character.
    pub fn from_rows<S: AsRef<str>>(rows: &[S], target: &str, exit: Direction) -> Result<Self, Finding> {
        let (size, pieces, walls) = layout_of(rows)?;
        Self::new(size, pieces, walls, target, exit)
    }

    /// The rows that [`from_rows`](Self::from_rows) reads.
    pub fn rows(&self) -> Vec<String> {
        let mut cells = vec!["."; self.size.area()];
        for &wall in &self.walls {
            cells[self.size.index(wall)] = "x";
        }
        for piece in &self.pieces {
            piece.spots().for_each(|spot| cells[self.size.index(spot)] = &piece.name);
        }
        let spaced = self.pieces.iter().any(|piece| piece.name.chars().count() > 1);
        cells.chunks(self.size.width).map(|row| row.join(if spaced { " " } else { "" })).collect()
    }
}

/// The size, the pieces and the walls of `rows`.
pub(super) fn layout_of<S: AsRef<str>>(rows: &[S]) -> Result<(Size, Vec<Piece>, Vec<Spot>), Finding> {
    let grid: Vec<Vec<&str>> = rows.iter().map(|row| cells_of(row.as_ref())).collect();
    let size = Size::new(grid.first().map_or(0, Vec::len), grid.len());
    check_size(size)?;
    if let Some(row) = grid.iter().position(|cells| cells.len() != size.width) {
        let cells = grid[row].len();
        return Err(Finding::new(format!("has a row of {cells} cells, but its first row has {}", size.width))
            .at([Spot::new(row, cells.min(size.width))])
            .help("make all rows equally long, with . for an empty cell"));
    }
    let mut walls = Vec::new();
    let mut groups: Vec<(&str, Vec<Spot>)> = Vec::new();
    for spot in size.spots() {
        match grid[spot.row][spot.column] {
            "." => {}
            "x" => walls.push(spot),
            name => match groups.iter_mut().find(|(known, _)| *known == name) {
                Some((_, spots)) => spots.push(spot),
                None => groups.push((name, vec![spot])),
            },
        }
    }
    let pieces = groups.into_iter().map(|(name, spots)| piece_over(name, spots)).collect::<Result<_, _>>()?;
    Ok((size, pieces, walls))
}

fn cells_of(row: &str) -> Vec<&str> {
    let row = row.trim();
    if row.contains(char::is_whitespace) {
        row.split_whitespace().collect()
    } else {
        row.char_indices().map(|(start, symbol)| &row[start..start + symbol.len_utf8()]).collect()
    }
}

/// The piece that covers exactly `spots`, which are in reading order.
fn piece_over(name: &str, spots: Vec<Spot>) -> Result<Piece, Finding> {
    let first = spots[0];
    let piece = Piece::new(name, first, spots.len(), spots.iter().all(|spot| spot.row == first.row));
    if piece.spots().eq(spots.iter().copied()) {
        return Ok(piece);
    }
    let touch = |a: &Spot, b: &Spot| a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1;
    let turns = spots.iter().any(|corner| {
        let beside = || spots.iter().filter(|spot| touch(corner, spot));
        beside().any(|spot| spot.row == corner.row) && beside().any(|spot| spot.column == corner.column)
    });
    let (shape, help) = match turns {
        true => ("bent", "a piece lies in one row or one column; for pieces of any shape, set `game` klotski"),
        false => ("split", "join its cells, or give each piece its own name"),
    };
    Err(Finding::new(format!("has a {shape} piece {}", name.escape_debug())).at(spots).help(help))
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}
