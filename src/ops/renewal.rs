//! What becomes of the results that were stored with a level, when a command works out others or finds it edited.

use super::labels::labels;
use crate::format::Entry;
use crate::pack::fields::{Origin, origin};
use crate::pack::{Puzzle, Record, Status};
use crate::search::{Limits, Meter};

/// States for a search that proves a level's numbers where its id does not vouch for them.
const STATES_TO_CHECK: u64 = 1_000_000;

/// What became of the numbers of a level that is copied.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Claims {
    /// It has none, or nothing speaks against them.
    Kept,
    /// Its board was edited, so they were worked out again or dropped.
    Renewed,
    /// No id vouches for them, and a search did not confirm them.
    Unproved,
}

/// For a level that is copied to another format: if its board was edited, renews its results by a brief search.
pub(super) fn renew_if_edited(entry: &mut Entry, limits: &Limits) -> Claims {
    let limits = &Limits { states: Some(STATES_TO_CHECK), ..limits.clone() };
    let (Ok(level), record) = (&entry.puzzle, &entry.record) else { return Claims::Kept };
    let (status, has_numbers) = (record.status, numbers(record).next().is_some());
    // A map, or a table with the user's columns, has no id. There only false results of a search show an edit.
    if entry.stated_id.is_none() && record.solution.is_some() && has_numbers {
        let check = record.check(level, limits, 1);
        if check.errors.is_empty() && check.unchecked.is_empty() {
            return Claims::Kept;
        } else if check.errors.is_empty() || status != Some(Status::Solved) {
            return Claims::Unproved;
        }
    } else if !has_stale_id(entry) {
        return Claims::Kept;
    }
    let stored = Stored::of(entry, true);
    let (Ok(level), record) = (&entry.puzzle, &mut entry.record) else { return Claims::Kept };
    record.edit(Some(level));
    let found = has_numbers.then(|| record.check(level, limits, 1).record);
    if let Some(found) = found.filter(|found| status.is_some() && found.min_moves.is_some()) {
        (record.status, record.solution) = (found.status, found.solution);
    }
    stored.renew(record, level, limits);
    if has_numbers { Claims::Renewed } else { Claims::Kept }
}

/// Whether the board is no longer the one that its id was stored with.
fn has_stale_id(entry: &Entry) -> bool {
    entry.stated_id.as_ref().zip(entry.record.id.as_ref()).is_some_and(|(stated, id)| !stated.eq_ignore_ascii_case(id))
}

/// The names of the numbers that `record` claims to be proved.
fn numbers(record: &Record) -> impl Iterator<Item = &'static str> + use<> {
    record
        .names()
        .filter(|name| origin(name) == Origin::Search && !["pieces", "reason", "lower_bound", "labels"].contains(name))
}

/// The results that a level was stored with, if it had any that a command might not give it again.
pub(super) struct Stored(Option<Record>);

impl Stored {
    /// Those of `entry`, which loses all that is untrue if its board was edited. A mirrored board keeps its id, and
    /// shows the edit only by its solution.
    pub fn of(entry: &mut Entry, renews_numbers: bool) -> Self {
        let (Ok(level), record) = (&entry.puzzle, &entry.record) else { return Self(None) };
        let stored = (renews_numbers || !record.labels.is_empty()).then(|| match renews_numbers {
            true => record.clone(),
            false => Record { labels: record.labels.clone(), ..Record::default() },
        });
        if has_stale_id(entry) || record.solution.as_ref().is_some_and(|moves| level.replay(moves).is_err()) {
            entry.record.edit(Some(level));
            entry.stated_id.clone_from(&entry.record.id);
        }
        Self(stored)
    }

    /// Works out again those that the new `record` of `level` lacks, as far as `limits` allow.
    pub fn renew(&self, record: &mut Record, level: &Puzzle, limits: &Limits) {
        let (Some(stored), Some(solution)) = (&self.0, record.solution.clone()) else { return };
        let clock = Meter::new(limits);
        let missing = Vec::from_iter(numbers(stored).filter(|name| record.names().all(|has| has != *name)));
        if !missing.is_empty() {
            let mut claims = Record { solution: Some(solution.clone()), ..Record::default() };
            missing.iter().for_each(|name| claims.copy_field(name, stored));
            let proved = claims.check(level, limits, 1).record;
            missing.iter().for_each(|name| record.copy_field(name, &proved));
            record.lower_bound.take_if(|_| missing.contains(&"min_moves") && proved.min_moves.is_some());
        }
        if record.rating_reasons.is_empty() && record.rating.is_some() && record.rating == stored.rating {
            record.rating_reasons.clone_from(&stored.rating_reasons);
        }
        if record.labels.is_empty() && !stored.labels.is_empty() {
            record.labels = labels(level, &solution, &clock.remaining()).unwrap_or_default();
        }
    }
}
