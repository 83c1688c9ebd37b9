//! JSON Lines in which every record has the same fields, and each field one type.
//!
//! Arrow takes a column's type from the first records that it sees. A null, an empty list or a missing
//! key tells it nothing, and later records then fail to load. So a field without a value holds a blank
//! of its type, and what has a structure of its own is text, as in CSV.

use serde_json::{Value, json};

use super::fields::{FIRST_COLUMNS, Fields, text};
use super::flat::{flattened, unflattened};
use crate::format::layout::{Draft, Layout};
use crate::format::record_fields::{Holds, field_names, holds};
use crate::pack::Record;

/// The counts in hints, grades and trials that records lack.
const OTHER_COUNTS: [&str; 8] =
    ["remaining", "at_most", "undo", "moves", "fatal_move", "illegal_move", "blocked_moves", "cost"];

fn columns() -> impl Iterator<Item = &'static str> {
    let first = || FIRST_COLUMNS.split(',');
    first().chain(field_names().filter(move |&name| name != "rating" && first().all(|column| column != name)))
}

/// What stands in the column `name` where there is no value.
pub fn blank(name: &str) -> Value {
    match name {
        "board" | "position" => json!([""]),
        "score" => json!(-1.0),
        _ if holds(name) == Some(Holds::Number) || OTHER_COUNTS.contains(&name) => json!(-1),
        _ => json!(""),
    }
}

/// The usual fields of a level that was written with all columns. Any other level stays as it is.
pub fn restored(mut fields: Fields) -> Fields {
    if ["measures", "saved_games"].iter().all(|name| fields.get(*name).is_some_and(Value::is_string)) {
        let cells = columns().filter(|&name| name != "board").filter_map(|name| {
            let (name, value) = fields.shift_remove_entry(name)?;
            (value != blank(&name) && !value.is_null()).then(|| (name, text(value)))
        });
        let usual = unflattened(cells);
        fields.extend(usual);
    }
    fields
}

pub struct AllColumns;

impl Layout for AllColumns {
    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String> {
        let record = draft.spelled(record)?;
        let mut fields = flattened(&record, (draft.count == 0).then_some(&draft.header));
        let cell = |name: &str| match fields.swap_remove(name) {
            Some(_) if name == "board" => Some(json!(record.board)).filter(|_| !record.board.is_empty()),
            Some(structure @ (Value::Array(_) | Value::Object(_))) => Some(structure.to_string().into()),
            value => value,
        };
        let row: Fields = columns()
            .zip(columns().map(cell))
            .map(|(name, cell)| (name.to_owned(), cell.unwrap_or_else(|| blank(name))))
            .collect();
        Ok(format!("{}\n", Value::Object(row)))
    }
}
