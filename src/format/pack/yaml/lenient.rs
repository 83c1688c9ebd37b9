//! The one module that names serde_yaml. It reads whole texts, in the YAML 1.1 that people and PyYAML write:
//! brackets and quotes may go on at any indent, a comment may touch a quote, and `[-, -]` is a row. The streaming
//! parser refuses those, and this one refuses tabs before comments and does not stream, so packs need both.

use std::cell::{Cell, RefCell};
use std::fmt;

use rustc_hash::FxHashSet;
use serde::de::{self, Deserialize, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use super::value::{Allowance, Slip, keeps_spelling, merged, plain};
use crate::format::entry::Position;
use crate::format::pack::fields::{Fields, insert};
use crate::format::text::NESTING;

/// Reads a YAML document that begins at `first_line` of its file.
pub fn parse(text: &str, first_line: usize) -> Result<Value, Slip> {
    let slip = |(cause, at): (String, Position)| Slip { cause, at: Position { line: first_line + at.line - 1, ..at } };
    check_nesting(text).and_then(|()| document(text)).map_err(slip)
}

/// The number that an unquoted word stands for, such as `0x10` or `.5`.
pub fn number(word: &str) -> Option<Value> {
    serde_json::to_value(word.parse::<serde_yaml::Number>().ok()?).ok().filter(Value::is_number)
}

fn document(text: &str) -> Result<Value, (String, Position)> {
    let words = RefCell::default();
    let read = || {
        let pass = Pass { allowance: Allowance::new(text.len()), count: Cell::new(0), words: &words };
        Node { pass: &pass, is_text: false }.deserialize(serde_yaml::Deserializer::from_str(text))
    };
    read().and_then(|value| if words.borrow().is_empty() { Ok(value) } else { read() }).map_err(|error| {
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

/// One reading of a text. The parser gives a number's spelling only when asked for text, and only a first reading
/// tells where the numbers are.
struct Pass<'a> {
    allowance: Allowance,
    /// The values so far.
    count: Cell<usize>,
    /// Which of all values are unquoted numbers or truth values.
    words: &'a RefCell<FxHashSet<usize>>,
}

/// Any value.
#[derive(Clone, Copy)]
struct Node<'a> {
    pass: &'a Pass<'a>,
    is_text: bool,
}

impl<'de> DeserializeSeed<'de> for Node<'_> {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        let Pass { allowance, count, words } = self.pass;
        let is_word = words.borrow().contains(&count.replace(count.get() + 1));
        let value = match is_word {
            true => plain(String::deserialize(deserializer)?, self.is_text),
            false => deserializer.deserialize_any(self)?,
        };
        allowance.spend(1, value.as_str().map_or(0, str::len)).map_err(de::Error::custom)?;
        Ok(value)
    }
}

macro_rules! words {
    ($($method:ident($kind:ty)),+) => {$(
        fn $method<E>(self, _: $kind) -> Result<Value, E> {
            self.pass.words.borrow_mut().insert(self.pass.count.get() - 1);
            Ok(Value::Null)
        }
    )+};
}

impl<'de> Visitor<'de> for Node<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a text, a number, a list or a mapping")
    }

    words!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128), visit_f64(f64));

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
            let value = entries.next_value_seed(Node { is_text: keeps_spelling(&key), ..self })?;
            self.pass
                .allowance
                .spend(1, key.len())
                .and_then(|()| insert(&mut fields, key, value))
                .map_err(de::Error::custom)?;
        }
        Ok(merged(fields).into())
    }
}
