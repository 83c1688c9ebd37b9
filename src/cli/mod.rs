//! One file per command: arguments in, library call, report out.

mod budget;
mod compare;
mod convert;
mod diagnostic;
mod exit;
mod filter;
mod filter_flags;
mod flags;
mod generate;
mod grade;
mod hint;
mod improve;
mod input;
mod manual;
mod output;
mod play;
mod rate;
mod running;
mod show;
mod solve;
mod studio;
mod validate;
mod wildcards;

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

/// Generates, solves, rates and validates Sokoban, Rush Hour and Klotski levels.
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  levelsmith generate sokoban --seed 7 --count 20 --min-moves 40 -o pack.yaml
  levelsmith play pack.yaml

Exit codes:
  0  all is well
  1  a level is invalid or unsolvable, or the request could not be met
  2  wrong usage, or a file that cannot be read or written
  3  nothing is wrong, but a level stayed undecided"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Generate(generate::Args),
    Validate(validate::Args),
    Solve(solve::Args),
    Rate(rate::Args),
    Improve(improve::Args),
    Filter(filter::Args),
    Convert(convert::Args),
    Compare(compare::Args),
    Show(show::Args),
    Play(play::Args),
    Hint(hint::Args),
    Grade(grade::Args),
    Studio(studio::Args),
    Completions(manual::CompletionsArgs),
    Man(manual::ManArgs),
}

/// Runs a command line, which begins with the program's name, and gives the exit code.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let mut program = Cli::command().mut_subcommands(|command| command.mut_args(wildcards::allow_in));
    let matches = program.try_get_matches_from_mut(arguments).unwrap_or_else(|error| error.exit());
    matches.subcommand_name().and_then(|name| program.find_subcommand(name)).into_iter().for_each(flags::learn);
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let result = match cli.command {
        Command::Generate(args) => generate::run(&args),
        Command::Validate(args) => validate::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Rate(args) => rate::run(&args),
        Command::Improve(args) => improve::run(&args),
        Command::Filter(args) => filter::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Compare(args) => compare::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Hint(args) => hint::run(&args),
        Command::Grade(args) => grade::run(&args),
        Command::Studio(args) => studio::run(&args),
        Command::Completions(args) => manual::completions(&args),
        Command::Man(args) => manual::man(&args),
    };
    exit::code(result.unwrap_or_else(exit::Failure::report))
}
