//! The selected levels of all the files of a request, one at a time.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use super::folder::level_files;
use super::request::Input;
use super::selection::Selection;
use crate::format::{Entry, Format, Legend, ReadError, ReadOptions, Reader};
use crate::game::Finding;
use crate::ops::context::{Context, Event, Listener};
use crate::ops::diagnostic::{Diagnostic, Severity, level_name};
use crate::ops::error::{Error, ErrorKind};
use crate::ops::parallel::Arrival;
use crate::ops::run::Summary;
use crate::pack::{Header, Puzzle};
use crate::target::HAS_SYSTEM;

/// Further notes on how levels were read would bury the results of a large folder.
const MOST_NOTES: usize = 12;

/// The names of `text` and `levels` in messages.
const IN_MEMORY: [&str; 2] = ["<text>", "<levels>"];

type Opened = Result<Reader<'static>, ReadError>;

/// The selected levels of all files, in order. After an error in one file it goes on with the next.
pub struct Entries {
    /// What the file says about itself. Of several files: their notices, and what they agree on.
    pub header: Header,
    /// The files that are read, with folders expanded.
    pub paths: Vec<PathBuf>,
    pub arrival: Arrival,
    /// Whether an empty JSON Lines or CSV file is an error even beside others, where it may be a shard without levels.
    pub refuses_any_empty: bool,
    /// Who is told what the readers took where a file did not say. `None` if the operation reports that itself.
    pub told: Option<Listener>,
    /// What has been told, with the file that it was about.
    notes: Vec<(String, String)>,
    sources: usize,
    waiting: VecDeque<Waiting>,
    current: Option<Current>,
    options: ReadOptions,
    selection: Option<Selection>,
}

/// A folder may hold more files than can be open at once, but a pipe cannot be opened twice.
struct Waiting {
    name: PathBuf,
    opened: Option<Box<Opened>>,
}

struct Current {
    reader: Reader<'static>,
    /// The file's name and the number of its levels so far.
    seen: (String, usize),
}

impl Entries {
    /// Reads the headers; levels are read as they are asked for.
    pub fn open(input: &Input, listener: &Listener) -> Result<Self, Error> {
        Self::open_as(input, input.read_options(), listener)
    }

    /// For records that are the user's own data about a level: each entry has its `fields` as written.
    pub fn open_with_fields(input: &Input, listener: &Listener) -> Result<Self, Error> {
        Self::open_as(input, ReadOptions { keeps_fields: true, ..input.read_options() }, listener)
    }

    fn open_as(input: &Input, options: ReadOptions, listener: &Listener) -> Result<Self, Error> {
        let selection = input.level.clone();
        let (header, paths, waiting) = Default::default();
        let arrival = Arrival::Prompt;
        let mut entries = Self {
            header,
            paths,
            arrival,
            refuses_any_empty: false,
            told: Some(listener.clone()),
            notes: Vec::new(),
            sources: 0,
            waiting,
            current: None,
            options,
            selection,
        };
        let mut headers = Vec::new();
        for path in &input.files {
            if HAS_SYSTEM && path.is_dir() && path != Path::new("-") {
                entries.add_folder(path, &mut headers, listener)?;
            } else {
                entries.add_file(path, input.files.len() > 1, &mut headers);
            }
        }
        for (name, reader) in in_memory(input, &entries.options) {
            headers.extend(header_of(&reader));
            entries.waiting.push_back(Waiting { name: name.into(), opened: Some(Box::new(reader)) });
        }
        (entries.header, entries.sources) = (Header::merged(headers), entries.waiting.len());
        match entries.waiting.front() {
            Some(Waiting { opened: Some(only), .. })
                if entries.sources == 1
                    && let Err(error) = &**only =>
            {
                Err(entries.unopened(error.clone()))
            }
            _ => Ok(entries),
        }
    }

    fn unopened(&self, error: ReadError) -> Error {
        Error::from(error).concerning(self.options.has_unknown_encoding().then_some("encoding"))
    }

