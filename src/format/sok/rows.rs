//! From the rows of any format, in any symbols, to a checked level.

use super::look::is_symbol;
use crate::format::entry::Place;
use crate::format::legend::Legend;
use crate::format::options::ReadOptions;
use crate::format::text::Lines;
use crate::game::{Finding, Spot};
use crate::pack::{GameKind, Puzzle};
use crate::sokoban::Level;

/// What stands between the cells of a printed matrix, unless the legend has a use for it.
fn is_gap(c: char, legend: Option<&Legend>) -> bool {
    c.is_whitespace() || legend.is_some_and(|legend| "[],\"'|".contains(c) && legend.meaning(c).is_none())
}

/// Rows without what stood between their cells.
struct Cells {
    rows: Vec<String>,
    /// The column of the first cell.
    margin: usize,
    /// How far apart the cells stood; 0 if that varies.
    stride: usize,
}

impl Cells {
    /// In a level the player stands beside something, so a board in which no symbols touch is spaced.
    fn of(rows: &[String], legend: Option<&Legend>) -> Self {
        let blanked = |row: &String| row.chars().map(|c| if is_gap(c, legend) { ' ' } else { c }).collect();
        let rows: Vec<Vec<char>> = rows.iter().map(blanked).collect();
        let columns = || rows.iter().flat_map(|row| (0..row.len()).filter(|&column| row[column] != ' '));
        let margin = columns().min().unwrap_or(0);
        let stride = columns().fold(0, |stride, column| common_divisor(stride, column - margin)).max(1);
        let touch = rows.iter().any(|row| row.windows(2).any(|pair| !pair.contains(&' ')));
        let is_ragged = stride == 1 && !touch && legend.is_some_and(|legend| legend.meaning(' ').is_none());
        let cells = |row: &Vec<char>| -> String {
            match is_ragged {
                true => row.iter().filter(|&&c| c != ' ').collect(),
                false => row.iter().skip(margin).step_by(stride).collect(),
            }
        };
        let rows = rows.iter().map(|row| cells(row).trim_end().to_owned()).collect();
        Self { rows, margin, stride: if is_ragged { 0 } else { stride } }
    }

    /// Brings them to the symbols of packs. A space is floor in every legend, for the outside.
    fn translate(&mut self, legend: &Legend) -> Result<(), Finding> {
        let cell = |spot, symbol: char| {
            legend.meaning(symbol).or((symbol == ' ').then_some('-')).ok_or_else(|| {
                let finding = Finding::new(format!("has a character {symbol:?} that is not in the legend {legend}"));
                finding.at([spot]).help("correct it, or name other symbols with `legend`")
            })
        };
        let row = |(row, text): (usize, &String)| {
            text.chars().enumerate().map(|(column, symbol)| cell(Spot::new(row, column), symbol)).collect()
        };
        self.rows = self.rows.iter().enumerate().map(row).collect::<Result<_, Finding>>()?;
        Ok(())
    }

    fn replace(self, rows: &mut Vec<String>, places: &mut [Place]) {
        *rows = self.rows;
        for place in places {
            if let Place::Row { start, stride } = place {
                (start.column, *stride) = (start.column + self.margin * *stride, *stride * self.stride);
            }
        }
    }
}

fn common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

fn checked(rows: &[String]) -> Result<Puzzle, Finding> {
    let tab = |(row, text): (usize, &String)| Some(Spot::new(row, text.chars().position(|c| c == '\t')?));
    match rows.iter().enumerate().find_map(tab) {
        Some(spot) => Err(Finding::new("has a tab in a row").at([spot]).help("a tab has no agreed width; use spaces")),
        None => Level::from_rows(rows).map(Puzzle::from),
    }
}

/// Checks `rows`, which are left in the symbols of packs if they were understood.
pub fn level_of(rows: &mut Vec<String>, places: &mut [Place], options: &ReadOptions) -> Result<Puzzle, Finding> {
    if let Some(legend) = options.legend_of(GameKind::Sokoban) {
        let mut cells = Cells::of(rows, Some(legend));
        let translated = cells.translate(legend);
        cells.replace(rows, places);
        return translated.and_then(|()| checked(rows));
    }
    checked(rows).or_else(|finding| {
        let cells = Cells::of(rows, None);
        match checked(&cells.rows) {
            Ok(puzzle) if cells.stride > 1 => {
                cells.replace(rows, places);
                Ok(puzzle)
            }
            _ => Err(with_legend_help(finding, rows)),
        }
    })
}

fn with_legend_help(finding: Finding, rows: &[String]) -> Finding {
    if rows.iter().all(|row| row.chars().all(is_symbol)) {
        return finding;
    }
    let fits = |legend: &Legend| {
        let mut cells = Cells::of(rows, Some(legend));
        !legend.is_xsb() && cells.translate(legend).and_then(|()| checked(&cells.rows)).is_ok()
    };
    let help = match (Legend::named().find(fits), &finding.help) {
        (Some(legend), _) => format!("these are another program's symbols; read them with `legend` {legend}"),
        (None, Some(help)) if rows.iter().flat_map(|row| row.chars()).all(|cell| is_symbol(cell) || cell == '?') => {
            format!("{help}; or, if each ? is a cell to be decided, fill the room with `generate --room`")
        }
        (None, Some(help)) => format!("{help}; or name the file's own symbols with `legend`"),
        (None, None) => return finding,
    };
    finding.help(help)
}

/// How many of the coming lines could be rows in `legend`, and whether they make a board.
pub fn find(lines: &mut Lines, legend: &Legend) -> (usize, bool) {
    let (mut count, mut has_wall, mut has_things) = (0, false, false);
    while count <= Level::MAX_SIDE
        && let Some(line) = lines.peek(count)
    {
        let cells = line.text.chars().filter(|&c| !is_gap(c, Some(legend))).map(|c| legend.meaning(c));
        let (all, unknown) = (cells.clone().count(), cells.clone().filter(Option::is_none).count());
        let walls = cells.clone().filter(|&cell| cell == Some('#')).count();
        // A slip in a row must not end its board, and a number above a board is no row.
        let is_row = (unknown == 0 || (walls >= 2 && unknown * 2 <= all)) && line.text.trim().chars().count() >= 3;
        if !is_row || all == 0 || (line.text.starts_with(';') && legend.meaning(';').is_none()) {
            break;
        }
        has_wall |= walls > 0;
        has_things |= cells.flatten().any(|cell| cell != '#' && cell != '-');
        count += 1;
    }
    (count, count >= 2 && has_wall && has_things)
}
