//! Repairs and remarks, which change no verdict.

use crate::design;
use crate::format::{Duplicates, Entry};
use crate::game::{Finding, Fingerprint};
use crate::pack::{Check, Status};
use crate::search::Limits;

/// What can be said of one level without knowing the others.
#[derive(Default)]
pub struct Advice {
    spare_floor: Option<Finding>,
    room: Option<Fingerprint>,
}

impl Advice {
    /// Also adds the repairs of an unsolvable level to its `check`.
    pub fn on(entry: &Entry, check: &mut Check, limits: &Limits) -> Self {
        let Ok(puzzle) = &entry.puzzle else { return Self::default() };
        if check.record.status == Some(Status::Unsolvable) {
            check.record.repairs = design::repairs(puzzle, limits);
        }
        if let Some(reason) = check.reason.as_mut().filter(|_| !check.record.repairs.is_empty()) {
            let edits = Vec::from_iter(check.record.repairs.iter().map(|edit| edit.text.as_str())).join("; or ");
            let cause = reason.help.take().map(|help| help + "; ").unwrap_or_default();
            reason.help = Some(format!("{cause}one edit makes it solvable: {edits}"));
        }
        Self { spare_floor: design::spare_floor(puzzle, &check.record), room: Some(puzzle.game().id_without_start()) }
    }

    /// `rooms` has the levels before `entry`. A duplicate has its warning, and needs no word on its room.
    pub fn remarks(self, entry: &Entry, is_duplicate: bool, rooms: &mut Duplicates) -> Vec<Finding> {
        let earlier = self.room.and_then(|room| rooms.earlier(entry, room)).filter(|_| !is_duplicate);
        let same_room = earlier.zip(entry.puzzle.as_ref().ok()).map(|(earlier, puzzle)| {
            Finding::new(format!("has the {} of {earlier}", puzzle.game().lasting_parts()))
                .help("only the start differs; `filter` with `distinct_rooms` keeps the first")
        });
        self.spare_floor.into_iter().chain(same_room).collect()
    }
}
