//! The car park and Klotski's tray in a terminal.

use unicode_width::UnicodeWidthStr;

use super::{look_of, name_plate};
use crate::draw::canvas::{Canvas, Ink, RED, WALL, WHITE, clipped};
use crate::game::{Direction, Size, Spot};
use crate::rush_hour;
use crate::tiles::klotski;

const ROAD: u8 = 236;
const BLACK: u8 = 16;
const DARK_RED: u8 = 52;
const SIGN: Ink = Some((WHITE, RED));
/// The nearest of a terminal's colours to those of the pictures.
const PAINTS: [u8; 11] = [75, 220, 78, 141, 44, 253, 149, 111, 180, 153, 183];
/// The columns of a name that are shown. Every cell grows to hold the longest.
const LONGEST_NAME: usize = 6;

/// A column and a row of the canvas, or a width and a height.
type Pair = (usize, usize);

/// A canvas, and where the cells of a board lie on it.
struct Yard {
    canvas: Canvas,
    origin: Pair,
    cell: Pair,
}

impl Yard {
    /// The kerb, the cells and the walls, with `margins` on the left, top, right and bottom.
    fn new(size: Size, walls: &[Spot], cell: Pair, [left, top, right, bottom]: [usize; 4]) -> Self {
        let kerb = (size.width * cell.0 + 4, size.height * cell.1 + 2);
        let canvas = Canvas::new(left + kerb.0 + right, top + kerb.1 + bottom);
        let mut yard = Self { canvas, origin: (left + 2, top + 1), cell };
        yard.fill((left, top), kerb, "█", Some((WALL, WALL)));
        for spot in size.spots() {
            match walls.contains(&spot) {
                true => yard.fill(yard.corner(spot), cell, "▒", Some((250, 240))),
                false => yard.floor(spot, "·", (241, ROAD)),
            }
        }
        yard
    }

    fn corner(&self, spot: Spot) -> Pair {
        (self.origin.0 + spot.column * self.cell.0, self.origin.1 + spot.row * self.cell.1)
    }

    fn fill(&mut self, (x, y): Pair, (width, height): Pair, symbol: &str, ink: Ink) {
        (y..y + height).for_each(|y| self.canvas.write(x, y, &symbol.repeat(width), ink));
    }

    fn floor(&mut self, spot: Spot, mark: &str, ink: (u8, u8)) {
        let ((x, y), (width, height)) = (self.corner(spot), self.cell);
        self.fill((x, y), self.cell, " ", Some((ink.1, ink.1)));
        self.canvas.write(x + (width - 1) / 2, y + (height - 1) / 2, mark, Some(ink));
    }

    /// The target's name carries a star, and the selected piece has a double line or brackets.
    fn piece(&mut self, name: &str, spots: &[Spot], is_target: bool, selected: bool) {
        let ink = if is_target { SIGN } else { Some((BLACK, PAINTS[look_of(name) % PAINTS.len()])) };
        let (name, star) = (clipped(name, LONGEST_NAME), if is_target { "*" } else { "" });
        if self.cell.1 == 1 {
            for (cell, &spot) in spots.iter().enumerate() {
                let label = match (selected, is_target) {
                    (true, true) if spots.len() == 1 => format!("[{name}*"),
                    // One cell keeps its stars, or only colour would tell a selected target.
                    (_, true) if !selected || cell == 0 => format!("*{name}*"),
                    (true, _) => format!("[{name}]"),
                    (false, _) => name.clone(),
                };
                let (x, y) = self.corner(spot);
                self.canvas.write(x, y, &centred(&label, " ", self.cell.0), ink);
            }
            return;
        }
        spots.iter().for_each(|&spot| self.outline(spot, spots, selected, ink));
        let (corner, size) = name_plate(spots);
        let ((x, y), inner, height) = (self.corner(corner), size.width * self.cell.0 - 2, size.height * self.cell.1);
        let label = format!("{name}{star}");
        let label = if height == 2 && label.width() + 2 <= inner { format!(" {label} ") } else { label };
        self.canvas.write(x + 1 + inner.saturating_sub(label.width()) / 2, y + (height - 1) / 2, &label, ink);
    }

    /// One cell of the piece that covers `spots`.
    fn outline(&mut self, spot: Spot, spots: &[Spot], selected: bool, ink: Ink) {
        let [across, along, corners @ ..] = match selected {
            true => ["═", "║", "╔", "╗", "╚", "╝"],
            false => ["─", "│", "╭", "╮", "╰", "╯"],
        };
        let is_outside = |right: isize, down: isize| {
            let next = spot.row.checked_add_signed(down).zip(spot.column.checked_add_signed(right));
            next.is_none_or(|(row, column)| !spots.contains(&Spot::new(row, column)))
        };
        // Toward the neighbouring cell, from a character on the edge of this one.
        let edge = |place: usize, length: usize| isize::from(place == length - 1) - isize::from(place == 0);
        let ((left, top), (width, height)) = (self.corner(spot), self.cell);
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let (right, down) = (edge(x, width), edge(y, height));
            let corner = usize::from(right > 0) + 2 * usize::from(down > 0);
            let symbol = match (is_outside(right, 0), is_outside(0, down)) {
                (true, true) => corners[corner],
                (true, false) => along,
                (false, true) => across,
                (false, false) if is_outside(right, down) => corners[3 - corner],
                (false, false) => " ",
            };
            self.canvas.write(left + x, top + y, symbol, ink);
        }
    }
}

