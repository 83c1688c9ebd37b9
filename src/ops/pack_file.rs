//! A file of levels that an editor keeps open while other programs may change it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::error::{Error, ErrorKind};
use super::output::{Destination, Output, Rewrite, as_stored, is_replaceable, refusal_of};
use crate::format::{Entry, Format, ReadOptions, Reader, Writer};
use crate::pack::{GameKind, Header, Record};

/// A file of levels that is read whole and replaced whole. It need not exist yet.
///
/// ```
/// use levelsmith::ops::{PackFile, Saving};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("mine.xsb");
/// std::fs::write(&path, "#####\n#@$.#\n#####\n")?;
/// let mut file = PackFile::new(&path);
/// let mut pack = file.read()?;
/// pack.records[0].title = Some("First".to_owned());
/// assert!(matches!(file.save(&pack, false)?, Saving::Saved { .. }));
/// // `pack` was read from the version before.
/// assert!(matches!(file.save(&pack, false)?, Saving::Changed { .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct PackFile {
    path: PathBuf,
}

/// All that a [`PackFile`] holds.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Contents {
    /// Its credits and recipe.
    pub header: Header,
    /// Its levels with their claims, unfinished ones too.
    pub records: Vec<Record>,
    /// A digest of the bytes that were read.
    pub version: String,
}

/// How [`PackFile::save`] ended. Only `Saved` has touched the file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "outcome", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Saving {
    /// The file is replaced.
    #[non_exhaustive]
    Saved {
        /// What it is now.
        version: String,
    },
    /// It is no longer the version that was read. To overwrite it, save again with this one.
    #[non_exhaustive]
    Changed {
        /// What it is now.
        version: String,
    },
    /// Something would be lost, and that was not accepted.
    #[non_exhaustive]
    WouldLose {
        /// All of it, such as `the file's comments`.
        what: Vec<String>,
    },
}

impl PackFile {
    /// The largest file that is read.
    pub const MOST_BYTES: usize = 8 << 20;
    /// The most levels that it may hold.
    pub const MOST_LEVELS: usize = 5000;

    /// The file at `path`.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into() }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What it holds now; nothing if it is missing or blank.
    pub fn read(&self) -> Result<Contents, Error> {
        let bytes = self.bytes()?;
        let mut contents = Contents { version: version_of(&bytes), ..Contents::default() };
        if bytes.trim_ascii().is_empty() {
            self.format(None, &[])?;
        } else {
            let mut reader = self.reader(&bytes)?;
            contents.header = reader.header().clone();
            contents.records = self.entries(&mut reader)?.into_iter().map(as_stored).collect();
        }
        Ok(contents)
    }

    /// Replaces the file in one step, in the format and the layout that it has, if it is still the version of
    /// `contents`. Unless the caller `accepts_loss`, all that a person typed, in the file or in
    /// `contents`, must find a place. Fails for a level that would not be read back.
    pub fn save(&mut self, contents: &Contents, accepts_loss: bool) -> Result<Saving, Error> {
        let old = self.bytes()?;
        if version_of(&old) != contents.version {
            return Ok(Saving::Changed { version: version_of(&old) });
        }
        let format = self.format(self.reader(&old).ok().map(|reader| reader.format()), &contents.records)?;
        let (bytes, unheld) = written(format, &contents.header, &contents.records)?;
        self.check_reads_back(&bytes, &contents.records, format)?;
        let rewrite = match self.reader(&old) {
            Ok(reader) if !old.trim_ascii().is_empty() => Rewrite::of(reader, Some(old.clone()), None),
            _ => Rewrite::default(),
        };
        let mut rewrite = rewrite.by_editor();
        if !old.trim_ascii().is_empty() && self.reader(&old).is_err() {
            rewrite.lacks("the file's text, which cannot be read".to_owned());
        }
        let in_layout = rewrite.in_old_layout(&bytes, format, None);
        let what = rewrite.losses(in_layout.is_some(), format, &unheld);
        if !accepts_loss && !what.is_empty() {
            return Ok(Saving::WouldLose { what });
        }
        let bytes = in_layout.unwrap_or(bytes);
        let mut destination = Destination::create(Some(&self.path), None)?;
        destination.write_all(&bytes).map_err(|error| Error::unwritable(Some(&self.path), &error))?;
        // The checks took time, in which another program may have saved.
        let version = version_of(&self.bytes()?);
        if version != contents.version {
            return Ok(Saving::Changed { version });
        }
        destination.commit().map(|_| Saving::Saved { version: version_of(&bytes) })
    }

    fn refusal(&self, kind: ErrorKind, cause: impl std::fmt::Display) -> Error {
        Error::verbatim(kind, cause).about(self.path.display())
    }

