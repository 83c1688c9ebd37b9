//! Named fields, however their names and values were written.

use serde::Serialize;
use serde_json::map::Entry;
use serde_json::{Map, Value};

use crate::pack::fields::{Holds, holds, is_shared};
use crate::pack::own::{Exact, digits};

/// The fields of a level or a header, by name.
pub type Fields = Map<String, Value>;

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

/// What a field holds, to which any spelling of a value is brought. Under a name that users give fields of their own,
/// a value counts only in the exact form.
pub fn loosely_held(name: &str) -> Option<Holds> {
    holds(name).filter(|_| !is_shared(name))
}

/// Refuses a second value under `key`, which would hide the first.
pub fn insert(fields: &mut Fields, key: String, value: Value) -> Result<(), String> {
    match fields.entry(key) {
        Entry::Occupied(first) => return Err(format!("the key {:?} appears twice", first.key())),
        Entry::Vacant(place) => place.insert(value),
    };
    Ok(())
}

/// Whether what stands under `key` is text even if it looks like a number, so that `title: 1.10` is not 1.1.
pub fn is_text(key: &str) -> bool {
    key == "seed" || (key != "id" && held_under(key) == Some(Holds::Text))
}

/// Makes the numbers in a structure of ours what serde can read: text where that belongs, and else without their digits.
pub fn as_ours(value: &mut Value, wants_text: bool) {
    match (digits(value).map(str::to_owned), &mut *value) {
        (Some(_), _) | (_, Value::Number(_) | Value::Bool(_)) if wants_text => *value = text(value.take()).into(),
        (Some(digits), _) => *value = serde_json::from_str(&digits).unwrap_or_default(),
        (_, Value::Array(items)) => items.iter_mut().for_each(|item| as_ours(item, wants_text)),
        (_, Value::Object(fields)) => {
            fields.iter_mut().for_each(|(key, value)| as_ours(value, is_text(key) || key == "notes"));
        }
        _ => {}
    }
}

pub fn text(value: Value) -> String {
    match value {
        Value::String(text) => text,
        other => Exact(&other).to_string(),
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
        _ => value.as_u64().or_else(|| whole(value.as_f64().or_else(|| digits(value)?.parse().ok())?)),
    }
}

/// A field that has no place in a record or a header, as a note.
pub fn note(name: &str, value: Value) -> String {
    format!("{name}: {}", text(value))
}
