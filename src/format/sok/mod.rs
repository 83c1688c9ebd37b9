//! Sokoban text: `.sok`, `.xsb`, `.txt` and Boxoban.

mod blanks;
mod board;
mod moves;
mod run_length;
mod write;

use self::blanks::Blanks;
use self::board::Board;
pub use self::board::{is_wall_row, level_of};
pub use self::moves::plain_moves;
pub use self::write::{Boxoban, Sok, spaced_rows};
use super::Entry;
use super::notes::{Gap, record_of};
use super::reader::{Fault, Opened, Parser, ReadOptions};
use super::text::Lines;
use crate::pack::Record;

pub(super) fn open(lines: &mut Lines) -> Opened {
    let mut blanks = Blanks::default();
    let (mut gap, board) = scan(lines, &mut blanks)?;
    let upcoming = board.map(|board| (record_of(&gap.take_heading(true)), board));
    Ok((gap.into_header(), Box::new(SokParser { upcoming, blanks })))
}

/// A level ends only where the next board begins, so the parser is one board ahead.
struct SokParser {
    upcoming: Option<(Record, Board)>,
    blanks: Blanks,
}

impl Parser for SokParser {
    fn next(&mut self, lines: &mut Lines, _: &ReadOptions) -> Result<Option<Entry>, Fault> {
        let Some((heading, board)) = self.upcoming.take() else { return Ok(None) };
        let mut entry = board.into_entry(heading);
        let (mut gap, board) = scan(lines, &mut self.blanks)?;
        if let Some(board) = board {
            let mut heading = gap.take_heading(false);
            if moves::has_game(&heading, &entry) {
                gap.items.append(&mut heading);
            }
            self.upcoming = Some((record_of(&heading), board));
        }
        moves::read_notes_and_games(&gap.items, &mut entry);
        Ok(Some(entry))
    }
}

/// The text up to the next board, and that board.
fn scan(lines: &mut Lines, blanks: &mut Blanks) -> Result<(Gap, Option<Board>), Fault> {
    let mut gap = Gap::default();
    while lines.peek(0).is_some() {
        if let Some(board) = blanks.join(lines) {
            return Ok((gap, Some(board)));
        }
        let (text_lines, board) = Board::find(lines);
        for _ in 0..text_lines {
            blanks.pass(lines.peek(0));
            gap.read(lines)?;
        }
        if let Some(shape) = board {
            let mut board = Board::take(lines, shape);
            board.blank_beside = blanks.beside(&board, lines);
            return Ok((gap, Some(board)));
        }
    }
    Ok((gap, None))
}
