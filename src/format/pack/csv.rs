//! One level a row. Rows of a board are joined by `|`, and other structure is JSON in a cell.

use std::collections::VecDeque;
use std::sync::LazyLock;

use serde_json::Value;

use super::fields::Fields;
use super::flat::{columns, fingerprint, flattened, own_cell, own_columns, own_name, unflattened};
use super::header::Credits;
use super::level;
use crate::format::entry::{Entry, Position};
use crate::format::error::Fault;
use crate::format::layout::{Draft, HELD_BYTES, Layout};
use crate::format::options::ReadOptions;
use crate::format::parser::{Opened, Parser};
use crate::format::table::{Row, Table};
use crate::format::text::{LOOK_AHEAD_BYTES, LOOK_AHEAD_LINES, Line, Lines};
use crate::pack::Record;
use crate::pack::fields::{Origin, origin};
use crate::pack::own::{Exact, digits};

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
            || line.text.matches(",\"{").count() > 1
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
    let cells = table.names.iter().zip(&row.cells).filter(|(name, cell)| !name.is_empty() && !cell.trim().is_empty());
    let mut fields = unflattened(cells.map(|(name, cell)| (unguarded(name), unguarded(cell))));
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

/// A table for spreadsheets and data frames. After levelsmith's columns come those of the user's own fields.
pub struct Csv;

/// What only explains other fields is too long for a table.
fn our_columns() -> &'static [&'static str] {
    static COLUMNS: LazyLock<Vec<&str>> =
        LazyLock::new(|| columns().filter(|name| origin(name) != Origin::Explanation).collect());
    &COLUMNS
}

impl Layout for Csv {
    fn held_bytes(&self, _: &Draft) -> usize {
        HELD_BYTES
    }

    fn released(&self, mut row: String, draft: &Draft) -> String {
        let separators: usize = row.split('"').step_by(2).map(|unquoted| unquoted.matches(',').count()).sum();
        row.insert_str(row.len() - 1, &",".repeat(our_columns().len() + draft.own_columns.len() - 1 - separators));
        row
    }

    fn begin(&self, draft: &mut Draft) -> String {
        draft.lose_recipe();
        let names = our_columns().iter().copied().chain(draft.own_columns.iter().map(String::as_str));
        line(names.map(guarded)).expect("memory takes any row")
    }

    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String> {
        let record = draft.spelled(record)?;
        if draft.legend.is_some() && record.board.iter().any(|row| row.contains('|')) {
            return Err("| joins the rows of a board, and so cannot be in the legend".to_owned());
        }
        record.names().filter(|name| origin(name) == Origin::Explanation).for_each(|name| draft.lose(name, true));
        let mut fields = flattened(&record, (draft.count == 0).then_some(&draft.header));
        let is_number = |value: &Value| value.is_number() || digits(value).is_some();
        let own = own_columns(&record)
            .map(|(name, value)| (name, if is_number(value) { value.clone() } else { own_cell(value).into() }));
        for (name, value) in fingerprint(&record).into_iter().chain(own) {
            match name == "id" || draft.own_columns.contains(&name) {
                true => {}
                false if draft.has_begun => draft.lose_own(&own_name(&name).unwrap_or_else(|| name.clone())),
                false => draft.own_columns.push(name.clone()),
            }
            fields.insert(name, value);
        }
        let cell = |name: &str| match fields.get(name) {
            Some(Value::String(text)) => guarded(text),
            value => value.map(|value| Exact(value).to_string().replace('\u{2400}', "\\u2400")).unwrap_or_default(),
        };
        line(our_columns().iter().copied().chain(draft.own_columns.iter().map(String::as_str)).map(cell))
    }
}

pub fn line(cells: impl Iterator<Item = String>) -> Result<String, String> {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(1024).from_writer(Vec::new());
    writer.write_record(cells).map_err(|error| error.to_string())?;
    Ok(String::from_utf8_lossy(&writer.into_inner().map_err(|error| error.to_string())?).into_owned())
}
