//! Levels given as lists of cars: CSV files, JSON lists and "jams".

use serde_json::Value;

use super::grid::{Grid, cells};
use super::target::{self, TARGET_WORDS, no_target};
use crate::format::entry::{Entry, Place, Position, Source};
use crate::format::error::Fault;
use crate::format::options::ReadOptions;
use crate::format::pack::fields::{Fields, number, text};
use crate::format::parser::{Opened, Parser};
use crate::format::table::{Row, Table};
use crate::format::text::{LEVEL_LINES, Line, Lines};
use crate::game::{Direction, Finding, Size, Spot};
use crate::pack::{GameKind, Header, Puzzle, Record};
use crate::rush_hour::{Level, Piece};
use crate::search::sort;

/// Name, column, row, orientation and length.
const COLUMNS: [&[&str]; 5] = [
    &["car", "id", "name", "vehicle"],
    &["col", "x", "column"],
    &["row", "y"],
    &["orientation", "direction", "dir"],
    &["length", "size", "len"],
];

/// The columns that the docs give, and what each set counts from.
const DOCUMENTED: [([&str; 5], usize); 2] =
    [(["car", "orientation", "col", "row", "length"], 1), (["id", "x", "y", "orientation", "length"], 0)];

/// The board of the original game.
const USUAL_SIDE: usize = 6;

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

/// The header that fits `text`, if that is a car as a row of a table: a name, a direction and three numbers.
fn header_of(text: &str) -> Option<[&'static str; 5]> {
    let cells: Vec<&str> = text.split([',', ';', '\t']).take(6).map(|cell| cell.trim_matches([' ', '"'])).collect();
    match cells[..] {
        [name, a, b, c, length] if piece(name, [b, c, a, length]).is_ok() => Some(DOCUMENTED[0].0),
        [name, a, b, c, length] => {
            piece(name, [a, b, c, length]).ok().map(|_| ["car", "col", "row", "orientation", "length"])
        }
        _ => None,
    }
}

pub fn is_csv_car(text: &str) -> bool {
    header_of(text).is_some()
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

/// A key or a column in lower case, without what stands between its words.
fn bare(key: &str) -> String {
    key.to_lowercase().replace(['_', '-', ' '], "")
}

/// A side, or a width and a height such as `7x6`.
fn size_of(text: &str) -> Option<Size> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || ",;\"".contains(c));
    text.parse::<u8>().ok().map(|side| Size::new(side.into(), side.into())).or_else(|| text.parse().ok())
}

/// The size of the board that the `fields` around a list of cars give.
pub fn size_among(fields: &Fields) -> Option<Size> {
    let under = |keys: &[&str]| {
        let is_key = |key: &str| keys.contains(&bare(key).trim_start_matches("board").trim_start_matches("grid"));
        Vec::from_iter(fields.iter().filter(|(key, _)| is_key(key)).map(|(_, value)| value))
    };
    let side = |keys: &[&str]| under(keys).into_iter().find_map(|value| usize::try_from(number(value)?).ok());
    let whole = |value: &Value| match value {
        Value::Object(inner) => size_among(inner),
        Value::Array(_) => None,
        _ => size_of(&text(value.clone())),
    };
    let sides = side(&["width", "cols", "columns"]).zip(side(&["height", "rows"]));
    sides.map(|(width, height)| Size::new(width, height)).or_else(|| under(&["size", ""]).into_iter().find_map(whole))
}

/// If the board of `fields` is a list of cars, makes it rows, and returns what came of reading it.
pub fn take_list(fields: &mut Fields, start: Position, options: &ReadOptions) -> Option<Entry> {
    let cars = fields.get("board").filter(|board| is_car(&board[0]))?.as_array()?;
    let has_walls = |(key, value): &(&String, &Value)| {
        ["wall", "obstacle", "blocked"].iter().any(|word| bare(key).contains(word)) && !value[0].is_null()
    };
    let options = ReadOptions {
        size: options.size.or_else(|| size_among(fields)),
        target: options.target.clone().or_else(|| fields.get("target").cloned().map(text)),
        exit: options.exit.or_else(|| fields.get("exit")?.as_str()?.parse().ok()),
        ..options.clone()
    };
    let entry = match fields.iter().find(has_walls) {
        Some((key, _)) => {
            let finding = Finding::new(format!("has {key:?} beside its cars, which cannot be placed"));
            refusal(finding.help("write the level as a board, with x for a wall"), start.line)
        }
        None => of_objects(cars, start, &options),
    };
    fields.insert("game".to_owned(), GameKind::RushHour.name().into());
    fields.insert("board".to_owned(), entry.record.board.clone().into());
    fields.extend(entry.record.target.clone().map(|target| ("target".to_owned(), target.into())));
    Some(entry)
}

