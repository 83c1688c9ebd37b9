//! The warehouse: walls, floor, goals, crates and the keeper.

mod characters;
mod floor_plan;

use serde_json::{Value, json};
use tiny_skia::{PathBuilder, Transform};

use self::floor_plan::{FloorPlan, is_shown_wall};
use super::art::{Art, Motion, Scene, Wording};
use super::canvas::{Canvas, Marks};
use super::outline::outline;
use super::shape::{Area, Color, Drawing, Paint, add_polyline, area, vector};
use super::sprites::Sprites;
use super::theme::{DARK, Theme};
use crate::game::{Direction, Spot};
use crate::pack::GameKind;
use crate::play::Action;
use crate::sokoban::Level;

const WOOD: Color = Color(0xeda53f);
const DONE: Color = Color(0x45b86b);
const GOAL: Color = Color(0xe0554a);
/// The rounding of a wall's corners.
const CORNER: f32 = 0.14;
/// How much of a wall's front can be seen.
const WALL_FRONT: f32 = 0.2;
/// Printed steps stand in groups of so many, so that the reader keeps their place.
const STEPS_IN_GROUP: usize = 5;

const WORDING: Wording = Wording {
    name: "Sokoban",
    rules: "Push every box onto a marked goal. Boxes move one at a time and cannot be pulled. Every step is a move.",
    notation: "Each letter is a step: l left, u up, r right, d down. A capital pushes a box.",
    keys: "arrows move · d dead squares",
};

impl Art for Level {
    fn wording(&self) -> &'static Wording {
        &WORDING
    }

    fn bounds(&self) -> Area {
        bounds(self)
    }

    fn ground(&self, theme: &Theme, dead: &[Spot]) -> Drawing {
        ground(&FloorPlan::of(self), theme, dead)
    }

    fn pieces(&self, motion: Option<Motion>) -> Drawing {
        pieces(self, motion)
    }

    fn dead_squares(&self) -> Vec<Spot> {
        self.dead_squares()
    }

    fn printed(&self, solution: &str) -> String {
        solution.as_bytes().chunks(STEPS_IN_GROUP).map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ")
    }

    fn page_setup(&self, _sprites: &mut Sprites) -> Value {
        page_setup(&self.rows())
    }

    fn page_shared(&self, sprites: &mut Sprites) -> Vec<(&'static str, Value)> {
        page_shared(sprites)
    }

    fn characters(&self, marks: &Marks, zoom: usize) -> Canvas {
        characters::warehouse(self, &marks.dead, zoom > 1)
    }

    fn clear_zoom(&self) -> usize {
        1
    }
}

fn page_setup(rows: &[String]) -> Value {
    json!({ "game": GameKind::Sokoban, "rows": rows })
}

fn page_shared(sprites: &mut Sprites) -> Vec<(&'static str, Value)> {
    let boxes = [false, true].map(|on_goal| sprites.number(&wooden_box(on_goal)));
    let keepers = Direction::ALL.iter().map(|&facing| sprites.number(&keeper(facing)));
    vec![("boxSprites", json!(boxes)), ("keeperSprites", keepers.collect())]
}

/// XSB `rows` that need not be a level yet, with all their cells. `None` if they are too many.
pub fn scene(rows: &[String], theme: &Theme, sprites: &mut Sprites) -> Option<Scene> {
    let plan = FloorPlan::sketched(rows)?;
    let bounds = area(0.0, 0.0, plan.size.width as f32, plan.size.height as f32);
    Some(Scene { bounds, ground: ground(&plan, theme, &[]), setup: page_setup(rows), shared: page_shared(sprites) })
}

fn bounds(level: &Level) -> Area {
    let shown =
        level.size().spots().filter(|&spot| is_shown_wall(level, spot)).chain(level.boxes()).chain(level.goals());
    let (x, y) = corner(level.player());
    let (left, top, right, bottom) = shown.map(corner).fold((x, y, x, y), |(left, top, right, bottom), (x, y)| {
        (left.min(x), top.min(y), right.max(x), bottom.max(y))
    });
    area(left, top, right - left + 1.0, bottom - top + 1.0)
}

fn corner(spot: Spot) -> (f32, f32) {
    (spot.column as f32, spot.row as f32)
}

