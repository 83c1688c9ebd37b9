//! Which cells are empty, which are walls and which piece is the target, where a file does not say.

use crate::format::entry::{Place, Position};
use crate::format::legend::Legend;
use crate::format::options::ReadOptions;
use crate::game::{Direction, Finding, Size, Spot};
use crate::pack::{GameKind, Puzzle, Record};
use crate::rush_hour::Level;

/// The cells of a row: its words, or else its characters.
pub fn cells(row: &str) -> Vec<&str> {
    let row = row.trim();
    if row.contains(char::is_whitespace) {
        row.split_whitespace().collect()
    } else {
        row.char_indices().map(|(at, c)| &row[at..at + c.len_utf8()]).collect()
    }
}

struct Grid<'a>(Vec<Vec<&'a str>>);

impl Grid<'_> {
    fn cells(&self) -> impl Iterator<Item = (Spot, &str)> {
        let rows = self.0.iter().enumerate();
        rows.flat_map(|(row, cells)| {
            cells.iter().enumerate().map(move |(column, cell)| (Spot::new(row, column), *cell))
        })
    }

    fn has(&self, name: &str) -> bool {
        self.0.iter().any(|row| row.contains(&name))
    }

    /// Whether the cells of `name` lie in a row, or in a column. `None` if they are no piece.
    fn is_horizontal(&self, name: &str) -> Option<bool> {
        let spots: Vec<Spot> = self.cells().filter(|&(_, cell)| cell == name).map(|(spot, _)| spot).collect();
        let run =
            |down, right| spots.windows(2).all(|pair| pair[1] == Spot::new(pair[0].row + down, pair[0].column + right));
        (spots.len() >= 2 && (run(0, 1) || run(1, 0))).then(|| run(0, 1))
    }

    fn replace(&mut self, name: &str, by: &'static str) {
        self.0.iter_mut().flatten().filter(|cell| **cell == name).for_each(|cell| *cell = by);
    }

    fn translate(&mut self, legend: &Legend) {
        for cell in self.0.iter_mut().flatten() {
            *cell = match cell.parse().ok().and_then(|symbol| legend.meaning(symbol)) {
                Some('.') => ".",
                Some(_) => "x",
                None if *cell == "x" => "X",
                None => cell,
            };
        }
    }

    /// The pieces that lie in line with `exit`, and have a way to go to it.
    fn candidates(&self, exit: Direction) -> Vec<&str> {
        let mut names: Vec<&str> =
            self.cells().map(|(_, cell)| cell).filter(|cell| !matches!(*cell, "." | "x")).collect();
        names.sort_unstable();
        names.dedup();
        names.retain(|name| self.is_horizontal(name) == Some(exit.is_horizontal()) && !self.is_at(name, exit));
        names
    }

    /// Whether a cell of `name` is on that side of the board.
    fn is_at(&self, name: &str, side: Direction) -> bool {
        let size = Size::new(self.0.first().map_or(0, Vec::len), self.0.len());
        self.cells().any(|(spot, cell)| cell == name && size.neighbour(spot, side).is_none())
    }

    /// A piece that is already out makes no puzzle, so its name is hardly what marks the target.
    fn confirm(&self, target: &str, exit: Direction) -> Result<(), Finding> {
        let is_out = self.is_at(target, exit) && self.is_horizontal(target) == Some(exit.is_horizontal());
        match is_out.then(|| self.candidates(exit)).filter(|others| !others.is_empty()) {
            Some(others) => Err(Finding::new(format!("has no clear target, since {target} is already at the exit"))
                .at(self.cells().filter(|&(_, cell)| cell == target).map(|(spot, _)| spot))
                .help(format!("name the piece that must get out with `target`; it could be {}", others.join(", ")))),
            None => Ok(()),
        }
    }

    /// Brings empty cells to `.` and walls to `x`. Returns whether the board has the marks of a
    /// database line, whose target is `A`.
    fn normalise(&mut self, target: Option<&str>) -> bool {
        for blank in ["_", "-", "·"] {
            self.replace(blank, ".");
        }
        let is_lower_case = !self.cells().any(|(_, cell)| cell.contains(char::is_uppercase));
        let has_dots = self.has(".");
        let mut is_database = false;
        // Beside dots, a straight run of one of these is a truck.
        for blank in ["o", "O", "0"] {
            let is_piece = self.is_horizontal(blank).is_some();
            let is_blank = if blank == "o" { !(has_dots && is_piece) } else { !has_dots && !is_database && !is_piece };
            if self.has(blank) && is_blank && target != Some(blank) {
                self.replace(blank, ".");
                is_database |= blank != "0";
                if blank == "O" && target != Some("X") {
                    self.replace("X", "x");
                }
            }
        }
        // A ThinkFun board typed in lower case: `x` cannot name a piece.
        if is_lower_case
            && !is_database
            && self.is_horizontal("x") == Some(true)
            && target.is_none_or(|name| name.eq_ignore_ascii_case("x"))
        {
            self.replace("x", "X");
        }
        let has_other_target = ["A", "a", "X"].iter().any(|name| self.is_horizontal(name) == Some(true));
        if target != Some("#") && (target.is_some() || has_other_target || self.is_horizontal("#").is_none()) {
            self.replace("#", "x");
        }
        is_database
    }

    fn choose_target(&self, is_database: bool, exit: Direction) -> Result<&'static str, Finding> {
        let fits = |name: &str| self.is_horizontal(name) == Some(exit.is_horizontal());
        let a = if self.has("a") && !self.has("A") { "a" } else { "A" };
        // ThinkFun skips from R to X; a board that uses every letter on the way may just be large.
        let x_is_special = || !self.has("W") || !self.has("V");
        match (self.has(a), self.has("X")) {
            _ if self.has("#") => Ok("#"),
            (true, true) if is_database => Ok(a),
            (true, true) if x_is_special() || (fits("X") && !fits(a)) => Ok("X"),
            (true, true) if fits("X") => {
                Err(Finding::new(format!("has two pieces that could be the target, {a} and X"))
                    .help(format!("choose one with `target` {a} or `target` X")))
            }
            (true, _) => Ok(a),
            (false, true) => Ok("X"),
            (false, false) => Err(no_target(&self.candidates(exit))),
        }
    }

    fn rows(&self) -> Vec<String> {
        let is_spaced = self.cells().any(|(_, cell)| cell.chars().nth(1).is_some());
        self.0.iter().map(|row| row.join(if is_spaced { " " } else { "" })).collect()
    }
}

