//! Variants of a designer's own levels: repaired, harder, or made to meet some filters.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::context::{Context, VariantListener};
use super::diagnostic::{Diagnostic, Severity, level_name};
use super::error::Error;
use super::input::{Entries, Input};
use super::output::{Output, Sink};
use super::parallel::{InOrder, Share, in_order};
use super::report::{Report, unsolvable, without_result};
use super::run::{Conclusion, Operation, Run, Summary};
use crate::design::{self, Aim, Brief, Findings, Variant};
use crate::format::Entry;
use crate::game::{Facts, Filters, Finding, Part, Revision, counted};
use crate::pack::{Header, Record, Seed, Status};
use crate::search::{Cancel, Limits, Meter, Outcome};

/// A request for [`improve`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ImproveRequest {
    /// The levels.
    #[serde(flatten)]
    pub input: Input,
    /// Where to write the variants.
    #[serde(flatten)]
    pub output: Output,
    /// What a variant must meet.
    #[serde(flatten)]
    pub filters: Filters,
    /// A filter too: the score is at least this.
    pub min_score: Option<f64>,
    /// A filter too: the score is at most this.
    pub max_score: Option<f64>,
    /// The most edits to a level; 3 by default.
    pub edits: Option<usize>,
    /// What no edit may touch.
    pub keep: Vec<Part>,
    /// The variants of each level; 1 by default.
    pub count: Option<usize>,
    /// Decides the order of the search and its ties. Without one, the result is the same every time.
    pub seed: Option<Seed>,
    /// A pin: a release whose rating model is of a later revision refuses the request.
    pub revision: Option<Revision>,
}

impl ImproveRequest {
    /// More `edits` than this would make another level.
    pub const MOST_EDITS: usize = 50;
    /// The largest `count`.
    pub const MOST_VARIANTS: usize = 1000;

    fn brief(&self) -> Result<Brief, Error> {
        let (edits, count) = (self.edits.unwrap_or(3), self.count.unwrap_or(1));
        for (key, value, most) in [("edits", edits, Self::MOST_EDITS), ("count", count, Self::MOST_VARIANTS)] {
            if !(1..=most).contains(&value) {
                return Err(Error::usage(format_args!("`{key}` must be from 1 to {most}")));
            }
        }
        let (lowest, highest) = (self.min_score.unwrap_or(0.0), self.max_score.unwrap_or(100.0));
        if !(0.0 <= lowest && lowest <= highest && highest <= 100.0) {
            return Err(Error::usage("`min_score` and `max_score` must be from 0 to 100, in that order"));
        } else if let Some(contradiction) = self.filters.contradiction() {
            return Err(Error::usage(contradiction));
        }
        Ok(Brief {
            keep: self.keep.clone(),
            filters: self.filters,
            scores: self.min_score.or(self.max_score).map(|_| (lowest, highest)),
            seed: self.seed.as_ref().map(Seed::to_string).unwrap_or_default(),
            ..Brief::new(edits, count)
        })
    }
}

/// What was found for one level. The report's own record is the original, with its verdict and rating.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Improvement {
    /// What was sought; nothing for a level that is malformed, or undecided and without filters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub aim: Option<Aim>,
    /// The best first: solved and rated, with `source` and `edits`.
    pub variants: Vec<Record>,
    /// How many different levels were tried.
    pub tried: usize,
    /// What the limits or the level's size left open, as clauses in plain words.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unproved: Vec<String>,
    /// Whether a limit ended the search, or left the level itself undecided.
    #[serde(skip)]
    pub is_cut_short: bool,
}

/// The totals of [`improve`].
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Improved {
    /// The levels that were read.
    pub levels: usize,
    /// Those that got a variant.
    pub improved: usize,
    /// The variants of them all.
    pub variants: usize,
}

/// Finds variants of each level within a few edits. With filters, the fewest edits that meet them.
/// Without, the fewest that make an unsolvable level solvable, and the highest score for a solvable one.
///
/// The search counts its work, so its result is the same on every machine unless the time limit ends it.
///
/// ```
/// use levelsmith::ops::{self, Context};
///
/// let request = serde_json::from_str(r########"{"levels": ["#######\n#@$-#.#\n#######"], "keep": ["goals"]}"########)?;
/// let report = ops::improve(&request, Context::default())?.next().unwrap()?;
/// assert_eq!(report.details.variants[0].board[1], "#@$--.#");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn improve(request: &ImproveRequest, mut context: Context) -> Result<Run<Report<Improvement>, Improved>, Error> {
    let brief = request.brief()?;
    let entries = Entries::open(&request.input, &context.listener)?;
    let (mut summary, arrival) = (entries.summary(), entries.arrival);
    summary.header = Header { recipe: None, ..summary.header };
    let sink = Sink::open_for(&request.output, &entries, &summary.header, &mut context)?;
    let listener = context.variant_listener.clone();
    let work = move |entry: Result<Entry, Error>, share: &Share| {
        let entry = entry?;
        check_filters(&brief.filters, &entry)?;
        Ok((report_on(&entry, &brief, &share.limits, listener.as_ref()), entry))
    };
    let reports = in_order(entries, arrival, &context, work);
    Ok(Run::new(Improving { reports, sink, cancel: context.limits.cancel }, summary))
}

/// Fails for a filter on something that the level's game lacks, which no edit can change.
fn check_filters(filters: &Filters, entry: &Entry) -> Result<(), Error> {
    let (Ok(puzzle), Value::Object(given)) = (&entry.puzzle, json!(filters)) else { return Ok(()) };
    let checked = given.keys().try_for_each(|key| puzzle.kind().check_setting(key));
    checked.map_err(|reason| Error::usage(reason).about(level_name(&entry.record)))
}

