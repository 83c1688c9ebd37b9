//! Levels from a stream, one at a time.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use super::text::Lines;
use super::{Entry, Format, boards, detect, pack, rush_hour, slc};
use crate::game::{Direction, Size};
use crate::pack::{GameKind, Header};

/// What to assume instead of recognising it from the content.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format of the file.
    pub format: Option<Format>,
    /// The game of levels that do not name theirs.
    pub game: Option<GameKind>,
    /// The encoding of a file without a byte order mark, such as `windows-1252`.
    pub encoding: Option<String>,
    /// Rush Hour: the piece that must get out.
    pub target: Option<String>,
    /// Rush Hour: the side that the exit is on.
    pub exit: Option<Direction>,
    /// Rush Hour: the size of a board that is given as a list of cars or as one string.
    pub size: Option<Size>,
}

/// Why a file cannot be read, or cannot be read any further. A malformed level is not this, but an
/// [`Entry`] with a finding.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {message}", .line.map(|line| format!(":{line}")).unwrap_or_default())]
#[non_exhaustive]
pub struct ReadError {
    /// The name that the reader was given.
    pub file: String,
    /// The line concerned, from 1.
    pub line: Option<usize>,
    /// The cause.
    pub message: String,
}

/// A [`ReadError`] that does not yet know its file.
#[derive(Debug)]
pub(super) struct Fault {
    line: Option<usize>,
    message: String,
}

impl Fault {
    pub fn new(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }

    pub fn at(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), message: message.into() }
    }

    pub fn in_file(self, file: &str) -> ReadError {
        ReadError { file: file.to_owned(), line: self.line, message: self.message }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::new(format!("cannot be read: {error}"))
    }
}

/// The reading of one format, after its header.
pub(super) trait Parser: Send {
    fn next(&mut self, lines: &mut Lines, options: &ReadOptions) -> Result<Option<Entry>, Fault>;
}

/// For formats that are read whole.
impl<I: Iterator<Item = Entry> + Send> Parser for I {
    fn next(&mut self, _: &mut Lines, _: &ReadOptions) -> Result<Option<Entry>, Fault> {
        Ok(Iterator::next(self))
    }
}

pub(super) type Opened = Result<(Header, Box<dyn Parser>), Fault>;

/// The levels of a file, in order. It ends after its first error, and a file without a level is one.
///
/// ```
/// use levelsmith::format::{Format, ReadOptions, Reader};
///
/// let mut reader = Reader::new("..B.\nAAB.\n....\n....\n".as_bytes(), "jam.txt", &ReadOptions::default())?;
/// assert_eq!(reader.format(), Format::Grid);
/// let entry = reader.next().unwrap()?;
/// assert_eq!(entry.puzzle?.replay("B+2 A+2")?.moves, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<'a> {
    name: Arc<str>,
    format: Format,
    header: Header,
    options: ReadOptions,
    lines: Lines<'a>,
    parser: Option<Box<dyn Parser>>,
    count: usize,
}

impl<'a> Reader<'a> {
    /// Opens the file at `path` and reads its header.
    pub fn open(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Self, ReadError> {
        let name = path.as_ref().to_string_lossy();
        Self::new(File::open(&path).map_err(|error| Fault::from(error).in_file(&name))?, &name, options)
    }

    /// Reads the header of `input`. `name` appears in messages, and a size in it, as in
    /// `Rushhour9x9_4.csv`, is that of a list of cars.
    pub fn new(input: impl Read + Send + 'a, name: &str, options: &ReadOptions) -> Result<Self, ReadError> {
        Self::start(input, name, options).map_err(|fault| fault.in_file(name))
    }

    fn start(input: impl Read + Send + 'a, name: &str, options: &ReadOptions) -> Result<Self, Fault> {
        let mut lines = Lines::new(input, options.encoding.as_deref())?;
        lines.skip_blanks();
        let format = detect::format(&mut lines, name, options);
        let opened = match format {
            Format::Yaml => pack::yaml::open(&mut lines, options),
            Format::Json => pack::json::open(&mut lines, options),
            Format::JsonLines => pack::json::open_lines(&mut lines),
            Format::Lines | Format::Grid => boards::open(&mut lines, GameKind::RushHour, options),
            Format::Csv => pack::csv::open(&mut lines),
            Format::Slc => slc::open(&mut lines),
            Format::Cars => rush_hour::cars::open_csv(&mut lines, name, options),
            Format::Jams => Ok((Header::default(), Box::new(rush_hour::cars::Jams) as Box<dyn Parser>)),
            Format::Sok | Format::Xsb | Format::Boxoban | Format::Text => {
                boards::open(&mut lines, GameKind::Sokoban, options)
            }
        };
        lines.check()?;
        let (header, parser) = opened?;
        Ok(Self { name: name.into(), format, header, options: options.clone(), lines, parser: Some(parser), count: 0 })
    }

    /// What the file says about itself.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The format that it is read as.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Whether the text read so far has comments, which neither the header nor a level holds. To
    /// write the levels over their file would lose them.
    pub fn has_comments(&self) -> bool {
        self.lines.has_comments
    }

    fn advance(&mut self, parser: &mut dyn Parser) -> Result<Option<Entry>, Fault> {
        let entry = parser.next(&mut self.lines, &self.options);
        self.lines.check()?;
        let Some(mut entry) = entry? else {
            // A pack can say that it is empty; any other file was probably not understood.
            let is_pack = matches!(self.format, Format::Yaml | Format::Json | Format::JsonLines | Format::Csv);
            return if self.count > 0 || is_pack { Ok(None) } else { Err(no_levels()) };
        };
        self.count += 1;
        entry.record.index = self.count;
        entry.source.file = Arc::clone(&self.name);
        Ok(Some(entry))
    }
}

pub(super) fn no_levels() -> Fault {
    Fault::new(
        "no levels found; if there are some, delete any blank lines between their rows, or name their format with --input-format",
    )
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut parser = self.parser.take()?;
        let entry = self.advance(parser.as_mut()).map_err(|fault| fault.in_file(&self.name)).transpose()?;
        self.parser = entry.is_ok().then_some(parser);
        Some(entry)
    }
}
