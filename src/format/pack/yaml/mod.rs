//! YAML packs. Each level is cut out by its indent and parsed alone, so a pack of any size
//! streams, and a slip in one level leaves the others readable.

mod syntax;
mod write;

use std::collections::VecDeque;

use serde_json::Value;

pub use self::write::Yaml;
use super::fields;
use crate::format::entry::{Entry, Position};
use crate::format::limits::{LEVEL_BYTES, LEVEL_LINES};
use crate::format::reader::{Fault, Opened, Parser, ReadOptions};
use crate::format::sok;
use crate::format::text::{Line, Lines};
use crate::game::Finding;
use crate::pack::{GameKind, Header};

fn indent(text: &str) -> usize {
    text.chars().take_while(|&c| c == ' ' || c == '\u{a0}').count()
}

/// Whether YAML reads nothing in this line, outside a block of text.
pub fn is_void(text: &str) -> bool {
    let text = text.trim_end();
    text.trim_start().is_empty()
        || text.trim_start().starts_with('#')
        || text == "---"
        || text == "..."
        || text.starts_with('%')
}

pub fn is_item(text: &str) -> bool {
    text.trim_start().strip_prefix('-').is_some_and(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
}

/// The field that a line of a mapping names, and what follows the colon.
pub fn key_of(text: &str) -> Option<(String, &str)> {
    let (key, value) = text.trim_start_matches(|c: char| c.is_whitespace() || c == '-').split_once(':')?;
    Some((fields::field_name(key.trim_matches(['"', '\''])), value.trim()))
}

fn opens_levels(text: &str) -> bool {
    key_of(text).is_some_and(|(name, value)| name == "levels" && is_void(value)) && !is_item(text)
}

fn joined<'a>(lines: impl IntoIterator<Item = &'a Line>) -> String {
    let mut text = String::new();
    for line in lines {
        // Outside quotes, a no-break space comes from a web page.
        let (plain, quoted) = line.text.split_at(line.text.find(['"', '\'']).unwrap_or(line.text.len()));
        text.extend([&plain.replace('\u{a0}', " "), quoted, "\n"]);
    }
    text
}

pub fn open(lines: &mut Lines, options: &ReadOptions) -> Opened {
    let window = lines.window(LEVEL_LINES, LEVEL_BYTES);
    let first_line = window.clone().next().map_or(1, |line| line.number);
    let mut content = window.clone().enumerate().filter(|(_, line)| !is_void(&line.text));
    let margin = content.clone().next().map_or(0, |(_, line)| indent(&line.text));
    let is_outer = |line: &Line| !is_void(&line.text) && indent(&line.text) <= margin && !is_item(&line.text);
    let list = match content.clone().next() {
        Some((at, line)) if is_item(&line.text) => Some(at),
        _ => content.find(|(_, line)| is_outer(line) && opens_levels(&line.text)).map(|(at, _)| at + 1),
    };
    let first_item = list.and_then(|list| window.clone().skip(list).find(|line| !is_void(&line.text)));
    let has_anchor = |line: &Line| line.text.contains(": &") || line.text.trim_start().starts_with("- &");
    let is_plain =
        |item: &&Line| is_item(&item.text) && !window.clone().any(|line| has_anchor(line) && !line.text.contains('"'));
    let (Some(list), Some(first_item)) = (list, first_item.filter(is_plain)) else {
        return open_whole(lines, options);
    };
    let item_indent = indent(&first_item.text);
    // Writers that sort their keys put the title after the levels.
    let is_header_key = |line: &Line| is_outer(line) && key_of(&line.text).is_some_and(|(name, _)| name != "board");
    let tail = window.clone().skip(list).skip_while(|line| !is_header_key(line));
    let end = tail.clone().next().map(|line| line.number);
    let more_levels = tail.clone().find(|line| is_outer(line) && opens_levels(&line.text));
    if let Some(line) = more_levels {
        return Err(Fault::at(line.number, "a second pack begins here; keep each pack in its own file"));
    }
    let text = joined(window.clone().take(list).chain(tail));
    let value = parse(&text, first_line)?;
    lines.has_comments |= has_comments(&text, &value);
    let (header, game) = match value {
        Value::Object(fields) => fields::header(fields, first_line)?,
        _ => (Header::default(), None),
    };
    lines.take(list).for_each(drop);
    let options = ReadOptions { game: game.or(options.game), ..options.clone() };
    Ok((header, Box::new(Items { margin, item_indent, end, options })))
}

