//! Runs that make only a part of their recipe, for a pack that has the rest.

use super::fill::OnProgress;
use super::job::Job;
use super::list::only_whole;
use super::plan::Draw;
use super::report::Report;
use super::{Error, Generated};
use crate::pack::Puzzle;

/// The place in a pack of a level that is to be replaced.
#[derive(Clone, Copy)]
pub(crate) struct Vacancy<'a> {
    /// In the pack, from 1.
    pub position: usize,
    pub world: Option<&'a str>,
    /// That of the old level. The new one is then what the recipe's `rerolls` would give.
    pub draw: Option<u64>,
    /// Without a draw: its position in its world, from 1, and any number that chooses among the rounds of that slot.
    pub place: usize,
    pub salt: u64,
}

/// The slot, from 1 within its world, that a record's `draw` was made for.
pub(crate) fn slot_of(draw: u64) -> usize {
    Draw::from_number(draw).slot
}

impl Job<'_> {
    /// A level for `vacancy` whose room or cluster none of its `neighbours` has. If there is none, the report says why.
    pub(crate) fn replacement(
        mut self,
        vacancy: Vacancy,
        neighbours: &[&Puzzle],
        on_progress: OnProgress,
    ) -> Result<(Option<Generated>, Report), Error> {
        const ROUNDS: u64 = (Draw::ATTEMPTS_PER_SLOT / Draw::ROUND) as u64;
        let (section, filling) = &self.sections[self.section_named(vacancy.world).map_err(Error::Invalid)?];
        if section.list.is_some() {
            return Err(only_whole("reroll"));
        }
        let own = vacancy.draw.map(Draw::from_number).filter(|draw| section.has_slot(draw.slot));
        let round = (vacancy.salt % (ROUNDS - 1)) as u32;
        let old = own.unwrap_or(Draw { slot: vacancy.place.clamp(1, section.count), attempt: round * Draw::ROUND });
        let families = Vec::from_iter(neighbours.iter().map(|level| section.family(level.id(), level.family())));
        let made = self.filler.successor(section, filling, old, &families, vacancy.position, on_progress);
        self.filler.report.progress.made = usize::from(made.is_some());
        Ok((made.map(|made| made.candidate.level), self.filler.report))
    }

    /// Makes only the levels of `world`, as they would be among the others.
    pub(crate) fn only(mut self, world: &str) -> Self {
        self.sections.retain(|(section, _)| section.name.as_deref() == Some(world));
        self.filler.report.progress.wanted = self.sections.iter().map(|(section, _)| section.wanted()).sum();
        self.sections.iter_mut().for_each(|(_, filling)| filling.listing.is_strict = true);
        self
    }
}
