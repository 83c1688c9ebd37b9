//! Titles, `Key: value` lines and comments, which the text formats of all games share.

use super::error::Fault;
use super::text::{LEVEL_BYTES, LEVEL_LINES, Lines, is_code_fence, one_line, plain_spaces};
use crate::pack::{GameKind, Header, Record};

/// How far a `Comment-End:` may be from its `Comment:`.
const COMMENT_LINES: usize = 10_000;

/// Keys that are kept as notes. A line with one of these is never a title.
const NOTE_KEYS: &[&str] = &[
    "id",
    "copyright",
    "license",
    "licence",
    "email",
    "e-mail",
    "url",
    "homepage",
    "website",
    "web site",
    "date",
    "date created",
    "date of last change",
    "description",
    "difficulty",
    "time",
    "solver",
    "optimizer",
];

/// Keys that say something about a level or a collection.
const FIELD_KEYS: &[&str] =
    &["title", "author", "collection", "set", "comment", "solution", "target", "exit", "goal", "game", "rules", "rule"];

/// A line that is not part of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Blank,
    Text(String),
    /// A line that began with `;` or `//`, without that.
    Remark(String),
    /// A line of a comment block, which means nothing.
    Verbatim(String),
}

impl Item {
    pub fn text(&self) -> &str {
        match self {
            Self::Blank => "",
            Self::Text(text) | Self::Remark(text) | Self::Verbatim(text) => text,
        }
    }

    /// The known key that it starts with, in lower case, and the value.
    pub fn key(&self) -> Option<(&'static str, &str)> {
        if matches!(self, Self::Verbatim(_)) { None } else { key_of(self.text()) }
    }

    pub fn can_be_title(&self) -> bool {
        matches!(self, Self::Text(_) | Self::Remark(_)) && self.key().is_none()
    }
}

pub fn key_of(text: &str) -> Option<(&'static str, &str)> {
    let (key, value) = text.split_once(':')?;
    let known = FIELD_KEYS.iter().chain(NOTE_KEYS).find(|known| known.eq_ignore_ascii_case(key.trim()))?;
    (*known != "game" || value.trim().parse::<GameKind>().is_ok()).then(|| (*known, value.trim()))
}

fn ends_comment(text: &str) -> bool {
    let word = text.trim().trim_end_matches(':');
    ["comment-end", "comment_end", "comment end", "commentend"].iter().any(|end| end.eq_ignore_ascii_case(word))
}

fn begins_comment(text: &str) -> bool {
    matches!(key_of(text), Some(("comment", _)))
}

/// What goes before a line of a comment block: a backslash if the line would end the block or vanish,
/// and a semicolon if a program that knows no such blocks would load it as a row of a board.
fn escape_of(text: &str) -> &'static str {
    let (word, row) = (text.trim_start_matches('\\'), text.trim_start_matches(';'));
    let is_row = row.contains('#') && row.chars().all(|c| "#@+$*.-_pPbB()| \t".contains(c) || c.is_ascii_digit());
    match ends_comment(word) || begins_comment(word) || is_code_fence(word) {
        true => "\\",
        false if is_row => ";",
        false => "",
    }
}

/// The text between two boards.
#[derive(Debug, Default)]
pub struct Gap {
    pub items: Vec<Item>,
    bytes: usize,
}

impl Gap {
    /// Takes the next line, or the comment block that it opens.
    pub fn read(&mut self, lines: &mut Lines) -> Result<(), Fault> {
        let Some(line) = lines.next() else { return Ok(()) };
        let text = plain_spaces(line.text);
        let text = text.trim_start();
        if let Some(("comment", first)) = key_of(text) {
            self.read_comment(first, lines);
        } else if text.starts_with("::") {
            lines.has_comments |= text.contains(char::is_alphanumeric);
        } else {
            let remark = text.strip_prefix(';').or_else(|| text.strip_prefix("//")).map(str::trim_start);
            // A rule of dashes or stars separates as a blank line does.
            let is_rule = |text: &str| text.chars().all(|c| "-_=*#;, ".contains(c));
            self.push(match remark {
                _ if is_rule(text) => Item::Blank,
                Some("") => Item::Blank,
                Some(remark) => Item::Remark(remark.to_owned()),
                None => Item::Text(text.to_owned()),
            });
        }
        if self.bytes > LEVEL_BYTES || self.items.len() > LEVEL_LINES {
            let limit = format!("{} MiB or {LEVEL_LINES} lines", LEVEL_BYTES >> 20);
            return Err(Fault::at(line.number, format!("the text since the last board passes the limit of {limit}")));
        }
        Ok(())
    }

    /// A `Comment:` that is never closed is one line long.
    fn read_comment(&mut self, first: &str, lines: &mut Lines) {
        if !first.is_empty() {
            self.push(Item::Verbatim(first.to_owned()));
        }
        let mut length = 0;
        loop {
            match lines.peek(length).filter(|line| length < COMMENT_LINES && !begins_comment(&line.text)) {
                Some(line) if ends_comment(&line.text) => break,
                Some(_) => length += 1,
                None => return,
            }
        }
        for line in lines.take(length) {
            let text = plain_spaces(line.text);
            let text = text.strip_prefix(escape_of(&text)).unwrap_or(&text);
            self.push(Item::Verbatim(text.to_owned()));
        }
        lines.next();
    }

