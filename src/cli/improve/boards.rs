//! A level before and after its edits, in the symbols of its file.

use levelsmith::pack::Record;
use levelsmith::{Edit, Spot};
use unicode_width::UnicodeWidthStr;

use crate::cli::diagnostic::safe;

/// Boards that are wider than this together stand one above the other.
const WIDEST: usize = 120;
const GAP: usize = 3;
const MARK: &str = "\x1b[1;33m";
const FAINT: &str = "\x1b[2m";
const PLAIN: &str = "\x1b[0m";

/// Both boards with their rows and columns numbered, and the edited cells in brackets.
pub fn side_by_side(before: &Record, after: &Record, edits: &[Edit]) -> String {
    let marked: Vec<Spot> = edits.iter().flat_map(|edit| edit.from.iter().chain(&edit.to)).copied().collect();
    let ((left, width), (right, _)) = (lines("before", before, &marked), lines("after", after, &marked));
    let gap = " ".repeat(GAP);
    let lines: Vec<String> = match 2 * width + GAP <= WIDEST {
        true => left.iter().zip(&right).map(|(left, right)| format!("{left}{gap}{right}")).collect(),
        false => left.into_iter().chain([String::new()]).chain(right).collect(),
    };
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// The lines of one board, and the width that they all have.
fn lines(heading: &str, record: &Record, marked: &[Spot]) -> (Vec<String>, usize) {
    let cells = |row: &String| match row.contains(' ') {
        true => row.split(' ').map(|name| safe(name).into_owned()).collect(),
        false => row.chars().map(|symbol| safe(&symbol.to_string()).into_owned()).collect(),
    };
    let rows: Vec<Vec<String>> = record.board.iter().map(cells).collect();
    let cell_width = rows.iter().flatten().map(|cell| cell.width()).max().unwrap_or(1);
    let columns = rows.first().map_or(0, Vec::len);
    let (board_width, margin) = (columns * (cell_width + 1) + 1, 3 + rows.len().to_string().len());
    let padding = " ".repeat((heading.len() + 1).saturating_sub(board_width));
    let numbers: String = (1..=columns).map(|column| format!(" {:<cell_width$}", column % 10)).collect();
    let mut lines = vec![
        format!("{:margin$} {heading:<1$}", "", board_width - 1),
        format!("{:margin$}{FAINT}{}{PLAIN}{}{padding}", "", numbers.trim_end(), " ".repeat(cell_width)),
    ];
    for (row, cells) in rows.iter().enumerate() {
        let (mut line, mut is_open) = (format!("{FAINT}{:>1$}{PLAIN} ", row + 1, margin - 1), false);
        for column in 0..=columns {
            let is_marked = marked.contains(&Spot::new(row, column));
            line += &match (std::mem::replace(&mut is_open, is_marked), is_marked) {
                (false, true) => format!("{MARK}["),
                (true, false) => format!("]{PLAIN}"),
                _ => " ".to_owned(),
            };
            line.extend(cells.get(column).map(|cell| cell.clone() + &" ".repeat(cell_width - cell.width())));
        }
        lines.push(line + &padding);
    }
    (lines, margin + board_width + padding.len())
}
