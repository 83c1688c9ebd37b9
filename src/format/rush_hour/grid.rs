//! The cells of a jam as they were written, before it is known what they mean.

use crate::game::{Direction, Size, Spot};
use crate::search::sort;

/// The cells of a row: its words, or else its characters.
pub fn cells(row: &str) -> Vec<&str> {
    let row = row.trim();
    if row.contains(char::is_whitespace) {
        row.split_whitespace().collect()
    } else {
        row.char_indices().map(|(at, c)| &row[at..at + c.len_utf8()]).collect()
    }
}

pub struct Grid<'a>(pub Vec<Vec<&'a str>>);

impl Grid<'_> {
    pub fn cells(&self) -> impl Iterator<Item = (Spot, &str)> {
        let rows = self.0.iter().enumerate();
        rows.flat_map(|(row, cells)| {
            cells.iter().enumerate().map(move |(column, cell)| (Spot::new(row, column), *cell))
        })
    }

    pub fn spots(&self, name: &str) -> impl Iterator<Item = Spot> {
        self.cells().filter(move |&(_, cell)| cell == name).map(|(spot, _)| spot)
    }

    pub fn size(&self) -> Size {
        Size::new(self.0.first().map_or(0, Vec::len), self.0.len())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|row| row.contains(&name))
    }

    pub fn replace(&mut self, name: &str, by: &'static str) {
        self.0.iter_mut().flatten().filter(|cell| **cell == name).for_each(|cell| *cell = by);
    }

    /// All that is written in it but `.` and `x`.
    pub fn names(&self) -> Vec<&str> {
        let mut names = Vec::from_iter(self.cells().map(|(_, cell)| cell).filter(|cell| !matches!(*cell, "." | "x")));
        sort::ascending(&mut names);
        names.dedup();
        names
    }

    /// Whether the cells of `name` lie in a row, or in a column. `None` if they are no piece.
    pub fn is_horizontal(&self, name: &str) -> Option<bool> {
        let spots = Vec::from_iter(self.spots(name));
        let run =
            |down, right| spots.windows(2).all(|pair| pair[1] == Spot::new(pair[0].row + down, pair[0].column + right));
        (spots.len() >= 2 && (run(0, 1) || run(1, 0))).then(|| run(0, 1))
    }

    /// Whether `name` is a piece that slides towards `exit`.
    pub fn is_in_line(&self, name: &str, exit: Direction) -> bool {
        self.is_horizontal(name) == Some(exit.is_horizontal())
    }

    /// Whether a cell of `name` is on that side of the board.
    pub fn is_at(&self, name: &str, side: Direction) -> bool {
        self.spots(name).any(|spot| self.size().neighbour(spot, side).is_none())
    }

    /// The pieces that lie in line with `exit`, and have a way to go to it.
    pub fn candidates(&self, exit: Direction) -> Vec<&str> {
        let mut names = self.names();
        names.retain(|name| self.is_in_line(name, exit) && !self.is_at(name, exit));
        names
    }
}
