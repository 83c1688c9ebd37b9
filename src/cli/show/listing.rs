//! Levels and their solutions, printed one below the other.

use std::io::{self, Write};
use std::ops::Range;

use levelsmith::draw::Card;
use levelsmith::draw::terminal::{self, Canvas, Ink, Marks, clipped};
use unicode_width::UnicodeWidthStr;

use crate::cli::diagnostic::safe;

pub struct Listing {
    pub color: bool,
    /// Columns of the terminal.
    pub width: usize,
    pub dead_squares: bool,
    pub solution: bool,
    /// The legend and rules that were printed last, which need no repeating.
    pub explained: Option<Canvas>,
}

/// A position, below the move that led to it.
type Frame = (String, Canvas);

impl Listing {
    pub fn print(&mut self, out: &mut impl Write, card: &Card) -> io::Result<()> {
        let mut marks = Marks::default();
        if self.dead_squares {
            marks.dead = terminal::dead_squares(card.puzzle());
        }
        let start = terminal::listed(card.puzzle(), &marks, self.width);
        let headline = if self.color { format!("\x1b[1m{}\x1b[0m", headline(card)) } else { headline(card) };
        self.print_row(out, &[(headline, start)])?;
        for idea in card.ideas() {
            writeln!(out, "{idea}: {}", idea.in_words())?;
        }
        if !card.ideas().is_empty() {
            writeln!(out)?;
        }
        let guide = terminal::guide(card.puzzle(), self.width);
        if guide.height() > 0 && self.explained.as_ref() != Some(&guide) {
            for y in 0..guide.height() {
                writeln!(out, "{}", line(&guide, y, 0..guide.width(), self.color).trim_end())?;
            }
            writeln!(out)?;
            self.explained = Some(guide);
        }
        let Some((solution, label)) = card.solution().zip(card.solution_label()).filter(|_| self.solution) else {
            return Ok(());
        };
        writeln!(out, "{label}: {}\n", safe(&solution.text))?;
        let mut row: Vec<Frame> = Vec::new();
        for (number, (caption, canvas)) in (1..).zip(terminal::frames(card.puzzle(), &solution.text, &marks)) {
            let caption = format!("{number}. {}", safe(&caption));
            if (row.len() + 1) * column_width(&canvas) > self.width {
                self.print_row(out, &std::mem::take(&mut row))?;
            }
            row.push((clipped(&caption, column_width(&canvas) - 1), canvas));
        }
        self.print_row(out, &row)
    }

    /// Frames of one size side by side, and an empty line.
    fn print_row(&self, out: &mut impl Write, frames: &[Frame]) -> io::Result<()> {
        let Some((_, first)) = frames.first() else { return Ok(()) };
        let padding = |used: usize| " ".repeat(column_width(first).saturating_sub(used));
        let captions: String = frames.iter().map(|(caption, _)| caption.clone() + &padding(caption.width())).collect();
        writeln!(out, "{}", captions.trim_end())?;
        for y in 0..first.height() {
            let part = |(_, canvas): &Frame| line(canvas, y, 0..canvas.width(), self.color) + &padding(canvas.width());
            writeln!(out, "{}", frames.iter().map(part).collect::<String>().trim_end())?;
        }
        writeln!(out)
    }
}

/// Room for the board or a caption such as `100. Push right`, and a gap.
fn column_width(canvas: &Canvas) -> usize {
    canvas.width().max(15) + 3
}

fn headline(card: &Card) -> String {
    let facts = [
        Some(card.heading()),
        card.date().map(str::to_owned),
        card.world().map(str::to_owned),
        card.author().map(|author| format!("by {author}")),
        card.rules_label(),
        card.rating().map(|rating| rating.tier.to_string()),
        card.par_label(),
    ];
    safe(&facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")).to_string()
}

/// Whether standard output takes colour. It honours `NO_COLOR` and `CLICOLOR_FORCE`.
pub fn has_color() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// The `columns` of row `y`.
pub fn line(canvas: &Canvas, y: usize, columns: Range<usize>, color: bool) -> String {
    let paint = |(text, ink): (String, Ink)| match ink.filter(|_| color) {
        Some((letters, ground)) => format!("\x1b[1;38;5;{letters};48;5;{ground}m{text}\x1b[0m"),
        None => text,
    };
    canvas.runs(y, columns).map(paint).collect()
}
