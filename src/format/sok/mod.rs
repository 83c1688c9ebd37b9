//! Sokoban text: `.sok`, `.xsb`, `.txt` and Boxoban.

mod blanks;
mod board;
mod moves;
mod run_length;
mod write;

use self::blanks::Blanks;
pub use self::board::{Board, is_wall_row, level_of};
pub use self::moves::{has_game, plain_moves, read_notes_and_games};
pub use self::write::{Boxoban, Sok, spaced_rows};
use super::text::Lines;

/// Finds boards among lines of text. It remembers how far it has looked, so that reading stays linear.
#[derive(Default)]
pub struct Finder {
    blanks: Blanks,
    /// No board begins before this line.
    text_until: usize,
    /// No unmistakable board begins before this line.
    unsure_until: usize,
}

impl Finder {
    /// Takes the board that begins with the next line, if one does.
    pub fn take(&mut self, lines: &mut Lines) -> Option<Board> {
        let number = lines.peek(0).filter(|line| line.number >= self.text_until)?.number;
        if let Some(board) = self.blanks.join(lines) {
            return Some(board);
        }
        let (text_lines, shape) = Board::find(lines);
        self.text_until = number + text_lines;
        let mut board = Board::take(lines, shape.filter(|_| text_lines == 0)?);
        board.blank_beside = self.blanks.beside(&board, lines);
        Some(board)
    }

    /// Whether the next line begins a board that no banner or Rush Hour grid with walls could be taken for.
    pub fn is_sure(&mut self, lines: &mut Lines) -> bool {
        let Some(line) = lines.peek(0).filter(|line| line.number >= self.unsure_until && is_wall_row(&line.text))
        else {
            return false;
        };
        let (number, (text_lines, shape)) = (line.number, Board::find(lines));
        let rows = shape.map_or(0, |shape| shape.0);
        self.unsure_until = number + text_lines + rows;
        let text: String = lines.window(rows, usize::MAX).map(|row| row.text.as_str()).collect();
        text.contains(['@', '+']) && text.contains(['$', '*']) && text.matches(char::is_alphabetic).count() <= 2
    }

    /// Looks at the next line, which is about to be read as text.
    pub fn pass(&mut self, lines: &mut Lines) {
        self.blanks.pass(lines.peek(0));
    }
}
