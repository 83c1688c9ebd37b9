//! The part of a request that says what to read.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::selection::Selection;
use crate::format::{Format, Legend, ReadOptions};
use crate::game::{Direction, Size};
use crate::pack::{GameKind, Record};
use crate::tiles::pushing::RuleSet;

/// What to read: `files`, then `text`, then `levels`. What is not set is recognised from the content.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Input {
    /// Level files or folders of them; `-` is standard input.
    pub files: Vec<PathBuf>,
    /// What a level file would hold, in any format.
    pub text: Option<String>,
    /// Each a record with the fields of JSON Lines, or only its board, as text or a list of rows.
    pub levels: Vec<Value>,
    /// Only these levels of each file.
    pub level: Option<Selection>,
    /// The format of `files` and `text`.
    pub input_format: Option<Format>,
    /// The game of levels that do not name theirs.
    pub game: Option<GameKind>,
    /// Sokoban: the rules of levels for which the file names none.
    pub rules: Option<RuleSet>,
    /// The symbols that the boards are written in.
    pub legend: Option<Legend>,
    /// The encoding of `files`, such as `windows-1252`.
    pub encoding: Option<String>,
    /// Rush Hour and Klotski: the piece that must get out, or reach the goal.
    pub target: Option<String>,
    /// Klotski: the row and the column, from 0, that the target's top left corner must reach.
    pub goal: Option<[usize; 2]>,
    /// Rush Hour: the side that the exit is on.
    pub exit: Option<Direction>,
    /// Rush Hour: the size of a board that is given as a list of cars or as one string.
    pub size: Option<Size>,
    /// Rush Hour: whether the rows and columns of a list of cars count from 0 or from 1.
    pub count_from: Option<usize>,
    /// Sokoban: whether a board that is open at its edge has a wall around it.
    pub edge_is_wall: bool,
    /// JSON and YAML: the key that the boards or lists of cars are under, or several with dots between them.
    pub boards_at: Option<String>,
}

impl Input {
    /// All the levels of a file or folder.
    pub fn file(path: impl Into<PathBuf>) -> Self {
        Self { files: vec![path.into()], ..Self::default() }
    }

    /// The levels of `records`, whose numbers count as claims.
    pub fn records<'a>(records: impl IntoIterator<Item = &'a Record>) -> Self {
        Self { levels: records.into_iter().map(|record| serde_json::json!(record)).collect(), ..Self::default() }
    }

    pub(super) fn read_options(&self) -> ReadOptions {
        let Self { input_format: format, game, exit, size, .. } = *self;
        let mut options = ReadOptions::default();
        (options.format, options.game, options.exit, options.size) = (format, game, exit, size);
        (options.encoding, options.target) = (self.encoding.clone(), self.target.clone());
        (options.rules, options.count_from, options.edge_is_wall) = (self.rules, self.count_from, self.edge_is_wall);
        options.goal = self.goal;
        options.boards_at.clone_from(&self.boards_at);
        options.legend.clone_from(&self.legend);
        options
    }
}
