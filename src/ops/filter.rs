//! The levels that meet some filters: merged, deduplicated and sorted.

mod order;

use std::collections::BTreeMap;
use std::path::PathBuf;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::context::Context;
use super::diagnostic::{Diagnostic, Severity};
use super::error::Error;
use super::input::{Entries, Input, excluded_file, for_each_excluded};
use super::output::{Output, Sink};
use super::parallel::{InOrder, Share, in_order};
use super::renewal::Stored;
use super::report::Report;
use super::run::{Conclusion, Operation, Run, Summary};
use crate::format::Entry;
use crate::game::{Facts, Filters, Fingerprint, Revision, Verdict};
use crate::names::named_enum;
use crate::pack::{Header, Puzzle, Record, Trick, Tricks};
use crate::pipeline::{Measure, Sieve, Sifted};
use crate::search::Cancel;
pub use order::SortKey;

/// A request for [`filter`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct FilterRequest {
    /// The levels.
    #[serde(flatten)]
    pub input: Input,
    /// Where to write those that are kept.
    #[serde(flatten)]
    pub output: Output,
    /// What a level must meet.
    #[serde(flatten)]
    pub filters: Filters,
    /// A pin: a release whose rating model is of a later revision refuses the request.
    pub revision: Option<Revision>,
    /// Put the least first; ties keep their order.
    pub sort: Option<SortKey>,
    /// Put the greatest first.
    pub reverse: bool,
    /// Keep only the first of equal puzzles, counting turned and mirrored copies.
    pub dedupe: bool,
    /// Of the levels that would be kept, keep only the first with the same walls and goals, or with
    /// the same walls and pieces in each lane.
    pub distinct_rooms: bool,
    /// Of the levels that would be kept, keep only the first with the same pushes, or nearly the same slides.
    /// A level that stores no solution is solved for this.
    pub distinct_solutions: bool,
    /// Leave out the puzzles in these files.
    pub exclude: Vec<PathBuf>,
    /// Leave out these puzzles, written like [`Input::levels`].
    pub exclude_levels: Vec<Value>,
}

named_enum! {
    /// Why a level is not kept.
    #[non_exhaustive]
    pub enum LeftOut {
        /// It falls short of a minimum.
        TooEasy = "too easy",
        /// It exceeds a maximum.
        TooHard = "too hard",
        /// An earlier level is the same puzzle.
        Duplicate = "duplicate",
        /// A level that is kept differs from it only in its start.
        SameRoom = "same room",
        /// A level that is kept has its pushes, or nearly all its slides.
        SameSolution = "same solution",
        /// It is one of the excluded puzzles.
        Excluded = "excluded",
        /// The budget was spent before it could be placed.
        Undecided = "undecided",
        /// It has no solution.
        Unsolvable = "unsolvable",
        /// It is malformed.
        Invalid = "invalid",
    }
}

/// Where one level went.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Placing {
    /// `None` if it is kept. Its record's index is then its position in the output.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left_out: Option<LeftOut>,
}

/// The totals of [`filter`].
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Filtered {
    /// Levels in the output.
    pub kept: usize,
    /// The others, by cause.
    pub left_out: BTreeMap<LeftOut, usize>,
}

