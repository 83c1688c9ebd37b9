//! `levelsmith generate`.

mod settings;
mod summary;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use levelsmith::GameKind;
use levelsmith::ops::{self, ErrorKind, Event, GenerateRequest, RecipeSource};
use levelsmith::pack::Exclusion;

use super::budget::ThreadArgs;
use super::exit::{Exit, Failure};
use super::output::OutputArgs;
use super::running;

/// Make a pack of solvable, rated levels from a seed
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  levelsmith generate sokoban --seed 7 --count 20 --min-moves 40 -o pack.yaml
  levelsmith generate sokoban --boxes 3-5 --size 12x8 --fill --curve 10..35
  levelsmith generate sokoban --room cellar.xsb --boxes 3 --count 20
  levelsmith generate rush-hour --count 60 --curve beginner..expert -o game.json
  levelsmith generate klotski --size 4x5 --min-moves 40
  levelsmith generate rush-hour --strategy all --size 5x5 --walls 1 -o all.txt
  levelsmith generate --recipe pack.yaml --reroll 3 -o pack.yaml
  levelsmith generate sokoban --count 20 --difficulty hard --append \"World 7\" -o pack.yaml")]
pub struct Args {
    /// sokoban, rush-hour or klotski
    #[arg(required_unless_present_any = ["recipe", "reroll", "append"])]
    game: Option<GameKind>,
    /// Take the settings from a recipe file, or from a pack to remake or change it
    #[arg(long, value_name = "FILE")]
    recipe: Option<PathBuf>,
    /// Add the levels to the pack as a world of this name, and repeat none that it has
    #[arg(long, value_name = "NAME", conflicts_with_all = ["resume", "reroll", "draw"])]
    append: Option<String>,
    /// Make the levels in this partial board: what it shows stays, and ? may become wall or floor
    #[arg(long, value_name = "FILE")]
    room: Option<PathBuf>,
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

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let mut request = args.settings.request();
    (request.game, request.recipe) = (args.game, args.recipe.clone().map(RecipeSource::File));
    (request.draw, request.world) = (args.draw, args.world.clone());
    (request.resume, request.output) = (args.resume, args.output.levels());
    request.append.clone_from(&args.append);
    request.room_file.clone_from(&args.room);
    request.exclude = super::wildcards::expand_portably(&args.exclude).into_iter().map(Exclusion::new).collect();
    let mut run = ops::generate(&request, args.threads.context().on_event(listener(&request, args.quiet)))?;
    let failure = run.finish().err();
    if args.draw.is_none() && failure.as_ref().is_none_or(|error| error.kind() == ErrorKind::NoneFound) {
        summary::write(&mut io::stderr().lock(), &run.summary().totals, args.quiet)?;
    }
    failure.map_or(Ok(run.summary().conclusion), |error| Err(error.into()))
}

fn listener(request: &GenerateRequest, quiet: bool) -> impl Fn(Event) + use<> {
    // Levels that go to the terminal would run into a progress bar.
    let to_terminal = request.output.file.is_none() && io::stdout().is_terminal();
    let bar = summary::progress_bar(!quiet && !to_terminal && request.draw.is_none());
    move |event| match event {
        Event::Progress(progress) => summary::advance(&bar, progress),
        Event::Seed(seed) => _ = bar.suspend(|| writeln!(io::stderr(), "seed: {seed}")),
        Event::Resumed(levels) if !quiet => _ = bar.suspend(|| writeln!(io::stderr(), "resuming after level {levels}")),
        event => bar.suspend(|| running::tell(event)),
    }
}
