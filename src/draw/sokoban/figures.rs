//! The art of each tile, in a cell at the origin. Each has a shape of its own, so colour only repeats it.

use std::f32::consts::TAU;

use tiny_skia::{PathBuilder, Transform};

use super::{CRACK, DOOR, EXIT, HOLE, ICE, PLATE};
use crate::draw::shape::{Area, Color, Drawing, Paint, add_polyline, area, vector};
use crate::draw::theme::DARK;
use crate::game::Direction;
use crate::tiles::pushing::{GOAL, Rule};

const WOOD: Color = Color(0xeda53f);
const DONE: Color = Color(0x45b86b);
pub const GOAL_RED: Color = Color(0xe0554a);
/// Of plain goals where red has a meaning.
pub const GOAL_BROWN: Color = Color(0x9a7440);
pub const FROST: Color = Color(0xbfe8f7);
const EARTH: Color = Color(0x8a6a48);
/// Plates and doors share a colour and a ring.
const VIOLET: Color = Color(0x9558d6);
const TEAL: Color = Color(0x14958d);

/// A colour of boxes and goals, and the emblem that tells it from the others.
pub struct Colour {
    pub box_symbol: char,
    pub goal_symbol: char,
    /// Among a terminal's 256.
    pub ink: u8,
    paint: Color,
    /// About 2 wide, around the origin.
    emblem: fn() -> PathBuilder,
}

pub const COLOURS: [Colour; 3] = [
    Colour { box_symbol: 'R', goal_symbol: 'r', ink: 160, paint: Color(0xe2444c), emblem: heart },
    Colour { box_symbol: 'G', goal_symbol: 'g', ink: 29, paint: Color(0x1e8f4e), emblem: triangle },
    Colour { box_symbol: 'B', goal_symbol: 'b', ink: 20, paint: Color(0x3583e8), emblem: star },
];

impl Colour {
    /// The colour of a box or a goal, unless it is plain.
    pub fn of(symbol: char) -> Option<&'static Self> {
        COLOURS.iter().find(|colour| symbol == colour.box_symbol || symbol == colour.goal_symbol)
    }

    /// On a goal that takes it, it bears a tick.
    pub fn painted_box(&self, on_goal: bool) -> Drawing {
        let mut drawing = blank_box(self.paint);
        self.stamp(&mut drawing, (0.5, 0.44), 0.2, Color::WHITE);
        if on_goal {
            drawing.disc(0.8, 0.18, 0.18, self.paint.darker(42));
            drawing.disc(0.8, 0.18, 0.15, Color::WHITE);
            drawing.line(&[(0.72, 0.185), (0.78, 0.245), (0.88, 0.12)], 0.06, self.paint.darker(42));
        }
        drawing
    }

    fn goal(&self) -> Drawing {
        let (mut drawing, mut corners) = (Drawing::default(), PathBuilder::new());
        drawing.slab(area(0.13, 0.15, 0.74, 0.7), 0.03, self.paint.lighter(78));
        add_brackets(&mut corners, 0.5, 0.5);
        drawing.paint(corners, Paint::Stroke(0.06), self.paint);
        self.stamp(&mut drawing, (0.5, 0.5), 0.18, self.paint);
        drawing
    }

    fn stamp(&self, drawing: &mut Drawing, (x, y): (f32, f32), radius: f32, color: Color) {
        let place = Transform::from_row(radius, 0.0, 0.0, radius, x, y);
        drawing.paint_at((self.emblem)(), place, Paint::Swell(0.25), color);
    }
}

fn heart() -> PathBuilder {
    let mut path = PathBuilder::new();
    path.move_to(0.0, 0.9);
    path.cubic_to(-1.85, -0.3, -0.55, -1.4, 0.0, -0.4);
    path.cubic_to(0.55, -1.4, 1.85, -0.3, 0.0, 0.9);
    path.close();
    path
}

fn triangle() -> PathBuilder {
    closed(&[(0.0, -0.9), (0.95, 0.75), (-0.95, 0.75)])
}

