//! `levelsmith man`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::CommandFactory;

use super::Cli;
use super::exit::{Exit, Failure};

/// Print the manual page, or write one for each command
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  levelsmith man | man -l -\n  levelsmith man -o ~/.local/share/man/man1")]
pub struct Args {
    /// Write levelsmith.1, levelsmith-generate.1 and so on into this folder
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let Some(folder) = &args.output else {
        let mut stdout = io::stdout();
        clap_mangen::Man::new(Cli::command()).render(&mut stdout)?;
        stdout.flush()?;
        return Ok(Exit::Success);
    };
    (std::fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(Cli::command(), folder)))
        .map_err(|error| Failure::usage(format_args!("cannot write to {}: {error}", folder.display())))?;
    Ok(Exit::Success)
}
