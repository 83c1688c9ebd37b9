//! What a rewrite may lose: the one rule for every command and editor that replaces a file by its own levels.
//!
//! What a person typed or played stays, or nothing is written. What can be worked out again may go, with a note.

use std::collections::BTreeSet;

use super::splice::Splice;
use crate::format::{Entry, Format, Legend, Reader};
use crate::ops::context::Listener;
use crate::ops::diagnostic::level_name;
use crate::ops::error::{Error, ErrorKind};
use crate::pack::fields::{Origin, holds, origin};
use crate::pack::{GameKind, Record, SavedGame, Status};
use crate::target::HAS_SYSTEM;

/// What a format may lack a place for, though the board has it too.
const ON_THE_BOARD: [&str; 2] = ["piece names", "list of pieces"];

/// What is known of the file that is rewritten. Fields are named as [`Writer::losses`](crate::format::Writer::losses)
/// does.
#[derive(Default)]
pub struct Rewrite {
    /// Its text and format, unless it is too large to keep its layout.
    old: Option<(Vec<u8>, Format)>,
    legend: Option<Legend>,
    /// What it has beside its records, which only its layout keeps.
    unread: Vec<String>,
    /// The same for levels that were read only in part.
    cut: Vec<String>,
    /// What the output lacks in any layout.
    lacking: Vec<String>,
    /// The fields that its levels had, or have been given to hold what they had.
    had: BTreeSet<&'static str>,
    /// The stored results that no new one took the place of.
    dropped: BTreeSet<&'static str>,
    has_recipe: bool,
    has_other_than_klotski: bool,
    /// Whether the levels that stay keep even an `index` that is out of date.
    pub leaves_indices: bool,
}

/// A level as its file has it. An id that does not fit the board stays, since it shows that the claims are stale.
pub fn as_stored(Entry { record, stated_id, .. }: Entry) -> Record {
    Record { id: stated_id, ..record }
}

/// Whether a part of the level's text got into no record.
fn is_cut(entry: &Entry) -> bool {
    // A sound board that is rejected all the same stands beside a field that could not be read.
    entry.puzzle.is_err() && (entry.record.board.is_empty() || entry.record.checked_board().is_ok())
}

impl Rewrite {
    /// For the file that `old` reads in the symbols of `legend`, with its `text` if the layout is to stay.
    pub fn of(mut old: Reader, text: Option<Vec<u8>>, legend: Option<&Legend>) -> Self {
        let mut rewrite =
            Self { old: text.map(|text| (text, old.format())), legend: legend.cloned(), ..Self::default() };
        rewrite.has_recipe = old.header().recipe.is_some();
        for entry in &mut old {
            match entry {
                Ok(entry) => {
                    rewrite.had.extend(entry.record.names());
                    rewrite.has_other_than_klotski |= entry.record.game != Some(GameKind::Klotski);
                    // We count from 1, so that is the user's own numbering.
                    rewrite.leaves_indices |= entry.stated_index == Some(0);
                    let part = is_cut(&entry).then(|| format!("what cannot be read of {}", level_name(&entry.record)));
                    rewrite.cut.extend(part);
                }
                Err(error) => rewrite.lacking.push(format!("the text that cannot be read: {error}")),
            }
        }
        rewrite.unread.extend(old.has_comments().then(|| "the file's comments".to_owned()));
        rewrite
    }

    /// For an editor, where a person may have typed any field, and a level may change in any way.
    pub fn by_editor(mut self) -> Self {
        self.had.extend(["title", "author", "world", "notes", "saved_games"]);
        self.lacking.append(&mut self.cut);
        self
    }

    /// Notes that the output lacks this `part`.
    pub fn lacks(&mut self, part: String) {
        self.lacking.push(part);
    }

