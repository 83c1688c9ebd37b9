//! The parts of YAML in block style, found by their indents.
//!
//! A field's head is its line up to the colon, and its value all that follows. An item's head is its dash, and its
//! value has a space in that place, so that the fields of a level line up.

use super::{Group, Part, Syntax};

pub struct Yaml;

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

fn is_void(line: &str) -> bool {
    let text = line.trim();
    text.is_empty() || text.starts_with('#') || ["---", "..."].contains(&line.trim_end())
}

fn is_item(line: &str) -> bool {
    line.trim_start().strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_whitespace))
}

/// The key of a field's first line, and where its value begins.
fn key_of(line: &str) -> Option<(String, usize)> {
    let (start, text) = (indent(line), line.trim_start());
    let quote = text.chars().next().filter(|first| "\"'".contains(*first));
    let from = quote.map_or(Some(0), |quote| Some(text[1..].find(quote)? + 2))?;
    let is_colon = |&at: &usize| text[at + 1..].starts_with(char::is_whitespace);
    let colon = text[from..].match_indices(':').map(|(at, _)| from + at).find(is_colon)?;
    let key = text[..colon].trim_end().trim_matches(|c| Some(c) == quote);
    (!text.starts_with(['{', '['])).then(|| (key.to_owned(), start + colon + 1))
}

/// `line` up to its comment, and that. `quote` is the one that is open, before and after it.
fn cut_comment<'a>(line: &'a str, quote: &mut Option<char>) -> (&'a str, &'a str) {
    let (mut before, mut last_mark, mut is_escaped) = (' ', ':', false);
    for (at, c) in line.char_indices() {
        match *quote {
            Some(_) if std::mem::take(&mut is_escaped) => {}
            Some('"') if c == '\\' => is_escaped = true,
            Some(open) if c == open => *quote = None,
            None if c == '#' && before.is_whitespace() => return line.split_at(at),
            None if "\"'".contains(c) && ":-,[{'".contains(last_mark) => *quote = Some(c),
            _ => {}
        }
        (before, last_mark) = (c, if c.is_whitespace() { last_mark } else { c });
    }
    (line, "")
}

/// Whether the lines below `line` are a text, in which `#` begins no comment.
fn opens_text(line: &str) -> bool {
    let last = cut_comment(line, &mut None).0.split_whitespace().next_back().unwrap_or_default();
    ["|", ">"].contains(&last.trim_end_matches(|c: char| c == '+' || c == '-' || c.is_ascii_digit()))
}

/// Each line of `text`, and whether it belongs to a block of text.
fn lines(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let mut opener = None;
    text.split_inclusive('\n').map(move |line| {
        let is_text = opener.is_some_and(|margin| line.trim().is_empty() || indent(line) > margin);
        if !is_text {
            // The text of `- key: |` stands right of the key.
            let dash = if is_item(line) && key_of(line).is_some() { 2 } else { 0 };
            opener = opens_text(line).then(|| indent(line) + dash);
        }
        (line, is_text && !line.trim().is_empty())
    })
}

fn shifted(text: &str, from: usize, to: usize) -> String {
    let shift = |line: &str| format!("{:to$}{}", "", &line[from.min(indent(line))..]);
    text.split_inclusive('\n').map(|line| if line == "\n" { line.to_owned() } else { shift(line) }).collect()
}

/// The part as it stands in the file, without its lead.
fn text_of(part: &Part) -> String {
    if !part.key.is_empty() {
        return format!("{}{}", part.head, part.value);
    }
    let above: usize = part.value.split_inclusive('\n').take_while(|line| is_void(line)).map(str::len).sum();
    let (above, rest) = part.value.split_at(above);
    format!("{above}{}{}", part.head, &rest[part.head.len().min(indent(rest))..])
}

fn part_of(lead: String, text: &str, is_item: bool) -> Option<Part> {
    if is_item {
        let (head, rest) = text.split_at(indent(text) + 1);
        return Some(Part { key: String::new(), lead, head: head.to_owned(), value: " ".repeat(head.len()) + rest });
    }
    let (key, end) = key_of(text.split_inclusive('\n').next()?).filter(|(key, _)| !key.is_empty())?;
    Some(Part { key, lead, head: text[..end].to_owned(), value: text[end..].to_owned() })
}

impl Syntax for Yaml {
    fn file(&self, text: &str) -> Option<Group> {
        self.split(&format!("{}\n", text.strip_suffix('\n').unwrap_or(text)))
    }

    fn split(&self, text: &str) -> Option<Group> {
        let first = text.split_inclusive('\n').find(|line| !is_void(line))?;
        let (margin, is_list) = (indent(first), is_item(first));
        let (mut found, mut void) = (Vec::<(String, String)>::new(), String::new());
        // What is left of the key's line, or the notice that heads the file.
        let opening = text.split_inclusive('\n').next().filter(|line| is_void(line)).unwrap_or_default();
        for (line, is_text) in lines(&text[opening.len()..]) {
            if !is_text && is_void(line) {
                void += line;
            } else if !is_text && indent(line) == margin && is_item(line) == is_list {
                found.push((std::mem::take(&mut void), line.to_owned()));
            } else {
                found.last_mut()?.1.extend([&std::mem::take(&mut void), line]);
            }
        }
        let parts = found.into_iter().map(|(lead, text)| part_of(lead, &text, is_list)).collect::<Option<_>>()?;
        Some(Group { is_list, opening: opening.to_owned(), parts, tail: void })
    }

    fn join(&self, group: &Group) -> String {
        let parts: String = group.parts.iter().map(|part| part.lead.clone() + &text_of(part)).collect();
        format!("{}{parts}{}", group.opening, group.tail)
    }

    fn adopt(&self, new: &Part, like: &Part, replaces: bool) -> Part {
        let text = shifted(&text_of(new), indent(&new.head), indent(&like.head));
        let blank_lines = if new.key.is_empty() && like.lead.starts_with('\n') { "\n" } else { "" }.to_owned();
        let lead = if replaces { self.comments(like) } else { blank_lines };
        let part = part_of(lead, &text, new.key.is_empty()).unwrap_or_else(|| new.clone());
        if replaces { Part { key: like.key.clone(), head: like.head.clone(), ..part } } else { part }
    }

    fn comments(&self, gone: &Part) -> String {
        let (text, margin, mut quote) = (text_of(gone), indent(&gone.head), None);
        let comments = lines(&text).filter(|(_, is_text)| !is_text).map(|(line, _)| cut_comment(line, &mut quote).1);
        let own_lines =
            comments.filter(|comment| !comment.is_empty()).map(|comment| format!("{:margin$}{comment}", ""));
        gone.lead.clone() + &own_lines.collect::<String>()
    }
}
