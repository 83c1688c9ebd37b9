//! One file per command: arguments in, library call, report out.

mod budget;
mod compare;
mod convert;
mod diagnostic;
mod exit;
mod filter;
mod filter_flags;
mod generate;
mod input;
mod output;
mod parallel;
mod play;
mod rate;
mod show;
mod solve;
mod validate;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Generates, solves, rates and validates Sokoban and Rush Hour levels.
#[derive(Parser)]
#[command(version, max_term_width = 100)]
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
    Filter(filter::Args),
    Convert(convert::Args),
    Compare(compare::Args),
    Show(show::Args),
    Play(play::Args),
}

pub fn run() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Generate(args) => generate::run(&args),
        Command::Validate(args) => validate::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Rate(args) => rate::run(&args),
        Command::Filter(args) => filter::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Compare(args) => compare::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Play(args) => play::run(&args),
    };
    result.unwrap_or_else(exit::Failure::report).into()
}
