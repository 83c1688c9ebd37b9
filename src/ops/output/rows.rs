//! Results that are not levels to a destination, one at a time.

use std::io::Write;
use std::path::PathBuf;

use serde::Serialize;

use super::backup::commit_with_backup;
use super::destination::Destination;
use super::maps::spare_worked_map;
use super::request::Output;
use crate::format::{Format, RowLayout};
use crate::ops::context::{Context, Listener};
use crate::ops::error::{Error, ErrorKind};

/// Takes rows of any fields. A file is replaced only by [`finish`](Self::finish).
pub struct Rows {
    /// `None` if no output is wanted.
    writer: Option<(RowLayout, Destination)>,
    output: Output,
    listener: Listener,
}

impl Rows {
    /// A row may have the `columns` though the first lacks them. None of the `inputs` is replaced.
    pub fn open(output: &Output, inputs: &[PathBuf], columns: &[&str], context: &mut Context) -> Result<Self, Error> {
        let rows = Self { writer: None, output: output.clone(), listener: context.listener.clone() };
        if !output.is_wanted() {
            return output.has_all_columns(None).map(|_| rows);
        } else if let Some(input) = inputs.iter().find(|input| output.replaces(input)) {
            return Err(Error::usage("the output would replace this input; write to another file")
                .about(input.display())
                .concerning(["output"]));
        }
        let extension = output.file.as_deref().filter(|file| file.extension().is_some());
        let format = output.format.or_else(|| extension.map_or(Some(Format::JsonLines), Format::of_path));
        let has_all_columns = output.has_all_columns(format)?;
        let layout = format.and_then(|format| RowLayout::new(format, columns, has_all_columns));
        let layout =
            layout.ok_or_else(|| Error::usage("these results are written with `format` jsonl, json or csv"))?;
        output.file.iter().filter(|_| !output.force).try_for_each(|file| spare_worked_map(file))?;
        let destination = Destination::create(output.file.as_deref(), context.stream.take())?;
        Ok(Self { writer: Some((layout, destination)), ..rows })
    }

    pub fn write(&mut self, row: &impl Serialize) -> Result<(), Error> {
        let Some((layout, destination)) = &mut self.writer else { return Ok(()) };
        let text = layout.row(row).map_err(|unfit| Error::new(ErrorKind::Refused, unfit))?;
        destination.write_all(text.as_bytes()).map_err(|error| Error::unwritable(destination.path.as_deref(), &error))
    }

    /// Completes the output. Returns what was written to memory.
    pub fn finish(self) -> Result<Option<String>, Error> {
        let Some((layout, mut destination)) = self.writer else { return Ok(None) };
        let ended = destination.write_all(layout.end().as_bytes());
        ended.map_err(|error| Error::unwritable(destination.path.as_deref(), &error))?;
        let bytes = commit_with_backup(destination, &self.output, &self.listener)?;
        Ok(bytes.map(|bytes| String::from_utf8(bytes).expect("every format is text")))
    }
}
