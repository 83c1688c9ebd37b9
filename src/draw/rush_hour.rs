//! The car park: kerb, exit, barriers, cars and trucks.

use serde_json::{Value, json};
use tiny_skia::{Point, Transform};

use super::art::{Art, Motion, Wording};
use super::canvas::{Canvas, Marks};
use super::shape::{Area, Color, Drawing, area, turned, vector};
use super::sliding::{KERB, PAINTS, characters, look_of, lot, star, yard};
use super::svg::Sprites;
use super::text::{Anchor, Font, spelled_out};
use super::theme::{DARK, RED, Theme};
use crate::game::{Direction, Spot};
use crate::pack::GameKind;
use crate::play::Action;
use crate::rush_hour::Level;

/// How far the exit's ramp reaches beyond the cells.
const RAMP: f32 = 0.95;
const GLASS: Color = Color(0x232c47);
const LAMP: Color = Color(0xfff6c9);

const WORDING: Wording = Wording {
    name: "Traffic-jam puzzles",
    rules: "Get the red car with the star to the exit. Pieces slide only lengthwise. A slide of any distance is one move.",
    notation: "B+2 slides B two cells right or down. B-2 slides it two cells left or up.",
    keys: "arrows slide or select · Tab or Shift+name selects",
};

impl Art for Level {
    fn wording(&self) -> &'static Wording {
        &WORDING
    }

    fn bounds(&self) -> Area {
        bounds(self)
    }

    fn ground(&self, theme: &Theme, _dead: &[Spot]) -> Drawing {
        ground(self, theme)
    }

    fn pieces(&self, motion: Option<Motion>) -> Drawing {
        pieces(self, motion)
    }

    fn printed(&self, solution: &str) -> String {
        spelled_out(solution)
    }

    fn page_setup(&self, sprites: &mut Sprites) -> Value {
        let pieces = self.pieces().iter().enumerate().map(|(index, piece)| {
            json!({
                "name": piece.name,
                "x": piece.spot.column,
                "y": piece.spot.row,
                "length": piece.length,
                "horizontal": piece.horizontal,
                "sprite": sprites.number(&vehicle(self, index)),
            })
        });
        json!({
            "game": GameKind::RushHour,
            "width": self.size().width,
            "height": self.size().height,
            "walls": self.walls().iter().map(|wall| [wall.column, wall.row]).collect::<Vec<_>>(),
            "pieces": pieces.collect::<Vec<_>>(),
            "target": self.target(),
            "exit": self.exit() as usize,
        })
    }

    fn page_shared(&self, _sprites: &mut Sprites) -> Vec<(&'static str, Value)> {
        vec![("ramp", json!(RAMP))]
    }

    fn characters(&self, marks: &Marks, zoom: usize) -> Canvas {
        characters::car_park(self, marks.selected, zoom)
    }

    /// With one row for a cell, pieces have no outline.
    fn clear_zoom(&self) -> usize {
        2
    }
}

fn bounds(level: &Level) -> Area {
    let (framed, (right, down), extra) = (lot(level.size()).inset(-KERB), vector(level.exit()), RAMP - KERB);
    let grown =
        Area { width: framed.width + extra * right.abs(), height: framed.height + extra * down.abs(), ..framed };
    grown.shifted(extra * right.min(0.0), extra * down.min(0.0))
}

fn ground(level: &Level, theme: &Theme) -> Drawing {
    let mut ground = yard(level.size(), level.walls(), theme);
    exit(&mut ground, level, theme);
    ground
}

/// A gap in the kerb, with an arrow and the word.
fn exit(ground: &mut Drawing, level: &Level, theme: &Theme) {
    let (lot, target, side) = (lot(level.size()), level.pieces()[level.target()].spot, level.exit());
    let (lane_x, lane_y) = (target.column as f32 + 0.5, target.row as f32 + 0.5);
    let (x, y) = [(0.0, lane_y), (lane_x, 0.0), (lot.width, lane_y), (lane_x, lot.height)][side as usize];
    let mut ramp = Drawing::default();
    ramp.slab(area(0.0, -0.5, RAMP, 1.0), 0.0, theme.road);
    for edge in [-0.52, 0.52] {
        ramp.line(&[(0.09, edge), (RAMP - 0.04, edge)], 0.08, RED);
    }
    ground.place(&ramp, turned(side, x, y));

    let (right, down) = vector(side);
    let (x, y) = (x + right * RAMP / 2.0, y + down * RAMP / 2.0);
    Font::bold(0.29, theme.ink).draw(ground, "EXIT", Anchor::Middle, (x, y - 0.2));
    let mut arrow = Drawing::default();
    for shift in [-0.1, 0.1] {
        arrow.line(&[(shift - 0.06, -0.13), (shift + 0.06, 0.0), (shift - 0.06, 0.13)], 0.075, RED.lighter(22));
    }
    ground.place(&arrow, turned(side, x, y + 0.17));
}

