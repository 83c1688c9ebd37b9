//! The files that a command reads, and the flags that say how.

mod selection;

use std::collections::VecDeque;
use std::io;
use std::path::{Path, PathBuf};

use levelsmith::format::{Entry, Format, ReadError, ReadOptions, Reader};
use levelsmith::pack::Header;
use levelsmith::{Direction, GameKind, Size};

use self::selection::Selection;
use super::diagnostic::safe;
use super::exit::Failure;

#[derive(clap::Args)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// Level files or folders of them; - is standard input
    #[arg(value_name = "FILE", required = true, help_heading = None)]
    files: Vec<PathBuf>,
    /// Only these levels of each file, counted from 1, such as 3,5-9
    #[arg(long, value_name = "LIST")]
    level: Option<Selection>,
    /// Read as yaml, json, jsonl, csv, sok, slc, lines, grid, cars or jams [default: recognised]
    #[arg(long, value_name = "NAME")]
    input_format: Option<Format>,
    /// Read as sokoban or rush-hour [default: recognised]
    #[arg(long, value_name = "GAME")]
    game: Option<GameKind>,
    /// The text encoding, such as windows-1252 or gbk [default: recognised]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// Rush Hour: the piece that must get out
    #[arg(long, value_name = "PIECE")]
    target: Option<String>,
    /// Rush Hour: the side of the exit: left, right, top or bottom
    #[arg(long, value_name = "SIDE")]
    exit: Option<Direction>,
    /// Rush Hour: the size of a board given as a list of cars or as one string
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
}

impl InputArgs {
    /// Reads the headers; levels are read as they are asked for.
    pub fn open(&self) -> Result<Input, Failure> {
        let mut options = ReadOptions::default();
        options.format = self.input_format;
        options.game = self.game;
        options.encoding.clone_from(&self.encoding);
        options.target.clone_from(&self.target);
        options.exit = self.exit;
        options.size = self.size;
        Input::new(&self.files, options, self.level.clone())
    }
}

/// The selected levels of all files, in order. After an error in one file it goes on with the next.
pub struct Input {
    header: Header,
    paths: Vec<PathBuf>,
    waiting: VecDeque<Waiting>,
    current: Option<Current>,
    options: ReadOptions,
    selection: Option<Selection>,
}

/// A folder may hold more files than can be open at once, but a pipe cannot be opened twice.
enum Waiting {
    Closed(PathBuf),
    Open(Box<Result<Reader<'static>, ReadError>>),
}

struct Current {
    reader: Reader<'static>,
    /// The file's name and the number of its levels so far.
    seen: (String, usize),
}

impl Input {
    /// All the levels of `paths`, with everything recognised from the content.
    pub fn of(paths: &[PathBuf]) -> Result<Self, Failure> {
        Self::new(paths, ReadOptions::default(), None)
    }

    fn new(arguments: &[PathBuf], options: ReadOptions, selection: Option<Selection>) -> Result<Self, Failure> {
        let mut paths = Vec::new();
        for argument in arguments {
            let before = paths.len();
            gather(argument, &mut paths).map_err(|error| about(argument, format_args!("cannot be read: {error}")))?;
            if paths.len() == before {
                return Err(about(argument, "no level files in this folder"));
            }
        }
        let (mut headers, mut waiting) = (Vec::new(), VecDeque::new());
        for path in &paths {
            let reader = open(path, &options);
            match &reader {
                Ok(reader) => headers.push(reader.header().clone()),
                Err(error) if paths.len() == 1 => return Err(failure(error)),
                Err(_) => {}
            }
            let reopens = paths.len() > 1 && path.is_file() && !path.starts_with("/dev");
            waiting.push_back(if reopens { Waiting::Closed(path.clone()) } else { Waiting::Open(Box::new(reader)) });
        }
        Ok(Self { header: Header::merged(headers), paths, waiting, current: None, options, selection })
    }

    /// What the file says about itself. Of several files: their notices, and what they agree on.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The files that are read, with folders expanded.
    pub fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    /// Reads `path` from its start, with the same flags.
    pub fn reopen(&self, path: &Path) -> Result<Reader<'static>, Failure> {
        open(path, &self.options).map_err(|error| failure(&error))
    }

    /// Whether only some levels of each file were asked for.
    pub fn is_selection(&self) -> bool {
        self.selection.is_some()
    }

    /// The next selected level of the current file.
    fn next_in_file(&mut self) -> Option<Result<Entry, Failure>> {
        let Current { reader, seen } = self.current.as_mut()?;
        while self.selection.as_ref().is_none_or(|selection| selection.goes_past(seen.1)) {
            let mut entry = match reader.next() {
                Some(Ok(entry)) => entry,
                Some(Err(error)) => return Some(Err(failure(&error))),
                None => {
                    let missing = self.selection.as_ref()?.first_past(seen.1).filter(|_| self.paths.len() == 1)?;
                    return Some(Err(about(
                        Path::new(&seen.0),
                        format_args!("has no level {missing}; its last is {}", seen.1),
                    )));
                }
            };
            *seen = (entry.source.file().to_owned(), entry.record.index);
            if self.selection.as_ref().is_none_or(|selection| selection.contains(seen.1)) {
                if entry.record.author.is_none() && self.header.author.is_none() {
                    entry.record.author.clone_from(&reader.header().author);
                }
                return Some(Ok(entry));
            }
        }
        None
    }
}

impl Iterator for Input {
    type Item = Result<Entry, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.next_in_file() {
                self.current.take_if(|_| item.is_err());
                return Some(item);
            }
            self.current = None;
            let reader = match self.waiting.pop_front()? {
                Waiting::Closed(path) => open(&path, &self.options),
                Waiting::Open(reader) => *reader,
            };
            match reader {
                Ok(reader) => self.current = Some(Current { reader, seen: ("the file".to_owned(), 0) }),
                Err(error) => return Some(Err(failure(&error))),
            }
        }
    }
}

fn open(path: &Path, options: &ReadOptions) -> Result<Reader<'static>, ReadError> {
    if path == Path::new("-") { Reader::new(io::stdin(), "<stdin>", options) } else { Reader::open(path, options) }
}

/// Adds `path`, or the files under it that have a level file's extension, in the order of their names.
fn gather(path: &Path, paths: &mut Vec<PathBuf>) -> io::Result<()> {
    if !path.is_dir() || path == Path::new("-") {
        paths.push(path.to_owned());
        return Ok(());
    }
    let mut children = std::fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;
    children.sort_by_key(std::fs::DirEntry::file_name);
    for child in children {
        let name = child.file_name().to_string_lossy().to_lowercase();
        let is_other = [".", "readme.", "license.", "licence.", "copying."].iter().any(|start| name.starts_with(start));
        // Links to folders are not followed, since they can form a loop.
        if !is_other && (child.file_type()?.is_dir() || (Format::of_path(&name).is_some() && !child.path().is_dir())) {
            gather(&child.path(), paths)?;
        }
    }
    Ok(())
}

fn failure(error: &ReadError) -> Failure {
    let mut error = error.clone();
    error.message = super::flags::spelled(&error.message);
    Failure::usage(safe(&error.to_string()))
}

fn about(path: &Path, message: impl std::fmt::Display) -> Failure {
    Failure::usage(safe(&format!("{}: {message}", path.display())))
}
