//! `levelsmith solve`.

use std::io::{self, Write};
use std::time::Instant;

use levelsmith::format::Entry;
use levelsmith::pack::Status;
use levelsmith::{Algorithm, Answer, Finding, Objective, Outcome, Solution, SolveOptions, Unsupported};

use super::budget::BudgetArgs;
use super::diagnostic::{self, Kind, invalid_record, level_name, safe};
use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::output::OutputArgs;
use super::parallel::{in_order, share_threads};

/// Find the best solution of each level, or prove that there is none
///
/// When a limit is reached, or on Ctrl-C, the answer is the best solution found with a proved lower
/// bound, or unknown.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelsmith solve levels.xsb
  levelsmith solve levels.xsb --optimize pushes,moves --format jsonl
  levelsmith solve jams.txt --level 3 --algorithm idastar --optimize steps")]
pub struct Args {
    /// What to minimise: moves or none; for Sokoban also pushes, "moves,pushes" or "pushes,moves";
    /// for Rush Hour also steps or target-moves [default: moves; none with dfs]
    #[arg(long, value_name = "GOAL")]
    optimize: Option<Objective>,
    /// How to search: auto, bfs, dfs, iddfs, dijkstra, astar or idastar
    #[arg(long, value_name = "NAME", default_value_t)]
    algorithm: Algorithm,
    /// The pruning or heuristic of a classic algorithm, as `compare` names it [default: the strongest]
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
    /// How deep dfs goes, in Sokoban pushes or Rush Hour moves [default: no limit]
    #[arg(long, value_name = "N")]
    depth_limit: Option<u32>,
    /// Print no summary
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

impl Args {
    fn options(&self) -> Result<SolveOptions, Failure> {
        let is_dfs = self.algorithm == Algorithm::Dfs;
        if self.depth_limit.is_some() && !is_dfs {
            return Err(Failure::usage("--depth-limit needs --algorithm dfs"));
        }
        let mut options = SolveOptions::default();
        options.objective = self.optimize.unwrap_or(if is_dfs { Objective::Any } else { Objective::Moves });
        options.algorithm = self.algorithm;
        options.variant.clone_from(&self.variant);
        options.limits = self.budget.limits();
        options.limits.depth = self.depth_limit;
        Ok(options)
    }
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let (started, threads) = (Instant::now(), args.budget.threads.count());
    let input = args.input.open()?;
    let mut options = args.options()?;
    let mut sink = args.output.open_for_results(&input)?;
    let has_many_files = input.paths().len() > 1;
    let entries;
    (entries, options.threads) = share_threads(input, threads);
    let work = |entry: Result<Entry, Failure>| {
        entry.map(|entry| (entry.puzzle.as_ref().map(|puzzle| puzzle.solve(&options)).map_err(Finding::clone), entry))
    };
    let (mut exit, mut summary) = (Exit::Success, Summary::default());
    in_order(entries, threads, work, |result| {
        match result {
            // A file is written whole or not at all.
            Err(failure) if args.output.path().is_some() => return Err(failure),
            Err(failure) => exit = exit.max(failure.report()),
            Ok((Err(finding), entry)) => {
                exit = exit.max(summary.count(Status::Invalid));
                diagnostic::report(Kind::Invalid, &entry, &finding);
                sink.as_mut().map(|sink| sink.update(&entry, invalid_record(&entry, &finding))).transpose()?;
            }
            Ok((Ok(answer), entry)) => {
                let answer = answer.map_err(|unsupported| refusal(&entry, &unsupported))?;
                exit = exit.max(summary.count(Status::of(&answer.outcome)));
                summary.optimal += u64::from(matches!(answer.outcome, Outcome::Optimal(_)));
                if let Some(sink) = &mut sink {
                    let record = entry.record.clone().without_claims().with_answer(options.objective, &answer);
                    return sink.update(&entry, record);
                }
                let file = if has_many_files { format!("{}: ", safe(entry.source.file())) } else { String::new() };
                let verdict = describe(&answer, options.objective);
                io::stdout().write_all(format!("{file}{}: {verdict}\n", level_name(&entry.record)).as_bytes())?;
            }
        }
        Ok(())
    })?;
    sink.map(|sink| sink.finish()).transpose()?;
    if !args.quiet {
        writeln!(io::stderr(), "{} in {:.2} s", summary.line(options.objective), started.elapsed().as_secs_f64())?;
    }
    Ok(exit)
}

/// A request that makes no sense for the game of `entry`.
pub fn refusal(entry: &Entry, unsupported: &Unsupported) -> Failure {
    let game = entry.record.game.map(|game| format!(" is {game}")).unwrap_or_default();
    Failure::usage(format_args!(
        "{}{game}: {}",
        level_name(&entry.record),
        safe(&super::flags::spelled(&unsupported.to_string()))
    ))
}

/// ```text
/// 33 moves, 8 pushes (optimal: moves)
///   dlUrrrdLullddrUluRuulDrddrruLdlUU
/// ```
fn describe(answer: &Answer, objective: Objective) -> String {
    let bound = answer.outcome.lower_bound().filter(|&bound| bound > 0 && objective != Objective::Any);
    let bound = bound.map(|bound| format!("; at least {}", counted(bound, measure(objective)))).unwrap_or_default();
    let reason = answer.reason.as_ref().map(|reason| safe(&reason.message)).unwrap_or_default();
    let (solution, claim) = match &answer.outcome {
        Outcome::Optimal(solution) => (solution, format!(" (optimal: {objective})")),
        Outcome::Solved { solution, .. } if objective == Objective::Any => (solution, String::new()),
        Outcome::Solved { solution, .. } => (solution, format!(" (not proved optimal{bound})")),
        outcome => return format!("{}: {reason}{bound}", Status::of(outcome)),
    };
    let moves = if solution.text.is_empty() { String::new() } else { format!("\n  {}", safe(&solution.text)) };
    format!("{}{claim}{moves}", counts(solution, objective))
}

fn counts(solution: &Solution, objective: Objective) -> String {
    let measures = [
        (solution.target_moves.filter(|_| objective == Objective::TargetMoves), Objective::TargetMoves),
        (Some(solution.moves), Objective::Moves),
        (solution.pushes, Objective::Pushes),
        (solution.steps, Objective::Steps),
    ];
    let present = measures.into_iter().filter_map(|(count, objective)| Some(counted(count?, measure(objective))));
    present.collect::<Vec<_>>().join(", ")
}

/// What `objective` counts first, in the singular and the plural.
pub fn measure(objective: Objective) -> [&'static str; 2] {
    match objective {
        Objective::Pushes | Objective::PushesThenMoves => ["push", "pushes"],
        Objective::Steps => ["step", "steps"],
        Objective::TargetMoves => ["target move", "target moves"],
        _ => ["move", "moves"],
    }
}

fn counted(count: u32, names: [&str; 2]) -> String {
    format!("{count} {}", names[usize::from(count != 1)])
}

#[derive(Default)]
struct Summary {
    solved: u64,
    optimal: u64,
    unsolvable: u64,
    unknown: u64,
    invalid: u64,
}

impl Summary {
    /// Counts a level, and says what it means for the exit code.
    fn count(&mut self, status: Status) -> Exit {
        match status {
            Status::Solved => self.solved += 1,
            Status::Unsolvable => self.unsolvable += 1,
            Status::Unknown => self.unknown += 1,
            _ => self.invalid += 1,
        }
        status.into()
    }

    fn line(&self, objective: Objective) -> String {
        let Self { solved, optimal, unsolvable, unknown, invalid } = self;
        let optimal = if objective == Objective::Any { String::new() } else { format!(" ({optimal} optimal)") };
        format!("{solved} solved{optimal}, {unsolvable} unsolvable, {unknown} unknown, {invalid} invalid")
    }
}
