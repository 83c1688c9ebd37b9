//! Files that are written whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::draft::Draft;
use crate::ops::context::Stream;
use crate::ops::error::Error;
use crate::target::HAS_SYSTEM;

const BUFFER_BYTES: usize = 64 << 10;

/// Where output goes. A file appears under its name only on [`commit`](Self::commit); until then
/// the old one is untouched, so it can even be the input.
pub struct Destination {
    out: Out,
    /// `None` for a stream or memory.
    pub path: Option<PathBuf>,
}

enum Out {
    /// Results show as they finish; a stream does its own buffering.
    Stream(Stream),
    Memory(Vec<u8>),
    /// A device, a pipe or an inherited descriptor has no draft, since it cannot be replaced.
    File(BufWriter<File>, Option<Draft>),
}

impl Destination {
    /// The file at `path`, or else `stream`, or else memory.
    pub fn create(path: Option<&Path>, stream: Option<Stream>) -> Result<Self, Error> {
        let path = path.filter(|path| stream.is_none() || !is_standard_output(path));
        let out = match (path, stream) {
            (Some(path), _) => {
                let (file, draft) = begin(path).map_err(|error| Error::unwritable(Some(path), &error))?;
                // The reader of a pipe may be waiting for each level.
                Out::File(
                    BufWriter::with_capacity(if path.is_file() || draft.is_some() { BUFFER_BYTES } else { 0 }, file),
                    draft,
                )
            }
            (None, Some(stream)) => Out::Stream(stream),
            (None, None) => Out::Memory(Vec::new()),
        };
        Ok(Self { out, path: path.map(Path::to_owned) })
    }

    /// Writes all of the output at once, and [commits](Self::commit) it.
    pub fn fill(mut self, bytes: &[u8]) -> Result<Option<Vec<u8>>, Error> {
        self.write_all(bytes).map_err(|error| Error::unwritable(self.path.as_deref(), &error))?;
        self.commit()
    }

    /// Puts the finished file in its place. Returns what was written to memory.
    pub fn commit(mut self) -> Result<Option<Vec<u8>>, Error> {
        let committed = self.flush().and_then(|()| match self.out {
            Out::File(file, Some(draft)) => {
                file.get_ref().sync_all().and_then(|()| draft.put_in_place()).map(|()| None)
            }
            Out::Memory(bytes) => Ok(Some(bytes)),
            Out::Stream(_) | Out::File(_, None) => Ok(None),
        });
        committed.map_err(|error| Error::unwritable(self.path.as_deref(), &error))
    }

    fn out(&mut self) -> &mut dyn Write {
        match &mut self.out {
            Out::Stream(stream) => stream,
            Out::Memory(bytes) => bytes,
            Out::File(file, _) => file,
        }
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out().flush()
    }
}

/// Writes `bytes` to `path`, whole or not at all.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    Destination::create(Some(path), None)?.fill(bytes).map(drop)
}

fn is_standard_output(path: &Path) -> bool {
    ["/dev/stdout", "/dev/fd/1"].iter().any(|name| path == Path::new(name))
}

/// Whether `path` leads to a plain file or to none, so that another can be put in its place.
pub fn is_replaceable(path: &Path) -> bool {
    let is_descriptor = ["/dev/fd", "/dev/stdout", "/dev/stderr", "/proc"].iter().any(|place| path.starts_with(place));
    HAS_SYSTEM && !is_descriptor && fs::metadata(path).ok().is_none_or(|metadata| metadata.is_file())
}

/// Whether writing to `output` would take the place of the `input` file.
pub fn is_same_file(output: &Path, input: &Path) -> bool {
    let input = if input == Path::new("-") { Path::new("/dev/stdin") } else { input };
    HAS_SYSTEM
        && output.is_file()
        && output.canonicalize().is_ok_and(|output| input.canonicalize().is_ok_and(|input| input == output))
}

fn begin(path: &Path) -> io::Result<(File, Option<Draft>)> {
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        metadata => Some(metadata?),
    };
    if existing.is_some() {
        // Opening also refuses a folder, and a file that its owner has protected.
        let file = OpenOptions::new().append(true).open(path)?;
        if !is_replaceable(path) {
            return Ok((file, None));
        }
    }
    Draft::begin(&through_links(path), existing.as_ref()).map(|(file, draft)| (file, Some(draft)))
}

/// The file that a link points to, which need not exist yet. `path` must be known to be no loop.
pub fn through_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while let Ok(target) = fs::read_link(&path) {
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    path
}
