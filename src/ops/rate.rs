//! A score, a tier and the reasons for each level, and the difficulty of a pack as a whole.

mod overview;

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::error::Error;
use super::input::{Entries, Input};
use super::output::{Output, Sink};
use super::parallel::{InOrder, Share, in_order};
use super::renewal::Stored;
use super::report::{Report, unsolvable, without_result};
use super::run::{Operation, Run, Summary};
use crate::format::Entry;
use crate::game::Revision;
use crate::pack::{Record, Status};
use crate::search::{Cancel, Limits, Meter, Outcome};
pub use overview::{Jump, Overview, Point};

/// States for counting the solutions of a level that is too large to rate exactly. Its count is
/// most likely out of reach too, and should not use up the whole time limit.
const STATES_TO_COUNT_AN_ESTIMATE: u64 = 1_000_000;

/// A request for [`rate`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RateRequest {
    /// The levels.
    #[serde(flatten)]
    pub input: Input,
    /// Where to write them with their ratings.
    #[serde(flatten)]
    pub output: Output,
    /// A pin: a release whose rating model is of a later revision refuses the request.
    pub revision: Option<Revision>,
    /// Whether to make an [`Overview`] of each file.
    pub overview: bool,
}

/// The totals of [`rate`].
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Rated {
    /// If asked for, one for each file with several rated levels, once its last is reported.
    pub overviews: Vec<Overview>,
}

/// Rates each level, and counts its optimal solutions.
pub fn rate(request: &RateRequest, mut context: Context) -> Result<Run<Report, Rated>, Error> {
    let entries = Entries::open(&request.input, &context.listener)?;
    let sink = Sink::open_for(&request.output, &entries, &entries.header, &mut context)?;
    let (summary, arrival) = (entries.summary(), entries.arrival);
    let is_in_place = sink.is_in_place();
    let work = move |entry: Result<Entry, Error>, share: &Share| {
        let mut entry = entry?;
        let stored = Stored::of(&mut entry, is_in_place);
        let mut record = rated(&entry, &share.limits);
        entry.puzzle.iter().for_each(|level| stored.renew(&mut record, level, &share.limits));
        Ok((record, entry))
    };
    let (records, points) = (in_order(entries, arrival, &context, work), request.overview.then(Vec::new));
    Ok(Run::new(Rating { records, sink, file: String::new(), points, cancel: context.limits.cancel }, summary))
}

fn rated(entry: &Entry, limits: &Limits) -> Record {
    let puzzle = match &entry.puzzle {
        Ok(puzzle) => puzzle,
        Err(finding) => return without_result(entry, Status::Invalid, finding),
    };
    let clock = Meter::new(limits);
    let mut assessment = match puzzle.assess(limits) {
        Outcome::Optimal(assessment) | Outcome::Solved { solution: assessment, .. } => assessment,
        Outcome::Unknown { stop, .. } => return without_result(entry, Status::Unknown, stop),
        Outcome::Unsolvable => return unsolvable(entry, puzzle),
    };
    assessment.facts.ideas = Some(puzzle.game().ideas(&assessment.solution, &mut Meter::new(&clock.remaining())));
    let mut left = clock.remaining();
    if assessment.facts.moves.exact().is_none() {
        left.states = left.states.or(Some(STATES_TO_COUNT_AN_ESTIMATE));
    }
    let mut record = entry.record.clone().without_claims();
    record.rating_reasons.clone_from(&assessment.reasons);
    record.optimal_solutions = assessment.facts.optimal_solutions.or_else(|| puzzle.count_optimal_solutions(&left));
    record.with_assessment(assessment)
}

struct Rating {
    records: InOrder<Result<(Record, Entry), Error>>,
    sink: Sink,
    /// The file of the last report, and its rated levels if an overview is wanted.
    file: String,
    points: Option<Vec<(usize, f64)>>,
    cancel: Cancel,
}

impl Rating {
    fn close_file(&mut self, totals: &mut Rated) {
        totals.overviews.extend(self.points.as_mut().and_then(|points| Overview::of(&self.file, points.drain(..))));
    }
}

impl Operation<Report, Rated> for Rating {
    fn step(&mut self, summary: &mut Summary<Rated>) -> Result<Option<Report>, Error> {
        let Some(result) = self.records.next() else {
            self.close_file(&mut summary.totals);
            return Ok(None);
        };
        if self.cancel.is_requested() {
            return Err(Error::interrupted());
        }
        let (record, entry) = result?;
        let mut report = Report::new(&entry, record, ());
        if self.file != report.file {
            self.close_file(&mut summary.totals);
            self.file.clone_from(&report.file);
        }
        if let Some((points, rating)) = self.points.as_mut().zip(report.record.rating.as_ref()) {
            points.push((report.record.index, rating.score));
        }
        summary.worsen(report.status());
        self.sink.update(&entry, &mut report.record)?;
        Ok(Some(report))
    }

    fn complete(self: Box<Self>, summary: &mut Summary<Rated>) -> Result<(), Error> {
        self.sink.finish().map(|text| summary.text = text)
    }
}
