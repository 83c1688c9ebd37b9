//! The level files in a folder.

use std::cmp::Ordering;
use std::fs::DirEntry;
use std::io;
use std::path::{Path, PathBuf};

use crate::format::{Format, ReadError};

/// How surely the name of a file says that it holds levels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likelihood {
    /// It was asked for by name, or has an extension such as `.xsb`.
    Certain,
    /// Its format holds other things too, as that of `package.json` does.
    Possible,
    /// Any program may mean something else by its extension: `.lvl`, or a number as in `screen.1`.
    Guessed,
}

impl Likelihood {
    fn of(name: &str) -> Option<Self> {
        let extension = name.rsplit_once('.')?.1;
        match Format::of_path(name) {
            Some(_) if ["txt", "json", "yaml", "yml", "xml", "csv"].contains(&extension) => Some(Self::Possible),
            Some(_) => Some(Self::Certain),
            None => (extension == "lvl" || extension.parse::<u32>().is_ok()).then_some(Self::Guessed),
        }
    }

    /// Whether a file that gives this `error` before any level is a stray one, and no broken level file.
    pub fn excuses(self, error: &ReadError) -> bool {
        match self {
            Self::Certain => false,
            Self::Possible => error.is_no_levels(),
            Self::Guessed => true,
        }
    }
}

/// The files under `folder` that are named like level files, with `level2` before `level10`.
pub fn level_files(folder: &Path) -> io::Result<Vec<(PathBuf, Likelihood)>> {
    let mut children = std::fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    children.sort_by(natural_order);
    let mut files = Vec::new();
    for child in children {
        let (name, path) = (child.file_name().to_string_lossy().to_lowercase(), child.path());
        if [".", "readme.", "license.", "licence.", "copying."].iter().any(|start| name.starts_with(start)) {
            continue;
        }
        // Links to folders are not followed, since they can form a loop.
        if child.file_type()?.is_dir() {
            files.extend(level_files(&path)?);
        } else if let Some(likelihood) = Likelihood::of(&name).filter(|_| !path.is_dir()) {
            files.push((path, likelihood));
        }
    }
    Ok(files)
}

fn natural_order(a: &DirEntry, b: &DirEntry) -> Ordering {
    let (a, b) = (a.file_name(), b.file_name());
    natord::compare(&a.to_string_lossy(), &b.to_string_lossy()).then_with(|| a.cmp(&b))
}
