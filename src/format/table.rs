//! Rows of a spreadsheet, under a header that may have titles above it.

use super::error::Fault;
use super::text::{LEVEL_BYTES, Lines};

/// How far down the header may be.
const TITLE_LINES: usize = 20;

pub struct Table {
    /// The names of the columns, in lower case with `_` for spaces.
    pub columns: Vec<String>,
    /// The same as they were written.
    pub names: Vec<String>,
    /// Lines up to and with the header.
    pub header_lines: usize,
    separator: u8,
    /// A space follows each separator.
    is_padded: bool,
}

pub struct Row {
    pub line: usize,
    pub text: String,
    pub cells: Vec<String>,
}

/// How far a cell has been read. A quote is special only in a cell that begins with one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Start,
    Plain,
    Quoted,
    /// After a quote that ends the cell, unless another follows.
    Closed,
}

fn cells(text: &str, separator: u8) -> Vec<String> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).delimiter(separator).buffer_capacity(text.len() + 1);
    let row = builder.from_reader(text.as_bytes()).into_records().next().and_then(Result::ok);
    row.iter().flatten().map(str::to_owned).collect()
}

impl Table {
    /// Looks ahead for a line whose columns pass `is_header`.
    pub fn find(lines: &mut Lines, is_header: impl Fn(&[String]) -> bool) -> Option<Self> {
        lines.window(TITLE_LINES, 1 << 16).enumerate().filter(|(_, line)| line.text.len() < 1 << 12).find_map(
            |(at, line)| {
                b",;\t|".iter().filter(|&&separator| line.text.contains(char::from(separator))).find_map(|&separator| {
                    let name = |cell: &String| cell.trim().trim_matches('"').to_owned();
                    let names: Vec<String> = cells(&line.text, separator).iter().map(name).collect();
                    let columns = Vec::from_iter(names.iter().map(|name| name.to_lowercase().replace([' ', '-'], "_")));
                    is_header(&columns).then_some(Self {
                        columns,
                        names,
                        header_lines: at + 1,
                        separator,
                        is_padded: line.text.contains(&format!("{} ", char::from(separator))),
                    })
                })
            },
        )
    }

    /// Adds a line to `row`, without the space after each separator, and says how its last cell
    /// stands. `None` if text follows the closing quote of a cell from an earlier line: the two
    /// quotes then hardly belong together.
    fn scan(&self, line: &str, mut cell: Cell, row: &mut String) -> Option<Cell> {
        let (mut is_carried, mut has_pad) = (cell == Cell::Quoted, false);
        for c in line.chars() {
            if std::mem::take(&mut has_pad) && c == ' ' {
                continue;
            }
            cell = match (cell, c) {
                (Cell::Quoted, '"') => Cell::Closed,
                (Cell::Quoted, _) | (Cell::Start | Cell::Closed, '"') => Cell::Quoted,
                _ if c == char::from(self.separator) => Cell::Start,
                _ if is_carried && !c.is_whitespace() => return None,
                _ => Cell::Plain,
            };
            if cell == Cell::Start {
                (is_carried, has_pad) = (false, self.is_padded);
            }
            row.push(c);
        }
        Some(cell)
    }

    /// The next row that is not empty.
    pub fn row(&self, lines: &mut Lines) -> Result<Option<Row>, Fault> {
        while let Some(mut row) = lines.next() {
            let number = row.number;
            let unclosed = || Fault::at(number, "a quote that begins a cell in this row is never closed");
            let mut unpadded = String::new();
            let mut cell = self.scan(&row.text, Cell::Start, &mut unpadded).ok_or_else(unclosed)?;
            while cell == Cell::Quoted {
                let more = lines.next().filter(|_| row.text.len() < LEVEL_BYTES).ok_or_else(unclosed)?;
                unpadded.push('\n');
                cell = self.scan(&more.text, cell, &mut unpadded).ok_or_else(unclosed)?;
                row.text.extend(["\n", &more.text]);
            }
            let cells = cells(&unpadded, self.separator);
            let is_header = || {
                cells
                    .iter()
                    .map(|cell| cell.trim().to_lowercase())
                    .eq(self.names.iter().map(|name| name.to_lowercase()))
            };
            if cells.iter().any(|cell| !cell.trim().is_empty()) && !is_header() {
                return Ok(Some(Row { line: row.number, text: row.text, cells }));
            }
        }
        Ok(None)
    }
}
