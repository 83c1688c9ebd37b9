//! Klotski's tray: blocks of any shape, and the goal under and over them.

use serde_json::{Value, json};
use tiny_skia::{PathBuilder, Transform};

use super::art::{Art, Motion, Wording};
use super::canvas::{Canvas, Marks};
use super::outline::outline;
use super::shape::{Area, Color, Drawing, Paint, add_polyline, area, turned, vector};
use super::sliding::{KERB, PAINTS, characters, lot, name_plate, star, yard};
use super::svg::{Sprites, path_data};
use super::text::{Anchor, Font};
use super::theme::{DARK, RED, Theme};
use crate::game::{Direction, Size, Spot};
use crate::pack::GameKind;
use crate::play::Action;
use crate::tiles::klotski::{Level, Piece};

/// Between a block and the edge of its cells.
const GAP: f32 = 0.045;
/// The radius of a block's corners, and the height of its front.
const CORNER: f32 = 0.11;
const FRONT: f32 = 0.08;
/// A longer way takes no more time than one of so many steps.
const LONGEST_WAY: usize = 7;
/// Those that get a paint of their own, in the order of the paints. A digit is a row, and a bit a cell.
const COMMON_SHAPES: [usize; 10] = [0x11, 0x1, 0x3, 0x33, 0x7, 0x111, 0x13, 0x23, 0x31, 0x32];

const WORDING: Wording = Wording {
    name: "Sliding-block puzzles",
    rules: "Get the red block with the star into the dashed outline. Taking one block any way, round corners too, is one move.",
    notation: "B:ddl slides B down, down and left. The other steps are u for up and r for right.",
    keys: "arrows slide or select · Tab or Shift+name selects",
};

impl Art for Level {
    fn wording(&self) -> &'static Wording {
        &WORDING
    }

    fn bounds(&self) -> Area {
        lot(self.size()).inset(-KERB)
    }

    fn ground(&self, theme: &Theme, _dead: &[Spot]) -> Drawing {
        let (mut ground, target) = (yard(self.size(), &self.walls(), theme), target_form(self));
        let (mut goal, tint) = (Drawing::default(), theme.road_tile.toward(RED, 30));
        target.paint(&mut goal, GAP, 0.0, tint);
        let plate = target.plate();
        add_star(&mut goal, plate.width.min(plate.height), plate.centre(), tint.toward(RED, 55));
        ground.place(&goal, shifted_to(self.goal()));
        gate(&mut ground, self, target.size);
        ground
    }

    fn pieces(&self, motion: Option<Motion>) -> Drawing {
        let mut drawing = Drawing::default();
        for (index, piece) in self.pieces().iter().enumerate() {
            let (right, down) = match motion {
                Some((Action::Shift(shift), done)) if shift.piece == index => {
                    along(&self.route(shift).unwrap_or_default(), done)
                }
                _ => (0.0, 0.0),
            };
            drawing.place(&block(piece, index == self.target()), shifted_to(piece.corner).post_translate(right, down));
        }
        drawing.place(&target_form(self).dashes(), shifted_to(self.goal()));
        drawing
    }

    fn duration(&self, action: Action) -> f32 {
        let Action::Shift(shift) = action else { return 1.0 };
        0.75 + 0.25 * self.route(shift).map_or(1, |route| route.len().min(LONGEST_WAY)) as f32
    }

    fn printed(&self, solution: &str) -> String {
        solution.to_owned()
    }

    fn page_setup(&self, sprites: &mut Sprites) -> Value {
        let pairs = |spots: &[Spot]| Vec::from_iter(spots.iter().map(|spot| [spot.column, spot.row]));
        let pieces = Vec::from_iter(self.pieces().iter().enumerate().map(|(index, piece)| {
            let form = Form::of(piece);
            json!({
                "name": piece.name,
                "x": piece.corner.column,
                "y": piece.corner.row,
                "cells": pairs(&form.cells),
                "outline": form.outline([GAP; 4]).finish().as_ref().map(path_data),
                "sprite": sprites.number(&block(piece, index == self.target())),
            })
        }));
        let (goal, dashes) = (self.goal(), sprites.number(&target_form(self).dashes()));
        json!({
            "game": GameKind::Klotski,
            "width": self.size().width,
            "height": self.size().height,
            "walls": pairs(&self.walls()),
            "pieces": pieces,
            "target": self.target(),
            "goal": { "x": goal.column, "y": goal.row, "sprite": dashes },
        })
    }

    fn page_shared(&self, _sprites: &mut Sprites) -> Vec<(&'static str, Value)> {
        Vec::new()
    }

    fn characters(&self, marks: &Marks, zoom: usize) -> Canvas {
        characters::tray(self, marks.selected, zoom)
    }

    /// With one row for a cell, pieces have no outline.
    fn clear_zoom(&self) -> usize {
        2
    }
}

/// The shape of a piece, with its corner at the origin.
struct Form {
    size: Size,
    cells: Vec<Spot>,
}

impl Form {
    fn of(Piece { corner, spots, .. }: &Piece) -> Self {
        let cells =
            Vec::from_iter(spots.iter().map(|spot| Spot::new(spot.row - corner.row, spot.column - corner.column)));
        let side = |place: fn(&Spot) -> usize| cells.iter().map(place).max().unwrap_or(0) + 1;
        Self { size: Size::new(side(|cell| cell.column), side(|cell| cell.row)), cells }
    }

    fn outline(&self, inset: [f32; 4]) -> PathBuilder {
        outline(self.size, inset, |spot| self.cells.contains(&spot))
    }

