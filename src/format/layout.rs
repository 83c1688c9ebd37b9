//! What the writing of a format provides.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::legend::Legend;
use super::record_fields::fields_in;
use crate::pack::{GameKind, Header, Record};

/// Fields that a reader works out again, or that only explain others.
const DERIVED: &[&str] =
    &["index", "id", "game", "board", "target", "exit", "status", "rating_reasons", "warnings", "remarks", "repairs"];

/// The text of one format.
pub trait Layout: Send + Sync {
    /// The only game that it holds.
    fn game(&self) -> Option<GameKind> {
        None
    }

    /// What stands before the levels. It is asked for once the first level has been laid out.
    fn begin(&self, _draft: &mut Draft) -> String {
        String::new()
    }

    /// The text of a level, or why there can be none.
    fn level(&self, record: &Record, draft: &mut Draft) -> Result<String, String>;

    fn end(&self, _count: usize) -> &'static str {
        ""
    }
}

/// A file that is being written.
#[derive(Default)]
pub struct Draft {
    pub header: Header,
    pub legend: Option<Legend>,
    /// The levels already written.
    pub count: usize,
    /// The world of the last level, and the number of that level within it.
    pub world: (Option<String>, usize),
    /// The columns of a table, which its first level settles.
    pub columns: Vec<&'static str>,
    /// The names of what the format had no place for.
    pub losses: BTreeSet<&'static str>,
}

impl Draft {
    pub fn lose(&mut self, name: &'static str, is_lost: bool) {
        self.losses.extend(is_lost.then_some(name));
    }

    pub fn lose_recipe(&mut self) {
        self.lose("recipe", self.header.recipe.is_some());
    }

    pub fn lose_header(&mut self) {
        self.lose("pack title", self.header.title.is_some());
        self.lose("pack author", self.header.author.is_some());
        self.lose("pack notes", !self.header.notes.is_empty());
        self.lose_recipe();
    }

    /// Notes every field of `record` that is neither `held` nor derived.
    pub fn lose_all_but(&mut self, held: &[&str], record: &Record) {
        let lost = fields_in(record).into_iter().filter(|name| !held.contains(name) && !DERIVED.contains(name));
        self.losses.extend(lost.map(|name| match name {
            // Only a status that has a reason says more than the solution does.
            "reason" => "status",
            // The pieces themselves are on the board.
            "pieces" => "list of pieces",
            _ => name,
        }));
    }

    /// `record` with its board in the legend's symbols.
    pub fn spelled<'a>(&self, record: &'a Record) -> Result<Cow<'a, Record>, String> {
        let Some(legend) = &self.legend else { return Ok(Cow::Borrowed(record)) };
        let mut spelled = record.clone();
        spelled.board = legend.spell(&record.board)?;
        Ok(Cow::Owned(spelled))
    }
}
