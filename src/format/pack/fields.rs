//! From named fields, however they were written, to a header or a checked level.

use serde::Deserialize;
use serde_json::Value;

use super::Fields;
use crate::format::entry::{Entry, Place, Position, Source};
use crate::format::reader::{Fault, ReadOptions};
use crate::format::text::plain_spaces;
use crate::format::{rush_hour, sok};
use crate::game::{Finding, counted};
use crate::pack::{FORMAT_VERSION, GameKind, Header, Record};

/// Fields that are text even where they look like a number.
pub const TEXT: &[&str] = &["id", "title", "author", "world", "target", "reason", "solution"];

pub const NUMBERS: &[&str] = &[
    "min_moves",
    "min_pushes",
    "min_steps",
    "min_target_moves",
    "lower_bound",
    "optimal_solutions",
    "cluster_size",
    "draw",
];

/// Fields that are lists of lines.
pub const LISTS: &[&str] = &["board", "notes", "rating_reasons", "warnings"];

const OTHERS: &[&str] = &["game", "exit", "status", "rating", "saved_games"];

/// A key as the fields are named: `Min Moves` and `min-moves` are `min_moves`.
pub fn field_name(key: &str) -> String {
    match key.trim().to_lowercase().replace([' ', '-'], "_") {
        name if name == "name" => "title".to_owned(),
        name if matches!(name.as_str(), "rows" | "grid" | "map") => "board".to_owned(),
        name => name,
    }
}

pub fn is_level_field(name: &str) -> bool {
    [TEXT, NUMBERS, LISTS, OTHERS].iter().any(|names| names.contains(&name))
}

/// Refuses a pack that a later release wrote, before anything in it is misread.
fn check_version(version: &Value) -> Result<(), String> {
    match number(version) {
        Some(version) if version > u64::from(FORMAT_VERSION) => Err(format!(
            "this pack has format version {version}, but this levelsmith reads only up to version \
             {FORMAT_VERSION}; install a newer release"
        )),
        Some(1..) => Ok(()),
        _ => Err(format!("the format version is {version}, not a number such as {FORMAT_VERSION}")),
    }
}

/// The header, and the game that it names for all levels.
pub fn header(fields: Fields, line: usize) -> Result<(Header, Option<GameKind>), Fault> {
    let fields: Fields = fields.into_iter().map(|(key, value)| (field_name(&key), value)).collect();
    fields.get("format").map_or(Ok(()), check_version).map_err(|message| Fault::at(line, message))?;
    let (mut header, mut game) = (Header::default(), None);
    for (name, value) in fields.into_iter().filter(|(_, value)| !value.is_null()) {
        let fault = |error: serde_json::Error| Fault::at(line, format!("the pack's {name} cannot be read: {error}"));
        match name.as_str() {
            "format" | "levels" | "$schema" => {}
            "title" => header.title = Some(text(value)),
            "author" => header.author = Some(text(value)),
            "notes" => header.notes.extend(list(value)),
            "game" => game = Some(serde_json::from_value(value).map_err(fault)?),
            "recipe" => header.recipe = Some(serde_json::from_value(value).map_err(fault)?),
            _ => header.notes.push(format!("{name}: {}", text(value))),
        }
    }
    Ok((header, game))
}

fn text(value: Value) -> String {
    match value {
        Value::String(text) => text,
        other => other.to_string(),
    }
}

/// A list of lines, or one text of several.
fn list(value: Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.into_iter().map(text).collect(),
        other => text(other).trim_matches('\n').lines().map(str::to_owned).collect(),
    }
}

/// Data frames and spreadsheets turn 33 into 33.0 or "33".
fn number(value: &Value) -> Option<u64> {
    let whole = |number: f64| (number.fract() == 0.0 && (0.0..1e15).contains(&number)).then_some(number as u64);
    match value {
        Value::String(text) => {
            text.trim().parse().ok().or_else(|| whole(text.trim().replace(",0", ".0").parse().ok()?))
        }
        _ => value.as_u64().or_else(|| whole(value.as_f64()?)),
    }
}

/// A row may also be a list of its cells.
fn rows(value: Value) -> Vec<String> {
    let row = |row: Value| match row {
        Value::Array(cells) => {
            let cells: Vec<String> = cells.into_iter().map(text).collect();
            cells.join(if cells.iter().all(|cell| cell.chars().count() == 1) { "" } else { " " })
        }
        other => text(other),
    };
    match value {
        Value::Array(rows) => rows.into_iter().map(row).collect(),
        other => list(other).iter().flat_map(|line| line.split_terminator('|')).map(str::to_owned).collect(),
    }
}