fn star() -> PathBuilder {
    let point = |index: u8| {
        let (radius, (sin, cos)) = ([1.05, 0.45][usize::from(index % 2)], (f32::from(index) * TAU / 10.0).sin_cos());
        (radius * sin, 0.08 - radius * cos)
    };
    closed(&Vec::from_iter((0..10).map(point)))
}

fn closed(corners: &[(f32, f32)]) -> PathBuilder {
    let mut path = PathBuilder::new();
    add_polyline(&mut path, corners);
    path.close();
    path
}

/// The box with this `symbol`.
pub fn any_box(symbol: char, on_goal: bool) -> Drawing {
    Colour::of(symbol).map_or_else(|| wooden_box(on_goal), |colour| colour.painted_box(on_goal))
}

fn blank_box(color: Color) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.slab(area(0.06, 0.1, 0.88, 0.85), 0.11, color.darker(42));
    drawing.slab(area(0.06, 0.04, 0.88, 0.79), 0.11, color);
    drawing.slab(area(0.17, 0.15, 0.66, 0.57), 0.04, color.darker(20));
    drawing
}

/// A crate. On a goal it is green and ticked.
pub fn wooden_box(on_goal: bool) -> Drawing {
    let mut drawing = blank_box(if on_goal { DONE } else { WOOD });
    if on_goal {
        drawing.line(&[(0.33, 0.44), (0.45, 0.57), (0.68, 0.3)], 0.11, Color::WHITE);
    } else {
        drawing.line(&[(0.18, 0.16), (0.82, 0.71)], 0.11, WOOD);
        drawing.line(&[(0.82, 0.16), (0.18, 0.71)], 0.11, WOOD.lighter(18));
    }
    drawing
}

/// The player, in a hard hat, looking toward `facing`.
pub fn keeper(facing: Direction) -> Drawing {
    let (overalls, hat, skin) = (Color(0x2f6fe0), Color(0xff7a2f), Color(0xf2b98c));
    let (right, down) = vector(facing);
    let mut drawing = Drawing::default();
    for side in [-1.0, 1.0] {
        drawing.oval(area(0.41 + 0.11 * side, 0.85, 0.18, 0.11), DARK);
        drawing.disc(0.5 + 0.25 * side, 0.73, 0.065, skin.darker(8));
    }
    drawing.slab(area(0.28, 0.55, 0.44, 0.35), 0.13, overalls);
    drawing.disc(0.5, 0.41, 0.265, skin.darker(25));
    drawing.disc(0.5, 0.4, 0.25, skin);
    let mut dome = PathBuilder::new();
    dome.move_to(0.23, 0.33);
    dome.cubic_to(0.23, -0.04, 0.77, -0.04, 0.77, 0.33);
    dome.close();
    drawing.paint(dome, Paint::Fill, hat);
    drawing.line(&[(0.5, 0.08), (0.5, 0.22)], 0.09, hat.lighter(35));
    drawing.line(&[(0.22 + 0.04 * right, 0.32), (0.78 + 0.04 * right, 0.32)], 0.08, hat.darker(18));
    for side in [-1.0, 1.0] {
        drawing.oval(area(0.467 + 0.09 * side + 0.07 * right, 0.405 + 0.025 * down, 0.066, 0.095), DARK);
    }
    drawing
}

/// Plain goals, on the cells with these top left `corners`.
pub fn plain_goals(corners: impl Iterator<Item = (f32, f32)>, color: Color) -> Drawing {
    let (mut drawing, mut brackets, mut diamonds) = (Drawing::default(), PathBuilder::new(), PathBuilder::new());
    for (x, y) in corners {
        let (x, y) = (x + 0.5, y + 0.5);
        add_polyline(&mut diamonds, &[(x - 0.13, y), (x, y - 0.13), (x + 0.13, y), (x, y + 0.13)]);
        diamonds.close();
        add_brackets(&mut brackets, x, y);
    }
    drawing.paint(brackets, Paint::Stroke(0.06), color);
    drawing.paint(diamonds, Paint::Swell(0.08), color);
    drawing
}

/// The corners of a goal, which stay in sight when the keeper stands on it.
fn add_brackets(path: &mut PathBuilder, x: f32, y: f32) {
    for (dx, dy) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
        let (far_x, far_y) = (x + 0.37 * dx, y + 0.35 * dy);
        add_polyline(path, &[(far_x - 0.15 * dx, far_y), (far_x, far_y), (far_x, far_y - 0.15 * dy)]);
    }
}

