//! JSON packs, and their schema.

use std::ops::Range;

use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};

use super::fields::{Fields, as_ours, field_name};
use super::header::{self, Credits, Origin, opening};
use super::level;
use crate::format::entry::{Entry, Position};
use crate::format::error::Fault;
use crate::format::layout::{Draft, Layout};
use crate::format::options::ReadOptions;
use crate::format::parser::{Opened, Parser};
use crate::format::rush_hour::cars;
use crate::format::text::{LEVEL_BYTES, Line, Lines, NESTING};
use crate::format::values::nested;
use crate::format::values::parse::{parse, without_lone_surrogates};
use crate::pack::own::{Exact, restore_digits, restore_digits_of_fields};
use crate::pack::{FORMAT_VERSION, Header, Record};

/// The level whose JSON is `text`, from `start`.
pub fn entry(text: &str, start: Position, credits: &Credits, options: &ReadOptions) -> Entry {
    if text.len() > LEVEL_BYTES {
        return level::malformed("here", &format!("a level is limited to {} MiB", LEVEL_BYTES >> 20), start);
    }
    let mut mended = None;
    let parsed = parse(text).or_else(|error| {
        let mut has_comments = false;
        // A line of JSON Lines has not been through this yet. Nobody would learn of a comment in it.
        let text = mended.insert(without_lone_surrogates(&strict(text.to_owned(), &mut has_comments)));
        parse(text).ok().filter(|_| !has_comments).ok_or(error)
    });
    match parsed {
        Ok(value) => {
            let value = match value {
                Value::Object(fields) if !options.keeps_fields => {
                    let mut fields = super::all_columns::restored(fields);
                    credits.take_from(&mut fields);
                    fields.into()
                }
                value => value,
            };
            let mut entry = level::entry(value, text, start, options);
            // Only now, so that a level without fields of the user's own is parsed once.
            let kept = entry.fields.as_mut().unwrap_or(&mut entry.record.own.0);
            restore_digits_of_fields(kept, mended.as_deref().unwrap_or(text));
            entry
        }
        Err(error) => {
            let (cause, at) = explain(&error, start);
            let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or("");
            let found: String = line.get(error.column().saturating_sub(1)..).unwrap_or("").chars().take(12).collect();
            level::malformed(
                "JSON",
                &if found.is_empty() || error.is_data() { cause } else { format!("{cause} at {found:?}") },
                at,
            )
        }
    }
}

/// The cause of `error`, and its place in the file, for a text that begins at `start`.
fn explain(error: &serde_json::Error, start: Position) -> (String, Position) {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause).to_owned();
    let offset = if error.line() <= 1 { start.column - 1 } else { 0 };
    (cause, Position { line: start.line + error.line().saturating_sub(1), column: offset + error.column().max(1) })
}

/// Blanks what editors allow and JSON does not: comments, a comma before a closing bracket, and
/// no-break spaces between values. Every character keeps its line and column.
fn strict(text: String, has_comments: &mut bool) -> String {
    let mut strict = String::with_capacity(text.len());
    let (mut in_string, mut escaped, mut comma) = (false, false, None);
    let mut comment_until = 0;
    for (at, c) in text.char_indices() {
        if in_string {
            (in_string, escaped) = ((escaped || c != '"') && c != '\n', !escaped && c == '\\');
            strict.push(c);
            continue;
        }
        let rest = &text[at..];
        if at >= comment_until && c == '/' && (rest.starts_with("//") || rest.starts_with("/*")) {
            let end = if rest.starts_with("//") { rest.find('\n') } else { rest.find("*/").map(|end| end + 2) };
            comment_until = at + end.unwrap_or(rest.len());
            *has_comments = true;
        }
        if at < comment_until || c.is_whitespace() {
            strict.push(if c == '\n' { c } else { ' ' });
            continue;
        }
        if let (Some(comma), ']' | '}') = (comma, c) {
            strict.replace_range(comma..=comma, " ");
        }
        comma = (c == ',').then_some(strict.len());
        in_string = c == '"';
        strict.push(c);
    }
    strict
}

