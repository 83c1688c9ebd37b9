//! The one module that names the YAML parser.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use crate::format::entry::Position;
use crate::format::limits::NESTING;
use crate::format::pack::fields;

/// Reads a YAML document, or gives the cause and the place of its first fault.
pub fn parse(text: &str) -> Result<Value, (String, Position)> {
    check_nesting(text)?;
    Node.deserialize(serde_yaml::Deserializer::from_str(text)).map_err(|error| {
        let (line, column) = error.location().map_or((1, 1), |at| (at.line().max(1), at.column().max(1)));
        let message = error.to_string();
        let cause = message
            .split(" at line ")
            .next()
            .unwrap_or_default()
            .trim_start_matches(".[0]")
            .trim_start_matches(['.', ':', ' ']);
        let cause = match cause.contains("more than one document") {
            true => "a line is indented less than the rest of its level, or `---` begins a second document",
            false => cause,
        };
        let has_tab = text.lines().nth(line - 1).is_some_and(|line| line.trim_start_matches(' ').starts_with('\t'));
        (if has_tab { "YAML is indented with spaces, not tabs" } else { cause }.to_owned(), Position { line, column })
    })
}

/// The parser takes quadratic time over open brackets, so they are counted first.
fn check_nesting(text: &str) -> Result<(), (String, Position)> {
    let mut depth = 0_usize;
    for (index, line) in text.lines().enumerate() {
        let (mut quoted, mut escaped) = (false, false);
        for byte in line.bytes() {
            match byte {
                _ if quoted => (quoted, escaped) = (escaped || byte != b'"', !escaped && byte == b'\\'),
                b'"' => quoted = true,
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > NESTING {
                let cause = format!("brackets are nested deeper than the limit of {NESTING}");
                return Err((cause, Position::line_start(index + 1)));
            }
        }
    }
    Ok(())
}

/// Any value. Text fields keep their spelling, so that `title: 1.10` is not the number 1.1.
struct Node;

impl<'de> DeserializeSeed<'de> for Node {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Node {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a text, a number, a list or a mapping")
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element_seed(Node).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut map = Map::new();
        while let Some(key) = entries.next_key::<String>()? {
            let value = match key == "seed" || fields::TEXT.contains(&fields::field_name(&key).as_str()) {
                true => entries.next_value::<Option<String>>()?.into(),
                false => entries.next_value_seed(Node)?,
            };
            if map.contains_key(&key) {
                return Err(de::Error::custom(format!("the key {key:?} appears twice")));
            }
            map.insert(key, value);
        }
        if let Some(Value::Object(merged)) = map.shift_remove("<<") {
            merged.into_iter().for_each(|(key, value)| _ = map.entry(key).or_insert(value));
        }
        Ok(map.into())
    }
}
