//! Run-length encoding: `3#` is `###`, and `2(#-)` is `#-#-`.

use crate::format::text::NESTING;

/// Moves that the run-length encoded solutions of one level may expand to.
pub const MOVES_EXPANSION: usize = 10_000_000;

/// Characters that one run-length encoded line of a board may expand to.
pub const BOARD_EXPANSION: usize = 1 << 17;

/// Why a text cannot be expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("has a count or a bracket out of place")]
    Malformed,
    #[error("has run-length encoding that expands past the limit of {0} characters")]
    TooLong(usize),
    #[error("has brackets nested deeper than the limit of {NESTING}")]
    TooDeep,
}

/// Expands `text` to at most `limit` bytes, in time proportional to the result.
pub fn expand(text: &str, limit: usize) -> Result<String, Refusal> {
    let mut plain = String::new();
    let mut groups = Vec::new();
    let mut count: Option<usize> = None;
    for symbol in text.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            count = Some(count.unwrap_or(0).saturating_mul(10).saturating_add(digit as usize));
            continue;
        }
        let (start, times) = match (symbol, count.take()) {
            (_, Some(0)) | (')', Some(_)) => return Err(Refusal::Malformed),
            ('(', _) if groups.len() == NESTING => return Err(Refusal::TooDeep),
            ('(', times) => {
                groups.push((plain.len(), times.unwrap_or(1)));
                continue;
            }
            (')', None) => groups.pop().ok_or(Refusal::Malformed)?,
            (_, times) => {
                plain.push(symbol);
                (plain.len() - symbol.len_utf8(), times.unwrap_or(1))
            }
        };
        if (plain.len() - start).saturating_mul(times).saturating_add(start) > limit {
            return Err(Refusal::TooLong(limit));
        }
        if times > 1 {
            let copies = plain[start..].repeat(times - 1);
            plain.push_str(&copies);
        }
    }
    if count.is_some() || !groups.is_empty() { Err(Refusal::Malformed) } else { Ok(plain) }
}

/// [`expand`], for text whose counts follow what they repeat: `#3` is `###`.
pub fn expand_counts_after(text: &str, limit: usize) -> Result<String, Refusal> {
    let symbols: Vec<char> = text.chars().collect();
    let words = symbols.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let mirrored = words.rev().flatten().map(|&symbol| match symbol {
        '(' => ')',
        ')' => '(',
        other => other,
    });
    Ok(expand(&mirrored.collect::<String>(), limit)?.chars().rev().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_repeat_characters_and_nested_groups() {
        assert_eq!(expand("3#10-p", 99).unwrap(), "###----------p");
        assert_eq!(expand("2(u3(lr))D", 99).unwrap(), "ulrlrlrulrlrlrD");
    }

    #[test]
    fn counts_may_follow_what_they_repeat() {
        assert_eq!(expand_counts_after("u(lR2)2d12", 99).unwrap(), "ulRRlRRdddddddddddd");
    }

    #[test]
    fn bombs_are_refused_before_they_are_built() {
        assert_eq!(expand("999(999(999(999(999#))))", 1000), Err(Refusal::TooLong(1000)));
        assert_eq!(expand("99999999999999999999999999#", 1000), Err(Refusal::TooLong(1000)));
        assert_eq!(expand(&"(".repeat(65), 1000), Err(Refusal::TooDeep));
    }

    #[test]
    fn stray_counts_and_brackets_are_malformed() {
        for text in ["#3", "(#", "#)", "0#", "(#2)"] {
            assert_eq!(expand(text, 99), Err(Refusal::Malformed), "{text}");
        }
    }
}
