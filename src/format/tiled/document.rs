//! A map or a tile set in the shape of Tiled's JSON, whichever way it was saved.

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::{GzDecoder, ZlibDecoder};
use serde_json::Value;

use crate::format::error::Fault;
use crate::format::pack::fields::Fields;
use crate::format::text::{LEVEL_BYTES, Lines};
use crate::format::values::parse::parse;
use crate::format::xml::{Element, Node, Xml};
use crate::pack::own::restore_digits_of_fields;

/// The high bits of a tile's number say how it is flipped.
pub const FLIPS: u32 = 0xf000_0000;

pub fn read(mut lines: Lines) -> Result<Value, Fault> {
    if lines.peek(0).is_some_and(|line| line.text.trim_start().starts_with('<')) {
        let mut xml = Xml::new(lines);
        let Some(Node::Open(root)) = xml.next()? else { return Err(Fault::no_levels()) };
        return Ok(of_element(xml.complete(root)?).into());
    }
    let all = lines.rest()?;
    if all.text.len() > LEVEL_BYTES {
        return Err(Fault::new(format!("a map is limited to {} MiB", LEVEL_BYTES >> 20)));
    }
    let mut map = parse(&all.text).map_err(|error| Fault::new(format!("not valid JSON: {error}")))?;
    if let Value::Object(map) = &mut map {
        // They are the user's own fields.
        let mut properties = Fields::from_iter(map.remove_entry("properties"));
        restore_digits_of_fields(&mut properties, &all.text);
        map.extend(properties);
    }
    Ok(map)
}

fn of_element(element: Element) -> Fields {
    let text_key = if element.is("property") { "value" } else { "data" };
    let mut fields: Fields = element.attributes.into_iter().map(|(name, value)| (name, value.into())).collect();
    if !element.text.trim().is_empty() {
        fields.insert(text_key.to_owned(), element.text.into());
    }
    for child in element.children {
        let list = match child.name.as_str() {
            "properties" | "data" => {
                fields.extend(of_element(child));
                continue;
            }
            "tileoffset" => {
                fields.insert(child.name.clone(), of_element(child).into());
                continue;
            }
            "layer" | "objectgroup" | "group" => "layers".to_owned(),
            "property" => "properties".to_owned(),
            name => format!("{name}s"),
        };
        if let Value::Array(list) = fields.entry(list).or_insert(Value::Array(Vec::new())) {
            list.push(of_element(child).into());
        }
    }
    fields
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// XML has its numbers as text. One that is missing is 0.
pub fn number(value: &Value) -> f64 {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).unwrap_or(0.0)
}

/// The `count` tiles of `part`, which is `layer` or a chunk of it.
pub fn tiles(layer: &Value, part: &Value, count: usize) -> Result<Vec<u32>, String> {
    let tiles: Vec<u32> = match &part["data"] {
        Value::String(text) if layer["encoding"] == "base64" => {
            let packed = STANDARD.decode(text.trim()).map_err(|error| error.to_string())?;
            let unpacked: Box<dyn Read> = match layer["compression"].as_str().unwrap_or("") {
                "" => Box::new(&packed[..]),
                "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
                "gzip" => Box::new(GzDecoder::new(&packed[..])),
                other => {
                    return Err(format!("it is compressed with {other:?}; set the map's Tile Layer Format to CSV"));
                }
            };
            let mut bytes = Vec::new();
            unpacked.take(4 * (count as u64 + 1)).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
            bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
        }
        Value::String(text) => {
            let tile = |word: &str| word.trim().parse().map_err(|_| format!("{:?} is no tile's number", word.trim()));
            text.split(',').map(tile).collect::<Result<_, _>>()?
        }
        Value::Array(tiles) => tiles.iter().map(|tile| number(tile) as u32).collect(),
        _ => items(&part["tiles"]).iter().map(|tile| number(&tile["gid"]) as u32).collect(),
    };
    if tiles.len() == count { Ok(tiles) } else { Err(format!("it does not have the {count} tiles of its size")) }
}