/// `candidates` are the pieces in line with the exit.
pub fn no_target(candidates: &[&str]) -> Finding {
    let among = if candidates.is_empty() { String::new() } else { format!("; it could be {}", candidates.join(", ")) };
    Finding::new("has no target")
        .help(format!("call the piece that must get out A or X, or name it with `target`{among}"))
}

/// Cuts a board that is one string into its rows.
fn fold(record: &mut Record, places: &mut Vec<Place>, size: Option<Size>) -> Result<(), Finding> {
    let cells: Vec<char> = record.board[0].trim().chars().collect();
    let side = cells.len().isqrt();
    let size = size.unwrap_or(Size::new(side, side));
    if size.area() != cells.len() {
        let help = "check for a missing or extra cell, or give the board's size with `size`";
        return Err(
            Finding::new(format!("has {} cells, which do not fill a board such as {size}", cells.len())).help(help)
        );
    }
    record.board = cells.chunks(size.width).map(String::from_iter).collect();
    if let Some(&Place::Row { start, .. }) = places.first() {
        let row = |row| Place::row(Position { column: start.column + row * size.width, ..start });
        *places = (0..size.height).map(row).collect();
    }
    Ok(())
}

/// Checks the board of `record`, which is left with the rows, target and exit that were understood.
pub fn level_of(record: &mut Record, places: &mut Vec<Place>, options: &ReadOptions) -> Result<Puzzle, Finding> {
    if matches!(&record.board[..], [only] if only.len() >= 9 && !only.trim().contains(' ')) {
        fold(record, places, options.size)?;
    }
    let mut grid = Grid(record.board.iter().map(|row| cells(row)).collect());
    let exit = options.exit.or(record.exit).unwrap_or(Direction::Right);
    if grid.0.len() > Level::MAX_SIDE || grid.0.iter().any(|row| row.len() > Level::MAX_SIDE) {
        return Level::from_rows(&record.board, "", exit).map(Puzzle::from);
    }
    for ((place, row), cells) in places.iter_mut().zip(&record.board).zip(&grid.0) {
        if let Place::Row { stride, .. } = place {
            *stride = (row.trim().chars().count() + 1).div_euclid(cells.len().max(2)).max(1);
        }
    }
    if let Some(legend) = options.legend_of(GameKind::RushHour) {
        grid.translate(legend);
    }
    let named = options.target.clone().or_else(|| record.target.clone());
    // A record that names its target is ours: `o` and `#` may be pieces there.
    let is_ours = record.target.is_some() && record.id.is_some();
    let is_database = !is_ours && grid.normalise(named.as_deref());
    let is_name =
        |cell: &str| cell == "." || cell.starts_with(char::is_alphanumeric) || grid.is_horizontal(cell).is_some();
    let stranger = grid.cells().find(|(_, cell)| !is_name(cell)).map(|(spot, cell)| {
        Finding::new(format!("has an unknown character {cell:?}"))
            .at([spot])
            .help("use . empty, x wall, and letters for pieces; or name the file's own symbols with `legend`")
    });
    let is_guessed = named.is_none();
    let target = match named {
        Some(name) if !grid.has(&name) && grid.has(&name.to_uppercase()) => Ok(name.to_uppercase()),
        Some(name) => Ok(name),
        None => grid.choose_target(is_database, exit).and_then(|name| {
            let is_meant = is_database || record.min_moves == Some(0);
            if is_meant { Ok(()) } else { grid.confirm(name, exit) }.map(|()| name.to_owned())
        }),
    };
    let is_across = target.as_ref().is_ok_and(|name| grid.is_horizontal(name) == Some(!exit.is_horizontal()));
    let others = if is_guessed && is_across { grid.candidates(exit).join(", ") } else { String::new() };
    record.board = grid.rows();
    stranger.map_or(Ok(()), Err)?;
    let target = target?;
    let level = Level::from_rows(&record.board, &target, exit);
    (record.target, record.exit) = (Some(target), Some(exit));
    level.map(Puzzle::from).map_err(|finding| match finding.help.clone().filter(|_| !others.is_empty()) {
        Some(help) => finding.help(format!("{help}; or name another piece with `target`, such as {others}")),
        None => finding,
    })
}
