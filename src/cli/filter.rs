//! `levelsmith filter`.

mod order;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use levelsmith::format::Entry;
use levelsmith::pack::Record;
use levelsmith::pipeline::{Sieve, Sifted};
use levelsmith::{Puzzle, Verdict};
use rustc_hash::FxHashSet;

use super::budget::BudgetArgs;
use super::diagnostic::{self, Kind};
use super::exit::{Exit, Failure};
use super::filter_flags::FilterArgs;
use super::input::{Input, InputArgs};
use super::output::{OutputArgs, Sink};
use super::parallel::in_order;
use order::SortKey;

/// Keep the levels that meet some filters; sort, merge and deduplicate them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelsmith filter levels.xsb --min-moves 40 --sort score -o long.yaml
  levelsmith filter shard-*.jsonl --dedupe -o train.jsonl")]
pub struct Args {
    /// Put the least first; ties keep their order
    #[arg(long, value_name = "KEY")]
    sort: Option<SortKey>,
    /// Put the greatest first
    #[arg(long, requires = "sort")]
    reverse: bool,
    /// Keep only the first of equal puzzles, counting turned and mirrored copies
    #[arg(long)]
    dedupe: bool,
    /// Leave out the puzzles in FILE; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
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

/// Where the levels went.
#[derive(Default)]
struct Counts {
    kept: usize,
    too_easy: usize,
    too_hard: usize,
    undecided: usize,
    unsolvable: usize,
    invalid: usize,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let mut sieve = Sieve::default();
    sieve.filters = args.filters.filters();
    sieve.measure = args.sort.and_then(SortKey::measure);
    sieve.limits = args.budget.limits();
    if let Some(contradiction) = sieve.filters.contradiction() {
        return Err(Failure::usage(super::flags::spelled(&contradiction)));
    }
    let mut excluded_ids = FxHashSet::default();
    for file in &args.exclude {
        args.output.spare_excluded(file)?;
        for_each_excluded(file, &mut |puzzle| {
            excluded_ids.insert(puzzle.id());
        })?;
    }

    let (mut seen, mut excluded, mut duplicates) = (FxHashSet::default(), 0, 0);
    let is_new = |entry: &Result<Entry, Failure>| {
        let Ok(Entry { puzzle: Ok(puzzle), .. }) = entry else { return true };
        let id = puzzle.id();
        let counter = match excluded_ids.contains(&id) {
            true => &mut excluded,
            false if args.dedupe && !seen.insert(id) => &mut duplicates,
            false => return true,
        };
        *counter += 1;
        false
    };
    let sift = |entry: Result<Entry, Failure>| {
        let entry = entry?;
        let mut stored = entry.record.clone();
        stored.id.clone_from(&entry.stated_id);
        Ok::<_, Failure>((entry.puzzle.as_ref().ok().map(|puzzle| sieve.sift(puzzle, stored)), entry))
    };
    let input = args.input.open()?;
    let mut header = input.header().clone();
    header.recipe = None;
    let mut sink = args.output.open_for(&input, &header)?;
    let mut written = 0;
    let mut write = |sink: &mut Sink, mut record: Record| {
        written += 1;
        record.index = written;
        sink.write(&record)
    };
    let (mut counts, mut held) = (Counts::default(), Vec::new());
    in_order(input.filter(is_new), args.budget.threads.count(), sift, |result| {
        // A part of the levels must not replace a file, least of all the one being read.
        if sieve.limits.cancel.is_requested() {
            return Err(Failure::interrupted());
        }
        let (sifted, entry) = result?;
        match &sifted {
            None => sink.leave_out(&entry, "is malformed"),
            Some(level) if level.verdict == Some(Verdict::Undecided) => sink.leave_out(&entry, "stayed undecided"),
            Some(_) => {}
        }
        let Some(mut level) = counts.judge(&entry, sifted) else { return Ok(()) };
        sink.carry_over(&entry, &mut level.record);
        match args.sort {
            Some(_) => held.push(level),
            None => write(&mut sink, level.record)?,
        }
        Ok(())
    })?;
    if let Some(key) = args.sort {
        held.sort_by(|a, b| if args.reverse { key.compare(b, a) } else { key.compare(a, b) });
        held.into_iter().try_for_each(|level| write(&mut sink, level.record))?;
    }
    sink.finish()?;
    if !args.quiet {
        writeln!(io::stderr(), "{}", counts.summary(duplicates, excluded))?;
    }
    Ok(counts.exit())
}

/// Shows `avoid` each puzzle in `file`. A malformed level is no puzzle, and gets a warning.
pub fn for_each_excluded(file: &Path, avoid: &mut dyn FnMut(&Puzzle)) -> Result<(), Failure> {
    for entry in Input::of(&[file.to_owned()])? {
        let entry = entry?;
        match &entry.puzzle {
            Ok(puzzle) => avoid(puzzle),
            Err(finding) => diagnostic::report(Kind::Warning, &entry, finding),
        }
    }
    Ok(())
}

impl Counts {
    /// The level, if it passed. One that is left out for any cause but a filter is named.
    fn judge(&mut self, entry: &Entry, sifted: Option<Sifted>) -> Option<Sifted> {
        if let Err(finding) = &entry.puzzle {
            self.invalid += 1;
            diagnostic::report(Kind::Invalid, entry, finding);
        }
        let level = sifted?;
        let (count, kind) = match level.verdict {
            Some(Verdict::Pass) => (&mut self.kept, None),
            Some(Verdict::TooEasy) => (&mut self.too_easy, None),
            Some(Verdict::TooHard) => (&mut self.too_hard, None),
            Some(_) => (&mut self.undecided, Some(Kind::Undecided)),
            None => (&mut self.unsolvable, Some(Kind::Unsolvable)),
        };
        *count += 1;
        if let Some((kind, reason)) = kind.zip(level.reason.as_ref()) {
            diagnostic::report(kind, entry, reason);
        }
        (level.verdict == Some(Verdict::Pass)).then_some(level)
    }

    fn summary(&self, duplicates: usize, excluded: usize) -> String {
        let left_out = [
            (self.too_easy, "too easy"),
            (self.too_hard, "too hard"),
            (duplicates, "duplicate"),
            (excluded, "excluded"),
            (self.undecided, "undecided"),
            (self.unsolvable, "unsolvable"),
            (self.invalid, "invalid"),
        ];
        let all = self.kept + left_out.iter().map(|(count, _)| count).sum::<usize>();
        let parts = left_out.iter().filter(|(count, _)| *count > 0).map(|(count, why)| format!(", {count} {why}"));
        format!("{} of {all} kept{}", self.kept, parts.collect::<String>())
    }

    fn exit(&self) -> Exit {
        match (self.invalid + self.unsolvable, self.undecided) {
            (1.., _) => Exit::Rejected,
            (_, 1..) => Exit::Undecided,
            _ => Exit::Success,
        }
    }
}
