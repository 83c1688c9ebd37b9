//! Where a command's levels go, and in which format.

mod destination;
mod rewrite;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use levelsmith::format::{Entry, Format, WriteError, Writer};
use levelsmith::pack::{Header, Record};

use self::destination::failure;
pub use self::destination::{Destination, write_file};
use super::diagnostic::{level_name, safe};
use super::exit::Failure;
use super::input::Input;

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
    fn wants_records(&self) -> bool {
        self.path().is_some() || matches!(self.format, Some(Choice::Levels(_)))
    }

    /// The file to write, unless output goes to standard output.
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    /// Whether the output would take the place of `file`.
    pub fn replaces(&self, file: &Path) -> bool {
        let output = self.path().and_then(|path| path.canonicalize().ok());
        output.is_some() && file.canonicalize().ok() == output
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

    /// Like [`open`](Self::open), for levels from `input`, which the output may replace.
    pub fn open_for(&self, input: &Input, header: &Header) -> Result<Sink, Failure> {
        let replaces_input = input.paths().iter().any(|file| self.replaces(file));
        Ok(Sink { replaces_input, ..self.open(header)? })
    }

    /// Where new results for the levels of `input` go, if records were asked for.
    pub fn open_for_results(&self, input: &Input) -> Result<Option<Sink>, Failure> {
        let sink = self.wants_records().then(|| self.open_for(input, input.header())).transpose()?;
        if input.is_selection() && sink.as_ref().is_some_and(|sink| sink.replaces_input) {
            return Err(Failure::usage("with --level, the output would replace the input and lose its other levels"));
        }
        Ok(sink)
    }
}

/// Takes records one at a time, in constant memory.
pub struct Sink {
    writer: Writer<Destination>,
    name: String,
    replaces_input: bool,
    /// The first thing in the input that replacing it would destroy.
    at_risk: Option<String>,
}

impl Sink {
    fn new(destination: Destination, format: Format, header: &Header) -> Result<Self, Failure> {
        let name = destination.name().to_owned();
        Ok(Self { writer: Writer::new(destination, format, header)?, name, replaces_input: false, at_risk: None })
    }

    /// Writes `record`, the new results for `entry`.
    pub fn update(&mut self, entry: &Entry, mut record: Record) -> Result<(), Failure> {
        self.carry_over(entry, &mut record);
        self.write(&record)
    }

    /// If the output replaces the input, keeps in `record` the moves that were stored with `entry`.
    pub fn carry_over(&mut self, entry: &Entry, record: &mut Record) {
        if self.replaces_input
            && let Err(part) = rewrite::carry_over(entry, record)
        {
            self.spare(entry, part);
        }
    }

    /// Notes that the output lacks `part` of `entry`, and so must not replace the input.
    pub fn spare(&mut self, entry: &Entry, part: &str) {
        if self.replaces_input {
            self.at_risk.get_or_insert_with(|| format!("{part} of {}", level_name(&entry.record)));
        }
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
        if let Some(part) = &self.at_risk {
            return Err(Failure::rejected(format_args!("nothing was written, so as not to lose {part}")));
        }
        let losses = self.writer.losses().collect::<Vec<_>>().join(", ");
        self.writer.finish().map_err(|error| failure(&self.name, error))?.commit()?;
        if !losses.is_empty() {
            writeln!(io::stderr(), "note: the format of {} has no place for: {losses}", safe(&self.name))?;
        }
        Ok(())
    }
}
