//! `levelsmith convert`.

use std::io::{self, Write};

use levelsmith::ops::{self, ConvertRequest, Converted, Orientation, counted};

use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::output::OutputArgs;
use super::running::on_interrupt;
use super::{diagnostic, running};

/// Write levels in another format, with their titles, notices and solutions
///
/// Stored numbers are copied, and only those of a board that was edited since are worked out again.
/// A malformed level is reported, and copied as it is where the format allows.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  levelsmith convert levels/sokoban.xsb -o pack.yaml")]
pub struct Args {
    /// Cut each board down to its floor and the wall around that
    #[arg(long)]
    crop: bool,
    /// landscape or portrait: turn each board that lies the other way, and its solutions with it
    #[arg(long, value_name = "WAY")]
    orient: Option<Orientation>,
    /// Rush Hour: list each piece with its name, row, column, length and direction
    #[arg(long)]
    pieces: bool,
    /// Print no summary
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let (mut request, mut context) = (ConvertRequest::default(), running::context());
    (request.input, request.output) = (args.input.input(), args.output.levels());
    (request.crop, request.orient, request.pieces) = (args.crop, args.orient, args.pieces);
    if request.output.file.is_some() {
        // Stopping in good order removes the unfinished file.
        context.limits.cancel = on_interrupt();
    }
    let mut run = ops::convert(&request, context)?;
    while let Some(report) = running::next(&mut run)? {
        report.diagnostics.iter().for_each(diagnostic::print);
    }
    let summary = run.finish()?;
    if !args.quiet {
        let Converted { written, left_out, .. } = summary.totals;
        let left_out = if left_out > 0 { format!(", {left_out} left out") } else { String::new() };
        writeln!(io::stderr(), "{} written{left_out}", counted(written, "level", "levels"))?;
    }
    Ok(summary.conclusion)
}
