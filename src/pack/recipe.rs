//! All that is needed to make a pack again.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// All that is needed to make a pack again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Recipe {}
