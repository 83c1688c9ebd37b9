//! `levelsmith show`.

pub(super) mod canvas;
pub(super) mod cards;
mod listing;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};
use levelsmith::draw::{self, Card, Options, Paper};
use levelsmith::pack::Header;

use self::cards::Cards;
use self::listing::Listing;
use super::budget::BudgetArgs;
use super::diagnostic::safe;
use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::output::Destination;
use super::parallel::in_order;
use super::play::screen;

const AFTER_HELP: &str = "\
Examples:
  levelsmith show pack.yaml --level 3 --solution
  levelsmith show pack.yaml -o sheet.png
  levelsmith show pack.yaml -o pack.html";

/// Draw levels in the terminal, or as a picture, an animation, a booklet or a playable web page
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP, mut_arg("time_limit", shorter_time_limit))]
pub struct Args {
    /// Write FILE.svg, .png, .gif, .pdf or .html
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// What to write, if the file's extension does not tell
    #[arg(long, value_name = "NAME", ignore_case = true)]
    format: Option<Format>,
    /// Sokoban: mark the cells from which a box can reach no goal
    #[arg(long)]
    dead_squares: bool,
    /// Terminal: show the solution move by move
    #[arg(long)]
    solution: bool,
    /// Search for nothing: show only the solutions, par and tiers that are stored and check out
    #[arg(long)]
    no_solve: bool,
    /// SVG, PNG, GIF: the width in pixels
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(16..=65535))]
    width: Option<u32>,
    /// SVG, PNG: levels in a row of the contact sheet
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    columns: Option<u16>,
    /// PDF: puzzles on a page [default: by their size]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=48))]
    per_page: Option<u8>,
    /// PDF: a4 or letter [default: a4]
    #[arg(long, value_name = "NAME")]
    paper: Option<Paper>,
    /// Print no progress and no summary
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    budget: BudgetArgs,
}

/// A picture is worth having without par, so it waits less for one than `solve` does.
fn shorter_time_limit(limit: clap::Arg) -> clap::Arg {
    limit
        .default_value("2")
        .help("Seconds for rating each level, and as many again for solving one that cannot be rated")
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    #[value(alias = "txt")]
    Text,
    Svg,
    Png,
    Gif,
    Pdf,
    #[value(alias = "htm")]
    Html,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let format = args.format()?;
    let mut source = Cards::open(&args.input)?;
    if format == Format::Text {
        return print(args, source);
    }
    // A picture cannot be read back, so the levels would be lost.
    if let Some(path) = args.path().filter(|path| source.reads(path)) {
        return Err(Failure::usage(safe(&format!("{} holds the levels; write to another file", path.display()))));
    }
    // A folder that cannot be written to is found out before the search, not after it.
    let mut destination = Destination::create(args.path())?;
    let mut cards: Vec<Card> = source.by_ref().take(if format == Format::Gif { 2 } else { usize::MAX }).collect();
    let header = source.header();
    let exit = source.finish()?;
    if format == Format::Gif && cards.len() > 1 {
        cards.truncate(1);
        args.say(format_args!("note: a GIF shows one level, here level {}; choose with --level", cards[0].index()));
    }
    let cards = complete_all(args, cards)?;
    if format == Format::Gif && cards[0].solution().is_none() {
        return Ok(exit.max(report_unsolved(&cards[0])));
    }
    let bytes = render(args, format, &header, &cards)?;
    destination.write_all(&bytes).map_err(|error| match args.path() {
        Some(path) => Failure::usage(safe(&format!("cannot write {}: {error}", path.display()))),
        None => error.into(),
    })?;
    destination.commit()?;
    if let Some(path) = args.path() {
        args.say(format_args!("wrote {}: {}", path.display(), summary(&cards)));
    }
    Ok(exit)
}

impl Args {
    /// The file to write, unless the output goes to standard output.
    fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// The format that is asked for, if every flag makes sense with it.
    fn format(&self) -> Result<Format, Failure> {
        use Format::*;
        let by_extension = |path: &Path| Format::from_str(path.extension()?.to_str()?, true).ok();
        let format = self.format.or_else(|| self.path().map_or(Some(Text), by_extension));
        let format = format.ok_or_else(|| {
            Failure::usage("show writes .svg, .png, .gif, .pdf and .html files; `convert` writes level files")
        })?;
        let flags: [(bool, &[Format], &str); 6] = [
            (self.path().is_some(), &[Svg, Png, Gif, Pdf, Html], "text goes to standard output; leave out -o"),
            (self.solution, &[Text, Gif, Pdf, Html], "--solution needs the terminal, a GIF, a PDF or a web page"),
            (self.width.is_some(), &[Svg, Png, Gif], "--width is for SVG, PNG and GIF"),
            (self.columns.is_some(), &[Svg, Png], "--columns is for SVG and PNG"),
            (self.per_page.is_some() || self.paper.is_some(), &[Pdf], "--per-page and --paper are for PDF"),
            (self.path().is_none() && io::stdout().is_terminal(), &[Text, Svg, Html], "name a file to write with -o"),
        ];
        match flags.iter().find(|(given, formats, _)| *given && !formats.contains(&format)) {
            Some((_, _, message)) => Err(Failure::usage(message)),
            None => Ok(format),
        }
    }