/// Brings each value to the type of its field. Unknown fields become notes.
fn tidy(fields: Fields, remarks: &mut Vec<Finding>) -> Fields {
    let mut tidy = Fields::with_capacity(fields.len());
    let mut unknown = Vec::new();
    for (key, value) in fields.into_iter().filter(|(_, value)| !value.is_null()) {
        let name = if is_level_field(&key) { key } else { field_name(&key) };
        let value = match name.as_str() {
            "index" | "pack" | "format" => continue,
            "board" => rows(value).into(),
            name if LISTS.contains(&name) => list(value).into(),
            name if TEXT.contains(&name) => text(value).into(),
            name if NUMBERS.contains(&name) => number(&value).map_or(value, Value::from),
            name if OTHERS.contains(&name) => value,
            _ => {
                let help = "it is kept as a note; if it is a misspelt field, nothing that it says is checked";
                remarks.push(Finding::new(format!("has an unknown field {name:?}")).help(help));
                unknown.push(Value::from(format!("{name}: {}", text(value))));
                continue;
            }
        };
        tidy.insert(name, value);
    }
    if !unknown.is_empty()
        && let Value::Array(notes) = tidy.entry("notes").or_insert(Value::Array(Vec::new()))
    {
        notes.append(&mut unknown);
    }
    tidy
}

/// The record of all the fields that can be read, and what is wrong with the first that cannot.
fn record(mut fields: Fields) -> (Record, Option<Finding>) {
    if let Ok(record) = Record::deserialize(&fields) {
        return (record, None);
    }
    let mut fault = None;
    fields.retain(|name, value| {
        let alone = Fields::from_iter([(name.clone(), value.clone())]);
        let Err(error) = Record::deserialize(&alone) else { return true };
        fault.get_or_insert_with(|| Finding::new(format!("has a field {name} that cannot be read: {error}")));
        false
    });
    (Record::deserialize(&fields).unwrap_or_default(), fault)
}

/// Where each row stands in `source`, the text of the level, if it stands there unchanged.
fn places(rows: &[String], source: &str, start: Position) -> Vec<Place> {
    let mut from = source.find("board").map_or(0, |key| key + "board".len());
    let mut position = start.after(&source[..from]);
    let place = |row: &String| {
        let found = from + source[from..].find(row.as_str())?;
        let start = position.after(&source[from..found]);
        (from, position) = (found + row.len(), start.after(row));
        Some(Place::row(start))
    };
    rows.iter().map_while(place).collect()
}

/// A Sokoban board has walls, and letters only for its player and boxes.
fn game_of(record: &Record) -> GameKind {
    let count = |test: fn(char) -> bool| record.board.iter().flat_map(|row| row.chars()).filter(|&c| test(c)).count();
    let is_rush_hour = record.target.is_some()
        || record.exit.is_some()
        || (count(|c| c == '@' || c == '$') == 0 && count(|c| c.is_alphabetic() && !"pPbB".contains(c)) >= 2);
    if is_rush_hour { GameKind::RushHour } else { GameKind::Sokoban }
}

/// The level that `value` describes: its fields, or only its board. `source` is its text, from `start`.
pub fn entry(value: Value, source: &str, start: Position, options: &ReadOptions) -> Entry {
    let fields = match value {
        Value::Object(fields) => fields,
        board => Fields::from_iter([("board".to_owned(), board)]),
    };
    let mut remarks = Vec::new();
    let version = fields.get("format").and_then(|version| check_version(version).err());
    let (mut record, fault) = record(tidy(fields, &mut remarks));
    let mut fault = version.map(|message| Finding::new(format!("cannot be read: {message}"))).or(fault);
    let mut places = places(&record.board, source, start);
    record.board = std::mem::take(&mut record.board).into_iter().map(plain_spaces).collect();
    // Someone's own key for a level is no claim about its fingerprint.
    let is_fingerprint = |id: &str| id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit());
    record.notes.extend(record.id.take_if(|id| !is_fingerprint(id)).map(|id| format!("ID: {id}")));
    if record.board.iter().all(String::is_empty) {
        let finding = Finding::new("has no board").help("give it a board: a list of quoted rows");
        fault.get_or_insert(finding);
    }
    let game = record.game.or(options.game).unwrap_or_else(|| game_of(&record));
    record.game = Some(game);
    let puzzle = match game {
        GameKind::Sokoban => record.solution.as_deref().map(sok::plain_moves).transpose().and_then(|solution| {
            record.solution = solution;
            sok::level_of(&record.board)
        }),
        GameKind::RushHour => rush_hour::level_of(&mut record, &mut places, options),
    };
    Entry { remarks, ..Entry::new(record, fault.map_or(puzzle, Err), Source::new(start, places)) }
}

/// A level whose text is not valid in its `language`.
pub fn malformed(language: &str, cause: &str, at: Position) -> Entry {
    Entry::unreadable(None, Finding::new(format!("is not valid {language}: {cause}")), at)
}

/// Why a document has no list of levels.
pub fn not_a_pack(keys: usize, line: usize) -> Fault {
    Fault::at(line, format!("no levels found: none of its {} is `levels` or `board`", counted(keys, "key", "keys")))
}
