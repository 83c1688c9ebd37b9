//! The drawing description: opaque paths, painted in order. The y axis points down.

use std::fmt;
use std::sync::Arc;

use tiny_skia::{Path, PathBuilder, Transform};

use crate::game::Direction;

/// A colour, as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub u32);

impl Color {
    pub const WHITE: Self = Self(0xffffff);

    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// This colour moved `percent` of the way to `other`.
    pub fn toward(self, other: Self, percent: u32) -> Self {
        let pairs = self.channels().into_iter().zip(other.channels());
        let mixed = pairs.map(|(from, to)| (u32::from(from) * (100 - percent) + u32::from(to) * percent) / 100);
        Self(mixed.fold(0, |color, channel| color << 8 | channel))
    }

    pub fn lighter(self, percent: u32) -> Self {
        self.toward(Self::WHITE, percent)
    }

    pub fn darker(self, percent: u32) -> Self {
        self.toward(Self(0x10142a), percent)
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// A rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

pub const fn area(x: f32, y: f32, width: f32, height: f32) -> Area {
    Area { x, y, width, height }
}

impl Area {
    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> (f32, f32) {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn inset(self, by: f32) -> Self {
        area(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub fn shifted(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// What puts this area in the middle of `room`, as large as fits but scaled by at most `largest`.
    pub fn fitted(self, room: Self, largest: f32) -> Transform {
        let scale = (room.width / self.width).min(room.height / self.height).min(largest);
        let (from, to) = (self.centre(), room.centre());
        Transform::from_row(scale, 0.0, 0.0, scale, to.0 - from.0 * scale, to.1 - from.1 * scale)
    }
}

/// One step toward `direction`, as x and y.
pub fn vector(direction: Direction) -> (f32, f32) {
    [(-1.0, 0.0), (0.0, -1.0), (1.0, 0.0), (0.0, 1.0)][direction as usize]
}

/// What turns a thing that points right, around `(x, y)`, until it points toward `direction`.
pub fn turned(direction: Direction, x: f32, y: f32) -> Transform {
    let (cos, sin) = vector(direction);
    Transform::from_row(cos, sin, -sin, cos, x, y)
}

/// How a path is painted. Strokes have round ends and corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Fill,
    Stroke(f32),
    /// Filled and stroked, which rounds the corners of a polygon.
    Swell(f32),
}

#[derive(Clone, Debug)]
pub struct Shape {
    pub path: Arc<Path>,
    pub transform: Transform,
    pub paint: Paint,
    pub color: Color,
}

/// Shapes, the lowest first.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub shapes: Vec<Shape>,
}

/// A drawing with a size, and with words for those who cannot see it.
pub struct Picture {
    pub width: f32,
    pub height: f32,
    pub description: String,
    pub drawing: Drawing,
}

impl Drawing {
    /// Paints `path`, unless it is empty.
    pub fn paint(&mut self, path: PathBuilder, paint: Paint, color: Color) {
        self.paint_at(path, Transform::identity(), paint, color);
    }

    pub fn paint_at(&mut self, path: PathBuilder, transform: Transform, paint: Paint, color: Color) {
        self.shapes.extend(path.finish().map(|path| Shape { path: Arc::new(path), transform, paint, color }));
    }

    /// Adds the shapes of `other`, moved by `transform`.
    pub fn place(&mut self, other: &Self, transform: Transform) {
        let moved = |shape: &Shape| Shape { transform: shape.transform.post_concat(transform), ..shape.clone() };
        self.shapes.extend(other.shapes.iter().map(moved));
    }

    /// A rectangle whose corners are rounded by `radius`.
    pub fn slab(&mut self, area: Area, radius: f32, color: Color) {
        let radius = radius.min(area.width / 2.0).min(area.height / 2.0);
        let (width, height) = (area.width - 2.0 * radius, area.height - 2.0 * radius);
        let mut path = polyline(&[(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)]);
        path.close();
        let paint = if radius > 0.0 { Paint::Swell(2.0 * radius) } else { Paint::Fill };
        self.paint_at(path, Transform::from_translate(area.x + radius, area.y + radius), paint, color);
    }

    /// The ellipse that fills `area`.
    pub fn oval(&mut self, area: Area, color: Color) {
        let mut path = PathBuilder::new();
        if let Some(bounds) = tiny_skia::Rect::from_xywh(area.x, area.y, area.width, area.height) {
            path.push_oval(bounds);
        }
        self.paint(path, Paint::Fill, color);
    }

    pub fn disc(&mut self, x: f32, y: f32, radius: f32, color: Color) {
        self.oval(area(x, y, 0.0, 0.0).inset(-radius), color);
    }

    pub fn line(&mut self, points: &[(f32, f32)], width: f32, color: Color) {
        self.paint(polyline(points), Paint::Stroke(width), color);
    }

    /// A filled polygon, grown by `radius` with round corners.
    pub fn polygon(&mut self, points: &[(f32, f32)], radius: f32, color: Color) {
        let mut path = polyline(points);
        path.close();
        self.paint(path, Paint::Swell(2.0 * radius), color);
    }
}

fn polyline(points: &[(f32, f32)]) -> PathBuilder {
    let mut path = PathBuilder::new();
    add_polyline(&mut path, points);
    path
}

pub fn add_polyline(path: &mut PathBuilder, points: &[(f32, f32)]) {
    for (index, &(x, y)) in points.iter().enumerate() {
        if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
}
