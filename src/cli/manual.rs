//! `levelsmith man` and `completions`, which describe the command line itself.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use levelsmith::ops::write_file;

use super::Cli;
use super::diagnostic::safe;
use super::exit::{Exit, Failure};

/// Print the manual page, or write one for each command
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  levelsmith man | man -l -\n  levelsmith man -o ~/.local/share/man/man1")]
pub struct ManArgs {
    /// Write levelsmith.1, levelsmith-generate.1 and so on into this folder
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

pub fn man(args: &ManArgs) -> Result<Exit, Failure> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let Some(folder) = &args.output else {
        io::stdout().write_all(page(&manual(&program))?.as_bytes())?;
        return Ok(Exit::Success);
    };
    std::fs::create_dir_all(folder)
        .map_err(|error| Failure::usage(safe(&format!("cannot write to {}: {error}", folder.display()))))?;
    for manual in program.get_subcommands().chain([&program]).map(manual) {
        write_file(&folder.join(manual.get_filename()), page(&manual)?.as_bytes())?;
    }
    Ok(Exit::Success)
}

fn manual(command: &Command) -> Man {
    Man::new(command.clone()).source(concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION")))
}

/// The page as roff, with its examples and tables laid out as in `--help` rather than filled like prose.
fn page(manual: &Man) -> io::Result<String> {
    let mut roff = Vec::new();
    manual.render(&mut roff)?;
    Ok(String::from_utf8_lossy(&roff).replace(".SH EXTRA\n", ".SH NOTES\n.nf\n"))
}

/// Print the completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  levelsmith completions bash > ~/.local/share/bash-completion/completions/levelsmith"
)]
pub struct CompletionsArgs {
    /// The shell to complete in
    shell: clap_complete::Shell,
}

pub fn completions(args: &CompletionsArgs) -> Result<Exit, Failure> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    io::stdout().write_all(&script)?;
    Ok(Exit::Success)
}
