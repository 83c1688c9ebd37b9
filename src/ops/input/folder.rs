//! The level files in a folder.

use std::cmp::Ordering;
use std::fs::{DirEntry, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::format::{Format, ReadError, read_recipe};

/// How much of a file is searched for signs of a level.
const SEARCHED_BYTES: u64 = 1 << 20;

/// What games call their lists of things on a board.
const LISTS: [&str; 11] =
    ["boxes", "crates", "walls", "goals", "cars", "vehicles", "tiles", "cells", "grid", "board", "layout"];

/// How surely the name of a file says that it holds levels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likelihood {
    /// It has an extension such as `.xsb`.
    Certain,
    /// Its format holds other things too, as that of `package.json` does.
    Possible,
    /// It has no extension, or one that any program may use, such as the number in `screen.1`.
    Guessed,
}

impl Likelihood {
    fn of(name: &str) -> Option<Self> {
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        match Format::of_path(name) {
            Some(Format::Pddl) => None,
            Some(_) if ["txt", "json", "yaml", "yml", "xml", "csv"].contains(&extension) => Some(Self::Possible),
            Some(_) => Some(Self::Certain),
            None if ["lvl", "lev", "level"].contains(&extension) => Some(Self::Certain),
            None if ["", "dat", "tsv"].contains(&extension) => Some(Self::Guessed),
            None => extension.parse::<u32>().is_ok().then_some(Self::Guessed),
        }
    }

    /// Whether the file at `path`, which gives this `error` before any level, plainly holds none.
    pub fn excuses(self, path: &Path, error: &ReadError) -> bool {
        let mut bytes = Vec::new();
        let is_stray = (self == Self::Guessed || (self == Self::Possible && error.is_no_levels()))
            && File::open(path).and_then(|file| file.take(SEARCHED_BYTES).read_to_end(&mut bytes)).is_ok();
        let text = String::from_utf8_lossy(&bytes);
        let is_binary = !error.is_no_levels() && bytes.contains(&0);
        is_stray && (is_binary || !(has_cells(&text) || has_list(&text)) || read_recipe(&text).is_ok())
    }
}

/// Whether `text` has a stretch that repeats its symbols as a board does: in several short runs, unlike words or rules.
fn has_cells(text: &str) -> bool {
    const STRETCH: usize = 20;
    let cells = Vec::from_iter(text.chars().filter(|&c| !c.is_whitespace() && !"\0,;|\"'[]{}".contains(c)));
    let is_board = |stretch: &[char]| {
        let runs = || stretch.chunk_by(|a, b| a == b);
        let kinds = (0..STRETCH).filter(|&at| !stretch[..at].contains(&stretch[at]));
        runs().count() <= 13
            && runs().filter(|run| run.len() >= 2).count() >= 3
            && !stretch.iter().any(|c| ":/".contains(*c))
            && (3..=9).contains(&kinds.count())
    };
    cells.windows(STRETCH).any(is_board)
}

/// Whether `text` has a list, an object or an element with the name of things on a board.
fn has_list(text: &str) -> bool {
    let text = text.to_lowercase();
    let opens = |at: usize, name: &str| {
        let value = text[at + name.len()..].trim_start_matches(['"', ' ']).strip_prefix([':', '=']);
        text[..at].ends_with('<')
            || (!text[..at].ends_with(char::is_alphabetic)
                && value.is_some_and(|value| value.trim_start().starts_with(['[', '{', '(', '-'])))
    };
    LISTS.iter().any(|name| text.match_indices(name).any(|(at, name)| opens(at, name)))
}

/// The files under `folder` that are named like level files, with `level2` before `level10`.
pub fn level_files(folder: &Path) -> io::Result<Vec<(PathBuf, Likelihood)>> {
    let mut children = std::fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    children.sort_by(natural_order);
    let mut files = Vec::new();
    for child in children {
        let (name, path) = (child.file_name().to_string_lossy().to_lowercase(), child.path());
        if name.split('.').next().is_some_and(|stem| ["", "readme", "license", "licence", "copying"].contains(&stem)) {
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