fn pieces(level: &Level, motion: Option<Motion>) -> Drawing {
    let mut pieces = Drawing::default();
    for (index, piece) in level.pieces().iter().enumerate() {
        let along = match motion {
            Some((Action::Slide(slide), done)) if slide.piece == index => slide.distance as f32 * done,
            _ => 0.0,
        };
        let (right, down) = if piece.horizontal { (along, 0.0) } else { (0.0, along) };
        let at = Transform::from_translate(piece.spot.column as f32 + right, piece.spot.row as f32 + down);
        pieces.place(&vehicle(level, index), at);
    }
    pieces
}

/// A piece with its name on the roof, and its top left corner at the origin.
fn vehicle(level: &Level, index: usize) -> Drawing {
    let (piece, is_target) = (&level.pieces()[index], index == level.target());
    let number = look_of(&piece.name);
    let color = if is_target { RED } else { Color(PAINTS[number % PAINTS.len()]) };
    let forward = if piece.horizontal { Direction::Right } else { Direction::Down };
    let facing = match is_target {
        true => level.exit(),
        false if number.is_multiple_of(3) => forward.opposite(),
        false => forward,
    };
    let half = piece.length as f32 / 2.0;
    let (x, y) = if piece.horizontal { (half, 0.5) } else { (0.5, half) };
    let (body, roof) = if piece.length == 2 { car(color, is_target) } else { truck(half, color, is_target) };

    let mut underside = Drawing::default();
    for axle in [-half + 0.3, half - 0.62] {
        underside.slab(area(axle, -0.435, 0.32, 0.87), 0.06, Color(0x0f1322));
    }
    underside.slab(
        area(-half + 0.07, -0.39, 2.0 * half - 0.14, 0.78),
        if piece.length == 2 { 0.26 } else { 0.12 },
        color.darker(48),
    );
    let mut drawing = Drawing::default();
    drawing.place(&underside, turned(facing, x, y + 0.03));
    let placed = turned(facing, x, y - 0.03);
    drawing.place(&body, placed);

    let mut label = Point::from_xy(roof, 0.0);
    placed.map_point(&mut label);
    let name = spelled_out(&piece.name);
    let font = Font::bold(0.46, if is_target { Color::WHITE } else { DARK }).shrunk(&name, 0.54);
    font.draw(&mut drawing, &name, Anchor::Middle, (label.x, label.y));
    drawing
}

/// A car around the origin that points right, and the x of the middle of its roof.
fn car(color: Color, is_target: bool) -> (Drawing, f32) {
    let mut car = Drawing::default();
    car.slab(area(-0.93, -0.39, 1.86, 0.78), 0.26, color);
    for side in [-1.0, 1.0] {
        car.line(&[(0.84, 0.17 * side), (0.79, 0.27 * side)], 0.085, LAMP);
        car.line(&[(-0.87, 0.15 * side), (-0.83, 0.25 * side)], 0.06, color.darker(35));
    }
    car.slab(area(-0.7, -0.315, 1.14, 0.63), 0.19, GLASS);
    car.slab(area(-0.54, -0.315, 0.73, 0.63), 0.09, if is_target { color } else { color.lighter(28) });
    car.line(&[(0.3, -0.17), (0.32, -0.04)], 0.045, GLASS.lighter(40));
    if is_target {
        car.place(&star(Color::WHITE), Transform::from_translate(0.63, 0.0));
    }
    (car, -0.175)
}

/// A truck that reaches `half` its length either way, like [`car`].
fn truck(half: f32, color: Color, is_target: bool) -> (Drawing, f32) {
    let (mut truck, cab) = (Drawing::default(), half - 0.78);
    truck.slab(area(cab, -0.37, 0.71, 0.74), 0.16, color);
    truck.slab(area(half - 0.4, -0.29, 0.19, 0.58), 0.07, GLASS);
    for side in [-1.0, 1.0] {
        truck.line(&[(half - 0.125, 0.15 * side), (half - 0.135, 0.25 * side)], 0.07, LAMP);
    }
    let load = area(-half + 0.07, -0.4, cab + half - 0.12, 0.8);
    truck.slab(load, 0.08, color);
    truck.slab(load.inset(0.08), 0.04, if is_target { color } else { color.lighter(28) });
    let middle = load.centre().0;
    for rib in [load.x + 0.24, load.x + 0.42, load.right() - 0.42, load.right() - 0.24] {
        truck.line(&[(rib, -0.22), (rib, 0.22)], 0.05, color.darker(10));
    }
    if is_target {
        truck.place(&star(Color::WHITE), Transform::from_translate(cab + 0.19, 0.0));
    }
    (truck, middle)
}