    fn add_file(&mut self, path: &Path, is_one_of_many: bool, headers: &mut Vec<Header>) {
        let (reader, is_pipe) = (open(path, &self.options), !path.is_file() || path.starts_with("/dev"));
        if is_pipe && reader.as_ref().is_ok_and(|reader| reader.format() == Format::JsonLines) {
            self.arrival = Arrival::Live;
        }
        headers.extend(header_of(&reader));
        self.paths.push(path.to_owned());
        let opened = (is_pipe || !is_one_of_many).then(|| Box::new(reader));
        self.waiting.push_back(Waiting { name: path.to_owned(), opened });
    }

    /// A stray file is named and skipped, unless the folder has nothing else.
    fn add_folder(&mut self, folder: &Path, headers: &mut Vec<Header>, listener: &Listener) -> Result<(), Error> {
        let unreadable = |cause: String| Error::verbatim(ErrorKind::Unreadable, cause).about(folder.display());
        let (before, mut strays) = (self.paths.len(), Vec::new());
        for (path, likelihood) in level_files(folder).map_err(|error| unreadable(format!("cannot be read: {error}")))? {
            let reader = open(&path, &self.options);
            let header = header_of(&reader);
            let first = reader.and_then(|mut reader| reader.next().transpose());
            if likelihood.excuses(&path, &first) {
                strays.push((path, first.err()));
                continue;
            }
            headers.extend(header);
            self.paths.push(path.clone());
            self.waiting.push_back(Waiting { name: path, opened: None });
        }
        if self.paths.len() == before {
            return Err(strays
                .into_iter()
                .find_map(|(_, error)| error)
                .map_or_else(|| unreadable("no level files in this folder".to_owned()), Error::from));
        }
        strays.iter().for_each(|(path, _)| listener.note(format!("{} is skipped: no levels found", path.display())));
        Ok(())
    }

    /// The summary of a run over these levels that has not begun.
    pub fn summary<T: Default>(&self) -> Summary<T> {
        Summary::new(self.header.clone(), self.sources, T::default())
    }

    /// Reads `path` from its start, with the same options.
    pub fn reopen(&self, path: &Path) -> Result<Reader<'static>, Error> {
        Ok(open(path, &self.options)?)
    }

    /// The symbols that the boards are read in.
    pub fn legend(&self) -> Option<&Legend> {
        self.options.legend.as_ref()
    }

    /// Whether only some levels of each file were asked for.
    pub fn is_selection(&self) -> bool {
        self.selection.is_some()
    }

    /// Says once for each file what was taken or left out. The record of a level in memory says that itself.
    fn tell_of(&mut self, entry: &Entry) {
        let file = entry.source.file();
        let Some(listener) = self.told.as_ref().filter(|_| entry.puzzle.is_ok() && !IN_MEMORY.contains(&file)) else {
            return;
        };
        for Finding { message, .. } in entry.choices.iter().chain(&entry.remarks) {
            if self.notes.len() > MOST_NOTES || self.notes.iter().any(|told| told.0 == file && told.1 == *message) {
                continue;
            }
            listener.note(match self.notes.len() {
                MOST_NOTES => "there is more to say on how these levels were read; validate says it all".to_owned(),
                _ => format!("{file}:{}: {} {message}", entry.source.start().line, level_name(&entry.record)),
            });
            self.notes.push((file.to_owned(), message.clone()));
        }
    }

    /// The next selected level of the current file.
    fn next_in_file(&mut self) -> Option<Result<Entry, Error>> {
        let Current { reader, seen } = self.current.as_mut()?;
        while self.selection.as_ref().is_none_or(|selection| selection.goes_past(seen.1)) {
            let mut entry = match reader.next() {
                Some(Ok(entry)) => entry,
                Some(Err(error)) => return Some(Err(error.into())),
                // Only a pack can say that it is empty. A file of lines may have been cut off or never filled.
                None if seen.1 == 0
                    && (self.sources == 1 || self.refuses_any_empty)
                    && matches!(reader.format(), Format::JsonLines | Format::Csv) =>
                {
                    return Some(Err(Error::new(ErrorKind::Empty, "no levels found").about(&seen.0)));
                }
                None => {
                    let missing = self.selection.as_ref()?.first_past(seen.1).filter(|_| self.sources == 1)?;
                    let error = Error::usage(format_args!("has no level {missing}; its last is {}", seen.1));
                    return Some(Err(error.about(&seen.0).concerning(["level"])));
                }
            };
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
                item.iter().for_each(|entry| self.tell_of(entry));
                return Some(item);
            }
            self.current = None;
            let Waiting { name, opened } = self.waiting.pop_front()?;
            let reader = opened.map_or_else(|| open(&name, &self.options), |reader| *reader);
            let name = shown_name(&name).into_owned();
            match reader {
                Ok(reader) => self.current = Some(Current { seen: (name, 0), reader }),
                Err(error) => return Some(Err(self.unopened(error))),
            }
        }
    }
}

