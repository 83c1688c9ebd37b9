//! What the layers of a map put on each cell.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::document::{items, number, tiles};
use super::tiles::Role;
use crate::game::Finding;

/// The high bits of a tile's number say how it is flipped.
const FLIPS: u32 = 0xf000_0000;

/// Tiles in all layers together. Compressed layers could otherwise stand for any number.
const MOST_TILES: usize = 1 << 22;

/// Something that covers a rectangle of cells, whose first may lie at any whole numbers.
pub struct Mark {
    pub role: Role,
    pub row: i64,
    pub column: i64,
    pub width: i64,
    pub height: i64,
    /// Only an object has one, though it may be empty.
    pub name: Option<String>,
}

pub struct Canvas {
    /// By the numbers of tiles.
    roles: FxHashMap<u32, Role>,
    /// The width and height of a cell.
    cell: (f64, f64),
    tiles: usize,
    pub marks: Vec<Mark>,
    /// The layers with something in them that has no role.
    pub unread: BTreeSet<String>,
}

/// Tiled has called it the type, then the class, and then the type again.
fn class_of(part: &Value) -> Option<Role> {
    ["class", "type"].iter().find_map(|key| Role::of(part[key].as_str()?))
}

impl Canvas {
    /// Of `map`, whose tile sets have been loaded.
    pub fn of(map: &Value) -> Result<Self, Finding> {
        let roles = items(&map["tilesets"]).iter().flat_map(|set| {
            let gid = |tile: &Value| (number(&set["firstgid"]) + number(&tile["id"])) as u32;
            items(&set["tiles"]).iter().filter_map(move |tile| Some((gid(tile), class_of(tile)?)))
        });
        let cell = (number(&map["tilewidth"]).max(1.0), number(&map["tileheight"]).max(1.0));
        let mut canvas = Self { roles: roles.collect(), cell, tiles: 0, marks: Vec::new(), unread: BTreeSet::new() };
        canvas.add_layers(map, None)?;
        Ok(canvas)
    }

    /// What has no role of its own takes that of its layer, or of the group around that.
    fn add_layers(&mut self, group: &Value, role: Option<Role>) -> Result<(), Finding> {
        for layer in items(&group["layers"]) {
            let name = layer["name"].as_str().unwrap_or("");
            let role = class_of(layer).or_else(|| Role::of(name)).or(role);
            let is_whole = number(&layer["width"]) > 0.0 && layer["chunks"].is_null();
            let mut is_read = true;
            for part in if is_whole && has_tiles(layer) { std::slice::from_ref(layer) } else { items(&layer["chunks"]) }
            {
                let fault = |cause| Finding::new(format!("has a layer {name:?} that cannot be read: {cause}"));
                is_read &= self.add_tiles(layer, part, role).map_err(fault)?;
            }
            items(&layer["objects"]).iter().for_each(|object| is_read &= self.add_object(object, role));
            self.unread.extend((!is_read).then(|| format!("{name:?}")));
            self.add_layers(layer, role)?;
        }
        Ok(())
    }

    /// Whether every tile has a role.
    fn add_tiles(&mut self, layer: &Value, part: &Value, layer_role: Option<Role>) -> Result<bool, String> {
        let [left, top, width, height] = ["x", "y", "width", "height"].map(|key| i64::from(number(&part[key]) as i32));
        let count = usize::try_from(width.max(0) * height.max(0)).unwrap_or(usize::MAX);
        self.tiles = self.tiles.saturating_add(count);
        if self.tiles > MOST_TILES {
            return Err(format!("the layers together pass the limit of {MOST_TILES} tiles"));
        }
        let mut is_read = true;
        for (at, tile) in (0..).zip(tiles(layer, part, count)?).filter(|&(_, tile)| tile != 0) {
            let role = self.roles.get(&(tile & !FLIPS)).copied().or(layer_role);
            let (row, column) = (top + at / width, left + at % width);
            self.marks.extend(role.map(|role| Mark { role, row, column, width: 1, height: 1, name: None }));
            is_read &= role.is_some();
        }
        Ok(is_read)
    }

    /// Whether it has a role. It covers the cells that are nearest to it in place and size.
    fn add_object(&mut self, object: &Value, layer_role: Option<Role>) -> bool {
        let (name, tile) = (object["name"].as_str().unwrap_or(""), number(&object["gid"]) as u32 & !FLIPS);
        let own = class_of(object).or_else(|| self.roles.get(&tile).copied()).or_else(|| Role::of(name));
        let Some(role) = own.or(layer_role) else { return false };
        let [x, y, width, height, degrees] = ["x", "y", "width", "height", "rotation"].map(|key| number(&object[key]));
        // It turns about its place, which is its lower left corner if it has a tile, and else the upper left.
        let (mut half, turns) = ((width / 2.0, height / if tile == 0 { 2.0 } else { -2.0 }), (degrees / 90.0).round());
        (0..turns.rem_euclid(4.0) as u8).for_each(|_| half = (-half.1, half.0));
        let span = |middle: f64, half: f64, cell: f64| {
            let length = (2.0 * half.abs() / cell).round().max(1.0);
            (i64::from((middle / cell - length / 2.0 + 0.5).floor() as i32), i64::from(length as i32))
        };
        let ((column, width), (row, height)) =
            (span(x + half.0, half.0, self.cell.0), span(y + half.1, half.1, self.cell.1));
        self.marks.push(Mark { role, row, column, width, height, name: Some(name.to_owned()) });
        true
    }
}

fn has_tiles(layer: &Value) -> bool {
    !layer["data"].is_null() || !layer["tiles"].is_null()
}
