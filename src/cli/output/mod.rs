//! Where a command's levels go, and in which format.

mod destination;
mod rewrite;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use levelsmith::format::{Entry, Format, WriteError, Writer};
use levelsmith::pack::{Header, Record};

use self::destination::failure;
pub use self::destination::{Destination, write_file};
use self::rewrite::Rewrite;
pub use self::rewrite::{refusal_to_lose, spare_comments};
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
        let file = if file == Path::new("-") { Path::new("/dev/stdin") } else { file };
        let output = self.path().filter(|path| path.is_file()).and_then(|path| path.canonicalize().ok());
        output.is_some() && file.canonicalize().ok() == output
    }

    /// Fails if the output would take the place of `file`, a collection to avoid.
    pub fn spare_excluded(&self, file: &Path) -> Result<(), Failure> {
        match self.replaces(file) {
            true => Err(Failure::usage(format_args!("the output would replace the excluded {file:?}"))),
            false => Ok(()),
        }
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
        let Some(path) = self.path().filter(|_| input.paths().iter().any(|file| self.replaces(file))) else {
            return self.open(header);
        };
        if input.is_selection() {
            return Err(Failure::usage("with --level, the output would replace the input and lose its other levels"));
        }
        let mut old = input.reopen(path)?;
        let format = match (self.format()?, self.format.is_none().then(|| old.format())) {
            (_, Some(read_as)) if !read_as.is_writable() => {
                return Err(Failure::usage(format_args!("the {read_as} format is only read; write to another file")));
            }
            // The name of the file stands for several formats.
            (format, Some(read_as)) if format == Format::Text || path.extension().is_none() => read_as,
            (format, _) => format,
        };
        spare_comments(&mut old)?;
        let sink = Sink::new(Destination::create(self.path())?, format, header)?;
        Ok(Sink { rewrite: Some(Rewrite::new(old.header(), header)), ..sink })
    }

    /// Where new results for the levels of `input` go, if records were asked for.
    pub fn open_for_results(&self, input: &Input) -> Result<Option<Sink>, Failure> {
        self.wants_records().then(|| self.open_for(input, input.header())).transpose()
    }
}

/// Takes records one at a time, in constant memory.
pub struct Sink {
    writer: Writer<Destination>,
    name: String,
    /// Present if the output replaces an input.
    rewrite: Option<Rewrite>,
}

impl Sink {
    fn new(destination: Destination, format: Format, header: &Header) -> Result<Self, Failure> {
        let name = destination.name().to_owned();
        Ok(Self { writer: Writer::new(destination, format, header)?, name, rewrite: None })
    }

    /// Writes `record`, the new results for `entry`.
    pub fn update(&mut self, entry: &Entry, mut record: Record) -> Result<(), Failure> {
        self.carry_over(entry, &mut record);
        self.write(&record)
    }

    /// If the output replaces the input, keeps in `record` the moves that were stored with `entry`.
    pub fn carry_over(&mut self, entry: &Entry, record: &mut Record) {
        if let Some(rewrite) = &mut self.rewrite {
            rewrite.carry_over(entry, record);
        }
    }

    /// Notes that the level of `entry` is left out for its `state`, so that the input must stay.
    pub fn leave_out(&mut self, entry: &Entry, state: &str) {
        if let Some(rewrite) = &mut self.rewrite {
            rewrite.lacks(entry, state);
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
        let (losses, rewrite) = (Vec::from_iter(self.writer.losses()), self.rewrite.unwrap_or_default());
        rewrite.permit(&losses)?;
        self.writer.finish().map_err(|error| failure(&self.name, error))?.commit()?;
        if !losses.is_empty() {
            writeln!(io::stderr(), "note: the format of {} has no place for: {}", safe(&self.name), losses.join(", "))?;
        }
        Ok(rewrite.report_dropped()?)
    }
}
