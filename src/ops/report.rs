//! What an operation says about one level.

use serde::Serialize;

use super::diagnostic::{Diagnostic, Severity};
use crate::format::Entry;
use crate::pack::{Puzzle, Record, Status};

/// What an operation says about one level. It is serialized as one flat object.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report<D = ()> {
    /// The level with its results, as it is written.
    #[serde(flatten)]
    pub record: Record,
    /// The file that it is from.
    pub file: String,
    /// The line on which it begins, from 1.
    pub line: usize,
    /// What is wrong or odd about it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub diagnostics: Vec<Diagnostic>,
    /// What only this operation tells.
    #[serde(flatten)]
    pub details: D,
}

impl<D> Report<D> {
    /// The record's status; `unknown` if it has none.
    pub fn status(&self) -> Status {
        self.record.status.unwrap_or(Status::Unknown)
    }

    /// For `entry`, with the diagnostic that it gets if it is malformed.
    pub(super) fn new(entry: &Entry, record: Record, details: D) -> Self {
        let diagnostics = Vec::from_iter(Diagnostic::of_malformed(Severity::Invalid, entry));
        Self { record, file: entry.source.file().to_owned(), line: entry.source.start().line, diagnostics, details }
    }
}

/// The record of a level that has no result but this `status`.
pub(super) fn without_result(entry: &Entry, status: Status, reason: impl ToString) -> Record {
    Record { status: Some(status), reason: Some(reason.to_string()), ..entry.record.clone().without_claims() }
}

/// The record of `entry`, whose `puzzle` is proved to have no solution.
pub(super) fn unsolvable(entry: &Entry, puzzle: &Puzzle) -> Record {
    let reason = puzzle.obstacle().map_or_else(|| "all positions searched".to_owned(), |found| found.message);
    without_result(entry, Status::Unsolvable, reason)
}

/// How many levels have each [`Status`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Statuses {
    /// Those with a solution.
    pub solved: usize,
    /// Those proved to have none.
    pub unsolvable: usize,
    /// Those whose budget was spent first.
    pub unknown: usize,
    /// Those that are malformed or claim something false.
    pub invalid: usize,
}

impl Statuses {
    pub(super) fn count(&mut self, status: Status) {
        *match status {
            Status::Solved => &mut self.solved,
            Status::Unsolvable => &mut self.unsolvable,
            Status::Unknown => &mut self.unknown,
            Status::Invalid => &mut self.invalid,
        } += 1;
    }
}
