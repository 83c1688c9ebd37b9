//! Levels to play on, from the same JSON requests as a [`Call`](super::Call).

use serde_json::Value;

use super::call::{object, settings, split_request};
use super::diagnostic::level_name;
use super::error::{Error, ErrorKind};
use super::input::{Entries, Input};
use crate::format::Entry;
use crate::pack::Puzzle;
use crate::play::environment::{Environments, Settings};
use crate::search::{Cancel, Limits};

/// The levels of a `request` that has the keys of an [`Input`] and of a [`Budget`](super::Budget),
/// and the limits for questions about them. A malformed level is an error.
///
/// ```
/// let request = serde_json::json!({"levels": ["#####\n#@$.#\n#####"]});
/// let (mut levels, _) = levelsmith::ops::playable(request, Default::default())?;
/// assert_eq!(levelsmith::play::Attempt::new(levels.remove(0)).snapshot().legal, ["R"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn playable(request: Value, cancel: Cancel) -> Result<(Vec<Puzzle>, Limits), Error> {
    let (input, context) = split_request(request, cancel)?;
    let mut levels = Vec::new();
    for entry in Entries::open(&settings::<Input>(&input)?, &context.listener).map_err(Error::with_keys)? {
        let entry = entry.map_err(Error::with_keys)?;
        if context.limits.cancel.is_requested() {
            return Err(Error::new(ErrorKind::Interrupted, "interrupted"));
        }
        levels.push(well_formed(entry)?);
    }
    Ok((levels, context.limits))
}

pub(super) fn well_formed(entry: Entry) -> Result<Puzzle, Error> {
    entry.puzzle.map_err(|fault| {
        let help = fault.help.map(|help| format!("; {help}")).unwrap_or_default();
        let (file, line) = (entry.source.file(), entry.source.start().line);
        let error = Error::new(ErrorKind::Unreadable, fault.message + &help);
        error.after(level_name(&entry.record) + " ").about(format_args!("{file}:{line}"))
    })
}

/// `count` episodes on `levels`, by a `request` that has the keys of [`Settings`].
pub fn environments(levels: Vec<Puzzle>, count: usize, request: Value) -> Result<Environments, Error> {
    Environments::new(levels, count, settings::<Settings>(&object(request)?)?).map_err(Error::usage)
}
