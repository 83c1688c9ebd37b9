//! From named fields to a checked level.

use serde::Deserialize;
use serde_json::Value;

use super::fields::{Fields, field_name, fields_of, list, loosely_held, note, number, text};
use super::header::check_version;
use crate::format::entry::{Entry, Place, Position, Source, UNKNOWN_FIELD};
use crate::format::options::ReadOptions;
use crate::format::record_fields::{Holds, holds};
use crate::format::rush_hour::line::DatabaseLine;
use crate::format::rush_hour::{cars, conventions};
use crate::format::sok::{moves, rows, walled};
use crate::format::text::plain_spaces;
use crate::game::{Finding, Rating, Tier};
use crate::pack::{GameKind, Record};

/// The rows of a board. A row may also be a list of its cells.
pub fn rows_of(value: Value) -> Vec<String> {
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

/// The fields that a record has no place for: the user's own, or those of a newer release.
#[derive(Default)]
struct Unknown(Vec<(String, Value)>);

impl Unknown {
    /// Adds the keys of `written`, at any depth, that did not get into `kept`.
    fn add_missing(&mut self, path: &str, written: &Value, kept: &Value) {
        match (written, kept) {
            (Value::Array(written), Value::Array(kept)) => {
                written.iter().zip(kept).for_each(|(written, kept)| self.add_missing(path, written, kept));
            }
            (Value::Object(written), Value::Object(kept)) => {
                for (key, value) in written.iter().filter(|(_, value)| !is_empty(value)) {
                    match kept.get(key) {
                        Some(kept) => self.add_missing(&format!("{path}.{key}"), value, kept),
                        None => self.0.push((format!("{path}.{key}"), value.clone())),
                    }
                }
            }
            _ => {}
        }
    }

    /// Keeps them as notes, with a warning each.
    fn keep_in(self, record: &mut Record) -> Vec<Finding> {
        let help = "it is kept as a note; if it is a misspelt field, nothing that it says is checked";
        let keep = |(name, value): (String, Value)| {
            record.notes.push(note(&name, value));
            Finding::new(format!("{UNKNOWN_FIELD} {name:?}")).help(help)
        };
        self.0.into_iter().map(keep).collect()
    }
}

fn is_empty(value: &Value) -> bool {
    matches!(value, Value::Null | Value::Bool(false)) || value.as_array().is_some_and(Vec::is_empty)
}

/// Brings each value to the type of its field.
fn tidy(fields: Fields, unknown: &mut Unknown, credits: &mut Vec<String>) -> Fields {
    let mut tidy = Fields::with_capacity(fields.len());
    for (key, value) in fields.into_iter().filter(|(_, value)| !value.is_null()) {
        let name = if holds(&key).is_some() { key } else { field_name(&key) };
        let value =
            match (name.as_str(), loosely_held(&name), value) {
                ("index" | "format", ..) => continue,
                ("pack", _, Value::Object(pack)) => {
                    credits.extend(pack.into_iter().flat_map(|(key, value)| {
                        list(value).into_iter().map(move |line| format!("pack {key}: {line}"))
                    }));
                    continue;
                }
                ("board", _, value) => rows_of(value).into(),
                // A check writes a list and replaces it, so one text is someone's own.
                ("remarks", _, value @ Value::String(_)) => {
                    unknown.0.push((name, value));
                    continue;
                }
                (_, Some(Holds::Lines), value) => list(value).into(),
                (_, Some(Holds::Text), value) => text(value).into(),
                (_, Some(Holds::Number), value) => number(&value).map_or(value, Value::from),
                (_, _, value) if holds(&name).is_some() => value,
                (_, _, value) => {
                    unknown.0.push((name, value));
                    continue;
                }
            };
        tidy.insert(name, value);
    }
    tidy
}

/// The record of all the fields that can be read, and what is wrong with the first that cannot.
fn record(mut fields: Fields, unknown: &mut Unknown) -> (Record, Option<Finding>) {
    let mut fault = None;
    let record = Record::deserialize(&fields).unwrap_or_else(|_| {
        if let Some(Value::Object(rating)) = fields.get_mut("rating") {
            mend_rating(rating, unknown);
        }
        fields.retain(|name, value| {
            let Err(error) = Record::deserialize(&Fields::from_iter([(name.clone(), value.clone())])) else {
                return true;
            };
            if loosely_held(name).is_some() {
                fault.get_or_insert_with(|| unreadable(name, value, &error));
            } else {
                unknown.0.push((name.clone(), value.take()));
            }
            false
        });
        Record::deserialize(&fields).unwrap_or_default()
    });
    // A rating keeps every number that it is given, so only other structures can drop a key.
    let has_keys = |(name, value): &(&String, &Value)| *name != "rating" && (value.is_object() || value[0].is_object());
    for (name, value) in fields.iter().filter(has_keys) {
        unknown.add_missing(name, value, fields_of(&record).get(name).unwrap_or(&Value::Null));
    }
    (record, fault)
}

fn unreadable(name: &str, value: &Value, error: &serde_json::Error) -> Finding {
    let score = &value["score"];
    Finding::new(match holds(name) {
        Some(Holds::Number) => format!("has {value} as its {name}, where a whole number belongs"),
        _ if name == "rating" && score.is_null() => "has a rating without a score".to_owned(),
        _ if name == "rating" && !score.is_number() => format!("has {score} as its score, where a number belongs"),
        _ => format!("has a field {name} that cannot be read: {error}"),
    })
}

/// Reads numbers that were saved as text, and sets aside what is no measure.
fn mend_rating(rating: &mut Fields, unknown: &mut Unknown) {
    for value in rating.values_mut() {
        let read = value.as_str().and_then(|text| serde_json::from_str(text).ok());
        *value = read.filter(|read: &Value| read.is_number() || read.is_boolean()).unwrap_or_else(|| value.take());
    }
    if let Some(score) = rating.get("score").and_then(Value::as_f64) {
        rating.entry("tier").or_insert(Tier::of(score).name().into());
    }
    let least = fields_of(&Rating::new(0.0, false));
    rating.retain(|key, value| {
        let mut alone = least.clone();
        let is_readable = alone.insert(key.clone(), value.clone()).is_some() || Rating::deserialize(&alone).is_ok();
        unknown.0.extend((!is_readable && !value.is_null()).then(|| (format!("rating.{key}"), value.take())));
        is_readable
    });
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
    let has_pieces = count(|c| c == '@' || c == '$') == 0 && count(|c| c.is_alphabetic() && !"pPbB".contains(c)) >= 2;
    let is_rush_hour =
        record.target.is_some() || record.exit.is_some() || (has_pieces && !walled::is_room(&record.board));
    if is_rush_hour { GameKind::RushHour } else { GameKind::Sokoban }
}

/// A `board` that is a whole line of the Rush Hour database becomes the fields that the line stands for.
fn unpack_database_line(fields: &mut Fields) {
    let written = match fields.get("board") {
        Some(Value::Array(rows)) if rows.len() == 1 => rows[0].as_str(),
        board => board.and_then(Value::as_str),
    };
    let Some(written) = written.map(str::trim).filter(|text| !text.contains(['\n', '\r', '|'])).map(str::to_owned)
    else {
        return;
    };
    let Some(line) = DatabaseLine::parse(&written, true).filter(|line| line.board != written) else { return };
    fields["board"] = line.board.into();
    let remark = Some(line.remark.join(" ")).filter(|remark| !remark.is_empty());
    for (name, value) in [("min_moves", line.moves), ("cluster_size", line.cluster), ("notes", remark.as_deref())] {
        if let Some(value) = value {
            fields.entry(name).or_insert(value.into());
        }
    }
}

/// The level that `value` describes: its fields, or only its board. `source` is its text, from `start`.
pub fn entry(value: Value, source: &str, start: Position, options: &ReadOptions) -> Entry {
    let mut fields = match value {
        Value::Object(fields) => fields,
        Value::Array(cars) if cars.first().is_some_and(cars::is_car) => return cars::of_objects(&cars, start, options),
        board => Fields::from_iter([("board".to_owned(), board)]),
    };
    let written = options.keeps_fields.then(|| fields.clone());
    unpack_database_line(&mut fields);
    if options.keeps_fields {
        fields.retain(|key, value| {
            value != "" && ["board", "game", "target", "exit"].contains(&field_name(key).as_str())
        });
    }
    let (mut unknown, mut credits) = (Unknown::default(), Vec::new());
    let version = fields.get("format").and_then(|version| check_version(version).err());
    let (mut record, fault) = record(tidy(fields, &mut unknown, &mut credits), &mut unknown);
    let mut first_fault = version.map(|message| Finding::new(format!("cannot be read: {message}")));
    let mut places = places(&record.board, source, start);
    record.board = std::mem::take(&mut record.board).into_iter().map(plain_spaces).collect();
    if record.board.iter().all(String::is_empty) {
        let help = "give it a board, which is a list of quoted rows, or delete it if it is no level";
        first_fault.get_or_insert(Finding::new("has no board").help(help));
    }
    record.notes.append(&mut credits);
    let remarks = unknown.keep_in(&mut record);
    // Someone's own key for a level is no claim about its fingerprint.
    let is_fingerprint = |id: &str| id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit());
    record.notes.extend(record.id.take_if(|id| !is_fingerprint(id)).map(|id| format!("ID: {id}")));
    let game = record.game.or(options.game).unwrap_or_else(|| game_of(&record));
    record.game = Some(game);
    let puzzle = match game {
        GameKind::Sokoban => {
            let puzzle = rows::level_of(&mut record.board, &mut places, options);
            let solution = record.solution.as_deref().map(|text| moves::plain(text, puzzle.as_ref().ok())).transpose();
            solution.map(|solution| record.solution = solution).and(puzzle)
        }
        GameKind::RushHour => conventions::level_of(&mut record, &mut places, options),
    };
    Entry {
        remarks,
        fields: written,
        ..Entry::new(record, first_fault.or(fault).map_or(puzzle, Err), Source::new(start, places))
    }
}

/// A level whose text is not valid in its `language`.
pub fn malformed(language: &str, cause: &str, at: Position) -> Entry {
    Entry::unreadable(None, Finding::new(format!("is not valid {language}: {cause}")), at)
}
