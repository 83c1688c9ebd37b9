//! Drawings as SVG.

use std::collections::HashMap;
use std::fmt::{self, Write};

use tiny_skia::{Path, PathSegment, Point, Transform};

use super::shape::{Drawing, Paint, Picture, Shape};

/// A whole file. Each different path is written once and used by name.
pub fn document(picture: &Picture, width: Option<u32>) -> String {
    let (mut definitions, mut body) = (String::new(), String::new());
    let mut names: HashMap<String, usize> = HashMap::new();
    for shape in &picture.drawing.shapes {
        let next = names.len();
        let name = *names.entry(PathData(&shape.path).to_string()).or_insert_with_key(|data| {
            definitions += &format!("<path id=\"p{next}\" d=\"{data}\"/>\n");
            next
        });
        body += &format!("<use xlink:href=\"#p{name}\"{}/>\n", Attributes(shape));
    }
    let scale = width.map_or(1.0, |width| width as f32 / picture.width);
    let (title, details) = picture.description.split_once('\n').unwrap_or((&picture.description, ""));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" role=\"img\" \
         width=\"{}\" height=\"{}\" viewBox=\"0 0 {} {}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>{}</title>\n<desc>{}</desc>\n<defs>\n{definitions}</defs>\n{body}</svg>\n",
        (picture.width * scale).round(),
        (picture.height * scale).round(),
        picture.width,
        picture.height,
        escaped(title),
        escaped(details),
    )
}

/// Elements for an `svg` that sets round line ends and joins. They hold numbers and colours only.
pub fn fragment(drawing: &Drawing) -> String {
    let element = |shape: &Shape| format!("<path d='{}'{}/>", PathData(&shape.path), Attributes(shape));
    drawing.shapes.iter().map(element).collect()
}

/// The `d` of a path element.
pub fn path_data(path: &Path) -> String {
    PathData(path).to_string()
}

/// `text` as XML or HTML content, without the characters that XML forbids.
pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in text.chars() {
        match symbol {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ if symbol.is_control() && symbol != '\n' => escaped.push(' '),
            _ => escaped.push(symbol),
        }
    }
    escaped
}

/// A coordinate, to a thousandth.
struct Number(f32);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        write!(f, "{}", (f64::from(self.0) * 1000.0).round() / 1000.0 + 0.0)
    }
}

struct Attributes<'a>(&'a Shape);

impl fmt::Display for Attributes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Shape { transform, paint, color, .. } = *self.0;
        let Transform { sx, ky, kx, sy, tx, ty } = transform;
        if !transform.is_identity() {
            // Scales can be tiny, since glyphs are in font units, so they keep all their digits.
            let [sx, ky, kx, sy] = [sx, ky, kx, sy].map(|factor| factor + 0.0);
            write!(f, " transform='matrix({sx} {ky} {kx} {sy} {} {})'", Number(tx), Number(ty))?;
        }
        match paint {
            Paint::Fill => write!(f, " fill='{color}'"),
            Paint::Stroke(width) => write!(f, " fill='none' stroke='{color}' stroke-width='{}'", Number(width)),
            Paint::Swell(width) => write!(f, " fill='{color}' stroke='{color}' stroke-width='{}'", Number(width)),
        }
    }
}

struct PathData<'a>(&'a Path);

impl fmt::Display for PathData<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pen = Point::zero();
        for segment in self.0.segments() {
            let (command, points) = match segment {
                PathSegment::MoveTo(to) => ('M', vec![to]),
                PathSegment::LineTo(to) if to.y == pen.y => ('H', vec![to]),
                PathSegment::LineTo(to) if to.x == pen.x => ('V', vec![to]),
                PathSegment::LineTo(to) => ('L', vec![to]),
                PathSegment::QuadTo(control, to) => ('Q', vec![control, to]),
                PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
                PathSegment::Close => ('Z', vec![]),
            };
            f.write_char(command)?;
            for (index, &point) in points.iter().enumerate() {
                match command {
                    'H' => write!(f, "{}", Number(point.x))?,
                    'V' => write!(f, "{}", Number(point.y))?,
                    _ => write!(f, "{}{} {}", if index == 0 { "" } else { " " }, Number(point.x), Number(point.y))?,
                }
                pen = point;
            }
        }
        Ok(())
    }
}

/// The drawings that the web page moves. Each is stored once, as SVG, and known by its number.
#[derive(Default)]
pub struct Sprites {
    pub markup: Vec<String>,
    numbers: HashMap<String, usize>,
}

impl Sprites {
    pub fn number(&mut self, drawing: &Drawing) -> usize {
        *self.numbers.entry(fragment(drawing)).or_insert_with_key(|markup| {
            self.markup.push(markup.clone());
            self.markup.len() - 1
        })
    }
}