/// The level whose cars are the `objects` of a list, with the same keys as a table has columns.
fn of_objects(objects: &[Value], start: Position, options: &ReadOptions) -> Entry {
    let mut columns = Vec::from_iter(objects.iter().flat_map(columns_of));
    sort::ascending(&mut columns);
    columns.dedup();
    if objects.len() > MAX_CARS {
        return refusal(too_many(), start.line);
    } else if find_columns(&columns).is_none() {
        return refusal(Finding::new("has a car that lacks a key").help(format!("give each {HEADERS}")), start.line);
    }
    let row = |object: &Value| {
        let cell = |column: &String| {
            let found = object.as_object()?.iter().find(|(key, _)| key.trim().to_lowercase() == *column)?.1;
            Some(text(found.clone()))
        };
        let cells = columns.iter().map(|column| cell(column).unwrap_or_default()).collect();
        Row { line: start.line, text: String::new(), cells }
    };
    of_rows(objects.iter().map(row), &columns, start.line, options)
}

/// What to put above cars that have no header.
fn lack_of_header(lines: &mut Lines) -> Fault {
    let first = lines.take(LEVEL_LINES).find_map(|line| Some((header_of(&line.text)?, line)));
    let Some((header, line)) = first else {
        return Fault::new(format!("a list of cars needs the header line {HEADERS}"));
    };
    let header = header.join(line.text.matches([',', ';', '\t']).next().unwrap_or(","));
    let help = "swap col and row if the row comes first, and set `count_from` 0 if the top left cell is 0, 0";
    Fault::at(line.number, format!("a list of cars needs the header line {header} above this line; {help}"))
}

/// The one level of a table. A line above it may give the size.
pub fn open_csv(lines: &mut Lines, options: &ReadOptions) -> Opened {
    let table = Table::find(lines, is_header).filter(|table| find_columns(&table.columns).is_some());
    let table = table.ok_or_else(|| lack_of_header(lines))?;
    let head = Vec::from_iter(lines.take(table.header_lines));
    let size = options.size.or_else(|| head.iter().find_map(|line| size_of(&line.text)));
    let mut fault = None;
    let rows = std::iter::from_fn(|| table.row(lines).map_err(|found| fault = Some(found)).ok()?);
    let start = head.last().map_or(1, |line| line.number);
    let entry = of_rows(rows, &table.columns, start, &ReadOptions { size, ..options.clone() });
    fault.map_or(Ok((Header::default(), Box::new(std::iter::once(entry)))), Err)
}

/// Whether `cell`, under `column`, says that its car must get out.
fn marks_target(column: &str, cell: &str) -> bool {
    match bare(column).trim_start_matches("is").trim_end_matches("car") {
        word if TARGET_WORDS.contains(&word) => ["true", "yes", "1"].contains(&&*bare(cell)),
        "type" | "kind" | "role" => TARGET_WORDS.contains(&&*bare(cell)),
        _ => false,
    }
}

/// The columns and the rows that `cars` reach over, counted from `base`.
fn reach(cars: &[(usize, Piece)], base: usize) -> Size {
    let spots = || cars.iter().flat_map(|(_, car)| car.spots());
    let end = |along: fn(Spot) -> usize| spots().map(|spot| along(spot) + 1 - base).max().unwrap_or(0);
    Size::new(end(|spot| spot.column), end(|spot| spot.row))
}

/// What the places of `cars` count from: as they are `documented` to, unless only the other way fits a stated size.
fn base_of(
    cars: &[(usize, Piece)],
    documented: Option<usize>,
    size: Option<Size>,
    options: &ReadOptions,
) -> Result<usize, Finding> {
    let has_zero = cars.iter().any(|(_, car)| car.spot.row == 0 || car.spot.column == 0);
    let board = size.unwrap_or(Size::new(USUAL_SIDE, USUAL_SIDE));
    let fits = |base| reach(cars, base).width <= board.width && reach(cars, base).height <= board.height;
    match (options.count_from, documented) {
        (Some(1), _) if has_zero => Err(Finding::new("has a car in row or column 0").help("set `count_from` 0")),
        (Some(base), _) => Ok(base),
        _ if has_zero => Ok(0),
        (_, Some(0)) if size.is_none() || cars.iter().any(|(_, car)| car.name == "#") => Ok(0),
        _ if !fits(0) && (fits(1) || size.is_some()) => Ok(1),
        (_, Some(base)) => Ok(base),
        (_, None) => Err(Finding::new("has rows and columns that could count from 0 or from 1")
            .help("set `count_from` 0 if the top left cell is 0, 0, and `count_from` 1 if it is 1, 1")),
    }
}

