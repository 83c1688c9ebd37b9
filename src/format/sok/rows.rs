//! From the rows of any format, in any symbols, to a checked level.

use super::advice::with_legend_help;
use crate::format::entry::Place;
use crate::format::legend::Legend;
use crate::format::options::ReadOptions;
use crate::format::text::{Lines, plain_spaces};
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
        let blanked = |row: &String| {
            legend
                .map_or(row.into(), |legend| legend.shortened(row))
                .chars()
                .map(|c| if is_gap(c, legend) { ' ' } else { c })
                .collect()
        };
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

/// `rows` in a rectangle of floor, with a wall around it.
fn walled_in(rows: &[String]) -> Vec<String> {
    let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    let wall = || std::iter::once("#".repeat(width + 2));
    wall().chain(rows.iter().map(|row| format!("#{row:-<width$}#"))).chain(wall()).collect()
}

/// Checks `rows`, which get a wall around them if they need one and `options` allow it.
fn closed(rows: &mut Vec<String>, places: &mut Vec<Place>, options: &ReadOptions) -> Result<Puzzle, Finding> {
    let finding = match checked(rows) {
        Err(finding) if rows.len() <= Level::MAX_SIDE && rows.iter().all(|row| row.len() <= Level::MAX_SIDE) => finding,
        level => return level,
    };
    let walled = walled_in(rows);
    match checked(&walled) {
        Ok(_) if !options.edge_is_wall => {
            let help = finding.help.as_deref().map(|help| format!("{help}; or, ")).unwrap_or_default();
            Err(finding.help(format!("{help}if the edge of the board is its wall, read it with `edge_is_wall`")))
        }
        Ok(level) => {
            for place in places.iter_mut() {
                if let Place::Row { start, stride } = place {
                    start.column = start.column.saturating_sub(*stride);
                }
            }
            places.splice(..0, places.first().copied());
            *rows = walled;
            Ok(level)
        }
        Err(mut finding) if options.edge_is_wall => {
            let unwalled = |spot: &Spot| Spot::new(spot.row.saturating_sub(1), spot.column.saturating_sub(1));
            finding.spots = finding.spots.iter().map(unwalled).collect();
            Err(finding)
        }
        Err(_) => Err(finding),
    }
}

/// Quoted `rows` without the spaces at their ends, unless those are floor up to the board's edge.
pub fn trimmed(rows: Vec<String>, options: &ReadOptions) -> Vec<String> {
    let keeps_floor = options.edge_is_wall
        && options.legend.is_none()
        && rows.iter().any(|row| row.contains(['@', '+']))
        && Cells::of(&rows, None).stride == 1;
    rows.into_iter().map(|row| plain_spaces(if keeps_floor { row.replace(' ', "-") } else { row })).collect()
}

/// `rows` in the symbols of packs, if `legend` makes a level of them.
pub fn level_in(rows: &[String], legend: &Legend) -> Option<Vec<String>> {
    let mut cells = Cells::of(rows, Some(legend));
    cells.translate(legend).and_then(|()| checked(&cells.rows)).ok().map(|_| cells.rows)
}

/// `rows` without what stands between their cells.
pub fn bare_cells(rows: &[String]) -> Vec<String> {
    Cells::of(&Vec::from_iter(rows.iter().map(|row| row.replace(['[', ']', ','], " "))), None).rows
}

/// Checks `rows`, which are left in the symbols of packs if they were understood.
pub fn level_of(rows: &mut Vec<String>, places: &mut Vec<Place>, options: &ReadOptions) -> Result<Puzzle, Finding> {
    if let Some(legend) = options.legend_of(GameKind::Sokoban) {
        let mut cells = Cells::of(rows, Some(legend));
        let translated = cells.translate(legend);
        cells.replace(rows, places);
        return translated.and_then(|()| closed(rows, places, options));
    }
    checked(rows).or_else(|_| {
        let cells = Cells::of(rows, None);
        if cells.stride > 1 && checked(&walled_in(&cells.rows)).or_else(|_| checked(&cells.rows)).is_ok() {
            cells.replace(rows, places);
        }
        closed(rows, places, options).map_err(|finding| with_legend_help(finding, rows))
    })
}

/// How many of the coming lines could be rows in `legend`, and whether they make a board.
pub fn find(lines: &mut Lines, legend: &Legend, edge_is_wall: bool) -> (usize, bool) {
    let (mut count, mut has_wall, mut has_things) = (0, edge_is_wall, false);
    while count <= Level::MAX_SIDE
        && let Some(line) = lines.peek(count)
    {
        let text = legend.shortened(&line.text);
        let cells = text.chars().filter(|&c| !is_gap(c, Some(legend))).map(|c| legend.meaning(c));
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
