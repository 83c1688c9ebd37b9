//! What a pack says about itself.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Recipe;

/// The version of the pack format that this release writes.
pub const FORMAT_VERSION: u32 = 1;

/// Everything in a pack but its levels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Header {
    /// The name of the collection.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Who made the collection.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub author: Option<String>,
    /// Notices and other text, a line each.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// What remakes the levels, if they were generated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recipe: Option<Recipe>,
}

impl Header {
    /// The header for the levels of several packs together: what they all agree on, and every
    /// notice. A title that they do not share becomes a note.
    pub fn merged(headers: impl IntoIterator<Item = Self>) -> Self {
        let mut headers: Vec<Self> = headers.into_iter().collect();
        headers.dedup();
        if headers.len() <= 1 {
            return headers.pop().unwrap_or_default();
        }
        let shared = |field: fn(&Self) -> &Option<String>| {
            field(&headers[0]).clone().filter(|_| headers.iter().all(|header| field(header) == field(&headers[0])))
        };
        let mut merged =
            Self { title: shared(|header| &header.title), author: shared(|header| &header.author), ..Self::default() };
        for header in headers {
            merged.notes.extend(header.title.filter(|_| merged.title.is_none()).map(|title| format!("From: {title}")));
            merged.notes.extend(header.notes);
        }
        merged
    }
}
