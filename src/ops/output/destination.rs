//! Files that are written whole or not at all.

use std::fs::{self, File, Metadata, OpenOptions, TryLockError};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};
use std::path::{self, Component, Path, PathBuf, Prefix};
use std::time::{Duration, SystemTime};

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
    /// That of the file when it was opened.
    stamp: Option<Stamp>,
}

/// The length of a file, and when it was last written.
type Stamp = (u64, SystemTime);

fn stamp(path: &Path) -> Option<Stamp> {
    let file = HAS_SYSTEM.then(|| path.metadata().ok())??;
    Some((file.len(), file.modified().ok()?))
}

/// A file that the output may only repeat.
struct Comparison {
    rest: BufReader<File>,
    refusal: Error,
}

impl Write for Comparison {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let old = self.rest.fill_buf()?;
        let length = old.len().min(bytes.len());
        if old[..length] != bytes[..length] || length == 0 && !bytes.is_empty() {
            return Err(io::Error::other(self.refusal.clone()));
        }
        self.rest.consume(length);
        Ok(length)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

enum Out {
    /// Results show as they finish; a stream does its own buffering.
    Stream(Stream),
    Memory(Vec<u8>),
    /// A device, a pipe or an inherited descriptor has no draft, since it cannot be replaced.
    File(BufWriter<File>, Option<Draft>),
    Same(Comparison),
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
        Ok(Self { out, path: path.map(Path::to_owned), stamp: path.and_then(stamp) })
    }

    /// Leaves the file at `path` as it is, and fails with `refusal`, inside an I/O error, once the output differs from it.
    pub fn comparing(path: &Path, refusal: Error) -> Result<Self, Error> {
        let Ok(file) = File::open(path) else { return Err(refusal) };
        let out = Out::Same(Comparison { rest: BufReader::new(file), refusal });
        Ok(Self { out, path: Some(path.to_owned()), stamp: stamp(path) })
    }

    /// Whether nothing comes of the output before it is complete.
    pub fn can_wait(&self) -> bool {
        matches!(self.out, Out::Memory(_) | Out::File(_, Some(_)))
    }

    /// Whether another program has written the file since it was opened.
    pub fn was_overtaken(&self) -> bool {
        matches!(self.out, Out::File(_, Some(_))) && self.path.as_deref().and_then(stamp) != self.stamp
    }

    /// Replaces all that was written by its `revision`, and tells whether it did. What is longer than `most_bytes` or has
    /// left the process stays.
    pub fn revise(&mut self, most_bytes: u64, revision: impl FnOnce(&[u8]) -> Option<Vec<u8>>) -> io::Result<bool> {
        self.flush()?;
        match &mut self.out {
            Out::Memory(bytes) => Ok(revision(bytes).map(|revised| *bytes = revised).is_some()),
            Out::File(file, Some(_)) if file.get_ref().metadata()?.len() <= most_bytes => {
                let (file, mut bytes) = (file.get_mut(), Vec::new());
                file.rewind().and_then(|()| file.read_to_end(&mut bytes))?;
                let Some(revised) = revision(&bytes) else { return Ok(false) };
                file.set_len(0).and_then(|()| file.rewind()).and_then(|()| file.write_all(&revised)).map(|()| true)
            }
            _ => Ok(false),
        }
    }

    /// Writes all of the output at once, and [commits](Self::commit) it.
    pub fn fill(mut self, bytes: &[u8]) -> Result<Option<Vec<u8>>, Error> {
        self.write_all(bytes).map_err(|error| Error::unwritable(self.path.as_deref(), &error))?;
        self.commit()
    }

    /// Puts the finished file in its place. Returns what was written to memory.
    pub fn commit(mut self) -> Result<Option<Vec<u8>>, Error> {
        if let Out::Same(Comparison { rest, refusal }) = &mut self.out {
            return if rest.fill_buf().is_ok_and(<[u8]>::is_empty) { Ok(None) } else { Err(refusal.clone()) };
        }
        let committed = self.flush().and_then(|()| match self.out {
            Out::File(file, Some(draft)) => {
                self.path.as_deref().map_or(Ok(()), spare_busy)?;
                draft.put_in_place(file.get_ref()).map(|()| None)
            }
            Out::Memory(bytes) => Ok(Some(bytes)),
            Out::Stream(_) | Out::File(_, None) | Out::Same(_) => Ok(None),
        });
        committed.map_err(|error| Error::unwritable(self.path.as_deref(), &error))
    }

