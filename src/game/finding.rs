//! Something to tell a designer about a level.

use serde::{Deserialize, Serialize};

use super::Spot;

/// Why a level is invalid or unsolvable, or what is odd about it, and where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Finding {
    /// One clause in plain words.
    pub message: String,
    /// The cells concerned, the main one first; empty if it is about the whole level.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spots: Vec<Spot>,
    /// What to do about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<String>,
}

impl Finding {
    /// A finding about the whole level.
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), spots: Vec::new(), help: None }
    }

    /// The same, about these cells too.
    pub fn at(mut self, spots: impl IntoIterator<Item = Spot>) -> Self {
        self.spots.extend(spots);
        self
    }

    /// The same, with what to do about it.
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }
}

/// `1 box`, `2 boxes`, as messages count things.
pub fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
