//! One level a row. Rows of a board are joined by `|`, and other structure is JSON in a cell.

use serde_json::Value;

use super::fields::{self, NUMBERS, field_name};
use super::{Fields, credits, fields_of};
use crate::format::entry::{Entry, Position};
use crate::format::reader::{Fault, Opened, Parser, ReadOptions};
use crate::format::table::Table;
use crate::format::text::{Line, Lines};
use crate::format::writer::{Layout, Losses};
use crate::pack::{Header, Record};

const COLUMNS: &str = "index,id,game,title,author,world,board,target,exit,status,reason,solution,min_moves,min_pushes,\
min_steps,min_target_moves,lower_bound,optimal_solutions,cluster_size,score,tier,measures,draw,notes,saved_games,pack";

pub fn is_header(columns: &[String]) -> bool {
    columns.iter().any(|name| name == "board") && columns.iter().all(|name| !name.contains([':', '#', '[']))
}

/// Whether a spreadsheet would run `text`, or would once a guarding apostrophe is gone.
fn is_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@', '\t', '\r'])
}

pub fn open(lines: &mut Lines) -> Opened {
    let table = Table::find(lines, is_header).ok_or_else(|| Fault::new("no header with a column `board` found"))?;
    let is_title = |line: &Line| line.text.contains(char::is_alphanumeric) && !line.text.starts_with("sep=");
    // Counted, since every line above the header must be taken.
    lines.has_comments |= lines.take(table.header_lines - 1).filter(is_title).count() > 0;
    lines.next();
    let mut rows = Rows { table, first: None };
    rows.first = rows.read(lines)?;
    let header = match rows.first.as_mut().map(|(line, _, fields)| (*line, fields.remove("pack"))) {
        Some((line, Some(Value::Object(pack)))) => fields::header(pack, line)?.0,
        _ => Header::default(),
    };
    Ok((header, Box::new(rows)))
}

struct Rows {
    table: Table,
    first: Option<(usize, String, Fields)>,
}

impl Rows {
    fn read(&self, lines: &mut Lines) -> Result<Option<(usize, String, Fields)>, Fault> {
        let Some((line, text, cells)) = self.table.row(lines)? else { return Ok(None) };
        let (mut fields, mut rating) = (Fields::new(), Fields::new());
        for (name, cell) in
            self.table.columns.iter().zip(&cells).filter(|(name, cell)| !name.is_empty() && !cell.trim().is_empty())
        {
            let cell = cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(cell);
            let json = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| Value::from(text));
            match (field_name(name).as_str(), cell) {
                ("score", score) => _ = rating.insert("score".to_owned(), json(&score.replace(',', "."))),
                ("tier", tier) => _ = rating.insert("tier".to_owned(), tier.into()),
                ("measures", measures) => rating.extend(json(measures).as_object().cloned().unwrap_or_default()),
                (name @ ("saved_games" | "pack"), cell) => _ = fields.insert(name.to_owned(), json(cell)),
                (name, cell) if NUMBERS.contains(&name) || name == "id" => {
                    _ = fields.insert(name.to_owned(), cell.trim().into())
                }
                (name, cell) => _ = fields.insert(name.to_owned(), cell.into()),
            }
        }
        // A separator in an unquoted cell pushes text past the last column.
        let extra = cells.iter().enumerate().skip(self.table.columns.len()).filter(|(_, cell)| !cell.trim().is_empty());
        fields.extend(extra.map(|(at, cell)| (format!("column_{}", at + 1), Value::from(cell.trim()))));
        fields.extend((!rating.is_empty()).then(|| ("rating".to_owned(), rating.into())));
        Ok(Some((line, text, fields)))
    }
}

impl Parser for Rows {
    fn next(&mut self, lines: &mut Lines, options: &ReadOptions) -> Result<Option<Entry>, Fault> {
        let row = if self.first.is_some() { self.first.take() } else { self.read(lines)? };
        Ok(row.map(|(line, text, fields)| fields::entry(fields.into(), &text, Position::line_start(line), options)))
    }
}

/// A table for spreadsheets and data frames.
pub struct Csv;

impl Layout for Csv {
    fn begin(&self, header: &Header, losses: &mut Losses) -> String {
        losses.note("recipe", header.recipe.is_some());
        format!("{COLUMNS}\n")
    }

    fn level(&self, header: &Header, record: &Record, count: usize, losses: &mut Losses) -> Result<String, String> {
        losses.note("rating_reasons", !record.rating_reasons.is_empty());
        losses.note("warnings", !record.warnings.is_empty());
        let mut fields = fields_of(record);
        fields.extend(credits(header).filter(|_| count == 0).map(|pack| ("pack".to_owned(), fields_of(&pack).into())));
        if let Some(Value::Object(mut rating)) = fields.remove("rating") {
            fields.extend(["score", "tier"].iter().filter_map(|name| rating.shift_remove_entry(*name)));
            fields.insert("measures".to_owned(), rating.into());
        }
        let cell = |name: &str| {
            let text = match (name, fields.get(name)) {
                ("board", _) => record.board.join("|"),
                ("notes", _) => record.notes.join("\n"),
                (_, Some(Value::String(text))) => text.clone(),
                (_, value) => value.map(Value::to_string).unwrap_or_default(),
            };
            if is_formula(&text) { format!("'{text}") } else { text }
        };
        let mut writer = csv::WriterBuilder::new().buffer_capacity(1024).from_writer(Vec::new());
        writer.write_record(COLUMNS.split(',').map(cell)).map_err(|error| error.to_string())?;
        Ok(String::from_utf8_lossy(&writer.into_inner().map_err(|error| error.to_string())?).into_owned())
    }
}
