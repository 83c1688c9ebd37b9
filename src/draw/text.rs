//! Text as outlines of an embedded font.

use std::sync::LazyLock;

use tiny_skia::{PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::shape::{Color, Drawing, Paint};

static REGULAR: LazyLock<Face<'static>> = LazyLock::new(|| face(dejavu::sans_condensed::regular()));
static BOLD: LazyLock<Face<'static>> = LazyLock::new(|| face(dejavu::sans_condensed::bold()));
static MONO: LazyLock<Face<'static>> = LazyLock::new(|| face(dejavu::sans_mono::regular()));

fn face(data: &'static [u8]) -> Face<'static> {
    Face::parse(data, 0).expect("the embedded font is well-formed")
}

/// No line has room for more characters, however narrow they are.
const LONGEST_LINE: usize = 300;
/// The height of a capital, as a share of the font size.
const CAP_HEIGHT: f32 = 0.73;
/// What stands for a character that cannot be drawn.
const PLACEHOLDER: char = '□';

/// Which part of a line lies at the given x.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy)]
pub struct Font {
    face: &'static Face<'static>,
    size: f32,
    color: Color,
}

impl Font {
    pub fn regular(size: f32, color: Color) -> Self {
        Self { face: &REGULAR, size, color }
    }

    pub fn bold(size: f32, color: Color) -> Self {
        Self { face: &BOLD, size, color }
    }

    /// Letters of one width, among which a run of `l` can be counted.
    pub fn mono(size: f32, color: Color) -> Self {
        Self { face: &MONO, size, color }
    }

    pub fn width(self, text: &str) -> f32 {
        self.glyphs(text).map(|(_, advance)| advance).sum()
    }

    /// This font, made smaller if `text` would otherwise be wider than `width`.
    pub fn shrunk(self, text: &str, width: f32) -> Self {
        Self { size: self.size * (width / self.width(text)).min(1.0), ..self }
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    pub fn clipped(self, text: &str, width: f32) -> String {
        let mut kept: String = text.chars().take(LONGEST_LINE).collect();
        if kept.len() == text.len() && self.width(text) <= width {
            return kept;
        }
        let room = width - self.width("…");
        while self.width(&kept) > room && kept.pop().is_some() {}
        format!("{}…", kept.trim_end())
    }

    /// `text` broken at spaces into lines no wider than `width`.
    pub fn wrapped(self, text: &str, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width(line) + self.width(" ") + self.width(word) <= width => {
                    line.extend([" ", word])
                }
                _ => lines.extend(self.broken(word, width)),
            }
        }
        lines
    }

    /// `word` in parts no wider than `width`, so that a long web address in a notice is printed whole.
    fn broken(self, word: &str, width: f32) -> Vec<String> {
        let mut parts: Vec<String> = Vec::new();
        for symbol in word.chars() {
            match parts.last_mut() {
                Some(part) if self.width(&format!("{part}{symbol}")) <= width => part.push(symbol),
                _ => parts.push(symbol.to_string()),
            }
        }
        parts
    }

    /// Draws one line, with the middle of its capitals at `y`.
    pub fn draw(self, drawing: &mut Drawing, text: &str, anchor: Anchor, (x, y): (f32, f32)) {
        let mut x = match anchor {
            Anchor::Start => x,
            Anchor::Middle => x - self.width(text) / 2.0,
            Anchor::End => x - self.width(text),
        };
        let (scale, baseline) = (self.scale(), y + self.size * CAP_HEIGHT / 2.0);
        for (glyph, advance) in self.glyphs(text) {
            let mut outline = Outline(PathBuilder::new());
            self.face.outline_glyph(glyph, &mut outline);
            drawing.paint_at(
                outline.0,
                Transform::from_row(scale, 0.0, 0.0, -scale, x, baseline),
                Paint::Fill,
                self.color,
            );
            x += advance;
        }
    }

    fn scale(self) -> f32 {
        self.size / f32::from(self.face.units_per_em())
    }

    fn glyphs(self, text: &str) -> impl Iterator<Item = (GlyphId, f32)> {
        text.chars().take(LONGEST_LINE).filter_map(move |symbol| {
            let symbol = if symbol.is_whitespace() || symbol.is_control() { ' ' } else { symbol };
            let glyph = glyph(self.face, symbol).or_else(|| glyph(self.face, PLACEHOLDER))?;
            Some((glyph, f32::from(self.face.glyph_hor_advance(glyph)?) * self.scale()))
        })
    }
}

/// Right-to-left scripts count as missing: without shaping they would read backwards.
fn glyph(face: &Face, symbol: char) -> Option<GlyphId> {
    let right_to_left = matches!(symbol, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    face.glyph_index(symbol).filter(|_| !right_to_left)
}

/// Whether enough of `text` can be drawn for it to be worth showing.
pub fn is_legible(text: &str) -> bool {
    let symbols = || text.chars().filter(|symbol| !symbol.is_whitespace());
    2 * symbols().filter(|&symbol| glyph(&BOLD, symbol).is_some()).count() >= symbols().count()
}

/// `text` with each character that cannot be drawn written as its code. Unlike a placeholder,
/// this keeps the names of pieces apart.
pub fn spelled_out(text: &str) -> String {
    let spell = |symbol: char| match glyph(&BOLD, symbol) {
        Some(_) => symbol.to_string(),
        None => format!("{:X}", u32::from(symbol)),
    };
    text.chars().map(spell).collect()
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glyphs(text: &str) -> Vec<GlyphId> {
        Font::bold(10.0, Color::WHITE).glyphs(text).map(|(glyph, _)| glyph).collect()
    }

    #[test]
    fn accented_greek_and_cyrillic_letters_are_drawn_and_others_get_a_placeholder() {
        let placeholder = glyphs("□")[0];
        assert!(!glyphs("Éçüñøłőğếß Ωλ Жя ★…").contains(&placeholder));
        assert_eq!(glyphs("倉א"), [placeholder; 2]);
        assert!(is_legible("Café 倉") && !is_legible("倉庫番 1"));
        assert_eq!(spelled_out("é車"), "é8ECA");
    }

    #[test]
    fn long_text_is_cut_or_wrapped_to_its_width() {
        let (font, text) = (Font::regular(10.0, Color::WHITE), "wide words ".repeat(500));
        let cut = font.clipped(&text, 80.0);
        assert!(cut.starts_with("wide words") && cut.ends_with('…') && font.width(&cut) <= 80.0);
        let lines = font.wrapped(&text, 80.0);
        assert!(lines.iter().all(|line| font.width(line) <= 80.0));
        assert_eq!(lines.join(" "), text.trim_end());
        let address = "example.org/licence/".repeat(5);
        let lines = font.wrapped(&address, 80.0);
        assert!(lines.iter().all(|line| font.width(line) <= 80.0));
        assert_eq!(lines.concat(), address);
    }
}
