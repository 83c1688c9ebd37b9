//! A YAML pack as the parser's events give it: its own fields, and its levels one at a time.
//!
//! The parser stops for good at a slip, and at some layouts that YAML 1.1 allows. The level
//! concerned then goes to the [`lenient`] parser, and a new parser begins below it.

use saphyr_parser::Event;
use serde_json::Value;

use super::events::Events;
use super::feed::{SharedFeed, joined};
use super::lenient;
use super::look::{indent, is_item, is_void, key_of};
use super::value::Slip;
use crate::format::error::Fault;
use crate::format::pack::fields::field_name;
use crate::format::text::{Line, Lines};

pub enum Part {
    /// A field of the pack itself, and its line.
    Field(String, Value, usize),
    Level(Item),
    /// A document that has no plain list of levels, and could not be taken apart.
    Whole(Result<Value, Slip>),
}

/// An item of the list of levels.
pub struct Item {
    pub lines: Vec<Line>,
    pub value: Result<Value, Slip>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    Stream,
    Pack,
    /// With the indent of its items, and whether a pack is around it.
    List(usize, bool),
    Nothing,
}

pub struct Parts<'a> {
    feed: SharedFeed<'a>,
    events: Events<'a>,
    within: Within,
    has_document: bool,
    /// The indent of the pack's own keys.
    margin: usize,
    /// That of its first level.
    item_indent: usize,
    pub has_list: bool,
    pub was_restarted: bool,
    /// The lines so far that belong to no level.
    pub outer: Vec<Line>,
}