fn report_on(entry: &Entry, brief: &Brief, limits: &Limits, listener: Option<&VariantListener>) -> Report<Improvement> {
    let puzzle = match &entry.puzzle {
        Ok(puzzle) => puzzle,
        Err(fault) => return Report::new(entry, without_result(entry, Status::Invalid, fault), Improvement::default()),
    };
    let tell = |best: &[&Variant]| {
        if let Some(listener) = listener {
            listener(&Vec::from_iter(best.iter().map(|&variant| record_of(variant.clone(), &entry.record))));
        }
    };
    let (own, search) = design::improve(puzzle, brief, &tell, &mut Meter::new(limits));
    let record = match own {
        Outcome::Optimal(found) | Outcome::Solved { solution: found, .. } => {
            entry.record.clone().without_claims().with_assessment(found)
        }
        Outcome::Unknown { stop, .. } => without_result(entry, Status::Unknown, stop),
        Outcome::Unsolvable => unsolvable(entry, puzzle),
    };
    let mut report = Report::new(entry, record, Improvement::default());
    let Some((aim, findings)) = search else {
        let why =
            format!("{}, so it is not known whether it needs a repair", report.record.reason.as_deref().unwrap_or(""));
        let finding = Finding::new(why).help("raise `time_limit`, or say what is wanted with a filter");
        report.diagnostics.push(Diagnostic::new(Severity::Undecided, entry, finding));
        report.details.is_cut_short = true;
        return report;
    };
    if findings.variants.is_empty() {
        report.diagnostics.push(Diagnostic::new(Severity::Invalid, entry, failure(aim, brief, &findings)));
    }
    let (tried, unproved, is_cut_short) = (findings.tried, unproved(&findings), findings.stop.is_some());
    let variants = findings.variants.into_iter().map(|variant| record_of(variant, &entry.record)).collect();
    report.details = Improvement { aim: Some(aim), variants, tried, unproved, is_cut_short };
    report
}

fn record_of(variant: Variant, original: &Record) -> Record {
    let mut record = original.clone().without_claims();
    record.edit(Some(&variant.puzzle));
    (record.source, record.edits) = (Some(original.index), Some(variant.edits));
    record.with_assessment(variant.assessment)
}

fn failure(aim: Aim, brief: &Brief, findings: &Findings) -> Finding {
    let wanted = match aim {
        Aim::Repair => "is solvable",
        Aim::Harden => "is harder",
        Aim::Filters => "meets the filters",
    };
    let (edits, tried) = (counted(brief.edits, "edit", "edits"), findings.tried);
    let nearest = findings.nearest.filter(|_| aim == Aim::Filters).map(|Facts { moves, score, .. }| {
        let at_least = if moves.exact().is_some() { "" } else { "at least " };
        let moves = counted(moves.least() as usize, "move", "moves");
        format!("; the nearest takes {at_least}{moves} and scores {:.1}", score.unwrap_or(0.0))
    });
    let message =
        format!("has no variant that {wanted} among {tried} tried within {edits}{}", nearest.unwrap_or_default());
    Finding::new(message).help(match () {
        _ if findings.stop.is_some() || findings.undecided > 0 => "raise the limits, such as `time_limit`",
        _ if brief.keep.is_empty() => "allow more `edits`",
        _ => "allow more `edits`, or `keep` less",
    })
}

fn unproved(findings: &Findings) -> Vec<String> {
    let Findings { variants, tried, undecided, stop, .. } = findings;
    let any = |test: fn(&Variant) -> bool| variants.iter().any(test);
    let clauses = [
        stop.map(|stop| format!("the search ended early ({stop}), so a better variant may have been missed")),
        (*undecided > 0).then(|| format!("{undecided} of {tried} variants could not be decided within the limits")),
        any(|variant| variant.assessment.rating.estimated)
            .then(|| "the level is too large to rate exactly, so a score is an estimate".to_owned()),
        any(|variant| variant.assessment.facts.moves.exact().is_none())
            .then(|| "a solution is not proved to be the shortest".to_owned()),
    ];
    clauses.into_iter().flatten().collect()
}

struct Improving {
    reports: InOrder<Result<(Report<Improvement>, Entry), Error>>,
    sink: Sink,
    cancel: Cancel,
}

impl Operation<Report<Improvement>, Improved> for Improving {
    fn step(&mut self, summary: &mut Summary<Improved>) -> Result<Option<Report<Improvement>>, Error> {
        let Some((mut report, mut entry)) = self.reports.next().transpose()? else { return Ok(None) };
        if self.cancel.is_requested() {
            return Err(Error::interrupted());
        }
        summary.totals.levels += 1;
        if report.details.variants.is_empty() {
            let is_undecided = report.details.aim.is_none() && report.status() == Status::Unknown;
            summary.worsen(if is_undecided { Conclusion::Undecided } else { Conclusion::Rejected });
            self.sink.leave_out(&entry, "has no variant");
        } else {
            summary.totals.improved += 1;
        }
        if !entry.record.saved_games.is_empty() {
            self.sink.leave_out(&entry, "has stored moves that fit no variant");
        }
        (entry.record.solution, entry.record.saved_games) = (None, Vec::new());
        for variant in &mut report.details.variants {
            summary.totals.variants += 1;
            variant.index = summary.totals.variants;
            self.sink.update(&entry, variant)?;
        }
        Ok(Some(report))
    }

    fn complete(self: Box<Self>, summary: &mut Summary<Improved>) -> Result<(), Error> {
        self.sink.finish().map(|text| summary.text = text)
    }
}
