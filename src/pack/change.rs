//! A record whose level is turned, cropped, edited or solved anew. The table in `fields.rs` says which of the functions
//! here each field goes through.

use super::fields::{Origin, field_names, origin};
use super::{GameKind, Label, ListedPiece, Puzzle, Record, SavedGame};
use crate::game::{Direction, Finding, ReplayError, Spot};
use crate::{klotski, rush_hour};

/// What can happen to a level.
#[derive(Clone, Copy)]
pub(super) enum Change {
    /// A quarter clockwise.
    Turn,
    /// Rows and columns that play no part are cut off.
    Crop,
    /// It becomes another puzzle.
    Edit,
    /// A search is about to give it new results.
    Solve,
}

/// What the fields of a record are changed for.
#[derive(Default)]
pub(super) struct Changed<'a> {
    /// The level before the change, where moves must follow it.
    before: Option<&'a Puzzle>,
    /// The level after it, if that is well-formed.
    after: Option<&'a Puzzle>,
    /// Whether nobody will miss the solution, since a search stored it or a saved game has it too.
    is_spare: bool,
    /// What is left of moves that no longer work.
    notes: Vec<String>,
}

pub(super) fn keep<T>(_: &mut T, _: &mut Changed) {}

/// [`Record::set_puzzle`] writes these fields together.
pub(super) use keep as with_board;

pub(super) fn clear<T: Default>(field: &mut T, _: &mut Changed) {
    *field = T::default();
}

pub(super) fn list_pieces(pieces: &mut Vec<ListedPiece>, changed: &mut Changed) {
    *pieces = changed.after.filter(|_| !pieces.is_empty()).map(Puzzle::listed_pieces).unwrap_or_default();
}

fn turn_all<'a>(all: impl IntoIterator<Item = &'a mut String>, changed: &Changed) {
    if let Some(before) = changed.before {
        all.into_iter().for_each(|moves| *moves = before.game().turned_moves(moves));
    }
}

pub(super) fn turn_moves(moves: &mut Option<String>, changed: &mut Changed) {
    turn_all(moves, changed);
}

pub(super) fn turn_labels(labels: &mut [Label], changed: &mut Changed) {
    turn_all(labels.iter_mut().flat_map(|label| &mut label.actions), changed);
}

pub(super) fn turn_games(games: &mut [SavedGame], changed: &mut Changed) {
    turn_all(games.iter_mut().map(|game| &mut game.moves), changed);
}

pub(super) fn if_solving(solution: &mut Option<String>, changed: &mut Changed) {
    let dead = solution.take_if(|moves| changed.after.is_none_or(|level| level.replay(moves).is_err()));
    let played = dead.filter(|_| !changed.is_spare);
    changed.notes.extend(played.map(|moves| format!("Moves that do not solve this board: {moves}")));
}

pub(super) fn if_playable(games: &mut Vec<SavedGame>, changed: &mut Changed) {
    games.retain_mut(|game| {
        let title = game.title.as_deref().unwrap_or("Saved game");
        match changed.after.map(|level| level.replay(&game.moves)) {
            Some(Ok(_)) => true,
            Some(Err(ReplayError::Unfinished { .. })) if !title.to_lowercase().contains("solution") => true,
            _ => {
                changed.notes.push(format!("For an earlier board, {title} was {}", game.moves));
                changed.notes.append(&mut game.notes);
                false
            }
        }
    });
}

impl Record {
    fn change(&mut self, change: Change, before: Option<&Puzzle>, after: Option<&Puzzle>) {
        let is_saved = |moves: &String| self.saved_games.iter().any(|game| game.moves.eq_ignore_ascii_case(moves));
        let is_spare = self.status.is_some() || self.solution.as_ref().is_some_and(is_saved);
        let mut changed = Changed { before, after, is_spare, notes: Vec::new() };
        self.apply(change, &mut changed);
        self.notes.append(&mut changed.notes);
        if let Some(level) = after {
            self.set_puzzle(level);
        }
    }

    /// Turns `level`, which is this record's, a quarter clockwise.
    pub(crate) fn turn(&mut self, level: &mut Puzzle) {
        let before = level.clone();
        level.game_mut().turn();
        self.change(Change::Turn, Some(&before), Some(level));
    }

    /// Cuts off the rows and columns of `level`, which is this record's, that play no part.
    pub(crate) fn crop(&mut self, level: &mut Puzzle) {
        let before = level.game().board_size();
        level.game_mut().crop();
        if level.game().board_size() != before {
            self.change(Change::Crop, None, Some(level));
        }
    }

    /// Makes this the record of another `level`; `None` for a malformed one.
    pub(crate) fn edit(&mut self, level: Option<&Puzzle>) {
        self.change(Change::Edit, None, level);
    }

    /// The level and all that a person added to it, without any verdict, solution or number.
    #[must_use]
    pub(crate) fn without_claims(mut self) -> Self {
        self.change(Change::Solve, None, None);
        self
    }

    /// This record in the place of `old`, whose level it replaces: with its position, title, world, date and own fields.
    #[must_use]
    pub(crate) fn succeeding(self, old: &Self) -> Self {
        let pieces = self.checked_board().ok().filter(|_| !old.pieces.is_empty()).map(|level| level.listed_pieces());
        let Self { index, title, world, date, own, .. } = old.clone();
        Self { index, title, world, date, own, pieces: pieces.unwrap_or(self.pieces), ..self }
    }

    /// The level on its board, which must be written as packs store it.
    pub fn checked_board(&self) -> Result<Puzzle, Finding> {
        let (target, exit) = (self.target.as_deref().unwrap_or("A"), self.exit.unwrap_or(Direction::Right));
        match self.game.ok_or_else(|| Finding::new("names no game"))? {
            GameKind::Sokoban => {
                let ground = Some(&self.ground[..]).filter(|rows| !rows.is_empty());
                Puzzle::sokoban(self.rules.unwrap_or_default(), &self.board, ground)
            }
            GameKind::RushHour => rush_hour::Level::from_rows(&self.board, target, exit).map(Puzzle::from),
            GameKind::Klotski if self.own.0.contains_key("goal") => {
                Err(Finding::new("has a goal that is no row and column").help("write it like [3, 1], counting from 0"))
            }
            GameKind::Klotski => {
                let goal = self.goal.map(|[row, column]| Spot::new(row, column));
                klotski::Level::from_rows(&self.board, Some(target), goal).map(Puzzle::from)
            }
        }
    }

    /// This record with the board and the results of `drawn`, unless the board is its own. Credits, notes and own
    /// fields stay. So do stored moves that still work; those that a person played become notes if they do not.
    #[must_use]
    pub fn redrawn(mut self, drawn: Self) -> Self {
        let on_board = || {
            field_names().filter(|&name| origin(name) == Origin::Board && !["index", "id", "status"].contains(&name))
        };
        let written = |record: &Self| {
            let mut board = Self::default();
            on_board().for_each(|name| board.copy_field(name, record));
            board
        };
        if written(&self) == written(&drawn) {
            return self;
        }
        let level = drawn.checked_board().ok();
        self.edit(level.as_ref());
        self.id = level.map(|level| level.id().to_string());
        let is_result = |&name: &&str| {
            ["status", "solution"].contains(&name)
                || matches!(origin(name), Origin::Search | Origin::Explanation | Origin::Making)
        };
        on_board().chain(drawn.names().filter(is_result)).for_each(|name| self.copy_field(name, &drawn));
        self
    }
}
