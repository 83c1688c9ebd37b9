//! A record without nesting, for a row of a table or the properties of a map.

use serde_json::Value;

use super::fields::{Fields, fields_of, loosely_held};
use crate::format::record_fields::{Holds, holds};
use crate::pack::{Header, Record};

/// In a format without a header, the field `pack` of the first level carries the credits.
pub fn credits(header: &Header) -> Option<(String, Value)> {
    let credits = Header { recipe: None, ..header.clone() };
    (credits != Header::default()).then(|| ("pack".to_owned(), fields_of(&credits).into()))
}

/// The rating becomes `score`, `tier` and `measures`, and lists of lines become texts. With a
/// `header`, its credits are added.
pub fn flattened(record: &Record, header: Option<&Header>) -> Fields {
    let mut fields = fields_of(record);
    fields.extend(header.and_then(credits));
    if let Some(Value::Object(mut rating)) = fields.swap_remove("rating") {
        fields.extend(["score", "tier"].iter().filter_map(|name| rating.shift_remove_entry(*name)));
        fields.insert("measures".to_owned(), rating.into());
    }
    for (name, value) in
        fields.iter_mut().filter(|(name, value)| value.is_array() && loosely_held(name) == Some(Holds::Lines))
    {
        let lines: Vec<&str> = value.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
        *value = lines.join(if name == "board" { "|" } else { "\n" }).into();
    }
    fields
}

/// The fields of a level from the texts of its `cells`, by their field names. Structure is JSON.
pub fn unflattened(cells: impl Iterator<Item = (String, String)>) -> Fields {
    let (mut fields, mut rating) = (Fields::new(), Fields::new());
    let json = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| Value::from(text));
    for (name, cell) in cells {
        match (name.as_str(), loosely_held(&name)) {
            ("score", _) => _ = rating.insert(name, json(&cell.replace(',', "."))),
            ("tier", _) => _ = rating.insert(name, cell.into()),
            ("measures", _) => rating.extend(json(&cell).as_object().cloned().unwrap_or_default()),
            ("id", _) | (_, Some(Holds::Number)) => _ = fields.insert(name, cell.trim().into()),
            (_, Some(Holds::Text | Holds::Lines)) => _ = fields.insert(name, cell.into()),
            _ if name == "pack" || holds(&name).is_some_and(|holds| holds != Holds::Text) => {
                _ = fields.insert(name, json(&cell))
            }
            _ => _ = fields.insert(name, cell.into()),
        }
    }
    fields.extend((!rating.is_empty()).then(|| ("rating".to_owned(), rating.into())));
    fields
}
