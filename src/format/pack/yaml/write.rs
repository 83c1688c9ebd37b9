//! YAML that every reader takes the same way: block style, with all free text in double quotes.

use serde_json::Value;

use crate::format::layout::{Draft, Layout};
use crate::format::pack::fields::{Fields, fields_of};
use crate::format::pack::header::opening;
use crate::pack::Record;

/// Fields whose values are our own words, which no version of YAML takes for anything else.
const KEYWORDS: &[&str] = &["game", "exit", "status", "tier", "strategy", "difficulty", "split"];

/// A pack as a person would write it.
pub struct Yaml;

impl Layout for Yaml {
    fn begin(&self, draft: &mut Draft) -> String {
        let mut text = String::new();
        mapping(&mut text, &opening(&draft.header), "", "");
        text + "levels:"
    }

    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String> {
        let mut text = String::from("\n");
        mapping(&mut text, &fields_of(&draft.spelled(record)?), "  - ", "    ");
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
        let is_word = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
        *text += &if is_word { format!("{key}:") } else { format!("{}:", quoted(key)) };
        match value {
            Value::Object(fields) if !fields.is_empty() => {
                let inner = format!("{indent}  ");
                text.push('\n');
                mapping(text, fields, &inner, &inner);
            }
            Value::Array(items) if !items.is_empty() => {
                text.push('\n');
                list(text, items, indent);
            }
            Value::String(word) if KEYWORDS.contains(&key.as_str()) => *text += &format!(" {word}\n"),
            value => *text += &format!(" {}\n", inline(value)),
        }
    }
}

fn list(text: &mut String, items: &[Value], indent: &str) {
    for item in items {
        match item {
            Value::Object(fields) if !fields.is_empty() => {
                mapping(text, fields, &format!("{indent}  - "), &format!("{indent}    "));
            }
            item => *text += &format!("{indent}  - {}\n", inline(item)),
        }
    }
}

fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => quoted(text),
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
