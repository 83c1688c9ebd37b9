//! `levelsmith solve`.

use std::io::{self, Write};
use std::time::Instant;

use levelsmith::ops::{self, Search, SolveRequest, Solved, Statuses, counted};
use levelsmith::pack::{Record, Status};
use levelsmith::{Algorithm, Objective, Solution};

use super::budget::BudgetArgs;
use super::diagnostic::{self, level_name, message, safe};
use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::output::OutputArgs;
use super::running;

/// Find the best solution of each level, or prove that there is none
///
/// When a limit is reached, or on Ctrl-C, the answer is the best solution found with a proved lower
/// bound, or unknown.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelsmith solve levels.xsb
  levelsmith solve levels.xsb --optimize pushes,moves --format jsonl
  levelsmith solve large.sok --shorten --time-limit 5 -o shorter.sok
  levelsmith solve jams.txt --level 3 --algorithm idastar --optimize steps")]
pub struct Args {
    /// What to minimise: moves or none; for Sokoban also pushes, "moves,pushes" or "pushes,moves";
    /// for Rush Hour also steps or target-moves; for Klotski also steps [default: moves; none with dfs]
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
    /// Spend the time limit on making the stored solution, or any, shorter
    #[arg(long)]
    shorten: bool,
    /// Add, for each position along the solution, the fewest moves left after each action
    #[arg(long)]
    labels: bool,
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

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let (started, mut request) = (Instant::now(), SolveRequest::default());
    (request.input, request.output) = (args.input.input(), args.output.results());
    (request.optimize, request.algorithm) = (args.optimize, args.algorithm);
    (request.variant, request.depth_limit, request.shorten) = (args.variant.clone(), args.depth_limit, args.shorten);
    request.labels = args.labels;
    if args.labels && !request.output.is_wanted() {
        return Err(Failure::usage("--labels needs --output or --format, such as jsonl"));
    }
    let mut run = ops::solve(&request, args.budget.context())?;
    while let Some(report) = running::next(&mut run)? {
        report.diagnostics.iter().for_each(diagnostic::print);
        if let Some(search) = report.details.as_ref().filter(|_| !request.output.is_wanted()) {
            let file = if run.summary().sources > 1 { format!("{}: ", safe(&report.file)) } else { String::new() };
            let verdict = describe(&report.record, search, request.objective());
            io::stdout().write_all(format!("{file}{}: {verdict}\n", level_name(&report.record)).as_bytes())?;
        }
    }
    let summary = run.finish()?;
    if !args.quiet {
        let (line, seconds) = (closing_line(&summary.totals, request.objective()), started.elapsed().as_secs_f64());
        writeln!(io::stderr(), "{line} in {seconds:.2} s")?;
    }
    Ok(summary.conclusion)
}

/// ```text
/// 33 moves, 8 pushes (optimal: moves)
///   dlUrrrdLullddrUluRuulDrddrruLdlUU
/// ```
fn describe(record: &Record, search: &Search, objective: Objective) -> String {
    let bound = record.lower_bound.filter(|&bound| bound > 0);
    let bound = bound.map(|bound| format!("; at least {}", measured(bound, objective))).unwrap_or_default();
    let Some(solution) = &search.found else {
        let reason = message(record.reason.as_deref().unwrap_or_default());
        return format!("{}: {reason}{bound}", record.status.unwrap_or(Status::Unknown));
    };
    let claim = match objective {
        Objective::Any => String::new(),
        _ if search.optimal => format!(" (optimal: {objective})"),
        _ => format!(" (not proved optimal{bound})"),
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
    let present = measures.into_iter().filter_map(|(count, objective)| Some(measured(count?, objective)));
    present.collect::<Vec<_>>().join(", ")
}

fn measured(count: u32, objective: Objective) -> String {
    let [one, many] = measure(objective);
    counted(count as usize, one, many)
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

fn closing_line(totals: &Solved, objective: Objective) -> String {
    let Statuses { solved, unsolvable, unknown, invalid, .. } = totals.statuses;
    let optimal = if objective == Objective::Any { String::new() } else { format!(" ({} optimal)", totals.optimal) };
    format!("{solved} solved{optimal}, {unsolvable} unsolvable, {unknown} unknown, {invalid} invalid")
}
