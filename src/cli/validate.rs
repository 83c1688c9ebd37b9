//! `levelsmith validate`.

use std::collections::HashMap;
use std::io::{self, Write};

use levelsmith::format::{Duplicates, Entry};
use levelsmith::pack::{Check, Record, Status};

use super::budget::BudgetArgs;
use super::diagnostic::{self, Kind, level_name, safe};
use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::output::OutputArgs;
use super::parallel::{in_order, share_threads};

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
    let input = args.input.open()?;
    let mut sink = args.output.open_for_results(&input)?;
    let (limits, threads) = (args.budget.limits(), args.budget.threads.count());
    let (entries, threads_each) = share_threads(input.take_while(|_| !limits.cancel.is_requested()), threads);
    let check = |entry: Result<Entry, Failure>| entry.map(|entry| (entry.check(&limits, threads_each), entry));
    let mut report =
        Report { args, exit: Exit::Success, counts: HashMap::new(), warnings: 0, seen: Duplicates::default() };
    in_order(entries, threads, check, |checked| match checked {
        Ok((check, entry)) => {
            let record = report.level(check, &entry);
            match &mut sink {
                Some(sink) => sink.update(&entry, record),
                None if args.quiet => Ok(()),
                None => Ok(writeln!(io::stdout(), "{}", verdict_line(&entry, &record))?),
            }
        }
        Err(failure) => {
            report.exit = report.exit.max(failure.report());
            Ok(())
        }
    })?;
    let is_partial = limits.cancel.is_requested() || report.exit == Exit::Usage;
    match sink {
        Some(_) if is_partial && args.output.path().is_some() => {
            writeln!(io::stderr(), "note: no file was written, since not all levels were read")?
        }
        Some(sink) => report.exit = report.exit.max(sink.finish().map_or_else(Failure::report, |()| Exit::Success)),
        None => {}
    }
    if !args.quiet {
        writeln!(io::stderr(), "{}", report.closing_line())?;
    }
    Ok(if limits.cancel.is_requested() { report.exit.max(Exit::Undecided) } else { report.exit })
}

struct Report<'a> {
    args: &'a Args,
    exit: Exit,
    counts: HashMap<Status, usize>,
    warnings: usize,
    seen: Duplicates,
}

impl Report<'_> {
    /// Prints and counts the findings on one level, and returns its record.
    fn level(&mut self, mut check: Check, entry: &Entry) -> Record {
        let status = check.record.status.unwrap_or(Status::Unknown);
        check.warnings.extend(self.seen.note(entry));
        let kind = if status == Status::Unsolvable { Kind::Unsolvable } else { Kind::Undecided };
        check.reason.iter().for_each(|reason| diagnostic::report(kind, entry, reason));
        check.errors.iter().for_each(|error| diagnostic::report(Kind::Invalid, entry, error));
        check.unchecked.iter().for_each(|claim| diagnostic::report(Kind::Undecided, entry, claim));
        if self.args.strict || !self.args.quiet {
            check.warnings.iter().for_each(|warning| diagnostic::report(Kind::Warning, entry, warning));
        }
        *self.counts.entry(status).or_default() += 1;
        self.warnings += check.warnings.len();
        self.exit = self.exit.max(match status {
            _ if self.args.strict && !check.warnings.is_empty() => Exit::Rejected,
            Status::Solved if !check.unchecked.is_empty() => Exit::Undecided,
            status => status.into(),
        });
        check.record.warnings = check.warnings.into_iter().map(|warning| warning.message).collect();
        check.record
    }

    fn count(&self, status: Status) -> usize {
        self.counts.get(&status).copied().unwrap_or(0)
    }

    fn closing_line(&self) -> String {
        let counts: Vec<String> =
            Status::ALL.iter().map(|&status| format!("{} {status}", self.count(status))).collect();
        match self.warnings {
            0 => counts.join(", "),
            1 => format!("{}; 1 warning", counts.join(", ")),
            many => format!("{}; {many} warnings", counts.join(", ")),
        }
    }
}

fn verdict_line(entry: &Entry, record: &Record) -> String {
    let (file, line) = (safe(entry.source.file()), entry.source.start().line);
    let mut text = format!("{file}:{line}: {}: {}", level_name(record), record.status.unwrap_or(Status::Unknown));
    if let Some(moves) = record.min_moves {
        text += &format!(", fewest moves {moves}");
    }
    if let (Some(target), Some(exit)) = (&record.target, record.exit) {
        text += &format!(" (target {}, exit {exit})", safe(target));
    }
    text
}
