//! Judging draws in order, until each slot has a new level.

use std::collections::BTreeMap;

use super::draws::Draws;
use super::patience::Patience;
use super::plan::{Candidate, Draw, Section};
use super::seen::Seen;
use super::{Progress, Report, Shortfall};
use crate::game::{Fate, Fingerprint, Tally};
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
    patience: Patience,
    last_family: Option<Fingerprint>,
}

/// What all the sections of a run share.
pub(super) struct Filler<'a> {
    pub threads: usize,
    pub cancel: Cancel,
    pub on_progress: Box<dyn FnMut(Progress) + 'a>,
    pub seen: Seen,
    pub report: Report,
}

impl Filler<'_> {
    /// Fills the open slots of `section`, up to the first that cannot be filled.
    pub fn fill<E>(
        &mut self,
        section: &Section,
        filling: &mut Filling,
        mut keep: impl FnMut(Made) -> Result<(), E>,
    ) -> Result<(), E> {
        let Progress { made, wanted, .. } = self.report.progress;
        let (filled, room) = (filling.filled, if self.report.cancelled { 0 } else { wanted - made });
        let open_slots = || section.slots().skip(filled).take(room);
        let known: Vec<usize> = filling.known.keys().copied().collect();
        let firsts = open_slots().filter(|slot| known.binary_search(slot).is_err());
        self.with_draws(section, firsts.map(|slot| Draw { slot, attempt: 0 }), |filler, draws| {
            for slot in open_slots() {
                let made = match filling.known.remove(&slot) {
                    Some(made) => made,
                    None => match filler.search(section, filling, draws, filling.last_family.as_slice(), None) {
                        Some(made) => made,
                        None => break,
                    },
                };
                filler.note(filling, &made);
                (filler.on_progress)(filler.report.progress);
                keep(made)?;
            }
            Ok(())
        })
    }

    /// Counts `made` as the level of the section's next slot.
    pub fn note(&mut self, filling: &mut Filling, made: &Made) {
        let Candidate { id, family, .. } = made.candidate;
        self.report.variations += usize::from(!self.seen.insert(id, family));
        self.report.progress.made += 1;
        filling.filled += 1;
        filling.last_family = Some(family);
        filling.patience.note_level(made.draw.attempt + 1);
    }

    /// Replaces the level at `position`, from 1, by a later draw of its slot. The levels that were
    /// replaced count as seen, so none comes back.
    pub fn reroll(&mut self, section: &Section, filling: &Filling, pack: &mut [Made], position: usize) {
        let Draw { slot, attempt } = pack[position - 1].draw;
        let first = Draw { slot, attempt: (attempt + 1).next_multiple_of(Draw::ROUND) };
        let around = &pack[position.saturating_sub(2)..pack.len().min(position + 1)];
        let neighbours: Vec<_> = around.iter().map(|made| made.candidate.family).collect();
        let found = self.with_draws(section, std::iter::once(first), |filler, draws| {
            filler.search(section, filling, draws, &neighbours, Some(position))
        });
        if let Some(made) = found {
            self.seen.insert(made.candidate.id, made.candidate.family);
            pack[position - 1] = made;
        }
    }

    fn with_draws<R>(
        &mut self,
        section: &Section,
        firsts: impl Iterator<Item = Draw> + Send,
        judge: impl FnOnce(&mut Self, &Draws<Candidate>) -> R,
    ) -> R {
        let work = |draw, tally: &mut Tally, cancel: &Cancel| section.draw(draw, tally, cancel);
        Draws::scope(firsts, &work, self.threads, &self.cancel.clone(), |draws| judge(self, draws))
    }

    /// The level for the current slot of `draws`. If there is none, the report says why.
    fn search(
        &mut self,
        section: &Section,
        filling: &Filling,
        draws: &Draws<Candidate>,
        neighbours: &[Fingerprint],
        reroll: Option<usize>,
    ) -> Option<Made> {
        let (mut tally, mut tries, mut duplicates) = (Tally::default(), 0, 0);
        let made = loop {
            let Some(drawn) = draws.next() else {
                self.report.cancelled = true;
                break None;
            };
            tries += 1;
            self.report.progress.draws += 1;
            tally.merge(&drawn.tally);
            if let Some(candidate) = drawn.found {
                if self.seen.admits(candidate.id, candidate.family, duplicates, neighbours) {
                    tally.record(Fate::Kept);
                    draws.close_slot();
                    break Some(Made { draw: drawn.draw, candidate });
                }
                tally.record(Fate::Duplicate);
                duplicates += 1;
            }
            (self.on_progress)(self.report.progress);
            if filling.patience.is_spent(tries, &tally) || drawn.draw.attempt + 1 >= Draw::ATTEMPTS_PER_SLOT {
                self.report.shortfalls.push(Shortfall {
                    world: section.name.clone(),
                    found: filling.filled,
                    wanted: section.slots().len(),
                    reroll,
                    draws: tries,
                    tally: tally.clone(),
                    request: section.request.clone(),
                });
                break None;
            }
        };
        self.report.tally.merge(&tally);
        made
    }
}
