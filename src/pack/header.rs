//! What a pack says about itself.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::own::{Exact, restore_digits_of_fields};
use super::{GameKind, OwnFields, Recipe, Record};

/// The newest version of the pack format. A pack has the lowest that holds its levels.
pub const FORMAT_VERSION: u32 = 2;

impl Record {
    /// The first version of the pack format that holds this level. Releases of an earlier one would misread it.
    pub(crate) fn format_version(&self) -> u32 {
        let is_classic = matches!(self.game, None | Some(GameKind::Sokoban | GameKind::RushHour));
        if is_classic && self.rules.is_none_or(|rules| rules.is_classic()) { 1 } else { 2 }
    }
}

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
    /// The fields that levelsmith does not know.
    #[serde(flatten)]
    #[schemars(skip)]
    pub own: OwnFields,
    /// What remakes the levels, if they were generated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recipe: Option<Recipe>,
}

impl Header {
    /// Reads a JSON object. Unlike `serde_json::from_str`, this keeps the digits of numbers in [`own`](Self::own).
    pub fn from_json(json: &str) -> serde_json::Result<Self> {
        let mut header: Self = serde_json::from_str(json)?;
        restore_digits_of_fields(&mut header.own.0, json);
        Ok(header)
    }

    /// The first version of the pack format that holds the levels of its recipe.
    pub(crate) fn format_version(&self) -> u32 {
        let of_recipe = |recipe: &Recipe| {
            let of = |rules| Record { game: Some(recipe.game), rules, ..Record::default() }.format_version();
            recipe.worlds.iter().map(|world| of(world.rules)).fold(of(recipe.rules), u32::max)
        };
        self.recipe.as_ref().map_or(1, of_recipe)
    }

    /// All its fields as they are written, to be serialized through [`Exact`].
    pub(crate) fn fields(&self) -> Map<String, Value> {
        let Ok(Value::Object(mut fields)) = serde_json::to_value(self) else { unreachable!("a header is plain data") };
        fields.extend(self.own.0.clone());
        fields
    }

    /// The header for the levels of several packs together: what they all agree on, and every
    /// notice. A title that they do not share becomes a note, and so does an own field that an earlier pack has with
    /// another value.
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
            for (name, value) in header.own.0 {
                if *merged.own.0.entry(&name).or_insert_with(|| value.clone()) != value {
                    merged.notes.push(format!("{name}: {}", Exact(&value)));
                }
            }
        }
        merged
    }
}
