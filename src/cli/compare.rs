//! `levelsmith compare`.

use std::io::{self, Write};

use levelsmith::Objective;
use levelsmith::ops::{self, CompareRequest, Comparison, Savings, Trial};

use super::budget::BudgetArgs;
use super::diagnostic::{self, safe};
use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::running;
use super::solve::measure;

/// Run every algorithm on a level and tabulate cost, states, time and memory
///
/// A second table shows what each Sokoban pruner, or each heuristic of the other games, saves. The limits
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
    /// JSON Lines: give every record the same typed columns, with "" or -1 where it has no value
    #[arg(long)]
    all_columns: bool,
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

pub fn run(args: &Args) -> Result<Exit, Failure> {
    if args.all_columns && args.format != Format::Jsonl {
        return Err(Failure::usage("--all-columns needs --format jsonl"));
    }
    let mut request = CompareRequest::default();
    (request.input, request.optimize) = (args.input.input(), args.optimize);
    request.output.format = (args.format == Format::Jsonl).then_some(levelsmith::format::Format::JsonLines);
    request.output.all_columns = args.all_columns;
    let mut run = ops::compare(&request, args.budget.context())?;
    let (mut out, mut needs_heading) = (io::stdout(), !args.quiet);
    while let Some(report) = running::next(&mut run)? {
        match report {
            Comparison::Trial(trial) if args.format == Format::Jsonl || trial.is_weakened => {}
            Comparison::Trial(trial) => {
                if std::mem::take(&mut needs_heading) {
                    writeln!(out, "{}, optimizing {}\n", safe(&trial.level), args.optimize)?;
                    writeln!(out, "{}", heading("algorithm", args.optimize))?;
                }
                writeln!(out, "{}", row(&trial, trial.algorithm.name()))?;
            }
            Comparison::Level { savings, diagnostics, .. } => {
                if let Some(savings) = savings.filter(|_| args.format == Format::Text) {
                    write_savings(&mut out, &savings, args)?;
                }
                diagnostics.iter().for_each(diagnostic::print);
                needs_heading = !args.quiet;
            }
        }
    }
    Ok(run.finish()?.conclusion)
}

fn write_savings(out: &mut impl Write, savings: &Savings, args: &Args) -> io::Result<()> {
    let Savings { subject, stronger, weakest, .. } = savings;
    if !args.quiet {
        writeln!(out, "\n{}  states saved", heading(&format!("{subject}, in {}", weakest.algorithm), args.optimize))?;
    }
    for (trial, saved) in stronger {
        let at_least = if weakest.is_complete() { "" } else { ">= " };
        let saved = saved.map_or_else(|| "-".to_owned(), |saved| format!("{at_least}{saved:.1}%"));
        writeln!(out, "{}  {saved:>12}", row(trial, trial.variant.unwrap_or_default()))?;
    }
    writeln!(out, "{}\n", row(weakest, weakest.variant.unwrap_or_default()))
}

fn heading(first: &str, objective: Objective) -> String {
    columns([first, measure(objective)[1], "optimal", "expanded", "time", "memory"])
}

fn columns([name, cost, optimal, expanded, time, memory]: [&str; 6]) -> String {
    format!("{name:<24}{cost:>12}  {optimal:<14}{expanded:>10}{time:>12}{memory:>11}")
}

fn row(trial: &Trial, name: &str) -> String {
    let cost = trial.cost.map_or_else(|| trial.status.to_string(), |cost| cost.to_string());
    let optimal = match (trial.optimal, trial.lower_bound) {
        (true, _) => "yes".to_owned(),
        (_, Some(bound)) => format!("at least {bound}"),
        _ if trial.cost.is_some() => "not proved".to_owned(),
        _ => "-".to_owned(),
    };
    let time = match trial.seconds {
        1.0.. => format!("{:.2} s", trial.seconds),
        _ => format!("{:.2} ms", trial.seconds * 1e3),
    };
    let memory = match trial.bytes {
        0..0x10_0000 => format!("{} KiB", trial.bytes.div_ceil(1024)),
        _ => format!("{:.1} MiB", trial.bytes as f64 / f64::from(1 << 20)),
    };
    columns([name, &cost, &optimal, &trial.expanded.to_string(), &time, &memory])
}
