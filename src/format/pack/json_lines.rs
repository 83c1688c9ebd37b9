//! JSON Lines: one level a line.

use serde_json::Value;

use super::all_columns::restored;
use super::fields::Fields;
use super::flat::credits;
use super::header::Credits;
use super::{json, level};
use crate::format::entry::{Entry, Position};
use crate::format::error::Fault;
use crate::format::layout::{Draft, Layout};
use crate::format::options::ReadOptions;
use crate::format::parser::{Levels, Opened, Parser, Stream};
use crate::format::text::{LEVEL_BYTES, Line, Lines};
use crate::pack::Record;
use crate::pack::own::Exact;

fn content(line: &Line) -> &str {
    line.text.trim_end().trim_end_matches(',')
}

/// The lines may have been sorted or shuffled, so the credits need not be on the first.
pub fn open(lines: &mut Lines) -> Opened {
    let window = lines.arrived();
    let pack = window
        .filter(|line| line.text.len() <= LEVEL_BYTES)
        .find_map(|line| Some((Credits::in_json(content(line))?, line.number)));
    let (header, credits) = Credits::open(pack)?;
    Ok((header, Box::new(Rows(credits))))
}

struct Rows(Credits);

impl Parser for Rows {
    fn next(&mut self, lines: &mut Lines, options: &ReadOptions) -> Result<Option<Entry>, Fault> {
        let is_comment = |text: &str| text.starts_with('#') || text.starts_with("//");
        while let Some(line) = lines.next_if(|line| line.is_blank() || is_comment(line.text.trim_start())) {
            lines.has_comments |= !line.is_blank();
        }
        Ok(lines.next().map(|line| json::entry(content(&line), Position::line_start(line.number), &self.0, options)))
    }
}

/// Lines that are already parsed. One that is no object is a board.
pub fn open_values<'a>(levels: &[Value], options: ReadOptions) -> Stream<'a> {
    let pack = levels.iter().zip(1..).find(|(level, _)| level["pack"].is_object());
    let (header, credits) = Credits::open(pack.map(|(level, line)| (level["pack"].clone(), line)))?;
    Ok((header, Box::new(Values { levels: Vec::from(levels).into_iter(), line: 0, credits, options })))
}

struct Values {
    levels: std::vec::IntoIter<Value>,
    line: usize,
    credits: Credits,
    options: ReadOptions,
}

impl Levels for Values {
    fn next(&mut self) -> Result<Option<Entry>, Fault> {
        let mut fields = match self.levels.next() {
            Some(Value::Object(fields)) => fields,
            Some(board) => Fields::from_iter([("board".to_owned(), board)]),
            None => return Ok(None),
        };
        if !self.options.keeps_fields {
            fields = restored(fields);
            self.credits.take_from(&mut fields);
        }
        self.line += 1;
        Ok(Some(level::entry(fields.into(), "", Position::line_start(self.line), &self.options)))
    }

    fn has_comments(&self) -> bool {
        false
    }
}

pub struct JsonLines;

impl Layout for JsonLines {
    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String> {
        let record = draft.spelled(record)?;
        let mut credits = (draft.count == 0).then(|| credits(&draft.header)).flatten();
        if credits.take_if(|(key, _)| record.own.0.contains_key(key)).is_some() {
            draft.lose_header();
        }
        let line = match credits {
            Some(credits) => {
                serde_json::to_string(&Exact(&Value::from_iter(record.fields().into_iter().chain([credits]))))
            }
            None => serde_json::to_string(&record),
        };
        Ok(line.map_err(|error| error.to_string())? + "\n")
    }
}
