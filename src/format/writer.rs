//! Records to a stream, one at a time.

use std::collections::BTreeSet;
use std::io::{self, Write};

use super::{Format, pack, rush_hour, slc, sok};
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

/// The names of what a format had no place for.
#[derive(Debug, Default)]
pub(super) struct Losses(BTreeSet<&'static str>);

impl Losses {
    pub fn note(&mut self, name: &'static str, is_lost: bool) {
        if is_lost {
            self.0.insert(name);
        }
    }

    /// For a format that has no header.
    pub fn header(&mut self, header: &Header) {
        self.note("pack title", header.title.is_some());
        self.note("pack author", header.author.is_some());
        self.note("pack notes", !header.notes.is_empty());
        self.note("recipe", header.recipe.is_some());
    }

    /// Notes every field of `record` that is not `held`, except those that a reader works out again.
    pub fn all_but(&mut self, held: &[&str], record: &Record) {
        let fields = [
            ("title", record.title.is_some()),
            ("author", record.author.is_some()),
            ("world", record.world.is_some()),
            ("status", record.reason.is_some()),
            ("solution", record.solution.is_some()),
            ("saved_games", !record.saved_games.is_empty()),
            ("min_moves", record.min_moves.is_some()),
            ("min_pushes", record.min_pushes.is_some()),
            ("min_steps", record.min_steps.is_some()),
            ("min_target_moves", record.min_target_moves.is_some()),
            ("lower_bound", record.lower_bound.is_some()),
            ("optimal_solutions", record.optimal_solutions.is_some()),
            ("cluster_size", record.cluster_size.is_some()),
            ("rating", record.rating.is_some()),
            ("draw", record.draw.is_some()),
            ("notes", !record.notes.is_empty()),
        ];
        fields.into_iter().for_each(|(name, is_present)| self.note(name, is_present && !held.contains(&name)));
    }
}

/// The text of one format. `count` is the number of levels already written.
pub(super) trait Layout: Send + Sync {
    /// The only game that it holds.
    fn game(&self) -> Option<GameKind> {
        None
    }

    fn begin(&self, _header: &Header, _losses: &mut Losses) -> String {
        String::new()
    }

    /// The text of a level, or why there can be none.
    fn level(&self, header: &Header, record: &Record, count: usize, losses: &mut Losses) -> Result<String, String>;

    fn end(&self, _count: usize) -> &'static str {
        ""
    }
}

fn layout(format: Format) -> &'static dyn Layout {
    match format {
        Format::Yaml => &pack::yaml::Yaml,
        Format::Json => &pack::json::Json,
        Format::JsonLines => &pack::json::JsonLines,
        Format::Lines => &rush_hour::write::DatabaseLines,
        Format::Boxoban => &sok::Boxoban,
        Format::Grid => &rush_hour::write::Grids,
        Format::Csv => &pack::csv::Csv,
        Format::Slc => &slc::Slc,
        _ => &sok::Sok,
    }
}

/// Writes a header and then levels, in constant memory. Each level is one write to the destination.
/// See the [module](super) for an example.
pub struct Writer<W> {
    out: W,
    format: Format,
    header: Header,
    count: usize,
    losses: Losses,
}

impl<W: Write> Writer<W> {
    /// Fails for a format that is only read.
    pub fn new(out: W, format: Format, header: &Header) -> io::Result<Self> {
        if !format.is_writable() {
            return Err(io::Error::new(io::ErrorKind::Unsupported, format!("the {format} format is only read")));
        }
        Ok(Self { out, format, header: header.clone(), count: 0, losses: Losses::default() })
    }

    /// Adds a level.
    pub fn write(&mut self, record: &Record) -> Result<(), WriteError> {
        if self.format == Format::Text {
            self.format = if record.game == Some(GameKind::RushHour) { Format::Lines } else { Format::Xsb };
        }
        let (format, layout) = (self.format, layout(self.format));
        let level = match layout.game() {
            Some(game) if record.game != Some(game) => Err(format!("that format holds only {game} levels")),
            _ => layout.level(&self.header, record, self.count, &mut self.losses),
        };
        let mut text = level.map_err(|reason| WriteError::Unfit { format, reason })?;
        if self.count == 0 {
            text.insert_str(0, &layout.begin(&self.header, &mut self.losses));
        }
        self.count += 1;
        Ok(self.out.write_all(text.as_bytes())?)
    }

    /// The names of the fields that the format has had no place for, such as `rating`.
    pub fn losses(&self) -> impl Iterator<Item = &'static str> {
        self.losses.0.iter().copied()
    }

    /// Ends the file, and gives the destination back.
    pub fn finish(mut self) -> io::Result<W> {
        let layout = layout(self.format);
        if self.count == 0 {
            self.out.write_all(layout.begin(&self.header, &mut self.losses).as_bytes())?;
        }
        self.out.write_all(layout.end(self.count).as_bytes())?;
        self.out.flush()?;
        Ok(self.out)
    }
}
