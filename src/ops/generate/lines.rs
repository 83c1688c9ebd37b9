//! Generated levels as JSON Lines, and back again if a line is exactly as it was written.

use std::io::BufRead;

use crate::format::{Format, Legend, ReadOptions, Reader, WriteError, Writer};
use crate::ops::output::{Output, opens_like_generated};
use crate::pack::{Header, Puzzle, Record};

type Level = (Record, Puzzle);

/// How the lines of one file are written.
pub struct Lines {
    legend: Option<Legend>,
    has_all_columns: bool,
}

impl Lines {
    pub fn of(output: &Output) -> Self {
        Self { legend: output.legend.clone(), has_all_columns: output.all_columns }
    }

    pub fn line_of(&self, record: &Record) -> Result<Vec<u8>, WriteError> {
        let mut writer = Writer::new(Vec::new(), Format::JsonLines, &Header::default())?
            .with_legend(self.legend.clone())
            .with_all_columns(self.has_all_columns);
        writer.write(record)?;
        Ok(writer.finish()?)
    }

    /// Reads line `number` into `line`, and returns its level; `None` at the end, or at a line that
    /// was cut short.
    pub fn next_level(
        &self,
        reader: &mut impl BufRead,
        line: &mut Vec<u8>,
        number: usize,
    ) -> Result<Option<Level>, String> {
        line.clear();
        reader.read_until(b'\n', line).map_err(|error| error.to_string())?;
        let foreign = || format!("line {number} is not a level as this request writes it");
        if line.ends_with(b"\n") {
            return self.level_of(line).map(Some).ok_or_else(foreign);
        }
        // A crash of the machine can leave zeros in place of the last bytes.
        line.truncate(line.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1));
        let is_whole = serde_json::from_slice::<serde::de::IgnoredAny>(line).is_ok();
        let is_cut = !is_whole || self.level_of(&[line, &b"\n"[..]].concat()).is_some();
        if is_cut && opens_like_generated(line, number) { Ok(None) } else { Err(foreign()) }
    }

    fn level_of(&self, line: &[u8]) -> Option<Level> {
        let (record, puzzle) = if self.legend.is_some() || self.has_all_columns {
            self.translated(line)?
        } else {
            let record: Record = serde_json::from_slice(line).ok()?;
            // Quicker than a reader for each of a million lines.
            record.checked_board().ok().map(|puzzle| (record, puzzle))?
        };
        (record.id == Some(puzzle.id().to_string()) && self.line_of(&record).ok()? == line).then_some((record, puzzle))
    }

    fn translated(&self, line: &[u8]) -> Option<Level> {
        let options =
            ReadOptions { format: Some(Format::JsonLines), legend: self.legend.clone(), ..ReadOptions::default() };
        let entry = Reader::new(line, "", &options).ok()?.next()?.ok()?;
        let index = serde_json::from_slice::<serde_json::Value>(line).ok()?["index"].as_u64()? as usize;
        Some((Record { index, ..entry.record }, entry.puzzle.ok()?))
    }
}
