//! Telling the rows of a board from the text around them.

use super::run_length::{Refusal, expand};
use crate::format::entry::{Entry, Place, Position, Source};
use crate::format::limits::{BOARD_EXPANSION, LEVEL_LINES};
use crate::format::text::{Line, Lines, plain_spaces};
use crate::game::{Finding, Spot};
use crate::pack::{GameKind, Puzzle, Record};
use crate::sokoban::Level;

/// What a line looks like by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Look {
    Text,
    /// Board symbols with a wall among them.
    Wall,
    /// Board symbols without a wall, such as `---` or `*`.
    Bare,
    /// Mostly board symbols: a row with a mistake if it stands between other rows.
    Doubtful,
}

fn is_symbol(c: char) -> bool {
    matches!(c, '#' | '@' | '+' | '$' | '*' | '.' | '-' | '_' | 'p' | 'P' | 'b' | 'B' | '\u{200b}') || c.is_whitespace()
}

fn look(text: &str) -> Look {
    let text = text.trim();
    let has_wall = text.contains('#');
    if text.is_empty() || text.starts_with([';', ':']) {
        Look::Text
    } else if text.chars().all(is_symbol) || is_encoded(text) {
        match has_wall {
            true => Look::Wall,
            false if text.contains('\t') => Look::Text,
            false => Look::Bare,
        }
    } else if has_wall && is_mistyped_row(text) {
        Look::Doubtful
    } else {
        Look::Text
    }
}

fn is_encoded(text: &str) -> bool {
    let is_code = |c: char| c.is_ascii_digit() || matches!(c, '(' | ')' | '|');
    // `1.` and `## 12 ##` are titles, though they would expand.
    let is_number = || text.trim_matches(['#', ' ', '.', '(', ')']).bytes().all(|byte| byte.is_ascii_digit());
    let is_title = || is_number() && (text.contains(' ') || !text.contains('#'));
    text.contains(is_code)
        && text.chars().all(|c| is_symbol(c) || is_code(c))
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
fn can_be_edge(look: Look, text: &str) -> bool {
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

/// How many of the coming lines make a board.
pub struct Shape(pub usize);

/// The lines of one board.
pub struct Board {
    lines: Vec<Line>,
    /// The first blank line that stood between its rows.
    pub dropped_blank: Option<usize>,
    /// A blank line that may have cut it off from more of its rows.
    pub blank_beside: Option<usize>,
}

impl Board {
    /// How many of the coming lines are text, at least one unless a board follows them at once.
    pub fn find(lines: &mut Lines) -> (usize, Option<Shape>) {
        let mut looks = Vec::new();
        let (mut first, mut end) = (None, 0);
        while looks.len() < LEVEL_LINES
            && let Some(line) = lines.peek(looks.len())
            && let look = look(&line.text)
            && look != Look::Text
        {
            if can_be_edge(look, &line.text) {
                first.get_or_insert(looks.len());
                end = looks.len() + 1;
            }
            looks.push(look);
        }
        let Some(first) = first else { return (looks.len().max(1), None) };
        let rows = lines.window(end, usize::MAX).skip(first).map(|line| line.text.as_str());
        if is_board(rows, &looks[first..end]) { (first, Some(Shape(end - first))) } else { (looks.len(), None) }
    }

    pub fn new(lines: impl Iterator<Item = Line>) -> Self {
        let lines = lines.map(|line| Line { text: plain_spaces(line.text), ..line }).collect();
        Self { lines, dropped_blank: None, blank_beside: None }
    }

    pub fn take(lines: &mut Lines, shape: Shape) -> Self {
        Self::new(lines.take(shape.0))
    }

    /// Its first and last line.
    pub fn edges(&self) -> Option<(&Line, &Line)> {
        self.lines.first().zip(self.lines.last())
    }

    /// Whether it is a well-formed level.
    pub fn is_level(&self) -> bool {
        let mut rows = Vec::new();
        Self::unfold(self.lines.clone(), &mut rows, &mut Vec::new()).and_then(|()| level_of(&rows)).is_ok()
    }

    pub fn into_entry(self, mut record: Record) -> Entry {
        let start = Position::line_start(self.lines[0].number);
        let mut places = Vec::with_capacity(self.lines.len());
        record.game = Some(GameKind::Sokoban);
        let mut puzzle =
            Self::unfold(self.lines, &mut record.board, &mut places).and_then(|()| level_of(&record.board));
        if let (Err(finding), Some(line)) = (&mut puzzle, self.blank_beside) {
            let otherwise = finding.help.take().map(|help| format!("; otherwise: {help}")).unwrap_or_default();
            finding.help = Some(format!(
                "a blank line ends a board, so delete line {line} if the rows beyond it belong here{otherwise}"
            ));
        }
        let mut entry = Entry::new(record, puzzle, Source::new(start, places));
        entry.remarks.extend(self.dropped_blank.map(|line| {
            Finding::new(format!("has blank lines between its rows, first at line {line}, which were left out"))
                .help("delete them, since other programs end the board there; an empty row is written -")
        }));
        entry
    }

    /// Expands encoded lines, and strips the indent that all lines share.
    fn unfold(lines: Vec<Line>, rows: &mut Vec<String>, places: &mut Vec<Place>) -> Result<(), Finding> {
        let shared = |at: &usize| {
            let first = lines.first().and_then(|line| line.text.as_bytes().get(*at));
            matches!(first, Some(b' ' | b'\t')) && lines.iter().all(|line| line.text.as_bytes().get(*at) == first)
        };
        let indent = (0..).take_while(shared).count();
        let mut room = BOARD_EXPANSION;
        for Line { number, mut text } in lines {
            text.drain(..indent);
            let start = Position { line: number, column: indent + 1 };
            match is_encoded(text.trim()).then(|| expand(&text, room)) {
                Some(Ok(plain)) => {
                    room -= plain.len();
                    rows.extend(plain.strip_suffix('|').unwrap_or(&plain).split('|').map(str::to_owned));
                    places.resize(rows.len(), Place::Row { start, stride: 0 });
                }
                None | Some(Err(Refusal::Malformed)) => {
                    rows.push(text);
                    places.push(Place::row(start));
                }
                Some(Err(refusal)) => {
                    rows.clear();
                    let refusal = if refusal == Refusal::TooDeep { refusal } else { Refusal::TooLong(BOARD_EXPANSION) };
                    return Err(Finding::new(refusal.to_string()));
                }
            }
        }
        Ok(())
    }
}

/// Banners and rules are made of `#` too, but have nothing on their floor.
fn is_board<'a>(rows: impl Iterator<Item = &'a str> + Clone, looks: &[Look]) -> bool {
    let has = |symbols: &[char]| rows.clone().any(|row| row.trim_end().contains(symbols));
    let walls = looks.iter().filter(|&&look| look == Look::Wall).count();
    match (walls, looks.contains(&Look::Doubtful)) {
        (0, _) => false,
        (1, false) => has(&['@', '$', '|']),
        (_, true) => has(&['@', '$']),
        (_, false) => has(&['@', '$', '.', '*', '+', ' ', '-', '_', 'p', 'b']),
    }
}

/// Checks plain rows from any format.
pub fn level_of(rows: &[String]) -> Result<Puzzle, Finding> {
    let tab = |(row, text): (usize, &String)| Some(Spot::new(row, text.chars().position(|c| c == '\t')?));
    match rows.iter().enumerate().find_map(tab) {
        Some(spot) => Err(Finding::new("has a tab in a row").at([spot]).help("a tab has no agreed width; use spaces")),
        None => Level::from_rows(rows).map(Puzzle::from),
    }
}
