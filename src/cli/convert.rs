//! `levelsmith convert`.

use std::io::{self, Write};

use levelsmith::format::Entry;

use super::budget::on_interrupt;
use super::diagnostic::{self, Kind, level_name, safe};
use super::exit::{Exit, Failure};
use super::input::InputArgs;
use super::output::OutputArgs;

/// Write levels in another format, with their titles, notices and solutions
///
/// Nothing is solved or checked against the levels' claims. A malformed level is reported, and
/// copied as it is where the format allows.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  levelsmith convert levels/sokoban.xsb -o pack.yaml")]
pub struct Args {
    /// Print no summary
    #[arg(short, long)]
    quiet: bool,
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: &Args) -> Result<Exit, Failure> {
    let input = args.input.open()?;
    let mut sink = args.output.open_for(&input, input.header())?;
    // Stopping in good order removes the unfinished file.
    let interrupt = args.output.path().map(|_| on_interrupt()).unwrap_or_default();
    let (mut written, mut malformed, mut unfit, mut left_out) = (0, 0, 0, 0);
    for entry in input {
        let entry = entry?;
        if interrupt.is_requested() {
            return Err(Failure::interrupted());
        }
        if let Err(finding) = &entry.puzzle {
            diagnostic::report(Kind::Invalid, &entry, finding);
            malformed += 1;
        }
        let mut record = entry.record.clone();
        record.index = written + 1;
        sink.carry_over(&entry, &mut record);
        let offered = if record.board.is_empty() { Err(String::new()) } else { sink.offer(&record)? };
        match offered {
            Ok(()) => written += 1,
            Err(_) if entry.puzzle.is_err() => left_out += 1,
            Err(reason) => {
                report_unfit(&entry, &reason)?;
                unfit += 1;
            }
        }
    }
    if unfit > 0 && args.output.path().is_some() {
        return Err(Failure::rejected("nothing was written; choose another format, or the other levels with --level"));
    }
    sink.finish()?;
    if !args.quiet {
        let left_out = if left_out + unfit > 0 { format!(", {} left out", left_out + unfit) } else { String::new() };
        writeln!(io::stderr(), "{written} level{} written{left_out}", if written == 1 { "" } else { "s" })?;
    }
    Ok(if malformed + unfit > 0 { Exit::Rejected } else { Exit::Success })
}

fn report_unfit(entry: &Entry, reason: &str) -> io::Result<()> {
    let (name, file, at) = (level_name(&entry.record), safe(entry.source.file()), entry.source.start());
    writeln!(io::stderr(), "error: {name} {}\n  --> {file}:{}:{}", safe(reason), at.line, at.column)
}
