//! The warehouse in a terminal. What stands on a tile shows that tile's character after its own.

use std::ops::Range;

use super::figures::Colour;
use super::motion::is_placed;
use super::{CRACK, DOOR, EXIT, HOLE, ICE, PLATE, closed_doors, player_of};
use crate::draw::canvas::{Canvas, Key, RED, WALL, WHITE};
use crate::game::Spot;
use crate::tiles::pushing::{BOX, GOAL, PLAYER};
use crate::tiles::{Grid, Layer, Tile};

const FLOOR: u8 = 230;
/// Stand-ins for grounds that a board does not tell from others.
const OPEN_DOOR: char = ':';
const DEAD: char = 'x';

/// A small cell, the two rows of a large one, and their colours.
type Look = ([String; 3], (u8, u8));

fn look(ground: char, thing: Option<char>) -> Look {
    let fixed = |texts: [&str; 3], ink| (texts.map(str::to_owned), ink);
    let Some(thing) = thing else {
        let ink = match ground {
            Grid::WALL => return fixed(["██", "████", "████"], (WALL, WALL)),
            Grid::FLOOR => return fixed(["  ", "    ", "    "], (FLOOR, FLOOR)),
            GOAL => return fixed(["<>", " /\\ ", " \\/ "], (RED, FLOOR)),
            DEAD => (144, 187),
            EXIT => (WHITE, 30),
            HOLE => (245, 16),
            ICE => (31, 153),
            PLATE | OPEN_DOOR => (91, 225),
            DOOR => (WHITE, 91),
            CRACK => (58, 180),
            _ => (Colour::of(ground).map_or(RED, |colour| colour.ink), FLOOR),
        };
        let large = if [ICE, DOOR, CRACK].contains(&ground) { [ground; 4] } else { [' ', ground, ground, ' '] };
        return ([String::from_iter([ground; 2]), String::from_iter(large), String::from_iter(large)], ink);
    };
    let under = if ground == GOAL { '>' } else { ground };
    match (thing, ground) {
        (PLAYER, Grid::FLOOR) => fixed(["@@", "(@@)", " ┘└ "], (WHITE, 26)),
        (PLAYER, GOAL) => fixed(["@>", "(@@)", " \\/ "], (WHITE, 26)),
        (PLAYER, _) => fixed([&format!("@{under}"), "(@@)", &format!("{under}┘└{under}")], (WHITE, 26)),
        (BOX, Grid::FLOOR) => fixed(["[]", "┌──┐", "└──┘"], (94, 214)),
        (BOX, GOAL) => fixed(["**", "╔**╗", "╚══╝"], (WHITE, 28)),
        (BOX, _) => fixed([&format!("[{under}"), "┌──┐", &format!("└{under}{under}┘")], (94, 214)),
        _ => {
            let ink = (WHITE, Colour::of(thing).map_or(RED, |colour| colour.ink));
            let (second, lower) = if ground == Grid::FLOOR { (']', '─') } else { (under, under) };
            match (format!("{thing}{second}"), is_placed(thing, ground)) {
                (_, true) if ground != GOAL => fixed([&format!("{thing}*"), &format!("╔{thing}{thing}╗"), "╚══╝"], ink),
                (small, true) => fixed([&small, &format!("╔{thing}{thing}╗"), "╚<>╝"], ink),
                (small, false) => fixed([&small, &format!("┌{thing}{thing}┐"), &format!("└{lower}{lower}┘")], ink),
            }
        }
    }
}

pub fn warehouse(grid: &Grid, dead: &[Spot], large: bool) -> Canvas {
    let (width, height) = if large { (4, 2) } else { (2, 1) };
    let (size, player, closed) = (grid.size(), player_of(grid), closed_doors(grid));
    let (rows, columns) = (shown(grid, |spot| spot.row, size.height), shown(grid, |spot| spot.column, size.width));
    let place = |spot: Spot| ((spot.column - columns.start) * width, (spot.row - rows.start) * height);
    let (mut canvas, inside) = (Canvas::new(columns.len() * width, rows.len() * height), grid.inside(player));
    let mut looks = std::collections::HashMap::new();
    for spot in size.spots().filter(|spot| rows.contains(&spot.row) && columns.contains(&spot.column)) {
        let ground = match grid.ground(spot) {
            DOOR if closed.binary_search(&spot).is_err() => OPEN_DOOR,
            _ if !grid.is_empty(spot) => grid.ground(spot),
            _ if dead.binary_search(&spot).is_ok() => DEAD,
            _ if inside[size.index(spot)] => Grid::FLOOR,
            _ => continue,
        };
        let cell = (ground, grid.thing(spot));
        let (([small, upper, lower], ink), (x, y)) =
            (&*looks.entry(cell).or_insert_with(|| look(cell.0, cell.1)), place(spot));
        for (row, text) in [if large { upper } else { small }, lower].into_iter().take(height).enumerate() {
            canvas.write(x, y + row, text, Some(*ink));
        }
    }
    canvas.focus = place(player);
    canvas
}

/// Those of `tiles` that `grid` has or may come to have, and an example of a thing on a tile.
pub fn legend(grid: &Grid, tiles: &[Tile]) -> Vec<Key> {
    let key = |ground, thing, name: String| {
        let ([text, ..], ink) = look(ground, thing);
        Key { text, ink: Some(ink), name }
    };
    let has = |symbol| grid.find(symbol).next().is_some();
    let tiles: Vec<&Tile> = tiles.iter().filter(|tile| has(tile.symbol) || tile.symbol == HOLE && has(CRACK)).collect();
    let mut keys = Vec::new();
    for &&Tile { symbol, name, .. } in tiles.iter().filter(|tile| tile.layer() == Layer::Things) {
        keys.push(key(Grid::FLOOR, Some(symbol), name.to_owned()));
    }
    let grounds = || tiles.iter().filter(|tile| tile.layer() == Layer::Ground);
    for tile in grounds() {
        keys.push(key(tile.symbol, None, tile.name.to_owned()));
        keys.extend((tile.symbol == DOOR).then(|| key(OPEN_DOOR, None, "open door".to_owned())));
    }
    let example = grounds().find(|tile| ![GOAL, HOLE, DOOR].contains(&tile.symbol));
    keys.extend(example.map(|tile| key(tile.symbol, Some(PLAYER), format!("player on {}", tile.name))));
    keys
}

/// Which of the `count` rows or columns are drawn. A thick outer wall is cut to one cell, which leaves
/// room for larger cells.
fn shown(grid: &Grid, line_of: fn(Spot) -> usize, count: usize) -> Range<usize> {
    let is_open = |&spot: &Spot| grid.ground(spot) != Grid::WALL;
    let lines = || grid.size().spots().filter(is_open).map(line_of);
    lines().min().unwrap_or(0).saturating_sub(1)..lines().max().map_or(count, |last| count.min(last + 2))
}
