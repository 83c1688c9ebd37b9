//! Blank lines between the rows of one board, as a slip or a pasted web page leaves them.

use super::board::Drawing;
use super::look::{could_be_row, is_wall_row};
use crate::format::text::{Line, Lines};
use crate::sokoban::Level;

/// Decides whether a blank line ends a board or stands inside it.
#[derive(Default)]
pub struct Blanks {
    /// Rows up to this line have been tried, so that no line is tried twice.
    tried: usize,
    /// The last line seen that was a row with a wall.
    last_row: Option<usize>,
}

impl Blanks {
    /// Takes the coming rows if single blank lines part them, and only together they make a level.
    pub fn join(&mut self, lines: &mut Lines) -> Option<Drawing> {
        lines.peek(0).filter(|line| line.number > self.tried && is_wall_row(&line.text))?;
        let (mut seen, mut end, mut players, mut is_parted) = (0, 0, 0, false);
        while let Some(line) = lines.peek(seen) {
            if could_be_row(&line.text) {
                self.tried = line.number;
                players += line.text.matches(['@', '+']).count();
                is_parted |= seen > end;
                end = seen + 1;
            } else if !line.is_blank() || seen > end {
                break;
            }
            seen += 1;
            if players > 1 || seen > 2 * Level::MAX_SIDE {
                return None;
            }
        }
        if !is_parted {
            return None;
        }
        let all: Vec<Line> = lines.window(end, usize::MAX).cloned().collect();
        if all.split(Line::is_blank).any(|part| Drawing::new(part.iter().cloned()).is_level()) {
            return None;
        }
        let blank = all.iter().find(|line| line.is_blank())?.number;
        let mut board = Drawing::new(all.into_iter().filter(|line| !line.is_blank()));
        if !board.is_level() {
            return None;
        }
        lines.take(end).for_each(drop);
        board.dropped_blank = Some(blank);
        Some(board)
    }

    /// Looks at a line that is about to be read as text.
    pub fn pass(&mut self, line: Option<&Line>) {
        if let Some(line) = line.filter(|line| !line.is_blank()) {
            self.last_row = is_wall_row(&line.text).then_some(line.number);
        }
    }

    /// The blank line that parts an open edge of `board`, which was just taken, from other rows.
    pub fn beside(&mut self, board: &Drawing, lines: &mut Lines) -> Option<usize> {
        let (top, bottom) = board.edges()?;
        let is_open = |row: &Line| row.text.trim().contains(|c: char| c != '#');
        let has_above = self.last_row.replace(bottom.number).is_some_and(|row| row + 2 == top.number);
        let has_below =
            lines.peek(0).is_some_and(Line::is_blank) && lines.peek(1).is_some_and(|line| is_wall_row(&line.text));
        let below = (has_below && is_open(bottom)).then_some(bottom.number + 1);
        below.or((has_above && is_open(top)).then_some(top.number - 1))
    }
}
