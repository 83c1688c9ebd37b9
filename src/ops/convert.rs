//! Levels in another format, with all that is stored with them.

use serde::{Deserialize, Serialize};

use super::context::{Context, Listener};
use super::diagnostic::{Diagnostic, Severity};
use super::error::{Error, ErrorKind};
use super::input::{Entries, Input};
use super::output::{Output, Sink};
use super::renewal::{Claims, renew_if_edited};
use super::report::Report;
use super::run::{Conclusion, Operation, Run, Summary};
use crate::format::Entry;
use crate::game::{Finding, counted};
use crate::names::named_enum;
use crate::search::Limits;

named_enum! {
    /// The way that a board lies. A square one lies both ways.
    pub enum Orientation {
        /// No taller than it is wide.
        Landscape = "landscape",
        /// No wider than it is tall.
        Portrait = "portrait",
    }
}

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

/// Reads levels and writes them again. Only a level that was edited since its numbers were stored is searched,
/// briefly, to renew or drop them. A malformed level is reported, and copied as it is where the format allows.
pub fn convert(request: &ConvertRequest, mut context: Context) -> Result<Run<Report, Converted>, Error> {
    let entries = Entries::open(&request.input, &context.listener)?;
    let framing = Framing { crop: request.crop, orient: request.orient, lists_pieces: request.pieces };
    let (mut summary, writes_file) = (entries.summary(), request.output.file.is_some());
    // The recipe would make the boards as they were.
    summary.header.recipe.take_if(|_| framing.moves_cells());
    let sink = Sink::open_for(&request.output, &entries, &summary.header, &mut context)?;
    let (limits, listener) = (context.limits, context.listener);
    Ok(Run::new(
        Converting { entries, framing, sink, writes_file, has_unfit: false, edited: 0, limits, listener },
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
    /// How many levels had stale numbers.
    edited: usize,
    limits: Limits,
    listener: Listener,
}

impl Operation<Report, Converted> for Converting {
    fn step(&mut self, summary: &mut Summary<Converted>) -> Result<Option<Report>, Error> {
        let Some(mut entry) = self.entries.next().transpose()? else { return Ok(None) };
        if self.limits.cancel.is_requested() {
            return Err(Error::interrupted());
        }
        let claims = renew_if_edited(&mut entry, &self.limits);
        self.edited += usize::from(claims == Claims::Renewed);
        let board = self.sink.is_in_place().then(|| entry.record.board.clone());
        self.framing.apply(&mut entry);
        // The recipe stays in its own file, and would make the board as it was.
        entry.record.draw.take_if(|_| board.is_some_and(|board| board != entry.record.board));
        // An id beside a solution shows that the numbers were proved for this board, so none is given to unproved ones.
        if claims == Claims::Unproved {
            entry.record.id = None;
        }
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
        if self.edited > 0 {
            let levels = counted(self.edited, "edited level", "edited levels");
            self.listener.note(format!("the stored numbers of {levels} were worked out again, or dropped"));
        }
        self.sink.finish().map(|text| summary.text = text)
    }
}

/// What is done to each level.
#[derive(Clone, Copy)]
struct Framing {
    crop: bool,
    orient: Option<Orientation>,
    lists_pieces: bool,
}

impl Framing {
    fn moves_cells(self) -> bool {
        self.crop || self.orient.is_some()
    }

    /// Changes a well-formed level, with all the moves that are stored with it.
    fn apply(self, entry: &mut Entry) {
        let (Ok(puzzle), record) = (&mut entry.puzzle, &mut entry.record) else { return };
        if self.crop {
            record.crop(puzzle);
        }
        let size = puzzle.game().board_size();
        let turns = self.orient.is_some_and(|orientation| match orientation {
            Orientation::Landscape => size.height > size.width,
            Orientation::Portrait => size.width > size.height,
        });
        if turns {
            record.turn(puzzle);
        }
        if self.lists_pieces {
            record.pieces = puzzle.listed_pieces();
        }
    }
}
