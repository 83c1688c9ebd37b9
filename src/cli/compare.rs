//! `levelsmith compare`.

use std::io::{self, Write};

use levelsmith::format::Entry;
use levelsmith::pack::Status;
use levelsmith::{Algorithm, Answer, GameKind, Objective, Outcome, Puzzle, SolveOptions};

use super::budget::BudgetArgs;
use super::diagnostic::{self, Kind, level_name};
use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::parallel::in_order;
use super::solve::{measure, refusal};

/// Run every algorithm on a level and tabulate cost, states, time and memory
///
/// A second table shows what each Sokoban pruner, or each Rush Hour heuristic, saves. The limits
/// hold for each run. Runs share the threads, so --threads 1 gives the steadiest times.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelsmith compare levels.xsb --level 3
  levelsmith compare jams.txt --level 1-5 --optimize steps --format jsonl")]
pub struct Args {
    /// What to minimise, as for solve
    #[arg(long, value_name = "GOAL", default_value_t)]
    optimize: Objective,
    /// A table, or one JSON object for each run
    #[arg(long, value_name = "NAME", default_value = "text")]
    format: Format,
    /// Print no headings
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Jsonl,
}

/// One search of one level, as JSON Lines give it.
#[derive(Clone, serde::Serialize)]
struct Run {
    index: usize,
    algorithm: Algorithm,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'static str>,
    objective: Objective,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// In the first measure of the objective that is compared.
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<u32>,
    optimal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u32>,
    expanded: u64,
    stored: u64,
    seconds: f64,
    bytes: usize,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let input = args.input.open()?;
    let mut options = SolveOptions::default();
    options.objective = args.optimize;
    options.limits = args.budget.limits();
    let mut exit = Exit::Success;
    for entry in input {
        exit = exit.max(match &entry.map_err(Failure::report) {
            Err(unreadable) => *unreadable,
            Ok(entry @ Entry { puzzle: Ok(puzzle), .. }) => compare(args, entry, puzzle, &options)?,
            Ok(entry @ Entry { puzzle: Err(finding), .. }) => {
                diagnostic::report(Kind::Invalid, entry, finding);
                Exit::Rejected
            }
        });
        if options.limits.cancel.is_requested() {
            return Ok(exit.max(Exit::Undecided));
        }
    }
    Ok(exit)
}

fn compare(args: &Args, entry: &Entry, puzzle: &Puzzle, options: &SolveOptions) -> Result<Exit, Failure> {
    let (&strongest, weaker) = puzzle.variants().split_first().expect("every game has a variant");
    // A* would hide what Sokoban's pruners do, since its estimate finds many of the same deadlocks.
    let (varied, subject) = match puzzle.kind() {
        GameKind::Sokoban => (Algorithm::Dijkstra, "pruning"),
        _ => (Algorithm::Astar, "heuristic"),
    };
    let able =
        Algorithm::ALL.iter().filter(|&&algorithm| algorithm.serves(args.optimize) || algorithm == Algorithm::Dfs);
    let plan = able.map(|&algorithm| (algorithm, (algorithm != Algorithm::Auto).then_some(strongest)));
    let plan = plan.chain(weaker.iter().map(|&variant| (varied, Some(variant))));
    let work = |(algorithm, variant): (Algorithm, Option<&'static str>)| {
        let mut options = options.clone();
        (options.algorithm, options.variant) = (algorithm, variant.map(str::to_owned));
        if algorithm == Algorithm::Dfs {
            options.objective = Objective::Any;
        }
        puzzle.solve(&options).map(|answer| Run::new(entry.record.index, variant, &options, args.optimize, answer))
    };
    let (mut out, mut runs) = (io::stdout(), Vec::new());
    in_order(plan, args.budget.threads.count(), work, |run| {
        let run = run.map_err(|unsupported| refusal(entry, &unsupported))?;
        if args.format == Format::Jsonl {
            writeln!(out, "{}", serde_json::to_string(&run).map_err(io::Error::from)?)?;
        } else if run.variant.is_none_or(|variant| variant == strongest) {
            if runs.is_empty() && !args.quiet {
                writeln!(out, "{}, optimizing {}\n", level_name(&entry.record), args.optimize)?;
                writeln!(out, "{}", heading("algorithm", args.optimize))?;
            }
            writeln!(out, "{}", run.row(run.algorithm.name()))?;
        }
        runs.push(run);
        Ok::<(), Failure>(())
    })?;
    if args.format == Format::Text {
        if !args.quiet {
            writeln!(out, "\n{}  states saved", heading(&format!("{subject}, in {varied}"), args.optimize))?;
        }
        write_savings(&mut out, &runs.iter().filter(|run| run.algorithm == varied).collect::<Vec<_>>())?;
    }
    if let Some(obstacle) = puzzle.obstacle() {
        diagnostic::report(Kind::Unsolvable, entry, &obstacle);
    }
    let verdict = runs.iter().map(|run| run.status).find(|&status| status != Status::Unknown);
    Ok(verdict.unwrap_or(Status::Unknown).into())
}

