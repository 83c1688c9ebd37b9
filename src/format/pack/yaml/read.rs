//! From the parts of a YAML pack to its header and levels.

use std::collections::VecDeque;

use serde_json::Value;

use super::feed::joined;
use super::lenient;
use super::look::{has_late_keys, is_void, key_of, lost_row};
use super::parts::{Item, Part, Parts};
use super::value::{Slip, merged};
use crate::format::entry::{Entry, Position};
use crate::format::error::Fault;
use crate::format::options::ReadOptions;
use crate::format::pack::fields::{Fields, as_ours, field_name, insert, is_text, note};
use crate::format::pack::header::{self, Origin};
use crate::format::pack::level;
use crate::format::parser::{Levels, Stream, whole};
use crate::format::rules;
use crate::format::text::{LEVEL_BYTES, LEVEL_LINES, Line, Lines};
use crate::format::values::nested;
use crate::game::Finding;
use crate::pack::{GameKind, Header};

const QUOTE_ROWS: &str = "write the board as a list of quoted rows with - for floor, such as - \"#-@$.#\"";

/// A pack whose header has been read.
struct Pack<'a> {
    parts: Parts<'a>,
    /// Levels that have been parsed and not yet given away.
    ahead: VecDeque<Item>,
    /// The `#` in the values of the header, which begin no comments.
    header_marks: usize,
    has_comments: bool,
    /// What is wrong after the levels ahead.
    fault: Option<Fault>,
    options: ReadOptions,
}

/// What is known of a document once its header has been read.
struct Start<'a> {
    parts: Parts<'a>,
    ahead: VecDeque<Item>,
    /// The document without its plain list of levels.
    rest: Result<Value, Slip>,
}

/// Reads as far as the first level, or on to the end if `is_done` asks for more.
fn start<'a>(
    lines: Lines<'a>,
    keeps_levels: bool,
    mut is_done: impl FnMut(&Fields, &Item) -> bool,
) -> Result<Start<'a>, Fault> {
    let (mut parts, mut ahead, mut fields, mut whole) = (Parts::new(lines), VecDeque::new(), Fields::new(), None);
    while let Some(part) = parts.next()? {
        match part {
            Part::Field(key, value, line) => {
                insert(&mut fields, key, value)
                    .map_err(|cause| Slip { cause, at: Position::line_start(line) }.fault())?;
            }
            Part::Whole(value) => whole = Some(value),
            Part::Level(item) => {
                let is_done = is_done(&fields, &item);
                ahead.extend(keeps_levels.then_some(item));
                if is_done {
                    break;
                }
            }
        }
    }
    Ok(Start { parts, ahead, rest: whole.unwrap_or_else(|| Ok(merged(fields).into())) })
}

/// The fields of the document `text`, if it has any, as far as they are needed to find its recipe.
pub fn outer_fields(text: &str) -> Result<Option<Fields>, Fault> {
    let Start { parts, rest, .. } =
        start(Lines::new(text.as_bytes(), None)?, false, |fields, _| fields.contains_key("recipe"))?;
    let Value::Object(mut fields) = rest.map_err(|slip| slip.fault())? else { return Ok(None) };
    let is_recipe = !fields.contains_key("recipe");
    for (key, value) in fields.iter_mut().filter(|(key, _)| is_recipe || *key == "recipe") {
        as_ours(value, is_text(key));
    }
    fields.extend(parts.has_list.then(|| ("levels".to_owned(), Value::Null)));
    Ok((!fields.is_empty()).then_some(fields))
}

