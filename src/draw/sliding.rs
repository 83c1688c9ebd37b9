//! What the pictures of Rush Hour and Klotski share.

pub mod characters;

use tiny_skia::{PathBuilder, Transform};

use super::shape::{Area, Color, Drawing, Paint, add_polyline, area};
use super::theme::{DARK, Theme};
use crate::game::{Size, Spot};

/// The width of the rim around the cells.
pub const KERB: f32 = 0.3;

/// The colours of the pieces. None can be taken for the target's red, and dark letters read well on all.
pub const PAINTS: [u32; 11] =
    [0x4fa8f5, 0xffc93c, 0x5fd08a, 0xb18cf5, 0x3fd0d4, 0xbcc3d2, 0xb7d94c, 0x8496ff, 0xd9b382, 0x9fd8ff, 0xdca6ea];

/// The cells of a board.
pub fn lot(size: Size) -> Area {
    area(0.0, 0.0, size.width as f32, size.height as f32)
}

/// The kerb, the cells and the walls.
pub fn yard(size: Size, walls: &[Spot], theme: &Theme) -> Drawing {
    let (lot, mut ground) = (lot(size), Drawing::default());
    let kerb = lot.inset(-KERB);
    ground.slab(kerb, 0.36, theme.wall.darker(36));
    ground.slab(Area { height: kerb.height - 0.09, ..kerb }, 0.36, theme.wall);
    ground.slab(lot.inset(-0.05), 0.16, theme.road);
    let mut bays = PathBuilder::new();
    for spot in size.spots() {
        let (x, y) = (spot.column as f32, spot.row as f32);
        add_polyline(
            &mut bays,
            &[(x + 0.15, y + 0.15), (x + 0.85, y + 0.15), (x + 0.85, y + 0.85), (x + 0.15, y + 0.85)],
        );
        bays.close();
    }
    ground.paint(bays, Paint::Swell(0.22), theme.road_tile);
    for wall in walls {
        ground.place(&barrier(), Transform::from_translate(wall.column as f32, wall.row as f32));
    }
    ground
}

/// A concrete block with warning stripes.
fn barrier() -> Drawing {
    let (concrete, mut drawing) = (Color(0x8d96ad), Drawing::default());
    drawing.slab(area(0.05, 0.1, 0.9, 0.86), 0.08, concrete.darker(45));
    drawing.slab(area(0.05, 0.04, 0.9, 0.8), 0.08, concrete);
    drawing.slab(area(0.15, 0.14, 0.7, 0.6), 0.02, Color(0xffc93c));
    drawing.polygon(&[(0.16, 0.15), (0.36, 0.15), (0.16, 0.35)], 0.01, DARK);
    drawing.polygon(&[(0.58, 0.15), (0.8, 0.15), (0.22, 0.73), (0.16, 0.73), (0.16, 0.57)], 0.01, DARK);
    drawing.polygon(&[(0.84, 0.33), (0.84, 0.55), (0.66, 0.73), (0.44, 0.73)], 0.01, DARK);
    drawing
}

/// What tells the target from the rest without colour. It points right.
pub fn star(color: Color) -> Drawing {
    let upper = [(0.15, 0.0), (0.053, -0.038), (0.046, -0.143), (-0.02, -0.062), (-0.121, -0.088), (-0.065, 0.0)];
    let lower = upper[1..5].iter().rev().map(|&(x, y)| (x, -y));
    let mut star = Drawing::default();
    star.polygon(&upper.into_iter().chain(lower).collect::<Vec<_>>(), 0.012, color);
    star
}

/// A number to choose a piece's look by. It follows from the name, so that a piece is the same in
/// every position and level.
pub fn look_of(name: &str) -> usize {
    name.chars().fold(0, |number, symbol| (number * 26 + symbol as usize) % 9999)
}

/// The corner and size of the largest rectangle within a piece, where its name goes. `spots` are in reading order.
pub fn name_plate(spots: &[Spot]) -> (Spot, Size) {
    let has = |row, column| spots.binary_search_by_key(&(row, column), |spot| (spot.row, spot.column)).is_ok();
    let mut largest = (spots[0], Size::new(1, 1));
    for &corner in spots {
        let mut width = usize::MAX;
        for row in (corner.row..).take_while(|&row| has(row, corner.column)) {
            width = (corner.column..).take(width).take_while(|&column| has(row, column)).count();
            let size = Size::new(width, row - corner.row + 1);
            if size.area() > largest.1.area() {
                largest = (corner, size);
            }
        }
    }
    largest
}
