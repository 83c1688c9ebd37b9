//! The fields that levelsmith does not know, kept as their user wrote them.
//!
//! A [`Value`] holds 64 bits of a number and none of its spelling. So a number that it would change, such as `1.50` or
//! one of 40 digits, is held as an object with the one key [`DIGITS`], which [`Exact`] writes as that number again.

use std::collections::HashMap;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::RawValue;
use serde_json::{Map, Number, Value, json};

const DIGITS: &str = "\u{fdd0}digits";

/// The user's own fields of a level or a pack, in their order, with their types and digits.
///
/// ```
/// use levelsmith::pack::Record;
///
/// let record = Record::from_json(r#"{"id": "cellar", "board": ["@$."], "price": 1.50}"#)?;
/// assert_eq!(record.own.get("id"), Some("cellar".into()));
/// assert!(serde_json::to_string(&record)?.ends_with(r#""price":1.50}"#));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct OwnFields(pub(crate) Map<String, Value>);

impl OwnFields {
    /// The value of a field. A number is rounded to what a [`Value`] holds; serializing keeps all its digits.
    pub fn get(&self, name: &str) -> Option<Value> {
        serde_json::to_value(Exact(self.0.get(name)?)).ok()
    }

    /// Sets a field, which keeps its place if it has one.
    pub fn insert(&mut self, name: impl Into<String>, value: impl Into<Value>) {
        self.0.insert(name.into(), value.into());
    }

    /// The names of the fields, in order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Serialize for OwnFields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        with_digits(&self.0, serializer)
    }
}

/// Serializes `fields` with the digits of their numbers.
pub fn with_digits<S: Serializer>(fields: &Map<String, Value>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(fields.iter().map(|(name, value)| (name, Exact(value))))
}

/// The number that JSON spells as `text`, with its digits.
pub fn exact_number(text: &str) -> Option<Value> {
    let number: Number = text.parse().ok()?;
    Some(if number.to_string() == text { number.into() } else { json!({ DIGITS: text }) })
}

/// The spelling of a number that is held as its digits.
pub fn digits(value: &Value) -> Option<&str> {
    let text = value.as_object().filter(|object| object.len() == 1)?.get(DIGITS)?.as_str()?;
    text.parse::<Number>().is_ok().then_some(text)
}

/// Gives the numbers in `value` the digits that they have in `json`, from which it was parsed.
pub fn restore_digits(value: &mut Value, json: &str) {
    match value {
        Value::Number(_) => *value = exact_number(json.trim()).unwrap_or_else(|| value.take()),
        Value::Array(items) => {
            let texts: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
            items.iter_mut().zip(texts).for_each(|(item, text)| restore_digits(item, text.get()));
        }
        Value::Object(fields) => restore_digits_of_fields(fields, json),
        Value::Null | Value::Bool(_) | Value::String(_) => {}
    }
}

/// The same for some or all of the fields of the object `json`.
pub fn restore_digits_of_fields(fields: &mut Map<String, Value>, json: &str) {
    if fields.values().all(Value::is_string) {
        return;
    }
    let texts: HashMap<String, &RawValue> = serde_json::from_str(json).unwrap_or_default();
    for (name, value) in fields {
        if let Some(text) = texts.get(name) {
            restore_digits(value, text.get());
        }
    }
}

/// A value that is serialized with the digits of its numbers, and displayed as such JSON: `{:#}` indents it.
pub struct Exact<'a>(pub &'a Value);

impl Serialize for Exact<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self.0, digits(self.0).and_then(|text| serde_json::from_str::<&RawValue>(text).ok())) {
            (_, Some(number)) => number.serialize(serializer),
            (Value::Array(items), _) => serializer.collect_seq(items.iter().map(Exact)),
            (Value::Object(fields), _) => with_digits(fields, serializer),
            (value, _) => value.serialize(serializer),
        }
    }
}

impl std::fmt::Display for Exact<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let text = if f.alternate() { serde_json::to_string_pretty(self) } else { serde_json::to_string(self) };
        f.write_str(&text.map_err(|_| std::fmt::Error)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_their_digits_at_any_depth() {
        let json = r#"{"a":[1.50,{"b":271828182845904523536028747135266249775123}],"c":1e3,"d":-0,"e":7,"f":"1.0"}"#;
        let mut value: Value = serde_json::from_str(json).unwrap();
        restore_digits(&mut value, json);
        assert_eq!(Exact(&value).to_string(), json);
        assert_eq!(value["e"], 7);
    }
}
