//! Values from the events of a YAML parser.

use rustc_hash::FxHashMap;
use saphyr_parser::{BufferedInput, Event, Marker, Parser, ScalarStyle};
use serde_json::Value;

use super::feed::{Chars, SharedFeed};
use super::value::{Allowance, Slip, keeps_spelling, merged, plain};
use crate::format::entry::Position;
use crate::format::pack::fields::{Fields, insert, text};
use crate::format::text::NESTING;

pub struct Events<'a> {
    parser: Parser<'a, BufferedInput<Chars<'a>>>,
    /// The lines of the file before the parser's first.
    skipped: usize,
    /// Where the last event that was looked at begins.
    pub at: Position,
    anchors: FxHashMap<usize, Value>,
    pub allowance: Allowance,
}

impl<'a> Events<'a> {
    /// Begins at the next line of `feed`.
    pub fn new(feed: &SharedFeed<'a>) -> Self {
        let line = feed.lock().lines.peek(0).map_or(1, |line| line.number);
        let (parser, at) = (Parser::new_from_iter(feed.chars()), Position::line_start(line));
        Self { parser, skipped: line - 1, at, anchors: FxHashMap::default(), allowance: Allowance::new(0) }
    }

    /// Begins again at the next line of `feed`, which need not follow from the earlier ones.
    pub fn restart(&mut self, feed: &SharedFeed<'a>) {
        self.allowance = std::mem::replace(self, Self::new(feed)).allowance;
    }

    pub fn peek(&mut self) -> Result<&Event<'a>, Slip> {
        let skipped = self.skipped;
        let position = |marker: &Marker| Position { line: skipped + marker.line(), column: marker.col() + 1 };
        match self.parser.peek() {
            Some(Ok((event, span))) => {
                self.at = position(&span.start);
                Ok(event)
            }
            Some(Err(error)) => Err(Slip { cause: error.info().to_owned(), at: position(error.marker()) }),
            None => Ok(&Event::StreamEnd),
        }
    }

    pub fn next(&mut self) -> Result<Event<'a>, Slip> {
        self.peek()?;
        Ok(self.parser.next_event().and_then(Result::ok).map_or(Event::StreamEnd, |(event, _)| event))
    }

    /// Takes the next event if it is `end`.
    pub fn ends(&mut self, end: &Event) -> Result<bool, Slip> {
        Ok(self.peek()? == end && self.next().is_ok())
    }

    pub fn slip(&self, cause: String) -> Slip {
        Slip { cause, at: self.at }
    }

    pub fn key(&mut self, depth: usize) -> Result<String, Slip> {
        self.value(true, depth).map(text)
    }

    /// The value that follows `key`.
    pub fn value_of(&mut self, key: &str, depth: usize) -> Result<Value, Slip> {
        self.value(keeps_spelling(key), depth)
    }

    /// The next value, which stands `depth` levels deep. With `is_text`, words such as `0x10` are text.
    pub fn value(&mut self, is_text: bool, depth: usize) -> Result<Value, Slip> {
        let (value, anchor) = match self.next()? {
            _ if depth > NESTING => return Err(self.too_deep()),
            Event::Scalar(text, style, anchor, tag) => {
                let is_plain = style == ScalarStyle::Plain && tag.is_none_or(|tag| tag.suffix != "str");
                (if is_plain { plain(text.into_owned(), is_text) } else { text.into() }, anchor)
            }
            Event::SequenceStart(anchor, _) => {
                let mut items = Vec::new();
                while !self.ends(&Event::SequenceEnd)? {
                    items.push(self.value(is_text, depth + 1)?);
                }
                (items.into(), anchor)
            }
            Event::MappingStart(anchor, _) => {
                let mut fields = Fields::new();
                while !self.ends(&Event::MappingEnd)? {
                    let key = self.key(depth + 1)?;
                    let value = self.value_of(&key, depth + 1)?;
                    insert(&mut fields, key, value).map_err(|cause| self.slip(cause))?;
                }
                (merged(fields).into(), anchor)
            }
            Event::Alias(anchor) if self.anchors.contains_key(&anchor) => {
                return self.copy(&self.anchors[&anchor], depth);
            }
            _ => return Err(self.slip("an alias stands inside what it refers to".to_owned())),
        };
        if anchor != 0 {
            self.anchors.insert(anchor, self.copy(&value, depth)?);
        }
        Ok(value)
    }

    fn copy(&self, value: &Value, depth: usize) -> Result<Value, Slip> {
        self.pay_for(value, 0, depth).map(|()| value.clone())
    }

    fn pay_for(&self, value: &Value, key_length: usize, depth: usize) -> Result<(), Slip> {
        self.allowance.spend(1, key_length + value.as_str().map_or(0, str::len)).map_err(|cause| self.slip(cause))?;
        match value {
            _ if depth > NESTING => Err(self.too_deep()),
            Value::Array(items) => items.iter().try_for_each(|item| self.pay_for(item, 0, depth + 1)),
            Value::Object(fields) => {
                fields.iter().try_for_each(|(key, value)| self.pay_for(value, key.len(), depth + 1))
            }
            _ => Ok(()),
        }
    }

    fn too_deep(&self) -> Slip {
        self.slip(format!("values are nested deeper than the limit of {NESTING}"))
    }
}
