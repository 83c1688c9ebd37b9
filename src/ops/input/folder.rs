//! The level files in a folder.

use std::io;
use std::path::{Path, PathBuf};

use crate::format::Format;

/// The files under `folder` that are named like level files, with numbers in names counting as numbers.
pub fn level_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut children = std::fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    children.sort_by_key(std::fs::DirEntry::file_name);
    let mut files = Vec::new();
    for child in children {
        let (name, path) = (child.file_name().to_string_lossy().to_lowercase(), child.path());
        if [".", "readme.", "license.", "licence.", "copying."].iter().any(|start| name.starts_with(start)) {
            continue;
        }
        // Links to folders are not followed, since they can form a loop.
        if child.file_type()?.is_dir() {
            files.extend(level_files(&path)?);
        } else if Format::of_path(&name).is_some() && !path.is_dir() {
            files.push(path);
        }
    }
    Ok(files)
}