/// A chequered flag on a mat.
fn exit() -> Drawing {
    const SQUARE: f32 = 0.115;
    let mut drawing = Drawing::default();
    drawing.slab(area(0.03, 0.03, 0.94, 0.94), 0.14, TEAL);
    drawing.slab(area(0.09, 0.09, 0.82, 0.82), 0.09, TEAL.lighter(62));
    drawing.oval(area(0.18, 0.75, 0.22, 0.09), TEAL);
    let flag = area(0.31, 0.22, 4.0 * SQUARE, 3.0 * SQUARE);
    drawing.slab(flag.inset(-0.022), 0.02, DARK);
    for (column, row) in (0..12_u8).map(|index| (index % 4, index / 4)).filter(|(x, y)| (x + y) % 2 == 0) {
        let square = Area { width: SQUARE, height: SQUARE, ..flag };
        drawing.slab(square.shifted(SQUARE * f32::from(column), SQUARE * f32::from(row)), 0.0, Color::WHITE);
    }
    drawing.line(&[(0.285, 0.18), (0.285, 0.78)], 0.055, DARK);
    drawing
}

/// A pit, of which the far side can be seen.
pub fn hole() -> Drawing {
    let mut drawing = Drawing::default();
    drawing.slab(area(0.04, 0.04, 0.92, 0.92), 0.22, EARTH.lighter(45));
    drawing.slab(area(0.08, 0.08, 0.84, 0.84), 0.19, EARTH.darker(15));
    drawing.slab(area(0.08, 0.22, 0.84, 0.7), 0.19, EARTH.darker(58));
    drawing.slab(area(0.08, 0.34, 0.84, 0.58), 0.19, Color(0x0d1020));
    for (x, y) in [(0.27, 0.155), (0.58, 0.14)] {
        drawing.line(&[(x, y), (x + 0.12, y)], 0.04, EARTH.lighter(12));
    }
    drawing
}

/// A slab that is about to give way.
pub fn crack() -> Drawing {
    let (mut drawing, mut thin) = (Drawing::default(), PathBuilder::new());
    drawing.slab(area(0.04, 0.04, 0.92, 0.92), 0.12, EARTH.lighter(45));
    drawing.slab(area(0.07, 0.07, 0.86, 0.83), 0.1, EARTH.lighter(64));
    add_polyline(&mut thin, &[(0.08, 0.4), (0.22, 0.36), (0.3, 0.49), (0.47, 0.5)]);
    add_polyline(&mut thin, &[(0.53, 0.35), (0.68, 0.37), (0.75, 0.24), (0.9, 0.2)]);
    add_polyline(&mut thin, &[(0.6, 0.64), (0.76, 0.6), (0.92, 0.7)]);
    add_polyline(&mut thin, &[(0.3, 0.49), (0.27, 0.65), (0.16, 0.76)]);
    drawing.paint(thin, Paint::Stroke(0.035), EARTH.darker(35));
    let rift = [(0.44, 0.08), (0.39, 0.22), (0.53, 0.35), (0.47, 0.5), (0.6, 0.64), (0.5, 0.77), (0.54, 0.9)];
    drawing.line(&rift, 0.06, EARTH.darker(55));
    drawing
}

/// Adds the gleam of the ice on the cell whose top left corner is given.
pub fn add_gleam(path: &mut PathBuilder, (x, y): (f32, f32)) {
    for (left, bottom, length) in [(0.2, 0.48, 0.26), (0.3, 0.6, 0.1), (0.58, 0.8, 0.2)] {
        add_polyline(path, &[(x + left, y + bottom), (x + left + length, y + bottom - length)]);
    }
}

fn ice() -> Drawing {
    let (mut drawing, mut gleam) = (Drawing::default(), PathBuilder::new());
    drawing.slab(area(0.02, 0.02, 0.96, 0.96), 0.12, FROST.darker(22));
    drawing.slab(area(0.06, 0.06, 0.88, 0.88), 0.09, FROST);
    add_gleam(&mut gleam, (0.0, 0.0));
    drawing.paint(gleam, Paint::Stroke(0.06), Color::WHITE);
    drawing
}

