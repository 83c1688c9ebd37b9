//! `levelsmith rate`.

mod overview;

use std::io::{self, Write};

use levelsmith::format::Entry;
use levelsmith::pack::{Record, Status};
use levelsmith::{Limits, Outcome};

use super::budget::BudgetArgs;
use super::diagnostic::{self, Kind, level_name, safe};
use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::output::OutputArgs;
use super::parallel::in_order;
use overview::Point;

/// States for counting the solutions of a level that is too large to rate exactly. Its count is
/// most likely out of reach too, and should not use up the whole time limit.
const STATES_TO_COUNT_AN_ESTIMATE: u64 = 1_000_000;

/// Give each level a score, a tier and the reasons; chart a pack
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelsmith rate levels.xsb
  levelsmith rate pack.yaml --format jsonl")]
pub struct Args {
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
    let limits = args.budget.limits();
    let input = args.input.open()?;
    let has_several_files = input.paths().len() > 1;
    let mut sink = args.output.open_for_results(&input)?;
    // Beside records, the overview is a summary.
    let mut text: Box<dyn Write> = if sink.is_some() { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
    let (mut exit, mut file, mut points) = (Exit::Success, String::new(), Vec::new());
    let work = |entry: Result<Entry, Failure>| entry.map(|entry| (rate(&entry, &limits), entry));
    in_order(input, args.budget.threads.count(), work, |result| {
        if limits.cancel.is_requested() {
            return Err(Failure::interrupted());
        }
        let (record, entry) = result?;
        if file != entry.source.file() {
            entry.source.file().clone_into(&mut file);
            overview::write(&mut text, &std::mem::take(&mut points))?;
            if has_several_files && (sink.is_none() || !args.quiet) {
                writeln!(text, "\n{}", safe(&file))?;
            }
        }
        if let Err(finding) = &entry.puzzle {
            diagnostic::report(Kind::Invalid, &entry, finding);
        }
        exit = exit.max(record.status.map_or(Exit::Success, Exit::from));
        if let Some(rating) = record.rating.as_ref().filter(|_| !args.quiet) {
            points.push(Point { index: record.index, score: rating.score });
        }
        match &mut sink {
            Some(sink) => sink.update(&entry, record),
            None => Ok(describe(&mut text, &record)?),
        }
    })?;
    sink.map(|sink| sink.finish()).transpose()?;
    overview::write(&mut text, &points)?;
    Ok(exit)
}

fn rate(entry: &Entry, limits: &Limits) -> Record {
    let unrated = |status, reason: String| {
        let mut record = entry.record.clone().without_claims();
        (record.status, record.reason) = (Some(status), Some(reason));
        record
    };
    let puzzle = match &entry.puzzle {
        Ok(puzzle) => puzzle,
        Err(finding) => return diagnostic::invalid_record(entry, finding),
    };
    let started = std::time::Instant::now();
    let assessment = match puzzle.assess(limits) {
        Outcome::Optimal(assessment) | Outcome::Solved { solution: assessment, .. } => assessment,
        Outcome::Unknown { stop, .. } => return unrated(Status::Unknown, stop.to_string()),
        _ => {
            let reason = puzzle.obstacle().map_or_else(|| "all positions searched".to_owned(), |found| found.message);
            return unrated(Status::Unsolvable, reason);
        }
    };
    let mut left = limits.clone();
    left.time = limits.time.map(|time| time.saturating_sub(started.elapsed()));
    if assessment.facts.moves.exact().is_none() {
        left.states = left.states.or(Some(STATES_TO_COUNT_AN_ESTIMATE));
    }
    let mut record = entry.record.clone().without_claims();
    record.rating_reasons.clone_from(&assessment.reasons);
    record.optimal_solutions = puzzle.count_optimal_solutions(&left);
    record.with_assessment(assessment)
}

/// ```text
/// level 3 "Cellar": 61.5 hard, 2 optimal solutions
///   11 box changes; 3 pushes lead away from a goal
/// ```
fn describe(out: &mut dyn Write, record: &Record) -> io::Result<()> {
    write!(out, "{}: ", level_name(record))?;
    let Some(rating) = &record.rating else {
        let reason = safe(record.reason.as_deref().unwrap_or_default());
        return writeln!(out, "no rating, {}: {reason}", record.status.unwrap_or(Status::Unknown));
    };
    let solutions = match record.optimal_solutions {
        None => "optimal solutions not counted".to_owned(),
        Some(1) => "1 optimal solution".to_owned(),
        Some(u64::MAX) => format!("at least {} optimal solutions", u64::MAX),
        Some(count) => format!("{count} optimal solutions"),
    };
    let estimate = if rating.estimated { " (an estimate)" } else { "" };
    writeln!(out, "{:.1} {}{estimate}, {solutions}\n  {}", rating.score, rating.tier, record.rating_reasons.join("; "))
}
