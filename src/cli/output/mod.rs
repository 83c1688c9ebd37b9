//! Where a command's levels go, and in which format.

mod destination;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use levelsmith::format::{Format, WriteError, Writer};
use levelsmith::pack::{Header, Record};

use self::destination::failure;
pub use self::destination::{Destination, write_file};
use super::diagnostic::{level_name, safe};
use super::exit::Failure;

const FORMATS: &str = "yaml, json, jsonl, csv, sok, xsb, slc, boxoban, lines, grid, txt";

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// Write to this file, in the format of its extension [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write yaml, json, jsonl, csv, sok, xsb, slc, boxoban, lines, grid or txt
    #[arg(long, value_name = "NAME", value_parser = parse_format)]
    format: Option<Choice>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    /// `text`: the command's report for people, if it has one.
    Report,
    Levels(Format),
}

fn parse_format(name: &str) -> Result<Choice, String> {
    match Format::of_path(format!("levels.{name}")).filter(|format| format.is_writable()) {
        Some(format) => Ok(Choice::Levels(format)),
        None if name.eq_ignore_ascii_case("text") => Ok(Choice::Report),
        None => Err(format!("expected one of {FORMATS}")),
    }
}

impl OutputArgs {
    /// Whether records were asked for, rather than the command's report for people.
    pub fn wants_records(&self) -> bool {
        self.path().is_some() || matches!(self.format, Some(Choice::Levels(_)))
    }

    /// The file to write, unless output goes to standard output.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// Whether the output would take the place of one of `inputs`.
    pub fn replaces_one_of(&self, inputs: &[PathBuf]) -> bool {
        let output = self.path().and_then(|path| path.canonicalize().ok());
        output.is_some() && inputs.iter().any(|input| input.canonicalize().ok() == output)
    }

    /// The format named, or that of the extension, or else YAML.
    pub fn format(&self) -> Result<Format, Failure> {
        match (self.format, self.path().filter(|path| path.extension().is_some())) {
            (Some(Choice::Levels(format)), _) => Ok(format),
            (Some(Choice::Report), _) => Ok(Format::Text),
            (None, None) => Ok(Format::Yaml),
            (None, Some(path)) => Format::of_path(path).filter(|format| format.is_writable()).ok_or_else(|| {
                let path = path.display();
                Failure::usage(safe(&format!(
                    "{path}: the extension names no format; add --format with one of {FORMATS}"
                )))
            }),
        }
    }

    /// Begins the output. A file is replaced only by [`Sink::finish`].
    pub fn open(&self, header: &Header) -> Result<Sink, Failure> {
        let format = self.format()?;
        Sink::new(Destination::create(self.path())?, format, header)
    }
}

/// Takes records one at a time, in constant memory.
pub struct Sink {
    writer: Writer<Destination>,
    name: String,
}

impl Sink {
    fn new(destination: Destination, format: Format, header: &Header) -> Result<Self, Failure> {
        let name = destination.name().to_owned();
        Ok(Self { writer: Writer::new(destination, format, header)?, name })
    }

    /// Fails for a level that the format cannot hold.
    pub fn write(&mut self, record: &Record) -> Result<(), Failure> {
        self.offer(record)?.map_err(|unfit| Failure::rejected(format_args!("{} {}", level_name(record), safe(&unfit))))
    }

    /// Writes the level, or says why the format cannot hold it.
    pub fn offer(&mut self, record: &Record) -> Result<Result<(), String>, Failure> {
        match self.writer.write(record) {
            Err(WriteError::Io(error)) => Err(failure(&self.name, error)),
            written => Ok(written.map_err(|unfit| unfit.to_string())),
        }
    }

    /// Completes the output, and says what its format had no place for.
    pub fn finish(self) -> Result<(), Failure> {
        let losses = self.writer.losses().collect::<Vec<_>>().join(", ");
        self.writer.finish().map_err(|error| failure(&self.name, error))?.commit()?;
        if !losses.is_empty() {
            writeln!(io::stderr(), "note: the format of {} has no place for: {losses}", safe(&self.name))?;
        }
        Ok(())
    }
}
