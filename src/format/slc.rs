//! Sokoban XML. A DOCTYPE is allowed and never loaded.

use roxmltree::{Document, Node, ParsingOptions};

use super::entry::{Entry, Place, Position, Source};
use super::limits::NESTING;
use super::notes::named;
use super::reader::{Fault, Opened};
use super::sok::{level_of, spaced_rows};
use super::text::{Line, Lines, one_line, plain_spaces};
use super::writer::{Layout, Losses};
use crate::pack::{GameKind, Header, Record};

pub fn open(lines: &mut Lines) -> Opened {
    let Line { number, text } = lines.rest()?;
    check_nesting(&text)?;
    let text = text.replace("&nbsp;", "&#160;");
    let open = text.find('<').unwrap_or(0);
    let start = Position::line_start(number).after(&text[..open]);
    lines.has_comments |= !text[..open].trim().is_empty();
    let text = &text[open..];
    let document = Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..ParsingOptions::default() })
        .map_err(|error| Fault::at(start.line + error.pos().row as usize - 1, format!("not valid XML: {error}")))?;
    lines.has_comments |= document.descendants().any(|node| node.is_comment());
    let mut done = (0, start);
    let mut position = |offset: usize| {
        done = (offset.max(done.0), done.1.after(text.get(done.0..offset).unwrap_or("")));
        done.1
    };
    let (mut header, mut entries) = (Header::default(), Vec::new());
    for node in document.descendants().filter(Node::is_element) {
        let content = node.text().unwrap_or("").trim();
        match node.tag_name().name().to_ascii_lowercase().as_str() {
            "level" => entries.push(level(node, &mut position)),
            "levelcollection" => {
                header.author = attribute(node, "Copyright").or(header.author);
                header.notes.extend(other_notes(node, &["Copyright", "MaxWidth", "MaxHeight"], "Level"));
            }
            _ if content.is_empty() || node.parent() != Some(document.root_element()) => {}
            "title" => header.title = named(content),
            "description" => header.notes.extend(content.lines().map(|line| line.trim_end().to_owned())),
            _ => header.notes.push(note(node.tag_name().name(), content)),
        }
    }
    Ok((header, Box::new(entries.into_iter())))
}

/// The parser recurses, and entities multiply text; no level file needs either.
fn check_nesting(text: &str) -> Result<(), Fault> {
    let mut depth = 0_usize;
    for tag in text.split('<').skip(1) {
        let is_empty = tag
            .split_once('>')
            .is_some_and(|(inside, _)| inside.ends_with('/') && inside.matches(['"', '\'']).count() % 2 == 0);
        match tag.bytes().next() {
            _ if tag.starts_with("!ENTITY") => return Err(Fault::new("XML that defines entities is not read")),
            Some(b'/') => depth = depth.saturating_sub(1),
            Some(b'!' | b'?') => {}
            _ => depth += usize::from(!is_empty),
        }
        if depth > NESTING {
            return Err(Fault::new(format!("elements are nested deeper than the limit of {NESTING}")));
        }
    }
    Ok(())
}

fn has_tag(node: Node, name: &str) -> bool {
    node.tag_name().name().eq_ignore_ascii_case(name)
}

fn note(name: &str, text: &str) -> String {
    format!("{name}: {}", one_line(text))
}

/// What `node` says besides these `attributes` and its children called `part`.
fn other_notes(node: Node, attributes: &[&str], part: &str) -> Vec<String> {
    let others = node.attributes().filter(|own| !attributes.iter().any(|name| own.name().eq_ignore_ascii_case(name)));
    let children =
        node.children().filter(|child| child.is_element() && !child.descendants().any(|inner| has_tag(inner, part)));
    let text =
        |child: Node| child.descendants().filter(Node::is_text).filter_map(|part| part.text()).collect::<String>();
    let notes = others.map(|attribute| note(attribute.name(), attribute.value()));
    notes.chain(children.map(|child| note(child.tag_name().name(), &text(child)))).collect()
}

fn attribute(node: Node, name: &str) -> Option<String> {
    named(node.attributes().find(|attribute| attribute.name().eq_ignore_ascii_case(name))?.value().trim())
}

fn level(node: Node, position: &mut impl FnMut(usize) -> Position) -> Entry {
    let start = position(node.range().start);
    let (title, author) = (attribute(node, "Id"), attribute(node, "Copyright"));
    let mut record = Record { game: Some(GameKind::Sokoban), title, author, ..Record::default() };
    record.notes = other_notes(node, &["Id", "Copyright", "Width", "Height"], "L");
    let mut places = Vec::new();
    for row in node.children().filter(|&child| has_tag(child, "L")) {
        let text = plain_spaces(row.children().filter(Node::is_text).filter_map(|part| part.text()).collect());
        if !text.is_empty() || !record.board.is_empty() {
            places.push(Place::row(position(row.first_child().unwrap_or(row).range().start)));
            record.board.push(text);
        }
    }
    record.board.truncate(record.board.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1));
    let puzzle = level_of(&record.board);
    Entry::new(record, puzzle, Source::new(start, places))
}

fn escaped(text: &str) -> String {
    let text = text.replace(|c: char| (c.is_control() && c != '\t') || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('"', "&quot;").replace('\'', "&apos;").replace('`', "&#96;")
}

fn optional(name: &str, value: Option<&str>) -> String {
    value.map(|value| format!(" {name}=\"{}\"", escaped(value))).unwrap_or_default()
}

/// `.slc`.
pub struct Slc;

impl Layout for Slc {
    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Sokoban)
    }

    fn begin(&self, header: &Header, losses: &mut Losses) -> String {
        losses.note("recipe", header.recipe.is_some());
        let notes: Vec<String> = header.notes.iter().flat_map(|note| note.split('\n')).map(escaped).collect();
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<SokobanLevels>\n  <Title>{}</Title>\n  \
             <Description>{}</Description>\n  <LevelCollection{}>\n",
            escaped(header.title.as_deref().unwrap_or("")),
            notes.join("\n"),
            optional("Copyright", header.author.as_deref()),
        )
    }

    fn level(&self, _: &Header, record: &Record, count: usize, losses: &mut Losses) -> Result<String, String> {
        losses.all_but(&["title", "author"], record);
        let rows = spaced_rows(record);
        let (width, height) = (rows.iter().map(|row| row.chars().count()).max().unwrap_or(0), rows.len());
        let id = record.title.as_deref().map_or_else(|| (count + 1).to_string(), escaped);
        let author = optional("Copyright", record.author.as_deref());
        let rows: String =
            rows.iter().map(|row| format!("      <L>{}</L>\n", escaped(&row.replace('-', " ")))).collect();
        Ok(format!("    <Level Id=\"{id}\" Width=\"{width}\" Height=\"{height}\"{author}>\n{rows}    </Level>\n"))
    }

    fn end(&self, _: usize) -> &'static str {
        "  </LevelCollection>\n</SokobanLevels>\n"
    }
}
