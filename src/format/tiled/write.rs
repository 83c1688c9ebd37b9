//! A level as a map: a layer for each kind of tile, sliding pieces as objects, and its fields as properties.

use serde_json::{Value, json};

use super::document::items;
use super::tiles::{CLASSES, COLUMNS, PART, SIDE, TILE_SET, gid};
use crate::format::layout::{Draft, Layout};
use crate::format::pack::flat::{flattened, own_columns};
use crate::format::values::parse::parse;
use crate::format::xml::escaped;
use crate::game::{Size, Spot};
use crate::pack::own::{Exact, digits, restore_digits};
use crate::pack::{GameKind, Puzzle, Record};
use crate::search::sort;
use crate::sokoban::Tile;
use crate::tiles::{Role, klotski, pushing};
use crate::{rush_hour, sokoban};

/// Fields that the map itself shows, or that any edit would make false.
const UNWRITTEN: [&str; 7] = ["index", "id", "board", "ground", "goal", "pieces", "remarks"];

/// What stands around the digest of a map in XML and in JSON. Tiled drops it on saving, and any other edit makes it false.
const SEALS: [(&str, &str); 2] = [("<!-- levelsmith ", " -->\n"), (",\"levelsmith\":\"", "\"}\n")];

fn sealed(body: &str, (opening, closing): (&str, &str)) -> String {
    format!("{body}{opening}{:016x}{closing}", xxhash_rust::xxh3::xxh3_64(body.as_bytes()))
}

/// Whether a map is as it was written, but perhaps for its line ends.
pub fn is_untouched(map: &str) -> bool {
    let map = map.replace("\r\n", "\n");
    SEALS.into_iter().any(|seal| map.rsplit_once(seal.0).is_some_and(|(body, _)| sealed(body, seal) == map))
}

/// A map's size and its layers, as Tiled's JSON has them.
type Layers = (Size, Vec<Value>);

fn tile_layer(name: &str, class: &str, size: Size, has_tile: impl Fn(Spot) -> bool) -> Value {
    let data: Vec<usize> = size.spots().map(|spot| if has_tile(spot) { gid(class) } else { 0 }).collect();
    json!({ "type": "tilelayer", "name": name, "width": size.width, "height": size.height, "data": data })
}

fn sokoban_layers(level: &sokoban::Level) -> Layers {
    let size = level.size();
    let layers = vec![
        tile_layer("floor", "floor", size, |spot| level.tile(spot) == Tile::Floor),
        tile_layer("walls", "wall", size, |spot| level.tile(spot) == Tile::Wall),
        tile_layer("goals", "goal", size, |spot| level.is_goal(spot)),
        tile_layer("boxes", "box", size, |spot| level.has_box(spot)),
        tile_layer("player", "player", size, |spot| spot == level.player()),
    ];
    (size, layers)
}

/// A layer for each tile that the rules have, so that a designer can paint any of them.
fn layers_with_rules(level: &pushing::Level) -> Layers {
    let (size, grid, inside) = (level.size(), level.grid(), level.inside());
    let mut layers = vec![
        tile_layer("floor", "floor", size, |spot| inside[size.index(spot)]),
        tile_layer("walls", "wall", size, |spot| grid.ground(spot) == '#'),
    ];
    let mut tiles = level.tiles().to_vec();
    sort::by_key(&mut tiles, |tile| (tile.role == Role::Player, tile.role == Role::Piece));
    layers.extend(tiles.iter().map(|tile| {
        let class = tile.name.replace(' ', "-");
        let name = [("goal", "goals"), ("box", "boxes")]
            .iter()
            .find(|names| names.0 == class)
            .map_or(&*class, |names| names.1);
        tile_layer(name, &class, size, |spot| grid.ground(spot) == tile.symbol || grid.thing(spot) == Some(tile.symbol))
    }));
    (size, layers)
}

/// A tile of `class` that is stretched over `size` cells from `spot`. It is placed by its lower left corner.
fn object(index: usize, name: &str, class: &str, spot: Spot, Size { width, height }: Size) -> Value {
    json!({
        "id": index + 1, "name": name, "type": class, "gid": gid(class) + usize::from(height > width),
        "x": spot.column * SIDE, "y": (spot.row + height) * SIDE,
        "width": width * SIDE, "height": height * SIDE, "rotation": 0, "visible": true,
    })
}

