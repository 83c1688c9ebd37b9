//! The tile sets and templates that a map has in other files.

use std::fs::File;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::document::{self, FLIPS, items, number};
use crate::format::text::Lines;
use crate::game::Finding;

/// A template's tile set gets numbers from here on, beyond those of any map and below the bits that flip a tile.
const FIRST_SPARE_TILE: f64 = (1 << 27) as f64;
const TILES_PER_TEMPLATE: f64 = (1 << 16) as f64;

/// More would run out of spare numbers.
const MOST_TEMPLATES: usize = 1 << 10;

fn read(folder: Option<&Path>, source: &str) -> Option<(Value, PathBuf)> {
    let path = Some(folder?.join(source)).filter(|path| path.is_file())?;
    Some((document::read(Lines::new(File::open(&path).ok()?, None).ok()?).ok()?, path))
}

/// Puts into `map` what it refers to from `folder`. Returns a warning for each tile set that cannot be read: layers may
/// still say what its tiles are.
pub fn load(map: &mut Value, folder: Option<&Path>) -> Result<Vec<Finding>, Finding> {
    let mut sets = items(&map["tilesets"]).to_vec();
    let missing = sets.iter_mut().filter_map(|set| load_set(set, folder).err()).collect();
    let mut templates = Templates { folder, sets, objects: FxHashMap::default() };
    templates.apply(map)?;
    map["tilesets"] = templates.sets.into();
    Ok(missing)
}

fn load_set(set: &mut Value, folder: Option<&Path>) -> Result<(), Finding> {
    let Some(source) = set["source"].as_str() else { return Ok(()) };
    let (mut found, _) = read(folder, source).filter(|(found, _)| found.is_object()).ok_or_else(|| {
        let finding = Finding::new(format!("has a tile set {source:?} that cannot be read"));
        finding.help("put that file where the map expects it, or embed the tile set in the map")
    })?;
    found["firstgid"] = set["firstgid"].take();
    *set = found;
    Ok(())
}

struct Templates<'a> {
    folder: Option<&'a Path>,
    /// Those of the map, and then those of the templates.
    sets: Vec<Value>,
    /// The object of each template, by its file.
    objects: FxHashMap<String, Value>,
}

impl Templates<'_> {
    /// Gives each object in the layers of `group` what it does not say itself and its template does.
    fn apply(&mut self, group: &mut Value) -> Result<(), Finding> {
        for layer in group.get_mut("layers").and_then(Value::as_array_mut).into_iter().flatten() {
            let objects = layer.get_mut("objects").and_then(Value::as_array_mut).into_iter().flatten();
            for object in objects.filter_map(Value::as_object_mut) {
                let Some(source) = object.get("template").and_then(Value::as_str).map(str::to_owned) else { continue };
                if !self.objects.contains_key(&source) {
                    let template = self.object_of(&source)?;
                    self.objects.insert(source.clone(), template);
                }
                for key in
                    ["name", "type", "class", "gid", "width", "height", "rotation", "visible", "polygon", "polygons"]
                {
                    object.entry(key).or_insert_with(|| self.objects[&source][key].clone());
                }
            }
            self.apply(layer)?;
        }
        Ok(())
    }

    fn object_of(&mut self, source: &str) -> Result<Value, Finding> {
        let unreadable = || {
            let finding = Finding::new(format!("has an object whose template {source:?} cannot be read"));
            finding.help("put that file where the map expects it, or detach the object from its template")
        };
        let found = read(self.folder, source).filter(|_| self.objects.len() < MOST_TEMPLATES);
        let (template, path) = found.ok_or_else(unreadable)?;
        // XML gives a list of each kind of element.
        let part = |name: &str| template.get(name).unwrap_or(&template[format!("{name}s")][0]).clone();
        let (mut object, mut set) =
            (Some(part("object")).filter(Value::is_object).ok_or_else(unreadable)?, part("tileset"));
        let tile = number(&object["gid"]) as u32 & !FLIPS;
        if tile != 0 && set.is_object() {
            load_set(&mut set, path.parent())?;
            let first = FIRST_SPARE_TILE + TILES_PER_TEMPLATE * self.objects.len() as f64;
            object["gid"] = (f64::from(tile) - number(&set["firstgid"]) + first).into();
            set["firstgid"] = first.into();
            self.sets.push(set);
        }
        Ok(object)
    }
}
