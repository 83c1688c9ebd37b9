//! A JSON Lines file that grows a level at a time, so that a killed run can be resumed.
//!
//! A new file grows in its place. One that replaces another grows beside it as `NAME.partial`, so
//! that a kill leaves the old one whole.

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::lines::Lines;
use crate::ops::error::Error;
use crate::ops::output::{
    busy, clear_abandoned, clear_stale_drafts, inherit, is_abandoned, partial_of, put_in_place, refusal_of,
    through_links,
};
use crate::pack::Record;
use crate::pipeline::Job;

pub struct Journal {
    file: File,
    path: PathBuf,
    lines: Lines,
    /// If this is a partial file: the old one, locked, and its name.
    replaces: Option<(File, PathBuf)>,
    /// What stays of the old content once a level is written; `None` after that.
    kept_before_writing: Option<u64>,
    /// What stays of it if none is.
    kept_otherwise: u64,
    /// The start of a first line, which is all that the file holds. Only the first level can show
    /// that it is this run's.
    unproved: Vec<u8>,
}

impl Journal {
    /// Leaves what `path` holds until there is a finished file to put in its place, and what a stopped run left until
    /// there is a level.
    pub fn begin(path: &Path, lines: Lines) -> Result<Self, Error> {
        let (journal, partial) = Self::open(path, lines)?;
        let is_empty = journal.file.metadata().is_ok_and(|metadata| metadata.len() == 0);
        if !is_empty && partial.exists() && !is_abandoned(&partial) {
            return Err(
                Error::usage("is in the way, and was not left by a stopped run; move it").about(partial.display())
            );
        }
        if is_empty { Ok(journal) } else { journal.moved_to(partial) }
    }

    /// Hands `job` the levels of the partial file of `path`, or else its own, and tells how many there are. A partial
    /// file will replace `path`, so that must pass the `guard`.
    pub fn resume(
        path: &Path,
        lines: Lines,
        job: &mut Job,
        guard: impl Fn() -> Option<Error>,
    ) -> Result<(Self, usize), Error> {
        // An empty one cannot show that it is this run's, so it gives no right to replace `path`.
        let has_begun = partial_of(&through_links(path)).metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
        has_begun.then(guard).flatten().map_or(Ok(()), Err)?;
        let (journal, partial) = Self::open(path, lines)?;
        if !has_begun {
            clear_abandoned(&partial);
        }
        let mut journal = if has_begun { journal.moved_to(partial)? } else { journal };
        let (mut reader, mut line) = (BufReader::new(&journal.file), Vec::new());
        let (mut ends, mut fault) = (vec![0], None);
        let levels = std::iter::from_fn(|| {
            let level = journal
                .lines
                .next_level(&mut reader, &mut line, ends.len())
                .map_err(|why| fault = Some(why))
                .ok()??;
            ends.push(ends[ends.len() - 1] + line.len() as u64);
            Some(level)
        });
        let settled = job.resume(levels).map_err(|error| error.to_string());
        let settled = settled.and_then(|settled| fault.map_or(Ok(settled), Err)).map_err(|why| journal.refusal(why))?;
        let count = ends.len() - 1;
        (journal.kept_before_writing, journal.kept_otherwise) = (Some(ends[settled]), ends[count]);
        if count == 0 {
            journal.unproved = line;
        }
        Ok((journal, count))
    }

    /// The file at `path`, and the name of its partial file.
    fn open(path: &Path, lines: Lines) -> Result<(Self, PathBuf), Error> {
        let (file, real_path) = (open_locked(path)?, through_links(path));
        clear_stale_drafts(&real_path);
        let (path, unproved) = (path.to_owned(), Vec::new());
        let journal =
            Self { file, path, lines, replaces: None, kept_before_writing: Some(0), kept_otherwise: 0, unproved };
        Ok((journal, partial_of(&real_path)))
    }

    fn moved_to(mut self, partial: PathBuf) -> Result<Self, Error> {
        let old = std::mem::replace(&mut self.file, open_locked(&partial)?);
        let old_path = std::mem::replace(&mut self.path, partial);
        let inherited = old.metadata().and_then(|metadata| inherit(&self.file, &metadata));
        self.replaces = Some((old, through_links(&old_path)));
        inherited.map_err(|error| self.unwritable(&error)).map(|()| self)
    }

    pub fn write(&mut self, record: &Record) -> Result<(), Error> {
        let line = self.lines.line_of(record).map_err(|unfit| refusal_of(record, unfit))?;
        if !line.starts_with(&self.unproved) {
            return Err(self.refusal("line 1 was not written with this seed and these settings"));
        }
        self.unproved.clear();
        if self.kept_before_writing.is_some() && self.replaces.is_none() {
            clear_abandoned(&partial_of(&through_links(&self.path)));
        }
        let cut = self.kept_before_writing.take().map_or(Ok(()), |length| self.cut_to(length));
        cut.and_then(|()| self.file.write_all(&line)).map_err(|error| self.unwritable(&error))
    }

    pub fn finish(mut self) -> Result<(), Error> {
        if self.kept_before_writing.is_some() && self.unproved.is_empty() {
            self.cut_to(self.kept_otherwise).map_err(|error| self.unwritable(&error))?;
        }
        let has_levels = self.kept_before_writing.is_none() || self.kept_otherwise > 0;
        let Some((old, path)) = self.replaces.take_if(|_| has_levels) else { return Ok(()) };
        // Windows may refuse to replace a file that is open.
        drop(old);
        put_in_place(&self.file, &self.path, &path).map_err(|error| {
            let kept = format!("{error}; the new file is {}", self.path.display());
            Error::unwritable(Some(&path), &io::Error::other(kept))
        })
    }

    fn cut_to(&mut self, length: u64) -> io::Result<()> {
        self.file.set_len(length)?;
        self.file.seek(SeekFrom::Start(length)).map(drop)
    }

    fn refusal(&self, why: impl Display) -> Error {
        Error::usage(why).about(format_args!("cannot resume {}", self.path.display())).concerning(["resume"])
    }

    fn unwritable(&self, error: &io::Error) -> Error {
        Error::unwritable(Some(&self.path), error)
    }
}

impl Drop for Journal {
    /// A partial file that never got a level has nothing to resume.
    fn drop(&mut self) {
        if self.replaces.is_some() && self.file.metadata().is_ok_and(|metadata| metadata.len() == 0) {
            _ = fs::remove_file(&self.path);
        }
    }
}

/// One handle does all, and not by appending: on Windows such a handle can neither cut nor lock its
/// file, and a lock shuts out every other handle.
fn open_locked(path: &Path) -> Result<File, Error> {
    let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
    let file = file.map_err(|error| Error::unwritable(Some(path), &error))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Error::unwritable(Some(path), &busy())),
        // Some network file systems have no locks, which is no reason to stop.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}
