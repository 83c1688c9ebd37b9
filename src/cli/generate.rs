//! `levelsmith generate`.

mod settings;
mod summary;

use std::io::{self, Write};

use levelsmith::GameKind;
use levelsmith::pack::{Recipe, Seed};
use levelsmith::pipeline::{self, Job};

use super::budget::{ThreadArgs, on_interrupt};
use super::exit::{Exit, Failure};

/// Make a pack of solvable, rated levels from a seed
#[derive(clap::Args)]
pub struct Args {
    /// sokoban or rush-hour
    game: GameKind,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print no progress and no summary
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    settings: settings::SettingArgs,
}

impl From<pipeline::Error> for Failure {
    fn from(error: pipeline::Error) -> Self {
        match error {
            pipeline::Error::Invalid(_) => Self::usage(error),
            _ => Self::rejected(error),
        }
    }
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let mut recipe = Recipe::new(args.game, Seed::random());
    args.settings.apply(&mut recipe);
    let job = Job::new(&recipe)?.threads(args.threads.count()).cancel(on_interrupt());
    let bar = summary::progress_bar(!args.quiet);
    let mut out = io::stdout().lock();
    let report = job.on_progress(move |progress| summary::advance(&bar, progress)).run(|level| {
        serde_json::to_writer(&mut out, &level.record)?;
        writeln!(out)
    })?;
    summary::write(&mut io::stderr(), &report)?;
    report.shortfalls.first().map_or(Ok(Exit::Success), |shortfall| Err(Failure::rejected(shortfall)))
}
