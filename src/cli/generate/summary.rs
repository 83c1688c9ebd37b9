//! The progress bar, and the account of a finished run.

use std::io::{self, Write};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use levelsmith::Fate;
use levelsmith::pipeline::{Parts, Progress, Report};

use crate::cli::diagnostic::message;

/// A bar on standard error, if that is a terminal and `shown`. It is cleared when dropped.
pub fn progress_bar(shown: bool) -> ProgressBar {
    if !shown {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{wide_bar} {msg}, {elapsed}, about {eta} left{prefix}");
    let style = style.expect("the template is well-formed");
    let bar = ProgressBar::no_length().with_style(style).with_message("0 levels").with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}

pub fn advance(bar: &ProgressBar, progress: Progress) {
    if !bar.is_hidden() {
        let [made, wanted, draws] = [progress.made as u64, progress.wanted as u64, progress.draws].map(HumanCount);
        let (done, all, counts) = match progress.parts {
            Some(parts) if made.0 == wanted.0 => (parts.done, parts.all, format!("{made} levels, {}", share(parts))),
            Some(parts) => (parts.done, parts.all, format!("{made}/{wanted} levels, {}", share(parts))),
            None => (progress.made, progress.wanted, format!("{made}/{wanted} levels, {draws} draws")),
        };
        bar.set_length(all as u64);
        bar.set_position(done as u64);
        bar.set_prefix(progress.closest.map(|closest| format!("; best so far: {closest}")).unwrap_or_default());
        bar.set_message(counts);
    }
}

fn share(Parts { done, all, .. }: Parts) -> String {
    format!("{}% searched", (100 * done).checked_div(all).unwrap_or(100))
}

/// What could not be made, after the account of the candidates unless `quiet`.
pub fn write(out: &mut impl Write, report: &Report, quiet: bool) -> io::Result<()> {
    if !quiet {
        write_account(out, report)?;
    }
    for shortfall in &report.shortfalls {
        writeln!(out, "error: {}", message(&shortfall.to_string()))?;
    }
    if report.cancelled {
        match report.progress {
            Progress { made, parts: Some(_), .. } => {
                writeln!(out, "error: interrupted after {made} levels of the list")?
            }
            Progress { made, wanted, .. } => writeln!(out, "error: interrupted after {made} of {wanted} levels")?,
        }
    }
    Ok(())
}

/// Where the candidates went. It names no time, so that it is the same on every machine.
fn write_account(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let Progress { made, wanted, draws, parts, .. } = report.progress;
    if let Some(parts) = parts.filter(|_| draws == 0) {
        let [made, excluded] = [made as u64, report.tally.count(Fate::Duplicate)].map(HumanCount);
        let excluded = if excluded.0 > 0 { format!(", {excluded} excluded") } else { String::new() };
        return writeln!(out, "{made} level{} ({}{excluded})", if made.0 == 1 { "" } else { "s" }, share(parts));
    }
    let candidates: u64 = Fate::ALL.iter().map(|&fate| report.tally.count(fate)).sum();
    let [made, wanted, draws, all] = [made as u64, wanted as u64, draws, candidates].map(HumanCount);
    writeln!(out, "{made} of {wanted} levels (draws: {draws}, candidates: {all})")?;
    let width = all.to_string().len();
    for &fate in Fate::ALL {
        let count = report.tally.count(fate);
        if count > 0 || !matches!(fate, Fate::TooLarge | Fate::Dull | Fate::OtherSplit | Fate::SameTrick) {
            writeln!(out, "  {fate:<12} {:>width$}", HumanCount(count).to_string())?;
        }
    }
    if report.variations > 0 {
        let count = HumanCount(report.variations as u64);
        writeln!(out, "note: new rooms or clusters ran out; levels that vary an earlier one: {count}")?;
    }
    if report.repeats > 0 {
        let count = HumanCount(report.repeats as u64);
        writeln!(out, "note: new tricks ran out; levels that are solved like an earlier one: {count}")?;
    }
    Ok(())
}
