//! The part of a request that says what to write.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::destination::is_same_file;
use crate::format::{Format, Legend, has_all_columns};
use crate::ops::error::{Error, ErrorKind};
use crate::target::HAS_SYSTEM;

/// Where to write the levels. With neither a file nor a format, they are only reported.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Output {
    /// The file, which is replaced whole or not at all. Without one, the levels go to the context's
    /// stream, or else into [`Summary::text`](crate::ops::Summary::text).
    #[serde(rename = "output")]
    pub file: Option<PathBuf>,
    /// By default that of the file's extension, or YAML if it has none.
    pub format: Option<Format>,
    /// The symbols to write boards in: by default the usual ones, or those of the input that is replaced.
    #[serde(rename = "output_legend")]
    pub legend: Option<Legend>,
    /// JSON Lines: give every record the same typed columns, with `""` or -1 where it has no value.
    pub all_columns: bool,
    /// Replace the file even if that loses work done by hand, and keep no backup.
    pub force: bool,
}

impl Output {
    /// The names of the formats that can be written, as a list for messages.
    pub fn format_names() -> String {
        Vec::from_iter(Format::ALL.iter().filter(|format| format.is_writable()).map(|format| format.name())).join(", ")
    }

    /// Whether anything is to be written.
    pub fn is_wanted(&self) -> bool {
        self.file.is_some() || self.format.is_some()
    }

    /// Whether the output would take the place of `input`.
    pub(in crate::ops) fn replaces(&self, input: &Path) -> bool {
        self.file.as_deref().is_some_and(|file| is_same_file(file, input))
    }

    /// Fails if the output would take the place of `file`, a collection to avoid.
    pub(in crate::ops) fn spare_excluded(&self, file: &Path) -> Result<(), Error> {
        match self.replaces(file) {
            true => {
                Err(Error::verbatim(ErrorKind::Usage, format_args!("the output would replace the excluded {file:?}"))
                    .concerning(["output"]))
            }
            false => Ok(()),
        }
    }

    /// Whether to write all columns, which only one `format` can.
    pub(in crate::ops) fn has_all_columns(&self, format: Option<Format>) -> Result<bool, Error> {
        match self.all_columns && format != Some(Format::JsonLines) {
            true => Err(Error::usage("`all_columns` needs `format` jsonl, or `output` FILE.jsonl")),
            false => Ok(self.all_columns),
        }
    }

    /// This output for a file that was `read_as` some format and in some `legend`, and stays in those by default.
    /// One that has all columns keeps them.
    pub(in crate::ops) fn in_place(&self, read_as: Format, legend: Option<&Legend>) -> Result<Self, Error> {
        let has_extension = self.file.as_deref().and_then(Path::extension).is_some();
        let format = match self.chosen_format()? {
            format if self.format.is_some() => format,
            _ if !read_as.is_writable() => {
                return Err(Error::usage(format_args!("the {read_as} format is only read; write to another file"))
                    .concerning(["output"]));
            }
            // The name of the file stands for several formats.
            format if format == Format::Text || !has_extension => read_as,
            format => format,
        };
        let first_line = || BufReader::new(File::open(self.file.as_ref()?).ok()?).split(b'\n').next()?.ok();
        let stays_lines = HAS_SYSTEM && [read_as, format] == [Format::JsonLines; 2];
        let all_columns = self.all_columns || stays_lines && first_line().is_some_and(|line| has_all_columns(&line));
        Ok(Self { format: Some(format), legend: self.legend.as_ref().or(legend).cloned(), all_columns, ..self.clone() })
    }

    pub(in crate::ops) fn chosen_format(&self) -> Result<Format, Error> {
        match (self.format, self.file.as_deref().filter(|path| path.extension().is_some())) {
            (Some(format), _) => Ok(format),
            (None, None) => Ok(Format::Yaml),
            (None, Some(path)) => Format::of_path(path).filter(|format| format.is_writable()).ok_or_else(|| {
                let advice =
                    format!("the extension names no format; add `format` with one of {}", Self::format_names());
                Error::usage(advice).about(path.display()).concerning(["output"])
            }),
        }
    }
}
