//! The JSON Schema of packs.

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::json;

use crate::pack::{FORMAT_VERSION, Header, Record};

/// Levels with their credits and their recipe.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Pack {
    /// The version of the pack format.
    #[schemars(range(min = 1, max = FORMAT_VERSION), extend("default" = 1), default)]
    format: u32,
    #[serde(flatten)]
    header: Header,
    /// The levels, in order.
    levels: Vec<Record>,
}

/// The JSON Schema of YAML and JSON packs. Its `Record` also describes a line of JSON Lines.
pub fn schema() -> String {
    // Formats such as `uint32` are Rust's own, and strict validators refuse them.
    let without_formats = RecursiveTransform(|schema: &mut Schema| _ = schema.remove("format"));
    let settings = SchemaSettings::draft2020_12().with_transform(without_formats);
    let mut generator = settings.clone().into_generator();
    let (pack, levels) = (generator.subschema_for::<Pack>(), generator.subschema_for::<Vec<Record>>());
    let mut definitions = generator.take_definitions(true);
    definitions["Record"]["required"] = json!(["board"]);
    let schema = json!({
        "$schema": settings.meta_schema,
        "title": "levelsmith pack",
        "description": "A pack of Sokoban or Rush Hour levels, or only the list of its levels.",
        "oneOf": [pack, levels],
        "$defs": definitions,
    });
    format!("{schema:#}\n")
}
