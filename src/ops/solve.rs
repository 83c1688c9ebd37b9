//! The best solution of each level, or a proof that there is none.

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::diagnostic::{Severity, level_name};
use super::error::{Error, blamed};
use super::input::{Entries, Input};
use super::labels::add_labels;
use super::output::{Output, Sink};
use super::parallel::{InOrder, Share, in_order};
use super::renewal::Stored;
use super::report::{Report, Statuses, without_result};
use super::run::{Conclusion, Operation, Run, Summary};
use crate::format::Entry;
use crate::game::{Solution, SolveOptions, Unsupported};
use crate::pack::{Puzzle, Record, Status};
use crate::search::{Algorithm, Effort, Limits, Objective, Outcome};

/// A request for [`solve`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SolveRequest {
    /// The levels.
    #[serde(flatten)]
    pub input: Input,
    /// Where to write them with their solutions.
    #[serde(flatten)]
    pub output: Output,
    /// What to minimise: moves by default, or nothing with `dfs`.
    pub optimize: Option<Objective>,
    /// How to search.
    pub algorithm: Algorithm,
    /// The pruning or heuristic of a classic algorithm; the strongest by default.
    pub variant: Option<String>,
    /// How deep `dfs` goes.
    pub depth_limit: Option<u32>,
    /// Add the [`labels`](Record::labels) of each solution. They get the limits once more.
    pub labels: bool,
    /// Spend the budget on making the stored solution, or any, shorter.
    pub shorten: bool,
}

impl SolveRequest {
    /// What is minimised.
    pub fn objective(&self) -> Objective {
        self.optimize.unwrap_or(if self.algorithm == Algorithm::Dfs { Objective::Any } else { Objective::Moves })
    }
}

/// How the search of one level went. A malformed level has none.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Search {
    /// The record's solution, with its counts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub found: Option<Solution>,
    /// Whether that is proved to be the best.
    pub optimal: bool,
    /// What the search spent.
    pub effort: Effort,
}

/// The totals of [`solve`].
#[derive(Clone, Copy, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Solved {
    /// The levels by their status.
    #[serde(flatten)]
    pub statuses: Statuses,
    /// Solutions that are proved to be the best.
    pub optimal: usize,
}

type Answered = (Entry, Report<Option<Search>>);

/// Finds the best solution of each level, or proves that there is none. A cancellation ends each
/// search as a spent budget does.
pub fn solve(request: &SolveRequest, mut context: Context) -> Result<Run<Report<Option<Search>>, Solved>, Error> {
    if request.depth_limit.is_some() && request.algorithm != Algorithm::Dfs {
        return Err(Error::usage("`depth_limit` needs `algorithm` dfs"));
    }
    let entries = Entries::open(&request.input, &context.listener)?;
    let sink = Sink::open_for(&request.output, &entries, &entries.header, &mut context)?;
    let (summary, arrival, depth) = (entries.summary(), entries.arrival, request.depth_limit);
    let (objective, algorithm, variant) = (request.objective(), request.algorithm, request.variant.clone());
    let shorten = request.shorten;
    let (wants_labels, is_in_place) = (request.labels, sink.is_in_place());
    // A file is written whole or not at all.
    let goes_on = request.output.file.is_none();
    let work = move |entry: Result<Entry, Error>, share: &Share| {
        let mut entry = entry.map_err(|error| if goes_on { error.going_on() } else { error })?;
        let stored = Stored::of(&mut entry, is_in_place);
        let limits = Limits { depth, ..share.limits.clone() };
        let (variant, known) = (variant.clone(), best_stored(&entry, objective));
        let options = SolveOptions { objective, algorithm, variant, limits, threads: share.threads, known, shorten };
        let mut report = answer(&entry, &options)?;
        if wants_labels {
            add_labels(&mut report, &entry, &share.limits);
        }
        entry.puzzle.iter().for_each(|level| stored.renew(&mut report.record, level, &share.limits));
        Ok((entry, report))
    };
    Ok(Run::new(Solving { answers: in_order(entries, arrival, &context, work), sink }, summary))
}

/// The best of the moves in the file that solve the level.
fn best_stored(entry: &Entry, objective: Objective) -> Option<String> {
    let (puzzle, record) = (entry.puzzle.as_ref().ok()?, &entry.record);
    let stored = record.solution.iter().chain(record.saved_games.iter().map(|game| &game.moves));
    let solutions = stored.filter_map(|moves| puzzle.replay(moves).ok());
    solutions.min_by_key(|solution| (solution.cost(objective), solution.moves)).map(|solution| solution.text)
}

fn answer(entry: &Entry, options: &SolveOptions) -> Result<Report<Option<Search>>, Error> {
    let answer = match &entry.puzzle {
        Ok(puzzle) => puzzle
            .solve(options)
            .map_err(|why| refusal(&entry.record, &why).concerning(keys_at_fault(puzzle, options, &why)))?,
        Err(finding) => return Ok(Report::new(entry, without_result(entry, Status::Invalid, finding), None)),
    };
    let record = entry.record.clone().without_claims().with_answer(options.objective, &answer);
    let (found, optimal) = (answer.outcome.solution().cloned(), matches!(answer.outcome, Outcome::Optimal(_)));
    Ok(Report::new(entry, record, Some(Search { found, optimal, effort: answer.effort })))
}

fn keys_at_fault(puzzle: &Puzzle, options: &SolveOptions, why: &Unsupported) -> Vec<&'static str> {
    blamed(["optimize", "algorithm", "variant", "shorten"], why, |key| {
        let mut options = SolveOptions { limits: Limits::work(0), threads: 1, known: None, ..options.clone() };
        match key {
            "optimize" if options.algorithm == Algorithm::Dfs => options.objective = Objective::Any,
            "optimize" => options.objective = Objective::Moves,
            "algorithm" => options.algorithm = Algorithm::Auto,
            "variant" => options.variant = None,
            _ => options.shorten = false,
        }
        puzzle.solve(&options).err()
    })
}

/// A request that makes no sense for the game of `record`.
pub(super) fn refusal(record: &Record, unsupported: &Unsupported) -> Error {
    let game = record.game.map(|game| format!(" is {game}")).unwrap_or_default();
    Error::usage(unsupported).about(level_name(record) + &game)
}

struct Solving {
    answers: InOrder<Result<Answered, Error>>,
    sink: Sink,
}

impl Operation<Report<Option<Search>>, Solved> for Solving {
    fn step(&mut self, summary: &mut Summary<Solved>) -> Result<Option<Report<Option<Search>>>, Error> {
        let Some((entry, mut report)) = self.answers.next().transpose()? else { return Ok(None) };
        summary.worsen(report.status());
        if report.diagnostics.iter().any(|diagnostic| diagnostic.severity == Severity::Undecided) {
            summary.worsen(Conclusion::Undecided);
        }
        summary.totals.statuses.count(report.status());
        summary.totals.optimal += usize::from(report.details.as_ref().is_some_and(|search| search.optimal));
        self.sink.update(&entry, &mut report.record)?;
        Ok(Some(report))
    }

    fn complete(self: Box<Self>, summary: &mut Summary<Solved>) -> Result<(), Error> {
        self.sink.finish().map(|text| summary.text = text)
    }
}
