//! Where generated levels go.

use std::io::{self, IsTerminal, Write};

use levelsmith::pack::Record;
use levelsmith::pipeline::Job;

use super::journal::Journal;
use crate::cli::exit::Failure;
use crate::cli::filter_files::{OutputArgs, Sink};

pub enum Destination {
    /// A JSON Lines file, which has to outlive a kill.
    Journal(Journal),
    Other(Sink),
}

impl Destination {
    pub fn open(output: &OutputArgs) -> Result<Self, Failure> {
        match output.path().filter(|_| output.is_json_lines()) {
            Some(path) => Journal::open(path).map(Self::Journal),
            None => output.open().map(Self::Other),
        }
    }

    /// Opens the output, and lets `job` go on from the levels in it.
    pub fn resume(output: &OutputArgs, job: &mut Job, quiet: bool) -> Result<Self, Failure> {
        let path = output.path().filter(|_| output.is_json_lines());
        let mut journal = Journal::open(path.ok_or_else(|| Failure::usage("--resume needs -o FILE.jsonl"))?)?;
        let levels = journal.resume(job)?;
        if levels > 0 && !quiet {
            writeln!(io::stderr(), "resuming after level {levels}")?;
        }
        Ok(Self::Journal(journal))
    }

    pub fn write(&mut self, record: &Record) -> Result<(), Failure> {
        match self {
            Self::Journal(journal) => journal.write(record),
            Self::Other(sink) => sink.write(record),
        }
    }

    pub fn finish(self) -> Result<(), Failure> {
        match self {
            Self::Journal(journal) => journal.finish(),
            Self::Other(sink) => sink.finish(),
        }
    }
}

/// Whether the levels go to the terminal, where a progress bar would run into them.
pub fn is_terminal(output: &OutputArgs) -> bool {
    output.path().is_none() && io::stdout().is_terminal()
}