pub fn open<'a>(mut lines: Lines<'a>, options: &ReadOptions) -> Stream<'a> {
    let count = lines.window(LEVEL_LINES, LEVEL_BYTES).len();
    let is_small = count < LEVEL_LINES && lines.peek(count).is_none();
    let window = lines.window(LEVEL_LINES, LEVEL_BYTES);
    let has_anchor = |line: &Line| line.text.contains(": &") || line.text.trim_start().starts_with("- &");
    let anchored = (is_small && window.clone().any(has_anchor)).then(|| Vec::from_iter(window.clone().cloned()));
    let reads_all = anchored.is_some() || (is_small && has_late_keys(window));
    // A document may have its boards anywhere until one of its items is a level.
    let mut is_pack = !is_small || options.keeps_fields;
    let is_level = |value: &Value| options.boards_at.is_none() && nested::is_level(value, options);
    let Start { mut parts, mut ahead, mut rest } = start(lines, true, |_, item| {
        is_pack = is_pack || item.value.as_ref().ok().is_none_or(is_level);
        is_pack && !reads_all
    })?;
    // A parser that begins anew has lost the anchors, so the lenient one gets the whole file.
    if let Some(all) = anchored.filter(|_| parts.was_restarted)
        && let Ok(whole) = lenient::parse(&joined(&all), all[0].number)
    {
        (parts.outer, parts.has_list, ahead, rest) = (all, false, VecDeque::new(), Ok(whole));
    }
    if let Some(rest) = rest.as_ref().ok().filter(|_| !is_pack)
        && !is_level(rest)
        && !rest.get("levels").unwrap_or(rest).as_array().is_some_and(|levels| levels.iter().any(is_level))
        && let Some((header, entries)) = nested_levels(rest, &parts.outer, &ahead, options)?
    {
        return Ok((header, whole(entries)));
    }
    let mut pack = Pack { parts, ahead, header_marks: 0, has_comments: false, fault: None, options: options.clone() };
    let header = pack.read_header(rest)?;
    pack.note_outer_comments();
    Ok((header, Box::new(pack)))
}

/// The levels of a document that is no pack. It has the `items` of a plain list, and the `rest` on its `outer` lines.
fn nested_levels(
    rest: &Value,
    outer: &[Line],
    items: &VecDeque<Item>,
    options: &ReadOptions,
) -> Result<Option<(Header, Vec<Entry>)>, Fault> {
    let mut lines = Vec::from_iter(outer.iter().chain(items.iter().flat_map(|item| &item.lines)).cloned());
    lines.sort_by_key(|line| line.number);
    let list = Value::from_iter(items.iter().filter_map(|item| item.value.clone().ok()));
    let document = match rest.clone() {
        rest if items.is_empty() => rest,
        Value::Object(fields) if !fields.is_empty() => {
            fields.into_iter().chain([("levels".to_owned(), list)]).collect()
        }
        _ if outer.iter().all(|line| is_void(&line.text)) => list,
        _ => Value::from_iter([("levels", list)]),
    };
    let start = Position::line_start(lines.first().map_or(1, |line| line.number));
    let found = nested::read(&document, &joined(&lines), start, options)?;
    match lost_row(&lines).filter(|_| found.is_some()) {
        Some(line) => Err(row_as_comment(line)),
        None => Ok(found),
    }
}

fn row_as_comment(line: &Line) -> Fault {
    Fault::at(line.number, format!("YAML takes this row for a comment; {QUOTE_ROWS}"))
}

