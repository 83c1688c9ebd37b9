//! Levels given as lists of cars: CSV files, JSON lists and "jams".

use serde_json::Value;

use super::conventions::no_target;
use crate::format::entry::{Entry, Place, Position, Source};
use crate::format::error::Fault;
use crate::format::limits::LEVEL_LINES;
use crate::format::options::ReadOptions;
use crate::format::parser::{Opened, Parser};
use crate::format::table::{Row, Table};
use crate::format::text::{Line, Lines};
use crate::game::{Direction, Finding, Size, Spot};
use crate::pack::{GameKind, Header, Puzzle, Record};
use crate::rush_hour::{Level, Piece};

/// Name, column, row, orientation and length.
const COLUMNS: [&[&str]; 5] = [
    &["car", "id", "name", "vehicle"],
    &["col", "x", "column"],
    &["row", "y"],
    &["orientation", "direction"],
    &["length", "size"],
];

fn find_columns(columns: &[String]) -> Option<Vec<usize>> {
    COLUMNS.iter().map(|names| columns.iter().position(|column| names.contains(&column.as_str()))).collect()
}

/// One column may be missing, so that the file is refused for that.
pub fn is_header(columns: &[String]) -> bool {
    COLUMNS.iter().filter(|names| columns.iter().any(|column| names.contains(&column.as_str()))).count() >= 4
}

fn piece(name: &str, [column, row, orientation, length]: [&str; 4]) -> Result<Piece, Finding> {
    // Spreadsheets write 2 as 2.0, 2,0 or 2E+00.
    let number = |text: &str, what: &str| {
        let number = text.trim().trim_start_matches('\'').replace(',', ".").parse::<f64>().ok();
        let whole = number.filter(|number| number.fract() == 0.0 && (0.0..256.0).contains(number));
        whole.map(|number| number as usize).ok_or_else(|| {
            Finding::new(format!("has {text:?} as the {what} of car {name:?}, where a small whole number belongs"))
        })
    };
    let horizontal = match orientation.trim().to_lowercase().as_str() {
        "h" | "horizontal" => true,
        "v" | "vertical" => false,
        _ => {
            return Err(Finding::new(format!("has {orientation:?} as the orientation of car {name:?}"))
                .help("write H or V, or delete the row if it is no car"));
        }
    };
    // In a board, `x` is a wall.
    let name = if name.trim() == "x" { "X" } else { name.trim() };
    Ok(Piece::new(
        name,
        Spot::new(number(row, "row")?, number(column, "column")?),
        number(length, "length")?,
        horizontal,
    ))
}

fn entry(
    mut record: Record,
    start: usize,
    cars: Vec<(usize, Piece)>,
    size: Size,
    target: Option<&str>,
    options: &ReadOptions,
) -> Entry {
    let exit = options.exit.unwrap_or(Direction::Right);
    let cells =
        cars.iter().flat_map(|(line, car)| car.spots().map(|spot| Place::Cell(spot, Position::line_start(*line))));
    let source = Source::new(Position::line_start(start), cells.collect());
    let pieces: Vec<Piece> = cars.into_iter().map(|(_, car)| car).collect();
    if size.width.max(size.height) <= Level::MAX_SIDE {
        let name_at = |spot| pieces.iter().rfind(|car| car.spots().any(|own| own == spot)).map_or(".", |car| &car.name);
        record.board = (0..size.height)
            .map(|row| (0..size.width).map(|column| name_at(Spot::new(row, column))).collect::<Vec<_>>().join(" "))
            .collect();
    }
    record.game = Some(GameKind::RushHour);
    let in_line = pieces.iter().filter(|car| car.horizontal == exit.is_horizontal()).map(|car| car.name.as_str());
    let target = options.target.as_deref().or(target).ok_or_else(|| no_target(&in_line.collect::<Vec<_>>()));
    let puzzle = target.and_then(|target| Level::new(size, pieces, Vec::new(), target, exit));
    Entry::new(record, puzzle.map(Puzzle::from), source)
}

