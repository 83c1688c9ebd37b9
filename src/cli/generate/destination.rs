//! Where generated levels go.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use levelsmith::format::Format;
use levelsmith::pack::{Header, Record};
use levelsmith::pipeline::Job;

use super::journal::Journal;
use crate::cli::exit::Failure;
use crate::cli::input::Input;
use crate::cli::output::{OutputArgs, Sink};

pub enum Destination {
    /// A JSON Lines file, which has to outlive a kill.
    Journal(Journal),
    Other(Box<Sink>),
}

impl Destination {
    pub fn open(output: &OutputArgs, header: &Header) -> Result<Self, Failure> {
        let sink = match (output.format()?, output.path()) {
            (Format::JsonLines, Some(path)) if !path.starts_with("/dev/stdout") => {
                return Journal::open(path).map(Self::Journal);
            }
            (Format::JsonLines, _) => output.open(&Header::default()),
            _ => output.open(header),
        };
        Ok(Self::Other(Box::new(sink?)))
    }

    /// Opens the output, and lets `job` go on from the levels in it.
    pub fn resume(output: &OutputArgs, job: &mut Job, quiet: bool) -> Result<Self, Failure> {
        let path = output.path().filter(|_| matches!(output.format(), Ok(Format::JsonLines)));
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

/// Writes a finished pack again under `header`, if it is a file that holds a recipe.
pub fn replace_header(output: &OutputArgs, header: &Header) -> Result<(), Failure> {
    let holds_recipe = matches!(output.format()?, Format::Yaml | Format::Json);
    let is_plain_file = |path: &&Path| path.is_file() && !path.starts_with("/dev/stdout");
    let Some(path) = output.path().filter(is_plain_file).filter(|_| holds_recipe) else { return Ok(()) };
    let mut sink = output.open(header)?;
    if header.recipe.as_ref().is_some_and(|recipe| recipe.stop_after != Some(0)) {
        Input::of(&[path.to_owned()])?.try_for_each(|entry| sink.write(&entry?.record))?;
    }
    sink.finish()
}

/// Whether the levels go to the terminal, where a progress bar would run into them.
pub fn is_terminal(output: &OutputArgs) -> bool {
    output.path().is_none() && io::stdout().is_terminal()
}
