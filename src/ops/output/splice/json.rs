//! The parts of JSON and JSON Lines.

use std::collections::HashMap;

use serde_json::value::RawValue;

use super::{Group, Part, Syntax};

pub struct Json;

impl Json {
    /// `value` with a line for each part, at the indent of `lead` and a `step` more for each depth; or else on one line.
    fn styled(&self, value: &str, lines: Option<(&str, &str)>, space: &str) -> String {
        let Some(mut group) = self.split(value).filter(|group| !group.parts.is_empty()) else {
            return value.to_owned();
        };
        let lead = lines.map_or_else(|| space.to_owned(), |(lead, step)| format!("{lead}{step}"));
        for part in &mut group.parts {
            part.value = self.styled(&part.value, lines.map(|(_, step)| (lead.as_str(), step)), space);
            part.head = spaced(&part.head, space);
            part.lead.clone_from(&lead);
        }
        group.opening = if lines.is_some() { lead } else { String::new() };
        group.tail = lines.map_or("", |(lead, _)| lead).to_owned();
        self.join(&group)
    }
}

fn spaced(head: &str, space: &str) -> String {
    if head.is_empty() { String::new() } else { format!("{}{space}", head.trim_end()) }
}

impl Syntax for Json {
    fn join_file(&self, group: &Group) -> String {
        self.join(group) + "\n"
    }

    fn split(&self, text: &str) -> Option<Group> {
        let (text, mut parts, mut done) = (text.trim(), Vec::<Part>::new(), 1);
        let is_list = text.starts_with('[');
        let mut values: Vec<(String, &RawValue)> = match is_list {
            true => serde_json::from_str::<Vec<_>>(text).ok()?.into_iter().map(|item| (String::new(), item)).collect(),
            false => serde_json::from_str::<HashMap<_, _>>(text).ok()?.into_iter().collect(),
        };
        values.sort_by_key(|(_, value)| value.get().as_ptr());
        for (key, value) in values {
            let start = value.get().as_ptr().addr() - text.as_ptr().addr();
            let before = if parts.is_empty() { &text[done..start] } else { text[done..start].split_once(',')?.1 };
            let (lead, head) = before.split_at(before.len() - before.trim_start().len());
            parts.push(Part { key, lead: lead.to_owned(), head: head.to_owned(), value: value.get().to_owned() });
            done = start + value.get().len();
        }
        // On one line, the first part has no space before it, as it would have in any other place.
        let opening = parts.first().map(|first| first.lead.clone()).unwrap_or_default();
        if let [first, second, ..] = &mut parts[..] {
            first.lead.clone_from(&second.lead);
        }
        Some(Group { is_list, opening, parts, tail: text[done..text.len() - 1].to_owned() })
    }

    fn join(&self, group: &Group) -> String {
        let part = |(at, part): (usize, &Part)| {
            format!("{}{}{}", if at == 0 { &group.opening } else { &part.lead }, part.head, part.value)
        };
        let parts = Vec::from_iter(group.parts.iter().enumerate().map(part)).join(",");
        let (open, close) = if group.is_list { ('[', ']') } else { ('{', '}') };
        format!("{open}{parts}{}{close}", group.tail)
    }

    fn adopt(&self, new: &Part, like: &Part, replaces: bool) -> Part {
        let lead = like.lead.rfind('\n').map(|at| &like.lead[at..]);
        let inner = self.split(&like.value).filter(|group| !group.parts.is_empty());
        let step = match (&inner, lead) {
            (Some(inner), Some(lead)) => inner.opening.strip_prefix(lead),
            // A level's fields stand three steps deep.
            (None, Some(lead)) => Some(&lead[1..1 + (lead.len() - 1).div_ceil(3)]),
            (_, None) => None,
        };
        let model =
            inner.as_ref().and_then(|inner| inner.parts.last()).filter(|_| like.head.is_empty()).unwrap_or(like);
        let space = if model.head.ends_with(' ') || model.lead == " " { " " } else { "" };
        Part {
            key: if replaces { &like.key } else { &new.key }.clone(),
            lead: like.lead.clone(),
            head: if replaces { like.head.clone() } else { spaced(&new.head, space) },
            value: self.styled(&new.value, lead.zip(step), space),
        }
    }

    fn comments(&self, _: &Part) -> String {
        String::new()
    }
}

/// A list of lines, each of which is JSON. The lead of a line is the comments above it.
pub struct JsonLines;

impl Syntax for JsonLines {
    fn file(&self, text: &str) -> Option<Group> {
        let mut group = Group { is_list: true, ..Group::default() };
        for line in text.lines() {
            match line.trim_start().starts_with(['{', '[', '"']) {
                true => {
                    let lead = std::mem::take(&mut group.tail);
                    group.parts.push(Part { lead, head: LINE.to_owned(), value: line.to_owned(), key: String::new() });
                }
                false => group.tail.extend([line, "\n"]),
            }
        }
        // A file with all columns spells its fields otherwise.
        let has_all_columns =
            |first: &Part| self.split(&first.value).is_some_and(|level| level.get("measures").is_some());
        (!group.parts.first().is_some_and(has_all_columns)).then_some(group)
    }

    fn join_file(&self, group: &Group) -> String {
        group.parts.iter().flat_map(|line| [&line.lead, &line.value, "\n"]).chain([group.tail.as_str()]).collect()
    }

    fn split(&self, text: &str) -> Option<Group> {
        Json.split(text)
    }

    fn join(&self, group: &Group) -> String {
        Json.join(group)
    }

    fn adopt(&self, new: &Part, like: &Part, replaces: bool) -> Part {
        if like.head != LINE {
            return Json.adopt(new, like, replaces);
        }
        let value = Json.adopt(new, &Part { value: like.value.clone(), ..Part::default() }, true).value;
        Part { lead: if replaces { like.lead.clone() } else { String::new() }, value, ..like.clone() }
    }

    fn comments(&self, gone: &Part) -> String {
        if gone.head == LINE { gone.lead.clone() } else { String::new() }
    }
}

/// The head that tells a whole line from a part of one. It is not written.
const LINE: &str = "\n";
