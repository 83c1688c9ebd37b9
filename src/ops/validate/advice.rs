//! Repairs and remarks, which change no verdict.

use crate::design;
use crate::format::{Duplicates, Entry};
use crate::game::{Finding, Fingerprint};
use crate::pack::{Check, Status, Trick, Tricks};
use crate::search::Limits;

/// What can be said of one level without knowing the others.
#[derive(Default)]
pub struct Advice {
    spare_floor: Option<Finding>,
    room: Option<Fingerprint>,
    trick: Option<Trick>,
}

/// The levels that came before.
#[derive(Default)]
pub struct Earlier {
    /// By their rooms, and by their tricks.
    levels: Duplicates,
    tricks: Tricks,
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
        let mut solutions = [&entry.record.solution, &check.record.solution].into_iter().flatten();
        let trick = solutions.find_map(|solution| Trick::of(puzzle, solution));
        Self {
            spare_floor: design::spare_floor(puzzle, &check.record),
            room: Some(puzzle.game().id_without_start()),
            trick,
        }
    }

    /// A duplicate has its warning, and needs no word on its room or its trick.
    pub fn remarks(self, entry: &Entry, is_duplicate: bool, earlier: &mut Earlier) -> Vec<Finding> {
        let Ok(puzzle) = &entry.puzzle else { return Vec::new() };
        let trick = self.trick.map(|trick| earlier.tricks.insert(&trick).0);
        let mut first_with = |key: Option<Fingerprint>| earlier.levels.earlier(entry, key?).filter(|_| !is_duplicate);
        let same_room = first_with(self.room).map(|first| {
            Finding::new(format!("has the {} of {first}", puzzle.game().lasting_parts()))
                .help("only the start differs; `filter` with `distinct_rooms` keeps the first")
        });
        let same_trick = first_with(trick).map(|first| {
            Finding::new(format!("is solved like {first}"))
                .help("it repeats that trick; `filter` with `distinct_solutions` keeps the first")
        });
        self.spare_floor.into_iter().chain(same_room).chain(same_trick).collect()
    }
}
