//! The selected levels of all the files of a request, one at a time.

use std::collections::VecDeque;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::folder::level_files;
use super::request::Input;
use super::selection::Selection;
use crate::format::{Entry, Format, ReadError, ReadOptions, Reader};
use crate::ops::context::{Event, Listener};
use crate::ops::diagnostic::{Diagnostic, Severity};
use crate::ops::error::{Error, ErrorKind};
use crate::ops::parallel::Arrival;
use crate::ops::run::Summary;
use crate::pack::{Header, Puzzle};

type Opened = Result<Reader<'static>, ReadError>;

/// The selected levels of all files, in order. After an error in one file it goes on with the next.
pub struct Entries {
    /// What the file says about itself. Of several files: their notices, and what they agree on.
    pub header: Header,
    /// The files that are read, with folders expanded.
    pub paths: Vec<PathBuf>,
    pub arrival: Arrival,
    sources: usize,
    waiting: VecDeque<Waiting>,
    current: Option<Current>,
    options: ReadOptions,
    selection: Option<Selection>,
}

/// A folder may hold more files than can be open at once, but a pipe cannot be opened twice.
enum Waiting {
    Closed(PathBuf),
    Open(Box<Opened>),
}

struct Current {
    reader: Reader<'static>,
    /// The file's name and the number of its levels so far.
    seen: (String, usize),
}

impl Entries {
    /// Reads the headers; levels are read as they are asked for.
    pub fn open(input: &Input, _listener: &Listener) -> Result<Self, Error> {
        let (options, paths) = (input.read_options(), expanded(&input.files)?);
        let in_memory = in_memory(input, &options);
        let sources = paths.len() + in_memory.len();
        let (mut headers, mut waiting, mut arrival) = (Vec::new(), VecDeque::new(), Arrival::Prompt);
        let files = paths.iter().map(|path| (Some(path), open(path, &options)));
        for (path, reader) in files.chain(in_memory.into_iter().map(|reader| (None, reader))) {
            let is_pipe = path.is_some_and(|path| !path.is_file() || path.starts_with("/dev"));
            match &reader {
                Ok(reader) => headers.push(reader.header().clone()),
                Err(error) if sources == 1 => return Err(error.clone().into()),
                Err(_) => {}
            }
            if is_pipe && reader.as_ref().is_ok_and(|reader| reader.format() == Format::JsonLines) {
                arrival = Arrival::Live;
            }
            let reopened = path.filter(|_| sources > 1 && !is_pipe).cloned();
            waiting.push_back(reopened.map_or_else(|| Waiting::Open(Box::new(reader)), Waiting::Closed));
        }
        let (header, selection) = (Header::merged(headers), input.level.clone());
        Ok(Self { header, paths, arrival, sources, waiting, current: None, options, selection })
    }

    /// The summary of a run over these levels that has not begun.
    pub fn summary<T: Default>(&self) -> Summary<T> {
        Summary::new(self.header.clone(), self.sources, T::default())
    }

    /// Reads `path` from its start, with the same options.
    pub fn reopen(&self, path: &Path) -> Result<Reader<'static>, Error> {
        Ok(open(path, &self.options)?)
    }

    /// Whether only some levels of each file were asked for.
    pub fn is_selection(&self) -> bool {
        self.selection.is_some()
    }

    /// The next selected level of the current file.
    fn next_in_file(&mut self) -> Option<Result<Entry, Error>> {
        let Current { reader, seen } = self.current.as_mut()?;
        while self.selection.as_ref().is_none_or(|selection| selection.goes_past(seen.1)) {
            let mut entry = match reader.next() {
                Some(Ok(entry)) => entry,
                Some(Err(error)) => return Some(Err(error.into())),
                None => {
                    let missing = self.selection.as_ref()?.first_past(seen.1).filter(|_| self.sources == 1)?;
                    let error = Error::usage(format_args!("has no level {missing}; its last is {}", seen.1));
                    return Some(Err(error.about(&seen.0)));
                }
            };
            if seen.1 == 0 {
                entry.source.file().clone_into(&mut seen.0);
            }
            seen.1 = entry.record.index;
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

impl Iterator for Entries {
    type Item = Result<Entry, Error>;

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
                Err(error) => return Some(Err(error.into())),
            }
        }
    }
}

/// Shows `avoid` each puzzle of `input`. A malformed level is no puzzle, and gets a warning.
pub fn for_each_excluded(input: &Input, listener: &Listener, avoid: &mut dyn FnMut(&Puzzle)) -> Result<(), Error> {
    for entry in Entries::open(input, listener)? {
        let entry = entry?;
        entry.puzzle.iter().for_each(&mut *avoid);
        if let Some(warning) = Diagnostic::of_malformed(Severity::Warning, &entry) {
            listener.tell(Event::Diagnostic(Box::new(warning)));
        }
    }
    Ok(())
}

/// `arguments`, with each folder's level files in its place.
fn expanded(arguments: &[PathBuf]) -> Result<Vec<PathBuf>, Error> {
    let mut paths = Vec::new();
    for argument in arguments {
        if !argument.is_dir() || argument == Path::new("-") {
            paths.push(argument.clone());
            continue;
        }
        let unreadable = |cause: String| Error::verbatim(ErrorKind::Unreadable, cause).about(argument.display());
        let files = level_files(argument).map_err(|error| unreadable(format!("cannot be read: {error}")))?;
        if files.is_empty() {
            return Err(unreadable("no level files in this folder".to_owned()));
        }
        paths.extend(files);
    }
    Ok(paths)
}

fn open(path: &Path, options: &ReadOptions) -> Opened {
    if path == Path::new("-") { Reader::new(io::stdin(), "<stdin>", options) } else { Reader::open(path, options) }
}

/// Levels in memory go through the same readers as files, so they are checked in the same way.
fn in_memory(input: &Input, options: &ReadOptions) -> Vec<Opened> {
    let read = |text: String, name, format| {
        Reader::new(Cursor::new(text), name, &ReadOptions { format, encoding: None, ..options.clone() })
    };
    let line = |level: &Value| {
        if level.is_object() { format!("{level}\n") } else { format!("{}\n", json!({ "board": level })) }
    };
    let text = input.text.clone().map(|text| read(text, "<text>", options.format));
    let levels = (!input.levels.is_empty()).then(|| input.levels.iter().map(line).collect());
    text.into_iter().chain(levels.map(|lines| read(lines, "<levels>", Some(Format::JsonLines)))).collect()
}
