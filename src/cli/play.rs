//! `levelsmith play`.

mod controller;
mod job;
mod round;
pub(super) mod screen;
mod view;

use std::io::{self, IsTerminal, Write};

use levelsmith::draw::Card;

use self::view::View;
use super::budget::BudgetArgs;
use super::diagnostic::safe;
use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::show::canvas::has_color;
use super::show::cards::Cards;

const AFTER_HELP: &str = "\
Keys:
  arrows      move; in Rush Hour, slide the selected piece, or select one beside its lane
  Tab         Rush Hour: select the next piece; so does typing a name with Shift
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
    let mut source = Cards::open(&args.input)?;
    let cards: Vec<Card> = source.by_ref().collect();
    let exit = source.finish()?;
    let view = View { color: has_color(), dead_squares: args.dead_squares, rules_first: false };
    let wins = controller::run(cards, view, args.budget.limits())
        .map_err(|error| Failure::usage(format_args!("cannot use the terminal: {error}")))?;
    for line in wins.iter().filter(|_| !args.quiet) {
        writeln!(io::stdout(), "{}", safe(line))?;
    }
    Ok(exit)
}