impl Pack<'_> {
    /// Also takes the levels that are not in a plain list.
    fn read_header(&mut self, rest: Result<Value, Slip>) -> Result<Header, Fault> {
        let outer = &self.parts.outer;
        let has_key = |key| outer.iter().any(|line| key_of(&line.text).is_some_and(|(name, _)| name == key));
        if !self.parts.has_list && has_key("board") && !has_key("levels") && !rest.as_ref().is_ok_and(Value::is_array) {
            self.ahead.push_back(Item { lines: std::mem::take(&mut self.parts.outer), value: rest });
            return Ok(Header::default());
        }
        let (rest, text) = (rest.map_err(|slip| slip.fault())?, joined(outer));
        let first_line = outer.first().map_or(1, |line| line.number);
        self.header_marks = marks(&rest);
        if let Some(line) = lost_row(outer).filter(|_| !self.parts.has_list) {
            return Err(row_as_comment(line));
        }
        let (levels, mut fields) = match rest {
            Value::Array(levels) => (Some(levels.into()), Fields::new()),
            Value::Object(fields) if self.parts.has_list => (Some(Value::Null), fields),
            Value::Object(fields) if !fields.is_empty() => (None, fields),
            _ => return Err(Fault::no_levels()),
        };
        let (keys, key) = (fields.len(), fields.keys().find(|key| field_name(key) == "levels").cloned());
        let levels = levels.or_else(|| fields.shift_remove(&key?));
        fields.get_mut("recipe").into_iter().for_each(|recipe| as_ours(recipe, false));
        // Below the levels, the lines of the header are no longer consecutive.
        let gaps = outer.windows(2).map(|pair| "\n".repeat(pair[1].number - pair[0].number - 1)).chain([String::new()]);
        let text: String = text.split_inclusive('\n').zip(gaps).map(|(line, gap)| format!("{line}{gap}")).collect();
        let (header, shared) = header::read(fields, Origin { text: &text, first_line })?;
        self.options = self.options.within(shared);
        let item = |value| Item { lines: vec![Line { number: first_line, text: String::new() }], value: Ok(value) };
        match levels {
            Some(Value::Array(levels)) => self.ahead.extend(levels.into_iter().map(item)),
            Some(Value::Null) => {}
            Some(_) => return Err(Fault::at(first_line, "`levels` is not a list; begin each level with `- `")),
            None => return Err(Fault::not_a_pack(keys, first_line)),
        }
        Ok(header)
    }

    /// Reads up to the level after that of `last`.
    fn read_on(&mut self, last: &mut Entry) -> Result<(), Fault> {
        while let Some(part) = self.parts.next()? {
            match part {
                Part::Level(item) => {
                    self.ahead.push_back(item);
                    return Ok(());
                }
                Part::Field(key, value, line) if key == "format" => {
                    header::check_version(&value).map_err(|message| Fault::at(line, message))?;
                }
                Part::Field(key, value, line) if field_name(&key) == "rules" && rules::listed(&value).is_some() => {
                    return Err(Fault::at(
                        line,
                        "the levels above were read without these rules; move them to the top",
                    ));
                }
                Part::Field(key, value, _) => {
                    let finding = Finding::new(format!("is followed by the pack's {key:?}, which became its note"));
                    last.remarks.push(finding.help("in a pack this large, save the pack's own keys above its levels"));
                    self.header_marks += marks(&value);
                    last.record.notes.push(note(&format!("pack {key}"), value));
                }
                Part::Whole(_) => return Err(Fault::new("expected `- ` and a level")),
            }
        }
        self.note_outer_comments();
        Ok(())
    }

    fn note_outer_comments(&mut self) {
        self.has_comments |= joined(&self.parts.outer).matches('#').count() != self.header_marks;
    }

    fn entry(&mut self, Item { lines, value }: Item) -> Entry {
        let (text, start) = (joined(&lines), Position::line_start(lines.first().map_or(1, |line| line.number)));
        let has_comments = text.len() > 1 && value.as_ref().map(marks).ok() != Some(text.matches('#').count());
        self.has_comments |= has_comments && value.is_ok();
        let mut entry = match value {
            Ok(value) => level::entry(value, &text, start, &self.options),
            Err(slip) => level::malformed("YAML", &slip.cause, slip.at),
        };
        if let Some(line) = has_comments.then(|| lost_row(&lines)).flatten() {
            let finding = Finding::new("has a row that YAML takes for a comment").help(QUOTE_ROWS);
            let at = Position::line_start(line.number).after(line.text.split('#').next().unwrap_or_default());
            let title = entry.record.title.take();
            entry = Entry::unreadable(Some(GameKind::Sokoban), finding, at);
            entry.record.title = title;
        }
        entry
    }
}

/// The `#` in `value`. If its text has another number, there are comments, or aliases that may hide some.
fn marks(value: &Value) -> usize {
    match value {
        Value::String(text) => text.matches('#').count(),
        Value::Array(items) => items.iter().map(marks).sum(),
        Value::Object(fields) => fields.iter().map(|(key, value)| key.matches('#').count() + marks(value)).sum(),
        _ => 0,
    }
}

impl Levels for Pack<'_> {
    fn next(&mut self) -> Result<Option<Entry>, Fault> {
        let Some(item) = self.ahead.pop_front() else { return self.fault.take().map_or(Ok(None), Err) };
        let mut entry = self.entry(item);
        // One level is kept ahead, so that keys that come too late for the header have a level to stay with.
        if self.ahead.is_empty() {
            self.fault = self.read_on(&mut entry).err();
        }
        Ok(Some(entry))
    }

    fn has_comments(&self) -> bool {
        self.has_comments
    }
}
