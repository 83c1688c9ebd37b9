//! Going on from the levels that an earlier run left.

use super::fill::Made;
use super::job::Job;
use super::plan::{Candidate, Draw, has_open_list};
use super::{Error, Generated};
use crate::game::Tally;
use crate::pack::{Puzzle, Record};

/// Rejected draws that are made again, to see that they still have to be rejected.
const REJECTIONS_CHECKED: usize = 8;

/// A level of the earlier run, kept to be made again.
#[derive(Clone)]
struct Sample {
    section: usize,
    draw: Draw,
    record: Record,
    /// In a list, its place in its part, if that is known.
    rank: Option<usize>,
}

impl Job<'_> {
    /// Takes over the `levels` that a run of the same recipe wrote before it was stopped.
    /// Returns how many of the first are final: [`Job::run`] hands over all that follow them.
    ///
    /// Every level must fit a slot of the recipe, and the first and last are made again and
    /// compared, so levels from another seed or other settings are refused.
    pub(crate) fn resume(&mut self, levels: impl IntoIterator<Item = (Record, Puzzle)>) -> Result<usize, Error> {
        let (mut first, mut last, mut unexplained) = (None, None, None);
        // Only where nothing was held back does the file show all that a draw could have repeated.
        let shows_all = self.recipe().rerolls.is_empty()
            && self.sections.iter().all(|(section, _)| section.ramp.is_none() && section.list.is_none());
        let mut checks_left = if shows_all { REJECTIONS_CHECKED } else { 0 };
        for (position, (record, puzzle)) in (1..).zip(levels) {
            let mut sample = self.place(position, record, &puzzle).map_err(|why| foreign(position, &why))?;
            let (section, draw) = (sample.section, sample.draw);
            let level = Generated { record: sample.record.clone(), puzzle };
            let family = level.puzzle.family();
            let candidate = self.sections[section].0.candidate(level, family);
            sample.rank =
                self.take_over(position, section, Made { draw, candidate }).map_err(|why| foreign(position, why))?;
            // Now and not at the end, by when the family that a draw repeated may be forgotten.
            for attempt in (0..draw.attempt).take(checks_left) {
                checks_left -= 1;
                let passed_over =
                    self.redraw(section, Draw { attempt, ..draw }).filter(|_| !self.filler.cancel.is_requested());
                if passed_over.is_some_and(|level| {
                    let seen = &self.filler.seen;
                    seen.admits(level.id, level.family, 0, &[]) && !seen.has_trick(level.trick.as_ref())
                }) {
                    unexplained.get_or_insert(position);
                }
            }
            first.get_or_insert_with(|| sample.clone());
            last = Some(sample);
        }
        for Sample { section, draw, record, rank } in first.into_iter().chain(last) {
            let (index, date) = (record.index, self.recipe().date_of(record.index));
            let again = match self.sections[section].0.list {
                Some(_) => self.filler.relist(&self.sections[section].0, draw),
                None => Vec::from_iter(self.redraw(section, draw).map(|again| again.level.record)),
            };
            let place = again.into_iter().position(|again| Record { index, date: date.clone(), ..again } == record);
            if (place.is_none() || rank.is_some_and(|rank| place != Some(rank))) && !self.filler.cancel.is_requested() {
                return Err(foreign(record.index, "its draw gives another level"));
            }
        }
        if let Some(position) = unexplained {
            return Err(foreign(position, "a level was excluded before it that is not excluded now"));
        }
        Ok(self.filler.report.progress.made)
    }

    /// The slot that `record` claims, if the recipe has it.
    fn place(&self, position: usize, record: Record, puzzle: &Puzzle) -> Result<Sample, String> {
        let section = self.section_named(record.world.as_deref())?;
        let draw = Draw::from_number(record.draw.ok_or("it records no draw")?);
        let is_reroll = self.recipe().rerolls.contains(&position);
        let most = match has_open_list(self.recipe()) {
            true => self.recipe().stop_after.unwrap_or(usize::MAX),
            false => self.filler.report.progress.wanted,
        };
        let why = match () {
            _ if puzzle.kind() != self.recipe().game => "it is of another game",
            _ if record.index != position => "it is out of order",
            _ if position > most => "the count is smaller",
            _ if !self.sections[section].0.has_slot(draw.slot) => "it belongs to another shard or count",
            _ if !is_reroll && self.filler.seen.has_puzzle(puzzle.id()) => "it is excluded, or a duplicate",
            _ => return Ok(Sample { section, draw, record, rank: None }),
        };
        Err(why.to_owned())
    }

    /// Counts a level as done if it is final, and else keeps it for when its slot comes up. Of a final level of a
    /// list, it tells the place in its part.
    fn take_over(&mut self, position: usize, number: usize, made: Made) -> Result<Option<usize>, &'static str> {
        let rerolls = &self.filler.report.recipe.rerolls;
        let (earlier, [(section, filling), ..]) = self.sections.split_at_mut(number) else { unreachable!() };
        let is_final = section.ramp.is_none()
            && rerolls.is_empty()
            && earlier.iter().all(|(section, filling)| filling.filled == section.slots().len());
        if is_final {
            if section.slot(filling.filled) != Some(made.draw.slot) {
                return Err("a level is missing before it");
            } else if section.list.is_some() {
                return self.filler.take_listed(section, filling, &made).map(Some);
            }
            self.filler.note(filling, &made);
        } else if section.list.is_none()
            && !rerolls.contains(&position)
            && filling.known.insert(made.draw.slot, made).is_some()
        {
            return Err("it is a duplicate");
        }
        Ok(None)
    }

    fn redraw(&self, section: usize, draw: Draw) -> Option<Candidate> {
        self.sections[section].0.draw(draw, &mut Tally::default(), &self.filler.cancel)
    }
}

fn foreign(position: usize, why: &str) -> Error {
    Error::Invalid(format!("level {position} was not made by this seed and these settings: {why}"))
}
