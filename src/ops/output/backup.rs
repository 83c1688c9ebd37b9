//! Keeps the old file where an operation writes to another file than it reads.
//!
//! Running `convert a -o b` again must work, however `a` has changed, and must not cost what a person has done to `b`.
//! No content tells the two apart: a title that only `b` has may have been added there, or deleted from `a`. So a result
//! is marked in its time of change, which any save replaces. A copy, a checkout or a coarse file system loses the mark
//! too, which is why an unmarked file is kept and not refused.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::destination::{Destination, is_replaceable, through_links};
use super::request::Output;
use crate::ops::context::Listener;
use crate::ops::error::Error;
use crate::ops::generate::refusal_to_replace;
use crate::pack::Header;

/// The nanoseconds past the millisecond at which a result was last changed. NTFS counts in hundreds.
const MARK: u32 = 999_700;

/// Commits the `destination` of `output`. An old file that may hold hand work stays beside it, unless nothing changes.
pub fn commit_with_backup(
    destination: Destination,
    output: &Output,
    listener: &Listener,
) -> Result<Option<Vec<u8>>, Error> {
    let Some(path) = destination.path.as_deref().filter(|path| is_replaceable(path)).map(through_links) else {
        return destination.commit();
    };
    let may_be_hand_work = !is_marked(&path) && refusal_to_replace(output, &Header::default()).is_some();
    let backup = may_be_hand_work.then(|| back_up(&path)).transpose()?;
    let committed = destination.commit();
    match backup {
        Some(backup) if has_same_bytes(&path, &backup).unwrap_or(false) => _ = fs::remove_file(backup),
        Some(backup) => {
            listener.note(format!("the old file may hold work done by hand, and is now {}", backup.display()))
        }
        None => {}
    }
    // Without its mark, a file only gets a needless backup.
    committed.inspect(|_| _ = mark(&path))
}

/// When the file at `path` was last changed, and the part of that which holds a mark.
fn last_change(path: &Path) -> io::Result<(SystemTime, u32)> {
    let time = path.metadata()?.modified()?;
    Ok((time, time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().subsec_nanos() % 1_000_000))
}

fn is_marked(path: &Path) -> bool {
    last_change(path).is_ok_and(|(_, rest)| rest == MARK)
}

fn mark(path: &Path) -> io::Result<()> {
    let (time, rest) = last_change(path)?;
    File::options().write(true).open(path)?.set_modified(time - Duration::new(0, rest) + Duration::new(0, MARK))
}

/// Gives the file at `path` a second name, such as `b.yaml.bak` or `b.yaml.2.bak`. No earlier backup is replaced.
fn back_up(path: &Path) -> Result<PathBuf, Error> {
    let (mut backup, mut number) = (path.with_added_extension("bak"), 1);
    while backup.symlink_metadata().is_ok() {
        number += 1;
        backup = path.with_added_extension(format!("{number}.bak"));
    }
    let linked = fs::hard_link(path, &backup).or_else(|_| fs::copy(path, &backup).map(drop));
    linked.map_err(|error| Error::unwritable(Some(&backup), &error)).map(|()| backup)
}

fn has_same_bytes(one: &Path, other: &Path) -> io::Result<bool> {
    let bytes = |path: &Path| File::open(path).map(|file| BufReader::new(file).bytes().map_while(Result::ok));
    Ok(one.metadata()?.len() == other.metadata()?.len() && bytes(one)?.eq(bytes(other)?))
}
