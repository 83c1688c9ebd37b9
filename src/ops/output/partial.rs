//! The file in which generated JSON Lines grow until they can replace another.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

/// The partial file of the file at `path`.
pub fn partial_of(path: &Path) -> PathBuf {
    path.with_added_extension("partial")
}

/// Whether `bytes` agree, as far as they go, with how generated line `number` begins.
pub fn opens_like_generated(bytes: &[u8], number: usize) -> bool {
    bytes.iter().zip(format!("{{\"index\":{number},\"id\":\"").bytes()).all(|(&byte, wanted)| byte == wanted)
}

/// Whether a killed run left the file at `partial`.
pub fn is_abandoned(partial: &Path) -> bool {
    const ENOUGH_TO_TELL: u64 = 32;
    let mut start = Vec::new();
    let is_read = |file: File| file.try_lock().is_ok() && file.take(ENOUGH_TO_TELL).read_to_end(&mut start).is_ok();
    partial.is_file() && File::open(partial).is_ok_and(is_read) && opens_like_generated(&start, 1)
}

/// Removes the file at `partial` if a killed run left it.
pub fn clear_abandoned(partial: &Path) {
    if is_abandoned(partial) {
        _ = fs::remove_file(partial);
    }
}
