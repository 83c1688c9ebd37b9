//! Sokoban XML.

use std::collections::VecDeque;

use super::entry::{Entry, Place, Source};
use super::error::Fault;
use super::layout::{Draft, Layout};
use super::notes::named;
use super::options::ReadOptions;
use super::parser::{Levels, Stream};
use super::sok::rows::level_of;
use super::sok::write::spaced;
use super::text::{LOOK_AHEAD_BYTES, Lines, one_line, plain_spaces};
use super::xml::{Element, Node, Xml, escaped};
use crate::pack::{GameKind, Header, Record};

/// The elements that the schema allows between the description and the levels, in its order.
const CONTACTS: [&str; 2] = ["Email", "Url"];

struct Collection<'a> {
    xml: Xml<'a>,
    /// The elements around the current place, and whether each has levels in it.
    open: Vec<(Element, bool)>,
    /// What has been read of it and not yet given away.
    header: Header,
    /// The notes for [`CONTACTS`], which go last so that a writer finds them.
    contacts: Vec<String>,
    /// That of the first collection, and of the current one.
    authors: (Option<String>, Option<String>),
    ahead: VecDeque<Entry>,
    options: ReadOptions,
}

/// A small file is read to its end, since its title may follow its levels.
pub fn open<'a>(mut lines: Lines<'a>, options: &ReadOptions) -> Stream<'a> {
    let bytes: usize = lines.window(usize::MAX, LOOK_AHEAD_BYTES).map(|line| line.text.len() + 1).sum();
    let mut collection = Collection {
        xml: Xml::new(lines),
        open: Vec::new(),
        header: Header::default(),
        contacts: Vec::new(),
        authors: (None, None),
        ahead: VecDeque::new(),
        options: options.clone(),
    };
    while collection.read_level()? && bytes < LOOK_AHEAD_BYTES {}
    let mut header = std::mem::take(&mut collection.header);
    header.notes.append(&mut collection.contacts);
    header.author.clone_from(&collection.authors.0);
    Ok((header, Box::new(collection)))
}

impl Collection<'_> {
    /// Adds the next level to those ahead, if there is one.
    fn read_level(&mut self) -> Result<bool, Fault> {
        while let Some(node) = self.xml.next()? {
            match node {
                Node::Open(element) if element.is("Level") => {
                    let mut entry = level(&self.xml.complete(element)?, &self.options);
                    let (first, current) = &self.authors;
                    entry.record.author = entry.record.author.or_else(|| current.clone().filter(|_| current != first));
                    self.ahead.push_back(entry);
                    self.open.iter_mut().for_each(|(_, has_levels)| *has_levels = true);
                    self.xml.end_level();
                    return Ok(true);
                }
                Node::Open(element) => {
                    let is_collection = element.is("LevelCollection");
                    if is_collection {
                        self.authors.1 = attribute(&element, "Copyright");
                        self.authors.0 = self.authors.0.take().or_else(|| self.authors.1.clone());
                        self.header.notes.extend(other_attributes(&element, &["Copyright", "MaxWidth", "MaxHeight"]));
                    }
                    let has_levels = is_collection || self.open.is_empty();
                    self.open.push((element, has_levels));
                }
                Node::Text(text) => self.add_text(&text),
                Node::Close => match self.open.pop() {
                    Some((element, false)) if self.open.last().is_some_and(|(_, has_levels)| *has_levels) => {
                        self.add_to_header(&element);
                    }
                    Some((element, false)) => self.add_text(&element.text),
                    _ => {}
                },
            }
        }
        Ok(false)
    }

    fn add_text(&mut self, text: &str) {
        if let Some((element, false)) = self.open.last_mut() {
            element.text += text;
        }
    }

    fn add_to_header(&mut self, element: &Element) {
        let content = element.text.trim();
        match CONTACTS.iter().find(|name| element.is(name)) {
            _ if content.is_empty() => {}
            Some(name) => self.contacts.push(note(name, content)),
            None if element.is("Title") && self.header.title.is_none() => self.header.title = named(content),
            None if element.is("Description") => {
                self.header.notes.extend(content.lines().map(|line| line.trim_end().to_owned()));
            }
            None => self.header.notes.push(note(&element.name, content)),
        }
    }
}

