//! The car park in a terminal.

use unicode_width::UnicodeWidthStr;

use super::{TERMINAL_PAINTS, look_of};
use crate::draw::canvas::{Canvas, RED, WALL, WHITE, clipped};
use crate::game::{Direction, Spot};
use crate::rush_hour::Level;

const ROAD: u8 = 236;
const BLACK: u8 = 16;
/// The columns of a name that are shown. Every cell grows to hold the longest.
const LONGEST_NAME: usize = 6;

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

pub fn car_park(level: &Level, selected: Option<usize>, zoom: usize) -> Canvas {
    const SIGN: usize = 7;
    let (size, exit) = (level.size(), level.exit());
    let longest_name = level.pieces().iter().map(|piece| piece.name.width()).max().unwrap_or(0).min(LONGEST_NAME);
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
    canvas.focus = grid.corner(level.pieces()[selected.unwrap_or(level.target())].spot);
    canvas
}

/// The target's name carries a star, and the selected piece has arrows or brackets.
fn vehicle(canvas: &mut Canvas, grid: &Grid, level: &Level, index: usize, selected: bool) {
    let (piece, is_target) = (&level.pieces()[index], index == level.target());
    let ink = Some(if is_target {
        (WHITE, RED)
    } else {
        (BLACK, TERMINAL_PAINTS[look_of(&piece.name) % TERMINAL_PAINTS.len()])
    });
    let (name, star) = (clipped(&piece.name, LONGEST_NAME), if is_target { "*" } else { "" });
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
