//! A partial board in a recipe.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The rows of a partial board, in which `?` is a cell that may become wall or floor. It is read
/// from a list of rows, or from one text with a row on each line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(from = "Written")]
pub struct Room(Vec<String>);

/// A list of rows, or one text with a row on each line.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a list of quoted rows, or a text of several lines")]
#[schemars(inline)]
enum Written {
    Rows(Vec<String>),
    Text(String),
}

impl From<Written> for Room {
    fn from(written: Written) -> Self {
        match written {
            Written::Rows(rows) => Self::new(rows),
            Written::Text(text) => Self::new(text.trim_end().lines().skip_while(|line| line.trim().is_empty())),
        }
    }
}

impl Room {
    /// The room that `rows` draw. It is checked when it is used.
    pub fn new<S: AsRef<str>>(rows: impl IntoIterator<Item = S>) -> Self {
        Self(rows.into_iter().map(|row| row.as_ref().trim_end().to_owned()).collect())
    }

    /// Its rows.
    pub fn rows(&self) -> &[String] {
        &self.0
    }
}
