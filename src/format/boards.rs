//! Text files: boards of any game, with titles and notes between them.

use std::io::Read;

use super::entry::Entry;
use super::error::{Fault, ReadError};
use super::klotski::{self, text::game_in};
use super::notes::{Gap, Item, record_of};
use super::options::ReadOptions;
use super::pack::fields::Fields;
use super::parser::{Opened, Parser};
use super::rules;
use super::rush_hour::frame;
use super::rush_hour::text::{self as jams, Shape};
use super::sok::board::Drawing;
use super::sok::finder::{Finder, take_ground};
use super::sok::moves;
use super::text::{Lines, plain_spaces};
use crate::game::Finding;
use crate::pack::{GameKind, Maker, Record, Room};
use crate::tiles::pushing::RuleSet;

/// Starts by looking for Sokoban boards, or else for those of Rush Hour.
pub(super) fn open(lines: &mut Lines, is_sokoban: bool, options: &ReadOptions) -> Opened {
    let mut boards = Boards { is_sokoban, game: options.game, is_first: true, ..Boards::default() };
    let (mut gap, board) = boards.scan(lines, options, false)?;
    // A line above a list of boards names the list or its columns, not its first board.
    let is_line = matches!(board, Some(Found::RushHour(Shape::Line) | Found::Klotski(1)));
    let heads_list = is_line && jams::shape(lines, 1, options) == Shape::Line;
    boards.upcoming = board.map(|board| (if heads_list { Vec::new() } else { gap.take_heading(true) }, board));
    if let Some((heading, Found::Klotski(_))) = &mut boards.upcoming {
        boards.shared = klotski::text::take_shared(&mut gap.items, heading);
    }
    boards.is_first = false;
    boards.rules = boards.is_sokoban.then(|| rules::take_from(&mut gap.items)).flatten();
    Ok((gap.into_header(), Box::new(boards)))
}

/// A board that has been found.
enum Found {
    Sokoban(Drawing),
    /// Its lines have not been taken yet.
    RushHour(Shape),
    /// Nor have these, which are so many.
    Klotski(usize),
}

/// A level ends only where the next board begins, so the parser is one board ahead.
#[derive(Default)]
struct Boards {
    /// The game of boards that name none, if the reader was told it or the file begins by saying that it is Klotski.
    game: Option<GameKind>,
    is_first: bool,
    /// The target and the goal above the first board.
    shared: Fields,
    /// Whether the last board was Sokoban. Only text that is hardly anything else counts as a board of the other.
    is_sokoban: bool,
    sokoban: Finder,
    /// The next board, and its heading.
    upcoming: Option<(Vec<Item>, Found)>,
    /// The rules above the first board.
    rules: Option<Result<RuleSet, Finding>>,
    /// The ground below the last board.
    ground: Option<Drawing>,
}

impl Parser for Boards {
    fn next(&mut self, lines: &mut Lines, options: &ReadOptions) -> Result<Option<Entry>, Fault> {
        let Some((mut heading, board)) = self.upcoming.take() else { return Ok(None) };
        match board {
            Found::Sokoban(board) => {
                let mut notes = self.notes_to_next_board(lines, options, true)?;
                let rules = match (rules::take_from(&mut heading), rules::take_from(&mut notes)) {
                    (Some(Ok(above)), Some(Ok(below))) if above != below => {
                        Some(Err(Finding::new(format!("has the rules {above} above its board, but {below} below"))
                            .help("keep one of the lines, or put a blank line before that of the next level")))
                    }
                    (above, below) => below.or(above).or_else(|| self.rules.clone()),
                };
                let record = Record { rules: rules.clone().and_then(Result::ok), ..record_of(&heading) };
                let mut entry = board.into_entry(self.ground.take(), record, options);
                if let Some(Err(finding)) = rules {
                    (entry.puzzle, entry.record.id) = (Err(finding), None);
                }
                if let Some((heading, _)) = self.upcoming.as_mut().filter(|(text, _)| moves::has_game(text, &entry)) {
                    notes.append(heading);
                }
                moves::read_notes_and_games(&notes, &mut entry);
                Ok(Some(entry))
            }
            Found::Klotski(height) => {
                let rows = Vec::from_iter(lines.take(height));
                let notes = self.notes_to_next_board(lines, options, false)?;
                let options = ReadOptions { of_pack: self.shared.clone(), ..options.clone() };
                Ok(Some(klotski::text::entry(&rows, &heading, &notes, &options)))
            }
            Found::RushHour(shape) => {
                let board = jams::WrittenJam::take(lines, shape, &heading);
                Ok(Some(board.into_entry(&self.notes_to_next_board(lines, options, false)?, options)))
            }
        }
    }
}

