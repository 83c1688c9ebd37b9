//! `levelsmith hint`.

use std::io::{self, Write};

use levelsmith::ops::{self, HintRequest, Hinted, counted};
use levelsmith::pack::Status;
use levelsmith::play::Hint;

use super::budget::BudgetArgs;
use super::diagnostic::{self, message, safe};
use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::output::RowArgs;
use super::running;

/// Name the best next move, or in a lost position, how many moves to take back
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelsmith hint pack.yaml --level 3 --after ruuL
  levelsmith hint jam.txt --after 'B+2 C-1' --format jsonl")]
pub struct Args {
    /// Play these moves first: such as ruuL or "right, up x2"; for Rush Hour, "B+2 C-1" or "BD2 CL1";
    /// for Klotski, "N:dl K:l"
    #[arg(long, value_name = "MOVES")]
    after: Option<String>,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: RowArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let mut request = HintRequest::default();
    (request.input, request.output) = (args.input.input(), args.output.output());
    request.after = args.after.clone().unwrap_or_default();
    let mut run = ops::hint(&request, args.budget.context())?;
    while let Some(hinted) = running::next(&mut run)? {
        if let Some(malformed) = &hinted.diagnostic {
            diagnostic::print(malformed);
        } else if hinted.hint.status == Status::Invalid {
            writeln!(io::stderr(), "error: level {}: {}", hinted.index, describe(&hinted))?;
        } else if !request.output.is_wanted() {
            writeln!(io::stdout(), "level {}: {}", hinted.index, describe(&hinted))?;
        }
    }
    Ok(run.finish()?.conclusion)
}

/// `Push left (L); 12 to go`
fn describe(Hinted { hint, caption, .. }: &Hinted) -> String {
    let Hint { status, reason, next, remaining, undo, plan, .. } = hint;
    let reason = reason.as_deref().map(message);
    match (status, caption.as_ref().zip(next.as_ref()), undo, reason) {
        (_, Some((caption, next)), ..) => {
            let bound = if remaining.is_some() { "" } else { "at most " };
            format!("{} ({}); {bound}{} to go", safe(caption), safe(next), plan.len())
        }
        (Status::Solved, ..) => "already solved".to_owned(),
        (_, _, Some(undo), _) => format!("lost; take back {}", counted(*undo, "move", "moves")),
        (Status::Unsolvable, .., None) => "the level has no solution".to_owned(),
        (Status::Unsolvable, .., Some(reason)) => format!("lost; how far to go back is unknown: {reason}"),
        (Status::Invalid, .., reason) => reason.unwrap_or_default(),
        (.., reason) => format!("unknown: {}", reason.unwrap_or_default()),
    }
}