/// The level whose cars are the `rows` under `columns`, among which are all of [`COLUMNS`].
fn of_rows(rows: impl Iterator<Item = Row>, columns: &[String], start: usize, options: &ReadOptions) -> Entry {
    let at = find_columns(columns).unwrap_or_default();
    let (mut cars, mut marked, mut red, mut stated) = (Vec::new(), Vec::new(), Vec::new(), options.size);
    for Row { line, cells, text } in rows {
        let cell = |column: usize| cells.get(at[column]).map_or("", String::as_str);
        match piece(cell(0), [cell(1), cell(2), cell(3), cell(4)]) {
            Ok(_) if cars.len() == MAX_CARS => return refusal(too_many(), line),
            Ok(car) => {
                let is_marked = columns.iter().zip(&cells).any(|(column, cell)| marks_target(column, cell));
                marked.extend(is_marked.then(|| car.name.clone()));
                let is_red = |(column, cell): (&String, &String)| column.starts_with("colo") && bare(cell) == "red";
                red.extend(columns.iter().zip(&cells).any(is_red).then(|| car.name.clone()));
                cars.push((line, car));
            }
            Err(_) if cars.is_empty() && size_of(&text).is_some() => stated = stated.or(size_of(&text)),
            // A remark below or between the cars.
            Err(_) if (1..5).all(|column| cell(column).trim().is_empty()) && cell(0).trim().len() > 3 => {}
            Err(finding) => return refusal(finding, line),
        }
    }
    if cars.is_empty() {
        return refusal(Finding::new("has no cars").help("put one on each line below the header"), start);
    }
    let named = || columns.iter().filter(|column| !column.is_empty());
    let is_given = |(names, _): &&([&str; 5], usize)| named().all(|column| names.contains(&column.as_str()));
    let documented = DOCUMENTED.iter().find(is_given).map(|&(_, base)| base);
    let size = stated.or(options.size_of_name);
    let base = match base_of(&cars, documented, size, options) {
        Ok(base) => base,
        Err(finding) => return refusal(finding, start),
    };
    let side = reach(&cars, base).width.max(reach(&cars, base).height).max(USUAL_SIDE);
    let board = size.unwrap_or(Size::new(side, side));
    cars.iter_mut().for_each(|(_, car)| car.spot = Spot::new(car.spot.row - base, car.spot.column - base));
    let target = match &marked[..] {
        [] => ["#", "X"]
            .into_iter()
            .find(|name| cars.iter().any(|(_, car)| car.name == *name))
            .filter(|name| red.is_empty() || red.iter().any(|red| red == name)),
        [only] => Some(only.as_str()),
        _ => None,
    };
    let mut entry = entry(Record::default(), start, cars, board, target, options);
    if let Some((name, exit)) = target.zip(entry.record.exit).filter(|_| options.target.is_none() && marked.is_empty())
    {
        let grid = Grid(entry.record.board.iter().map(|row| cells(row)).collect());
        match target::check_is_inside(&grid, name, exit).and(target::check_rivals(&grid, name, exit, false, None)) {
            Err(finding) if documented.is_none() => {
                (entry.puzzle, entry.record.target, entry.record.id) = (Err(finding), None, None)
            }
            _ => entry.choices.push(target::choice(name, exit)),
        }
    }
    let base = options.count_from.is_none().then(|| format!("with rows and columns from {base}"));
    let taken = Vec::from_iter(stated.is_none().then(|| format!("as {board}")).into_iter().chain(base));
    let choice = Finding::new(format!("was read {}", taken.join(", "))).help("set others with `size` and `count_from`");
    entry.choices.extend((!taken.is_empty() && entry.puzzle.is_ok()).then_some(choice));
    if size.is_none() && side != USUAL_SIDE {
        let finding = Finding::new(format!("gives no size, and was taken to be {board}, which its cars reach"));
        entry.remarks.push(
            finding.help("set `size` or put it in the file's name; set `count_from` 1 if the top left cell is 1, 1"),
        );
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
        let size = options.size.unwrap_or(Size::new(side, side));
        let mut entry = entry(record, first.number, cars, size, Some("A"), &options);
        let choice = entry.record.exit.filter(|_| options.target.is_none()).map(|exit| target::choice("A", exit));
        entry.choices.extend(choice);
        Ok(Some(entry))
    }
}
