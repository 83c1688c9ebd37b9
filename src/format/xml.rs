//! XML as a stream of elements with their places. A DOCTYPE is allowed and never loaded.

use std::io::{self, BufRead, Read};

use quick_xml::XmlVersion;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};

use super::entry::Position;
use super::error::Fault;
use super::text::{LEVEL_BYTES, LEVEL_LINES, Lines, NESTING};

pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    /// Empty until [`Xml::complete`] has read them.
    pub children: Vec<Element>,
    /// Without that of its children.
    pub text: String,
    pub start: Position,
    /// Where its content begins.
    pub inside: Position,
}

impl Element {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    pub fn children_named(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.is(name))
    }
}

pub enum Node {
    Open(Element),
    Text(String),
    Close,
}

/// Lines as the bytes that the parser takes, with the place that it has reached.
struct Input<'a> {
    lines: Lines<'a>,
    line: String,
    at: usize,
    position: Position,
    /// Bytes and elements since the last level.
    spent: (usize, usize),
}

impl Input<'_> {
    fn is_past_limit(&self) -> bool {
        self.spent.0 > LEVEL_BYTES || self.spent.1 > LEVEL_LINES
    }
}

impl BufRead for Input<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.at == self.line.len()
            && let Some(line) = self.lines.next()
        {
            (self.line, self.at, self.position) = (line.text + "\n", 0, Position::line_start(line.number));
        }
        Ok(if self.is_past_limit() { &[] } else { &self.line.as_bytes()[self.at..] })
    }

    fn consume(&mut self, count: usize) {
        let is_first_of_char = |byte: &&u8| **byte & 0xc0 != 0x80;
        self.position.column += self.line.as_bytes()[self.at..][..count].iter().filter(is_first_of_char).count();
        self.at += count;
        self.spent.0 += count;
    }
}

impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?.read(buffer).inspect(|&count| self.consume(count))
    }
}

pub struct Xml<'a> {
    reader: quick_xml::Reader<Input<'a>>,
    buffer: Vec<u8>,
    depth: usize,
    pub has_comments: bool,
}

/// Web pages leave no-break spaces by their HTML name.
fn entity(name: &str) -> Option<&'static str> {
    resolve_xml_entity(name).or((name == "nbsp").then_some("\u{a0}"))
}

impl<'a> Xml<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        let input = Input { lines, line: String::new(), at: 0, position: Position::line_start(1), spent: (0, 0) };
        let mut reader = quick_xml::Reader::from_reader(input);
        reader.config_mut().expand_empty_elements = true;
        reader.config_mut().allow_dangling_amp = true;
        Self { reader, buffer: Vec::new(), depth: 0, has_comments: false }
    }

    /// Starts to count anew towards the limits on one level.
    pub fn end_level(&mut self) {
        self.reader.get_mut().spent = (0, 0);
    }

    pub fn next(&mut self) -> Result<Option<Node>, Fault> {
        loop {
            self.buffer.clear();
            let start = self.reader.get_mut().fill_buf().map(drop).map(|()| self.reader.get_ref().position)?;
            let event = self.reader.read_event_into(&mut self.buffer);
            let input = self.reader.get_mut();
            input.lines.check()?;
            if input.is_past_limit() {
                let limit = format!("{} MiB or {LEVEL_LINES} elements", LEVEL_BYTES >> 20);
                return Err(Fault::at(start.line, format!("this level passes the limit of {limit}")));
            }
            let invalid = |cause: &dyn std::fmt::Display| Fault::at(start.line, format!("not valid XML: {cause}"));
            let text = match event.map_err(|error| invalid(&error))? {
                Event::Start(_) if self.depth == NESTING => {
                    return Err(Fault::at(
                        start.line,
                        format!("elements are nested deeper than the limit of {NESTING}"),
                    ));
                }
                Event::Start(tag) => {
                    (self.depth, input.spent.1) = (self.depth + 1, input.spent.1 + 1);
                    return Ok(Some(Node::Open(
                        element(&tag, start, input.position).map_err(|error| invalid(&error))?,
                    )));
                }
                Event::End(_) => {
                    self.depth -= 1;
                    return Ok(Some(Node::Close));
                }
                Event::Eof if self.depth > 0 => return Err(invalid(&"the file ends before its elements are closed")),
                Event::Eof => return Ok(None),
                Event::DocType(text) if text.contains("<!ENTITY") => {
                    return Err(Fault::at(start.line, "XML that defines entities is not read"));
                }
                Event::Text(text) => text.to_string(),
                Event::CData(text) => text.to_string(),
                Event::GeneralRef(name) => match name.resolve_char_ref().map_err(|error| invalid(&error))? {
                    Some(c) => c.to_string(),
                    None => entity(&name).ok_or_else(|| invalid(&format!("&{}; is no entity", &*name)))?.to_owned(),
                },
                other => {
                    self.has_comments |= matches!(other, Event::Comment(_));
                    continue;
                }
            };
            if self.depth > 0 {
                return Ok(Some(Node::Text(text)));
            }
            self.has_comments |= !text.trim().is_empty();
        }
    }

    /// Reads the content of `element`, which has just been opened.
    pub fn complete(&mut self, mut element: Element) -> Result<Element, Fault> {
        loop {
            match self.next()? {
                Some(Node::Open(child)) => element.children.push(self.complete(child)?),
                Some(Node::Text(text)) => element.text += &text,
                Some(Node::Close) | None => return Ok(element),
            }
        }
    }
}

fn element(tag: &BytesStart, start: Position, inside: Position) -> quick_xml::Result<Element> {
    let mut attributes = Vec::new();
    for attribute in tag.attributes() {
        let attribute = attribute?;
        if attribute.key.as_namespace_binding().is_none() {
            let value = attribute.normalized_value_with(XmlVersion::Implicit1_0, 1, entity)?;
            attributes.push((attribute.key.local_name().into_inner().to_owned(), value.into_owned()));
        }
    }
    let name = tag.local_name().into_inner().to_owned();
    Ok(Element { name, attributes, children: Vec::new(), text: String::new(), start, inside })
}

/// `text` as the content of an element or an attribute, on one line.
pub fn escaped(text: &str) -> String {
    let text = text.replace(|c: char| (c.is_control() && c != '\t') || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    quick_xml::escape::escape(text).replace('`', "&#96;")
}
