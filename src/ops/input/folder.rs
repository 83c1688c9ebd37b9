//! The level files in a folder.

use std::cmp::Ordering;
use std::fs::{DirEntry, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::format::{Entry, Format, ReadError, read_recipe};

/// How much of a file is searched for signs of a level.
const SEARCHED_BYTES: u64 = 1 << 20;

/// What games call their lists of things on a board.
const LISTS: [&str; 11] =
    ["boxes", "crates", "walls", "goals", "cars", "vehicles", "tiles", "cells", "grid", "board", "layout"];

/// The extensions of pictures, sounds, documents, backups, and of what editors keep beside a level.
const OTHER_KINDS: &str =
    "png jpg jpeg gif svg webp wav ogg mp3 ttf pdf html md log bak orig pddl meta import tsx tsj tx tj";

/// How surely the name of a file says that it holds levels.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likelihood {
    /// It has an extension such as `.xsb`.
    Certain,
    /// Its format holds other things too, as that of `package.json` does.
    Possible,
    /// It has no extension, or one that any program may use, such as the number in `screen.1`.
    Guessed,
    /// It has any other extension, and may as well be a program.
    Unknown,
}

impl Likelihood {
    /// `None` for a file that is not looked at. `name` is in lower case.
    fn of(name: &str, path: &Path) -> Option<Self> {
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        let is_export = extension == "lua" && ["tmx", "tmj"].iter().any(|map| path.with_extension(map).exists());
        let likelihood = match Format::of_path(name) {
            _ if is_export || name.ends_with('~') || OTHER_KINDS.split(' ').any(|kind| kind == extension) => {
                return None;
            }
            Some(_) if ["txt", "json", "yaml", "yml", "xml", "csv"].contains(&extension) => Self::Possible,
            Some(_) => Self::Certain,
            None if ["lvl", "lev", "level"].contains(&extension) => Self::Certain,
            None if ["", "dat", "tsv", "map"].contains(&extension) || extension.parse::<u32>().is_ok() => Self::Guessed,
            None => path.is_file().then_some(Self::Unknown)?,
        };
        (likelihood == Self::Certain || !is_notice(name)).then_some(likelihood)
    }

    /// Whether the file at `path`, whose reading begins with `first`, plainly holds no level.
    pub fn excuses(self, path: &Path, first: &Result<Option<Entry>, ReadError>) -> bool {
        let has_no_levels = first.as_ref().is_err_and(ReadError::is_no_levels);
        let is_in_doubt = match self {
            Self::Certain => false,
            Self::Possible => has_no_levels,
            Self::Guessed => first.is_err(),
            // A banner in a program is read as a broken board.
            Self::Unknown => !matches!(first, Ok(Some(Entry { puzzle: Ok(_), .. }))),
        };
        let mut bytes = Vec::new();
        if !is_in_doubt || File::open(path).and_then(|file| file.take(SEARCHED_BYTES).read_to_end(&mut bytes)).is_err()
        {
            return false;
        }
        let text = String::from_utf8_lossy(&bytes);
        let is_binary = bytes.contains(&0) && first.is_err() && !has_no_levels;
        let has_signs = || match self {
            Self::Unknown => has_cells(&text, true) || (has_list(&text) && has_places(&text)),
            _ => has_cells(&text, false) || has_list(&text) || has_places(&text),
        };
        is_binary || !has_signs() || read_recipe(&text).is_ok()
    }
}

fn is_notice(name: &str) -> bool {
    name.split('.').next().is_some_and(|stem| ["readme", "license", "licence", "copying"].contains(&stem))
}

/// Whether `text` has a stretch that repeats its symbols as a board does: in several short runs, unlike words or rules.
/// A program has such stretches too, so `in_code` they must be free of words, decimal numbers and ruled lines.
fn has_cells(text: &str, in_code: bool) -> bool {
    const STRETCH: usize = 20;
    let cells = Vec::from_iter(text.chars().filter(|&c| !c.is_whitespace() && !"\0,;|\"'[]{}".contains(c)));
    let is_code = |pair: &[char]| {
        (pair[0] != pair[1] && pair[0].is_alphanumeric() && pair[1].is_lowercase())
            || (pair[0].is_ascii_digit() && pair[1] == '.')
            || "()=\\".contains(pair[0])
    };
    let is_board = |stretch: &[char]| {
        let runs = || stretch.chunk_by(|a, b| a == b);
        let kinds = (0..STRETCH).filter(|&at| !stretch[..at].contains(&stretch[at]));
        runs().count() <= 13
            && runs().filter(|run| run.len() >= 2).count() >= 3
            && !stretch.iter().any(|c| ":/".contains(*c))
            && (3..=9).contains(&kinds.count())
            && !(in_code && (stretch.windows(2).any(is_code) || stretch.iter().filter(|&&c| c == '-').count() >= 12))
    };
    cells.windows(STRETCH).any(is_board)
}

/// Whether `text` has as many pairs of small numbers as a player, a box and a goal need, as in `[1, 2]` or `x=1 y=2`.
fn has_places(text: &str) -> bool {
    let is_axis = |word: &str| ["x", "y", "r", "c", "row", "col", "column"].contains(&word);
    let words = text.split(|c: char| c.is_whitespace() || ",;:=\"'[](){}/>".contains(c));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty() && !is_axis(word)));
    let is_small = |word: &str| word.len() <= 2 && word.bytes().all(|byte| byte.is_ascii_digit());
    words.chunk_by(|a, b| is_small(a) && is_small(b)).map(|run| run.len() / 2).sum::<usize>() >= 3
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

/// The files under `folder` that may hold levels, with `level2` before `level10`.
pub fn level_files(folder: &Path) -> io::Result<Vec<(PathBuf, Likelihood)>> {
    let mut children = std::fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    children.sort_by(natural_order);
    let mut files = Vec::new();
    for child in children {
        let (name, path) = (child.file_name().to_string_lossy().to_lowercase(), child.path());
        if name.starts_with('.') {
            continue;
        }
        // Links to folders are not followed, since they can form a loop.
        if child.file_type()?.is_dir() {
            files.extend(level_files(&path)?);
        } else if let Some(likelihood) = Likelihood::of(&name, &path).filter(|_| !path.is_dir()) {
            files.push((path, likelihood));
        }
    }
    Ok(files)
}

fn natural_order(a: &DirEntry, b: &DirEntry) -> Ordering {
    let (a, b) = (a.file_name(), b.file_name());
    natord::compare(&a.to_string_lossy(), &b.to_string_lossy()).then_with(|| a.cmp(&b))
}
