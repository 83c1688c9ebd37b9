//! `levelsmith grade`.

use std::io::{self, Write};
use std::path::PathBuf;

use levelsmith::ops::{self, GradeRequest, Verdicts};
use levelsmith::play::{Blocked, Grade};

use super::budget::BudgetArgs;
use super::diagnostic;
use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::output::RowArgs;
use super::running;

/// Judge answers to levels: optimal, solved, unfinished, lost or illegal, and where they went wrong
///
/// Each record has an "answer", and a "board" or the "id" of a level in --levels. Its other fields are
/// kept. The moves are in the answer's last <answer>…</answer> or \boxed{…} outside <think>, else after its
/// last "Answer:", else in all of it; any other word there makes it unreadable. JSON Lines from a pipe are answered line by line. No verdict changes the exit code.
#[allow(rustdoc::invalid_html_tags, reason = "this is the command's help")]
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelsmith grade answers.jsonl -o graded.jsonl
  levelsmith grade - --levels pack.yaml --blocked stay")]
pub struct Args {
    /// The levels that records without a board name by their id
    #[arg(long, value_name = "FILE")]
    levels: Option<PathBuf>,
    /// What a blocked move does: illegal ends the answer, and stay does nothing
    #[arg(long, value_name = "RULE", default_value_t)]
    blocked: Blocked,
    /// Judge an answer by its first N moves, blocked ones included
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,
    /// Print no summary
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: RowArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let mut request = GradeRequest::default();
    (request.answers, request.output, request.blocked) = (args.input.input(), args.output.output(), args.blocked);
    request.max_moves = args.max_moves;
    // The flags that say how boards are written hold for both files.
    request.levels = args.levels.clone().map(|file| {
        let mut levels = args.input.input();
        (levels.files, levels.level, levels.input_format) = (vec![file], None, None);
        levels
    });
    let mut run = ops::grade(&request, args.budget.context())?;
    while let Some(graded) = running::next(&mut run)? {
        match &graded.grade {
            Err(fault) => diagnostic::print(fault),
            Ok(_) if request.output.is_wanted() => {}
            Ok(grade) => writeln!(io::stdout(), "answer {}: {}", graded.index, describe(grade))?,
        }
    }
    let summary = run.finish()?;
    if !args.quiet {
        writeln!(io::stderr(), "{}", closing_line(&summary.totals))?;
    }
    Ok(summary.conclusion)
}

/// `lost at move 4 (5 played, par 3)`
fn describe(grade: &Grade) -> String {
    let at = grade.fatal_move.or(grade.illegal_move).map(|number| format!(" at move {number}"));
    let left = grade.remaining.map(|moves| format!(", {moves} to go"));
    let par = grade.min_moves.map(|moves| format!(", par {moves}")).unwrap_or_default();
    if let Some(reason) = &grade.reason {
        return format!("{}: {reason}", grade.verdict);
    }
    format!("{}{} ({} played{par})", grade.verdict, at.or(left).unwrap_or_default(), grade.moves)
}

fn closing_line(totals: &Verdicts) -> String {
    let mut counts: Vec<String> = totals.verdicts.iter().map(|(verdict, count)| format!("{count} {verdict}")).collect();
    counts.extend((totals.invalid > 0).then(|| format!("{} not graded", totals.invalid)));
    if counts.is_empty() { "no answers".to_owned() } else { counts.join(", ") }
}