    /// Gives `record`, the new results for `entry`, the moves that were stored with it.
    pub fn carry_over(&mut self, entry: &Entry, record: &mut Record) {
        let (old, name) = (&entry.record, || level_name(&entry.record));
        let Ok(puzzle) = &entry.puzzle else { return self.lacks(format!("{}, which is malformed", name())) };
        if record.status == Some(Status::Invalid) && old.status != record.status {
            return self.lacks(format!("{}, which has a false claim", name()));
        }
        let is_unsaved = |moves: &&String| !old.saved_games.iter().any(|game| game.moves.eq_ignore_ascii_case(moves));
        match (old.solution.as_ref().filter(is_unsaved), &record.solution) {
            (Some(_), None) => self.lacks(format!("the stored solution of {}", name())),
            (Some(stored), Some(found)) if stored != found => {
                let is_outdone = puzzle.replay(stored).ok().zip(puzzle.replay(found).ok()).is_some_and(|(old, new)| {
                    new.moves <= old.moves && new.pushes <= old.pushes && new.steps <= old.steps
                });
                if !is_outdone {
                    let title = Some("Earlier moves".to_owned());
                    record.saved_games.push(SavedGame { title, moves: stored.clone(), notes: Vec::new() });
                    self.had.insert("saved_games");
                }
            }
            _ => {}
        }
        let is_result = |name: &&str| origin(name) == Origin::Search && !["reason", "lower_bound"].contains(name);
        self.dropped.extend(old.names().filter(is_result).filter(|name| record.names().all(|kept| kept != *name)));
    }

    /// The `new` text of the levels in the layout of the old, if it can have that.
    pub fn in_old_layout(&self, new: &[u8], format: Format, legend: Option<&Legend>) -> Option<Vec<u8>> {
        let is_sokoban_text = |format| matches!(format, Format::Sok | Format::Xsb | Format::Boxoban);
        let is_alike = |read_as| read_as == format || is_sokoban_text(read_as) && is_sokoban_text(format);
        let (old, _) = self.old.as_ref().filter(|(_, read_as)| HAS_SYSTEM && is_alike(*read_as))?;
        let (renumbers, is_klotski) = (!self.leaves_indices, !self.has_other_than_klotski);
        Splice { format, old_legend: self.legend.as_ref(), legend, renumbers, is_klotski }.apply(old, new)
    }

    /// All that would be lost for good, if the new file `keeps_layout` or not, and its `format` had no place for `unheld`.
    pub fn losses(&self, keeps_layout: bool, format: Format, unheld: &[String]) -> Vec<String> {
        let is_precious = |name: &&String| match holds(name) {
            Some(_) => origin(name) == Origin::Person && self.had.contains(name.as_str()),
            None => !ON_THE_BOARD.contains(&name.as_str()),
        };
        let mut unheld = BTreeSet::from_iter(unheld.iter().filter(is_precious).map(String::as_str));
        // JSON Lines leave it out without a word.
        unheld.extend((self.has_recipe && !holds_recipe(format)).then_some("recipe"));
        let unheld = unheld.into_iter().map(|name| {
            let part = if name == "saved_games" { "stored moves" } else { name };
            format!("the {part}, for which {format} has no place")
        });
        self.lacking
            .iter()
            .chain(self.cut.iter().chain(&self.unread).filter(|_| !keeps_layout))
            .cloned()
            .chain(unheld)
            .collect()
    }

    /// Says what went that can be had again, once the file has been replaced.
    pub fn tell_dropped(&self, listener: &Listener) {
        if !self.dropped.is_empty() {
            let names = Vec::from_iter(self.dropped.iter().copied()).join(", ");
            listener.note(format!("dropped, since this run did not prove them again: {names}"));
        }
    }
}

/// Ends an operation that would replace its input at the cost of `losses`.
pub fn refusal_to_lose(losses: &[String]) -> Error {
    const NAMED: usize = 10;
    let more = losses.len().checked_sub(NAMED).filter(|&more| more > 0).map(|more| format!("{more} more"));
    let list = Vec::from_iter(losses.iter().take(NAMED).cloned().chain(more)).join("; ");
    Error::new(ErrorKind::Refused, ". Write to another file, or accept that with `force`")
        .after(format_args!("nothing was written, so as not to lose {list}"))
}

/// Whether a file in `format` keeps the recipe of its levels.
pub fn holds_recipe(format: Format) -> bool {
    matches!(format, Format::Yaml | Format::Json)
}
