//! Records to a stream, one at a time.

use std::io::{self, Write};

use super::kind::Format;
use super::layout::{Draft, Layout};
use super::legend::Legend;
use super::{pack, rush_hour, slc, sok, tiled};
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
        Format::Sok | Format::Xsb | Format::Text | Format::Cars | Format::Jams => &sok::write::Sok,
    }
}

/// Writes a header and then levels, in constant memory. Each level is one write to the destination.
/// See the [module](super) for an example.
pub struct Writer<W> {
    out: W,
    format: Format,
    has_all_columns: bool,
    draft: Draft,
}

impl<W: Write> Writer<W> {
    /// Fails for a format that is only read.
    pub fn new(out: W, format: Format, header: &Header) -> io::Result<Self> {
        if !format.is_writable() {
            return Err(io::Error::new(io::ErrorKind::Unsupported, format!("the {format} format is only read")));
        }
        Ok(Self { out, format, has_all_columns: false, draft: Draft { header: header.clone(), ..Draft::default() } })
    }

    /// Writes the boards in the symbols of `legend`. A level of the other game is then unfit.
    pub fn with_legend(mut self, legend: Option<Legend>) -> Self {
        self.draft.legend = legend;
        self
    }

    /// Gives every line of JSON Lines the same typed columns.
    pub(crate) fn with_all_columns(self, has_all_columns: bool) -> Self {
        Self { has_all_columns, ..self }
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
            };
        }
        let (format, layout) = (self.format, self.layout());
        let level = match (layout.game(), self.draft.legend.as_ref().map(Legend::game)) {
            (Some(game), _) if record.game != Some(game) => Err(format!("that format holds only {game} levels")),
            (_, Some(game)) if record.game != Some(game) => Err(format!("`output_legend` has the symbols of {game}")),
            _ => layout.level(record, &mut self.draft),
        };
        let mut text = level.map_err(|reason| WriteError::Unfit { format, reason })?;
        if self.draft.count == 0 {
            text.insert_str(0, &layout.begin(&mut self.draft));
        }
        self.draft.count += 1;
        Ok(self.out.write_all(text.as_bytes())?)
    }

    /// The names of the fields that the format has had no place for, such as `rating`.
    pub fn losses(&self) -> impl Iterator<Item = &'static str> {
        self.draft.losses.iter().copied()
    }

    /// Ends the file, and gives the destination back.
    pub fn finish(mut self) -> io::Result<W> {
        let layout = self.layout();
        if self.draft.count == 0 {
            self.out.write_all(layout.begin(&mut self.draft).as_bytes())?;
        }
        self.out.write_all(layout.end(self.draft.count).as_bytes())?;
        self.out.flush()?;
        Ok(self.out)
    }
}