/// A piece that is no rectangle has an object for each run of cells in a row, all but the first with [`PART`] after its name.
fn klotski_layers(level: &klotski::Level) -> Layers {
    let (size, walls, goal, mut objects) = (level.size(), level.walls(), level.goal_spots(), Vec::new());
    for (index, klotski::Piece { name, spots, .. }) in level.pieces().iter().enumerate() {
        let class = if index == level.target() { "target" } else { "car" };
        let runs = Vec::from_iter(spots.chunk_by(|a, b| *b == Spot::new(a.row, a.column + 1)));
        let is_rectangle = runs.iter().all(|run| (run[0].column, run.len()) == (runs[0][0].column, runs[0].len()));
        let (parts, height) = if is_rectangle { (1, runs.len()) } else { (runs.len(), 1) };
        for (part, run) in runs[..parts].iter().enumerate() {
            let name = if part == 0 { name.clone() } else { format!("{name}{PART}") };
            objects.push(object(objects.len(), &name, class, run[0], Size::new(run.len(), height)));
        }
    }
    let layers = vec![
        tile_layer("floor", "road", size, |_| true),
        tile_layer("walls", "wall", size, |spot| walls.contains(&spot)),
        json!({ "type": "objectgroup", "name": "pieces", "draworder": "topdown", "objects": objects }),
        tile_layer("goal", "goal", size, |spot| goal.contains(&spot)),
    ];
    (size, layers)
}

fn rush_hour_layers(level: &rush_hour::Level) -> Layers {
    let (size, exit) = (level.size(), level.exit());
    let gate =
        std::iter::successors(Some(level.pieces()[level.target()].spot), |&spot| size.neighbour(spot, exit)).last();
    let car = |(index, piece): (usize, &rush_hour::Piece)| {
        let class = if index == level.target() { "target" } else { ["car", "truck"][usize::from(piece.length > 2)] };
        let size = if piece.horizontal { Size::new(piece.length, 1) } else { Size::new(1, piece.length) };
        object(index, &piece.name, class, piece.spot, size)
    };
    let objects: Vec<Value> = level.pieces().iter().enumerate().map(car).collect();
    let layers = vec![
        tile_layer("floor", "road", size, |_| true),
        tile_layer("walls", "wall", size, |spot| level.walls().contains(&spot)),
        json!({ "type": "objectgroup", "name": "pieces", "draworder": "topdown", "objects": objects }),
        tile_layer("exit", &format!("exit-{exit}"), size, |spot| Some(spot) == gate),
    ];
    (size, layers)
}

/// The moves that a player is to match: the fewest, or else those of the stored solution.
pub fn par(record: &Record, puzzle: &Puzzle) -> Option<u32> {
    record.min_moves.or_else(|| Some(puzzle.replay(record.solution.as_ref()?).ok()?.moves))
}

/// What a `text` property stands for, if not for itself. Tiled has no lists and no null, so they are written as JSON,
/// and so is a text that would be taken for one.
pub fn json_in(text: &str) -> Option<Value> {
    match parse(text).ok()? {
        Value::Bool(_) | Value::Number(_) => None,
        Value::String(inner) => json_in(&inner).map(|_| inner.into()),
        mut value => {
            restore_digits(&mut value, text);
            Some(value)
        }
    }
}

fn properties(record: &Record, puzzle: &Puzzle, draft: &Draft) -> Vec<Value> {
    let fields =
        flattened(record, Some(&draft.header)).into_iter().filter(|(name, _)| !UNWRITTEN.contains(&name.as_str()));
    // Tiled's whole numbers have 32 bits.
    let typed = |value: &Value, is_own: bool| match value {
        Value::String(text) if !is_own || json_in(text).is_none() => ("string", value.clone()),
        Value::Bool(_) => ("bool", value.clone()),
        _ if value.as_i64().is_some_and(|number| i32::try_from(number).is_ok()) => ("int", value.clone()),
        _ if value.is_f64() || is_own && (value.is_number() || digits(value).is_some()) => ("float", value.clone()),
        _ => ("string", Exact(value).to_string().into()),
    };
    let par = par(record, puzzle).filter(|_| !record.own.0.contains_key("par"));
    let ours = par.map(|par| ("par".to_owned(), par.into())).into_iter().chain(fields);
    let ours = ours.map(|(name, value): (String, Value)| (name, typed(&value, false)));
    let own = own_columns(record).map(|(name, value)| (name, typed(value, true)));
    ours.chain(own).map(|(name, (kind, value))| json!({ "name": name, "type": kind, "value": value })).collect()
}

