//! The files of `generate`, `filter` and `rate`: JSON Lines, in and out.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use levelsmith::pack::Record;
use levelsmith::{Direction, GameKind, Puzzle, rush_hour, sokoban};
use tempfile::NamedTempFile;

use super::exit::Failure;

/// A level as it was read.
pub struct Entry {
    pub file: Arc<Path>,
    pub record: Record,
    pub puzzle: Result<Puzzle, String>,
}

impl Entry {
    pub fn report(&self, severity: &str, message: impl Display) -> io::Result<()> {
        let title = self.record.title.as_ref().map_or_else(String::new, |title| format!(" {title:?}"));
        writeln!(io::stderr(), "{severity}: {}: level {}{title}: {message}", self.file.display(), self.record.index)
    }
}

/// The levels of `files`, read as they are needed.
pub fn entries(files: &[PathBuf]) -> impl Iterator<Item = Result<Entry, Failure>> {
    files.iter().flat_map(|path| -> Box<dyn Iterator<Item = _>> {
        let file: Arc<Path> = path.as_path().into();
        let unreadable = move |why: &dyn Display| Failure::usage(format_args!("cannot read {}: {why}", path.display()));
        let reader: Box<dyn BufRead> = match path == Path::new("-") {
            true => Box::new(io::stdin().lock()),
            false => match File::open(path) {
                Ok(opened) => Box::new(BufReader::new(opened)),
                Err(error) => return Box::new(std::iter::once(Err(unreadable(&error)))),
            },
        };
        Box::new((1..).zip(serde_json::Deserializer::from_reader(reader).into_iter()).map(move |(index, record)| {
            let record = Record::from(record.map_err(|error| unreadable(&format_args!("not JSON Lines: {error}")))?);
            let (puzzle, mut record) = (puzzle_of(&record), record);
            record.index = index;
            Ok(Entry { file: file.clone(), record, puzzle })
        }))
    })
}

pub fn puzzle_of(record: &Record) -> Result<Puzzle, String> {
    let (target, exit) = (record.target.as_deref().unwrap_or("A"), record.exit.unwrap_or(Direction::Right));
    let puzzle = match record.game {
        Some(GameKind::RushHour) => rush_hour::Level::from_rows(&record.board, target, exit).map(Puzzle::from),
        _ => sokoban::Level::from_rows(&record.board).map(Puzzle::from),
    };
    puzzle.map_err(|finding| finding.message)
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// Write to FILE, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The format [default: from the extension]
    #[arg(long, value_name = "NAME", value_parser = ["jsonl"])]
    format: Option<String>,
}

impl OutputArgs {
    pub fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    pub fn is_given(&self) -> bool {
        self.output.is_some() || self.format.is_some()
    }

    pub fn is_json_lines(&self) -> bool {
        self.format.is_some() || self.path().is_none_or(|path| path.extension().is_some_and(|end| end == "jsonl"))
    }

    pub fn open(&self) -> Result<Sink, Failure> {
        if !self.is_json_lines() {
            return Err(Failure::usage("only JSON Lines (.jsonl) can be written"));
        }
        let Some(path) = self.path() else { return Ok(Sink(None)) };
        let draft = NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
        Ok(Sink(Some((BufWriter::new(draft), path.to_owned()))))
    }
}

/// Standard output, or a file that appears whole or not at all.
pub struct Sink(Option<(BufWriter<NamedTempFile>, PathBuf)>);

impl Sink {
    pub fn write(&mut self, record: &impl serde::Serialize) -> Result<(), Failure> {
        let line = serde_json::to_string(record).map_err(io::Error::from)?;
        Ok(match &mut self.0 {
            Some((draft, _)) => writeln!(draft, "{line}"),
            None => writeln!(io::stdout(), "{line}"),
        }?)
    }

    pub fn finish(self) -> Result<(), Failure> {
        if let Some((draft, path)) = self.0 {
            draft.into_inner().map_err(io::Error::from)?.persist(path).map_err(io::Error::from)?;
        }
        Ok(())
    }
}
