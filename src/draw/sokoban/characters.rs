//! The warehouse in a terminal.

use std::ops::Range;

use crate::draw::canvas::{Canvas, RED, WALL, WHITE};
use crate::game::Spot;
use crate::sokoban::{Level, Tile};

const FLOOR: u8 = 230;

pub fn warehouse(level: &Level, dead: &[Spot], large: bool) -> Canvas {
    let (width, height) = if large { (4, 2) } else { (2, 1) };
    let rows = shown(level, |spot| spot.row, level.size().height);
    let columns = shown(level, |spot| spot.column, level.size().width);
    let grid = |spot: Spot| ((spot.column - columns.start) * width, (spot.row - rows.start) * height);
    let mut canvas = Canvas::new(columns.len() * width, rows.len() * height);
    for spot in level.size().spots().filter(|spot| rows.contains(&spot.row) && columns.contains(&spot.column)) {
        let ([small, upper, lower], ink) = match (level.tile(spot), level.has_box(spot), level.is_goal(spot)) {
            (Tile::Wall, ..) => (["██", "████", "████"], (WALL, WALL)),
            (_, true, true) => (["**", "╔**╗", "╚══╝"], (WHITE, 28)),
            (_, true, false) => (["[]", "┌──┐", "└──┘"], (94, 214)),
            (_, _, true) if spot == level.player() => (["@>", "(@@)", " \\/ "], (WHITE, 26)),
            _ if spot == level.player() => (["@@", "(@@)", " ┘└ "], (WHITE, 26)),
            (_, _, true) => (["<>", " /\\ ", " \\/ "], (RED, FLOOR)),
            _ if dead.binary_search(&spot).is_ok() => (["xx", " xx ", " xx "], (144, 187)),
            (Tile::Floor, ..) => (["  ", "    ", "    "], (FLOOR, FLOOR)),
            _ => continue,
        };
        let (x, y) = grid(spot);
        for (row, text) in [if large { upper } else { small }, lower].into_iter().take(height).enumerate() {
            canvas.write(x, y + row, text, Some(ink));
        }
    }
    canvas.focus = grid(level.player());
    canvas
}

/// Which of the `count` rows or columns are drawn. A thick outer wall is cut to one cell, which leaves
/// room for larger cells.
fn shown(level: &Level, line_of: fn(Spot) -> usize, count: usize) -> Range<usize> {
    let is_open = |&spot: &Spot| level.tile(spot) != Tile::Wall;
    let lines = || level.size().spots().filter(is_open).map(line_of);
    lines().min().unwrap_or(0).saturating_sub(1)..lines().max().map_or(count, |last| count.min(last + 2))
}