/// The members of the array or object that begins at `text[open]`, and where it ends if it does.
/// Finding them without parsing them lets one malformed level leave the others readable.
fn members(text: &str, open: usize) -> Result<(Vec<Range<usize>>, Option<usize>), Fault> {
    let mut members = Vec::new();
    let mut add = |range: Range<usize>| {
        let member = text[range.clone()].trim_start();
        members.extend((!member.is_empty()).then(|| range.end - member.len()..range.end));
    };
    let (mut depth, mut start, mut in_string, mut escaped) = (0, open + 1, false, false);
    for (at, byte) in text.bytes().enumerate().skip(open) {
        match byte {
            _ if in_string => {
                (in_string, escaped) = ((escaped || byte != b'"') && byte != b'\n', !escaped && byte == b'\\');
            }
            b'"' => in_string = true,
            b'[' | b'{' if depth == NESTING => {
                return Err(Fault::new(format!("brackets are nested deeper than the limit of {NESTING}")));
            }
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth > 1 => depth -= 1,
            b']' | b'}' => {
                add(start..at);
                return Ok((members, Some(at + 1)));
            }
            b',' if depth == 1 => add(std::mem::replace(&mut start, at + 1)..at),
            _ => {}
        }
    }
    add(start..text.len());
    Ok((members, None))
}

/// Where the list of levels begins, in the object that begins at `text[open]`.
fn levels_in(text: &str, open: usize) -> Result<Option<usize>, Fault> {
    let list = |member: Range<usize>| {
        let (key, value) = text[member.clone()].split_once(':')?;
        let value = value.trim_start();
        (key.trim().eq_ignore_ascii_case("\"levels\"") && value.starts_with('[')).then(|| member.end - value.len())
    };
    Ok(members(text, open)?.0.into_iter().find_map(list))
}

/// The fields of a pack, from its text without its levels.
fn pack_fields(json: &str) -> serde_json::Result<Fields> {
    let mut fields: Fields = serde_json::from_value(parse(json)?)?;
    if fields.keys().filter(|key| field_name(key) == "levels").count() > 1 {
        return Err(serde::de::Error::custom("the key \"levels\" appears twice"));
    }
    restore_digits_of_fields(&mut fields, json);
    fields.get_mut("recipe").into_iter().for_each(|recipe| as_ours(recipe, false));
    Ok(fields)
}

/// The levels of a document that is no pack, no list of levels and no level.
fn nested_levels(text: &str, start: Position, options: &ReadOptions) -> Result<Option<(Header, Vec<Entry>)>, Fault> {
    let Some(open) = text.find(['{', '[']).filter(|_| text.len() <= LEVEL_BYTES && !options.keeps_fields) else {
        return Ok(None);
    };
    let list = if text[open..].starts_with('[') { Some(open) } else { levels_in(text, open)? };
    let levels = match list {
        Some(list) => members(text, list)?.0,
        None => std::iter::once(open..text.len()).collect(),
    };
    let is_level = |level: Range<usize>| {
        parse(&text[level]).ok().is_none_or(|level| cars::is_car(&level) || nested::is_level(&level, options))
    };
    let is_pack = options.boards_at.is_none() && (levels.is_empty() || levels.into_iter().any(is_level));
    let Some(mut document) = (!is_pack).then(|| parse(text).ok()).flatten() else { return Ok(None) };
    restore_digits(&mut document, text);
    nested::read(&document, text, start, options)
}

/// A pack, a list of levels, or levels one after another.
pub fn open(lines: &mut Lines, options: &ReadOptions) -> Opened {
    let Line { number, text } = lines.rest()?;
    let (text, start) = (strict(text, &mut lines.has_comments), Position::line_start(number));
    let line_of = |offset: usize| start.after(&text[..offset]).line;
    let (mut header, given, mut options) = (None, options.rules, options.clone());
    if let Some((header, entries)) = nested_levels(&text, start, &options)? {
        lines.has_comments = true;
        return Ok((header, Box::new(entries.into_iter())));
    }
    let (mut levels, mut fault, mut from) = (Vec::new(), None, 0);
    while let Some(open) = text[from..].find(|c: char| !c.is_whitespace() && c != ',').map(|skip| from + skip) {
        let list = match text.as_bytes()[open] {
            b'[' => Some(open),
            b'{' => levels_in(&text, open)?,
            _ => {
                fault = Some(Fault::at(line_of(open), "not valid JSON: expected { or ["));
                break;
            }
        };
        let end = members(&text, open)?.1;
        let Some(list) = list else {
            from = end.unwrap_or(text.len());
            levels.push(open..from);
            continue;
        };
        let (members, list_end) = members(&text, list)?;
        let listed_before = levels.len();
        let first = members.first().filter(|first| first.len() <= LEVEL_BYTES);
        if first
            .and_then(|first| serde_json::from_str(&text[first.clone()]).ok())
            .is_some_and(|first| cars::is_car(&first))
        {
            levels.push(list..list_end.unwrap_or(text.len()));
        } else {
            levels.extend(members);
        }
        // The keys of a second pack have no place, so a rewrite would lose them.
        lines.has_comments |= list != open && header.is_some();
        if list != open {
            let tail = list_end.zip(end).map_or("}", |(list_end, end)| &text[list_end..end]);
            let around = format!("{}[]{tail}", &text[open..list]);
            let fields = pack_fields(&around).map_err(|error| {
                let (cause, at) = explain(&error, start.after(&text[..open]));
                let below = list_end.filter(|_| at.line > line_of(list)).map_or(0, |end| line_of(end) - line_of(list));
                Fault::at(at.line + below, format!("not valid JSON around the levels: {cause}"))
            })?;
            let (found, shared) = header::read(fields, Origin { text: &text[open..], first_line: line_of(open) })?;
            if shared.rules.or(given) != options.rules && listed_before > 0 {
                return Err(Fault::at(line_of(open), "a pack with other rules begins here; keep it in its own file"));
            } else if header.is_none() {
                (header, options) = (Some(found), options.within(shared));
            }
        }
        from = end.unwrap_or(text.len());
        fault = end.is_none().then(|| Fault::at(line_of(from), "the file ends before its brackets are closed"));
    }
    let lone = levels
        .first()
        .filter(|only| levels.len() == 1 && only.len() <= LEVEL_BYTES && text[..only.start].trim().is_empty());
    if let Some(fields) = lone.and_then(|only| serde_json::from_str::<Fields>(&text[only.clone()]).ok())
        && !fields.keys().any(|key| field_name(key) == "board")
    {
        return Err(Fault::not_a_pack(fields.len(), number));
    }
    // JSON Lines that another program has made a list of.
    let pack = levels
        .iter()
        .filter(|level| header.is_none() && level.len() <= LEVEL_BYTES)
        .find_map(|level| Some((Credits::in_json(&text[level.clone()])?, line_of(level.start))));
    let (found, credits) = Credits::open(pack)?;
    let document = Document { text, levels: levels.into_iter(), done: (0, start), credits, options, fault };
    Ok((header.unwrap_or(found), Box::new(document)))
}

