//! The names of the formats.

use std::path::Path;

use crate::names::named_enum;

named_enum! {
    /// A way to store levels.
    #[non_exhaustive]
    pub enum Format {
        /// A pack in YAML.
        Yaml = "yaml",
        /// A pack in JSON.
        Json = "json",
        /// One JSON object a line.
        JsonLines = "jsonl",
        /// One level a row, with the fields of a pack as columns.
        Csv = "csv",
        /// Sokoban text, with notes and solutions.
        Sok = "sok",
        /// Another name for Sokoban text.
        Xsb = "xsb",
        /// Sokoban XML.
        Slc = "slc",
        /// Sokoban text as the Boxoban data set has it: a `;` line and a full rectangle.
        Boxoban = "boxoban",
        /// Rush Hour database lines: `MOVES BOARD CLUSTER`. Klotski has `|` between its rows.
        Lines = "lines",
        /// Rush Hour and Klotski boards, one row a line.
        Grid = "grid",
        /// One Rush Hour level as a CSV list of cars. Only read.
        Cars = "cars",
        /// Rush Hour levels as name, size and one car a line. Only read.
        Jams = "jams",
        /// The usual text of the first level's game: `xsb`, `lines` or `grid`.
        Text = "txt",
        /// One level as a map of the Tiled editor, in XML: `.tmx`. It needs [`TILE_SET`](super::TILE_SET) beside it.
        Tiled = "tiled",
        /// The same map in JSON.
        TiledJson = "tmj",
        /// JSON Lines whose records also have a `prompt` for a language model, and an `answer`.
        Prompts = "prompts",
        /// Planning problems, each after its domain. Only written.
        Pddl = "pddl",
    }
}

impl Format {
    /// The format that the extension of `path` stands for.
    pub fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        match path.as_ref().extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "yml" => Some(Self::Yaml),
            "ndjson" => Some(Self::JsonLines),
            "tmx" => Some(Self::Tiled),
            "xml" => Some(Self::Slc),
            extension => extension.parse().ok(),
        }
    }

    /// The extension of its files, if each holds only one level.
    pub(crate) fn extension_of_each(self) -> Option<&'static str> {
        [(Self::Tiled, "tmx"), (Self::TiledJson, "tmj"), (Self::Pddl, "pddl")]
            .into_iter()
            .find(|&(format, _)| format == self)
            .map(|(_, name)| name)
    }

    /// Whether a [`Writer`](super::Writer) can write it.
    pub fn is_writable(self) -> bool {
        !matches!(self, Self::Cars | Self::Jams)
    }
}
