//! Why an operation, or the reading of one of its files, ended early.

use std::fmt::Display;
use std::io;
use std::path::Path;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::format::ReadError;
use crate::names::named_enum;
use crate::pipeline;

named_enum! {
    /// What kind of thing went wrong.
    #[non_exhaustive]
    pub enum ErrorKind {
        /// The request makes no sense.
        Usage = "usage",
        /// Levels or a recipe cannot be read.
        Unreadable = "unreadable",
        /// A file of one level a line has none.
        Empty = "empty",
        /// The output cannot be written.
        Unwritable = "unwritable",
        /// Whoever read the output has closed it.
        Closed = "closed",
        /// The request cannot be met, or only by losing something.
        Refused = "refused",
        /// A search for levels found none.
        NoneFound = "none-found",
        /// It was cancelled before the output was whole.
        Interrupted = "interrupted",
    }
}

/// Why an operation, or the reading of one of its files, ended early. It is serialized as `kind`
/// and `message`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{verbatim}{explanation}")]
pub struct Error {
    kind: ErrorKind,
    verbatim: String,
    explanation: String,
    /// The settings at fault, for a message that may not name them.
    keys: Vec<String>,
    goes_on: bool,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, explanation: impl Display) -> Self {
        Self { kind, verbatim: String::new(), explanation: explanation.to_string(), keys: Vec::new(), goes_on: false }
    }

    /// For a message that has names of files or levels in it, and no setting.
    pub(super) fn verbatim(kind: ErrorKind, message: impl Display) -> Self {
        Self { verbatim: message.to_string(), ..Self::new(kind, "") }
    }

    pub(super) fn usage(explanation: impl Display) -> Self {
        Self::new(ErrorKind::Usage, explanation)
    }

    pub(super) fn interrupted() -> Self {
        Self::new(ErrorKind::Interrupted, "interrupted; no file was written")
    }

    /// `path` is `None` for a stream.
    pub(super) fn unwritable(path: Option<&Path>, error: &io::Error) -> Self {
        let kind = if error.kind() == io::ErrorKind::BrokenPipe { ErrorKind::Closed } else { ErrorKind::Unwritable };
        Self::verbatim(kind, format_args!("cannot write {}: {error}", output_name(path)))
    }

    /// Puts the name of a file or level in front.
    pub(super) fn about(self, subject: impl Display) -> Self {
        self.after(format_args!("{subject}: "))
    }

    pub(super) fn after(self, opening: impl Display) -> Self {
        Self { verbatim: format!("{opening}{}", self.verbatim), ..self }
    }

    /// Notes which settings are at fault. Only [`with_keys`](Self::with_keys) shows them.
    pub(super) fn concerning(self, keys: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { keys: keys.into_iter().map(Into::into).collect(), ..self }
    }

    /// Puts the settings at fault in front, unless the message names one of them.
    pub(super) fn with_keys(self) -> Self {
        let keys = Vec::from_iter(self.keys.iter().map(|key| format!("`{key}`")));
        let needs_none = keys.is_empty() || keys.iter().any(|key| self.explanation.contains(key));
        if needs_none { self } else { self.about(keys.join(", ")) }
    }

    /// Adds `lines` below the message.
    pub(super) fn above(mut self, lines: &[String]) -> Self {
        lines.iter().for_each(|line| self.explanation.extend(["\n", line]));
        self
    }

    pub(super) fn going_on(self) -> Self {
        Self { goes_on: true, ..self }
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// Whether only one file is given up, and the run goes on with the next.
    pub fn goes_on(&self) -> bool {
        self.goes_on
    }

    /// The message in two parts: the first has names as the user gave them, and only the second
    /// names settings.
    pub fn parts(&self) -> (&str, &str) {
        (&self.verbatim, &self.explanation)
    }
}

pub(super) fn output_name(path: Option<&Path>) -> String {
    path.map_or_else(|| "the output".to_owned(), |path| path.display().to_string())
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        let line = error.line.map(|line| format!(":{line}")).unwrap_or_default();
        Self::new(ErrorKind::Unreadable, error.message).about(error.file + &line)
    }
}

impl From<pipeline::Error> for Error {
    fn from(error: pipeline::Error) -> Self {
        match error {
            pipeline::Error::Invalid(_) => Self::usage(error),
            pipeline::Error::Impossible(_) | pipeline::Error::Unmet(_) => Self::new(ErrorKind::Refused, error),
        }
    }
}

impl Serialize for Error {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Error", 2)?;
        fields.serialize_field("kind", &self.kind)?;
        fields.serialize_field("message", &self.to_string())?;
        fields.end()
    }
}

/// Which settings a refusal is about: those of `keys` without which there is no `refusal`; failing any,
/// those without which it is another. `refusal_without` checks the request again with one setting left out.
pub(super) fn blamed<K: AsRef<str>, E: PartialEq>(
    keys: impl IntoIterator<Item = K>,
    refusal: &E,
    refusal_without: impl Fn(&str) -> Option<E>,
) -> Vec<K> {
    let (mut cures, mut changes) = (Vec::new(), Vec::new());
    for key in keys {
        match refusal_without(key.as_ref()) {
            None => cures.push(key),
            Some(other) if other != *refusal => changes.push(key),
            Some(_) => {}
        }
    }
    if cures.is_empty() { changes } else { cures }
}
