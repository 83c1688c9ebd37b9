//! Text files: boards of either game, with titles and notes between them.

use super::Entry;
use super::notes::{Gap, Item, record_of};
use super::reader::{Fault, Opened, Parser, ReadOptions};
use super::rush_hour::text::{self as jams, Shape};
use super::sok;
use super::text::Lines;
use crate::pack::GameKind;

/// Starts by looking for boards of `game`.
pub(super) fn open(lines: &mut Lines, game: GameKind, options: &ReadOptions) -> Opened {
    let mut boards = Boards { game, sokoban: sok::Finder::default(), upcoming: None };
    let (mut gap, board) = boards.scan(lines, options)?;
    // A line above a list of boards names the list or its columns, not its first board.
    let heads_list =
        matches!(board, Some(Board::RushHour(Shape::Line))) && jams::shape(lines, 1, options) == Shape::Line;
    boards.upcoming = board.map(|board| (if heads_list { Vec::new() } else { gap.take_heading(true) }, board));
    Ok((gap.into_header(), Box::new(boards)))
}

enum Board {
    Sokoban(sok::Board),
    /// Its lines have not been taken yet.
    RushHour(Shape),
}

/// A level ends only where the next board begins, so the parser is one board ahead.
struct Boards {
    /// That of the last board. Only text that is hardly anything else counts as a board of the other.
    game: GameKind,
    sokoban: sok::Finder,
    /// The next board, and its heading.
    upcoming: Option<(Vec<Item>, Board)>,
}

impl Parser for Boards {
    fn next(&mut self, lines: &mut Lines, options: &ReadOptions) -> Result<Option<Entry>, Fault> {
        let Some((heading, board)) = self.upcoming.take() else { return Ok(None) };
        match board {
            Board::Sokoban(board) => {
                let mut entry = board.into_entry(record_of(&heading));
                let mut notes = self.notes_to_next_board(lines, options)?;
                if let Some((heading, _)) = self.upcoming.as_mut().filter(|(text, _)| sok::has_game(text, &entry)) {
                    notes.append(heading);
                }
                sok::read_notes_and_games(&notes, &mut entry);
                Ok(Some(entry))
            }
            Board::RushHour(shape) => {
                let board = jams::Board::take(lines, shape, &heading);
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
    fn scan(&mut self, lines: &mut Lines, options: &ReadOptions) -> Result<(Gap, Option<Board>), Fault> {
        let (mut gap, may_switch) = (Gap::default(), options.game.is_none());
        while lines.peek(0).is_some() {
            if may_switch && self.game == GameKind::RushHour && self.sokoban.is_sure(lines) {
                self.game = GameKind::Sokoban;
            }
            let board = match self.game {
                GameKind::Sokoban => self.sokoban.take(lines).map(Board::Sokoban).or_else(|| {
                    let shape = may_switch.then(|| jams::sure_shape(lines, options)).flatten()?;
                    self.game = GameKind::RushHour;
                    Some(Board::RushHour(shape))
                }),
                GameKind::RushHour => {
                    Some(jams::shape(lines, 0, options)).filter(|&shape| shape != Shape::Text).map(Board::RushHour)
                }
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
