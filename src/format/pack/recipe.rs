//! A recipe to run, from its own file or from a pack.

use serde_json::Value;

use super::fields::Fields;
use super::header::{self, Origin};
use super::yaml;
use crate::format::error::{Fault, ReadError};
use crate::pack::Header;
use crate::target::IS_DOWNLOADED;

/// Reads a recipe from YAML or JSON text, which is either the recipe itself or a pack that has one.
/// The header holds it, with the credits that stand beside it.
pub fn read_recipe(text: &str) -> Result<Header, ReadError> {
    read(text).map_err(|fault| fault.in_file("recipe"))
}

fn read(text: &str) -> Result<Header, Fault> {
    let mut found = outer_fields(text)?.ok_or_else(|| Fault::new("this is neither a recipe nor a pack"))?;
    if !found.contains_key("recipe") && found.contains_key("levels") {
        return Err(Fault::new("this pack has no recipe"));
    } else if !found.contains_key("recipe") {
        let credits = ["format", "title", "author", "notes"].iter().filter_map(|key| found.shift_remove_entry(*key));
        let mut outer: Fields = credits.collect();
        outer.insert("recipe".to_owned(), Value::Object(found));
        found = outer;
    }
    let (origin, recipe) = (Origin { text, first_line: 1 }, found["recipe"].take());
    let credits = header::read(found, origin)?.0;
    Ok(Header { recipe: Some(header::recipe(&recipe, origin)?), ..credits })
}

fn outer_fields(text: &str) -> Result<Option<Fields>, Fault> {
    if !IS_DOWNLOADED {
        return yaml::read::outer_fields(text);
    }
    match serde_json::from_str(text).map_err(|error| Fault::new(format!("not valid JSON: {error}")))? {
        Value::Object(fields) if !fields.is_empty() => Ok(Some(fields)),
        _ => Ok(None),
    }
}
