//! One level a row. Rows of a board are joined by `|`, and other structure is JSON in a cell.

use std::collections::VecDeque;

use serde_json::Value;

use super::fields::{EXPLANATIONS, FIRST_COLUMNS, Fields, field_name};
use super::flat::{flattened, unflattened};
use super::header::Credits;
use super::level;
use crate::format::entry::{Entry, Position};
use crate::format::error::Fault;
use crate::format::layout::{Draft, Layout};
use crate::format::limits::{LOOK_AHEAD_BYTES, LOOK_AHEAD_LINES};
use crate::format::options::ReadOptions;
use crate::format::parser::{Opened, Parser};
use crate::format::record_fields::fields_in;
use crate::format::table::{Row, Table};
use crate::format::text::{Line, Lines};
use crate::pack::Record;

/// Unicode's picture of a NUL, which itself would make the file binary to most programs.
const NUL: &str = "\u{2400}";

pub fn is_header(columns: &[String]) -> bool {
    let has = |wanted: &str| columns.iter().any(|name| name == wanted);
    (has("board") || has("id") && has("answer")) && columns.iter().all(|name| !name.contains([':', '#', '[']))
}

/// Whether a spreadsheet would run a line of a cell, or would once a guarding apostrophe is gone.
/// One that expects another separator begins a new row at every line break.
fn is_formula((at, line): (usize, &str)) -> bool {
    let line = line.trim_start_matches(['\'', ' ']);
    line.starts_with(['=', '+', '-', '@', '\t', '\r']) || (at == 0 && line.starts_with('\n'))
}

pub fn guarded(text: &str) -> String {
    if !text.contains(['\n', '\0']) && !is_formula((0, text)) {
        return text.to_owned();
    }
    let lines = text.split_inclusive('\n').enumerate();
    lines.flat_map(|line| [if is_formula(line) { "'" } else { "" }, line.1]).collect::<String>().replace('\0', NUL)
}

fn unguarded(cell: &str) -> String {
    if cell.is_ascii() && !cell.contains('\'') {
        return cell.to_owned();
    }
    let lines = cell.split_inclusive('\n').enumerate();
    let text = lines.map(|(at, line)| line.strip_prefix('\'').filter(|rest| is_formula((at, rest))).unwrap_or(line));
    text.collect::<String>().replace(NUL, "\0")
}

pub fn open(lines: &mut Lines) -> Opened {
    let table = Table::find(lines, is_header).ok_or_else(|| Fault::new("no header with a column `board` found"))?;
    let is_title = |line: &Line| line.text.contains(char::is_alphanumeric) && !line.text.starts_with("sep=");
    // Counted, since every line above the header must be taken.
    lines.has_comments |= lines.take(table.header_lines - 1).filter(is_title).count() > 0;
    lines.next();
    // The rows may have been sorted, so the credits need not be in the first.
    let may_have_credits = |line: &&Line| {
        line.text.matches('{').count() > line.text.matches("[{").count()
            && ["\"title\"", "\"author\"", "\"notes\""].iter().any(|key| line.text.contains(key))
    };
    let last = lines.window(LOOK_AHEAD_LINES, LOOK_AHEAD_BYTES).rfind(may_have_credits).map_or(0, |line| line.number);
    let (mut ahead, mut pack) = (VecDeque::new(), None);
    while pack.is_none()
        && (ahead.is_empty() || lines.peek(0).is_some_and(|line| line.number <= last))
        && let Some(row) = table.row(lines)?
    {
        pack = fields(&table, &row).remove("pack").filter(Value::is_object).map(|pack| (pack, row.line));
        ahead.push_back(row);
    }
    let (header, credits) = Credits::open(pack)?;
    Ok((header, Box::new(Rows { table, ahead, credits })))
}

fn fields(table: &Table, row: &Row) -> Fields {
    let cells = table.columns.iter().zip(&row.cells).filter(|(name, cell)| !name.is_empty() && !cell.trim().is_empty());
    let mut fields = unflattened(cells.map(|(name, cell)| (field_name(name), unguarded(cell))));
    // A separator in an unquoted cell pushes text past the last column.
    let extra = row.cells.iter().enumerate().skip(table.columns.len()).filter(|(_, cell)| !cell.trim().is_empty());
    fields.extend(extra.map(|(at, cell)| (format!("column_{}", at + 1), Value::from(cell.trim()))));
    fields
}

/// Every column as text, or null where it is empty.
fn cells(table: &Table, row: &Row) -> Fields {
    let name = |at: usize| table.columns.get(at).filter(|name| !name.is_empty()).cloned();
    let cell = |at: usize| row.cells.get(at).filter(|cell| !cell.is_empty()).map(|cell| unguarded(cell));
    let named = (0..table.columns.len().max(row.cells.len())).filter(|&at| name(at).or(cell(at)).is_some());
    named.map(|at| (name(at).unwrap_or_else(|| format!("column_{}", at + 1)), cell(at).into())).collect()
}

struct Rows {
    table: Table,
    ahead: VecDeque<Row>,
    credits: Credits,
}

impl Parser for Rows {
    fn next(&mut self, lines: &mut Lines, options: &ReadOptions) -> Result<Option<Entry>, Fault> {
        let row = if self.ahead.is_empty() { self.table.row(lines)? } else { self.ahead.pop_front() };
        Ok(row.map(|row| {
            let mut fields = if options.keeps_fields { cells(&self.table, &row) } else { fields(&self.table, &row) };
            self.credits.take_from(&mut fields);
            level::entry(fields.into(), &row.text, Position::line_start(row.line), options)
        }))
    }
}

/// A table for spreadsheets and data frames. A field that the first release lacked gets a column if
/// the first level has it.
pub struct Csv;

impl Layout for Csv {
    fn begin(&self, draft: &mut Draft) -> String {
        draft.lose_recipe();
        if draft.columns.is_empty() { format!("{FIRST_COLUMNS}\n") } else { draft.columns.join(",") + "\n" }
    }

    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String> {
        let record = draft.spelled(record)?;
        if draft.legend.is_some() && record.board.iter().any(|row| row.contains('|')) {
            return Err("| joins the rows of a board, and so cannot be in the legend".to_owned());
        }
        if draft.count == 0 {
            draft.columns = FIRST_COLUMNS.split(',').collect();
        }
        for name in fields_in(&record).into_iter().filter(|&name| name != "rating") {
            match (draft.columns.contains(&name), draft.count == 0 && !EXPLANATIONS.contains(&name)) {
                (true, _) => {}
                (false, true) => draft.columns.push(name),
                (false, false) => draft.lose(name, true),
            }
        }
        let fields = flattened(&record, (draft.count == 0).then_some(&draft.header));
        let cell = |&name: &&str| match fields.get(name) {
            Some(Value::String(text)) => guarded(text),
            value => value.map(|value| guarded(&value.to_string())).unwrap_or_default(),
        };
        line(draft.columns.iter().map(cell))
    }
}

pub fn line(cells: impl Iterator<Item = String>) -> Result<String, String> {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(1024).from_writer(Vec::new());
    writer.write_record(cells).map_err(|error| error.to_string())?;
    Ok(String::from_utf8_lossy(&writer.into_inner().map_err(|error| error.to_string())?).into_owned())
}
