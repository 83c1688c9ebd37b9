//! A board's characters as lines for a terminal.

use std::ops::Range;

use levelsmith::draw::terminal::{Canvas, Ink};

/// Whether standard output takes colour. It honours `NO_COLOR` and `CLICOLOR_FORCE`.
pub fn has_color() -> bool {
    anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never
}

/// The `columns` of row `y`.
pub fn line(canvas: &Canvas, y: usize, columns: Range<usize>, color: bool) -> String {
    let paint = |(text, ink): (String, Ink)| match ink.filter(|_| color) {
        Some((letters, ground)) => format!("\x1b[1;38;5;{letters};48;5;{ground}m{text}\x1b[0m"),
        None => text,
    };
    canvas.runs(y, columns).map(paint).collect()
}
