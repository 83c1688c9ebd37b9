//! An operation under way.

use serde::Serialize;

use super::error::{Error, ErrorKind};
use crate::pack::{Header, Status};

/// How an operation ended. Of several, the greatest holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Conclusion {
    /// All is well.
    Success,
    /// Nothing is wrong, but a level stayed undecided.
    Undecided,
    /// A level is invalid or unsolvable, or the request could not be met.
    Rejected,
    /// Wrong usage, or a file that cannot be read or written.
    Usage,
}

impl From<Status> for Conclusion {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved => Self::Success,
            Status::Unknown => Self::Undecided,
            Status::Unsolvable | Status::Invalid => Self::Rejected,
        }
    }
}

impl From<ErrorKind> for Conclusion {
    fn from(kind: ErrorKind) -> Self {
        match kind {
            // A reader that closes the pipe has had enough.
            ErrorKind::Closed => Self::Success,
            ErrorKind::Refused | ErrorKind::NoneFound | ErrorKind::Interrupted => Self::Rejected,
            ErrorKind::Usage | ErrorKind::Unreadable | ErrorKind::Empty | ErrorKind::Unwritable => Self::Usage,
        }
    }
}

/// What a [`Run`] has come to.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Summary<T> {
    /// The worst that has happened.
    pub conclusion: Conclusion,
    /// The credits of the levels as a pack, and the recipe of generated ones.
    pub header: Header,
    /// How many files and texts are read.
    pub sources: usize,
    /// What the operation counts.
    #[serde(flatten)]
    pub totals: T,
    /// The finished output, if it has a format but neither a file nor a stream.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
}

impl<T> Summary<T> {
    pub(super) fn new(header: Header, sources: usize, totals: T) -> Self {
        Self { conclusion: Conclusion::Success, header, sources, totals, text: None }
    }

    pub(super) fn worsen(&mut self, conclusion: impl Into<Conclusion>) {
        self.conclusion = self.conclusion.max(conclusion.into());
    }
}

/// The work of one operation, with reports `R` and totals `T`.
pub(super) trait Operation<R, T>: Send {
    /// The next report. An error ends the run, unless it is [`going_on`](Error::going_on).
    fn step(&mut self, summary: &mut Summary<T>) -> Result<Option<R>, Error>;

    /// Completes the output, after the last report.
    fn complete(self: Box<Self>, _: &mut Summary<T>) -> Result<(), Error> {
        Ok(())
    }
}

/// An operation under way: an iterator of its reports `R`, which keeps totals `T`. It ends after an
/// error, unless that [`goes_on`](Error::goes_on).
///
/// Only [`finish`](Self::finish) replaces a file. Dropping a run stops its threads.
#[must_use = "an operation does its work as it is read or finished"]
pub struct Run<R, T> {
    operation: Option<Box<dyn Operation<R, T>>>,
    has_ended: bool,
    failure: Option<Error>,
    summary: Summary<T>,
}

impl<R, T> Run<R, T> {
    pub(super) fn new(operation: impl Operation<R, T> + 'static, summary: Summary<T>) -> Self {
        Self { operation: Some(Box::new(operation)), has_ended: false, failure: None, summary }
    }

    /// What it has come to so far.
    pub fn summary(&self) -> &Summary<T> {
        &self.summary
    }

    /// Does the rest of the work and completes the output. Fails if an error has ended the run.
    pub fn finish(&mut self) -> Result<&Summary<T>, Error> {
        self.for_each(drop);
        if let Some(Err(error)) = self.operation.take().map(|operation| operation.complete(&mut self.summary)) {
            self.note(&error);
        }
        self.failure.clone().map_or(Ok(&self.summary), Err)
    }

    fn note(&mut self, error: &Error) {
        self.summary.worsen(error.kind());
        if !error.goes_on() {
            (self.operation, self.failure) = (None, Some(error.clone()));
        }
    }
}

impl<R, T> Iterator for Run<R, T> {
    type Item = Result<R, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let operation = self.operation.as_mut().filter(|_| !self.has_ended)?;
        let item = operation.step(&mut self.summary).inspect_err(|error| self.note(error)).transpose();
        self.has_ended = item.is_none();
        item
    }
}
