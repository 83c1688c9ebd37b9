//! Why a file cannot be read.

use std::io;

use crate::game::counted;

const NO_LEVELS: &str = "no levels found";

/// Why a file cannot be read, or cannot be read any further. A malformed level is not this, but an
/// [`Entry`](super::Entry) with a finding.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}{}: {message}", .line.map(|line| format!(":{line}")).unwrap_or_default())]
#[non_exhaustive]
pub struct ReadError {
    /// The name that the reader was given.
    pub file: String,
    /// The line concerned, from 1.
    pub line: Option<usize>,
    /// The cause.
    pub message: String,
}

impl ReadError {
    /// Whether the file could be read, and is no file of levels.
    pub fn is_no_levels(&self) -> bool {
        self.message.starts_with(NO_LEVELS)
    }
}

/// A [`ReadError`] that does not yet know its file.
#[derive(Debug)]
pub(super) struct Fault {
    line: Option<usize>,
    message: String,
}

impl Fault {
    pub fn new(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }

    pub fn at(line: usize, message: impl Into<String>) -> Self {
        Self { line: Some(line), message: message.into() }
    }

    pub fn no_levels() -> Self {
        Self::new(format!(
            "{NO_LEVELS}; if there are some, name their symbols with `legend` or their format with \
             `input_format`, or delete any blank lines between their rows",
        ))
    }

    /// For a document with so many `keys`.
    pub fn not_a_pack(keys: usize, line: usize) -> Self {
        Self::at(line, format!("{NO_LEVELS}: none of its {} is \"levels\" or \"board\"", counted(keys, "key", "keys")))
    }

    pub fn in_file(self, file: &str) -> ReadError {
        ReadError { file: file.to_owned(), line: self.line, message: self.message }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::new(format!("cannot be read: {error}"))
    }
}