/// Tests each level with no more search than the filters need. When sorting, the reports of the
/// levels that are kept come last, in their new order.
pub fn filter(request: &FilterRequest, mut context: Context) -> Result<Run<Report<Placing>, Filtered>, Error> {
    if let Some(contradiction) = request.filters.contradiction() {
        return Err(Error::usage(contradiction));
    } else if request.reverse && request.sort.is_none() {
        return Err(Error::usage("`reverse` needs `sort`"));
    }
    let (excluded, dedupe, mut seen) = (excluded_ids(request, &context)?, request.dedupe, FxHashSet::default());
    let mut known_as = move |puzzle: &Puzzle| match (dedupe || !excluded.is_empty()).then(|| puzzle.id())? {
        id if excluded.contains(&id) => Some(LeftOut::Excluded),
        id => (dedupe && !seen.insert(id)).then_some(LeftOut::Duplicate),
    };
    let entries = Entries::open(&request.input, &context.listener)?;
    let (mut summary, arrival) = (entries.summary(), entries.arrival);
    summary.header = Header { recipe: None, ..summary.header };
    let sink = Sink::open_for(&request.output, &entries, &summary.header, &mut context)?;
    let marked =
        entries.map(move |entry| entry.map(|entry| (entry.puzzle.as_ref().ok().and_then(&mut known_as), entry)));
    let (filters, measure) = (request.filters, request.sort.and_then(SortKey::measure));
    let distinct_solutions = request.distinct_solutions;
    let is_in_place = sink.is_in_place();
    let work = move |marked: Result<(Option<LeftOut>, Entry), Error>, share: &Share| {
        let (known_as, mut entry) = marked?;
        // This also drops a solution that does not work.
        let results = Stored::of(&mut entry, is_in_place);
        let must_solve = distinct_solutions && entry.record.solution.is_none();
        let measure = measure.or(must_solve.then_some(Measure::Moves));
        let sieve = Sieve { filters, measure, limits: share.limits.clone() };
        let level = sift(&sieve, &entry, known_as, &results);
        let needs_trick = distinct_solutions && level.report.details.left_out.is_none();
        let solved = entry.puzzle.as_ref().ok().zip(level.report.record.solution.as_ref()).filter(|_| needs_trick);
        let trick = solved.and_then(|(puzzle, solution)| Trick::of(puzzle, solution));
        Ok((level, trick, entry))
    };
    let order = request.sort.map(|key| (key, request.reverse));
    let (levels, rooms) = (in_order(marked, arrival, &context, work), request.distinct_rooms.then(FxHashSet::default));
    let tricks = Tricks::default();
    Ok(Run::new(
        Filtering { levels, rooms, tricks, sink, order, held: Vec::new(), sorted: None, cancel: context.limits.cancel },
        summary,
    ))
}

fn excluded_ids(request: &FilterRequest, context: &Context) -> Result<FxHashSet<Fingerprint>, Error> {
    request.exclude.iter().try_for_each(|file| request.output.spare_excluded(file))?;
    let legend = request.input.legend.as_ref().or(request.output.legend.as_ref());
    let in_memory = Input { levels: request.exclude_levels.clone(), ..Input::default() };
    let mut ids = FxHashSet::default();
    for input in request.exclude.iter().map(|file| excluded_file(file, legend)).chain([in_memory]) {
        for_each_excluded(&input, &context.listener, &mut |puzzle, _| _ = ids.insert(puzzle.id()))?;
    }
    Ok(ids)
}

/// A level with what is proved about it.
struct Placed {
    report: Report<Placing>,
    facts: Facts,
}

/// A level that is left out for any cause but the request gets a diagnostic.
fn sift(sieve: &Sieve, entry: &Entry, known_as: Option<LeftOut>, results: &Stored) -> Placed {
    let placed = |record, facts, left_out| Placed { report: Report::new(entry, record, Placing { left_out }), facts };
    let (Ok(puzzle), None) = (&entry.puzzle, known_as) else {
        return placed(entry.record.clone(), Facts::default(), known_as.or(Some(LeftOut::Invalid)));
    };
    let stored = Record { id: entry.stated_id.clone(), ..entry.record.clone() };
    let Sifted { verdict, reason, facts, mut record } = sieve.sift(puzzle, stored);
    if verdict == Some(Verdict::Pass) {
        results.renew(&mut record, puzzle, &sieve.limits);
    }
    let (left_out, severity) = match verdict {
        Some(Verdict::Pass) => (None, None),
        Some(Verdict::TooEasy) => (Some(LeftOut::TooEasy), None),
        Some(Verdict::TooHard) => (Some(LeftOut::TooHard), None),
        Some(Verdict::Undecided) => (Some(LeftOut::Undecided), Some(Severity::Undecided)),
        None => (Some(LeftOut::Unsolvable), Some(Severity::Unsolvable)),
    };
    let mut placed = placed(record, facts, left_out);
    placed
        .report
        .diagnostics
        .extend(severity.zip(reason).map(|(severity, reason)| Diagnostic::new(severity, entry, reason)));
    placed
}

