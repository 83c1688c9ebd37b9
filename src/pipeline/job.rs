//! One run of a recipe, as it is set up.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use super::fill::{Filler, Filling};
use super::levels::Levels;
use super::list::only_whole;
use super::plan::{self, Draw, Section};
use super::report::{Progress, Report};
use super::seen::Seen;
use super::{Error, Generated};
use crate::game::{Fingerprint, Tally};
use crate::pack::{Exclusion, Puzzle, Recipe, Trick};
use crate::search::{Cancel, sort, usable_threads};

/// One run of a recipe, which hands over each level as soon as its place in the pack is certain.
/// Only a curve, which is sorted, and a pack with re-rolls are held back until they are complete.
///
/// ```
/// use levelsmith::{Cancel, GameKind, pack::Recipe, pipeline::Job};
/// use std::time::Instant;
///
/// let started = Instant::now();
/// let report = Job::new(&Recipe::new(GameKind::RushHour, 7))?
///     .on_progress(|progress| eprintln!("{} of {}", progress.made, progress.wanted))
///     .cancel(Cancel::when(move || started.elapsed().as_secs() > 600))
///     .run(|level| serde_json::to_writer(std::io::stdout(), &level.record))?;
/// assert_eq!(report.progress.made, 10);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Job<'a> {
    pub(super) sections: Vec<(Arc<Section>, Filling)>,
    pub(super) filler: Filler,
    on_progress: Box<dyn FnMut(Progress) + 'a>,
}

impl<'a> Job<'a> {
    /// Refuses `recipe` at once if it is contradictory or known to be impossible. A recipe that
    /// excludes collections needs [`ops::generate`](crate::ops::generate()).
    pub fn new(recipe: &Recipe) -> Result<Self, Error> {
        Self::excluding(recipe, |exclusion, _| {
            Err(Error::Invalid(format!("the recipe excludes {:?}, which only ops::generate can read", exclusion.file)))
        })
    }

    /// Like [`Job::new`], where `read` shows its second argument each puzzle of an excluded collection, with its stored solution.
    /// A collection that no longer has the fingerprint in the recipe is refused.
    pub(crate) fn excluding<E: From<Error>>(
        recipe: &Recipe,
        mut read: impl FnMut(&Exclusion, &mut dyn FnMut(&Puzzle, Option<&str>)) -> Result<(), E>,
    ) -> Result<Self, E> {
        let sections = plan::sections(recipe)?;
        let slots: usize = sections.iter().map(Section::wanted).sum();
        let wanted = recipe.stop_after.map_or(slots, |most| slots.min(most));
        if !recipe.rerolls.is_empty() && sections.iter().any(|section| section.list.is_some()) {
            return Err(only_whole("reroll").into());
        } else if let Some(position) = recipe.rerolls.iter().find(|position| !(1..=wanted).contains(position)) {
            return Err(
                Error::Invalid(format!("there is no level {position} to re-roll: the pack has {wanted}")).into()
            );
        }
        let mut recipe = plan::completed(recipe, &sections);
        let mut seen = Seen::default();
        for exclusion in &mut recipe.exclude {
            let mut ids = Vec::new();
            read(exclusion, &mut |puzzle, solution| {
                let id = puzzle.id();
                seen.exclude(id, puzzle.family(), solution.and_then(|solution| Trick::of(puzzle, solution)).as_ref());
                ids.push(id);
            })?;
            pin(exclusion, ids)?;
        }
        let filler =
            Filler { threads: all_cores(), cancel: Cancel::default(), seen, report: Report::new(recipe, wanted) };
        let sections = sections.into_iter().map(|section| (Arc::new(section), Filling::default())).collect();
        Ok(Self { sections, filler, on_progress: Box::new(|_| ()) })
    }

    /// The recipe as a pack should record it.
    pub(crate) fn recipe(&self) -> &Recipe {
        &self.filler.report.recipe
    }

