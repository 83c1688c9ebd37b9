//! The one module that names serde_yaml. It reads whole texts, and as PyYAML does it allows brackets
//! and quotes to go on at any indent.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::value::{Allowance, Slip, insert, is_text, merged};
use crate::format::entry::Position;
use crate::format::limits::NESTING;
use crate::format::pack::fields::Fields;

/// Reads a YAML document that begins at `first_line` of its file.
pub fn parse(text: &str, first_line: usize) -> Result<Value, Slip> {
    let slip = |(cause, at): (String, Position)| Slip { cause, at: Position { line: first_line + at.line - 1, ..at } };
    check_nesting(text).and_then(|()| document(text)).map_err(slip)
}

/// The number that an unquoted word stands for, such as `0x10` or `.5`.
pub fn number(word: &str) -> Option<Value> {
    word.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)).then_some(())?;
    serde_json::to_value(word.parse::<serde_yaml::Number>().ok()?).ok().filter(Value::is_number)
}

fn document(text: &str) -> Result<Value, (String, Position)> {
    let allowance = Allowance::new(text.len());
    Node(&allowance).deserialize(serde_yaml::Deserializer::from_str(text)).map_err(|error| {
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

/// Any value.
#[derive(Clone, Copy)]
struct Node<'a>(&'a Allowance);

impl<'de> DeserializeSeed<'de> for Node<'_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        let value = deserializer.deserialize_any(self)?;
        self.0.spend(1, value.as_str().map_or(0, str::len)).map_err(de::Error::custom)?;
        Ok(value)
    }
}

impl<'de> Visitor<'de> for Node<'_> {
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
        std::iter::from_fn(|| items.next_element_seed(self).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut fields = Fields::new();
        while let Some(key) = entries.next_key::<String>()? {
            let value: Value = match is_text(&key) {
                true => entries.next_value::<Option<String>>()?.into(),
                false => entries.next_value_seed(self)?,
            };
            let bytes = key.len() + value.as_str().map_or(0, str::len);
            self.0.spend(1, bytes).and_then(|()| insert(&mut fields, key, value)).map_err(de::Error::custom)?;
        }
        Ok(merged(fields).into())
    }
}
