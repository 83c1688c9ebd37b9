//! The lines of one board.

use super::look::{Look, can_be_edge, is_encoded, is_of_any_rules, is_symbol, look, unframed};
use super::rows::level_of;
use super::run_length::{BOARD_EXPANSION, Refusal, expand};
use super::walled::has_level_symbols;
use crate::format::entry::{Entry, Place, Position, Source};
use crate::format::options::ReadOptions;
use crate::format::text::{LEVEL_LINES, Line, Lines, plain_spaces};
use crate::game::Finding;
use crate::pack::{GameKind, Record};
use crate::sokoban::Level;

/// A board as it was written.
pub struct Drawing {
    lines: Vec<Line>,
    /// The first blank line that stood between its rows.
    pub dropped_blank: Option<usize>,
    /// A blank line that may have cut it off from more of its rows.
    pub blank_beside: Option<usize>,
}

impl Drawing {
    /// How many of the coming lines are text, at least one unless a board follows them at once, and
    /// how many that board has.
    pub fn find(lines: &mut Lines) -> (usize, Option<usize>) {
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
        if is_board(rows, &looks[first..end]) { (first, Some(end - first)) } else { (looks.len(), None) }
    }

    pub fn new(lines: impl Iterator<Item = Line>) -> Self {
        let lines = lines.map(|line| Line { text: plain_spaces(line.text), ..line }).collect();
        Self { lines, dropped_blank: None, blank_beside: None }
    }

    /// Its first and last line.
    pub fn edges(&self) -> Option<(&Line, &Line)> {
        self.lines.first().zip(self.lines.last())
    }

    /// Whether it is a well-formed level.
    pub fn is_level(&self) -> bool {
        let mut rows = Vec::new();
        Self::unfold(self.lines.clone(), true, &mut rows, &mut Vec::new())
            .and_then(|()| Level::from_rows(&rows))
            .is_ok()
    }

    pub fn into_entry(self, ground: Option<Self>, mut record: Record, options: &ReadOptions) -> Entry {
        let start = Position::line_start(self.lines[0].number);
        let mut places = Vec::with_capacity(self.lines.len());
        record.game = Some(GameKind::Sokoban);
        let is_xsb = options.legend_of(GameKind::Sokoban).is_none();
        let mut puzzle = Self::unfold(self.lines, is_xsb, &mut record.board, &mut places)
            .and_then(|()| {
                ground.map_or(Ok(()), |ground| Self::unfold(ground.lines, is_xsb, &mut record.ground, &mut Vec::new()))
            })
            .and_then(|()| level_of(&mut record, &mut places, options));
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

    /// Expands encoded lines, and strips the frame and the indent that all lines share.
    fn unfold(
        mut lines: Vec<Line>,
        is_xsb: bool,
        rows: &mut Vec<String>,
        places: &mut Vec<Place>,
    ) -> Result<(), Finding> {
        if is_xsb && lines.iter().all(|line| unframed(&line.text).is_some()) {
            for Line { text, .. } in &mut lines {
                let margin = " ".repeat(text.len() - text.trim_start().len() + 1);
                *text = margin + unframed(text).unwrap_or_default().trim_end();
            }
        }
        let shared = |at: &usize| {
            let first = lines.first().and_then(|line| line.text.as_bytes().get(*at));
            matches!(first, Some(b' ' | b'\t')) && lines.iter().all(|line| line.text.as_bytes().get(*at) == first)
        };
        let indent = (0..).take_while(shared).count();
        let has_walls = lines.iter().any(|line| line.text.contains('#'));
        let mut room = BOARD_EXPANSION;
        for Line { number, mut text } in lines {
            text.drain(..indent);
            let start = Position { line: number, column: indent + 1 };
            // Digits that would expand to no wall are symbols of another legend.
            match (is_xsb && has_walls && is_encoded(text.trim())).then(|| expand(&text, room)) {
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
    // A room whose `?` cells are still to be decided may have nothing else in it.
    let is_sketch = || rows.clone().flat_map(str::chars).all(|c| is_symbol(c) || c == '?');
    match (walls, looks.contains(&Look::Doubtful)) {
        (0, _) => false,
        (1, false) => has(&['@', '$', '|']),
        (_, true) if has(&['+']) && rows.clone().all(is_of_any_rules) => true,
        (_, true) => has(&['@', '$']) || (looks.len() >= 3 && (is_sketch() || has_level_symbols(rows.clone(), '#'))),
        (_, false) => has(&['@', '$', '.', '*', '+', ' ', '-', '_', 'p', 'b']),
    }
}
