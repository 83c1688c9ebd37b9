//! `levelsmith generate`.

mod destination;
mod journal;
mod remake;
mod settings;
mod source;
mod summary;

use std::io::{self, Write};
use std::path::PathBuf;

use levelsmith::GameKind;
use levelsmith::format::Format;
use levelsmith::pack::{Exclusion, Recipe, Seed};
use levelsmith::pipeline::{self, Job, Report};

use super::budget::{ThreadArgs, on_interrupt};
use super::exit::{Exit, Failure};
use super::output::OutputArgs;
use destination::Destination;
use remake::Remake;
use source::Source;

/// Make a pack of solvable, rated levels from a seed
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelsmith generate sokoban --seed 7 --count 20 --min-moves 40 -o pack.yaml
  levelsmith generate rush-hour --count 60 --curve beginner..expert -o game.json
  levelsmith generate --recipe pack.yaml --reroll 3 -o pack.yaml")]
pub struct Args {
    /// sokoban or rush-hour
    #[arg(required_unless_present = "recipe")]
    game: Option<GameKind>,
    /// Take the settings from a recipe file, or from a pack to remake it
    #[arg(long, value_name = "FILE")]
    recipe: Option<PathBuf>,
    /// Remake only the level that records this draw
    #[arg(long, value_name = "N", conflicts_with_all = ["resume", "reroll"])]
    draw: Option<u64>,
    /// The world of that level
    #[arg(long, value_name = "NAME", requires = "draw")]
    world: Option<String>,
    #[command(flatten)]
    threads: ThreadArgs,
    /// Print no progress and no summary
    #[arg(short, long)]
    quiet: bool,
    /// Avoid the puzzles in FILE; may be repeated
    #[arg(long, value_name = "FILE", help_heading = "Data sets")]
    exclude: Vec<String>,
    /// Complete the JSON Lines file of a run that was stopped
    #[arg(long, help_heading = "Data sets")]
    resume: bool,
    #[command(flatten)]
    settings: settings::SettingArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl From<pipeline::Error> for Failure {
    fn from(error: pipeline::Error) -> Self {
        let message = super::flags::spelled(&error.to_string());
        match error {
            pipeline::Error::Invalid(_) => Self::usage(message),
            _ => Self::rejected(message),
        }
    }
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let source = args.recipe.as_deref().map(Source::read).transpose()?.unwrap_or_default();
    let mut recipe = recipe(args, source.header.recipe.clone())?;
    let needs_seed = recipe.seed.is_none();
    if needs_seed && (args.resume || args.draw.is_some() || !recipe.rerolls.is_empty() && args.recipe.is_some()) {
        return Err(Failure::usage("give the --seed that the levels were made with"));
    }
    let own_place = args.output.path().filter(|_| source.is_at(&args.output));
    if own_place.is_some() && args.draw.is_some() {
        return Err(Failure::usage("with --draw, the output would replace the pack and lose its other levels"));
    }
    let mut remake = own_place.map(|path| Remake::of(path, args.output.format()?)).transpose()?;
    let seed = recipe.seed.get_or_insert_with(Seed::random).clone();
    let mut job = Job::excluding(&recipe, |exclusion, avoid| source.read_excluded(exclusion, &args.output, avoid))?
        .threads(args.threads.count())
        .cancel(on_interrupt());
    if needs_seed {
        writeln!(io::stderr(), "seed: {seed}")?;
    }

    let mut header = source.header.clone();
    header.recipe = args.draw.is_none().then(|| job.recipe().clone());
    if let Some(draw) = args.draw {
        let level = job.remake(args.world.as_deref(), draw)?;
        let mut destination = Destination::open(&args.output, &header)?;
        destination.write(&level.record)?;
        return destination.finish().map(|()| Exit::Success);
    }
    // Asked before the output is opened, which can create it.
    let replaces_file = args.output.path().is_some_and(|path| path.is_file()) && !args.resume;
    let mut destination = match args.resume {
        true => Destination::resume(&args.output, &mut job, args.quiet)?,
        false => Destination::open(&args.output, &header)?,
    };
    // JSON Lines holds only what the recipe makes, so that it can be resumed.
    let keeps_credits = args.output.format()? != Format::JsonLines;
    let bar = summary::progress_bar(!args.quiet && !destination::is_terminal(&args.output));
    let report = job.on_progress(move |progress| summary::advance(&bar, progress)).run(|level| {
        remake.iter_mut().for_each(|remake| remake.note(&level.record));
        destination.write(&if keeps_credits { source.credited(level.record) } else { level.record })
    })?;

    // Nothing replaces a pack whose remaking was stopped: it may be the very file that was read.
    let is_abandoned = report.cancelled && (!recipe.rerolls.is_empty() || remake.is_some());
    if is_abandoned {
        return Err(Failure::rejected("interrupted; no file was replaced"));
    }
    if report.progress.made == 0 && report.progress.wanted > 0 && replaces_file {
        conclude(&report, args.quiet)?;
        return Err(Failure::rejected("no level was found, so the file was not replaced"));
    }
    let new_length = args.settings.count.map(|_| report.progress.wanted);
    remake.map_or(Ok(()), |remake| remake.permit(&args.settings.reroll, new_length))?;
    destination.finish()?;
    if report.cancelled {
        header.recipe = Some(report.recipe.clone());
        destination::replace_header(&args.output, &header)?;
    }
    conclude(&report, args.quiet)
}

/// The recipe that was read, if any, with the flags on top.
fn recipe(args: &Args, read: Option<Recipe>) -> Result<Recipe, Failure> {
    let mut recipe = match (read, args.game) {
        (Some(recipe), Some(game)) if recipe.game != game => {
            return Err(Failure::usage(format_args!("the recipe is for {}, not {game}", recipe.game)));
        }
        (Some(recipe), _) => recipe,
        (None, game) => {
            let mut recipe = Recipe::new(game.expect("clap asks for a game or a recipe"), 0);
            recipe.seed = None;
            recipe
        }
    };
    args.settings.apply(&mut recipe);
    for file in &args.exclude {
        recipe.exclude.retain(|exclusion| exclusion.file != *file);
        recipe.exclude.push(Exclusion::new(file));
    }
    Ok(recipe)
}

fn conclude(report: &Report, quiet: bool) -> Result<Exit, Failure> {
    let mut stderr = io::stderr().lock();
    if !quiet {
        summary::write(&mut stderr, report)?;
    }
    for shortfall in &report.shortfalls {
        writeln!(stderr, "error: {shortfall}")?;
    }
    if report.cancelled {
        writeln!(stderr, "error: interrupted after {} of {} levels", report.progress.made, report.progress.wanted)?;
    }
    Ok(if report.shortfalls.is_empty() && !report.cancelled { Exit::Success } else { Exit::Rejected })
}
