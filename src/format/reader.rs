//! Levels from a stream, one at a time.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use super::entry::Entry;
use super::error::{Fault, ReadError};
use super::kind::Format;
use super::options::ReadOptions;
use super::pack::{csv, json, json_lines, yaml};
use super::parser::{Levels, by_line};
use super::rush_hour::cars;
use super::text::Lines;
use super::{boards, detect, slc, tiled};
use crate::pack::Header;
use crate::target::IS_DOWNLOADED;

/// The levels of a file, in order. It ends after its first error, and a file without a level is one.
///
/// ```
/// use levelsmith::format::{Format, ReadOptions, Reader};
///
/// let mut reader = Reader::new("..B.\nAAB.\n....\n....\n".as_bytes(), "jam.txt", &ReadOptions::default())?;
/// assert_eq!(reader.format(), Format::Grid);
/// let entry = reader.next().unwrap()?;
/// assert_eq!(entry.puzzle?.replay("B+2 A+2")?.moves, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<'a> {
    name: Arc<str>,
    format: Format,
    header: Header,
    levels: Box<dyn Levels + 'a>,
    /// Whether only a part of the file is read.
    is_excerpt: bool,
    has_ended: bool,
    count: usize,
}

impl<'a> Reader<'a> {
    /// Opens the file at `path` and reads its header. A Tiled map may refer to a tile set in another file.
    pub fn open(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Self, ReadError> {
        let name = path.as_ref().to_string_lossy();
        let file = File::open(&path).map_err(Fault::from);
        file.and_then(|file| Self::start(file, &name, path.as_ref().parent(), options))
            .map_err(|fault| fault.in_file(&name))
    }

    /// Reads the header of `input`. `name` appears in messages, and a size in it, as in
    /// `Rushhour9x9_4.csv`, is that of a list of cars.
    pub fn new(input: impl Read + Send + 'a, name: &str, options: &ReadOptions) -> Result<Self, ReadError> {
        Self::start(input, name, None, options).map_err(|fault| fault.in_file(name))
    }

    /// Reads `levels` as if each were a line of JSON Lines, without the cost of making and decoding text.
    pub(crate) fn of_values(
        levels: &[serde_json::Value],
        name: &str,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let opened = options.with_game_of_legend().and_then(|options| json_lines::open_values(levels, options));
        let (header, levels) = opened.map_err(|fault| fault.in_file(name))?;
        Ok(Self {
            name: name.into(),
            format: Format::JsonLines,
            header,
            levels,
            is_excerpt: false,
            has_ended: false,
            count: 0,
        })
    }

    /// `folder` is where the files are that `input` refers to.
    fn start(
        input: impl Read + Send + 'a,
        name: &str,
        folder: Option<&Path>,
        options: &ReadOptions,
    ) -> Result<Self, Fault> {
        let options = &ReadOptions { size_of_name: cars::size_in(name), ..options.with_game_of_legend()? };
        let mut lines = Lines::new(input, options.encoding.as_deref())?;
        lines.skip_blanks();
        let format = detect::format(&mut lines, name, options);
        let (header, levels) = match format {
            Format::Yaml | Format::Slc | Format::Tiled | Format::TiledJson if IS_DOWNLOADED => {
                Err(Fault::new(format!("the {format} format is not read in JavaScript; convert it to json first")))
            }
            Format::Yaml => yaml::read::open(lines, options),
            Format::Slc => slc::open(lines, options),
            Format::Tiled | Format::TiledJson => tiled::read::open(lines, folder, options),
            Format::Json => by_line(lines, options, |lines| json::open(lines, options)),
            Format::Pddl => Err(Fault::new("the pddl format is only written")),
            Format::JsonLines | Format::Prompts => by_line(lines, options, json_lines::open),
            Format::Csv => by_line(lines, options, csv::open),
            Format::Cars => by_line(lines, options, |lines| cars::open_csv(lines, options)),
            Format::Jams => by_line(lines, options, |_| Ok((Header::default(), Box::new(cars::Jams)))),
            Format::Lines | Format::Grid => by_line(lines, options, |lines| boards::open(lines, false, options)),
            Format::Sok | Format::Xsb | Format::Boxoban | Format::Text => {
                by_line(lines, options, |lines| boards::open(lines, true, options))
            }
        }?;
        Ok(Self {
            name: name.into(),
            format,
            header,
            levels,
            is_excerpt: options.boards_at.is_some(),
            has_ended: false,
            count: 0,
        })
    }

    /// What the file says about itself.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// The format that it is read as.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Whether the text read so far has comments, which neither the header nor a level holds. To
    /// write the levels over their file would lose them.
    pub(crate) fn has_comments(&self) -> bool {
        self.is_excerpt || self.levels.has_comments()
    }

    fn advance(&mut self) -> Result<Option<Entry>, Fault> {
        let Some(mut entry) = self.levels.next()? else {
            // A pack can say that it is empty; any other file was probably not understood.
            let is_pack = matches!(self.format, Format::Yaml | Format::Json | Format::JsonLines | Format::Csv);
            return if self.count > 0 || is_pack { Ok(None) } else { Err(Fault::no_levels()) };
        };
        self.count += 1;
        entry.record.index = self.count;
        entry.source.file = Arc::clone(&self.name);
        Ok(Some(entry))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let entry = if self.has_ended { Ok(None) } else { self.advance() };
        self.has_ended = !matches!(entry, Ok(Some(_)));
        entry.map_err(|fault| fault.in_file(&self.name)).transpose()
    }
}
