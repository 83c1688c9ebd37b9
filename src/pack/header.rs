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
