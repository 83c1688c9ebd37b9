//! `levelsmith completions`.

use std::io::{self, Write};

use clap::CommandFactory;

use super::Cli;
use super::exit::{Exit, Failure};

/// Print the completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  levelsmith completions bash > ~/.local/share/bash-completion/completions/levelsmith"
)]
pub struct Args {
    /// The shell to complete in
    shell: clap_complete::Shell,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Success)
}
