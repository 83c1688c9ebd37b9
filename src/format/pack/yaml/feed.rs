//! The characters that the parser takes, with their lines kept until a level is whole.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::format::error::Fault;
use crate::format::text::{LEVEL_BYTES, LEVEL_LINES, Line, Lines};

/// Within brackets the parser holds every token, at some hundred bytes each, so a comma or a
/// bracket counts as this many bytes towards the limit.
const TOKEN_BYTES: usize = 4;

pub struct Feed<'a> {
    pub lines: Lines<'a>,
    /// Given to the parser, and not yet taken.
    pub held: Vec<Line>,
    bytes: usize,
    is_full: bool,
}

fn size(line: &Line) -> usize {
    line.text.len().max(TOKEN_BYTES * line.text.bytes().filter(|byte| b",[{".contains(byte)).count())
}

impl Feed<'_> {
    /// Holds one more line, unless there is none or no room.
    pub fn advance(&mut self) -> Option<&Line> {
        let mut line = self.lines.next()?;
        // Outside quotes, a no-break space comes from a web page.
        if !line.text.is_ascii() {
            let (plain, quoted) = line.text.split_at(line.text.find(['"', '\'']).unwrap_or(line.text.len()));
            line.text = plain.replace('\u{a0}', " ") + quoted;
        }
        if line.is_blank() {
            line.text.retain(|c| c != '\t');
        }
        self.bytes += size(&line);
        self.is_full |= self.bytes > LEVEL_BYTES || self.held.len() > LEVEL_LINES;
        self.held.push(line);
        self.held.last().filter(|_| !self.is_full)
    }

    /// The first `count` of the held lines.
    pub fn take(&mut self, count: usize) -> Vec<Line> {
        let taken: Vec<Line> = self.held.drain(..count).collect();
        self.bytes = self.held.iter().map(size).sum();
        taken
    }

    /// Returns the held lines, for a new parser to begin with.
    pub fn rewind(&mut self) {
        let held = self.take(self.held.len());
        self.lines.put_back(held);
    }

    /// Fails if the parser ran out of text before the file did.
    pub fn check(&mut self) -> Result<(), Fault> {
        self.lines.check()?;
        let Some(first) = self.held.first().filter(|_| self.is_full) else { return Ok(()) };
        let limit = format!("{} MiB or {LEVEL_LINES} lines", LEVEL_BYTES >> 20);
        Err(Fault::at(
            first.number,
            format!("one level, or YAML without a plain list of levels, is limited to {limit}"),
        ))
    }
}

/// The parser owns its input, so the feed is shared with it.
#[derive(Clone)]
pub struct SharedFeed<'a>(Arc<Mutex<Feed<'a>>>);

impl<'a> SharedFeed<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self(Arc::new(Mutex::new(Feed { lines, held: Vec::new(), bytes: 0, is_full: false })))
    }

    pub fn lock(&self) -> MutexGuard<'_, Feed<'a>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn chars(&self) -> Chars<'a> {
        Chars { feed: self.clone(), line: String::new(), at: 0 }
    }
}

pub struct Chars<'a> {
    feed: SharedFeed<'a>,
    line: String,
    at: usize,
}

impl Iterator for Chars<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        if self.at == self.line.len() {
            self.line.clone_from(&self.feed.lock().advance()?.text);
            self.line.push('\n');
            self.at = 0;
        }
        self.line[self.at..].chars().next().inspect(|c| self.at += c.len_utf8())
    }
}

pub fn joined(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [line.text.as_str(), "\n"]).collect()
}
