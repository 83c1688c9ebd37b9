//! Named fields, however their names and values were written.

use std::sync::LazyLock;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::format::record_fields::{Holds, holds};

/// The fields of a level or a header, by name.
pub type Fields = Map<String, Value>;

/// The fields of the first release, in the order of its CSV columns. Every table has these.
/// Later fields are not listed anywhere.
pub const FIRST_COLUMNS: &str = "index,id,game,title,author,world,board,target,exit,status,reason,solution,min_moves,\
min_pushes,min_steps,min_target_moves,lower_bound,optimal_solutions,cluster_size,score,tier,measures,draw,notes,\
saved_games,pack";

/// Fields that only explain others, at too great a length for a table.
pub const EXPLANATIONS: [&str; 4] = ["rating_reasons", "warnings", "remarks", "repairs"];

pub fn fields_of(value: &impl Serialize) -> Fields {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("headers and records are structs of plain data"),
    }
}

/// A key as the fields are named: `Min Moves` and `min-moves` are `min_moves`.
pub fn field_name(key: &str) -> String {
    match key.trim().to_lowercase().replace([' ', '-'], "_") {
        name if name == "name" => "title".to_owned(),
        name if matches!(name.as_str(), "rows" | "grid" | "map") => "board".to_owned(),
        name => name,
    }
}

/// What the field of a record that `key` names holds.
pub fn held_under(key: &str) -> Option<Holds> {
    holds(key).or_else(|| holds(&field_name(key)))
}

/// What a field of the first release holds, to which any spelling of a value is brought. The name of
/// a later field may be a key of the user's own, so a value under it counts only in the exact form.
pub fn loosely_held(name: &str) -> Option<Holds> {
    static FIRST: LazyLock<Vec<(&str, Holds)>> = LazyLock::new(|| {
        let names = FIRST_COLUMNS.split(',').chain(EXPLANATIONS).chain(["rating"]);
        names.filter_map(|name| Some((name, holds(name)?))).collect()
    });
    FIRST.iter().find(|&&(own, _)| own == name).map(|&(_, holds)| holds)
}

pub fn text(value: Value) -> String {
    match value {
        Value::String(text) => text,
        other => other.to_string(),
    }
}

/// A list of lines, or one text of several.
pub fn list(value: Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.into_iter().map(text).collect(),
        other => text(other).trim_matches('\n').lines().map(str::to_owned).collect(),
    }
}

/// Data frames and spreadsheets turn 33 into 33.0 or "33".
pub fn number(value: &Value) -> Option<u64> {
    let whole = |number: f64| (number.fract() == 0.0 && (0.0..1e15).contains(&number)).then_some(number as u64);
    match value {
        Value::String(text) => {
            text.trim().parse().ok().or_else(|| whole(text.trim().replace(",0", ".0").parse().ok()?))
        }
        _ => value.as_u64().or_else(|| whole(value.as_f64()?)),
    }
}

/// A field that has no place in a record or a header, as a note.
pub fn note(name: &str, value: Value) -> String {
    format!("{name}: {}", text(value))
}