    /// A missing file has none.
    fn bytes(&self) -> Result<Vec<u8>, Error> {
        let unreadable = |cause: String| self.refusal(ErrorKind::Unreadable, cause);
        if self.path == Path::new("-") || !is_replaceable(&self.path) {
            return Err(unreadable("is not a plain file".to_owned()));
        }
        let mut bytes = Vec::new();
        match File::open(&self.path).and_then(|file| file.take(Self::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(unreadable(format!("cannot be read: {error}")))
            }
            _ if bytes.len() > Self::MOST_BYTES => {
                Err(unreadable(format!("is larger than the {} MiB that can be edited", Self::MOST_BYTES >> 20)))
            }
            _ => Ok(bytes),
        }
    }

    fn reader<'a>(&self, bytes: &'a [u8]) -> Result<Reader<'a>, Error> {
        Ok(Reader::new(bytes, &self.path.to_string_lossy(), &ReadOptions::default())?)
    }

    fn entries(&self, reader: &mut Reader) -> Result<Vec<Entry>, Error> {
        let entries: Vec<Entry> = reader.take(Self::MOST_LEVELS + 1).collect::<Result<_, _>>()?;
        if entries.len() > Self::MOST_LEVELS {
            let cause = format!("has more than the {} levels that can be edited", Self::MOST_LEVELS);
            return Err(self.refusal(ErrorKind::Refused, cause));
        }
        Ok(entries)
    }

    /// That of the extension, or where that does not settle it, the one that the file was `read_as`.
    fn format(&self, read_as: Option<Format>, records: &[Record]) -> Result<Format, Error> {
        let named = self.path.extension().and(Format::of_path(&self.path)).filter(|format| format.is_writable());
        match (named, read_as.filter(|_| self.path.metadata().is_ok_and(|file| file.len() > 0))) {
            (_, Some(format)) if !format.is_writable() => {
                Err(self.refusal(ErrorKind::Refused, format_args!("the {format} format is only read; export instead")))
            }
            (Some(Format::Pddl), _) => Err(self.refusal(ErrorKind::Refused, "pddl is only written; export instead")),
            // A map has a designer's own layers and tiles, which no record holds.
            (Some(Format::Tiled | Format::TiledJson), _) | (_, Some(Format::Tiled | Format::TiledJson)) => {
                Err(self.refusal(ErrorKind::Refused, "a Tiled map is not saved in place; export instead"))
            }
            (None | Some(Format::Text), Some(format)) => Ok(format),
            // Unlike a line, a grid holds any board and its title.
            (Some(Format::Text), None)
                if records.first().is_some_and(|first| first.game == Some(GameKind::RushHour)) =>
            {
                Ok(Format::Grid)
            }
            (Some(format), _) => Ok(format),
            (None, None) if self.path.extension().is_none() => Ok(Format::Yaml),
            (None, None) => {
                let cause = format!("the extension names no format; use one of {}", Output::format_names());
                Err(self.refusal(ErrorKind::Usage, cause))
            }
        }
    }

    /// Text formats recognise a board by its looks, which an unfinished one may lack.
    fn check_reads_back(&self, bytes: &[u8], records: &[Record], format: Format) -> Result<(), Error> {
        if bytes.len() > Self::MOST_BYTES || records.len() > Self::MOST_LEVELS {
            return Err(self.refusal(ErrorKind::Refused, "would be too large to open again; export instead"));
        }
        let marks = |record: &Record| record.board.concat().replace([' ', '-', '_'], "");
        let mut read = self.reader(bytes).into_iter().flatten().flatten();
        for (index, record) in (1..).zip(records).filter(|(_, record)| !record.board.is_empty()) {
            let is_same = |back: Record| (back.id.is_some() && back.id == record.id) || marks(&back) == marks(record);
            if !read.next().is_some_and(|entry| is_same(entry.record)) {
                let cause = format!("would not be read back from {format}; draw more of its walls, or export as yaml");
                return Err(refusal_of(&Record { index, ..record.clone() }, cause));
            }
        }
        Ok(())
    }
}

fn version_of(bytes: &[u8]) -> String {
    format!("{:032x}", xxhash_rust::xxh3::xxh3_128(bytes))
}

/// The text of a pack, and what it has no place for. A record without a board is left out.
fn written(format: Format, header: &Header, records: &[Record]) -> Result<(Vec<u8>, Vec<String>), Error> {
    let in_memory = |error| Error::unwritable(None, &error);
    let mut writer = Writer::new(Vec::new(), format, header).map_err(in_memory)?;
    for (index, record) in (1..).zip(records.iter().filter(|record| !record.board.is_empty())) {
        let record = Record { index, ..record.clone() };
        writer.write(&record).map_err(|unfit| refusal_of(&record, unfit))?;
    }
    writer.finish_with_losses().map_err(in_memory)
}
