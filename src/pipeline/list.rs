//! Sections that list every jam of a board, in place of drawing for their slots.
//!
//! The list comes in parts, which run on any thread and are handed over in order. Each level takes the next slot. Its
//! draw has that slot and, for an attempt, a code for its part, from which a stopped run goes on.

use std::ops::Range;
use std::sync::Arc;

use super::draws::Draws;
use super::fill::{Filler, Filling, Made, OnProgress};
use super::plan::{Candidate, Draw, Section};
use super::report::{Parts, Shortfall};
use super::{Error, Generated};
use crate::game::{Fate, Fingerprint, Found, Request, Tally};
use crate::pack::{Record, Shard, Trick};
use crate::rush_hour::{Catalogue, Level};
use crate::search::Cancel;
use crate::target::IS_DOWNLOADED;

/// The parts that each thread may run ahead of a slow one, which bounds the levels in memory.
const PARTS_AHEAD: usize = 64;

/// What one shard lists.
pub(super) struct List {
    catalogue: Catalogue,
    parts: Range<usize>,
    /// Whether no count ends it early.
    pub is_open: bool,
}

impl List {
    pub fn new(request: &Request, shard: Shard, is_open: bool) -> Result<Self, String> {
        let catalogue = Catalogue::new(request)?;
        let end_of = |number: usize| (catalogue.parts() as u128 * number as u128 / shard.of as u128) as usize;
        Ok(Self { parts: end_of(shard.number - 1)..end_of(shard.number), catalogue, is_open })
    }
}

/// How far a list has come.
#[derive(Default)]
pub(super) struct Listing {
    /// The parts of its shard that are finished, and the levels that the next has given.
    done: usize,
    taken: usize,
    /// Whether it also leaves out the variations of what has been seen, and what is solved like it.
    pub is_strict: bool,
    /// The ids and families of its levels, if other worlds must avoid them. The list itself has mirror images.
    pub made: Vec<(Fingerprint, Fingerprint)>,
}

/// The parts that are still to come, and the rest of the current one.
pub(super) struct OpenParts {
    parts: Draws<Vec<Candidate>>,
    current: Option<std::vec::IntoIter<Candidate>>,
}

impl Section {
    /// The levels of the part at `place` in its shard.
    fn part(&self, place: usize, cancel: &Cancel) -> Vec<Candidate> {
        let Some(list) = self.list.as_ref().filter(|_| !IS_DOWNLOADED) else { return Vec::new() };
        let candidate = |Found { level, family, assessment }: Found<Level>| {
            let level = self.generated(level.into(), assessment);
            Candidate { id: level.puzzle.id(), family, trick: None, level }
        };
        list.catalogue.part(list.parts.start + place, cancel).into_iter().map(candidate).collect()
    }
}

impl Filler {
    /// Starts on the parts that `list` still lacks.
    pub fn open_list(&mut self, section: &Arc<Section>, list: &List, filling: &Filling) -> OpenParts {
        let (done, all, section) = (filling.listing.done, list.parts.len(), Arc::clone(section));
        self.report.progress.parts = Some(Parts { done, all });
        let firsts = (done..all).map(|slot| Draw { slot, attempt: 0 });
        // A part needs no second try.
        let work = move |draw: Draw, _: &mut Tally, cancel: &Cancel| {
            Some(if draw.attempt == 0 { section.part(draw.slot, cancel) } else { Vec::new() })
        };
        OpenParts {
            parts: Draws::start(firsts, work, self.threads, PARTS_AHEAD * self.threads, &self.cancel),
            current: None,
        }
    }

    /// The next level of the list, unless it has ended or no slot is left.
    pub fn list_next(
        &mut self,
        section: &Section,
        filling: &mut Filling,
        open: &mut OpenParts,
        on_progress: OnProgress,
    ) -> Option<Made> {
        let (list, slot) = (section.list.as_ref()?, section.slot(filling.filled).filter(|_| self.room() > 0)?);
        while filling.listing.done < list.parts.len() {
            let listing = &mut filling.listing;
            if open.current.is_none() {
                let Some(part) = open.parts.next() else {
                    self.report.cancelled = true;
                    return None;
                };
                open.parts.close_slot();
                let levels = self.unseen(part.found.unwrap_or_default(), listing);
                open.current = Some(Vec::from_iter(levels.into_iter().skip(listing.taken)).into_iter());
            }
            if let Some(mut candidate) = open.current.as_mut().and_then(Iterator::next) {
                let draw = Draw { slot, attempt: self.code(section, listing.done) };
                candidate.level.record.draw = Some(draw.number());
                self.note_listed(list, filling, &candidate);
                self.report.tally.record(Fate::Kept);
                on_progress(self.report.progress);
                return Some(Made { draw, candidate });
            }
            (listing.done, listing.taken, open.current) = (listing.done + 1, 0, None);
            self.report.progress.parts = Some(Parts { done: listing.done, all: list.parts.len() });
            on_progress(self.report.progress);
        }
        // One shard may well have nothing.
        if !list.is_open || filling.filled == 0 && list.parts.len() == list.catalogue.parts() {
            self.report.shortfalls.push(Shortfall::of(section, filling.filled));
        }
        None
    }

