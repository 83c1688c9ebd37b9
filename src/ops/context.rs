//! What an operation may use, and whom it tells how it is going.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::diagnostic::Diagnostic;
use super::error::Error;
use crate::pack::{Record, Seed};
use crate::pipeline::{self, Progress};
use crate::search::Limits;

/// Where levels go that have a format but no file.
pub(super) type Stream = Box<dyn Write + Send>;

/// Takes the best variants of a level so far.
pub(super) type VariantListener = Arc<dyn Fn(&[Record]) + Send + Sync>;

/// What an operation may use, and whom it tells how it is going.
pub struct Context {
    /// All cores by default. With one, and on WebAssembly, no thread is started.
    pub threads: usize,
    /// What each level may cost. Its `cancel` stops the whole operation, and is all that
    /// generating heeds.
    pub limits: Limits,
    pub(super) listener: Listener,
    pub(super) variant_listener: Option<VariantListener>,
    pub(super) stream: Option<Stream>,
}

impl Default for Context {
    fn default() -> Self {
        let (threads, limits) = (pipeline::all_cores(), Limits::default());
        Self { threads, limits, listener: Listener(None), variant_listener: None, stream: None }
    }
}

impl Context {
    /// The default, but for what `budget` sets.
    pub fn within(budget: &Budget) -> Result<Self, Error> {
        let Self { threads, mut limits, .. } = Self::default();
        if let Some(seconds) = budget.time_limit {
            let time = Duration::try_from_secs_f64(seconds).ok().filter(|time| !time.is_zero());
            limits.time = Some(time.ok_or_else(|| Error::usage("`time_limit` must be a positive number of seconds"))?);
        }
        limits.memory = budget.memory_limit.unwrap_or(limits.memory);
        limits.states = budget.state_limit;
        match budget.threads.unwrap_or(threads.min(Budget::MOST_THREADS)) {
            threads @ 1..=Budget::MOST_THREADS => Ok(Self { threads, limits, ..Self::default() }),
            _ => Err(Error::usage(format_args!("`threads` must be from 1 to {}", Budget::MOST_THREADS))),
        }
    }

    /// Calls `listener` with each [`Event`].
    #[must_use]
    pub fn on_event(self, listener: impl Fn(Event) + Send + Sync + 'static) -> Self {
        Self { listener: Listener(Some(Arc::new(listener))), ..self }
    }

    /// While [`improve`](super::improve()) searches, calls `listener` with the best variants of a level
    /// whenever they change.
    #[must_use]
    pub fn on_variants(self, listener: impl Fn(&[Record]) + Send + Sync + 'static) -> Self {
        Self { variant_listener: Some(Arc::new(listener)), ..self }
    }

    /// Sends output that names no file to `stream` as it is made, not to
    /// [`Summary::text`](super::Summary::text).
    #[must_use]
    pub fn stream_to(self, stream: impl Write + Send + 'static) -> Self {
        Self { stream: Some(Box::new(stream)), ..self }
    }
}

/// The threads and limits of a [`Context`], as a front end reads them.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Budget {
    /// Seconds for each level.
    pub time_limit: Option<f64>,
    /// Bytes of search memory for each level.
    pub memory_limit: Option<usize>,
    /// States expanded for each level.
    pub state_limit: Option<u64>,
    /// Threads to use.
    pub threads: Option<usize>,
}

impl Budget {
    /// More threads than this are a slip of the hand.
    pub const MOST_THREADS: usize = 1024;
}

/// Something to tell the user that belongs to no report.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// How far an operation has come that knows how many levels it wants.
    Progress(Progress),
    /// A file that was skipped, or something that the output lacks. It names no setting.
    Note(String),
    /// A finding on a level that gets no report, such as a malformed one in an excluded file.
    Diagnostic(Box<Diagnostic>),
    /// The seed that was drawn for a request without one.
    Seed(Seed),
    /// Generating goes on after this many levels of an earlier run.
    Resumed(usize),
}

#[derive(Clone)]
pub(super) struct Listener(Option<Arc<dyn Fn(Event) + Send + Sync>>);

impl Listener {
    pub fn tell(&self, event: Event) {
        if let Some(listener) = &self.0 {
            listener(event);
        }
    }

    pub fn note(&self, note: impl Into<String>) {
        self.tell(Event::Note(note.into()));
    }
}