/// The `9x9` of `Rushhour9x9_4.csv`.
pub fn size_in(name: &str) -> Option<Size> {
    let name = name.rsplit(['/', '\\']).next()?;
    name.split(|c: char| !c.is_ascii_digit() && c != 'x' && c != 'X')
        .find_map(|word| word.trim_matches(['x', 'X']).parse().ok())
}

/// Whether `text` is a car as a row of a table: a name, a direction and three numbers in some order.
pub fn is_csv_car(text: &str) -> bool {
    let cells: Vec<&str> = text.split([',', ';', '\t']).take(6).map(|cell| cell.trim_matches([' ', '"'])).collect();
    match cells[..] {
        [name, a, b, c, length] => piece(name, [b, c, a, length]).or(piece(name, [a, b, c, length])).is_ok(),
        _ => false,
    }
}

fn columns_of(car: &Value) -> Vec<String> {
    car.as_object().into_iter().flatten().map(|(key, _)| key.trim().to_lowercase()).collect()
}

/// Whether `value` is an object with the columns of a car.
pub fn is_car(value: &Value) -> bool {
    let columns = columns_of(value);
    is_header(&columns) && !columns.iter().any(|column| column == "board")
}

const HEADERS: &str = "car,orientation,col,row,length (counted from 1) or id,x,y,orientation,length (from 0)";

fn refusal(finding: Finding, line: usize) -> Entry {
    Entry::unreadable(Some(GameKind::RushHour), finding, Position::line_start(line))
}

/// The level whose cars are the `objects` of a list, with the same keys as a table has columns.
pub fn of_objects(objects: &[Value], start: Position, options: &ReadOptions) -> Entry {
    let columns = objects.first().map(columns_of).unwrap_or_default();
    let Some(at) = find_columns(&columns) else {
        return refusal(Finding::new("has a car that lacks a key").help(format!("give each {HEADERS}")), start.line);
    };
    let row = |object: &Value| {
        let cell = |column: &String| {
            let found = object.as_object()?.iter().find(|(key, _)| key.trim().to_lowercase() == *column)?.1;
            Some(found.as_str().map_or_else(|| found.to_string(), str::to_owned))
        };
        let cells = columns.iter().map(|column| cell(column).unwrap_or_default()).collect();
        Row { line: start.line, text: String::new(), cells }
    };
    of_rows(objects.iter().map(row), &at, columns[at[1]] == "x", start.line, options)
}

/// The one level of a table.
pub fn open_csv(lines: &mut Lines, name: &str, options: &ReadOptions) -> Opened {
    let found = Table::find(lines, is_header).and_then(|table| Some((find_columns(&table.columns)?, table)));
    let (at, table) = found.ok_or_else(|| Fault::new(format!("a list of cars needs the header line {HEADERS}")))?;
    let start = lines.nth(table.header_lines - 1).map_or(1, |line| line.number);
    let options = ReadOptions { size: options.size.or_else(|| size_in(name)), ..options.clone() };
    let mut fault = None;
    let rows = std::iter::from_fn(|| table.row(lines).map_err(|found| fault = Some(found)).ok()?);
    let entry = of_rows(rows, &at, table.columns[at[1]] == "x", start, &options);
    fault.map_or(Ok((Header::default(), Box::new(std::iter::once(entry)))), Err)
}

