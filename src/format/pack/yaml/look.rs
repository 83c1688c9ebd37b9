//! What lines of YAML look like, before they are parsed.

use crate::format::pack::fields::field_name;
use crate::format::sok::look::{is_row_with_rules, is_wall_row};
use crate::format::text::Line;

pub fn indent(text: &str) -> usize {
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
    Some((field_name(key.trim_matches(['"', '\''])), value.trim()))
}

/// A row that YAML would drop without a word, because its `#` begins a comment: an unquoted list
/// item, or a row of a block that starts further left than the first.
pub fn lost_row(lines: &[Line]) -> Option<&Line> {
    let is_row = |text: &str| is_wall_row(text) || is_row_with_rules(text);
    let (mut block, mut in_board) = (None::<Option<usize>>, false);
    for line in lines.iter().filter(|line| !line.is_blank()) {
        let (text, depth) = (line.text.trim(), indent(&line.text));
        if let Some(first_row) = &mut block {
            if depth >= *first_row.get_or_insert(depth) {
                continue;
            } else if text.starts_with('#') && is_row(text) {
                return Some(line);
            }
        }
        let key = key_of(text).filter(|_| !text.starts_with('#'));
        let value = key.as_ref().map_or(text.trim_start_matches("- ").trim_start(), |(_, value)| value);
        in_board = key.as_ref().map_or(in_board, |(name, _)| name == "board" || name == "ground");
        let is_plain = (is_item(text) || key.is_some()) && !value.starts_with(['"', '\'']);
        if is_plain && (in_board || key.is_none()) && is_row(value) && (value.starts_with('#') || value.contains(" #"))
        {
            return Some(line);
        }
        block = value.starts_with('|').then(|| value[1..].contains(|c: char| c.is_ascii_digit()).then_some(depth + 1));
    }
    None
}

/// Whether a key of the pack follows its first level, as where a writer has sorted the keys.
pub fn has_late_keys<'a>(window: impl Iterator<Item = &'a Line>) -> bool {
    let mut content = window.map(|line| line.text.as_str()).filter(|text| !is_void(text)).peekable();
    let margin = content.peek().map_or(0, |text| indent(text));
    let is_key = |text: &str| indent(text) <= margin && !is_item(text);
    content
        .skip_while(|text| !is_key(text) || key_of(text).is_none_or(|(name, _)| name != "levels"))
        .skip(1)
        .any(is_key)
}
