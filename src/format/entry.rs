//! One level as it was found in a file.

use std::sync::Arc;

use crate::game::{Finding, Spot};
use crate::pack::{GameKind, Puzzle, Record};

/// One level as it was found in a file, well-formed or not.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its credits and claims as read, with `index`, `id`, `game` and `board` filled in. A
    /// malformed level keeps its rows as they were written.
    pub record: Record,
    /// The checked level, or what is wrong with it.
    pub puzzle: Result<Puzzle, Finding>,
    /// Where it stands.
    pub source: Source,
    /// The `id` that the file gave, which an edit may have made untrue.
    pub stated_id: Option<String>,
    /// Oddities of the text that did not stop it being read.
    pub remarks: Vec<Finding>,
    /// What the reader took where the file did not say, such as the target of a jam.
    pub(crate) choices: Vec<Finding>,
    /// The `index` that the file gave, which differs from the record's once levels have been moved.
    pub(crate) stated_index: Option<usize>,
    /// The record as it was written, where the reader was asked to keep that.
    pub(crate) fields: Option<serde_json::Map<String, serde_json::Value>>,
}

/// How the remark on a key inside one of our fields, which became a note, begins.
pub(super) const UNKNOWN_FIELD: &str = "has an unknown field";

/// How the choice of a target begins.
pub(super) const CHOSEN_TARGET: &str = "was read with the target";

impl Entry {
    /// The choices that its record does not show.
    pub(crate) fn choices_besides_target(&self) -> impl Iterator<Item = &Finding> {
        self.choices.iter().filter(|choice| !choice.message.starts_with(CHOSEN_TARGET))
    }

    /// `record.board` holds the rows as written.
    pub(super) fn new(mut record: Record, puzzle: Result<Puzzle, Finding>, source: Source) -> Self {
        let stated_id = record.id.take();
        if let Ok(puzzle) = &puzzle {
            record.set_puzzle(puzzle);
        }
        Self {
            record,
            puzzle,
            source,
            stated_id,
            remarks: Vec::new(),
            choices: Vec::new(),
            stated_index: None,
            fields: None,
        }
    }

    /// A level of which not even the rows could be read.
    pub(super) fn unreadable(game: Option<GameKind>, finding: Finding, start: Position) -> Self {
        Self::new(Record { game, ..Record::default() }, Err(finding), Source::new(start, Vec::new()))
    }
}

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
}

impl Position {
    pub(super) fn line_start(line: usize) -> Self {
        Self { line, column: 1 }
    }

    /// Where `text`, which starts here, ends.
    pub(super) fn after(self, text: &str) -> Self {
        match text.rsplit_once('\n') {
            Some((_, last)) => Self { line: self.line + text.matches('\n').count(), column: last.chars().count() + 1 },
            None => Self { column: self.column + text.chars().count(), ..self },
        }
    }
}

/// Where a level and its cells stand in their file.
#[derive(Clone, Debug)]
pub struct Source {
    pub(super) file: Arc<str>,
    start: Position,
    places: Vec<Place>,
}

/// Where some cells were written.
#[derive(Clone, Copy, Debug)]
pub(super) enum Place {
    /// The next row, with its cells `stride` characters apart; 0 if it is encoded.
    Row { start: Position, stride: usize },
    /// One cell, which a line of its own describes.
    Cell(Spot, Position),
}

impl Place {
    pub fn row(start: Position) -> Self {
        Self::Row { start, stride: 1 }
    }
}

impl Source {
    pub(super) fn new(start: Position, places: Vec<Place>) -> Self {
        Self { file: Arc::default(), start, places }
    }

    /// The name that the reader was given.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// Where the level begins.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Where a cell of the board was written, if it was.
    pub fn locate(&self, spot: Spot) -> Option<Position> {
        if let Some(Place::Row { start, stride }) = self.places.get(spot.row) {
            return Some(Position { line: start.line, column: start.column + spot.column * stride });
        }
        self.places.iter().rev().find_map(|place| match place {
            Place::Cell(cell, position) if *cell == spot => Some(*position),
            _ => None,
        })
    }
}