fn ground(plan: &FloorPlan, theme: &Theme, dead: &[Spot]) -> Drawing {
    let size = plan.size;
    let is_wall = |spot| plan.walls[size.index(spot)];
    let is_floor = |spot| plan.floor[size.index(spot)];
    let under_wall = |spot| is_floor(spot) && size.neighbour(spot, Direction::Up).is_some_and(is_wall);
    let mut ground = Drawing::default();

    // The floor runs on beneath the walls, whose round corners would otherwise show the backdrop.
    ground.paint(outline(size, [0.3; 4], |spot| is_wall(spot) || is_floor(spot)), Paint::Fill, theme.floor);
    ground.paint(outline(size, [0.0; 4], is_floor), Paint::Fill, theme.floor);
    let is_dark = |spot: Spot| is_floor(spot) && (spot.row + spot.column) % 2 == 1;
    ground.paint(outline(size, [0.0; 4], is_dark), Paint::Fill, theme.floor_tile);
    ground.paint(outline(size, [0.0, 0.0, 0.0, 0.91], under_wall), Paint::Fill, theme.floor_tile.darker(12));
    if !dead.is_empty() {
        ground.paint(crosses(dead), Paint::Stroke(0.07), theme.floor_tile.darker(38));
    }

    let rounded = Paint::Swell(2.0 * CORNER);
    ground.paint(outline(size, [CORNER; 4], is_wall), rounded, theme.wall.darker(36));
    ground.paint(outline(size, [CORNER, CORNER, CORNER, CORNER + WALL_FRONT], is_wall), rounded, theme.wall);
    for (shade, color) in [theme.wall.lighter(13), theme.wall.darker(13)].into_iter().enumerate() {
        ground.paint(bricks(size.spots().filter(|&spot| is_wall(spot)), shade), Paint::Stroke(0.15), color);
    }

    let (mut brackets, mut diamonds) = (PathBuilder::new(), PathBuilder::new());
    for (x, y) in plan.goals.iter().copied().map(corner) {
        let (x, y) = (x + 0.5, y + 0.5);
        add_polyline(&mut diamonds, &[(x - 0.13, y), (x, y - 0.13), (x + 0.13, y), (x, y + 0.13)]);
        diamonds.close();
        // The brackets stay in sight when the keeper stands on the goal.
        for (dx, dy) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
            let (far_x, far_y) = (x + 0.37 * dx, y + 0.35 * dy);
            add_polyline(&mut brackets, &[(far_x - 0.15 * dx, far_y), (far_x, far_y), (far_x, far_y - 0.15 * dy)]);
        }
    }
    ground.paint(brackets, Paint::Stroke(0.06), GOAL);
    ground.paint(diamonds, Paint::Swell(0.08), GOAL);
    ground
}

fn crosses(spots: &[Spot]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (x, y) in spots.iter().copied().map(corner) {
        add_polyline(&mut path, &[(x + 0.35, y + 0.37), (x + 0.65, y + 0.67)]);
        add_polyline(&mut path, &[(x + 0.65, y + 0.37), (x + 0.35, y + 0.67)]);
    }
    path
}

/// A scatter of bricks in one of two shades. It looks random but depends only on the cell.
fn bricks(walls: impl Iterator<Item = Spot>, shade: usize) -> PathBuilder {
    let mut path = PathBuilder::new();
    for spot in walls {
        let (x, y) = corner(spot);
        let pattern = (spot.row * 3 + spot.column * 2 + spot.row * spot.column % 3) % 5;
        let (upper, lower) = (Some((0.24, 0.25)), Some((0.46, 0.53)));
        let shades = [[upper, lower], [None, upper], [lower, None], [lower, upper], [None, None]][pattern];
        if let Some((left, top)) = shades[shade] {
            add_polyline(&mut path, &[(x + left, y + top), (x + left + 0.28, y + top)]);
        }
    }
    path
}

fn pieces(level: &Level, motion: Option<Motion>) -> Drawing {
    let (facing, done) = match motion {
        Some((Action::Step(direction), done)) => (Some(direction), done),
        _ => (None, 0.0),
    };
    let pushed = facing.and_then(|direction| level.size().neighbour(level.player(), direction));
    let at = |spot: Spot, moves: bool| {
        let ((x, y), (dx, dy)) = (corner(spot), facing.filter(|_| moves).map_or((0.0, 0.0), vector));
        Transform::from_translate(x + dx * done, y + dy * done)
    };
    let crates = [wooden_box(false), wooden_box(true)];
    let mut pieces = Drawing::default();
    for spot in level.boxes() {
        let moves = Some(spot) == pushed;
        let nearest = facing.filter(|_| moves && done > 0.7).and_then(|ahead| level.size().neighbour(spot, ahead));
        pieces.place(&crates[usize::from(level.is_goal(nearest.unwrap_or(spot)))], at(spot, moves));
    }
    pieces.place(&keeper(facing.unwrap_or(Direction::Down)), at(level.player(), true));
    pieces
}

/// A crate. On a goal it is green and ticked.
fn wooden_box(on_goal: bool) -> Drawing {
    let color = if on_goal { DONE } else { WOOD };
    let mut drawing = Drawing::default();
    drawing.slab(area(0.06, 0.1, 0.88, 0.85), 0.11, color.darker(42));
    drawing.slab(area(0.06, 0.04, 0.88, 0.79), 0.11, color);
    drawing.slab(area(0.17, 0.15, 0.66, 0.57), 0.04, color.darker(20));
    if on_goal {
        drawing.line(&[(0.33, 0.44), (0.45, 0.57), (0.68, 0.3)], 0.11, Color::WHITE);
    } else {
        drawing.line(&[(0.18, 0.16), (0.82, 0.71)], 0.11, color);
        drawing.line(&[(0.82, 0.16), (0.18, 0.71)], 0.11, color.lighter(18));
    }
    drawing
}

/// The player, in a hard hat, looking toward `facing`.
fn keeper(facing: Direction) -> Drawing {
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