    /// With round corners, pulled in by `inset` all round and by `front` more at the bottom.
    fn paint(&self, drawing: &mut Drawing, inset: f32, front: f32, color: Color) {
        let core = inset + CORNER;
        drawing.paint(self.outline([core, core, core, core + front]), Paint::Swell(2.0 * CORNER), color);
    }

    fn plate(&self) -> Area {
        let (corner, size) = name_plate(&self.cells);
        lot(size).shifted(corner.column as f32, corner.row as f32)
    }

    /// Pieces of one shape can stand in for each other, and so they have one colour.
    fn color(&self) -> Color {
        let mask = self.cells.iter().fold(0, |mask, cell| mask | 1_usize << ((4 * cell.row + cell.column) % 32));
        Color(PAINTS[COMMON_SHAPES.iter().position(|&shape| shape == mask).unwrap_or(4 + mask % (PAINTS.len() - 4))])
    }

    /// Red dashes on white, which show on any block and any ground.
    fn dashes(&self) -> Drawing {
        let mut path = PathBuilder::new();
        for (&cell, &side) in self.cells.iter().flat_map(|cell| Direction::ALL.iter().map(move |side| (cell, side))) {
            if self.size.neighbour(cell, side).is_some_and(|next| self.cells.contains(&next)) {
                continue;
            }
            let (right, down) = vector(side);
            let (x, y) = (cell.column as f32 + 0.5 + right / 2.0, cell.row as f32 + 0.5 + down / 2.0);
            // The gap spares the name of a piece that lies across.
            for dash in [[-0.5, -0.27], [0.27, 0.5]] {
                add_polyline(&mut path, &dash.map(|along| (x + down * along, y + right * along)));
            }
        }
        let mut dashes = Drawing::default();
        dashes.paint(path.clone(), Paint::Stroke(0.1), Color::WHITE);
        dashes.paint(path, Paint::Stroke(0.055), RED);
        dashes
    }
}

fn target_form(level: &Level) -> Form {
    Form::of(&level.pieces()[level.target()])
}

fn shifted_to(corner: Spot) -> Transform {
    Transform::from_translate(corner.column as f32, corner.row as f32)
}

/// How far right and down a piece has come when it has `done` so much of `route`.
fn along(route: &[Direction], done: f32) -> (f32, f32) {
    route.iter().enumerate().fold((0.0, 0.0), |(x, y), (before, &step)| {
        let (part, (right, down)) = ((done * route.len() as f32 - before as f32).clamp(0.0, 1.0), vector(step));
        (x + right * part, y + down * part)
    })
}

/// A star that takes about half of `room`.
fn add_star(drawing: &mut Drawing, room: f32, (x, y): (f32, f32), color: Color) {
    drawing.place(&star(color), turned(Direction::Up, x, y).pre_scale(1.7 * room, 1.7 * room));
}

/// A piece with its name, and its corner at the origin.
fn block(piece: &Piece, is_target: bool) -> Drawing {
    let (form, mut drawing) = (Form::of(piece), Drawing::default());
    let color = if is_target { RED } else { form.color() };
    form.paint(&mut drawing, GAP, 0.0, color.darker(42));
    form.paint(&mut drawing, GAP, FRONT, color);
    if !is_target {
        form.paint(&mut drawing, GAP + 0.1, FRONT, color.lighter(26));
    }
    let plate = form.plate();
    let (x, y) = plate.shifted(0.0, -FRONT / 2.0).centre();
    if !is_target {
        Font::bold(0.42, DARK).draw(&mut drawing, &piece.name, Anchor::Middle, (x, y));
        return drawing;
    }
    // The star and the name lie along the longer side.
    let (right, down) = if plate.width > plate.height { (1.0, 0.0) } else { (0.0, 1.0) };
    let (room, letters, star_at, name_at) =
        match (plate.width.min(plate.height) > 1.0, plate.width * plate.height > 1.0) {
            (true, _) => (1.6, 0.42, -0.22, 0.52),
            (false, true) => (1.0, 0.42, -0.3, 0.4),
            (false, false) => (0.6, 0.32, -0.14, 0.19),
        };
    let place = |offset: f32| (x + offset * right, y + offset * down);
    add_star(&mut drawing, room, place(star_at), Color::WHITE);
    Font::bold(letters, Color::WHITE).draw(&mut drawing, &piece.name, Anchor::Middle, place(name_at));
    drawing
}

/// Where a goal of `extent` lies against the kerb, that is red and says so.
fn gate(ground: &mut Drawing, level: &Level, extent: Size) {
    let (size, corner) = (level.size(), level.goal());
    let (board, goal) = (lot(size), lot(extent).shifted(corner.column as f32, corner.row as f32));
    let ((x, y), out) = (goal.centre(), 0.175);
    let sides = [
        (corner.row + extent.height == size.height, turned(Direction::Right, x, board.height + out), goal.width),
        (corner.column + extent.width == size.width, turned(Direction::Down, board.width + out, y), goal.height),
        (corner.row == 0, turned(Direction::Right, x, -out), goal.width),
        (corner.column == 0, turned(Direction::Up, -out, y), goal.height),
    ];
    let Some(&(_, place, length)) = sides.iter().find(|side| side.0) else { return };
    let mut gate = Drawing::default();
    gate.slab(area(-length / 2.0, -0.125, length, 0.25), 0.04, RED);
    Font::bold(0.19, Color::WHITE).draw(&mut gate, "GOAL", Anchor::Middle, (0.0, 0.0));
    ground.place(&gate, place);
}
