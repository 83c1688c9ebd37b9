//! The flags that say where a command's levels go, and in which format.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use levelsmith::format::{Format, Legend};
use levelsmith::ops::Output;

use super::diagnostic::is_unsafe;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// Write to this file, in the format of its extension [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write yaml, json, jsonl, csv, sok, xsb, slc, boxoban, lines, grid, txt, prompts, pddl, or the Tiled maps tiled and tmj
    #[arg(long, value_name = "NAME", value_parser = parse_format)]
    format: Option<Choice>,
    /// Write boards in other symbols: xsb, puzzlescript, reasoning-gym, ragen, gym-sokoban, or
    /// characters for wall, floor, goal, box, box on goal, player and player on goal (Rush Hour, Klotski: empty
    /// and wall)
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    output_legend: Option<Legend>,
    /// JSON Lines: give every record the same typed columns, with "" or -1 where it has no value
    #[arg(long)]
    all_columns: bool,
    /// Replace the file even if that loses work done by hand
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    /// `text`: the command's report for people, if it has one.
    Report,
    Levels(Format),
}

fn parse_format(name: &str) -> Result<Choice, String> {
    match Format::of_path(format!("levels.{name}")).filter(|format| format.is_writable()) {
        Some(format) => Ok(Choice::Levels(format)),
        None if name.eq_ignore_ascii_case("text") => Ok(Choice::Report),
        None => Err(format!("expected one of {}", Output::format_names())),
    }
}

impl OutputArgs {
    /// For a command that has a report for people, and writes levels only when asked to.
    pub fn results(&self) -> Output {
        let mut output = self.levels();
        if output.file.is_none() && !matches!(self.format, Some(Choice::Levels(_))) {
            output.format = None;
        }
        output
    }

    /// For a command that always writes levels.
    pub fn levels(&self) -> Output {
        let mut output = Output::default();
        output.file = file(self.output.as_deref());
        (output.all_columns, output.force) = (self.all_columns, self.force);
        output.legend.clone_from(&self.output_legend);
        output.format = match self.format {
            Some(Choice::Levels(format)) => Some(format),
            Some(Choice::Report) => Some(Format::Text),
            None => output.file.is_none().then_some(Format::Yaml),
        };
        output
    }
}

/// For a command whose results are rows of fields, not levels.
#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct RowArgs {
    /// Write to this file, in the format of its extension [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write jsonl, json, csv or text [default: text on a terminal, else jsonl]
    #[arg(long, value_name = "NAME", value_parser = parse_format)]
    format: Option<Choice>,
    /// JSON Lines: give every record the same typed columns, with "" or -1 where it has no value
    #[arg(long)]
    all_columns: bool,
    /// Replace the file even if that loses work done by hand
    #[arg(long)]
    force: bool,
}

impl RowArgs {
    /// Nothing is wanted of the library where the command's report for people is.
    pub fn output(&self) -> Output {
        let mut output = Output::default();
        output.file = file(self.output.as_deref());
        (output.all_columns, output.force) = (self.all_columns, self.force);
        output.format = match (self.format, &output.file) {
            (Some(Choice::Levels(format)), _) => Some(format),
            (Some(Choice::Report), file) => file.as_ref().map(|_| Format::Text),
            (None, file) => (file.is_none() && !io::stdout().is_terminal()).then_some(Format::JsonLines),
        };
        output
    }
}

/// The file that `-o` names, unless it stands for standard output.
pub fn file(output: Option<&Path>) -> Option<PathBuf> {
    output.filter(|&path| path != Path::new("-")).map(Path::to_owned)
}

/// Standard output for levels. A terminal gets each control character as its JSON escape, so that no title can steer it.
pub struct Stdout {
    is_terminal: bool,
}

impl Stdout {
    pub fn new() -> Self {
        Self { is_terminal: io::stdout().is_terminal() }
    }
}

impl Write for Stdout {
    /// Writers hand over whole levels, so no character is cut in two.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.is_terminal {
            true => io::stdout().write_all(escaped(&String::from_utf8_lossy(bytes)).as_bytes()).map(|()| bytes.len()),
            false => io::stdout().write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

fn escaped(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match is_unsafe(c) && !"\n\t".contains(c) {
            true => shown += &format!("\\u{:04x}", u32::from(c)),
            false => shown.push(c),
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_terminal_gets_no_control_character_but_line_ends_and_tabs() {
        assert_eq!(super::escaped("é\x1b[2J\u{9b}\u{202e}\r\t\n"), "é\\u001b[2J\\u009b\\u202e\\u000d\t\n");
    }
}
