//! A Rush Hour board written as one word of a line.

use crate::format::notes::key_of;
use crate::rush_hour::Level;

/// `MOVES BOARD CLUSTER`, where the numbers are optional.
pub struct DatabaseLine<'a> {
    pub moves: Option<&'a str>,
    pub board: &'a str,
    pub cluster: Option<&'a str>,
    /// Any other words, and then the comment.
    pub remark: Vec<&'a str>,
}

impl<'a> DatabaseLine<'a> {
    /// A bare string of up to 16 cells could as well be a row of a grid, and counts only if `short`.
    pub fn parse(text: &'a str, short: bool) -> Option<Self> {
        let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '|');
        let comment = [" #", " //", " ;", "\t#"].iter().filter_map(|mark| text.find(&format!("{mark} "))).min();
        let (text, comment) = text.split_at(comment.unwrap_or(text.len()));
        if text.trim_start().starts_with([';', '/']) {
            return None;
        }
        let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
        let is_remark = || text.trim_start().starts_with(['#', ':']) || key_of(text).is_some();
        let mut line = Self::plain(&words, short)
            .or_else(|| Self::among_words(&words).filter(|_| words.len() > 1 && !is_remark()))?;
        let comment = comment.trim_start_matches([' ', '\t', '#', '/', ';']);
        line.remark.extend((!comment.is_empty()).then_some(comment));
        Some(line)
    }

    fn plain(words: &[&'a str], short: bool) -> Option<Self> {
        let mut words = words.iter().copied().peekable();
        let (moves, board, cluster) = (words.next_if(is_number), words.next()?, words.next_if(is_number));
        let shortest = if short || moves.or(cluster).is_some() { 9 } else { Level::MAX_SIDE + 1 };
        let is_line = board.chars().count() >= shortest && looks_like_board(board) && words.next().is_none();
        is_line.then_some(Self { moves, board, cluster, remark: Vec::new() })
    }

    /// Beside other words, a number could mean anything unless the line begins in the full form.
    fn among_words(words: &[&'a str]) -> Option<Self> {
        let at = words.iter().position(|word| is_sure_board(word))?;
        if at == 1
            && let Some(line) = words.get(..3).and_then(|start| Self::plain(start, true))
        {
            return Some(Self { remark: words[3..].to_vec(), ..line });
        }
        Some(Self { moves: None, board: words[at], cluster: None, remark: [&words[..at], &words[at + 1..]].concat() })
    }
}

fn is_number(word: &&str) -> bool {
    word.len() < 16 && word.starts_with(|c: char| c.is_ascii_digit() || c == '-') && !word.contains(char::is_alphabetic)
}

/// Whether `text` has a piece with a name that targets have.
pub fn has_usual_target(text: &str) -> bool {
    text.matches('A').count() >= 2 || text.matches('X').count() >= 2
}

/// Whether `word` is a board even in the middle of a sentence.
pub fn is_sure_board(word: &str) -> bool {
    word.len() >= 16 && looks_like_board(word) && has_usual_target(word) && word.contains(['.', 'o'])
}

/// Every piece has two cells or more, so a board repeats itself far more than a word does.
fn looks_like_board(text: &str) -> bool {
    let mut counts = [0_usize; 128];
    text.bytes().for_each(|byte| counts[usize::from(byte & 127)] += 1);
    let once = counts.iter().filter(|&&count| count == 1).count();
    once * 6 <= text.len()
        && text.contains(|c: char| c.is_alphabetic() || c == '#')
        && !text.contains([':', '/'])
        && !text.bytes().all(|byte| byte == b'#')
}
