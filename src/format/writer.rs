//! Records to a stream, one at a time.

use std::io::{self, Write};

use super::kind::Format;
use super::layout::{Draft, Layout};
use super::legend::Legend;
use super::{pack, pddl, prompts, rush_hour, slc, sok, tiled};
use crate::pack::{GameKind, Header, Record};

/// Why a level was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The destination failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The format cannot hold this level. Nothing of it was written, and the writer can go on.
    #[error("cannot be written as {format}: {reason}")]
    #[non_exhaustive]
    Unfit {
        /// The format of the writer.
        format: Format,
        /// What the level has that the format has not.
        reason: String,
    },
}

fn layout(format: Format) -> &'static dyn Layout {
    match format {
        Format::Yaml => &pack::yaml::write::Yaml,
        Format::Json => &pack::json::Json,
        Format::JsonLines => &pack::json_lines::JsonLines,
        Format::Lines => &rush_hour::write::DatabaseLines,
        Format::Boxoban => &sok::write::Boxoban,
        Format::Grid => &rush_hour::write::Grids,
        Format::Csv => &pack::csv::Csv,
        Format::Slc => &slc::Slc,
        Format::Tiled => &tiled::write::Tmx,
        Format::TiledJson => &tiled::write::Tmj,
        Format::Prompts => &prompts::Prompts,
        Format::Pddl => &pddl::Pddl,
        Format::Sok | Format::Xsb | Format::Text | Format::Cars | Format::Jams => &sok::write::Sok,
    }
}

/// Writes a header and then levels, in constant memory. Each level is one write to the destination, but
/// the first few megabytes of a pack or a table wait, since they decide its version or its columns.
/// See the [module](super) for an example.
pub struct Writer<W> {
    out: W,
    format: Format,
    has_all_columns: bool,
    draft: Draft,
    /// The levels that wait for the header, and their length in all.
    held: (Vec<String>, usize),
}

impl<W: Write> Writer<W> {
    /// Fails for a format that is only read.
    pub fn new(out: W, format: Format, header: &Header) -> io::Result<Self> {
        if !format.is_writable() {
            return Err(io::Error::new(io::ErrorKind::Unsupported, format!("the {format} format is only read")));
        }
        let draft = Draft { header: header.clone(), version: header.format_version(), ..Draft::default() };
        Ok(Self { out, format, has_all_columns: false, draft, held: Default::default() })
    }

    /// Writes the boards in the symbols of `legend`. A level of another game is then unfit.
    pub fn with_legend(mut self, legend: Option<Legend>) -> Self {
        self.draft.legend = legend;
        self
    }

    /// Gives every line of JSON Lines the same typed columns.
    pub(crate) fn with_all_columns(self, has_all_columns: bool) -> Self {
        Self { has_all_columns, ..self }
    }

    /// Holds no level of a pack back for its header.
    pub(crate) fn with_waiting_reader(mut self, is_awaited: bool) -> Self {
        self.draft.is_awaited = is_awaited;
        self
    }

    fn layout(&self) -> &'static dyn Layout {
        if self.has_all_columns { &pack::all_columns::AllColumns } else { layout(self.format) }
    }

    /// Adds a level.
    pub fn write(&mut self, record: &Record) -> Result<(), WriteError> {
        if self.format == Format::Text {
            self.format = match record.game {
                Some(GameKind::Sokoban) | None => Format::Xsb,
                Some(GameKind::RushHour) => Format::Lines,
                Some(GameKind::Klotski) => Format::Grid,
            };
        }
        let (format, layout) = (self.format, self.layout());
        self.draft.legend = self.draft.legend.take().map(|legend| legend.suited_to(record.game));
        let is_held = layout.games() == GameKind::ALL || record.game.is_some_and(|game| layout.games().contains(&game));
        let level = match self.draft.legend.as_ref().map(Legend::game) {
            _ if !is_held => {
                let games = Vec::from_iter(layout.games().iter().map(|game| game.name()));
                Err(format!("that format holds only {} levels", games.join(" and ")))
            }
            Some(game) if record.game != Some(game) => Err(format!("`output_legend` has the symbols of {game}")),
            _ if record.rules.is_some_and(|rules| !rules.is_classic()) && !layout.holds_rules() => {
                Err("that format has no place for its rules; use yaml, json, jsonl, csv, sok or tiled".to_owned())
            }
            _ if record.rules.is_some() && ["rules", "ground"].iter().any(|name| record.key_of(name).is_none()) => {
                Err("a level with rules needs the fields \"rules\" and \"ground\"; rename your own".to_owned())
            }
            _ if record.goal.is_some() && record.key_of("goal").is_none() => {
                Err("a Klotski level needs the field \"goal\"; rename your own".to_owned())
            }
            _ => layout.level(record, &mut self.draft),
        };
        let text = level.map_err(|reason| WriteError::Unfit { format, reason })?;
        self.draft.count += 1;
        if !record.own.is_empty() && matches!(format, Format::Yaml | Format::Json | Format::JsonLines | Format::Prompts)
        {
            let is_displaced = |name| !self.has_all_columns && record.key_of(name).is_none();
            record.names().for_each(|name| self.draft.lose(name, is_displaced(name)));
        }
        if self.draft.has_begun {
            return Ok(self.out.write_all(text.as_bytes())?);
        }
        self.draft.version = self.draft.version.max(record.format_version());
        self.held.1 += text.len();
        self.held.0.push(text);
        if self.held.1 >= layout.held_bytes(&self.draft) {
            self.begin()?;
        }
        Ok(())
    }

    fn begin(&mut self) -> io::Result<()> {
        let layout = self.layout();
        let mut text = layout.begin(&mut self.draft);
        text.extend(self.held.0.drain(..).map(|level| layout.released(level, &self.draft)));
        self.draft.has_begun = true;
        self.out.write_all(text.as_bytes())
    }

    /// The names of the fields that the format has had no place for, such as `rating`.
    pub fn losses(&self) -> impl Iterator<Item = &str> {
        self.draft.losses.iter().map(String::as_str)
    }

    /// Ends the file, and gives the destination back.
    pub fn finish(self) -> io::Result<W> {
        self.finish_with_losses().map(|(out, _)| out)
    }

    /// The same, with all the [`losses`](Self::losses).
    pub(crate) fn finish_with_losses(mut self) -> io::Result<(W, Vec<String>)> {
        if !self.draft.has_begun {
            self.begin()?;
        }
        self.out.write_all(self.layout().end(self.draft.count).as_bytes())?;
        self.out.flush()?;
        Ok((self.out, Vec::from_iter(self.draft.losses)))
    }
}
