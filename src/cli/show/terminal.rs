//! Boards as characters. The characters tell everything; colour only repeats it.

use std::ops::Range;

use levelsmith::sokoban::Tile;
use levelsmith::{Direction, Puzzle, Spot, rush_hour, sokoban};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, clipped};

const WALL: u8 = 60;
const FLOOR: u8 = 230;
const ROAD: u8 = 236;
const RED: u8 = 160;
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const PAINTS: [u8; 11] = [75, 220, 78, 141, 44, 253, 149, 111, 180, 153, 183];

/// What to point out on a board.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    /// Sokoban's dead squares, in reading order.
    pub dead: &'a [Spot],
    /// A Rush Hour piece.
    pub selected: Option<usize>,
}

/// A drawn board, and the column and row of the player or the selected piece.
pub struct Board {
    pub canvas: Canvas,
    pub focus: (usize, usize),
}

/// `puzzle` with up to `zoom` rows for each cell: as many as fit in `room`, and at least one.
pub fn board(puzzle: &Puzzle, marks: Marks, zoom: usize, room: (usize, usize)) -> Board {
    let board = match puzzle {
        Puzzle::Sokoban(level) => warehouse(level, marks.dead, zoom > 1),
        Puzzle::RushHour(level) => car_park(level, marks.selected, zoom),
        _ => Board { canvas: Canvas::new(0, 0), focus: (0, 0) },
    };
    let fits = board.canvas.width <= room.0 && board.canvas.height() <= room.1;
    if fits || zoom <= 1 { board } else { self::board(puzzle, marks, zoom - 1, room) }
}

pub fn dead_squares(puzzle: &Puzzle) -> Vec<Spot> {
    if let Puzzle::Sokoban(level) = puzzle { level.dead_squares() } else { Vec::new() }
}

fn warehouse(level: &sokoban::Level, dead: &[Spot], large: bool) -> Board {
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
    Board { canvas, focus: grid(level.player()) }
}

/// Which of the `count` rows or columns are drawn. A thick outer wall is cut to one cell, which leaves
/// room for larger cells.
fn shown(level: &sokoban::Level, line_of: fn(Spot) -> usize, count: usize) -> Range<usize> {
    let is_open = |&spot: &Spot| level.tile(spot) != Tile::Wall;
    let lines = || level.size().spots().filter(is_open).map(line_of);
    lines().min().unwrap_or(0).saturating_sub(1)..lines().max().map_or(count, |last| count.min(last + 2))
}

