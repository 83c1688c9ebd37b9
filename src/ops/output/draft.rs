//! The temporary file that is to take the place of another.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use super::destination::{inherit, put_in_place};

/// The drafts of this process.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes the temporary files of all unfinished operations, for a process that is about to exit
/// without dropping them.
pub fn discard_unfinished_files() {
    unfinished().drain(..).for_each(|path| _ = fs::remove_file(path));
}

/// A temporary file beside its destination. It is removed when dropped.
pub struct Draft {
    temporary: Option<TempPath>,
    destination: PathBuf,
}

impl Draft {
    /// For `destination`, which is no link and may have an `existing` file.
    pub fn begin(destination: &Path, existing: Option<&Metadata>) -> io::Result<(File, Self)> {
        let (folder, prefix) = place_for(destination);
        clear_stale_drafts(destination);
        // Opened by hand, so that a new file gets the usual permissions and errors name no temporary file.
        let create = |path: &Path| OpenOptions::new().read(true).write(true).create_new(true).open(path);
        let mut unfinished = unfinished();
        let (file, temporary) = tempfile::Builder::new().prefix(&prefix).make_in(folder, create)?.into_parts();
        // The lock shows that its run is alive. Some network file systems have none.
        _ = file.try_lock();
        existing.map_or(Ok(()), |existing| inherit(&file, existing))?;
        unfinished.push(temporary.to_path_buf());
        Ok((file, Self { temporary: Some(temporary), destination: destination.to_owned() }))
    }

    /// If `file`, which is this draft's, cannot replace the destination, it stays beside it, and the error says where.
    pub fn put_in_place(mut self, file: &File) -> io::Result<()> {
        let mut temporary = self.release().expect("only a drop releases it too");
        temporary.disable_cleanup(true);
        let Err(error) = put_in_place(file, &temporary, &self.destination) else { return Ok(()) };
        let (stem, extension) = (self.destination.file_stem().unwrap_or_default(), self.destination.extension());
        let name = |number| {
            PathBuf::from(format!("{}.new{number}", stem.display())).with_added_extension(extension.unwrap_or_default())
        };
        let free = (1..).map(|number: u32| self.destination.with_file_name(name(number))).find(|path| !path.exists());
        let kept = free.filter(|free| fs::rename(&temporary, free).is_ok()).unwrap_or_else(|| temporary.to_path_buf());
        Err(io::Error::other(format!("{error}; the new file is {}", kept.display())))
    }

    fn release(&mut self) -> Option<TempPath> {
        self.temporary.take().inspect(|temporary| unfinished().retain(|path| path != &**temporary))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.release();
    }
}

/// Removes the drafts for `destination` that killed runs have left. One that stays does no harm.
pub fn clear_stale_drafts(destination: &Path) {
    let (folder, prefix) = place_for(destination);
    for child in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = child.file_name().to_string_lossy().starts_with(&prefix);
        let is_unlocked =
            || OpenOptions::new().write(true).open(child.path()).is_ok_and(|file| file.try_lock().is_ok());
        if is_draft && child.file_type().is_ok_and(|kind| kind.is_file()) && is_unlocked() {
            _ = fs::remove_file(child.path());
        }
    }
}

/// The folder of the drafts for `destination`, and how their names begin. Its own name might be
/// too long to be a part of theirs.
fn place_for(destination: &Path) -> (&Path, String) {
    let folder = destination.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let name = xxhash_rust::xxh3::xxh3_64(destination.file_name().unwrap_or_default().as_encoded_bytes());
    (folder, format!(".levelsmith-{name:016x}-"))
}