pub fn parse(text: &str, first_line: usize) -> Result<Value, Fault> {
    let fault =
        |(cause, at): (String, Position)| Fault::at(first_line + at.line - 1, format!("not valid YAML: {cause}"));
    syntax::parse(text).map_err(fault)
}

/// Whether `text` has a `#` that is not in `value`, which was parsed from it.
fn has_comments(text: &str, value: &Value) -> bool {
    fn marks(value: &Value) -> usize {
        match value {
            Value::String(text) => text.matches('#').count(),
            Value::Array(items) => items.iter().map(marks).sum(),
            Value::Object(fields) => fields.iter().map(|(key, value)| key.matches('#').count() + marks(value)).sum(),
            _ => 0,
        }
    }
    // A surplus in `value` comes from aliases, which can hide a comment and are lost in rewriting too.
    text.matches('#').count() != marks(value)
}

/// A pack in flow style or with anchors, or a single level.
fn open_whole(lines: &mut Lines, options: &ReadOptions) -> Opened {
    let all: Vec<Line> = lines.window(LEVEL_LINES, LEVEL_BYTES).cloned().collect();
    let first_line = all.first().map_or(1, |line| line.number);
    if lines.nth(all.len()).is_some() {
        let limit = format!("{} MiB or {LEVEL_LINES} lines", LEVEL_BYTES >> 20);
        return Err(Fault::new(format!("YAML with anchors or without a plain list of levels is limited to {limit}")));
    }
    if all.iter().all(|line| key_of(&line.text).is_none_or(|(name, _)| name != "levels"))
        && all.iter().any(|line| !is_item(&line.text) && key_of(&line.text).is_some_and(|(name, _)| name == "board"))
        && all.iter().find(|line| !is_void(&line.text)).is_some_and(|line| !is_item(&line.text))
    {
        return Ok((
            Header::default(),
            Box::new(std::iter::once(level(&all, false, options, &mut lines.has_comments))),
        ));
    }
    let (text, start) = (joined(&all), Position::line_start(first_line));
    let value = parse(&text, first_line)?;
    lines.has_comments |= has_comments(&text, &value);
    let (levels, (header, game)) = match value {
        Value::Array(levels) => (levels.into(), (Header::default(), None)),
        Value::Object(mut fields) => {
            let key = fields.keys().find(|key| fields::field_name(key) == "levels").cloned();
            let (keys, levels) = (fields.len(), key.and_then(|key| fields.shift_remove(&key)));
            let header = fields::header(fields, first_line)?;
            (levels.ok_or_else(|| fields::not_a_pack(keys, first_line))?, header)
        }
        _ => return Err(crate::format::reader::no_levels()),
    };
    let levels = match levels {
        Value::Array(levels) => levels,
        Value::Null => Vec::new(),
        _ => return Err(Fault::at(first_line, "`levels` is not a list; begin each level with `- `")),
    };
    let options = ReadOptions { game: game.or(options.game), ..options.clone() };
    let mut entries: VecDeque<Entry> =
        levels.into_iter().map(|level| fields::entry(level, "", start, &options)).collect();
    if let Some(line) = lost_row(&all) {
        return Err(Fault::at(line.number, format!("YAML takes this row for a comment; {QUOTE_ROWS}")));
    }
    Ok((header, Box::new(std::iter::from_fn(move || entries.pop_front()))))
}

struct Items {
    /// The indent of the pack's own keys.
    margin: usize,
    item_indent: usize,
    /// The line at which the header goes on.
    end: Option<usize>,
    options: ReadOptions,
}

