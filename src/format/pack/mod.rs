//! The formats that hold whole records: YAML, JSON, JSON Lines and CSV.

pub mod csv;
mod fields;
pub mod json;
pub mod yaml;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

use super::reader::{Fault, ReadError};
use crate::pack::{FORMAT_VERSION, Header, Record};

/// The fields of a level or a header, by name.
type Fields = Map<String, Value>;

/// A pack of Sokoban or Rush Hour levels.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "levelsmith pack")]
struct Pack<'a> {
    /// The version of the pack format.
    #[schemars(range(min = 1, max = FORMAT_VERSION), default = "current_version")]
    format: u32,
    #[serde(flatten)]
    header: &'a Header,
    /// The levels, in order.
    levels: &'a [Record],
}

fn current_version() -> u32 {
    FORMAT_VERSION
}

/// The JSON Schema of YAML and JSON packs. Its `Record` also describes a line of JSON Lines.
pub fn schema() -> String {
    format!("{:#}\n", schemars::schema_for!(Pack).as_value())
}

fn fields_of(value: &impl Serialize) -> Fields {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("headers and records are structs of plain data"),
    }
}

/// All that a pack says before its levels, the version first.
fn opening(header: &Header) -> Fields {
    let mut fields = fields_of(&Pack { format: FORMAT_VERSION, header, levels: &[] });
    fields.shift_remove("levels");
    fields
}

/// In a format without a header, the first level carries the credits of the pack.
fn credits(header: &Header) -> Option<Header> {
    Some(Header { recipe: None, ..header.clone() }).filter(|credits| *credits != Header::default())
}

/// Reads a recipe from YAML or JSON text, which is either the recipe itself or a pack that has one.
/// The header holds it, with the credits that stand beside it.
pub fn read_recipe(text: &str) -> Result<Header, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    let read = || {
        // The levels of a pack can be many, and are not needed.
        let levels = ["\nlevels:\n\n  - index", "\nlevels:\r\n\r\n  - index"].iter().find_map(|mark| text.find(mark));
        let Value::Object(mut found) = yaml::parse(&text[..levels.unwrap_or(text.len())], 1)? else {
            return Err(Fault::new("this is neither a recipe nor a pack"));
        };
        if !found.contains_key("recipe") && (levels.is_some() || found.contains_key("levels")) {
            return Err(Fault::new("this pack has no recipe"));
        } else if !found.contains_key("recipe") {
            let mut outer: Fields = ["format", "title", "author", "notes"]
                .iter()
                .filter_map(|key| found.shift_remove_entry(*key))
                .collect();
            outer.insert("recipe".to_owned(), found.into());
            found = outer;
        }
        Ok(fields::header(found, 1)?.0)
    };
    read().map_err(|fault| fault.in_file("recipe"))
}
