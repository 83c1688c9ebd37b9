//! Rows of a spreadsheet, under a header that may have titles above it.

use super::limits::LEVEL_BYTES;
use super::reader::Fault;
use super::text::Lines;

/// How far down the header may be.
const TITLE_LINES: usize = 20;

pub struct Table {
    /// The names of the columns, in lower case with `_` for spaces.
    pub columns: Vec<String>,
    /// Lines up to and with the header.
    pub header_lines: usize,
    separator: u8,
    /// A space follows each separator.
    is_padded: bool,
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
                    let name = |cell: &String| cell.trim().trim_matches('"').to_lowercase().replace([' ', '-'], "_");
                    let columns: Vec<String> = cells(&line.text, separator).iter().map(name).collect();
                    is_header(&columns).then_some(Self {
                        columns,
                        header_lines: at + 1,
                        separator,
                        is_padded: line.text.contains(&format!("{} ", char::from(separator))),
                    })
                })
            },
        )
    }

    /// `text` without the space after each separator outside quotes.
    fn unpadded(&self, text: &str) -> String {
        let separator = char::from(self.separator).to_string();
        let part = |(at, part): (usize, &str)| match self.is_padded && at % 2 == 0 {
            true => part.replace(&format!("{separator} "), &separator),
            false => part.to_owned(),
        };
        text.split('"').enumerate().map(part).collect::<Vec<_>>().join("\"")
    }

    /// The next row that is not empty: its line, its text and its cells.
    pub fn row(&self, lines: &mut Lines) -> Result<Option<(usize, String, Vec<String>)>, Fault> {
        while let Some(mut row) = lines.next() {
            let mut quotes = row.text.matches('"').count();
            while quotes % 2 == 1 {
                let more = lines.next().filter(|_| row.text.len() < LEVEL_BYTES);
                let more = more.ok_or_else(|| Fault::at(row.number, "a quote in this row is never closed"))?;
                quotes += more.text.matches('"').count();
                row.text.extend(["\n", &more.text]);
            }
            let cells = cells(&self.unpadded(&row.text), self.separator);
            let is_header = || cells.iter().map(|cell| cell.trim().to_lowercase()).eq(self.columns.iter().cloned());
            if cells.iter().any(|cell| !cell.trim().is_empty()) && !is_header() {
                return Ok(Some((row.number, row.text, cells)));
            }
        }
        Ok(None)
    }
}
