//! Rows of any fields, for results that are not levels.

use serde::Serialize;
use serde_json::Value;

use super::all_columns::blank;
use super::csv::{guarded, line};
use super::fields::{Fields, text};
use crate::format::kind::Format;
use crate::pack::own::{Exact, digits, restore_digits_of_fields};

/// Rows as JSON Lines, a JSON list or CSV.
pub struct RowLayout {
    format: Format,
    /// CSV: those of the first row, and then the others that were announced.
    columns: Vec<String>,
    count: usize,
    has_all_columns: bool,
}

/// The fields of the object `json`, whose numbers keep their digits.
fn exact_fields(json: &str) -> Result<Fields, String> {
    let mut fields = serde_json::from_str(json).map_err(|error| error.to_string())?;
    restore_digits_of_fields(&mut fields, json);
    Ok(fields)
}

impl RowLayout {
    /// `None` for a format that holds only levels. A row may have the `columns` though the first lacks them.
    pub fn new(format: Format, columns: &[&str], has_all_columns: bool) -> Option<Self> {
        let columns = columns.iter().map(|&name| name.to_owned()).collect();
        matches!(format, Format::JsonLines | Format::Json | Format::Csv).then_some(Self {
            format,
            columns,
            count: 0,
            has_all_columns,
        })
    }

    /// The text of the next row, or why the format cannot hold it.
    pub fn row(&mut self, row: &impl Serialize) -> Result<String, String> {
        self.count += 1;
        let json = || serde_json::to_string(row).map_err(|error| error.to_string());
        match self.format {
            Format::Csv => self.table_row(exact_fields(&json()?)?),
            Format::Json => Ok(format!("{}\n  {}", if self.count == 1 { "[" } else { "," }, json()?)),
            _ if self.has_all_columns => {
                let mut fields = exact_fields(&json()?)?;
                let cells = self
                    .columns
                    .iter()
                    .map(|name| (name.clone(), fields.shift_remove(name).unwrap_or_else(|| blank(name))));
                let cells = Vec::from_iter(cells);
                fields.extend(cells);
                Ok(format!("{}\n", Exact(&fields.into())))
            }
            _ => Ok(json()? + "\n"),
        }
    }

    pub fn end(&self) -> &'static str {
        match (self.format, self.count) {
            (Format::Json, 0) => "[]\n",
            (Format::Json, _) => "\n]\n",
            _ => "",
        }
    }

    fn table_row(&mut self, mut fields: Fields) -> Result<String, String> {
        let mut header = String::new();
        if self.count == 1 {
            let own: Vec<String> = fields.keys().filter(|name| !self.columns.contains(name)).cloned().collect();
            self.columns.splice(..0, own);
            header = line(self.columns.iter().map(|name| guarded(name)))?;
        }
        let cells = line(self.columns.iter().map(|name| match fields.remove(name) {
            None | Some(Value::Null) => String::new(),
            Some(Value::Array(rows)) if name == "board" || name == "position" => {
                guarded(&Vec::from_iter(rows.into_iter().map(text)).join("|"))
            }
            Some(number) if number.is_number() || digits(&number).is_some() => text(number),
            Some(value) => guarded(&text(value)),
        }))?;
        match fields.keys().next() {
            Some(name) => {
                Err(format!("row {} has a field {name:?} that the first lacks; use `format` jsonl", self.count))
            }
            None => Ok(header + &cells),
        }
    }
}