impl Parser for Items {
    fn next(&mut self, lines: &mut Lines, _: &ReadOptions) -> Result<Option<Entry>, Fault> {
        let is_inside = |line: &Line| self.end.is_none_or(|end| line.number < end);
        while let Some(line) = lines.next_if(|line| is_void(&line.text)) {
            lines.has_comments |= line.text.contains('#');
        }
        let Some(first) = lines.next().filter(is_inside) else { return Ok(None) };
        if !is_item(&first.text) {
            return Err(Fault::at(
                first.number,
                "expected `- ` and a level; a large pack's own keys go above `levels`",
            ));
        }
        let continues = |line: &Line| {
            let is_outer =
                || indent(&line.text) <= self.margin && key_of(&line.text).is_some_and(|(name, _)| name != "board");
            let begins_next = if is_item(&line.text) { indent(&line.text) <= self.item_indent } else { is_outer() };
            is_inside(line) && (is_void(&line.text) || !begins_next)
        };
        let (mut bytes, mut item) = (0, vec![first]);
        while let Some(line) = lines.next_if(continues) {
            bytes += line.text.len();
            if bytes > LEVEL_BYTES || item.len() > LEVEL_LINES {
                let limit = format!("{} MiB or {LEVEL_LINES} lines", LEVEL_BYTES >> 20);
                return Err(Fault::at(item[0].number, format!("this level passes the limit of {limit}")));
            }
            item.push(line);
        }
        Ok(Some(level(&item, true, &self.options, &mut lines.has_comments)))
    }
}

const QUOTE_ROWS: &str = "write the board as a list of quoted rows with - for floor, such as - \"#-@$.#\"";

/// A row that YAML would drop without a word, because its `#` begins a comment: an unquoted list
/// item, or a row of a block that starts further left than the first.
fn lost_row(lines: &[Line]) -> Option<&Line> {
    let (mut block, mut in_board) = (None::<Option<usize>>, false);
    for line in lines.iter().filter(|line| !line.is_blank()) {
        let (text, depth) = (line.text.trim(), indent(&line.text));
        if let Some(first_row) = &mut block {
            if depth >= *first_row.get_or_insert(depth) {
                continue;
            } else if text.starts_with('#') && sok::is_wall_row(text) {
                return Some(line);
            }
        }
        let key = key_of(text).filter(|_| !text.starts_with('#'));
        let value = key.as_ref().map_or(text.trim_start_matches(['-', ' ']), |(_, value)| value);
        in_board = key.as_ref().map_or(in_board, |(name, _)| name == "board");
        let is_row = (is_item(text) || key.is_some()) && (in_board || key.is_none()) && sok::is_wall_row(value);
        if is_row && (value.starts_with('#') || value.contains(" #")) {
            return Some(line);
        }
        block = value.starts_with('|').then(|| value[1..].contains(|c: char| c.is_ascii_digit()).then_some(depth + 1));
    }
    None
}

fn level(lines: &[Line], is_item: bool, options: &ReadOptions, saw_comments: &mut bool) -> Entry {
    let (text, start) = (joined(lines), Position::line_start(lines[0].number));
    let parsed = syntax::parse(&text);
    *saw_comments |= parsed.as_ref().is_ok_and(|value| has_comments(&text, value));
    let mut entry = match parsed {
        Ok(Value::Array(mut item)) if is_item && item.len() == 1 => {
            fields::entry(item.remove(0), &text, start, options)
        }
        Ok(value) => fields::entry(value, &text, start, options),
        Err((cause, at)) => fields::malformed("YAML", &cause, Position { line: start.line + at.line - 1, ..at }),
    };
    if let Some(line) = lost_row(lines) {
        let finding = Finding::new("has a row that YAML takes for a comment").help(QUOTE_ROWS);
        let at = Position::line_start(line.number).after(line.text.split('#').next().unwrap_or_default());
        let title = entry.record.title.take();
        entry = Entry::unreadable(Some(GameKind::Sokoban), finding, at);
        entry.record.title = title;
    }
    entry
}
