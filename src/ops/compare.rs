//! Every algorithm on one level, and what each pruner or heuristic saves.

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::diagnostic::{Diagnostic, Severity, level_name};
use super::error::Error;
use super::input::{Entries, Input};
use super::output::{Output, Rows};
use super::parallel::{Arrival, InOrder, Share, in_order};
use super::run::{Operation, Run, Summary};
use super::solve::refusal;
use crate::format::Entry;
use crate::game::{Answer, SolveOptions};
use crate::pack::{GameKind, Puzzle, Status};
use crate::search::{Algorithm, Objective, Outcome};

/// The fields that only some trials have.
const COLUMNS: &[&str] = &["variant", "reason", "cost", "lower_bound"];

/// A request for [`compare`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CompareRequest {
    /// The levels.
    #[serde(flatten)]
    pub input: Input,
    /// Where to write the trials, as JSON Lines, JSON or CSV.
    #[serde(flatten)]
    pub output: Output,
    /// What to minimise.
    pub optimize: Objective,
}

/// A report of [`compare`]: for each level its trials as they finish, and then what they come to.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Comparison {
    /// One search.
    Trial(Trial),
    /// The end of a level.
    #[non_exhaustive]
    Level {
        /// The verdict of its trials.
        status: Status,
        /// What is wrong with it.
        diagnostics: Vec<Diagnostic>,
        /// `None` for a malformed level.
        savings: Option<Savings>,
    },
}

/// One search of one level.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Trial {
    /// The position of the level in its file.
    pub index: usize,
    /// Its [name](level_name).
    #[serde(skip)]
    pub level: String,
    /// How it searched.
    pub algorithm: Algorithm,
    /// The pruning or heuristic of a classic algorithm.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<&'static str>,
    /// Whether the game has a stronger variant.
    #[serde(skip)]
    pub is_weakened: bool,
    /// What it minimised.
    pub objective: Objective,
    /// How it ended.
    pub status: Status,
    /// Why, unless it found a solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// Of its solution, in the first measure of the objective that is compared.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<u32>,
    /// Whether that is proved to be the least.
    pub optimal: bool,
    /// If not, what no solution costs less than.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lower_bound: Option<u32>,
    /// States whose successors were generated.
    pub expanded: u64,
    /// States held when memory was at its peak.
    pub stored: u64,
    /// Wall-clock time.
    pub seconds: f64,
    /// The peak size of its tables.
    pub bytes: usize,
}

/// The variants of one algorithm, each beside the weakest.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Savings {
    /// What the variants differ in: `pruning` or `heuristic`.
    pub subject: &'static str,
    /// The stronger ones, each with the percentage of expansions that it saves if it finished.
    pub stronger: Vec<(Trial, Option<f64>)>,
    /// If this was cut short, the savings are even greater.
    pub weakest: Trial,
}

/// Runs every algorithm that serves the objective, and every variant, on each level. The limits
/// hold for each trial.
pub fn compare(request: &CompareRequest, mut context: Context) -> Result<Run<Comparison, ()>, Error> {
    let entries = Entries::open(&request.input, &context.listener)?;
    let rows = Rows::open(&request.output, &entries.paths, COLUMNS, &mut context)?;
    let (summary, objective) = (entries.summary(), request.optimize);
    Ok(Run::new(Comparing { entries, rows, objective, context, level: None, is_stopped: false }, summary))
}

struct Comparing {
    entries: Entries,
    rows: Rows,
    objective: Objective,
    context: Context,
    level: Option<Trials>,
    is_stopped: bool,
}

impl Operation<Comparison, ()> for Comparing {
    fn step(&mut self, summary: &mut Summary<()>) -> Result<Option<Comparison>, Error> {
        if self.is_stopped {
            summary.worsen(Status::Unknown);
            return Ok(None);
        }
        let mut level = match self.level.take() {
            Some(level) => level,
            None => match self.entries.next().transpose().map_err(Error::going_on)? {
                Some(entry) => Trials::start(entry, self.objective, &self.context),
                None => return Ok(None),
            },
        };
        if let Some(trial) = level.coming.next().transpose()? {
            self.level.insert(level).done.push(trial.clone());
            return self.rows.write(&trial).map(|()| Some(Comparison::Trial(trial)));
        }
        let (status, diagnostics, savings) = (level.status(), level.diagnostics(), level.savings());
        summary.worsen(status);
        self.is_stopped = self.context.limits.cancel.is_requested();
        Ok(Some(Comparison::Level { status, diagnostics, savings }))
    }