/// Where the cells of a car park lie on its canvas.
struct Grid {
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

impl Grid {
    fn corner(&self, spot: Spot) -> (usize, usize) {
        (self.left + spot.column * self.width, self.top + spot.row * self.height)
    }
}

fn car_park(level: &rush_hour::Level, selected: Option<usize>, zoom: usize) -> Board {
    const SIGN: usize = 7;
    let (size, exit) = (level.size(), level.exit());
    let longest_name = level.pieces().iter().map(|piece| piece.name.width()).max().unwrap_or(0).min(6);
    let width = (2 * zoom).max(longest_name + 2 + usize::from(zoom > 1)).max(3);
    let (left, top) = (if exit == Direction::Left { 2 + SIGN } else { 2 }, 1 + usize::from(exit == Direction::Up));
    let grid = Grid { left, top, width, height: zoom };
    let (right, bottom) = grid.corner(Spot::new(size.height, size.width));
    let mut canvas = Canvas::new(
        right + if exit == Direction::Right { 2 + SIGN } else { 2 },
        bottom + 1 + usize::from(exit == Direction::Down),
    );
    let mut fill = |(x, y): (usize, usize), (width, height): (usize, usize), symbol: &str, ink| {
        (y..y + height).for_each(|y| canvas.write(x, y, &symbol.repeat(width), Some(ink)));
    };
    fill((left - 2, top - 1), (right - left + 4, bottom - top + 2), "█", (WALL, WALL));
    for spot in size.spots() {
        let (x, y) = grid.corner(spot);
        if level.walls().contains(&spot) {
            fill((x, y), (width, zoom), "▒", (250, 240));
        } else {
            fill((x, y), (width, zoom), " ", (ROAD, ROAD));
            fill((x + (width - 1) / 2, y + (zoom - 1) / 2), (1, 1), "·", (241, ROAD));
        }
    }
    let (x, y) = grid.corner(level.pieces()[level.target()].spot);
    let (middle, centred) = (y + (zoom - 1) / 2, (x + width / 2).saturating_sub(3));
    let (gap, extent, sign, at) = match exit {
        Direction::Left => ((left - 2, y), (2, zoom), "EXIT <", (0, middle)),
        Direction::Right => ((right, y), (2, zoom), "> EXIT", (right + 3, middle)),
        Direction::Up => ((x, top - 1), (width, 1), "^ EXIT", (centred, 0)),
        Direction::Down => ((x, bottom), (width, 1), "v EXIT", (centred, bottom + 1)),
    };
    fill(gap, extent, " ", (ROAD, ROAD));
    canvas.write(at.0, at.1, sign, Some((WHITE, RED)));
    for index in 0..level.pieces().len() {
        vehicle(&mut canvas, &grid, level, index, selected == Some(index));
    }
    Board { canvas, focus: grid.corner(level.pieces()[selected.unwrap_or(level.target())].spot) }
}

/// The target's name carries a star, and the selected piece has arrows or brackets.
fn vehicle(canvas: &mut Canvas, grid: &Grid, level: &rush_hour::Level, index: usize, selected: bool) {
    let (piece, is_target) = (&level.pieces()[index], index == level.target());
    let number = piece.name.chars().fold(0, |number, symbol| (number * 26 + symbol as usize) % 9999);
    let ink = Some(if is_target { (WHITE, RED) } else { (BLACK, PAINTS[number % PAINTS.len()]) });
    let (name, star) = (clipped(&piece.name, 6), if is_target { "*" } else { "" });
    let centred = |text: &str, filler: &str, width: usize| {
        let spare = width.saturating_sub(text.width());
        format!("{}{text}{}", filler.repeat(spare / 2), filler.repeat(spare - spare / 2))
    };
    if grid.height == 1 {
        for (cell, (x, y)) in piece.spots().map(|spot| grid.corner(spot)).enumerate() {
            let label = match (selected, is_target) {
                // One cell keeps its stars, or only colour would tell a selected target.
                (_, true) if !selected || cell == 0 => format!("*{name}*"),
                (true, _) => format!("[{name}]"),
                (false, _) => name.clone(),
            };
            canvas.write(x, y, &centred(&label, " ", grid.width), ink);
        }
        return;
    }
    let (columns, rows) = if piece.horizontal { (piece.length, 1) } else { (1, piece.length) };
    let ((x, y), inner, height) = (grid.corner(piece.spot), columns * grid.width - 2, rows * grid.height);
    let [upper, side, lower] = match selected {
        true => [["╔", "═", "╗"], ["║", " ", "║"], ["╚", "═", "╝"]],
        false => [["╭", "─", "╮"], ["│", " ", "│"], ["╰", "─", "╯"]],
    };
    let label = if height == 2 { format!(" {name}{star} ") } else { format!("{name}{star}") };
    for row in 0..height {
        let [start, filler, end] = [upper, side, lower][usize::from(row > 0) + usize::from(row == height - 1)];
        let text = if row == (height - 1) / 2 { label.as_str() } else { "" };
        canvas.write(x, y + row, &format!("{start}{}{end}", centred(text, filler, inner)), ink);
    }
    let (middle_x, middle_y) = (x + inner / 2, y + (height - 1) / 2);
    let arrows = match piece.horizontal {
        true => [(x, middle_y, "◄"), (x + inner + 1, middle_y, "►")],
        false => [(middle_x, y, "▲"), (middle_x, y + height - 1, "▼")],
    };
    for (x, y, arrow) in arrows.into_iter().filter(|_| selected) {
        canvas.write(x, y, arrow, Some((BLACK, WHITE)));
    }
}