    fn unseen(&mut self, mut levels: Vec<Candidate>, listing: &Listing) -> Vec<Candidate> {
        levels.retain(|Candidate { id, family, level: Generated { puzzle, record }, .. }| {
            let trick = || Trick::of(puzzle, record.solution.as_ref()?);
            let is_new = match listing.is_strict {
                true => self.seen.admits(*id, *family, 0, &[]) && !self.seen.has_trick(trick().as_ref()),
                false => !self.seen.has_puzzle(*id),
            };
            if !is_new {
                self.report.tally.record(Fate::Duplicate);
            }
            is_new
        });
        levels
    }

    fn note_listed(&mut self, list: &List, filling: &mut Filling, candidate: &Candidate) {
        let report = &mut self.report;
        report.progress.made += 1;
        let wanted = report.progress.wanted + usize::from(list.is_open);
        report.progress.wanted = report.recipe.stop_after.map_or(wanted, |most| wanted.min(most));
        filling.filled += 1;
        filling.listing.taken += 1;
        filling.listing.made.extend((report.recipe.worlds.len() > 1).then_some((candidate.id, candidate.family)));
    }

    /// What a draw has for the part at `place`. It follows the settings, so that a run which is resumed with others
    /// differs from its first level.
    fn code(&self, section: &Section, place: usize) -> u32 {
        let recipe = &self.report.recipe;
        let excluded = recipe.exclude.iter().flat_map(|exclusion| &exclusion.fingerprint);
        let shift = excluded.fold(section.request.slot.phase, |shift, fingerprint| {
            shift ^ Fingerprint::of("excluded", fingerprint.as_bytes()).0
        });
        let part = section.list.as_ref().map_or(0, |list| list.parts.start) + place;
        ((shift / 2 + part as u64) % u64::from(Draw::ATTEMPTS_PER_SLOT)) as u32
    }

    /// Counts a level of an earlier run as the next of the list, and tells its place in its part.
    pub fn take_listed(
        &mut self,
        section: &Section,
        filling: &mut Filling,
        made: &Made,
    ) -> Result<usize, &'static str> {
        let (place, listing) = (self.place_of(section, made.draw), &mut filling.listing);
        let list = section.list.as_ref().filter(|list| (listing.done..list.parts.len()).contains(&place));
        let list = list.ok_or("its draw is not of this list")?;
        let taken = if place == listing.done { listing.taken } else { 0 };
        (listing.done, listing.taken) = (place, taken);
        self.note_listed(list, filling, &made.candidate);
        Ok(taken)
    }

    fn place_of(&self, section: &Section, draw: Draw) -> usize {
        ((draw.attempt + Draw::ATTEMPTS_PER_SLOT - self.code(section, 0)) % Draw::ATTEMPTS_PER_SLOT) as usize
    }

    /// The records of the part that `draw` names, as if they had that draw.
    pub fn relist(&self, section: &Section, draw: Draw) -> Vec<Record> {
        let place = self.place_of(section, draw);
        let is_in_shard = section.list.as_ref().is_some_and(|list| place < list.parts.len());
        let levels = if is_in_shard { section.part(place, &self.cancel) } else { Vec::new() };
        let unseen = levels.into_iter().filter(|level| !self.seen.has_puzzle(level.id));
        unseen.map(|level| Record { draw: Some(draw.number()), ..level.level.record }).collect()
    }
}

/// Why a single level of a list cannot be made.
pub(super) fn only_whole(key: &str) -> Error {
    Error::Invalid(format!("`strategy` all makes its levels only in their order, so `{key}` does not go with it"))
}