fn centred(text: &str, filler: &str, width: usize) -> String {
    let spare = width.saturating_sub(text.width());
    format!("{}{text}{}", filler.repeat(spare / 2), filler.repeat(spare - spare / 2))
}

/// A sign stands beside the exit, and arrows on the selected piece.
pub fn car_park(level: &rush_hour::Level, selected: Option<usize>, zoom: usize) -> Canvas {
    const SIGN_WIDTH: usize = 7;
    let (size, exit) = (level.size(), level.exit());
    let longest_name = level.pieces().iter().map(|piece| piece.name.width()).max().unwrap_or(0).min(LONGEST_NAME);
    let width = (2 * zoom).max(longest_name + 2 + usize::from(zoom > 1)).max(3);
    let mut margins = [0; 4];
    margins[exit as usize] = if exit.is_horizontal() { SIGN_WIDTH } else { 1 };
    let mut yard = Yard::new(size, level.walls(), (width, zoom), margins);
    let ((left, top), (right, bottom)) = (yard.origin, yard.corner(Spot::new(size.height, size.width)));
    let (x, y) = yard.corner(level.pieces()[level.target()].spot);
    let (middle, centred) = (y + (zoom - 1) / 2, (x + width / 2).saturating_sub(3));
    let (gap, extent, sign, at) = match exit {
        Direction::Left => ((left - 2, y), (2, zoom), "EXIT <", (0, middle)),
        Direction::Right => ((right, y), (2, zoom), "> EXIT", (right + 3, middle)),
        Direction::Up => ((x, top - 1), (width, 1), "^ EXIT", (centred, 0)),
        Direction::Down => ((x, bottom), (width, 1), "v EXIT", (centred, bottom + 1)),
    };
    yard.fill(gap, extent, " ", Some((ROAD, ROAD)));
    yard.canvas.write(at.0, at.1, sign, SIGN);
    for (index, piece) in level.pieces().iter().enumerate() {
        yard.piece(&piece.name, &Vec::from_iter(piece.spots()), index == level.target(), selected == Some(index));
    }
    if let Some(piece) = selected.filter(|_| zoom > 1).map(|index| &level.pieces()[index]) {
        let (columns, rows) = if piece.horizontal { (piece.length, 1) } else { (1, piece.length) };
        let ((x, y), (width, height)) = (yard.corner(piece.spot), (columns * width, rows * zoom));
        let (middle_x, middle_y) = (x + (width - 2) / 2, y + (height - 1) / 2);
        let arrows = match piece.horizontal {
            true => [(x, middle_y, "◄"), (x + width - 1, middle_y, "►")],
            false => [(middle_x, y, "▲"), (middle_x, y + height - 1, "▼")],
        };
        arrows.into_iter().for_each(|(x, y, arrow)| yard.canvas.write(x, y, arrow, Some((BLACK, WHITE))));
    }
    yard.canvas.focus = yard.corner(level.pieces()[selected.unwrap_or(level.target())].spot);
    yard.canvas
}

/// Pieces hide the goal, and so the kerb points at its rows and columns.
pub fn tray(level: &klotski::Level, selected: Option<usize>, zoom: usize) -> Canvas {
    let (size, pieces, goal) = (level.size(), level.pieces(), level.goal_spots());
    let mut yard = Yard::new(size, &level.walls(), (2 * zoom + 1, zoom), [0; 4]);
    goal.iter().for_each(|&spot| yard.floor(spot, "*", (WHITE, DARK_RED)));
    let beyond = |side: fn(&Spot) -> usize| goal.iter().map(side).max().unwrap_or(0) + 1;
    let (left, top) = yard.corner(level.goal());
    let (right, bottom) = yard.corner(Spot::new(beyond(|spot| spot.row), beyond(|spot| spot.column)));
    let kerb = yard.corner(Spot::new(size.height, size.width));
    let word = ["", "GOAL", " GOAL "].into_iter().rfind(|word| word.len() + 2 <= right - left).unwrap_or_default();
    yard.canvas.write(left, kerb.1, &centred(word, "^", right - left), SIGN);
    yard.fill((kerb.0, top), (2, bottom - top), "<", SIGN);
    for (index, piece) in pieces.iter().enumerate() {
        yard.piece(&piece.name, &piece.spots, index == level.target(), selected == Some(index));
    }
    yard.canvas.focus = yard.corner(pieces[selected.unwrap_or(level.target())].spots[0]);
    yard.canvas
}
