//! `levelsmith show`.

pub(super) mod listing;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use levelsmith::draw::Paper;
use levelsmith::ops::{self, Event, Picture, ShowRequest, Shown, Statuses, counted};
use levelsmith::pack::Status;

use self::listing::Listing;
use super::budget::BudgetArgs;
use super::diagnostic::safe;
use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::play::screen;
use super::{output, running};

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
    let mut request = ShowRequest::default();
    (request.input, request.format, request.output) = (args.input.input(), args.format()?.picture(), args.path());
    (request.no_solve, request.dead_squares) = (args.no_solve, args.dead_squares);
    (request.width, request.columns) = (args.width, args.columns.map(usize::from));
    (request.per_page, request.paper) = (args.per_page.map(usize::from), args.paper);
    if request.format.is_some() { draw(args, &request) } else { print(args, &request) }
}

impl Format {
    fn picture(self) -> Option<Picture> {
        match self {
            Self::Text => None,
            Self::Svg => Some(Picture::Svg),
            Self::Png => Some(Picture::Png),
            Self::Gif => Some(Picture::Gif),
            Self::Pdf => Some(Picture::Pdf),
            Self::Html => Some(Picture::Html),
        }
    }
}

impl Args {
    fn path(&self) -> Option<PathBuf> {
        output::file(self.output.as_deref())
    }

    /// The format that is asked for, if every flag makes sense with it.
    fn format(&self) -> Result<Format, Failure> {
        use Format::*;
        let by_extension = |path: &Path| Format::from_str(path.extension()?.to_str()?, true).ok();
        let format = self.format.or_else(|| self.path().as_deref().map_or(Some(Text), by_extension));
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
}

fn print(args: &Args, request: &ShowRequest) -> Result<Exit, Failure> {
    let mut listing = Listing {
        color: listing::has_color(),
        width: if io::stdout().is_terminal() { screen::size().0 } else { 80 },
        dead_squares: args.dead_squares,
        solution: args.solution,
        explained: None,
    };
    let mut out = BufWriter::new(anstream::AutoStream::always(io::stdout()));
    let mut exit = Exit::Success;
    let mut run = ops::show(request, args.budget.context())?;
    while let Some(shown) = running::next(&mut run)? {
        listing.print(&mut out, &shown.card).and_then(|()| out.flush())?;
        if args.solution && shown.status != Status::Solved {
            exit = exit.max(report_unsolved(&shown));
        }
    }
    Ok(exit.max(run.finish()?.conclusion))
}

fn draw(args: &Args, request: &ShowRequest) -> Result<Exit, Failure> {
    let style = ProgressStyle::with_template("solving {wide_bar} {pos}/{len}").expect("the template is valid");
    let bar = if args.quiet { ProgressBar::hidden() } else { ProgressBar::no_length() };
    let (bar, quiet) = (bar.with_style(style).with_finish(ProgressFinish::AndClear), args.quiet);
    let listener = move |event| match event {
        Event::Progress(progress) => {
            bar.set_length(progress.wanted as u64);
            bar.set_position(progress.made as u64);
        }
        event => running::tell(event),
    };
    let mut run = ops::show(request, args.budget.context().on_event(listener))?;
    let last = run.by_ref().flatten().last();
    let summary = run.finish()?;
    if let Some(shown) = last.as_ref().filter(|_| summary.totals.has_more && !quiet) {
        writeln!(io::stderr(), "note: a GIF shows one level, here level {}; choose with --level", shown.index)?;
    }
    match (last, &request.output) {
        (Some(shown), _) if request.format == Some(Picture::Gif) && shown.status != Status::Solved => {
            _ = report_unsolved(&shown)
        }
        (_, Some(path)) if !quiet => {
            writeln!(io::stderr(), "wrote {}: {}", safe(&path.to_string_lossy()), counts(summary.totals.statuses))?;
        }
        _ => {}
    }
    Ok(summary.conclusion)
}

/// Tells that a solution was asked for and is not there.
fn report_unsolved(shown: &Shown) -> Exit {
    let reason = match shown.status {
        Status::Unsolvable => "is unsolvable",
        _ => "has no known solution; `solve` can look for longer",
    };
    let _ = writeln!(io::stderr(), "error: level {} {reason}", shown.index);
    shown.status.into()
}

fn counts(Statuses { solved, unsolvable, unknown, .. }: Statuses) -> String {
    let (all, faults) =
        (solved + unsolvable + unknown, [(unsolvable, "unsolvable"), (unknown, "without a known solution")]);
    let faults = faults.iter().filter(|(count, _)| *count > 0).map(|(count, fault)| format!(", {count} {fault}"));
    counted(all, "level", "levels") + &faults.collect::<String>()
}
