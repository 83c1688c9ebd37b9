//! `levelsmith validate`.

use std::io::{self, Write};

use levelsmith::ops::{self, Report, Severity, Statuses, ValidateRequest, Validated, counted};

use super::budget::BudgetArgs;
use super::diagnostic::{self, level_name, safe};
use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::output::OutputArgs;
use super::running;

/// Further remarks would bury the faults of a large pack.
const REMARKS_DRAWN: usize = 10;

/// Check that levels are well-formed and solvable, and that their stored solutions and numbers are true
///
/// Exits 0 if all is well, 1 if a level is invalid or unsolvable, 2 if a file cannot be read, and 3
/// if nothing is wrong but a level or a claim stayed undecided.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  levelsmith validate --strict levels/sokoban.xsb")]
pub struct Args {
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Print only what makes the command fail, and any records asked for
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
    let mut request = ValidateRequest::default();
    (request.input, request.output, request.strict) = (args.input.input(), args.output.results(), args.strict);
    let mut run = ops::validate(&request, args.budget.context())?;
    while let Some(report) = running::next(&mut run)? {
        let has_room = run.summary().totals.remarks - report.record.remarks.len() < REMARKS_DRAWN;
        let shown = report.diagnostics.iter().filter(|found| match found.severity {
            Severity::Warning => args.strict || !args.quiet,
            Severity::Remark => has_room && !args.quiet,
            _ => true,
        });
        shown.for_each(diagnostic::print);
        if !request.output.is_wanted() && !args.quiet {
            writeln!(io::stdout(), "{}", verdict_line(&report))?;
        }
    }
    if let Err(error) = run.finish() {
        Failure::from(error).report();
    }
    if !args.quiet {
        let remarks = run.summary().totals.remarks;
        if remarks > REMARKS_DRAWN {
            writeln!(io::stderr(), "note: the first of {remarks} remarks are shown; --format jsonl lists them all")?;
        }
        writeln!(io::stderr(), "{}", closing_line(&run.summary().totals))?;
    }
    Ok(run.summary().conclusion)
}

fn closing_line(totals: &Validated) -> String {
    let Statuses { solved, unsolvable, unknown, invalid, .. } = totals.statuses;
    let counts = format!("{solved} solved, {unsolvable} unsolvable, {unknown} unknown, {invalid} invalid");
    match totals.warnings {
        0 => counts,
        warnings => format!("{counts}; {}", counted(warnings, "warning", "warnings")),
    }
}

fn verdict_line(report: &Report) -> String {
    let Report { record, file, line, .. } = report;
    let mut text = format!("{}:{line}: {}: {}", safe(file), level_name(record), report.status());
    if let Some(moves) = record.min_moves {
        text += &format!(", fewest moves {moves}");
    }
    if let (Some(target), Some(exit)) = (&record.target, record.exit) {
        text += &format!(" (target {}, exit {exit})", safe(target));
    } else if let (Some(target), Some([row, column])) = (&record.target, record.goal) {
        text += &format!(" (target {}, goal {row},{column})", safe(target));
    }
    text
}