/// Each variant beside the last and weakest. If that one was cut short, the saving is even greater.
fn write_savings(out: &mut impl Write, runs: &[&Run]) -> io::Result<()> {
    let Some((baseline, stronger)) = runs.split_last() else { return Ok(()) };
    for run in stronger {
        let saved = 100.0 * (1.0 - run.expanded as f64 / baseline.expanded as f64);
        let saved = match (run.is_complete() && baseline.expanded > 0, baseline.is_complete()) {
            (false, _) => "-".to_owned(),
            (true, true) => format!("{saved:.1}%"),
            (true, false) => format!(">= {saved:.1}%"),
        };
        writeln!(out, "{}  {saved:>12}", run.row(run.variant.unwrap_or_default()))?;
    }
    writeln!(out, "{}\n", baseline.row(baseline.variant.unwrap_or_default()))
}

fn heading(first: &str, objective: Objective) -> String {
    columns([first, measure(objective)[1], "optimal", "expanded", "time", "memory"])
}

fn columns([name, cost, optimal, expanded, time, memory]: [&str; 6]) -> String {
    format!("{name:<24}{cost:>12}  {optimal:<14}{expanded:>10}{time:>12}{memory:>11}")
}

impl Run {
    fn new(
        index: usize,
        variant: Option<&'static str>,
        options: &SolveOptions,
        compared: Objective,
        answer: Answer,
    ) -> Self {
        let Answer { outcome, reason, effort, .. } = answer;
        Self {
            index,
            algorithm: options.algorithm,
            variant,
            objective: options.objective,
            status: Status::of(&outcome),
            reason: reason.map(|reason| reason.message),
            cost: outcome.solution().map(|solution| solution.cost(compared)),
            optimal: matches!(outcome, Outcome::Optimal(_)),
            lower_bound: outcome.lower_bound().filter(|_| options.objective != Objective::Any),
            expanded: effort.expanded,
            stored: effort.stored,
            seconds: effort.time.as_secs_f64(),
            bytes: effort.memory,
        }
    }

    /// Whether it ended before its budget did.
    fn is_complete(&self) -> bool {
        self.status != Status::Unknown && self.lower_bound.is_none()
    }

    fn row(&self, name: &str) -> String {
        let cost = self.cost.map_or_else(|| self.status.to_string(), |cost| cost.to_string());
        let optimal = match (self.optimal, self.lower_bound) {
            (true, _) => "yes".to_owned(),
            (_, Some(bound)) => format!("at least {bound}"),
            _ if self.cost.is_some() => "not proved".to_owned(),
            _ => "-".to_owned(),
        };
        let time = match self.seconds {
            1.0.. => format!("{:.2} s", self.seconds),
            _ => format!("{:.2} ms", self.seconds * 1e3),
        };
        let memory = match self.bytes {
            0..0x10_0000 => format!("{} KiB", self.bytes.div_ceil(1024)),
            _ => format!("{:.1} MiB", self.bytes as f64 / f64::from(1 << 20)),
        };
        columns([name, &cost, &optimal, &self.expanded.to_string(), &time, &memory])
    }
}
