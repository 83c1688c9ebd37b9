//! Levels to play on, from the JSON requests of the bindings.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::context::Context;
use super::diagnostic::level_name;
use super::error::{Error, ErrorKind};
use super::input::{Entries, Input};
use super::keywords::{object, settings, split_request};
use super::run::{Conclusion, Operation, Run, Summary};
use crate::format::Entry;
use crate::game::Size;
use crate::pack::{Puzzle, Recipe, Settings as _, World};
use crate::play::environment::{Environments, Settings, around};
use crate::play::{Attempt, Snapshot};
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
    read(request, cancel).map(|(levels, _, limits)| (levels, limits))
}

/// `count` episodes on the [`playable`] `levels`, with their limits. `request` has the keys of [`Settings`].
///
/// Levels that come with their recipe are padded to its size, so that all its splits have one shape.
pub fn environments(
    levels: Value,
    count: usize,
    request: Value,
    cancel: Cancel,
) -> Result<(Environments, Limits), Error> {
    let mut settings = settings::<Settings>(&object(request)?)?;
    let (levels, recipe, limits) = read(levels, cancel)?;
    settings.least_size = recipe.as_ref().map(largest_size);
    Ok((Environments::new(levels, count, settings).map_err(Error::usage)?, limits))
}

/// Levels in a room have its size, which is left out here.
fn largest_size(recipe: &Recipe) -> Size {
    let whole = recipe.settings();
    let worlds = if recipe.worlds.is_empty() { std::slice::from_ref(&whole) } else { &recipe.worlds };
    let size_of = |own: &World| {
        let mut world = whole.clone();
        world.overlay(own);
        let maker = world.maker(recipe.game);
        let usual = || world.style.and_then(maker.size_of_style).unwrap_or(maker.default_size);
        world.room.is_none().then(|| world.size.unwrap_or_else(usual))
    };
    worlds.iter().filter_map(size_of).fold(Size::new(0, 0), around)
}

fn read(request: Value, cancel: Cancel) -> Result<(Vec<Puzzle>, Option<Recipe>, Limits), Error> {
    let (input, context) = split_request(request, cancel)?;
    let entries = Entries::open(&settings::<Input>(&input)?, &context.listener).map_err(Error::with_keys)?;
    let (recipe, mut levels) = (entries.header.recipe.clone(), Vec::new());
    for entry in entries {
        let entry = entry.map_err(Error::with_keys)?;
        if context.limits.cancel.is_requested() {
            return Err(Error::interrupted());
        }
        levels.push(well_formed(entry)?);
    }
    Ok((levels, recipe, context.limits))
}

fn well_formed(entry: Entry) -> Result<Puzzle, Error> {
    entry.puzzle.map_err(|fault| {
        let help = fault.help.map(|help| format!("; {help}")).unwrap_or_default();
        let (file, line) = (entry.source.file(), entry.source.start().line);
        let error = Error::new(ErrorKind::Unreadable, fault.message + &help);
        error.after(level_name(&entry.record) + " ").about(format_args!("{file}:{line}"))
    })
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PlayRequest {
    #[serde(flatten)]
    input: Input,
    /// The moves to play, written as for [`Attempt::play_text`].
    after: String,
    /// How many of them to take back again.
    undo: usize,
}

#[derive(Serialize)]
pub struct Position {
    index: usize,
    #[serde(flatten)]
    snapshot: Snapshot,
    /// Why a move could not be played. Those before it were.
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal: Option<String>,
}

/// For a caller that keeps no [`Attempt`], but only the text of its moves: plays them on each level.
/// Nothing is searched. A malformed level is an error.
pub fn play(request: &PlayRequest, context: Context) -> Result<Run<Position, ()>, Error> {
    let entries = Entries::open(&request.input, &context.listener)?;
    let summary = entries.summary();
    Ok(Run::new(Playing { entries, after: request.after.clone(), undo: request.undo }, summary))
}

struct Playing {
    entries: Entries,
    after: String,
    undo: usize,
}

impl Operation<Position, ()> for Playing {
    fn step(&mut self, summary: &mut Summary<()>) -> Result<Option<Position>, Error> {
        let Some(entry) = self.entries.next().transpose()? else { return Ok(None) };
        let (index, mut attempt) = (entry.record.index, Attempt::new(well_formed(entry)?));
        let illegal = attempt.play_text(&self.after).err().map(|illegal| illegal.to_string());
        if illegal.is_some() {
            summary.worsen(Conclusion::Rejected);
        }
        attempt.seek(attempt.moves().saturating_sub(self.undo));
        Ok(Some(Position { index, snapshot: attempt.snapshot(), illegal }))
    }
}