    fn push(&mut self, item: Item) {
        self.bytes += item.text().len();
        if item != Item::Blank || self.items.last() != Some(&Item::Blank) {
            self.items.push(item);
        }
    }

    /// Splits off the lines that introduce the board after the gap.
    pub fn take_heading(&mut self, is_first: bool) -> Vec<Item> {
        let touches_board = self.items.last() != Some(&Item::Blank);
        let end = self.items.iter().rposition(|item| *item != Item::Blank).map_or(0, |last| last + 1);
        let start = self.items[..end].iter().rposition(|item| *item == Item::Blank).map_or(0, |blank| blank + 1);
        let is_number = |item: &Item| {
            let text = item.text().to_ascii_lowercase();
            text.trim_start_matches("level").trim_start_matches([' ', '#']).parse::<u64>().is_ok()
        };
        let from = match &self.items[start..end] {
            [] => return Vec::new(),
            [only] if only.can_be_title() => start,
            // A number with a subtitle, or keys that stand right above their board.
            [first, ..] if is_number(first) && first.can_be_title() && (start > 0 || is_first) => start,
            [first, ..] if start > 0 && !is_first && (matches!(first, Item::Remark(_)) && first.can_be_title()) => {
                start
            }
            block if start > 0 && !is_first && touches_board && block.iter().any(|item| item.key().is_some()) => start,
            [.., last]
                if last.can_be_title() && (is_number(last) || (touches_board && matches!(last, Item::Remark(_)))) =>
            {
                end - 1
            }
            _ => return Vec::new(),
        };
        self.items.truncate(end);
        self.items.split_off(from)
    }

    /// What the text before the first level says about the collection.
    pub fn into_header(self) -> Header {
        let mut header = Header::default();
        for item in &self.items {
            match item.key() {
                Some(("title" | "collection" | "set", title)) if header.title.is_none() => header.title = named(title),
                Some(("author", author)) if header.author.is_none() => header.author = named(author),
                _ => add_note(&mut header.notes, item),
            }
        }
        trim_notes(&mut header.notes);
        header
    }
}

pub fn named(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.to_owned())
}

/// The record that a heading begins.
pub fn record_of(heading: &[Item]) -> Record {
    let mut record = Record::default();
    let title = heading.first().filter(|first| first.can_be_title());
    record.title = title.map(|item| item.text().to_owned());
    for item in &heading[usize::from(title.is_some())..] {
        if !credit(&mut record, item) {
            add_note(&mut record.notes, item);
        }
    }
    record
}

/// Takes `item` as the title or author, if it is one. A title that it displaces becomes a note,
/// unless that was only a number or says nothing more.
pub fn credit(record: &mut Record, item: &Item) -> bool {
    match item.key() {
        Some(("title" | "author", "")) => {}
        Some(("title", title)) => {
            let is_number = |old: &str| old.to_ascii_lowercase().replace("level", "").trim().parse::<u64>().is_ok();
            let old = record.title.replace(title.to_owned());
            record.notes.extend(old.filter(|old| !title.contains(old.as_str()) && !is_number(old)));
        }
        Some(("author", author)) if record.author.is_none() => record.author = named(author),
        _ => return false,
    }
    true
}

pub fn add_note(notes: &mut Vec<String>, item: &Item) {
    if *item != Item::Blank || notes.last().is_some_and(|last| !last.is_empty()) {
        notes.push(item.text().to_owned());
    }
}

pub fn trim_notes(notes: &mut Vec<String>) {
    notes.truncate(notes.iter().rposition(|note| !note.is_empty()).map_or(0, |last| last + 1));
}

pub fn write_key(text: &mut String, key: &str, value: Option<&str>) {
    if let Some(value) = value {
        *text += &format!("{key}: {}\n", one_line(value));
    }
}

/// Leading notes with well-known keys stand bare. The rest go in a comment block, where no reader
/// takes them for a title, a board or moves.
pub fn write_notes(text: &mut String, notes: &[String]) {
    let is_bare =
        |note: &&String| key_of(note).is_some_and(|(key, _)| NOTE_KEYS.contains(&key)) && **note == one_line(note);
    let (bare, rest) = notes.split_at(notes.iter().take_while(is_bare).count());
    text.extend(bare.iter().map(|note| format!("{note}\n")));
    let lines: Vec<&str> = rest.iter().flat_map(|note| note.split(['\n', '\r'])).collect();
    for block in lines.chunks(COMMENT_LINES - 1) {
        *text += "Comment:\n";
        for line in block {
            let line = plain_spaces(line.replace(|c: char| c.is_control() && c != '\t', " "));
            *text += &format!("{}{line}\n", escape_of(&line));
        }
        *text += "Comment-End:\n";
    }
}

pub fn write_header(header: &Header) -> String {
    let mut text = String::new();
    write_key(&mut text, "Collection", header.title.as_deref());
    write_key(&mut text, "Author", header.author.as_deref());
    write_notes(&mut text, &header.notes);
    if !text.is_empty() {
        text.push('\n');
    }
    text
}

pub fn write_credits(text: &mut String, record: &Record) {
    write_key(text, "Title", record.title.as_deref());
    write_key(text, "Author", record.author.as_deref());
    write_notes(text, &record.notes);
}