/// The map as Tiled's JSON has it.
fn map(record: &Record, draft: &mut Draft) -> Result<Value, String> {
    if draft.count > 0 {
        return Err("a map holds one level; name a file or a folder with `output` to get a map for each".to_owned());
    } else if draft.legend.is_some() {
        return Err("a map has tiles and no symbols, so `output_legend` does not apply".to_owned());
    }
    let game = record.game.or(Some(GameKind::Sokoban));
    let puzzle = Record { game, ..record.clone() }.checked_board().map_err(|finding| format!("it {finding}"))?;
    let (size, mut layers) = match &puzzle {
        Puzzle::Sokoban(level) => sokoban_layers(level),
        Puzzle::Pushing(level) => layers_with_rules(level),
        Puzzle::RushHour(level) => rush_hour_layers(level),
        Puzzle::Klotski(level) => klotski_layers(level),
    };
    for (index, layer) in layers.iter_mut().enumerate() {
        let common = [
            ("id", json!(index + 1)),
            ("x", json!(0)),
            ("y", json!(0)),
            ("opacity", json!(1)),
            ("visible", json!(true)),
        ];
        common.into_iter().for_each(|(key, value)| layer[key] = value);
    }
    draft.lose_recipe();
    let objects: usize = layers.iter().filter_map(|layer| layer["objects"].as_array()).map(Vec::len).sum();
    let tiles: Vec<Value> = CLASSES.iter().enumerate().map(|(id, class)| json!({ "id": id, "type": class })).collect();
    Ok(json!({
        "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
        "width": size.width, "height": size.height, "tilewidth": SIDE, "tileheight": SIDE,
        "nextlayerid": layers.len() + 1, "nextobjectid": objects + 1,
        "properties": properties(record, &puzzle, draft),
        "tilesets": [{
            "firstgid": 1, "name": "levelsmith", "tilewidth": SIDE, "tileheight": SIDE, "margin": 0, "spacing": 0,
            "tilecount": CLASSES.len(), "columns": COLUMNS,
            "image": TILE_SET.0, "imagewidth": COLUMNS * SIDE, "imageheight": CLASSES.len() / COLUMNS * SIDE,
            "tiles": tiles,
        }],
        "layers": layers,
    }))
}

/// `.tmj`.
pub struct Tmj;

impl Layout for Tmj {
    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String> {
        let text = Exact(&map(record, draft)?).to_string();
        Ok(sealed(&text[..text.len() - 1], SEALS[1]))
    }
}

/// `.tmx`.
pub struct Tmx;

/// The fields of `part` that `keys` lists, as XML attributes.
fn attributes(part: &Value, keys: &str) -> String {
    let attribute = |key: &str| {
        let text = part[key].as_str().map_or_else(|| Exact(&part[key]).to_string(), str::to_owned);
        format!(" {key}=\"{}\"", Vec::from_iter(text.split('\n').map(escaped)).join("&#10;"))
    };
    keys.split(' ').map(attribute).collect()
}

/// An empty element for each item of `list`.
fn elements(name: &str, list: &Value, keys: &str) -> String {
    items(list).iter().map(|item| format!("  <{name}{}/>\n", attributes(item, keys))).collect()
}

fn layer_element(layer: &Value) -> String {
    let Some(width) = layer["width"].as_u64() else {
        let objects = elements("object", &layer["objects"], "id name type gid x y width height");
        return format!(" <objectgroup{}>\n{objects} </objectgroup>\n", attributes(layer, "id name"));
    };
    let row = |row: &[Value]| Vec::from_iter(row.iter().map(Value::to_string)).join(",");
    let rows = Vec::from_iter(items(&layer["data"]).chunks(width as usize).map(row)).join(",\n");
    format!(
        " <layer{}>\n  <data encoding=\"csv\">\n{rows}\n</data>\n </layer>\n",
        attributes(layer, "id name width height")
    )
}

impl Layout for Tmx {
    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String> {
        let map = map(record, draft)?;
        let set = &map["tilesets"][0];
        let image = json!({ "source": set["image"], "width": set["imagewidth"], "height": set["imageheight"] });
        let text = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map{} infinite=\"0\">\n <properties>\n{} </properties>\n \
             <tileset{}>\n  <image{}/>\n{} </tileset>\n{}</map>\n",
            attributes(
                &map,
                "version orientation renderorder width height tilewidth tileheight nextlayerid nextobjectid"
            ),
            elements("property", &map["properties"], "name type value"),
            attributes(set, "firstgid name tilewidth tileheight tilecount columns"),
            attributes(&image, "source width height"),
            elements("tile", &set["tiles"], "id type"),
            items(&map["layers"]).iter().map(layer_element).collect::<String>(),
        );
        Ok(sealed(&text, SEALS[0]))
    }
}
