//! The checks that need a level's file: its stated id, and the levels before it.

use std::collections::hash_map;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::entry::Entry;
use crate::game::{Finding, Fingerprint};
use crate::pack::{Check, Status};
use crate::search::Limits;

impl Entry {
    /// [`Record::check`](crate::pack::Record::check), for a level that may be malformed.
    pub fn check(&self, limits: &Limits, threads: usize) -> Check {
        let mut check = match &self.puzzle {
            Ok(puzzle) => self.record.check(puzzle, limits, threads),
            Err(finding) => {
                let mut record = self.record.clone().without_claims();
                (record.status, record.reason) = (Some(Status::Invalid), Some(finding.message.clone()));
                Check { record, errors: vec![finding.clone()], ..Check::default() }
            }
        };
        if let Some((stated, id)) = self.stated_id.as_ref().zip(self.record.id.as_ref())
            && !stated.eq_ignore_ascii_case(id)
        {
            let finding = Finding::new(format!("claims the id {stated}, but its board has the id {id}"));
            check.reject(
                finding.help("the board was probably edited; remove the id, or rate the level again to renew it"),
            );
        }
        check.warnings.extend(self.remarks.iter().cloned());
        check
    }
}

/// The puzzles seen so far, in a few words of memory each.
#[derive(Debug, Default)]
pub struct Duplicates {
    files: Vec<Arc<str>>,
    /// The file, and the level in it.
    first: FxHashMap<Fingerprint, (u32, u32)>,
}

impl Duplicates {
    /// Remembers a level. Returns a warning if it was seen before, even mirrored or turned.
    pub fn note(&mut self, entry: &Entry) -> Option<Finding> {
        let earlier = self.earlier(entry, entry.puzzle.as_ref().ok()?.id())?;
        let finding = Finding::new(format!("is a duplicate of {earlier}"));
        Some(finding.help("it may be mirrored, turned or relabelled; `filter` with `dedupe` drops such copies"))
    }

    /// Remembers a level by `key`, and names the first that had it before.
    pub(crate) fn earlier(&mut self, entry: &Entry, key: Fingerprint) -> Option<String> {
        if self.files.last().is_none_or(|last| !Arc::ptr_eq(last, &entry.source.file)) {
            self.files.push(Arc::clone(&entry.source.file));
        }
        let here = (self.files.len() as u32 - 1, entry.record.index as u32);
        let (file, index) = match self.first.entry(key) {
            hash_map::Entry::Occupied(first) => *first.get(),
            hash_map::Entry::Vacant(place) => {
                place.insert(here);
                return None;
            }
        };
        let of_file = if file == here.0 { String::new() } else { format!(" of {}", self.files[file as usize]) };
        Some(format!("level {index}{of_file}"))
    }
}
