//! A grid of characters with colours.

use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::game::Spot;

/// The colours of bold letters and of their ground, among a terminal's 256. `None` is its own look.
pub type Ink = Option<(u8, u8)>;

pub const WALL: u8 = 60;
pub const RED: u8 = 160;
pub const WHITE: u8 = 231;

/// The second column of a wide character.
const TAKEN: char = '\0';

/// What to point out on a board.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Marks {
    /// Dead squares, in reading order.
    pub dead: Vec<Spot>,
    /// A chosen piece.
    pub selected: Option<usize>,
}

/// An entry of a legend.
pub struct Key {
    pub text: String,
    pub ink: Ink,
    pub name: String,
}

/// A board as characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    width: usize,
    rows: Vec<Vec<(char, Ink)>>,
    pub(super) focus: (usize, usize),
}

/// `text` in at most `width` columns, with an ellipsis if it had to be cut.
pub fn clipped(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |symbol: &char| {
        used += symbol.width().unwrap_or(0);
        used < width
    };
    text.chars().take_while(fits).chain((width > 0).then_some('…')).collect()
}

impl Canvas {
    pub(super) fn new(width: usize, height: usize) -> Self {
        Self { width, rows: vec![vec![(' ', None); width]; height], focus: (0, 0) }
    }

    /// Its columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Its rows.
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The column and row of the player or the chosen piece, to keep in sight.
    pub fn focus(&self) -> (usize, usize) {
        self.focus
    }

    /// Writes `text` from column `x`. Characters that take no room, such as controls, are left out.
    pub(super) fn write(&mut self, mut x: usize, y: usize, text: &str, ink: Ink) {
        for symbol in text.chars() {
            let width = symbol.width().unwrap_or(0);
            if width > 0
                && let Some(cells) = self.rows[y].get_mut(x..x + width)
            {
                cells.fill((TAKEN, ink));
                cells[0].0 = symbol;
            }
            x += width;
        }
    }

    /// The `columns` of row `y`, as runs of text with one ink each. Nothing lies beyond the canvas.
    pub fn runs(&self, y: usize, columns: Range<usize>) -> impl Iterator<Item = (String, Ink)> {
        let cells = self.rows.get(y).and_then(|row| row.get(columns.start..columns.end.min(self.width)));
        let text = |run: &[(char, Ink)]| run.iter().map(|cell| cell.0).filter(|&symbol| symbol != TAKEN).collect();
        cells.unwrap_or_default().chunk_by(|a, b| a.1 == b.1).map(move |run| (text(run), run[0].1))
    }
}
