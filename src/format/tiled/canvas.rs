//! What the layers of a map put on each cell.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::document::{FLIPS, items, number, tiles};
use super::tiles::{Role, hinted_tile};
use crate::game::Finding;
use crate::tiles::pushing::Rule;

/// Tiles in all layers together. Compressed layers could otherwise stand for any number.
const MOST_TILES: usize = 1 << 22;

/// How far something may lie beside its cells, in cells. At a half, it is as much on others.
const MOST_ASIDE: f64 = 0.4;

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

pub struct Canvas<'a> {
    /// By the numbers of tiles.
    roles: FxHashMap<u32, Role>,
    /// The tile sets, by their first numbers.
    sets: BTreeMap<u32, &'a Value>,
    /// The width and height of a cell on the screen.
    cell: (f64, f64),
    is_isometric: bool,
    tiles: usize,
    pub marks: Vec<Mark>,
    /// The layers with something in them that has no role.
    pub unread: BTreeSet<String>,
    /// The layers and objects that Tiled does not show.
    pub hidden: BTreeSet<String>,
}

/// A layer, with what the groups around it add.
#[derive(Clone, Copy)]
struct Layer<'a> {
    name: &'a str,
    /// That of anything in it that has none of its own.
    role: Option<Role>,
    /// In pixels on the screen.
    offset: (f64, f64),
    /// Whether it scrolls at its own speed, and so has no place.
    has_parallax: bool,
}

impl<'a> Layer<'a> {
    fn inner(self, layer: &'a Value) -> Self {
        let name = layer["name"].as_str().unwrap_or("");
        let scrolls = |key: &&str| !layer[*key].is_null() && number(&layer[*key]) != 1.0;
        Self {
            name,
            role: class_of(layer).or_else(|| Role::of(name)).or(self.role),
            offset: (self.offset.0 + number(&layer["offsetx"]), self.offset.1 + number(&layer["offsety"])),
            has_parallax: self.has_parallax || ["parallaxx", "parallaxy"].iter().any(scrolls),
        }
    }

    /// The role of something in it whose own is `own`. Floor that is painted in a layer of ice is ice, and a box in
    /// one of red boxes is red.
    fn role_of(self, own: Option<Role>) -> Option<Role> {
        match (own, self.role) {
            (Some(Role::Floor), Some(Role::OfRule(_))) | (None, _) => self.role,
            (Some(Role::Box), Some(Role::OfRule(tile))) if tile.role == crate::tiles::Role::Piece => self.role,
            (Some(Role::Goal), Some(Role::OfRule(tile))) if tile.role == crate::tiles::Role::Goal => self.role,
            _ => own,
        }
    }

    /// For a layer with something that is left out or taken for floor: fails if its name speaks of a rule.
    fn check_name(self) -> Result<(), Finding> {
        let Some(tile) = hinted_tile(self.name).filter(|_| self.role.is_none()) else { return Ok(()) };
        let (name, rule) = (tile.name, Rule::of_symbol(tile.symbol).map(Rule::name).unwrap_or_default());
        let help = format!("if it is, name the layer {name} and read it with `rules` {rule}; else name it decoration");
        Err(self.refusal(&format!("what may be the tile {name}"), &help))
    }

    fn refusal(self, what: &str, help: &str) -> Finding {
        Finding::new(format!("has {what}, in the layer {:?}", self.name)).help(help)
    }

    /// Fails unless something with this `role` can be placed, or need not be.
    fn check(self, role: Role, is_placed: bool, what: impl FnOnce() -> String, help: &str) -> Result<(), Finding> {
        match role {
            Role::Floor => Ok(()),
            _ if self.has_parallax => Err(self.refusal("a parallax factor", "set it to 1")),
            _ => is_placed.then_some(()).ok_or_else(|| self.refusal(&what(), help)),
        }
    }
}

/// Tiled has called it the type, then the class, and then the type again.
fn class_of(part: &Value) -> Option<Role> {
    ["class", "type"].iter().find_map(|key| Role::of(part[key].as_str()?))
}

fn is_hidden(part: &Value) -> bool {
    part["visible"] == false
        || part["visible"] == "0"
        || (!part["opacity"].is_null() && number(&part["opacity"]) == 0.0)
}

/// The nearest whole number, and whether that is near enough.
fn nearest(cells: f64) -> (i64, bool) {
    (i64::from(cells.round() as i32), (cells - cells.round()).abs() <= MOST_ASIDE)
}

/// Adds the offsets of all the tile layers that `group` shows.
fn offsets(group: &Value, around: Layer, all: &mut Vec<(f64, f64)>) {
    for part in items(&group["layers"]).iter().filter(|part| !is_hidden(part)) {
        all.extend((has_tiles(part) || !part["chunks"].is_null()).then(|| around.inner(part).offset));
        offsets(part, around.inner(part), all);
    }
}

