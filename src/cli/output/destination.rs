//! Files that are written whole or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempPath;

use crate::cli::diagnostic::safe;
use crate::cli::exit::Failure;

/// Where output goes. A file appears under its name only on [`commit`](Self::commit); until then
/// the old one is untouched, so it can even be the input.
pub struct Destination {
    out: BufWriter<Out>,
    name: String,
    /// The temporary file, which is removed when dropped, and the name that it is to get.
    pending: Option<(TempPath, PathBuf)>,
}

enum Out {
    Stdout(io::Stdout),
    File(File),
}

impl Destination {
    /// The file at `path`; standard output for none or `-`.
    pub fn create(path: Option<&Path>) -> Result<Self, Failure> {
        let is_stdout = |path: &Path| ["-", "/dev/stdout", "/dev/fd/1"].iter().any(|name| path == Path::new(name));
        let Some(path) = path.filter(|path| !is_stdout(path)) else {
            return Ok(Self {
                out: BufWriter::new(Out::Stdout(io::stdout())),
                name: "the output".into(),
                pending: None,
            });
        };
        let name = path.display().to_string();
        let (file, pending) = begin(path).map_err(|error| failure(&name, error))?;
        Ok(Self { out: BufWriter::with_capacity(64 << 10, Out::File(file)), name, pending })
    }

    /// For messages.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Puts the finished file in its place.
    pub fn commit(mut self) -> Result<(), Failure> {
        let mut commit = || {
            self.out.flush()?;
            if let (Some((temporary, path)), Out::File(file)) = (self.pending.take(), self.out.get_ref()) {
                file.sync_all()?;
                temporary.persist(path)?;
            }
            Ok(())
        };
        commit().map_err(|error| failure(&self.name, error))
    }
}

/// Writes `bytes` to `path`, whole or not at all.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let mut destination = Destination::create(Some(path))?;
    destination.write_all(bytes).map_err(|error| failure(&destination.name, error))?;
    destination.commit()
}

pub(super) fn failure(name: &str, error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => error.into(),
        _ => Failure::usage(safe(&format!("cannot write {name}: {error}"))),
    }
}

fn begin(path: &Path) -> io::Result<(File, Option<(TempPath, PathBuf)>)> {
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        metadata => Some(metadata?),
    };
    if let Some(metadata) = &existing {
        // Opening also refuses a folder, and a file that its owner has protected.
        let file = OpenOptions::new().append(true).open(path)?;
        // A device, a pipe or an inherited descriptor cannot be replaced.
        if !metadata.is_file() || ["/dev/fd", "/dev/stderr", "/proc"].iter().any(|place| path.starts_with(place)) {
            return Ok((file, None));
        }
    }
    let path = through_links(path);
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Opened by hand, so that a new file gets the usual permissions and errors name no temporary file.
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let (file, temporary) = tempfile::Builder::new().prefix(".levelsmith-").make_in(folder, create)?.into_parts();
    if let Some(metadata) = existing {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away; anyone else becomes its owner, as with any editor.
            let _ = fchown(&file, Some(metadata.uid()), Some(metadata.gid()));
        }
        file.set_permissions(metadata.permissions())?;
    }
    Ok((file, Some((temporary, path))))
}

/// The file that a link points to, which need not exist yet. Loops were refused by `metadata`.
fn through_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    while let Ok(target) = fs::read_link(&path) {
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    path
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.out.get_mut() {
            // Results show as they finish; standard output does its own buffering by lines.
            Out::Stdout(stdout) => stdout.write(bytes),
            Out::File(_) => self.out.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

impl Write for Out {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Stdout(stdout) => stdout.write(bytes),
            Self::File(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Stdout(stdout) => stdout.flush(),
            Self::File(file) => file.flush(),
        }
    }
}