/// `at` says where each of [`COLUMNS`] is. Places count from 0 under `x` and `y` or if one is 0, and
/// otherwise from 1.
fn of_rows(rows: impl Iterator<Item = Row>, at: &[usize], has_x: bool, start: usize, options: &ReadOptions) -> Entry {
    let mut cars = Vec::new();
    for Row { line, cells, .. } in rows {
        let cell = |column: usize| cells.get(at[column]).map_or("", String::as_str);
        match piece(cell(0), [cell(1), cell(2), cell(3), cell(4)]) {
            Ok(_) if cars.len() == MAX_CARS => return refusal(too_many(), line),
            Ok(car) => cars.push((line, car)),
            // A remark below or between the cars.
            Err(_) if (1..5).all(|column| cell(column).trim().is_empty()) && cell(0).trim().len() > 3 => {}
            Err(finding) => return refusal(finding, line),
        }
    }
    let has = |cars: &[(usize, Piece)], name: &str| cars.iter().any(|(_, car)| car.name == name);
    let stated = options.size;
    let reach = |cars: &[(usize, Piece)]| {
        cars.iter().flat_map(|(_, car)| car.spots()).map(|spot| spot.row.max(spot.column) + 1).max().unwrap_or(0)
    };
    let has_zero = cars.iter().any(|(_, car)| car.spot.row == 0 || car.spot.column == 0);
    let overflows = reach(&cars) > stated.map_or(6, |size| size.width.max(size.height));
    if !has_zero && (!has_x || (overflows && !has(&cars, "#"))) {
        cars.iter_mut().for_each(|(_, car)| car.spot = Spot::new(car.spot.row - 1, car.spot.column - 1));
    }
    let size = stated.unwrap_or(Size::new(reach(&cars).max(6), reach(&cars).max(6)));
    let target = ["#", "X"].into_iter().find(|name| has(&cars, name));
    let mut entry = entry(Record::default(), start, cars, size, target, options);
    if stated.is_none() && size.width != 6 {
        let finding = Finding::new(format!("gives no size, and was taken to be {size}, which its cars reach"));
        entry.remarks.push(finding.help("set the size with `size`, or put it in the file's name"));
    }
    entry
}

const MAX_CARS: usize = Level::MAX_SIDE * Level::MAX_SIDE / 2;

fn too_many() -> Finding {
    Finding::new(format!("has more than the limit of {MAX_CARS} cars"))
}

/// The name of a piece that has none: `A` to `Z`, then `AA`.
pub fn letters(index: usize) -> String {
    let letter = |index: usize| char::from(b'A' + (index % 26) as u8).to_string();
    if index < 26 { letter(index) } else { letter(index / 26 - 1) + &letter(index) }
}

fn jam_words(text: &str) -> Option<[&str; 4]> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .try_into()
        .ok()
}

/// Whether `text` is `x y h|v length`.
pub fn is_jam_car(text: &str) -> bool {
    text.len() < 40 && jam_words(text).is_some_and(|words| piece("", words).is_ok())
}

/// Name, size, one car a line with the target first, and a full stop.
pub struct Jams;

impl Parser for Jams {
    fn next(&mut self, lines: &mut Lines, options: &ReadOptions) -> Result<Option<Entry>, Fault> {
        let content = lines.filter(|line| !line.is_blank()).skip_while(|line| line.text.trim() == ".");
        let jam: Vec<Line> = content.take_while(|line| line.text.trim() != ".").take(LEVEL_LINES).collect();
        let Some(first) = jam.first() else { return Ok(None) };
        let refuse = |finding, line| Ok(Some(refusal(finding, line)));
        let side = |line: &Line| line.text.trim().parse::<u8>().ok().map(usize::from);
        let head = jam.iter().take_while(|line| !is_jam_car(&line.text)).count();
        let Some((at, side)) = jam[..head].iter().enumerate().rev().find_map(|(at, line)| Some((at, side(line)?)))
        else {
            let finding = Finding::new("has no size").help("put the board's side on a line above the cars");
            return if head == jam.len() { Ok(None) } else { refuse(finding, first.number) };
        };
        let mut notes: Vec<String> = jam[..at].iter().map(|line| line.text.trim().to_owned()).collect();
        let mut cars = Vec::new();
        for (index, line) in jam[at + 1..].iter().enumerate() {
            let name = letters(index);
            let not_a_car =
                || Finding::new("has a line that is not a car").help("write x y h|v length, and end the level with .");
            match jam_words(&line.text).ok_or_else(not_a_car).and_then(|words| piece(&name, words)) {
                Ok(_) if index == MAX_CARS => return refuse(too_many(), line.number),
                Ok(car) => cars.push((line.number, car)),
                Err(finding) => return refuse(finding, line.number),
            }
        }
        // The target's lane decides the exit, which the format does not name.
        let upright = cars.first().is_some_and(|(_, car)| !car.horizontal).then_some(Direction::Down);
        let options = ReadOptions { exit: options.exit.or(upright), ..options.clone() };
        let record = Record { title: notes.pop(), notes, ..Record::default() };
        Ok(Some(entry(record, first.number, cars, options.size.unwrap_or(Size::new(side, side)), Some("A"), &options)))
    }
}