impl Boards {
    fn notes_to_next_board(
        &mut self,
        lines: &mut Lines,
        options: &ReadOptions,
        takes_ground: bool,
    ) -> Result<Vec<Item>, Fault> {
        let (mut gap, board) = self.scan(lines, options, takes_ground)?;
        self.upcoming = board.map(|board| (gap.take_heading(false), board));
        Ok(gap.items)
    }

    /// The text up to the next board, and that board.
    fn scan(
        &mut self,
        lines: &mut Lines,
        options: &ReadOptions,
        takes_ground: bool,
    ) -> Result<(Gap, Option<Found>), Fault> {
        let (mut gap, may_switch) = (Gap::default(), options.game.is_none());
        while let Some(number) = lines.peek(0).map(|line| line.number) {
            if let Some(ground) = take_ground(lines, options) {
                if self.ground.replace(ground).is_some() || !takes_ground {
                    return Err(Fault::at(
                        number,
                        "this ground has no board of its own; put it below its Sokoban board",
                    ));
                }
                continue;
            }
            let named = klotski::text::find(lines, &gap.items, self.game);
            if let Some((GameKind::Klotski, height)) = named {
                return Ok((gap, Some(Found::Klotski(height))));
            }
            let is_framed = may_switch && !options.has_rules() && frame::is_ahead(lines, 0);
            self.is_sokoban = !is_framed && (self.is_sokoban || (may_switch && self.sokoban.is_sure(lines)));
            let board = if self.game == Some(GameKind::Klotski) && named.is_none() {
                None
            } else if self.is_sokoban {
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
            let named = gap.items.last().filter(|item| item.key().is_some()).and_then(|item| game_in(item.text()));
            self.game = named.filter(|&game| self.is_first && game == GameKind::Klotski).or(self.game);
        }
        Ok((gap, None))
    }
}

/// More rows than any board has.
const MOST_ROWS: usize = 300;

/// A partial board, which is no level yet: the one block of rows in `input`, and the line of its first. Titles and
/// comments are passed over.
pub(crate) fn read_room(
    input: impl Read + Send,
    file: &str,
    game: GameKind,
    maker: Maker,
) -> Result<(Room, usize), ReadError> {
    room_in(input, game, maker).map_err(|fault| fault.in_file(file))
}

fn room_in(input: impl Read + Send, game: GameKind, maker: Maker) -> Result<(Room, usize), Fault> {
    let (mut lines, mut rows, mut first) = (Lines::new(input, None)?, Vec::new(), None);
    for line in lines.by_ref().filter(|line| (maker.is_room_row)(&line.text)).take(MOST_ROWS) {
        let first = *first.get_or_insert(line.number);
        if line.number != first + rows.len() {
            let cause = format!("a second board begins here; a room is one block of rows, like that from line {first}");
            return Err(Fault::at(line.number, cause));
        }
        rows.push(plain_spaces(line.text));
    }
    lines.check()?;
    Ok((Room::new(rows), first.ok_or_else(|| Fault::new(format!("no rows of a {game} board found")))?))
}