impl<'a> Parts<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        let feed = SharedFeed::new(lines);
        let (events, within, outer) = (Events::new(&feed), Within::Stream, Vec::new());
        Self {
            feed,
            events,
            within,
            has_document: false,
            margin: 0,
            item_indent: 0,
            has_list: false,
            was_restarted: false,
            outer,
        }
    }

    pub fn next(&mut self) -> Result<Option<Part>, Fault> {
        loop {
            let step = match self.within {
                Within::Nothing => return Ok(None),
                Within::Stream => self.document(),
                Within::Pack => self.field(),
                Within::List(indent, in_pack) => return self.level(indent, in_pack).map(Some),
            };
            self.feed.lock().check()?;
            match step {
                Ok(None) => {}
                Ok(part) => return Ok(part),
                Err(slip) => return self.salvage(slip).map(Some),
            }
        }
    }

    fn document(&mut self) -> Result<Option<Part>, Slip> {
        match self.events.peek()? {
            Event::StreamEnd => self.finish(),
            Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd => _ = self.events.next()?,
            Event::Scalar(text, ..) if text.is_empty() || text == "~" => _ = self.events.next()?,
            _ if self.has_document => return Err(self.second_pack()),
            Event::MappingStart(..) => {
                self.events.next()?;
                (self.within, self.has_document, self.margin) = (Within::Pack, true, self.events.at.column - 1);
            }
            _ => {
                self.has_document = true;
                if !self.enters_list(false)? {
                    return Ok(Some(Part::Whole(Ok(self.events.value(false, 0)?))));
                }
            }
        }
        Ok(None)
    }

    fn field(&mut self) -> Result<Option<Part>, Slip> {
        if self.events.ends(&Event::MappingEnd)? {
            self.within = Within::Stream;
            return Ok(None);
        }
        let (key, line) = (self.events.key(1)?, self.events.at.line);
        match field_name(&key).as_str() {
            "levels" | "board" if self.has_list => Err(self.second_pack()),
            "levels" if self.enters_list(true)? => Ok(None),
            _ => Ok(Some(Part::Field(key.clone(), self.events.value_of(&key, 1)?, line))),
        }
    }

    /// Steps into the next value if it is a list that begins each item with a dash.
    fn enters_list(&mut self, in_pack: bool) -> Result<bool, Slip> {
        let is_list = matches!(self.events.peek()?, Event::SequenceStart(..));
        let mut feed = self.feed.lock();
        let first = feed.held.iter().position(|line| line.number == self.events.at.line && is_item(&line.text));
        let Some(first) = first.filter(|_| is_list) else { return Ok(false) };
        let item_indent = indent(&feed.held[first].text);
        self.item_indent = if self.has_list { self.item_indent } else { item_indent };
        (self.within, self.has_list) = (Within::List(item_indent, in_pack), true);
        self.outer.extend(feed.take(first));
        drop(feed);
        self.events.next().map(|_| true)
    }

    fn level(&mut self, item_indent: usize, in_pack: bool) -> Result<Part, Fault> {
        let value = self.events.value(false, 2);
        let is_last = value.as_ref().map_err(Slip::clone).and_then(|_| self.events.ends(&Event::SequenceEnd));
        self.feed.lock().check()?;
        let Ok(is_last) = is_last else { return self.set_apart(value) };
        // The next event is the next item's content or the pack's next key.
        let mut feed = self.feed.lock();
        let below = feed.held.iter().find(|line| is_last && line.number == self.events.at.line);
        // To the parser, a line that is indented wrongly or a `---` ends the list too.
        if below.is_some_and(|line| is_item(&line.text) || !self.ends_item(line)) {
            drop(feed);
            return self.set_apart(value);
        }
        let before = feed.held.partition_point(|line| line.number < self.events.at.line + usize::from(!is_last));
        let dash =
            feed.held[..before].iter().rposition(|line| is_item(&line.text) && indent(&line.text) <= item_indent);
        let lines = feed.take(dash.filter(|&dash| dash > 0 && !is_last).unwrap_or(before));
        drop(feed);
        if is_last && self.was_restarted {
            // This parser does not expect the rest of the pack.
            self.restart();
        } else if is_last {
            self.within = if in_pack { Within::Pack } else { Within::Stream };
        }
        Ok(Part::Level(Item { lines, value }))
    }

    /// Whether `line` begins the next item or is a key of the pack.
    fn ends_item(&self, line: &Line) -> bool {
        let is_key = || !is_void(&line.text) && key_of(&line.text).is_some_and(|(name, _)| name != "board");
        if is_item(&line.text) {
            indent(&line.text) <= self.item_indent
        } else {
            indent(&line.text) <= self.margin && is_key()
        }
    }

    /// Takes the level at which the parser has stopped by its indent, and goes on below it.
    fn set_apart(&mut self, value: Result<Value, Slip>) -> Result<Part, Fault> {
        if let Some(slip) = value.as_ref().err().filter(|_| self.events.allowance.is_spent()) {
            return Err(slip.fault());
        }
        let mut feed = self.feed.lock();
        feed.rewind();
        while feed.advance().is_some() && feed.lines.peek(0).is_some_and(|line| !self.ends_item(line)) {}
        feed.check()?;
        let count = feed.held.len();
        let lines = feed.take(count);
        drop(feed);
        let is_whole = lines.last().is_some_and(|last| self.events.at.line > last.number);
        // Only the first parser knows the anchors of earlier levels.
        let value = match lenient::parse(&joined(&lines), lines.first().map_or(1, |line| line.number)) {
            Ok(Value::Array(mut item)) if item.len() == 1 => Ok(item.remove(0)),
            Err(slip) if slip.cause.contains("unknown anchor") && (is_whole || value.is_err()) => value,
            alone => alone,
        };
        self.restart();
        Ok(Part::Level(Item { lines, value }))
    }

    fn restart(&mut self) {
        self.feed.lock().rewind();
        self.events.restart(&self.feed);
        (self.within, self.has_document, self.was_restarted) = (Within::Stream, false, true);
    }

    /// Gives all the text to the lenient parser, unless levels have already been taken from it.
    fn salvage(&mut self, slip: Slip) -> Result<Part, Fault> {
        if self.has_list || self.events.allowance.is_spent() {
            return Err(slip.fault());
        }
        let mut feed = self.feed.lock();
        while feed.advance().is_some() {}
        feed.check().map_err(|_| slip.fault())?;
        drop(feed);
        self.finish();
        Ok(Part::Whole(lenient::parse(&joined(&self.outer), self.outer.first().map_or(1, |line| line.number))))
    }

    fn finish(&mut self) {
        self.outer.append(&mut self.feed.lock().held);
        self.within = Within::Nothing;
    }

    fn second_pack(&self) -> Slip {
        self.events.slip("a second pack begins here; keep each pack in its own file".to_owned())
    }
}