impl Levels for Collection<'_> {
    fn next(&mut self) -> Result<Option<Entry>, Fault> {
        let Some(mut entry) = self.ahead.pop_front() else { return Ok(None) };
        // One level is kept ahead, so that what comes too late for the header has a level to stay with.
        if self.ahead.is_empty() {
            self.read_level()?;
            let late = std::mem::take(&mut self.header);
            let title = late.title.map(|title| note("Collection", &title));
            entry.record.notes.extend(title.into_iter().chain(late.notes).chain(self.contacts.drain(..)));
        }
        Ok(Some(entry))
    }

    fn has_comments(&self) -> bool {
        self.xml.has_comments
    }
}

fn note(name: &str, text: &str) -> String {
    format!("{name}: {}", one_line(text))
}

fn attribute(element: &Element, name: &str) -> Option<String> {
    named(element.attribute(name)?.trim())
}

/// As notes, the attributes besides the `known` ones.
fn other_attributes(element: &Element, known: &[&str]) -> impl Iterator<Item = String> {
    let others = element.attributes.iter().filter(|(own, _)| !known.iter().any(|name| own.eq_ignore_ascii_case(name)));
    others.map(|(name, value)| note(name, value))
}

fn all_text(element: &Element) -> String {
    element.children.iter().fold(element.text.clone(), |text, child| text + &all_text(child))
}

fn level(element: &Element, options: &ReadOptions) -> Entry {
    let (title, author) = (attribute(element, "Id"), attribute(element, "Copyright"));
    let mut record = Record { game: Some(GameKind::Sokoban), title, author, ..Record::default() };
    record.notes.extend(other_attributes(element, &["Id", "Copyright", "Width", "Height"]));
    let others = element.children.iter().filter(|child| !child.is("L"));
    record.notes.extend(others.map(|child| note(&child.name, &all_text(child))));
    let mut places = Vec::new();
    for row in element.children_named("L") {
        let text = plain_spaces(row.text.clone());
        if !text.is_empty() || !record.board.is_empty() {
            places.push(Place::row(row.inside));
            record.board.push(text);
        }
    }
    record.board.truncate(record.board.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1));
    let puzzle = level_of(&mut record, &mut places, options);
    Entry::new(record, puzzle, Source::new(element.start, places))
}

/// `.slc`.
pub struct Slc;

impl Layout for Slc {
    fn games(&self) -> &'static [GameKind] {
        &[GameKind::Sokoban]
    }

    fn begin(&self, draft: &mut Draft) -> String {
        draft.lose_all_but_credits();
        let (header, mut contacts) = (&draft.header, String::new());
        let mut notes: Vec<String> = header.notes.iter().flat_map(|note| note.split('\n')).map(escaped).collect();
        for name in CONTACTS.iter().rev() {
            if let Some(contact) = notes.pop_if(|note| note.starts_with(&format!("{name}: "))) {
                contacts.insert_str(0, &format!("  <{name}>{}</{name}>\n", &contact[name.len() + 2..]));
            }
        }
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<SokobanLevels>\n  <Title>{}</Title>\n  \
             <Description>{}</Description>\n{contacts}  <LevelCollection Copyright=\"{}\">\n",
            escaped(header.title.as_deref().unwrap_or("")),
            notes.join("\n"),
            escaped(header.author.as_deref().unwrap_or("")),
        )
    }

    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String> {
        if draft.legend.as_ref().is_some_and(|legend| !legend.is_xsb()) {
            return Err("its specification sets the symbols, so `output_legend` does not apply".to_owned());
        }
        draft.lose_all_but(&["title", "author"], record);
        let rows = spaced(&record.board);
        let (width, height) = (rows.iter().map(|row| row.chars().count()).max().unwrap_or(0), rows.len());
        let id = record.title.as_deref().map_or_else(|| (draft.count + 1).to_string(), escaped);
        let author =
            record.author.as_deref().map(|name| format!(" Copyright=\"{}\"", escaped(name))).unwrap_or_default();
        let rows: String =
            rows.iter().map(|row| format!("      <L>{}</L>\n", escaped(&row.replace('-', " ")))).collect();
        Ok(format!("    <Level Id=\"{id}\" Width=\"{width}\" Height=\"{height}\"{author}>\n{rows}    </Level>\n"))
    }

    fn end(&self, _: usize) -> &'static str {
        "  </LevelCollection>\n</SokobanLevels>\n"
    }
}
