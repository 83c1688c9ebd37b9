//! From the rows of any format, in any symbols, to a checked level.

use super::advice::{with_gym_help, with_help};
use crate::format::entry::Place;
use crate::format::legend::Legend;
use crate::format::options::ReadOptions;
use crate::format::rules;
use crate::format::text::{Lines, plain_spaces};
use crate::game::{Finding, Spot};
use crate::pack::{GameKind, Puzzle, Record};
use crate::sokoban::Level;
use crate::tiles::pushing::RuleSet;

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

    /// Brings them to the symbols of packs. A space is floor in every legend, for the outside, and the tiles of `rules`
    /// keep their symbols unless the legend has other uses for those.
    fn translate(&mut self, legend: &Legend, rules: RuleSet) -> Result<(), Finding> {
        let cell = |spot, symbol: char| {
            let usual = legend.meaning(symbol).or((symbol == ' ').then_some('-'));
            let needed = rules::needed(rules, std::iter::once(usual.unwrap_or(symbol)));
            let name_rules = || format!("name its rule with `rules` {needed}");
            let finding = match usual.or(rules::allow(rules, symbol).then_some(symbol)) {
                Some(usual) if needed == rules => return Ok(usual),
                Some(_) => {
                    Finding::new(format!("has {symbol:?}, the tile of a rule that is not named")).help(name_rules())
                }
                None => {
                    let or = if needed == rules { String::new() } else { format!(", or {}", name_rules()) };
                    Finding::new(format!("has a character {symbol:?} that is not in the legend {legend}"))
                        .help(format!("correct it, or name other symbols with `legend`{or}"))
                }
            };
            Err(finding.at([spot]))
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

/// A board under its rules.
#[derive(Clone, Copy)]
struct Layers<'a> {
    rules: RuleSet,
    board: &'a [String],
    /// It may have no rows.
    ground: &'a [String],
}

impl<'a> Layers<'a> {
    fn of(record: &'a Record) -> Self {
        Self { rules: record.rules.unwrap_or_default(), board: &record.board, ground: &record.ground }
    }

    fn check(self) -> Result<Puzzle, Finding> {
        let tab = |(row, text): (usize, &String)| Some(Spot::new(row, text.chars().position(|c| c == '\t')?));
        match self.board.iter().enumerate().find_map(tab) {
            Some(spot) => {
                Err(Finding::new("has a tab in a row").at([spot]).help("a tab has no agreed width; use spaces"))
            }
            None => Puzzle::sokoban(self.rules, self.board, Some(self.ground).filter(|rows| !rows.is_empty())),
        }
    }

    /// The same in a rectangle of floor, with a wall around it.
    fn check_walled_in(self) -> Result<Puzzle, Finding> {
        let width = self.board.iter().chain(self.ground).map(|row| row.chars().count()).max().unwrap_or(0);
        let walled_in = |rows: &[String]| {
            let wall = || rows.first().map(|_| "#".repeat(width + 2)).into_iter();
            Vec::from_iter(wall().chain(rows.iter().map(|row| format!("#{row:-<width$}#"))).chain(wall()))
        };
        Layers { board: &walled_in(self.board), ground: &walled_in(self.ground), rules: self.rules }.check()
    }
}

/// Checks `layers`, which get a wall around them if they need one and `options` allow it.
fn closed(layers: Layers, places: &mut Vec<Place>, options: &ReadOptions) -> Result<Puzzle, Finding> {
    let fits = |rows: &[String]| rows.len() <= Level::MAX_SIDE && rows.iter().all(|row| row.len() <= Level::MAX_SIDE);
    let finding = match layers.check() {
        Err(finding) if fits(layers.board) && fits(layers.ground) => finding,
        level => return level,
    };
    match layers.check_walled_in() {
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
    cells.translate(legend, RuleSet::default()).ok().filter(|()| Level::from_rows(&cells.rows).is_ok())?;
    Some(cells.rows)
}

/// `rows` without what stands between their cells.
pub fn bare_cells(rows: &[String]) -> Vec<String> {
    Cells::of(&Vec::from_iter(rows.iter().map(|row| row.replace(['[', ']', ','], " "))), None).rows
}

/// Checks the board and the ground of `record`, which are left in the symbols of packs if they were understood.
pub fn level_of(record: &mut Record, places: &mut Vec<Place>, options: &ReadOptions) -> Result<Puzzle, Finding> {
    let rules = record.rules.or(options.rules).unwrap_or_default();
    record.rules = Some(rules).filter(|rules| !rules.is_classic());
    if let Some(legend) = options.legend_of(GameKind::Sokoban) {
        let [mut board, mut ground] = [&record.board, &record.ground].map(|rows| Cells::of(rows, Some(legend)));
        let translated = board.translate(legend, rules).and_then(|()| ground.translate(legend, rules));
        board.replace(&mut record.board, places);
        record.ground = ground.rows;
        translated?;
        return closed(Layers::of(record), places, options)
            .map_err(|finding| with_gym_help(finding, &record.board, legend));
    }
    Layers::of(record).check().or_else(|_| {
        let [board, ground] = [&record.board, &record.ground].map(|rows| Cells::of(rows, None));
        let unspaced = Layers { rules, board: &board.rows, ground: &ground.rows };
        if board.stride > 1 && unspaced.check_walled_in().or_else(|_| unspaced.check()).is_ok() {
            board.replace(&mut record.board, places);
            record.ground = ground.rows;
        }
        closed(Layers::of(record), places, options).map_err(|finding| with_help(finding, record))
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
        let (all, walls) = (cells.clone().count(), cells.clone().filter(|&cell| cell == Some('#')).count());
        let is_known =
            |c: char| is_gap(c, Some(legend)) || legend.meaning(c).is_some() || (walls >= 2 && rules::is_symbol(c));
        let unknown = text.chars().filter(|&c| !is_known(c)).count();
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
