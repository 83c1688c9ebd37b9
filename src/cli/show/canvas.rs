//! A grid of characters with colours, and its lines for a terminal.

use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Bold letters on a ground, as two of the terminal's 256 colours. `None` is the terminal's own look.
pub type Ink = Option<(u8, u8)>;

/// The second column of a wide character.
const TAKEN: char = '\0';

pub struct Canvas {
    pub width: usize,
    rows: Vec<Vec<(char, Ink)>>,
}

/// Whether standard output takes colour. It honours `NO_COLOR` and `CLICOLOR_FORCE`.
pub fn has_color() -> bool {
    anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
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
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, rows: vec![vec![(' ', None); width]; height] }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// Writes `text` from column `x`. Characters that take no room, such as controls, are left out.
    pub fn write(&mut self, mut x: usize, y: usize, text: &str, ink: Ink) {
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

    /// The `columns` of row `y`.
    pub fn line(&self, y: usize, columns: Range<usize>, color: bool) -> String {
        let mut line = String::new();
        for run in self.rows[y][columns].chunk_by(|a, b| a.1 == b.1) {
            let text: String = run.iter().map(|cell| cell.0).filter(|&symbol| symbol != TAKEN).collect();
            match run[0].1.filter(|_| color) {
                Some((letters, ground)) => line += &format!("\x1b[1;38;5;{letters};48;5;{ground}m{text}\x1b[0m"),
                None => line += &text,
            }
        }
        line
    }
}
