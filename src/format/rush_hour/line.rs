//! A board of sliding pieces, written as one word of a line.

use std::borrow::Cow;

use crate::format::entry::{Place, Position};
use crate::format::notes::{key_of, named};
use crate::game::Finding;
use crate::pack::Record;
use crate::rush_hour::Level;

/// What may stand between the rows of a board.
const BARS: [char; 2] = ['|', '/'];

/// `MOVES BOARD CLUSTER`, where the numbers are optional.
pub struct DatabaseLine<'a> {
    pub moves: Option<&'a str>,
    pub board: Cow<'a, str>,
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
        let line = Self::plain(&words, short).or_else(|| Self::before_words(&words)).or_else(|| Self::in_rows(&words));
        let mut line = line.or_else(|| Self::barred(text))?;
        let comment = comment.trim_start_matches([' ', '\t', '#', '/', ';']);
        line.remark.extend((!comment.is_empty()).then_some(comment));
        Some(line)
    }

    /// A board of any size, with bars or slashes between its rows.
    pub fn barred(text: &'a str) -> Option<Self> {
        let is_board = |word: &str| {
            let rows = Vec::from_iter(word.trim_matches('|').split(BARS).take(4 * Level::MAX_SIDE));
            let is_alike = |row: &&str| row.len() >= 2 && row.len().abs_diff(rows[0].len()) <= 1;
            // A slip in a board of many rows must not make a note of it.
            let is_plain = rows.len() >= 4 && word.contains('|') && word.contains('.') && !rows.contains(&"");
            let has_capitals = word.matches(char::is_uppercase).count() > word.matches(char::is_lowercase).count() / 2;
            rows.len() >= if word.contains('|') { 2 } else { 3 }
                && (is_plain || (has_capitals && rows.iter().all(is_alike)))
                && word.chars().all(|c| c.is_ascii_alphanumeric() || ".#_-|/".contains(c))
                && word.contains(['.', '_', '-', '0', 'o'])
                && word.contains(char::is_alphanumeric)
        };
        Self::around(Some(text).filter(|text| text.contains(BARS))?, is_board)
    }

    pub fn is_barred(&self) -> bool {
        self.board.contains(BARS)
    }

    /// The first word of `text` that `is_board`, with the numbers beside it.
    pub fn around(text: &'a str, is_board: impl Fn(&str) -> bool) -> Option<Self> {
        let words = text.split(|c: char| c.is_whitespace() || ",;\"".contains(c)).filter(|word| !word.is_empty());
        let words = Vec::from_iter(words);
        let is_text = text.trim_start().starts_with([';', '/']) || key_of(text).is_some();
        let at = words.iter().position(|word| is_board(word)).filter(|_| !is_text)?;
        let moves = Some(words[0]).filter(|word| at == 1 && is_number(word) && !word.ends_with(['.', ')', ':']));
        let cluster = words.get(at + 1).copied().filter(|word| words.len() == at + 2 && is_number(word));
        let after = &words[at + 1 + usize::from(cluster.is_some())..];
        let remark = [&words[usize::from(moves.is_some())..at], after].concat();
        Some(Self { moves, board: words[at].trim_matches('|').into(), cluster, remark })
    }

    /// Gives `record` all that this says. `text`, from `start`, is what it was parsed from.
    pub fn fill(
        self,
        text: &str,
        start: Position,
        record: &mut Record,
        places: &mut Vec<Place>,
    ) -> Result<(), Finding> {
        fn number<N: std::str::FromStr>(word: &str) -> Result<N, Finding> {
            let number = word.strip_suffix(".0").unwrap_or(word).parse();
            number.map_err(|_| Finding::new(format!("has {word:?} where a whole number belongs")))
        }
        let mut start = start.after(&text[..text.find(&*self.board).unwrap_or(0)]);
        for row in self.board.split(BARS) {
            places.push(Place::row(start));
            record.board.push(row.to_owned());
            start = start.after(row).after("|");
        }
        record.notes.extend(named(&self.remark.join(" ")));
        record.min_moves = self.moves.map(number).transpose()?;
        record.cluster_size = self.cluster.map(number).transpose()?;
        Ok(())
    }

    /// The line of `record`, whose cells are `board`.
    pub fn spelled(record: &Record, board: &str) -> String {
        let rated = || Some(record.rating.as_ref().filter(|rating| !rating.estimated)?.measure("cluster_size")? as u64);
        let moves = record.min_moves.map(|moves| format!("{moves:02} ")).unwrap_or_default();
        let cluster = record.cluster_size.or_else(rated).map(|size| format!(" {size}")).unwrap_or_default();
        format!("{moves}{board}{cluster}\n")
    }

    fn plain(words: &[&'a str], short: bool) -> Option<Self> {
        let mut words = words.iter().copied().peekable();
        let (moves, board, cluster) = (words.next_if(is_number), words.next()?, words.next_if(is_number));
        let shortest = if short || moves.or(cluster).is_some() { 9 } else { Level::MAX_SIDE + 1 };
        let is_line = board.chars().count() >= shortest && looks_like_board(board) && words.next().is_none();
        is_line.then_some(Self { moves, board: board.into(), cluster, remark: Vec::new() })
    }

    /// A number after a bare board could belong to the words, and so is no cluster size.
    fn before_words(words: &[&'a str]) -> Option<Self> {
        let length = if is_number(words.first()?) { 2 + usize::from(is_number(words.get(2)?)) } else { 1 };
        let (start, remark) = words.split_at_checked(length).filter(|(_, remark)| !remark.is_empty())?;
        let line = Self::plain(start, true).filter(|line| is_sure_board(&line.board))?;
        Some(Self { remark: remark.to_vec(), ..line })
    }

    /// A square board whose rows are words of their own, or have slashes between them.
    fn in_rows(words: &[&'a str]) -> Option<Self> {
        let words = Vec::from_iter(words.iter().take(4 * Level::MAX_SIDE).flat_map(|word| word.split('/')));
        let (mut at, mut runs) = (0, words.chunk_by(|a, b| a.len() == b.len() && is_row(a) && is_row(b)));
        let rows = runs.find(|run| {
            at += run.len();
            run.len() == run[0].len() && is_sure_board(&run.concat())
        })?;
        let remark = [&words[..at - rows.len()], &words[at..]].concat();
        Some(Self { moves: None, board: rows.concat().into(), cluster: None, remark })
    }
}

fn is_row(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_uppercase() || ".ox#".contains(c))
}

fn is_number(word: &&str) -> bool {
    word.len() < 16 && word.starts_with(|c: char| c.is_ascii_digit() || c == '-') && !word.contains(char::is_alphabetic)
}

/// Whether these are the cells of a board, and hardly a word, a rule or a picture: some are empty,
/// and the rest make several pieces. Only the exit `K` stands alone.
pub fn are_sure_cells(cells: &str) -> bool {
    let lengths = || ('A'..='Z').map(|name| (name, cells.matches(name).count())).filter(|&(_, length)| length > 0);
    cells.contains(['.', 'o'])
        && cells.chars().all(|c| c.is_ascii_uppercase() || c.is_whitespace() || ".ox#".contains(c))
        && lengths().count() >= 2
        && lengths().all(|(name, length)| length >= 2 || name == 'K')
}

/// Whether `word` is a square board even among other words.
pub fn is_sure_board(word: &str) -> bool {
    word.len() >= 16 && word.len().isqrt().pow(2) == word.len() && are_sure_cells(word)
}

/// Every piece has two cells or more, so a board repeats itself far more than a word does.
fn looks_like_board(text: &str) -> bool {
    let mut counts = [0_usize; 128];
    text.bytes().for_each(|byte| counts[usize::from(byte & 127)] += 1);
    let once = counts.iter().filter(|&&count| count == 1).count();
    once * 6 <= text.len()
        && text.contains(|c: char| c.is_alphabetic() || c == '#')
        && !text.contains([':', '/'])
        && !b"#X".iter().any(|&rule| text.bytes().all(|byte| byte == rule))
}
