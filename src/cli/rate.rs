//! `levelsmith rate`.

mod overview;

use std::io::{self, Write};

use levelsmith::Revision;
use levelsmith::ops::{self, RateRequest};
use levelsmith::pack::{Record, Status};

use super::budget::BudgetArgs;
use super::diagnostic::{self, level_name, message, safe};
use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::output::OutputArgs;
use super::running;

/// Give each level a score, a tier and the reasons; chart a pack
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelsmith rate levels.xsb
  levelsmith rate pack.yaml --format jsonl")]
pub struct Args {
    /// Refuse if the rating model is of a later revision than N
    #[arg(long, value_name = "N")]
    revision: Option<Revision>,
    /// Print no histogram, curve or jumps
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
    let mut request = RateRequest::default();
    (request.input, request.output) = (args.input.input(), args.output.results());
    (request.revision, request.overview) = (args.revision, !args.quiet);
    let mut run = ops::rate(&request, args.budget.context())?;
    // Beside records, the overview is a summary.
    let has_records = request.output.is_wanted();
    let mut text: Box<dyn Write> = if has_records { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
    let (mut file, mut charted) = (String::new(), 0);
    while let Some(report) = running::next(&mut run)? {
        if file != report.file {
            let overviews = &run.summary().totals.overviews;
            overviews[charted..].iter().try_for_each(|overview| overview::write(&mut text, overview))?;
            (file, charted) = (report.file, overviews.len());
            if run.summary().sources > 1 && !(has_records && args.quiet) {
                writeln!(text, "\n{}", safe(&file))?;
            }
        }
        report.diagnostics.iter().for_each(diagnostic::print);
        if !has_records {
            describe(&mut text, &report.record)?;
        }
    }
    let summary = run.finish()?;
    summary.totals.overviews[charted..].iter().try_for_each(|overview| overview::write(&mut text, overview))?;
    Ok(summary.conclusion)
}

/// ```text
/// level 3 "Cellar": 61.5 hard, 2 optimal solutions
///   11 box changes; 3 pushes lead away from a goal
///   detour: a box must first go away from the goals
/// ```
fn describe(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    let world = record.world.as_deref().map(|world| format!(" ({})", safe(world))).unwrap_or_default();
    write!(out, "{}{world}: ", level_name(record))?;
    let Some(rating) = &record.rating else {
        let reason = message(record.reason.as_deref().unwrap_or_default());
        return writeln!(out, "no rating, {}: {reason}", record.status.unwrap_or(Status::Unknown));
    };
    let solutions = match record.optimal_solutions {
        None => "optimal solutions not counted".to_owned(),
        Some(1) => "1 optimal solution".to_owned(),
        Some(u64::MAX) => format!("at least {} optimal solutions", u64::MAX),
        Some(count) => format!("{count} optimal solutions"),
    };
    let estimate = if rating.estimated { " (an estimate)" } else { "" };
    writeln!(
        out,
        "{:.1} {}{estimate}, {solutions}\n  {}",
        rating.score,
        rating.tier,
        record.rating_reasons.join("; ")
    )?;
    record.ideas.iter().flatten().try_for_each(|idea| writeln!(out, "  {idea}: {}", idea.in_words()))
}
