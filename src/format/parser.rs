//! What the reading of a format provides.

use super::entry::Entry;
use super::error::Fault;
use super::options::ReadOptions;
use super::text::Lines;
use crate::pack::Header;

/// The levels of a file whose header has been read.
pub trait Levels: Send {
    fn next(&mut self) -> Result<Option<Entry>, Fault>;

    /// Whether it has passed over text which neither the header nor a level holds.
    fn has_comments(&self) -> bool;
}

pub type Stream<'a> = Result<(Header, Box<dyn Levels + 'a>), Fault>;

/// The reading of a format that takes the lines as it needs them.
pub trait Parser: Send {
    fn next(&mut self, lines: &mut Lines, options: &ReadOptions) -> Result<Option<Entry>, Fault>;
}

/// For formats that are read whole.
impl<I: Iterator<Item = Entry> + Send> Parser for I {
    fn next(&mut self, _: &mut Lines, _: &ReadOptions) -> Result<Option<Entry>, Fault> {
        Ok(Iterator::next(self))
    }
}

pub type Opened = Result<(Header, Box<dyn Parser>), Fault>;

/// The levels of a file that has more in it than they hold, such as artwork.
pub fn whole<'a>(entries: Vec<Entry>) -> Box<dyn Levels + 'a> {
    Box::new(entries.into_iter())
}

impl Levels for std::vec::IntoIter<Entry> {
    fn next(&mut self) -> Result<Option<Entry>, Fault> {
        Ok(Iterator::next(self))
    }

    fn has_comments(&self) -> bool {
        true
    }
}

struct ByLine<'a> {
    lines: Lines<'a>,
    options: ReadOptions,
    parser: Box<dyn Parser>,
}

/// The levels of `lines`, by the parser that `open` gives.
pub fn by_line<'a>(mut lines: Lines<'a>, options: &ReadOptions, open: impl FnOnce(&mut Lines) -> Opened) -> Stream<'a> {
    let opened = open(&mut lines);
    lines.check()?;
    let (header, parser) = opened?;
    Ok((header, Box::new(ByLine { lines, options: options.clone(), parser })))
}

impl Levels for ByLine<'_> {
    fn next(&mut self) -> Result<Option<Entry>, Fault> {
        let entry = self.parser.next(&mut self.lines, &self.options);
        self.lines.check().and(entry)
    }

    fn has_comments(&self) -> bool {
        self.lines.has_comments
    }
}
