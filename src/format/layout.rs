//! What the writing of a format provides.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::legend::Legend;
use crate::pack::fields::{Origin, origin};
use crate::pack::{FORMAT_VERSION, GameKind, Header, Record};

/// The text of one format.
pub trait Layout: Send + Sync {
    /// The games that it holds.
    fn games(&self) -> &'static [GameKind] {
        GameKind::ALL
    }

    /// Whether it has a place for a level's `rules` and `ground`.
    fn holds_rules(&self) -> bool {
        self.games() == GameKind::ALL
    }

    /// How much text of the first levels waits for what stands before them, which depends on them.
    fn held_bytes(&self, _draft: &Draft) -> usize {
        0
    }

    /// The `text` of a level that waited, as it must be now that more are known.
    fn released(&self, text: String, _draft: &Draft) -> String {
        text
    }

    /// What stands before the levels. It is asked for once the first have been laid out.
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
    /// The version of the pack format that the header states, or will.
    pub version: u32,
    /// Whether someone waits for each level, so that none is held back if the format can do without.
    pub is_awaited: bool,
    /// The levels already written.
    pub count: usize,
    /// The world of the last level, and the number of that level within it.
    pub world: (Option<String>, usize),
    /// Whether the text of the last level ends in a line such as `Title: Cellar`.
    pub ends_in_credit: bool,
    /// The columns of a table beside levelsmith's.
    pub own_columns: Vec<String>,
    /// Whether what stands before the levels has been written, so that a table can get no more columns.
    pub has_begun: bool,
    /// The names of what the format had no place for.
    pub losses: BTreeSet<String>,
}

/// Enough for ten thousand levels, and so for any pack that is edited by hand.
pub const HELD_BYTES: usize = 4 << 20;

impl Draft {
    /// How much of a pack waits for its header, whose version depends on the levels.
    pub fn held_for_version(&self) -> usize {
        if self.is_awaited || self.version == FORMAT_VERSION { 0 } else { HELD_BYTES }
    }

    /// `record` as a level of a pack. If the header has gone out with too low a version, the level states its own.
    pub fn in_pack<'a>(&self, record: &'a Record) -> Result<Cow<'a, Record>, String> {
        let mut record = self.spelled(record)?;
        if self.has_begun && record.format_version() > self.version {
            let version = record.format_version();
            record.to_mut().own.insert("format", version);
        }
        Ok(record)
    }

    pub fn lose(&mut self, name: &str, is_lost: bool) {
        if is_lost && !self.losses.contains(name) {
            self.losses.insert(name.to_owned());
        }
    }

    pub fn lose_own(&mut self, name: &str) {
        self.lose(&format!("own field {name:?}"), true);
    }

    /// Notes all that a header has beside its title, author and notes.
    pub fn lose_all_but_credits(&mut self) {
        self.lose_recipe();
        self.losses.extend(self.header.own.names().map(|name| format!("pack field {name:?}")));
    }

    pub fn lose_recipe(&mut self) {
        self.lose("recipe", self.header.recipe.is_some());
    }

    pub fn lose_header(&mut self) {
        self.lose("pack title", self.header.title.is_some());
        self.lose("pack author", self.header.author.is_some());
        self.lose("pack notes", !self.header.notes.is_empty());
        self.lose_all_but_credits();
    }

    /// Notes every field of `record` that is not `held`, unless a reader works it out or it only explains others.
    pub fn lose_all_but(&mut self, held: &[&str], record: &Record) {
        for name in record.names().filter(|name| !held.contains(name)) {
            match name {
                // Only a status that has a reason says more than the solution does.
                "reason" => self.lose("status", true),
                // The pieces themselves are on the board.
                "pieces" => self.lose("list of pieces", true),
                _ => self.lose(name, !matches!(origin(name), Origin::Board | Origin::Explanation)),
            }
        }
        record.own.names().for_each(|name| self.lose_own(name));
    }

    /// `record` with its board in the legend's symbols.
    pub fn spelled<'a>(&self, record: &'a Record) -> Result<Cow<'a, Record>, String> {
        let Some(legend) = &self.legend else { return Ok(Cow::Borrowed(record)) };
        let mut spelled = record.clone();
        (spelled.board, spelled.ground) = (legend.spell(&record.board)?, legend.spell(&record.ground)?);
        Ok(Cow::Owned(spelled))
    }
}
