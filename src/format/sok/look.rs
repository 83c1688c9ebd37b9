//! Telling the rows of a board from the text around them.

use crate::format::rules;

/// What a line looks like by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Text,
    /// Board symbols with a wall among them.
    Wall,
    /// Board symbols without a wall, such as `---` or `*`.
    Bare,
    /// Mostly board symbols: a row with a mistake if it stands between other rows.
    Doubtful,
}

pub fn is_symbol(c: char) -> bool {
    matches!(c, '#' | '@' | '+' | '$' | '*' | '.' | '-' | '_' | 'p' | 'P' | 'b' | 'B' | '\u{200b}') || c.is_whitespace()
}

/// Whether all of `text` is symbols, of the classic game or of a rule.
pub fn is_of_any_rules(text: &str) -> bool {
    text.chars().all(|c| is_symbol(c) || rules::is_symbol(c))
}

/// Whether `text` is such symbols between walls. Some words are too, but a comment does not end in a wall.
pub fn is_row_with_rules(text: &str) -> bool {
    let inside = text.trim_matches(|c: char| c.is_whitespace() || c == '-' || c == '_');
    inside.starts_with('#') && inside.ends_with('#') && is_of_any_rules(inside)
}

/// What stands between the bars of a frame, or between the quotes of a program's source.
pub fn unframed(text: &str) -> Option<&str> {
    let text = text.trim().trim_end_matches([',', ';']);
    let frame = text.chars().next().filter(|c| matches!(c, '|' | '"' | '\''))?;
    text[1..].strip_suffix(frame)
}

pub fn look(text: &str) -> Look {
    let text = unframed(text).unwrap_or(text).trim();
    let has_wall = text.contains('#');
    if text.is_empty() || text.starts_with([';', ':']) {
        Look::Text
    } else if text.chars().all(is_symbol) || is_encoded(text) {
        match has_wall {
            true => Look::Wall,
            false if text.contains('\t') => Look::Text,
            false => Look::Bare,
        }
    } else if has_wall && (is_row_with_rules(text) || is_mistyped_row(text)) {
        Look::Doubtful
    } else {
        Look::Text
    }
}

pub fn is_encoded(text: &str) -> bool {
    let is_code = |c: char| c.is_ascii_digit() || matches!(c, '(' | ')' | '|');
    // `1.` and `## 12 ##` are titles, though they would expand.
    let is_number = || text.trim_matches(['#', ' ', '.', '(', ')']).bytes().all(|byte| byte.is_ascii_digit());
    let is_title = || is_number() && (text.contains(' ') || !text.contains('#'));
    let is_walled =
        || text.trim_start_matches(is_code).starts_with('#') && text.ends_with(['#', '|']) && !text.contains(' ');
    text.contains(is_code)
        && text.chars().all(|c| is_symbol(c) || is_code(c) || (rules::is_symbol(c) && is_walled()))
        && !is_title()
        && !text.ends_with(|c: char| c.is_ascii_digit())
}

fn is_mistyped_row(text: &str) -> bool {
    let clean_start = &text[..text.find(|c| !is_symbol(c)).unwrap_or(text.len())];
    let has_word = text.split(|c: char| !c.is_alphabetic()).any(|word| {
        word.chars().count() >= 4 && word.chars().any(|letter| !word.starts_with(letter) && !is_symbol(letter))
    });
    let walled = text.starts_with('#') && text.ends_with('#');
    let foreign = text.chars().filter(|&c| !is_symbol(c)).count();
    (clean_start.starts_with('#') && clean_start.contains(['@', '$']))
        || (!has_word && (walled || (foreign <= 2 && text.matches('#').count() >= 2)))
}

/// Whether a line of this look can be the first or last row.
pub fn can_be_edge(look: Look, text: &str) -> bool {
    let text = text.trim();
    match look {
        Look::Wall => true,
        Look::Bare => text.contains(['*', '$', '@']),
        Look::Doubtful => text.contains("##") && !text.contains(' ') && text.matches('#').count() * 2 > text.len(),
        Look::Text => false,
    }
}

/// Whether `text` could only be a row of a Sokoban board.
pub fn is_wall_row(text: &str) -> bool {
    look(text) == Look::Wall
}

/// Whether a line of notes could be taken for a row.
pub fn could_be_row(text: &str) -> bool {
    look(text) != Look::Text
}