    fn say(&self, message: std::fmt::Arguments) {
        if !self.quiet {
            let _ = writeln!(io::stderr(), "{}", safe(&message.to_string()));
        }
    }

    /// Solves and rates `cards` on all threads, and hands them on in order.
    fn complete(
        &self,
        cards: impl IntoIterator<Item = Card>,
        mut consume: impl FnMut(Card) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let limits = self.budget.limits();
        let work = |card: Card| if self.no_solve { card } else { card.completed(&limits) };
        let unless_interrupted =
            |card| if limits.cancel.is_requested() { Err(Failure::rejected("interrupted")) } else { consume(card) };
        in_order(cards, self.budget.threads.count(), work, unless_interrupted)
    }
}

fn print(args: &Args, mut source: Cards) -> Result<Exit, Failure> {
    let listing = Listing {
        color: canvas::has_color(),
        width: if io::stdout().is_terminal() { screen::size().0 } else { 80 },
        dead_squares: args.dead_squares,
        solution: args.solution,
    };
    let mut out = BufWriter::new(anstream::AutoStream::always(io::stdout()));
    let mut exit = Exit::Success;
    args.complete(source.by_ref(), |card| {
        listing.print(&mut out, &card).and_then(|()| out.flush())?;
        if args.solution && card.solution().is_none() {
            exit = exit.max(report_unsolved(&card));
        }
        Ok(())
    })?;
    Ok(exit.max(source.finish()?))
}

fn complete_all(args: &Args, cards: Vec<Card>) -> Result<Vec<Card>, Failure> {
    let progress = if args.quiet { ProgressBar::hidden() } else { ProgressBar::new(cards.len() as u64) };
    progress.set_style(ProgressStyle::with_template("solving {wide_bar} {pos}/{len}").expect("the template is valid"));
    let mut completed = Vec::new();
    let result = args.complete(cards, |card| {
        progress.inc(1);
        completed.push(card);
        Ok(())
    });
    progress.finish_and_clear();
    result.map(|()| completed)
}

fn render(args: &Args, format: Format, header: &Header, cards: &[Card]) -> Result<Vec<u8>, Failure> {
    let mut options = Options::default();
    options.dead_squares = args.dead_squares;
    options.width = args.width;
    options.columns = args.columns.map(usize::from);
    options.per_page = args.per_page.map(usize::from);
    options.paper = args.paper.unwrap_or_default();
    let bytes = match format {
        Format::Svg => Ok(draw::svg(header, cards, &options).into()),
        Format::Png => draw::png(header, cards, &options),
        Format::Gif => draw::gif(&cards[0], &options),
        Format::Pdf => Ok(draw::pdf(header, cards, &options)),
        Format::Html => Ok(draw::html(header, cards, &options).into()),
        Format::Text => unreachable!("text is printed level by level"),
    };
    bytes.map_err(|error| match error {
        draw::Error::TooLarge { .. } if args.width.is_some() => {
            Failure::rejected(format_args!("{error}; set a smaller --width"))
        }
        draw::Error::TooLarge { .. } => Failure::rejected(format_args!("{error}; choose with --level, or set --width")),
        _ => Failure::rejected(format_args!("level {}: {error}", cards[0].index())),
    })
}

/// Tells that a solution was asked for and is not there.
fn report_unsolved(card: &Card) -> Exit {
    let (exit, reason) = match card.is_unsolvable() {
        true => (Exit::Rejected, "is unsolvable"),
        false => (Exit::Undecided, "has no known solution; `solve` can look for longer"),
    };
    let _ = writeln!(io::stderr(), "error: level {} {reason}", card.index());
    exit
}

fn summary(cards: &[Card]) -> String {
    let count = |test: fn(&Card) -> bool| cards.iter().filter(|card| test(card)).count();
    let faults = [
        (count(Card::is_unsolvable), "unsolvable"),
        (count(|card| card.solution().is_none() && !card.is_unsolvable()), "without a known solution"),
    ];
    let faults = faults.iter().filter(|(count, _)| *count > 0).map(|(count, fault)| format!(", {count} {fault}"));
    format!("{} level{}{}", cards.len(), if cards.len() == 1 { "" } else { "s" }, faults.collect::<String>())
}