    /// The report of a run that has made nothing yet.
    pub(crate) fn report(&self) -> &Report {
        &self.filler.report
    }

    /// Uses this many threads, not all cores. The levels stay the same.
    pub fn threads(mut self, threads: usize) -> Self {
        self.filler.threads = usable_threads(threads);
        self
    }

    /// Ends the run early when `cancel` asks for it, with the levels made so far.
    pub fn cancel(mut self, cancel: Cancel) -> Self {
        // A draw that was cut short means nothing, so a request must not be taken back.
        let requested = AtomicBool::new(false);
        self.filler.cancel = Cancel::when(move || {
            if cancel.is_requested() {
                requested.store(true, Ordering::Relaxed);
            }
            requested.load(Ordering::Relaxed)
        });
        self
    }

    /// Calls `on_progress` after each draw, on the thread that runs the job.
    pub fn on_progress(mut self, on_progress: impl FnMut(Progress) + 'a) -> Self {
        self.on_progress = Box::new(on_progress);
        self
    }

    /// Makes the levels and hands them to `sink` in order. Its first error ends the run.
    /// A cancelled run with re-rolls hands over nothing, since no recipe would remake a part of it.
    pub fn run<E>(self, mut sink: impl FnMut(Generated) -> Result<(), E>) -> Result<Report, E> {
        let Self { sections, filler, mut on_progress } = self;
        let mut levels = Levels::new(sections, filler);
        while let Some(level) = levels.advance(&mut on_progress) {
            sink(level)?;
        }
        Ok(levels.report().clone())
    }

    /// The same levels to pull from, which calls no [`on_progress`](Self::on_progress).
    pub(crate) fn into_levels(self) -> Levels {
        Levels::new(self.sections, self.filler)
    }

    /// Makes again, alone, the level that records this `draw` and `world`.
    pub(crate) fn remake(&self, world: Option<&str>, draw: u64) -> Result<Generated, Error> {
        let (section, _) = &self.sections[self.section_named(world).map_err(Error::Invalid)?];
        if section.list.is_some() {
            return Err(only_whole("draw"));
        }
        let parts = Draw::from_number(draw);
        let is_slot = parts.slot >= 1 && (section.ramp.is_none() || parts.slot <= section.count);
        let found = is_slot.then(|| section.draw(parts, &mut Tally::default(), &self.filler.cancel)).flatten();
        match found.filter(|_| !self.filler.cancel.is_requested()) {
            Some(mut candidate) => {
                candidate.level.record.index = 1;
                Ok(candidate.level)
            }
            None => Err(Error::Impossible(format!("draw {draw} gives no level with this seed and these settings"))),
        }
    }

    pub(super) fn section_named(&self, world: Option<&str>) -> Result<usize, String> {
        (self.sections.iter().position(|(section, _)| section.name.as_deref() == world)).ok_or_else(|| match world {
            Some(name) => format!("the recipe has no world {name:?}"),
            None => "the recipe has worlds, but no world is named".to_owned(),
        })
    }
}

pub(crate) fn all_cores() -> usize {
    // Asking takes longer than solving a small level.
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get))
}

/// Records the fingerprint of `ids` in `exclusion`, unless it has another.
fn pin(exclusion: &mut Exclusion, mut ids: Vec<Fingerprint>) -> Result<(), Error> {
    sort::ascending(&mut ids);
    ids.dedup();
    let bytes: Vec<u8> = ids.iter().flat_map(|id| id.0.to_le_bytes()).collect();
    let fingerprint = Fingerprint::of("collection", &bytes).to_string();
    if *exclusion.fingerprint.get_or_insert_with(|| fingerprint.clone()) == fingerprint {
        return Ok(());
    }
    Err(Error::Invalid(format!(
        "the excluded collection {:?} has changed since the recipe was written: restore it, or remove its \
         fingerprint from the recipe",
        exclusion.file
    )))
}
