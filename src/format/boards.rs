//! Text files: boards of either game, with titles and notes between them.

use super::entry::Entry;
use super::error::Fault;
use super::notes::{Gap, Item, record_of};
use super::options::ReadOptions;
use super::parser::{Opened, Parser};
use super::rush_hour::text::{self as jams, Shape};
use super::sok::board::Drawing;
use super::sok::finder::Finder;
use super::sok::moves;
use super::text::Lines;

/// Starts by looking for Sokoban boards, or else for those of Rush Hour.
pub(super) fn open(lines: &mut Lines, is_sokoban: bool, options: &ReadOptions) -> Opened {
    let mut boards = Boards { is_sokoban, sokoban: Finder::default(), upcoming: None };
    let (mut gap, board) = boards.scan(lines, options)?;
    // A line above a list of boards names the list or its columns, not its first board.
    let heads_list =
        matches!(board, Some(Found::RushHour(Shape::Line))) && jams::shape(lines, 1, options) == Shape::Line;
    boards.upcoming = board.map(|board| (if heads_list { Vec::new() } else { gap.take_heading(true) }, board));
    Ok((gap.into_header(), Box::new(boards)))
}

/// A board that has been found.
enum Found {
    Sokoban(Drawing),
    /// Its lines have not been taken yet.
    RushHour(Shape),
}

/// A level ends only where the next board begins, so the parser is one board ahead.
struct Boards {
    /// Whether the last board was Sokoban. Only text that is hardly anything else counts as a board of the other.
    is_sokoban: bool,
    sokoban: Finder,
    /// The next board, and its heading.
    upcoming: Option<(Vec<Item>, Found)>,
}

impl Parser for Boards {
    fn next(&mut self, lines: &mut Lines, options: &ReadOptions) -> Result<Option<Entry>, Fault> {
        let Some((heading, board)) = self.upcoming.take() else { return Ok(None) };
        match board {
            Found::Sokoban(board) => {
                let mut entry = board.into_entry(record_of(&heading), options);
                let mut notes = self.notes_to_next_board(lines, options)?;
                if let Some((heading, _)) = self.upcoming.as_mut().filter(|(text, _)| moves::has_game(text, &entry)) {
                    notes.append(heading);
                }
                moves::read_notes_and_games(&notes, &mut entry);
                Ok(Some(entry))
            }
            Found::RushHour(shape) => {
                let board = jams::WrittenJam::take(lines, shape, &heading);
                Ok(Some(board.into_entry(&self.notes_to_next_board(lines, options)?, options)))
            }
        }
    }
}

impl Boards {
    fn notes_to_next_board(&mut self, lines: &mut Lines, options: &ReadOptions) -> Result<Vec<Item>, Fault> {
        let (mut gap, board) = self.scan(lines, options)?;
        self.upcoming = board.map(|board| (gap.take_heading(false), board));
        Ok(gap.items)
    }

    /// The text up to the next board, and that board.
    fn scan(&mut self, lines: &mut Lines, options: &ReadOptions) -> Result<(Gap, Option<Found>), Fault> {
        let (mut gap, may_switch) = (Gap::default(), options.game.is_none());
        while lines.peek(0).is_some() {
            self.is_sokoban = self.is_sokoban || (may_switch && self.sokoban.is_sure(lines));
            let board = if self.is_sokoban {
                self.sokoban.take(lines, options).map(Found::Sokoban).or_else(|| {
                    let shape = may_switch.then(|| jams::sure_shape(lines, options)).flatten()?;
                    self.is_sokoban = false;
                    Some(Found::RushHour(shape))
                })
            } else {
                Some(jams::shape(lines, 0, options)).filter(|&shape| shape != Shape::Text).map(Found::RushHour)
            };
            if board.is_some() {
                return Ok((gap, board));
            }
            self.sokoban.pass(lines);
            gap.read(lines)?;
        }
        Ok((gap, None))
    }
}
