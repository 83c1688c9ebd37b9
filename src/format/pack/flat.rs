//! A record without nesting, for a row of a table or the properties of a map.

use serde_json::Value;

use super::fields::{Fields, field_name};
use crate::pack::fields::{FINGERPRINT, Holds, field_names, holds, is_fingerprint};
use crate::pack::own::{Exact, restore_digits};
use crate::pack::{Header, OwnFields, Record};

/// What stands before the name of an own field that would be taken for one of ours, or for no column.
const OWN: &str = "own.";

/// What the name of a column cannot have, and what stands for it after [`OWN`].
const ESCAPES: [(&str, &str); 7] =
    [("%", "%25"), (":", "%3A"), ("#", "%23"), ("[", "%5B"), ("\n", "%0A"), ("\"", "%22"), (" ", "%20")];

/// The names of levelsmith's fields when they are flat.
pub fn columns() -> impl Iterator<Item = &'static str> {
    let flat = |name| if name == "rating" { ["score", "tier", "measures"].map(Some) } else { [Some(name), None, None] };
    field_names().flat_map(flat).flatten().chain(["pack"])
}

fn is_ours(name: &str) -> bool {
    holds(name).is_some() || ["score", "tier", "measures", "pack", FINGERPRINT].contains(&name)
}

/// In a format without a header, the field `pack` of the first level carries the credits.
pub fn credits(header: &Header) -> Option<(String, Value)> {
    let credits = Header { recipe: None, ..header.clone() };
    (credits != Header::default()).then(|| ("pack".to_owned(), credits.fields().into()))
}

/// levelsmith's fields. The rating becomes `score`, `tier` and `measures`, and lists of lines become texts. With a
/// `header`, its credits are added.
pub fn flattened(record: &Record, header: Option<&Header>) -> Fields {
    let mut fields = match record.own.is_empty() {
        true => record.fields(),
        false => Record { own: OwnFields::default(), ..record.clone() }.fields(),
    };
    fields.extend(header.and_then(credits));
    fields.extend(record.rules.map(|rules| ("rules".to_owned(), format!("{rules:#}").into())));
    if let Some(Value::Object(mut rating)) = fields.swap_remove("rating") {
        fields.extend(["score", "tier"].iter().filter_map(|name| rating.shift_remove_entry(*name)));
        fields.insert("measures".to_owned(), rating.into());
    }
    for (name, value) in fields.iter_mut().filter(|(name, value)| value.is_array() && holds(name) == Some(Holds::Lines))
    {
        let lines: Vec<&str> = value.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        *value = lines.join(if ["board", "ground"].contains(&name.as_str()) { "|" } else { "\n" }).into();
    }
    fields
}

/// The user's own fields by the names of their columns. An `id` among them takes the place of ours.
pub fn own_columns(record: &Record) -> impl Iterator<Item = (String, &Value)> {
    let column = |name: &String| {
        let is_plain = name.trim() == name && !name.is_empty() && !name.contains([':', '#', '[', '\n', '"']);
        match name == "id" || is_plain && !is_ours(&field_name(name)) && !name.starts_with(OWN) {
            true => name.clone(),
            false => ESCAPES.iter().fold(format!("{OWN}{name}"), |name, (mark, escape)| name.replace(mark, escape)),
        }
    };
    record.own.0.iter().map(move |(name, value)| (column(name), value))
}

/// The own field that a `column` stands for, if it has the prefix of one.
pub fn own_name(column: &str) -> Option<String> {
    let name = column.strip_prefix(OWN)?.to_owned();
    Some(ESCAPES.iter().rev().fold(name, |name, (mark, escape)| name.replace(escape, mark)))
}

/// Our id as a column of its own, where the user's has its place.
pub fn fingerprint(record: &Record) -> Option<(String, Value)> {
    let id = record.id.as_deref().filter(|_| record.own.0.contains_key("id"))?;
    Some((FINGERPRINT.to_owned(), id.into()))
}

/// Whether an own text must be written as JSON, since it would be read as something else or as nothing.
fn needs_quotes(text: &str) -> bool {
    match serde_json::from_str(text) {
        Ok(Value::String(inner)) => needs_quotes(&inner),
        Ok(_) => true,
        Err(_) => text.trim().is_empty() || text.contains(['\r', '\u{2400}']),
    }
}

/// An own value as text, from which [`own_value`] gets it back with its type.
pub fn own_cell(value: &Value) -> String {
    match value {
        Value::String(text) if !needs_quotes(text) => text.clone(),
        _ => Exact(value).to_string().replace('\u{2400}', "\\u2400"),
    }
}

fn own_value(cell: &str) -> Value {
    match serde_json::from_str(cell) {
        Ok(Value::String(text)) if !needs_quotes(&text) => cell.into(),
        Ok(mut value) => {
            restore_digits(&mut value, cell);
            value
        }
        Err(_) => cell.into(),
    }
}

/// The fields of a level from the texts of its `cells`, by the names of their columns. Structure is JSON.
pub fn unflattened(cells: impl Iterator<Item = (String, String)>) -> Fields {
    let (mut fields, mut rating, mut own, mut id) = (Fields::new(), Fields::new(), Fields::new(), None);
    let json = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| Value::from(text));
    for (key, cell) in cells {
        let name = if is_ours(&key) { key.clone() } else { field_name(&key) };
        match (name.as_str(), holds(&name)) {
            ("score", _) => _ = rating.insert(name, json(&cell.replace(',', "."))),
            ("tier", _) => _ = rating.insert(name, cell.into()),
            ("measures", _) => rating.extend(json(&cell).as_object().cloned().unwrap_or_default()),
            ("id", _) => id = Some(cell),
            ("pack", _) => _ = fields.insert(name, own_value(&cell)),
            (FINGERPRINT, _) => _ = fields.insert(name, cell.trim().into()),
            (_, Some(Holds::Text | Holds::Lines)) => _ = fields.insert(key, cell.into()),
            (_, Some(Holds::Number | Holds::Other)) => _ = fields.insert(key, json(cell.trim())),
            (_, None) => _ = own.insert(own_name(&key).unwrap_or(key), own_value(&cell)),
        }
    }
    if let Some(id) = id {
        let is_ours = is_fingerprint(id.trim()) && !fields.contains_key(FINGERPRINT);
        fields.insert("id".to_owned(), if is_ours { id.trim().into() } else { own_value(&id) });
    }
    fields.extend((!rating.is_empty()).then(|| ("rating".to_owned(), rating.into())));
    fields.extend(own);
    fields
}
