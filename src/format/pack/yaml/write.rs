//! YAML that every reader takes the same way: block style, with all free text in double quotes.

use serde_json::Value;

use crate::format::layout::{Draft, Layout};
use crate::format::pack::fields::Fields;
use crate::format::pack::header::opening;
use crate::pack::Record;
use crate::pack::own::digits;

/// Fields whose values are words, which need no quotes.
const KEYWORDS: &[&str] = &["game", "exit", "status", "tier", "strategy", "difficulty", "split"];

/// Words that some version of YAML takes for a truth value or for nothing.
const NOT_TEXT: &[&str] = &["y", "n", "yes", "no", "on", "off", "true", "false", "null"];

/// A pack as a person would write it.
pub struct Yaml;

impl Layout for Yaml {
    fn held_bytes(&self, draft: &Draft) -> usize {
        draft.held_for_version()
    }

    fn begin(&self, draft: &mut Draft) -> String {
        let mut text = String::new();
        mapping(&mut text, &opening(draft), "", "");
        text + "levels:"
    }

    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String> {
        let mut text = String::from("\n");
        mapping(&mut text, &draft.in_pack(record)?.fields(), "  - ", "    ");
        Ok(text)
    }

    fn end(&self, count: usize) -> &'static str {
        if count == 0 { " []\n" } else { "" }
    }
}

/// `lead` stands before the first key and `indent` before the others.
fn mapping(text: &mut String, fields: &Fields, lead: &str, indent: &str) {
    for (index, (key, value)) in fields.iter().enumerate() {
        *text += if index == 0 { lead } else { indent };
        let is_plain = is_word(key) || key.parse::<u32>().is_ok_and(|number| number.to_string() == *key);
        *text += &if is_plain { format!("{key}:") } else { format!("{}:", quoted(key)) };
        match value {
            Value::Object(fields) if !fields.is_empty() && digits(value).is_none() => {
                let inner = format!("{indent}  ");
                text.push('\n');
                mapping(text, fields, &inner, &inner);
            }
            Value::Array(items) if !items.iter().all(|item| item.is_number() || digits(item).is_some()) => {
                text.push('\n');
                list(text, items, indent);
            }
            Value::String(word) if KEYWORDS.contains(&key.as_str()) && is_word(word) => *text += &format!(" {word}\n"),
            value => *text += &format!(" {}\n", inline(value)),
        }
    }
}

fn list(text: &mut String, items: &[Value], indent: &str) {
    for item in items {
        match item {
            Value::Object(fields) if !fields.is_empty() && digits(item).is_none() => {
                mapping(text, fields, &format!("{indent}  - "), &format!("{indent}    "));
            }
            item => *text += &format!("{indent}  - {}\n", inline(item)),
        }
    }
}

fn is_word(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
        && !NOT_TEXT.iter().any(|word| word.eq_ignore_ascii_case(text))
}

fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => quoted(text),
        Value::Array(items) => format!("[{}]", Vec::from_iter(items.iter().map(inline)).join(", ")),
        Value::Object(fields) => digits(value).map(str::to_owned).unwrap_or_else(|| {
            let pairs = fields.iter().map(|(key, value)| format!("{}: {}", quoted(key), inline(value)));
            format!("{{{}}}", Vec::from_iter(pairs).join(", "))
        }),
        other => other.to_string(),
    }
}

fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            '\n' => quoted += "\\n",
            _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}') => {
                quoted += &format!("\\u{:04x}", u32::from(c));
            }
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}