/// The collection at `path`, which may be in the usual symbols or in a `legend` of the request. It is
/// read in the legend if only that makes its first board a level. A pipe cannot be tried first.
pub fn excluded_file(path: &Path, legend: Option<&Legend>) -> Input {
    let (usual, spelled) = (Input::file(path), Input { legend: legend.cloned(), ..Input::file(path) });
    let begins_well = |input: &Input| {
        let first = Entries::open(input, &Context::default().listener).ok().and_then(|mut entries| entries.next());
        first.is_some_and(|entry| entry.is_ok_and(|entry| entry.puzzle.is_ok()))
    };
    let is_pipe = path == Path::new("-") || path.starts_with("/dev") || !(path.is_file() || path.is_dir());
    if legend.is_some() && !is_pipe && !begins_well(&usual) && begins_well(&spelled) { spelled } else { usual }
}

/// Shows `avoid` each puzzle of `input`, with its stored solution. A malformed level is no puzzle, and gets a warning.
pub fn for_each_excluded(
    input: &Input,
    listener: &Listener,
    avoid: &mut dyn FnMut(&Puzzle, Option<&str>),
) -> Result<(), Error> {
    for entry in Entries::open(input, listener)? {
        let entry = match entry {
            // A data set that has no level yet excludes none.
            Err(error) if error.kind() == ErrorKind::Empty => continue,
            entry => entry?,
        };
        entry.puzzle.iter().for_each(|puzzle| avoid(puzzle, entry.record.solution.as_deref()));
        if let Some(warning) = Diagnostic::of_malformed(Severity::Warning, &entry) {
            listener.tell(Event::Diagnostic(Box::new(warning)));
        }
    }
    Ok(())
}

fn header_of(reader: &Opened) -> Option<Header> {
    reader.as_ref().ok().map(|reader| reader.header().clone())
}

fn shown_name(path: &Path) -> Cow<'_, str> {
    if path == Path::new("-") { "<stdin>".into() } else { path.to_string_lossy() }
}

fn open(path: &Path, options: &ReadOptions) -> Opened {
    if path == Path::new("-") {
        Reader::new(io::stdin(), &shown_name(path), options)
    } else {
        Reader::open(path, options)
    }
}

/// Levels in memory go through the same readers as files, so they are checked in the same way.
fn in_memory(input: &Input, options: &ReadOptions) -> Vec<(&'static str, Opened)> {
    let options = ReadOptions { encoding: None, ..options.clone() };
    let [of_text, of_levels] = IN_MEMORY;
    let text = input.text.clone().map(|text| (of_text, Reader::new(Cursor::new(text), of_text, &options)));
    let levels = (!input.levels.is_empty()).then(|| (of_levels, Reader::of_values(&input.levels, of_levels, &options)));
    text.into_iter().chain(levels).collect()
}
