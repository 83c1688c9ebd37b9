//! `levelsmith rate`.

mod overview;

use std::io::{self, Write};
use std::path::PathBuf;

use levelsmith::pack::{Record, Status};
use levelsmith::{Limits, Outcome};

use super::budget::BudgetArgs;
use super::exit::{Exit, Failure};
use super::filter_files::{Entry, OutputArgs, entries};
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
    /// Files of levels, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print no histogram, curve or jumps
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

/// A level's record, and what only `rate` adds to it.
#[derive(serde::Serialize)]
struct Rated {
    #[serde(flatten)]
    record: Record,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reasons: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal_solutions: Option<u64>,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let limits = args.budget.limits();
    let mut sink = args.output.is_given().then(|| args.output.open()).transpose()?;
    // Beside records, the overview is a summary.
    let mut text: Box<dyn Write> = if sink.is_some() { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
    let (mut exit, mut file, mut points) = (Exit::Success, None, Vec::new());
    let work = |entry: Result<Entry, Failure>| entry.map(|entry| (rate(&entry, &limits), entry));
    in_order(entries(&args.files), args.budget.threads.count(), work, |result| {
        if limits.cancel.is_requested() {
            return Err(Failure::rejected("interrupted; no file was written"));
        }
        let (rated, entry) = result?;
        if file.replace(entry.file.clone()).as_ref() != Some(&entry.file) {
            overview::write(&mut text, &std::mem::take(&mut points))?;
            if args.files.len() > 1 && (sink.is_none() || !args.quiet) {
                writeln!(text, "\n{}", entry.file.display())?;
            }
        }
        if let Err(finding) = &entry.puzzle {
            entry.report("error", finding)?;
        }
        let Record { index, status, rating, .. } = &rated.record;
        exit = exit.max(status.map_or(Exit::Success, Exit::from));
        points
            .extend(rating.as_ref().filter(|_| !args.quiet).map(|rating| Point { index: *index, score: rating.score }));
        match &mut sink {
            Some(sink) => sink.write(&rated),
            None => Ok(describe(&mut text, &rated)?),
        }
    })?;
    sink.map(|sink| sink.finish()).transpose()?;
    overview::write(&mut text, &points)?;
    Ok(exit)
}

fn rate(entry: &Entry, limits: &Limits) -> Rated {
    let unrated = |status, reason: String| {
        let mut record = entry.record.clone().without_claims();
        (record.status, record.reason) = (Some(status), Some(reason));
        Rated { record, reasons: Vec::new(), optimal_solutions: None }
    };
    let puzzle = match &entry.puzzle {
        Ok(puzzle) => puzzle,
        Err(finding) => return unrated(Status::Invalid, finding.to_string()),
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
    Rated {
        reasons: assessment.reasons.clone(),
        optimal_solutions: puzzle.count_optimal_solutions(&left),
        record: entry.record.clone().without_claims().with_assessment(assessment),
    }
}

/// ```text
/// level 3 "Cellar": 61.5 hard, 2 optimal solutions
///   11 box changes; 3 pushes lead away from a goal
/// ```
fn describe(out: &mut dyn Write, rated: &Rated) -> io::Result<()> {
    let record = &rated.record;
    let title = record.title.as_ref().map_or_else(String::new, |title| format!(" {title:?}"));
    write!(out, "level {}{title}: ", record.index)?;
    let Some(rating) = &record.rating else {
        let reason = record.reason.as_deref().unwrap_or_default().replace(char::is_control, " ");
        return writeln!(out, "no rating, {}: {reason}", record.status.unwrap_or(Status::Unknown));
    };
    let solutions = match rated.optimal_solutions {
        None => "optimal solutions not counted".to_owned(),
        Some(1) => "1 optimal solution".to_owned(),
        Some(u64::MAX) => format!("at least {} optimal solutions", u64::MAX),
        Some(count) => format!("{count} optimal solutions"),
    };
    let estimate = if rating.estimated { " (an estimate)" } else { "" };
    writeln!(out, "{:.1} {}{estimate}, {solutions}\n  {}", rating.score, rating.tier, rated.reasons.join("; "))
}
