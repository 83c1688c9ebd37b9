//! Boards as XSB rows, and steps as LURD letters.

use std::fmt;
use std::str::FromStr;

use super::level::{Level, Square, Tile};
pub(super) use crate::game::play::{direction_of, letter};
use crate::game::{Finding, Size, Spot};

impl Level {
    /// Reads XSB rows, which may be ragged: `#` wall, `@` player, `+` player on a goal, `$` box,
    /// `*` box on a goal, `.` goal, and a space, `-` or `_` for floor. `p P b B` stand for `@ + $ *`.
    pub fn from_rows<S: AsRef<str>>(rows: &[S]) -> Result<Self, Finding> {
        let (size, cells, players) = Self::squares_of(rows)?;
        match players[..] {
            [player] => Self::checked(size, cells, player),
            [] => Err(Finding::new("has no player").help("add a player (@, or + on a goal)")),
            _ => Err(Self::too_many(players)),
        }
    }

    pub(super) fn too_many(players: Vec<Spot>) -> Finding {
        Finding::new(format!("has {} players", players.len())).at(players).help("keep one @ or +")
    }

    /// The size of `rows`, their cells before the floor is found, and their players.
    pub(super) fn squares_of<S: AsRef<str>>(rows: &[S]) -> Result<(Size, Vec<Square>, Vec<Spot>), Finding> {
        let width = rows.iter().map(|row| row.as_ref().trim_end_matches(' ').chars().count()).max().unwrap_or(0);
        let size = Size::new(width, rows.len());
        if width.max(size.height) > Self::MAX_SIDE {
            let limit = Size::new(Self::MAX_SIDE, Self::MAX_SIDE);
            return Err(Finding::new(format!("is {size}, larger than the limit of {limit}")));
        }
        let mut cells = vec![Square::OUTSIDE; size.area()];
        let mut players = Vec::new();
        for (row, text) in rows.iter().enumerate() {
            for (column, symbol) in text.as_ref().trim_end_matches(' ').chars().enumerate() {
                let spot = Spot::new(row, column);
                cells[size.index(spot)] = square_of(symbol).ok_or_else(|| {
                    Finding::new(format!("has an unknown character {symbol:?}"))
                        .at([spot])
                        .help("use # wall, @ player, $ box, . goal, * box on goal, + player on goal, - floor")
                })?;
                if matches!(symbol, '@' | '+' | 'p' | 'P') {
                    players.push(spot);
                }
            }
        }
        Ok((size, cells, players))
    }

    /// XSB rows of equal length, with `-` for floor.
    pub fn rows(&self) -> Vec<String> {
        let row = |row| (0..self.size.width).map(|column| self.symbol(Spot::new(row, column))).collect();
        (0..self.size.height).map(row).collect()
    }

    pub(super) fn symbol(&self, spot: Spot) -> char {
        match (self.is_goal(spot), self.has_box(spot), spot == self.player) {
            _ if self.tile(spot) == Tile::Wall => '#',
            (true, true, _) => '*',
            (false, true, _) => '$',
            (true, false, true) => '+',
            (false, false, true) => '@',
            (true, false, false) => '.',
            (false, false, false) => '-',
        }
    }
}

fn square_of(symbol: char) -> Option<Square> {
    let (is_goal, has_box) = match symbol {
        '#' => return Some(Square::WALL),
        ' ' | '-' | '_' | '@' | 'p' => (false, false),
        '.' | '+' | 'P' => (true, false),
        '$' | 'b' => (false, true),
        '*' | 'B' => (true, true),
        _ => return None,
    };
    Some(Square { tile: Tile::Outside, is_goal, has_box })
}

/// One row a line; blank lines around the board are ignored.
impl FromStr for Level {
    type Err = Finding;

    fn from_str(text: &str) -> Result<Self, Finding> {
        Self::from_rows(&text.trim_end().lines().skip_while(|line| line.trim().is_empty()).collect::<Vec<_>>())
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("\n"))
    }
}
