//! Judging draws in order, until each slot has a new level.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::draws::{Draws, WINDOW};
use super::list::Listing;
use super::patience::Patience;
use super::plan::{Candidate, Draw, Section};
use super::report::{Closest, Progress, Report, Shortfall};
use super::seen::Seen;
use crate::game::{Fate, Fingerprint, Tally};
use crate::pack::GameKind;
use crate::rush_hour::Catalogue;
use crate::search::Cancel;

/// A level with its slot.
pub(super) struct Made {
    pub draw: Draw,
    pub candidate: Candidate,
}

impl Made {
    pub fn score_in_tenths(&self) -> Option<u32> {
        self.candidate.level.record.rating.as_ref().map(|rating| (rating.score * 10.0).round() as u32)
    }
}

/// How far one section has come.
#[derive(Default)]
pub(super) struct Filling {
    /// How many of its slots have their level.
    pub filled: usize,
    /// Levels of later slots, from an earlier run.
    pub known: BTreeMap<usize, Made>,
    pub listing: Listing,
    patience: Patience,
    last_family: Option<Fingerprint>,
}

/// The slots of a section that are still to be filled, and their draws.
pub(super) struct OpenSlots {
    slots: Box<dyn Iterator<Item = usize> + Send>,
    draws: Draws<Candidate>,
}

/// Hears of each draw that is judged.
pub(super) type OnProgress<'a> = &'a mut dyn FnMut(Progress);

/// What all the sections of a run share.
pub(super) struct Filler {
    pub threads: usize,
    pub cancel: Cancel,
    pub seen: Seen,
    pub report: Report,
}

impl Filler {
    /// How many more levels the run may make.
    pub fn room(&self) -> usize {
        let Report { recipe, progress, cancelled, .. } = &self.report;
        if *cancelled { 0 } else { recipe.stop_after.unwrap_or(usize::MAX) - progress.made }
    }

    /// Starts drawing for the slots that `section` still lacks.
    pub fn open(&mut self, section: &Arc<Section>, filling: &Filling) -> OpenSlots {
        self.report.progress.parts = None;
        let room = self.room();
        let slots = || section.slots().skip(filling.filled).take(room);
        let known: Vec<usize> = filling.known.keys().copied().collect();
        let unknown = slots().filter(move |slot| known.binary_search(slot).is_err());
        OpenSlots {
            slots: Box::new(slots()),
            draws: self.draws(section, unknown.map(|slot| Draw { slot, attempt: 0 })),
        }
    }

    /// The level of the next open slot. `None` if there is no such slot, or it cannot be filled.
    pub fn fill_next(
        &mut self,
        section: &Section,
        filling: &mut Filling,
        open: &mut OpenSlots,
        on_progress: OnProgress,
    ) -> Option<Made> {
        let made = match filling.known.remove(&open.slots.next()?) {
            Some(made) => made,
            None => self.search(section, filling, &open.draws, filling.last_family.as_slice(), None, on_progress)?,
        };
        self.note(filling, &made);
        on_progress(self.report.progress);
        Some(made)
    }

    /// Counts `made` as the level of the section's next slot.
    pub fn note(&mut self, filling: &mut Filling, made: &Made) {
        let Candidate { id, family, .. } = made.candidate;
        self.report.variations += usize::from(!self.seen.insert(id, family));
        let is_new_trick = self.seen.insert_trick(made.candidate.trick.as_ref());
        self.report.repeats += usize::from(!is_new_trick);
        filling.patience.note_trick(is_new_trick);
        self.report.progress.made += 1;
        filling.filled += 1;
        filling.last_family = Some(family);
        filling.patience.note_level(made.draw.attempt + 1);
    }