/// A level that has been tested, with its trick if that decides whether it is kept.
type Tested = (Placed, Option<Trick>, Entry);

struct Filtering {
    levels: InOrder<Result<Tested, Error>>,
    /// Those of the levels that are kept, if they must differ.
    rooms: Option<FxHashSet<Fingerprint>>,
    tricks: Tricks,
    sink: Sink,
    /// The key to sort by, and whether in reverse.
    order: Option<(SortKey, bool)>,
    held: Vec<Placed>,
    sorted: Option<std::vec::IntoIter<Placed>>,
    cancel: Cancel,
}

impl Filtering {
    fn keep(&mut self, mut report: Report<Placing>, totals: &mut Filtered) -> Result<Report<Placing>, Error> {
        totals.kept += 1;
        report.record.index = totals.kept;
        self.sink.write(&report.record).map(|()| report)
    }

    fn leave_out(&mut self, entry: &Entry, cause: LeftOut, summary: &mut Summary<Filtered>) {
        *summary.totals.left_out.entry(cause).or_default() += 1;
        match cause {
            LeftOut::Invalid => {
                self.sink.leave_out(entry, "is malformed");
                summary.worsen(Conclusion::Rejected);
            }
            LeftOut::Undecided => {
                self.sink.leave_out(entry, "stayed undecided");
                summary.worsen(Conclusion::Undecided);
            }
            LeftOut::Unsolvable => {
                self.sink.leave_out(entry, "is unsolvable");
                summary.worsen(Conclusion::Rejected);
            }
            LeftOut::TooEasy
            | LeftOut::TooHard
            | LeftOut::Duplicate
            | LeftOut::SameRoom
            | LeftOut::SameSolution
            | LeftOut::Excluded => {}
        }
    }

    /// What a level shares with one that is kept. If nothing, it counts as kept from now on.
    fn likeness(&mut self, puzzle: &Puzzle, trick: Option<Trick>) -> Option<LeftOut> {
        let room = self.rooms.as_mut().map(|rooms| (rooms, puzzle.game().id_without_start()));
        if room.as_ref().is_some_and(|(rooms, room)| rooms.contains(room)) {
            return Some(LeftOut::SameRoom);
        }
        if trick.is_some_and(|trick| !self.tricks.insert(&trick).1) {
            return Some(LeftOut::SameSolution);
        }
        if let Some((rooms, room)) = room {
            rooms.insert(room);
        }
        None
    }

    fn sort(&mut self) {
        if let Some((key, reverse)) = self.order {
            let compare =
                |a: &Placed, b: &Placed| key.compare((&a.report.record, &a.facts), (&b.report.record, &b.facts));
            self.held.sort_by(|a, b| if reverse { compare(b, a) } else { compare(a, b) });
        }
        self.sorted = Some(std::mem::take(&mut self.held).into_iter());
    }
}

impl Operation<Report<Placing>, Filtered> for Filtering {
    fn step(&mut self, summary: &mut Summary<Filtered>) -> Result<Option<Report<Placing>>, Error> {
        loop {
            if let Some(sorted) = &mut self.sorted {
                return sorted.next().map(|level| self.keep(level.report, &mut summary.totals)).transpose();
            }
            let Some(result) = self.levels.next() else {
                self.sort();
                continue;
            };
            // A part of the levels must not replace a file, least of all the one being read.
            if self.cancel.is_requested() {
                return Err(Error::interrupted());
            }
            let (mut level, trick, entry) = result?;
            if let (None, Ok(puzzle)) = (level.report.details.left_out, &entry.puzzle) {
                level.report.details.left_out = self.likeness(puzzle, trick);
            }
            if let Some(cause) = level.report.details.left_out {
                self.leave_out(&entry, cause, summary);
                return Ok(Some(level.report));
            }
            self.sink.carry_over(&entry, &mut level.report.record);
            match self.order {
                Some(_) => self.held.push(level),
                None => return self.keep(level.report, &mut summary.totals).map(Some),
            }
        }
    }

    fn complete(self: Box<Self>, summary: &mut Summary<Filtered>) -> Result<(), Error> {
        self.sink.finish().map(|text| summary.text = text)
    }
}