    fn out(&mut self) -> &mut dyn Write {
        match &mut self.out {
            Out::Stream(stream) => stream,
            Out::Memory(bytes) => bytes,
            Out::File(file, _) => file,
            Out::Same(comparison) => comparison,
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
    let is_special = is_descriptor || is_windows_device(path) || is_windows_stream(path);
    HAS_SYSTEM && !is_special && fs::metadata(path).ok().is_none_or(|metadata| metadata.is_file())
}

/// Whether `path` is such as `NUL`, `CON` or `\\.\pipe\levels`, which have no metadata. Each version of Windows reserves
/// other names, so it is asked.
fn is_windows_device(path: &Path) -> bool {
    let is_device = |full: PathBuf| match full.components().next() {
        // `\\.\C:` is a drive, with plain files.
        Some(Component::Prefix(start)) => {
            matches!(start.kind(), Prefix::DeviceNS(name) if !name.as_encoded_bytes().ends_with(b":"))
        }
        _ => false,
    };
    cfg!(windows) && path::absolute(path).is_ok_and(is_device)
}

/// Whether `path` is such as `run-12:30.jsonl`, which Windows takes for a hidden part of the file `run-12`.
fn is_windows_stream(path: &Path) -> bool {
    cfg!(windows) && path.file_name().is_some_and(|name| name.as_encoded_bytes().contains(&b':'))
}

/// Whether writing to `output` would take the place of the `input` file.
pub fn is_same_file(output: &Path, input: &Path) -> bool {
    let input = if input == Path::new("-") { Path::new("/dev/stdin") } else { input };
    // On Windows, some RAM disks and shared folders have no canonical names.
    let full = |path: &Path| path.canonicalize().or_else(|_| path::absolute(path)).ok();
    HAS_SYSTEM && output.is_file() && full(output).is_some_and(|output| full(input) == Some(output))
}

fn begin(path: &Path) -> io::Result<(File, Option<Draft>)> {
    let bad_name = |cause| Err(io::Error::new(io::ErrorKind::InvalidFilename, cause));
    if is_windows_device(path) {
        // Whoever writes `nul.yaml` or `aux.xsb` means a file.
        return match path.extension().is_some() && !path.to_string_lossy().starts_with(r"\\") {
            true => bad_name("Windows keeps this name for a device"),
            false => Ok((OpenOptions::new().write(true).open(path)?, None)),
        };
    } else if is_windows_stream(path) {
        return bad_name("on Windows, the name of a file cannot have a colon");
    }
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
    spare_busy(path)?;
    Draft::begin(&through_links(path), existing.as_ref()).map(|(file, draft)| (file, Some(draft)))
}

/// Why a file that a run has locked cannot be written.
pub fn busy() -> io::Error {
    io::Error::new(io::ErrorKind::ResourceBusy, "another run is writing it")
}

/// Fails if the file at `path` is still growing: its levels would go on into a file without a name.
fn spare_busy(path: &Path) -> io::Result<()> {
    match File::open(path).map(|file| file.try_lock_shared()) {
        Ok(Err(TryLockError::WouldBlock)) => Err(busy()),
        _ => Ok(()),
    }
}

/// Gives `file` the group, the owner and the permissions of the `old` one.
pub fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // One at a time: any member may give a file to a group, but only root to an owner.
        _ = fchown(file, None, Some(old.gid()));
        _ = fchown(file, Some(old.uid()), None);
    }
    file.set_permissions(old.permissions())
}

/// Stores the finished `file`, and moves it `from` its place `to` that of another.
pub fn put_in_place(file: &File, from: &Path, to: &Path) -> io::Result<()> {
    /// Windows refuses while another program has the file open, as a virus scanner or a game does for a moment.
    const PAUSES_IN_MS: &[u64] = if cfg!(windows) { &[10, 40, 150, 300, 500, 1000, 2000] } else { &[] };
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })?;
    PAUSES_IN_MS.iter().fold(fs::rename(from, to), |renamed, &pause| {
        renamed.or_else(|_| {
            std::thread::sleep(Duration::from_millis(pause));
            fs::rename(from, to)
        })
    })
}

/// Whether a file system cannot be asked to store a file at once, as a network share on macOS.
fn is_unsupported(error: &io::Error) -> bool {
    /// macOS's `ENOTTY` and `ENOTSUP`, which have no kind.
    const WITHOUT_A_KIND: [i32; 2] = [25, 45];
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
        || cfg!(unix) && error.raw_os_error().is_some_and(|code| WITHOUT_A_KIND.contains(&code))
}

/// The file that a link points to, which need not exist yet. `path` must be known to be no loop.
pub fn through_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while let Ok(target) = fs::read_link(&path) {
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_cannot_take_its_place_stays_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pack.yaml");
        let destination = Destination::create(Some(&path), None).unwrap();
        fs::create_dir(&path).unwrap();
        let error = destination.fill(b"finished").unwrap_err().to_string();
        assert!(error.ends_with("pack.new1.yaml"), "{error}");
        assert_eq!(fs::read(folder.path().join("pack.new1.yaml")).unwrap(), b"finished");
    }

    #[cfg(unix)]
    #[test]
    fn a_file_that_cannot_be_stored_at_once_is_put_in_place_all_the_same() {
        let folder = tempfile::tempdir().unwrap();
        let (from, to) = (folder.path().join("draft"), folder.path().join("pack"));
        fs::write(&from, "finished").unwrap();
        let pipe = File::from(std::os::fd::OwnedFd::from(io::pipe().unwrap().1));
        assert!(pipe.sync_all().is_err());
        put_in_place(&pipe, &from, &to).unwrap();
        assert_eq!(fs::read(to).unwrap(), b"finished");
    }
}
