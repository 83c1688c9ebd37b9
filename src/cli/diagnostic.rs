//! Findings in the manner of a compiler, and users' text made safe for the terminal.

use std::borrow::Cow;
use std::fmt::Write as _;
use std::io::{self, Write};
use std::ops::Range;

use clap::builder::styling::{AnsiColor, Style};
use levelsmith::format::Entry;
use levelsmith::pack::{Record, Status};
use levelsmith::{Finding, GameKind, Spot};
use unicode_width::UnicodeWidthStr;

use super::flags::spelled;

/// Of a larger board, only so many rows and columns around the marked cell are shown.
const ROWS: usize = 24;
const COLUMNS: usize = 100;

/// Longer messages and titles are cut: only a user's text makes them so long.
const MESSAGE_CHARS: usize = 400;
const TITLE_CHARS: usize = 60;

/// What a finding means for its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It is malformed, or claims something false.
    Invalid,
    /// The finding is why it has no solution.
    Unsolvable,
    /// The finding is why it was not decided.
    Undecided,
    Warning,
}

/// `text` without anything that moves the cursor, sets a colour or reverses the line.
pub fn safe(text: &str) -> Cow<'_, str> {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if text.contains(is_unsafe) { text.replace(is_unsafe, "\u{fffd}").into() } else { text.into() }
}

fn shortened(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}…", safe(&text[..end])),
        None => safe(text).into_owned(),
    }
}

/// `level 3 "Cellar"`, safe for the terminal.
pub fn level_name(record: &Record) -> String {
    match record.title.as_deref().filter(|&title| title != record.index.to_string()) {
        Some(title) => format!("level {} \"{}\"", record.index, shortened(title, TITLE_CHARS)),
        None => format!("level {}", record.index),
    }
}

/// The record of a malformed level, for output.
pub fn invalid_record(entry: &Entry, finding: &Finding) -> Record {
    let mut record = entry.record.clone().without_claims();
    record.status = Some(Status::Invalid);
    record.reason = Some(finding.message.clone());
    record
}

/// Prints `finding` to standard error, in colour on a terminal.
pub fn report(kind: Kind, entry: &Entry, finding: &Finding) {
    // A reader that has left standard error still gets its results and the exit code.
    let _ = write(&mut anstream::stderr().lock(), kind, entry, finding);
}

/// Writes `finding` with its place, the board with the cells marked, and the hint. `out` gets
/// colour codes, so it should be an `anstream` stream.
pub fn write(out: &mut impl Write, kind: Kind, entry: &Entry, finding: &Finding) -> io::Result<()> {
    let (label, colour, link) = match kind {
        Kind::Invalid => ("error", AnsiColor::Red, ""),
        Kind::Unsolvable => ("error", AnsiColor::Red, "is unsolvable: "),
        Kind::Undecided => ("note", AnsiColor::Cyan, "is undecided: "),
        Kind::Warning => ("warning", AnsiColor::Yellow, ""),
    };
    let (style, bold) = (colour.on_default().bold(), Style::new().bold());
    let (name, message) = (level_name(&entry.record), shortened(&spelled(&finding.message), MESSAGE_CHARS));
    let at = finding.spots.first().and_then(|&spot| entry.source.locate(spot)).unwrap_or(entry.source.start());
    let mut text = format!("{style}{label}{style:#}{bold}: {name} {link}{message}{bold:#}\n");
    let _ = writeln!(text, "  --> {}:{}:{}", safe(entry.source.file()), at.line, at.column);
    text += &excerpt(entry, &finding.spots, style);
    if let Some(help) = &finding.help {
        let _ = writeln!(text, "{bold}help{bold:#}: {}", shortened(&spelled(help), MESSAGE_CHARS));
    }
    writeln!(out, "{text}")
}

/// `shown` of `0..total`, with `focus` near the middle.
fn around(focus: usize, shown: usize, total: usize) -> Range<usize> {
    let start = focus.saturating_sub(shown / 2).min(total.saturating_sub(shown));
    start..total.min(start + shown)
}

/// The board beside its line numbers, with carets under `spots`.
fn excerpt(entry: &Entry, spots: &[Spot], style: Style) -> String {
    let (Some(focus), board) = (spots.first(), &entry.record.board) else { return String::new() };
    let is_spaced = entry.record.game == Some(GameKind::RushHour) && board.iter().any(|row| row.contains(' '));
    let cells = |row: &str| -> Vec<String> {
        match is_spaced {
            true => row.split_whitespace().map(|name| format!("{:<2} ", safe(name))).collect(),
            false => row.chars().map(|c| safe(c.encode_utf8(&mut [0; 4])).into_owned()).collect(),
        }
    };
    let rows: Vec<_> = around(focus.row, ROWS, board.len()).map(|row| (row, cells(&board[row]))).collect();
    let width = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let columns = around(focus.column, COLUMNS, width + 1);
    let line_of = |row| entry.source.locate(Spot::new(row, 0)).map(|at| at.line);
    // Rows that were not written one a line have no numbers of their own.
    let numbered = rows.windows(2).all(|pair| line_of(pair[0].0).zip(line_of(pair[1].0)).is_some_and(|(a, b)| a < b));
    let number = |row| line_of(row).filter(|_| numbered).map(|line| line.to_string()).unwrap_or_default();
    let gutter = rows.last().map_or(0, |(row, _)| number(*row).len()).max(2);
    let mut text = format!("{:gutter$} |\n", "");
    for (row, cells) in &rows {
        let cell = |column: usize| cells.get(column).map_or(" ", String::as_str);
        let _ =
            writeln!(text, "{:>gutter$} | {}", number(*row), columns.clone().map(cell).collect::<String>().trim_end());
        let mark = |column| {
            let mark = if spots.contains(&Spot::new(*row, column)) { "^" } else { "" };
            format!("{mark:0$}", cell(column).width())
        };
        if spots.iter().any(|spot| spot.row == *row) {
            let marks: String = columns.clone().map(mark).collect();
            let _ = writeln!(text, "{:gutter$} | {style}{}{style:#}", "", marks.trim_end());
        }
    }
    text
}
