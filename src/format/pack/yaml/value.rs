//! What both YAML parsers do alike as they build a value.

use std::cell::Cell;

use serde_json::Value;

use super::lenient;
use crate::format::entry::Position;
use crate::format::error::Fault;
use crate::format::pack::fields::{Fields, held_under, is_text};
use crate::pack::fields::Holds;
use crate::pack::own::exact_number;

/// Bytes that the aliases of a YAML file may stand for, all together.
const ALIAS_BYTES: usize = 128 << 20;

/// Why some text is not YAML, and where.
#[derive(Clone, Debug)]
pub struct Slip {
    pub cause: String,
    pub at: Position,
}

impl Slip {
    pub fn fault(&self) -> Fault {
        Fault::at(self.at.line, format!("not valid YAML: {}", self.cause))
    }
}

/// Whether a word under `key` is text, whatever it looks like.
pub fn keeps_spelling(key: &str) -> bool {
    is_text(key) || held_under(key) == Some(Holds::Lines)
}

/// What an unquoted word stands for. A number that JSON can spell keeps its digits, so it can still become text.
pub fn plain(word: String, keeps_spelling: bool) -> Value {
    let is_numeric = word.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c));
    match word.as_str() {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "false" => (word == "true").into(),
        _ if is_numeric && let Some(number) = exact_number(&word) => number,
        _ if keeps_spelling => word.into(),
        "True" | "TRUE" => true.into(),
        "False" | "FALSE" => false.into(),
        _ => is_numeric.then(|| lenient::number(&word)).flatten().unwrap_or_else(|| word.into()),
    }
}

/// `fields` with what its `<<` refers to.
pub fn merged(mut fields: Fields) -> Fields {
    let sources = match fields.shift_remove("<<") {
        Some(Value::Array(sources)) => sources,
        source => Vec::from_iter(source),
    };
    for source in sources {
        if let Value::Object(source) = source {
            source.into_iter().for_each(|(key, value)| _ = fields.entry(key).or_insert(value));
        }
    }
    fields
}

/// The memory that aliases may still take. A few of them can stand for more than any machine has.
pub struct Allowance(Cell<usize>);

impl Allowance {
    /// With room besides for `values` values that are written out.
    pub fn new(values: usize) -> Self {
        Self(Cell::new(ALIAS_BYTES + values * size_of::<Value>()))
    }

    pub fn spend(&self, values: usize, text: usize) -> Result<(), String> {
        let left = self.0.get().checked_sub(values * size_of::<Value>() + text);
        self.0.set(left.unwrap_or(0));
        left.map(drop).ok_or_else(|| format!("its aliases expand past the limit of {} MiB", ALIAS_BYTES >> 20))
    }

    pub fn is_spent(&self) -> bool {
        self.0.get() == 0
    }
}