/// A round button in a steel frame.
fn plate() -> Drawing {
    let mut drawing = Drawing::default();
    drawing.slab(area(0.03, 0.03, 0.94, 0.94), 0.14, VIOLET.lighter(40));
    drawing.slab(area(0.08, 0.08, 0.84, 0.84), 0.1, VIOLET.lighter(80));
    drawing.oval(area(0.19, 0.26, 0.62, 0.55), VIOLET.darker(42));
    drawing.oval(area(0.19, 0.19, 0.62, 0.55), VIOLET);
    drawing.oval(area(0.35, 0.33, 0.3, 0.27), Color::WHITE);
    drawing.oval(area(0.42, 0.395, 0.16, 0.14), VIOLET);
    drawing
}

/// An open door: the sill, with the sockets into which the bars have sunk.
pub fn doorway() -> Drawing {
    let mut drawing = Drawing::default();
    drawing.slab(area(0.03, 0.03, 0.94, 0.94), 0.08, VIOLET.lighter(80));
    for (x, y) in [(0.02, 0.02), (0.82, 0.02), (0.02, 0.82), (0.82, 0.82)] {
        drawing.slab(area(x, y, 0.16, 0.16), 0.05, VIOLET);
    }
    for x in BARS {
        drawing.line(&[(x, 0.3), (x, 0.7)], 0.06, VIOLET.lighter(52));
    }
    drawing
}

/// The middles of a door's bars.
const BARS: [f32; 3] = [0.3, 0.5, 0.7];

/// A closed door: a barred gate, with the ring of the plates as its lock.
pub fn door() -> Drawing {
    let mut drawing = Drawing::default();
    drawing.slab(area(0.01, 0.06, 0.98, 0.93), 0.08, VIOLET.darker(42));
    drawing.slab(area(0.01, 0.01, 0.98, 0.84), 0.08, VIOLET);
    drawing.slab(area(0.13, 0.13, 0.74, 0.61), 0.04, VIOLET.darker(70));
    for x in BARS {
        drawing.slab(area(x - 0.04, 0.13, 0.08, 0.61), 0.0, VIOLET.lighter(45));
    }
    drawing.disc(0.5, 0.435, 0.19, VIOLET);
    drawing.disc(0.5, 0.435, 0.135, Color::WHITE);
    drawing.disc(0.5, 0.435, 0.07, VIOLET);
    drawing
}

/// One cell of the ground with this `symbol`; nothing for floor or wall. A door is open.
pub fn ground(symbol: char) -> Drawing {
    match symbol {
        GOAL => plain_goals([(0.0, 0.0)].into_iter(), GOAL_BROWN),
        EXIT => exit(),
        HOLE => hole(),
        ICE => ice(),
        PLATE => plate(),
        DOOR => doorway(),
        CRACK => crack(),
        _ => Colour::of(symbol).map(Colour::goal).unwrap_or_default(),
    }
}

/// A small copy of the ground with this `symbol`, for the corner of whatever hides it.
pub fn badge(symbol: char) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.slab(area(0.55, 0.55, 0.45, 0.45), 0.08, DARK);
    drawing.slab(area(0.57, 0.57, 0.41, 0.41), 0.06, Color::WHITE);
    drawing.place(&ground(symbol), Transform::from_row(0.41, 0.0, 0.0, 0.41, 0.57, 0.57));
    drawing
}

/// What stands for `rule` in a key, one or two cells wide.
pub fn icon(rule: Rule) -> Drawing {
    let figures = match rule {
        Rule::Doors => vec![plate(), door()],
        Rule::Colours => vec![COLOURS[0].painted_box(false), COLOURS[0].goal()],
        Rule::Chains => vec![wooden_box(false), wooden_box(false)],
        _ => vec![rule.tiles().first().map_or_else(|| wooden_box(false), |tile| ground(tile.symbol))],
    };
    let mut drawing = Drawing::default();
    for (place, figure) in figures.iter().enumerate() {
        drawing.place(figure, Transform::from_translate(place as f32, 0.0));
    }
    drawing
}
