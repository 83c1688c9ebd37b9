//! JSON Lines in which every record has the same fields, and each field one type.
//!
//! Arrow takes a column's type from the first records that it sees. A null, an empty list or a missing
//! key tells it nothing, and later records then fail to load. So a field without a value holds a blank
//! of its type, and what has a structure of its own is text, as in CSV.

use serde_json::{Value, json};

use super::fields::{Fields, list, text};
use super::flat::{columns, fingerprint, flattened, own_columns, own_name, unflattened};
use crate::format::layout::{Draft, Layout};
use crate::pack::Record;
use crate::pack::fields::{Holds, holds};
use crate::pack::own::Exact;

/// The counts in hints, grades and trials that records lack.
const OTHER_COUNTS: [&str; 8] =
    ["remaining", "at_most", "undo", "moves", "fatal_move", "illegal_move", "blocked_moves", "cost"];

/// What stands in the column `name` where there is no value.
pub fn blank(name: &str) -> Value {
    match name {
        "board" | "position" => json!([""]),
        "score" => json!(-1.0),
        _ if holds(name) == Some(Holds::Number) || OTHER_COUNTS.contains(&name) => json!(-1),
        _ => json!(""),
    }
}

/// Whether Arrow could take `text` for a timestamp, or would without the spaces at its end. It then fails on the next
/// text that is none, so such a text is written with one space more.
fn is_like_date(name: &str, text: &str) -> bool {
    let fits = |(byte, model): (u8, u8)| if model == b'-' { byte == model } else { byte.is_ascii_digit() };
    let has_time = |rest: &str| rest.bytes().all(|byte| b"0123456789T:.+-Z ".contains(&byte));
    name != "date" && text.get(10..).is_some_and(has_time) && text.bytes().zip(*b"0000-00-00").all(fits)
}

fn is_complete(fields: &Fields) -> bool {
    ["measures", "saved_games"].iter().all(|name| fields.get(*name).is_some_and(Value::is_string))
}

/// Whether a `line` of JSON Lines was written with all columns.
pub fn has_all_columns(line: &[u8]) -> bool {
    serde_json::from_slice(line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line)).is_ok_and(|row| is_complete(&row))
}

/// The usual fields of a level that was written with all columns. Any other level stays as it is.
pub fn restored(mut fields: Fields) -> Fields {
    if is_complete(&fields) {
        fields.retain(|name, value| name != "id" || value != "");
        let cells = columns().filter(|name| !["board", "id"].contains(name)).filter_map(|name| {
            let (name, value) = fields.shift_remove_entry(name)?;
            let mut cell = (value != blank(&name) && !value.is_null()).then(|| text(value))?;
            cell.truncate(cell.len() - usize::from(is_like_date(&name, &cell) && cell.ends_with(' ')));
            Some((name, cell))
        });
        let mut usual = unflattened(cells);
        usual.get_mut("remarks").into_iter().for_each(|remarks| *remarks = list(remarks.take()).into());
        usual.extend(fields.into_iter().map(|(name, value)| (own_name(&name).unwrap_or(name), value)));
        return usual;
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
            Some(structure @ (Value::Array(_) | Value::Object(_))) => Some(Exact(&structure).to_string().into()),
            Some(Value::String(text)) if is_like_date(name, &text) => Some((text + " ").into()),
            value => value,
        };
        let mut row: Fields = columns()
            .zip(columns().map(cell))
            .map(|(name, cell)| (name.to_owned(), cell.unwrap_or_else(|| blank(name))))
            .collect();
        row.extend(fingerprint(&record));
        row.extend(own_columns(&record).map(|(name, value)| (name, value.clone())));
        Ok(format!("{}\n", Exact(&row.into())))
    }
}