    fn complete(self: Box<Self>, summary: &mut Summary<()>) -> Result<(), Error> {
        self.rows.finish().map(|text| summary.text = text)
    }
}

/// The trials of one level.
struct Trials {
    entry: Entry,
    coming: InOrder<Result<Trial, Error>>,
    done: Vec<Trial>,
}

/// The algorithm whose variants are compared, and what they differ in.
fn varied(puzzle: &Puzzle) -> (Algorithm, &'static str) {
    match puzzle.kind() {
        // A* would hide what the pruners do, since its estimate finds many of the same deadlocks.
        GameKind::Sokoban => (Algorithm::Dijkstra, "pruning"),
        GameKind::RushHour | GameKind::Klotski => (Algorithm::Astar, "heuristic"),
    }
}

impl Trials {
    fn start(entry: Entry, compared: Objective, context: &Context) -> Self {
        let (Ok(puzzle), record) = (entry.puzzle.clone(), entry.record.clone()) else {
            return Self { entry, coming: Box::new(std::iter::empty()), done: Vec::new() };
        };
        let (&strongest, weaker) = puzzle.variants().split_first().expect("every game has a variant");
        let able =
            Algorithm::ALL.iter().filter(|&&algorithm| algorithm.serves(compared) || algorithm == Algorithm::Dfs);
        let plan = able.map(|&algorithm| (algorithm, (algorithm != Algorithm::Auto).then_some(strongest)));
        let plan = Vec::from_iter(plan.chain(weaker.iter().map(|&variant| (varied(&puzzle).0, Some(variant)))));
        let work = move |(algorithm, variant): (Algorithm, Option<&'static str>), share: &Share| {
            let objective = if algorithm == Algorithm::Dfs { Objective::Any } else { compared };
            let limits = share.limits.clone();
            let options = SolveOptions {
                objective,
                algorithm,
                variant: variant.map(str::to_owned),
                limits,
                ..SolveOptions::default()
            };
            let Answer { outcome, reason, effort, .. } =
                puzzle.solve(&options).map_err(|why| refusal(&record, &why))?;
            Ok(Trial {
                index: record.index,
                level: level_name(&record),
                algorithm,
                variant,
                is_weakened: variant.is_some_and(|variant| variant != strongest),
                objective,
                status: Status::of(&outcome),
                reason: reason.map(|reason| reason.message),
                cost: outcome.solution().map(|solution| solution.cost(compared)),
                optimal: matches!(outcome, Outcome::Optimal(_)),
                lower_bound: outcome.lower_bound().filter(|_| objective != Objective::Any),
                expanded: effort.expanded,
                stored: effort.stored,
                seconds: effort.time.as_secs_f64(),
                bytes: effort.memory,
            })
        };
        Self { entry, coming: in_order(plan.into_iter(), Arrival::Prompt, context, work), done: Vec::new() }
    }

    fn status(&self) -> Status {
        let verdict = self.done.iter().map(|trial| trial.status).find(|&status| status != Status::Unknown);
        verdict.unwrap_or(if self.entry.puzzle.is_ok() { Status::Unknown } else { Status::Invalid })
    }

    fn diagnostics(&self) -> Vec<Diagnostic> {
        Vec::from_iter(match &self.entry.puzzle {
            Ok(puzzle) => {
                puzzle.obstacle().map(|obstacle| Diagnostic::new(Severity::Unsolvable, &self.entry, obstacle))
            }
            Err(_) => Diagnostic::of_malformed(Severity::Invalid, &self.entry),
        })
    }

    fn savings(mut self) -> Option<Savings> {
        let (algorithm, subject) = varied(self.entry.puzzle.as_ref().ok()?);
        self.done.retain(|trial| trial.algorithm == algorithm);
        let weakest = self.done.pop()?;
        let with_saving = |trial: Trial| {
            let is_known = trial.is_complete() && weakest.expanded > 0;
            let saved = is_known.then(|| 100.0 * (1.0 - trial.expanded as f64 / weakest.expanded as f64));
            (trial, saved)
        };
        Some(Savings { subject, stronger: self.done.into_iter().map(with_saving).collect(), weakest })
    }
}

impl Trial {
    /// Whether it ended before its budget did.
    pub fn is_complete(&self) -> bool {
        self.status != Status::Unknown && self.lower_bound.is_none()
    }
}
