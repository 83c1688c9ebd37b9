//! `levelsmith play`.

mod controller;
mod round;
pub(super) mod screen;
mod view;

use std::io::{self, IsTerminal, Write};

use levelsmith::draw::Card;
use levelsmith::ops::{self, ShowRequest};

use self::view::View;
use super::budget::BudgetArgs;
use super::diagnostic::safe;
use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::running;
use super::show::listing::has_color;

const AFTER_HELP: &str = "\
Keys:
  arrows      move; in Rush Hour and Klotski, slide the selected piece, or select one beside it
  Tab         select the next piece; so does typing a name with Shift
  z  y  r     undo, redo, restart
  h  s        hint, solve from here
  n  p        next and previous level
  d           Sokoban: mark dead squares
  ?           the legend and the rules of a level with further rules
  q           quit

Example:
  levelsmith play pack.yaml --level 3-10";

/// Play levels in the terminal
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, mut_arg("threads", |threads| threads.hide(true)))]
pub struct Args {
    /// Sokoban: start with the dead squares marked
    #[arg(long)]
    dead_squares: bool,
    /// Do not print the levels that were won, on leaving
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    if !io::stdout().is_terminal() {
        return Err(Failure::usage("play needs a terminal; `levelsmith show` prints levels anywhere"));
    }
    let (cards, exit) = read_cards(&args.input)?;
    let view = View { color: has_color(), dead_squares: args.dead_squares, rules_first: false };
    let wins = controller::run(cards, view, args.budget.limits())
        .map_err(|error| Failure::usage(format_args!("cannot use the terminal: {error}")))?;
    for line in wins.iter().filter(|_| !args.quiet) {
        writeln!(io::stdout(), "{}", safe(line))?;
    }
    Ok(exit)
}

/// The well-formed levels, on which nothing has been searched, and how the reading went. Malformed levels are
/// reported. An unreadable file is an error, as is one without a level.
fn read_cards(args: &InputArgs) -> Result<(Vec<Card>, Exit), Failure> {
    let mut request = ShowRequest::default();
    (request.input, request.no_solve) = (args.input(), true);
    let mut run = ops::show(&request, running::context())?;
    let cards = run.by_ref().map_while(Result::ok).map(|shown| shown.card).collect();
    Ok((cards, run.finish()?.conclusion))
}
