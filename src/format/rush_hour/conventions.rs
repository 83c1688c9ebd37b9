//! Which cells are empty and which are walls, where a file does not say.

use super::grid::{Grid, cells};
use super::{frame, target};
use crate::format::entry::{Place, Position};
use crate::format::legend::Legend;
use crate::format::options::ReadOptions;
use crate::game::{Direction, Finding, Size};
use crate::pack::{GameKind, Puzzle, Record};
use crate::rush_hour::Level;

impl Grid<'_> {
    fn translate(&mut self, legend: &Legend) {
        for cell in self.0.iter_mut().flatten() {
            *cell = match legend.meaning_of_cell(cell) {
                Some('.') => ".",
                Some(_) => "x",
                None if *cell == "x" => "X",
                None => cell,
            };
        }
    }

    /// Brings empty cells to `.` and walls to `x`. Returns whether the board has the marks of a
    /// database line, whose target is `A`.
    fn normalise(&mut self, target: Option<&str>) -> bool {
        for blank in ["_", "-", "·"] {
            self.replace(blank, ".");
        }
        if !self.has(".") {
            self.replace("-1", ".");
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
        if ((is_lower_case && !is_database) || (target == Some("x") && !self.has("X")))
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

    fn rows(&self) -> Vec<String> {
        let is_spaced = self.cells().any(|(_, cell)| cell.chars().nth(1).is_some());
        self.0.iter().map(|row| row.join(if is_spaced { " " } else { "" })).collect()
    }
}

/// Whether `rows` are a jam whose pieces are numbered: all numbers but that of the empty cells lie in straight runs.
pub fn is_numbered(rows: &[String]) -> bool {
    let grid = Grid(rows.iter().take(Level::MAX_SIDE + 1).map(|row| cells(row)).collect());
    let is_rectangle = (3..=Level::MAX_SIDE).contains(&rows.len())
        && (3..=Level::MAX_SIDE).contains(&grid.0[0].len())
        && grid.0.iter().all(|row| row.len() == grid.0[0].len());
    let is_piece = |name: &&str| grid.is_horizontal(name).is_some();
    is_rectangle && grid.names().iter().all(|name| name.parse::<i16>().is_ok()) && {
        let (pieces, others): (Vec<&str>, _) = grid.names().into_iter().partition(is_piece);
        pieces.len() >= 2 && if grid.has(".") { others.is_empty() } else { matches!(others[..], ["0" | "-1"]) }
    }
}

/// Cuts a board that is one string into its rows.
pub fn fold(record: &mut Record, places: &mut Vec<Place>, size: Option<Size>) -> Result<(), Finding> {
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

/// Notes how far apart the cells of each of the `rows` stand, which `grid` has without their spaces.
pub fn set_strides(places: &mut [Place], rows: &[String], grid: &Grid) {
    for ((place, row), cells) in places.iter_mut().zip(rows).zip(&grid.0) {
        if let Place::Row { stride, .. } = place {
            *stride = (row.trim().chars().count() + 1).div_euclid(cells.len().max(2)).max(1);
        }
    }
}

/// Checks the board of `record`, which is left with the rows, target and exit that were understood.
pub fn read(
    record: &mut Record,
    places: &mut Vec<Place>,
    choices: &mut Vec<Finding>,
    options: &ReadOptions,
) -> Result<Puzzle, Finding> {
    let is_line = matches!(&record.board[..], [only] if only.len() >= 9 && !only.trim().contains(' '));
    if is_line {
        fold(record, places, options.size)?;
    }
    let mut grid = Grid(record.board.iter().map(|row| cells(row)).collect());
    set_strides(places, &record.board, &grid);
    // A record that names its target is ours: `o` and `#` may be pieces there.
    let is_ours = record.target.is_some() && record.id.is_some();
    let gap = if is_ours { None } else { frame::remove(&mut grid, places) };
    let exit = options.exit.or(record.exit).or(gap.map(|(side, _)| side)).unwrap_or(Direction::Right);
    if grid.0.len() > Level::MAX_SIDE || grid.0.iter().any(|row| row.len() > Level::MAX_SIDE) {
        return Level::from_rows(&record.board, "", exit).map(Puzzle::from);
    }
    if let Some(legend) = options.legend_of(GameKind::RushHour) {
        grid.translate(legend);
    }
    let named = options.target.clone().or_else(|| record.target.clone());
    let wall_as_car = named.is_none().then(|| target::wall_as_car(&grid, exit)).flatten();
    let is_database = !is_ours && grid.normalise(named.as_deref()) && is_line;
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
        None => target::by_name(&grid, is_database, exit).and_then(|name| {
            if !is_database && record.min_moves != Some(0) {
                target::check_is_inside(&grid, name, exit)?;
            }
            target::check_rivals(&grid, name, exit, is_database, wall_as_car)?;
            choices.extend((!is_database || name != "A").then(|| target::choice(name, exit)));
            Ok(name.to_owned())
        }),
    };
    let is_across = target.as_ref().is_ok_and(|name| grid.is_horizontal(name) == Some(!exit.is_horizontal()));
    let others = if is_guessed && is_across { grid.candidates(exit).join(", ") } else { String::new() };
    record.board = grid.rows();
    stranger.map_or(Ok(()), Err)?;
    let target = target?;
    let level = Level::from_rows(&record.board, &target, exit).and_then(|level| {
        let gap = gap.filter(|_| options.exit.is_none());
        gap.map_or(Ok(()), |gap| target::check_gate(&level, gap, "gap in its frame")).map(|()| level)
    });
    (record.target, record.exit) = (Some(target), Some(exit));
    level.map(Puzzle::from).map_err(|finding| match finding.help.clone().filter(|_| !others.is_empty()) {
        Some(help) => finding.help(format!("{help}; or name another piece with `target`, such as {others}")),
        None => finding,
    })
}