struct Document {
    text: String,
    levels: std::vec::IntoIter<Range<usize>>,
    /// How far the text has been counted in lines and columns.
    done: (usize, Position),
    credits: Credits,
    options: ReadOptions,
    /// What is wrong after the levels.
    fault: Option<Fault>,
}

impl Parser for Document {
    fn next(&mut self, _: &mut Lines, _: &ReadOptions) -> Result<Option<Entry>, Fault> {
        let Some(range) = self.levels.next() else { return self.fault.take().map_or(Ok(None), Err) };
        self.done = (range.start, self.done.1.after(&self.text[self.done.0..range.start]));
        Ok(Some(entry(&self.text[range], self.done.1, &self.credits, &self.options)))
    }
}

/// A pack as one indented document.
pub struct Json;

impl Layout for Json {
    fn held_bytes(&self, draft: &Draft) -> usize {
        draft.held_for_version()
    }

    fn begin(&self, draft: &mut Draft) -> String {
        let opening = format!("{:#}", Exact(&opening(draft).into()));
        format!("{},\n  \"levels\": [", opening.strip_suffix("\n}").unwrap_or(&opening))
    }

    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String> {
        let text = serde_json::to_string_pretty(&draft.in_pack(record)?).map_err(|error| error.to_string())?;
        Ok(format!("{}\n    {}", if draft.count == 0 { "" } else { "," }, text.replace('\n', "\n    ")))
    }

    fn end(&self, count: usize) -> &'static str {
        if count == 0 { "]\n}\n" } else { "\n  ]\n}\n" }
    }
}

/// Levels with their credits and their recipe.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Pack {
    /// The version of the pack format.
    #[schemars(range(min = 1, max = FORMAT_VERSION), extend("default" = 1), default)]
    format: u32,
    #[serde(flatten)]
    header: Header,
    /// The levels, in order.
    levels: Vec<Record>,
}

/// The JSON Schema of YAML and JSON packs. Its `Record` also describes a line of JSON Lines.
pub fn schema() -> String {
    // Formats such as `uint32` are Rust's own, and strict validators refuse them.
    let without_formats = RecursiveTransform(|schema: &mut Schema| _ = schema.remove("format"));
    let settings = SchemaSettings::draft2020_12().with_transform(without_formats);
    let mut generator = settings.clone().into_generator();
    let (pack, levels) = (generator.subschema_for::<Pack>(), generator.subschema_for::<Vec<Record>>());
    let mut definitions = generator.take_definitions(true);
    definitions["Record"]["required"] = json!(["board"]);
    let schema = json!({
        "$schema": settings.meta_schema,
        "title": "levelsmith pack",
        "description": "A pack of Sokoban, Rush Hour or Klotski levels, or only the list of its levels.",
        "oneOf": [pack, levels],
        "$defs": definitions,
    });
    format!("{schema:#}\n")
}