impl<'a> Canvas<'a> {
    /// Of `map`, whose tile sets and templates have been loaded.
    pub fn of(map: &'a Value) -> Result<Self, Finding> {
        let roles = items(&map["tilesets"]).iter().flat_map(|set| {
            let gid = |tile: &Value| (number(&set["firstgid"]) + number(&tile["id"])) as u32;
            items(&set["tiles"]).iter().filter_map(move |tile| Some((gid(tile), class_of(tile)?)))
        });
        let mut canvas = Self {
            roles: roles.collect(),
            sets: items(&map["tilesets"]).iter().map(|set| (number(&set["firstgid"]) as u32, set)).collect(),
            cell: (number(&map["tilewidth"]).max(1.0), number(&map["tileheight"]).max(1.0)),
            is_isometric: map["orientation"] == "isometric",
            tiles: 0,
            marks: Vec::new(),
            unread: BTreeSet::new(),
            hidden: BTreeSet::new(),
        };
        // Where all tiles are moved alike, the board has moved with them.
        let (mut top, mut all) = (Layer { name: "", role: None, offset: (0.0, 0.0), has_parallax: false }, Vec::new());
        offsets(map, top, &mut all);
        all.dedup();
        if let [(x, y)] = all[..] {
            top.offset = (-x, -y);
        }
        canvas.add_layers(map, top)?;
        Ok(canvas)
    }

    /// A distance on the screen, in columns and rows.
    fn in_cells(&self, (x, y): (f64, f64)) -> (f64, f64) {
        let (across, down) = (x / self.cell.0, y / self.cell.1);
        if self.is_isometric { (down + across, down - across) } else { (across, down) }
    }

