//! A JSON Lines file that grows a level at a time, so that a killed run can be resumed.

use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use levelsmith::pack::Record;
use levelsmith::pipeline::Job;
use levelsmith::{GameKind, Puzzle, rush_hour, sokoban};

use crate::cli::exit::Failure;

type Level = (Record, Puzzle);

pub struct Journal {
    file: File,
    path: PathBuf,
    /// What stays of the old content once a level is written; `None` after that.
    kept_before_writing: Option<u64>,
    /// What stays of it if none is.
    kept_otherwise: u64,
}

impl Journal {
    /// Opens `path`, and leaves what it holds until there is something to put in its place.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let file = File::options().append(true).create(true).open(path).map_err(|error| unwritable(path, &error))?;
        let is_file = file.metadata().is_ok_and(|metadata| metadata.is_file());
        // Some network file systems have no locks, which is no reason to stop.
        if is_file && matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return Err(Failure::usage(format_args!("another run is writing {}", path.display())));
        }
        Ok(Self { file, path: path.to_owned(), kept_before_writing: is_file.then_some(0), kept_otherwise: 0 })
    }

    /// Hands the levels in the file to `job`, and returns how many there are.
    pub fn resume(&mut self, job: &mut Job) -> Result<usize, Failure> {
        let refusal =
            |why: &dyn std::fmt::Display| Failure::usage(format_args!("cannot resume {}: {why}", self.path.display()));
        let mut reader = BufReader::new(File::open(&self.path).map_err(|error| refusal(&error))?);
        let (mut ends, mut fault) = (vec![0], None);
        let levels = std::iter::from_fn(|| {
            let (level, length) = next_level(&mut reader, ends.len()).map_err(|why| fault = Some(why)).ok()??;
            ends.push(ends[ends.len() - 1] + length);
            Some(level)
        });
        let settled = job.resume(levels).map_err(|error| refusal(&error))?;
        if let Some(why) = fault {
            return Err(refusal(&why));
        }
        (self.kept_before_writing, self.kept_otherwise) = (Some(ends[settled]), ends[ends.len() - 1]);
        Ok(ends.len() - 1)
    }

    pub fn write(&mut self, record: &Record) -> Result<(), Failure> {
        (self.kept_before_writing.take().map_or(Ok(()), |length| self.file.set_len(length)))
            .and_then(|()| self.file.write_all(&line_of(record)))
            .map_err(|error| unwritable(&self.path, &error))
    }

    pub fn finish(self) -> Result<(), Failure> {
        (self.kept_before_writing.map_or(Ok(()), |_| self.file.set_len(self.kept_otherwise)))
            .map_err(|error| unwritable(&self.path, &error))
    }
}

fn unwritable(path: &Path, error: &io::Error) -> Failure {
    Failure::usage(format_args!("cannot write {}: {error}", path.display()))
}

fn line_of(record: &Record) -> Vec<u8> {
    let mut line = serde_json::to_vec(record).expect("a record is plain data");
    line.push(b'\n');
    line
}

/// The level on line `number` and the length of that line; `None` at the end, or at a line that
/// was cut short.
fn next_level(reader: &mut impl BufRead, number: usize) -> Result<Option<(Level, u64)>, String> {
    let mut line = Vec::new();
    reader.read_until(b'\n', &mut line).map_err(|error| error.to_string())?;
    let opening = format!("{{\"index\":{number},");
    // A crash of the machine can leave zeros in place of the last bytes.
    if !line.ends_with(b"\n") && line.iter().zip(opening.bytes()).all(|(&byte, wanted)| byte == wanted || byte == 0) {
        return Ok(None);
    }
    let record = serde_json::from_slice(&line).ok().filter(|record| line_of(record) == line);
    let level = record.and_then(|record| puzzle_of(&record).map(|puzzle| (record, puzzle)));
    let level = level.ok_or_else(|| format!("line {number} is not a level as `generate` writes it"))?;
    Ok(Some((level, line.len() as u64)))
}

fn puzzle_of(record: &Record) -> Option<Puzzle> {
    let puzzle: Puzzle = match record.game? {
        GameKind::Sokoban => sokoban::Level::from_rows(&record.board).ok()?.into(),
        _ => rush_hour::Level::from_rows(&record.board, record.target.as_ref()?, record.exit?).ok()?.into(),
    };
    (record.id == Some(puzzle.id().to_string())).then_some(puzzle)
}
