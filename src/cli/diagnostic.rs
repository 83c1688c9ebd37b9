//! Findings in the manner of a compiler, and users' text made safe for the terminal.

use std::borrow::Cow;
use std::io::Write;
use std::ops::Range;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use levelsmith::Spot;
use levelsmith::ops::{self, Diagnostic, Severity};
use levelsmith::pack::Record;

use super::flags::spelled;

/// Of a larger board, only so many rows and columns around the marked cell are shown.
const ROWS: usize = 24;
const COLUMNS: usize = 100;

/// A longer message is cut: only a user's text makes it so long.
const MESSAGE_CHARS: usize = 400;

/// `text` without anything that moves the cursor, sets a colour or reverses the line.
pub fn safe(text: &str) -> Cow<'_, str> {
    if text.contains(is_unsafe) { text.replace(is_unsafe, "\u{fffd}").into() } else { text.into() }
}

/// Whether a terminal would obey `c`, or reorder text for it.
pub fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A message of the library, ready to print.
pub fn message(text: &str) -> String {
    let text = spelled(text);
    match text.char_indices().nth(MESSAGE_CHARS) {
        Some((end, _)) => format!("{}…", safe(&text[..end])),
        None => safe(&text).into_owned(),
    }
}

/// `level 3 "Cellar"`, safe for the terminal.
pub fn level_name(record: &Record) -> String {
    safe(&ops::level_name(record)).into_owned()
}

/// Prints a finding with its place, the board with the cells marked, and the hint.
pub fn print(found: &Diagnostic) {
    let (level, link) = match found.severity {
        Severity::Invalid => (Level::ERROR, ""),
        Severity::Unsolvable => (Level::ERROR, "is unsolvable: "),
        Severity::Undecided => (Level::NOTE, "is undecided: "),
        Severity::Remark => (Level::NOTE, ""),
        Severity::Warning => (Level::WARNING, ""),
    };
    let title = level.primary_title(format!("{} {link}{}", safe(&found.level), message(&found.finding.message)));
    let (snippet, gutter) = excerpt(found).unzip();
    let help = found.finding.help.as_deref().map(|help| Group::with_title(Level::HELP.secondary_title(message(help))));
    // The excerpt is already cut to size. Rendered together, the groups would be parted by an empty gutter.
    let render = |group| Renderer::styled().term_width(usize::from(u16::MAX)).render(&[group]) + "\n";
    let text: String = [Group::with_title(title).elements(snippet)].into_iter().chain(help).map(render).collect();
    // The renderer would work out the place from the excerpt, whose columns are not those of the file.
    let place =
        format!("\n{:1$}--> {2}:{3}:{4}\n", "", gutter.unwrap_or(2), safe(&found.file), found.line, found.column);
    // A reader that has left standard error still gets its results and the exit code.
    let _ = anstream::stderr().lock().write_all((text.replacen('\n', &place, 1) + "\n").as_bytes());
}

/// `shown` of `0..total`, with `focus` near the middle.
fn around(focus: usize, shown: usize, total: usize) -> Range<usize> {
    let start = focus.saturating_sub(shown / 2).min(total.saturating_sub(shown));
    start..total.min(start + shown)
}

/// The board as it was read, which need not be the text of the file, with the finding's cells marked;
/// and the width of its line numbers.
fn excerpt(found: &Diagnostic) -> Option<(Snippet<'static, Annotation<'static>>, usize)> {
    let (spots, focus) = (&found.finding.spots, found.finding.spots.first()?);
    let cells = |row: &str| -> Vec<String> {
        match found.is_spaced {
            true => row.split_whitespace().map(|name| format!("{:<2} ", safe(name))).collect(),
            false => row.chars().map(|c| safe(c.encode_utf8(&mut [0; 4])).into_owned()).collect(),
        }
    };
    let rows: Vec<_> = around(focus.row, ROWS, found.board.len()).map(|row| (row, cells(&found.board[row]))).collect();
    let columns = around(focus.column, COLUMNS, rows.iter().map(|(_, cells)| cells.len()).max()? + 1);
    let (mut text, mut marks) = (String::new(), Vec::new());
    for (row, cells) in &rows {
        let mut end = text.len();
        for column in columns.clone() {
            let (start, cell) = (text.len(), cells.get(column).map_or(" ", String::as_str));
            let is_marked = spots.contains(&Spot::new(*row, column));
            text += cell;
            if is_marked || !cell.trim().is_empty() {
                end = start + cell.trim_end().len().max(1);
                marks.extend(is_marked.then(|| AnnotationKind::Primary.span(start..end)));
            }
        }
        text.replace_range(end.., "\n");
    }
    // Rows that were not written on a line each, one below the other, have no numbers of their own.
    let lines = Vec::from_iter(rows.iter().map(|(row, _)| found.source.locate(Spot::new(*row, 0)).map(|at| at.line)));
    let first = lines[0].filter(|&first| lines.iter().copied().eq((first..first + lines.len()).map(Some)));
    text.pop();
    let snippet = Snippet::source(text).line_start(first.unwrap_or(1)).line_numbering(first.is_some());
    Some((snippet.fold(false).annotations(marks), first.map_or(0, |first| (first + rows.len() - 1).to_string().len())))
}