    fn set_of(&self, tile: u32) -> &'a Value {
        self.sets.range(..=tile).next_back().map_or(&Value::Null, |(_, set)| set)
    }

    /// The size of the picture of `tile`, and how far its tile set moves it.
    fn picture_of(&self, tile: u32) -> ((f64, f64), (f64, f64)) {
        let set = self.set_of(tile);
        let side = |key: &str, cell: f64| Some(number(&set[key])).filter(|&side| side > 0.0).unwrap_or(cell);
        let offset = (number(&set["tileoffset"]["x"]), number(&set["tileoffset"]["y"]));
        ((side("tilewidth", self.cell.0), side("tileheight", self.cell.1)), offset)
    }

    fn add_layers(&mut self, group: &Value, around: Layer) -> Result<(), Finding> {
        for part in items(&group["layers"]) {
            let layer = around.inner(part);
            if is_hidden(part) {
                self.hidden.insert(format!("the layer {:?}", layer.name));
                continue;
            }
            let is_whole = number(&part["width"]) > 0.0 && part["chunks"].is_null() && has_tiles(part);
            for chunk in if is_whole { std::slice::from_ref(part) } else { items(&part["chunks"]) } {
                self.add_tiles(part, chunk, layer)?;
            }
            items(&part["objects"]).iter().try_for_each(|object| self.add_object(object, layer))?;
            self.add_layers(part, layer)?;
        }
        Ok(())
    }

    fn add_tiles(&mut self, whole: &Value, chunk: &Value, layer: Layer) -> Result<(), Finding> {
        let fault = |cause| Finding::new(format!("has a layer {:?} that cannot be read: {cause}", layer.name));
        let [left, top, width, height] = ["x", "y", "width", "height"].map(|key| i64::from(number(&chunk[key]) as i32));
        let count = usize::try_from(width.max(0) * height.max(0)).unwrap_or(usize::MAX);
        self.tiles = self.tiles.saturating_add(count);
        if self.tiles > MOST_TILES {
            return Err(fault(format!("the layers together pass the limit of {MOST_TILES} tiles")));
        }
        let (mut is_read, mut has_floor) = (true, false);
        for (at, tile) in (0..).zip(tiles(whole, chunk, count).map_err(fault)?).filter(|&(_, tile)| tile != 0) {
            let Some(role) = layer.role_of(self.roles.get(&(tile & !FLIPS)).copied()) else {
                is_read = false;
                continue;
            };
            has_floor |= role == Role::Floor;
            // A picture grows up and to the right from its cell. An offset within that excess only lines it up.
            let ((wide, high), (x, y)) = self.picture_of(tile & !FLIPS);
            let (x, y) =
                (x - x.clamp((self.cell.0 - wide).min(0.0), 0.0), y - y.clamp(0.0, (high - self.cell.1).max(0.0)));
            let (right, down) = self.in_cells((layer.offset.0 + x, layer.offset.1 + y));
            let ((right, is_across), (down, is_down)) = (nearest(right), nearest(down));
            let help = "set the offset of the layer, its group or its tile set to whole cells";
            layer.check(role, is_across && is_down, || "tiles that an offset puts between cells".to_owned(), help)?;
            let (row, column) = (top + at / width + down, left + at % width + right);
            self.marks.push(Mark { role, row, column, width: 1, height: 1, name: None });
        }
        self.unread.extend((!is_read).then(|| format!("{:?}", layer.name)));
        if is_read && !has_floor { Ok(()) } else { layer.check_name() }
    }

    /// Where the place of an object with `tile` is in its picture, as parts of the width and the height.
    fn anchor_of(&self, tile: u32) -> (f64, f64) {
        let usual = if self.is_isometric { "bottom" } else { "bottomleft" };
        let named =
            self.set_of(tile)["objectalignment"].as_str().filter(|&name| name != "unspecified").unwrap_or(usual);
        let along = |first: &str, last: &str| {
            if named.contains(first) {
                0.0
            } else if named.contains(last) {
                1.0
            } else {
                0.5
            }
        };
        (along("left", "right"), along("top", "bottom"))
    }

    /// The middle of `object` in cells, before its layer's offset, and its size in cells.
    fn extent_of(&self, object: &Value, tile: u32) -> ((f64, f64), (f64, f64)) {
        let [x, y, mut width, mut height, degrees] =
            ["x", "y", "width", "height", "rotation"].map(|key| number(&object[key]));
        // On an isometric map, both axes are measured in tile heights.
        let unit = if self.is_isometric { (self.cell.1, self.cell.1) } else { self.cell };
        let mut middle = (width / 2.0, height / 2.0);
        if tile != 0 {
            let ((picture, offset), anchor) = (self.picture_of(tile), self.anchor_of(tile));
            if width * height == 0.0 {
                (width, height) = picture;
            }
            // A picture that is higher than its cell stands on it with its foot.
            let foot = if picture.1 > self.cell.1 && height <= picture.1 { height.min(self.cell.1) } else { height };
            middle = (
                (0.5 - anchor.0) * width + offset.0 * width / picture.0,
                (1.0 - anchor.1) * height - foot / 2.0 + offset.1 * height / picture.1,
            );
            height = foot;
        }
        for _ in 0..(degrees / 90.0).round().rem_euclid(4.0) as u8 {
            (middle, width, height) = ((-middle.1, middle.0), height, width);
        }
        // A picture is drawn upright on the screen, whatever the map's axes.
        let (aside, size) = match tile != 0 && self.is_isometric {
            true => (self.in_cells(middle), (width / self.cell.0, height / self.cell.1)),
            false => ((middle.0 / unit.0, middle.1 / unit.1), (width / unit.0, height / unit.1)),
        };
        ((x / unit.0 + aside.0, y / unit.1 + aside.1), size)
    }

    /// It covers the cells that are nearest to it in place and size.
    fn add_object(&mut self, object: &Value, layer: Layer) -> Result<(), Finding> {
        let (name, tile) = (object["name"].as_str().unwrap_or(""), number(&object["gid"]) as u32 & !FLIPS);
        let called = || if name.is_empty() { number(&object["id"]).to_string() } else { format!("{name:?}") };
        let own = class_of(object).or_else(|| self.roles.get(&tile).copied()).or_else(|| Role::of(name));
        if is_hidden(object) {
            self.hidden.insert(format!("the object {}", called()));
            return Ok(());
        }
        let Some(role) = layer.role_of(own) else {
            self.unread.insert(format!("{:?}", layer.name));
            return layer.check_name();
        };
        let ((middle, size), offset) = (self.extent_of(object, tile), self.in_cells(layer.offset));
        let span = |middle: f64, size: f64| {
            let length = size.abs().round().max(1.0);
            let first = middle - length / 2.0;
            // What is smaller than a cell is on one as long as it is wholly inside.
            let is_inside = size.abs() < 1.0 && (first - (first + 0.5).floor()).abs() + size.abs() / 2.0 <= 0.5;
            (i64::from((first + 0.5).floor() as i32), i64::from(length as i32), nearest(first).1 || is_inside)
        };
        let ((column, width, is_across), (row, height, is_down)) =
            (span(middle.0 + offset.0, size.0), span(middle.1 + offset.1, size.1));
        let turns = number(&object["rotation"]) / 90.0;
        let is_outline = ["polygon", "polygons", "polyline", "polylines"].iter().any(|key| !object[key].is_null());
        let flaw = match () {
            () if is_outline => Some("is a polygon or a line"),
            () if (turns - turns.round()).abs() > 0.1 || (self.is_isometric && turns != 0.0) => {
                Some("is turned off the grid")
            }
            () if self.is_isometric && tile != 0 && width * height > 1 => {
                Some("is a picture stretched on an isometric map")
            }
            () => (!is_across || !is_down).then_some("lies between cells"),
        };
        let what = || format!("an object {} that {}", called(), flaw.unwrap_or_default());
        layer.check(
            role,
            flaw.is_none(),
            what,
            "make it a rectangle on whole cells, with View > Snapping > Snap to Grid",
        )?;
        self.marks.push(Mark { role, row, column, width, height, name: Some(name.to_owned()) });
        Ok(())
    }
}

fn has_tiles(layer: &Value) -> bool {
    !layer["data"].is_null() || !layer["tiles"].is_null()
}
