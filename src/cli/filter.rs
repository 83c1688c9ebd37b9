//! `levelsmith filter`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use levelsmith::Revision;
use levelsmith::ops::{self, FilterRequest, Filtered, SortKey};

use super::budget::BudgetArgs;
use super::exit::{Exit, Failure};
use super::filter_flags::FilterArgs;
use super::input::InputArgs;
use super::output::OutputArgs;
use super::{diagnostic, running, wildcards};

/// Keep the levels that meet some filters; sort, merge and deduplicate them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelsmith filter levels.xsb --min-moves 40 --sort score -o long.yaml
  levelsmith filter shard-*.jsonl --dedupe -o train.jsonl")]
pub struct Args {
    /// Put the least first; ties keep their order
    #[arg(long, value_name = "KEY", value_parser = sort_keys())]
    sort: Option<SortKey>,
    /// Put the greatest first
    #[arg(long, requires = "sort")]
    reverse: bool,
    /// Keep only the first of equal puzzles, counting turned and mirrored copies
    #[arg(long)]
    dedupe: bool,
    /// Keep only the first of levels that differ only in their start: with the same walls and goals, or
    /// the same pieces in each lane
    #[arg(long)]
    distinct_rooms: bool,
    /// Keep only the first of levels with the same pushes, or nearly the same slides
    #[arg(long)]
    distinct_solutions: bool,
    /// Leave out the puzzles in FILE; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    /// Refuse if the rating model is of a later revision than N
    #[arg(long, value_name = "N")]
    revision: Option<Revision>,
    /// Print no summary
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    filters: FilterArgs,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

fn sort_keys() -> impl TypedValueParser<Value = SortKey> {
    let aliases = |key| if key == SortKey::Score { &["difficulty", "rating"][..] } else { &[] };
    let values = SortKey::ALL.iter().map(|&key| PossibleValue::new(key.name()).aliases(aliases(key)));
    PossibleValuesParser::new(values).map(|name| name.parse().unwrap_or(SortKey::Score))
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let mut request = FilterRequest::default();
    (request.input, request.output) = (args.input.input(), args.output.levels());
    (request.filters, request.revision) = (args.filters.filters(), args.revision);
    (request.sort, request.reverse) = (args.sort, args.reverse);
    (request.dedupe, request.exclude) = (args.dedupe, wildcards::expand(&args.exclude));
    (request.distinct_rooms, request.distinct_solutions) = (args.distinct_rooms, args.distinct_solutions);
    let mut run = ops::filter(&request, args.budget.context())?;
    while let Some(report) = running::next(&mut run)? {
        report.diagnostics.iter().for_each(diagnostic::print);
    }
    let summary = run.finish()?;
    if !args.quiet {
        writeln!(io::stderr(), "{}", closing_line(&summary.totals))?;
    }
    Ok(summary.conclusion)
}

fn closing_line(Filtered { kept, left_out, .. }: &Filtered) -> String {
    let causes: String = left_out.iter().map(|(cause, count)| format!(", {count} {cause}")).collect();
    format!("{kept} of {} kept{causes}", kept + left_out.values().sum::<usize>())
}
