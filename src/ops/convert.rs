//! Levels in another format, with all that is stored with them.

mod framing;

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::diagnostic::{Diagnostic, Severity};
use super::error::{Error, ErrorKind};
use super::input::{Entries, Input};
use super::output::{Output, Sink};
use super::report::Report;
use super::run::{Conclusion, Operation, Run, Summary};
use crate::game::Finding;
use crate::search::Cancel;
use framing::Framing;
pub use framing::Orientation;

/// A request for [`convert`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ConvertRequest {
    /// The levels.
    #[serde(flatten)]
    pub input: Input,
    /// Where to write them. Without it, they are only read.
    #[serde(flatten)]
    pub output: Output,
    /// Cut each board down to its floor and the wall around that.
    pub crop: bool,
    /// Turn each board that lies the other way, a quarter clockwise, and its stored moves with it.
    pub orient: Option<Orientation>,
    /// Rush Hour: list the pieces in each record.
    pub pieces: bool,
}

/// The totals of [`convert`].
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Converted {
    /// Levels in the output.
    pub written: usize,
    /// Levels that its format cannot hold. In their reports the index is 0.
    pub left_out: usize,
}

/// Reads levels and writes them again. Nothing is solved or checked against their claims; a malformed
/// level is reported, and copied as it is where the format allows.
pub fn convert(request: &ConvertRequest, mut context: Context) -> Result<Run<Report, Converted>, Error> {
    let entries = Entries::open(&request.input, &context.listener)?;
    let framing = Framing { crop: request.crop, orient: request.orient, lists_pieces: request.pieces };
    let (mut summary, writes_file) = (entries.summary(), request.output.file.is_some());
    // The recipe would make the boards as they were.
    summary.header.recipe.take_if(|_| framing.moves_cells());
    let sink = Sink::open_for(&request.output, &entries, &summary.header, &mut context)?;
    Ok(Run::new(
        Converting { entries, framing, sink, writes_file, has_unfit: false, cancel: context.limits.cancel },
        summary,
    ))
}

struct Converting {
    entries: Entries,
    framing: Framing,
    sink: Sink,
    writes_file: bool,
    /// Whether a well-formed level was left out.
    has_unfit: bool,
    cancel: Cancel,
}

impl Operation<Report, Converted> for Converting {
    fn step(&mut self, summary: &mut Summary<Converted>) -> Result<Option<Report>, Error> {
        let Some(mut entry) = self.entries.next().transpose()? else { return Ok(None) };
        if self.cancel.is_requested() {
            return Err(Error::interrupted());
        }
        self.framing.apply(&mut entry);
        let mut report = Report::new(&entry, entry.record.clone(), ());
        let record = &mut report.record;
        record.index = summary.totals.written + 1;
        self.sink.carry_over(&entry, record);
        match if record.board.is_empty() { Err(String::new()) } else { self.sink.offer(record)? } {
            Ok(()) => summary.totals.written += 1,
            Err(reason) => {
                record.index = 0;
                summary.totals.left_out += 1;
                if entry.puzzle.is_ok() {
                    report.diagnostics.push(Diagnostic::new(Severity::Invalid, &entry, Finding::new(reason)));
                    self.has_unfit = true;
                }
            }
        }
        if !report.diagnostics.is_empty() {
            summary.worsen(Conclusion::Rejected);
        }
        Ok(Some(report))
    }

    fn complete(self: Box<Self>, summary: &mut Summary<Converted>) -> Result<(), Error> {
        if self.has_unfit && self.writes_file {
            let advice = "nothing was written; choose another format, or the other levels with `level`";
            return Err(Error::new(ErrorKind::Refused, advice));
        }
        self.sink.finish().map(|text| summary.text = text)
    }
}
