//! The order in which the levels of a run come out.

use std::sync::Arc;

use super::Generated;
use super::curve::Ramp;
use super::fill::{Filler, Filling, Made, OnProgress, OpenSlots};
use super::list::OpenParts;
use super::plan::Section;
use super::report::Report;
use crate::search::sort;
use crate::target::IS_DOWNLOADED;

/// A [`Job`](super::Job) to pull levels from, which can be sent to another thread. Its threads work
/// ahead between two levels, and end when it is dropped.
pub(crate) struct Levels {
    sections: Vec<(Arc<Section>, Filling)>,
    filler: Filler,
    /// The section that is being filled, and its slots once that has begun.
    current: usize,
    open: Option<Open>,
    /// Levels that are still to be sorted or re-rolled, and the sections of those that are sorted.
    held: Vec<Made>,
    section_of: Vec<usize>,
    /// Levels that were held, and are final.
    ready: std::vec::IntoIter<Made>,
    handed_over: usize,
}

enum Open {
    Slots(OpenSlots),
    Parts(OpenParts),
}

impl Levels {
    pub(super) fn new(sections: Vec<(Arc<Section>, Filling)>, filler: Filler) -> Self {
        let (held, section_of, ready) = Default::default();
        Self {
            handed_over: filler.report.progress.made,
            sections,
            filler,
            current: 0,
            open: None,
            held,
            section_of,
            ready,
        }
    }

    /// How the run has gone so far. It is complete once the levels have ended.
    pub fn report(&self) -> &Report {
        &self.filler.report
    }

    /// The next level, with a call of `on_progress` after each draw.
    pub(crate) fn advance(&mut self, on_progress: OnProgress) -> Option<Generated> {
        let mut level = self.next_final(on_progress)?.candidate.level;
        self.handed_over += 1;
        (level.record.index, level.record.date) = (self.handed_over, self.report().recipe.date_of(self.handed_over));
        Some(level)
    }

    fn next_final(&mut self, on_progress: OnProgress) -> Option<Made> {
        loop {
            if let Some(made) = self.ready.next() {
                return Some(made);
            }
            let (section, filling) = self.sections.get_mut(self.current)?;
            let open = self.open.get_or_insert_with(|| match &section.list {
                Some(list) if !IS_DOWNLOADED => Open::Parts(self.filler.open_list(section, list, filling)),
                _ => Open::Slots(self.filler.open(section, filling)),
            });
            let made = match open {
                Open::Slots(open) => self.filler.fill_next(section, filling, open, on_progress),
                Open::Parts(_) if IS_DOWNLOADED => None,
                Open::Parts(open) => self.filler.list_next(section, filling, open, on_progress),
            };
            match made {
                Some(made) if section.ramp.is_none() && self.filler.report.recipe.rerolls.is_empty() => {
                    return Some(made);
                }
                Some(made) => self.held.push(made),
                None => self.close_section(on_progress),
            }
        }
    }

    fn close_section(&mut self, on_progress: OnProgress) {
        self.open = None;
        for (id, family) in std::mem::take(&mut self.sections[self.current].1.listing.made) {
            self.filler.seen.insert(id, family);
        }
        if let Some(ramp) = self.sections[self.current].0.ramp {
            let curve = self.held.split_off(self.section_of.len());
            self.held.extend(rising(curve, ramp));
        }
        if self.filler.report.recipe.rerolls.is_empty() {
            self.ready = std::mem::take(&mut self.held).into_iter();
        }
        self.section_of.resize(self.held.len(), self.current);
        self.current += 1;
        if self.current == self.sections.len() {
            self.conclude(on_progress);
        }
    }

    /// A cancelled run with re-rolls hands over nothing, since no recipe would remake a part of it.
    fn conclude(&mut self, on_progress: OnProgress) {
        let rerolls = self.filler.report.recipe.rerolls.clone();
        for &position in &rerolls {
            if let Some(&number) = self.section_of.get(position - 1) {
                let (section, filling) = &self.sections[number];
                self.filler.reroll(section, filling, &mut self.held, position, on_progress);
            }
        }
        let report = &mut self.filler.report;
        match (rerolls.is_empty(), report.cancelled) {
            (true, _) => {}
            (false, true) => report.progress.made = 0,
            (false, false) => self.ready = std::mem::take(&mut self.held).into_iter(),
        }
        if report.cancelled {
            report.cut_recipe();
        }
    }
}

/// The levels of a curve by their scores. Breathers keep their places, and rise among themselves.
fn rising(mut curve: Vec<Made>, ramp: Ramp) -> impl Iterator<Item = Made> {
    let is_breather = move |made: &Made| ramp.is_breather(made.draw.slot);
    let places: Vec<bool> = curve.iter().map(is_breather).collect();
    sort::by_key(&mut curve, Made::score_in_tenths);
    let (breathers, others): (Vec<_>, Vec<_>) = curve.into_iter().partition(is_breather);
    let mut kinds = [others.into_iter(), breathers.into_iter()];
    places.into_iter().filter_map(move |is_breather| kinds[usize::from(is_breather)].next())
}