    /// Replaces the level at `position`, from 1, by a later draw of its slot. The levels that were
    /// replaced count as seen, so none comes back.
    pub fn reroll(
        &mut self,
        section: &Arc<Section>,
        filling: &Filling,
        pack: &mut [Made],
        position: usize,
        on_progress: OnProgress,
    ) {
        let around = &pack[position.saturating_sub(2)..pack.len().min(position + 1)];
        let neighbours: Vec<_> = around.iter().map(|made| made.candidate.family).collect();
        if let Some(made) =
            self.successor(section, filling, pack[position - 1].draw, &neighbours, position, on_progress)
        {
            self.seen.insert(made.candidate.id, made.candidate.family);
            self.seen.insert_trick(made.candidate.trick.as_ref());
            pack[position - 1] = made;
        }
    }

    /// A level from the next round of draws after the `old` one, for the re-roll of `position`.
    pub fn successor(
        &mut self,
        section: &Arc<Section>,
        filling: &Filling,
        old: Draw,
        neighbours: &[Fingerprint],
        position: usize,
        on_progress: OnProgress,
    ) -> Option<Made> {
        let first = Draw { attempt: (old.attempt + 1).next_multiple_of(Draw::ROUND) % Draw::ATTEMPTS_PER_SLOT, ..old };
        let draws = self.draws(section, std::iter::once(first));
        self.search(section, filling, &draws, neighbours, Some(position), on_progress)
    }

    fn draws(&self, section: &Arc<Section>, firsts: impl Iterator<Item = Draw> + Send + 'static) -> Draws<Candidate> {
        let section = Arc::clone(section);
        Draws::start(
            firsts,
            move |draw, tally, cancel| section.draw(draw, tally, cancel),
            self.threads,
            WINDOW,
            &self.cancel,
        )
    }

    /// The level for the current slot of `draws`. If there is none, the report says why.
    fn search(
        &mut self,
        section: &Section,
        filling: &Filling,
        draws: &Draws<Candidate>,
        neighbours: &[Fingerprint],
        reroll: Option<usize>,
        on_progress: OnProgress,
    ) -> Option<Made> {
        let (mut tally, mut tries, mut duplicates) = (Tally::default(), 0, 0);
        // The first level that is new in all but its trick, and how many such there were.
        let (mut repeat, mut repeats) = (None, 0);
        let made = loop {
            let Some(drawn) = draws.next() else {
                self.report.cancelled = true;
                break None;
            };
            tries += 1;
            self.report.progress.draws += 1;
            tally.merge(&drawn.tally);
            if let Some(candidate) = drawn.found {
                if !self.seen.admits(candidate.id, candidate.family, duplicates, neighbours) {
                    tally.record(Fate::Duplicate);
                    duplicates += 1;
                } else if self.seen.has_trick(candidate.trick.as_ref()) {
                    tally.record(Fate::SameTrick);
                    repeat.get_or_insert(Made { draw: drawn.draw, candidate });
                    repeats += 1;
                } else {
                    break Some(Made { draw: drawn.draw, candidate });
                }
            }
            on_progress(Progress { closest: tally.closest().map(Closest::from), ..self.report.progress });
            let is_spent = filling.patience.is_spent(tries, &tally)
                || Patience::is_overdue(&tally)
                || drawn.draw.attempt + 1 >= Draw::ATTEMPTS_PER_SLOT;
            if repeat.is_some() && (is_spent || repeats >= filling.patience.tricks_to_try(reroll.is_some())) {
                tally.take_back(Fate::SameTrick);
                break repeat;
            } else if is_spent {
                let request = &section.request;
                let could_be_listed = self.report.recipe.game == GameKind::RushHour
                    && (request.filters.min_moves.is_some() && request.room.is_none() && reroll.is_none())
                    && (section.ramp.is_none() && Catalogue::new(request).is_ok());
                let (draws, tally, rest) = (tries, tally.clone(), Shortfall::of(section, filling.filled));
                self.report.shortfalls.push(Shortfall { reroll, draws, tally, could_be_listed, ..rest });
                break None;
            }
        };
        if made.is_some() {
            tally.record(Fate::Kept);
            draws.close_slot();
        }
        self.report.tally.merge(&tally);
        made
    }
}
