//! What both YAML parsers do alike as they build a value.

use std::cell::Cell;

use serde_json::Value;

use crate::format::entry::Position;
use crate::format::error::Fault;
use crate::format::limits::ALIAS_BYTES;
use crate::format::pack::fields::{Fields, held_under};
use crate::format::record_fields::Holds;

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

/// Whether what stands under `key` keeps its spelling, so that `title: 1.10` is not the number 1.1.
pub fn is_text(key: &str) -> bool {
    key == "seed" || held_under(key) == Some(Holds::Text)
}

pub fn insert(fields: &mut Fields, key: String, value: Value) -> Result<(), String> {
    if fields.contains_key(&key) {
        return Err(format!("the key {key:?} appears twice"));
    }
    fields.insert(key, value);
    Ok(())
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
