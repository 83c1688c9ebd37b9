//! The position after some moves, for a caller that keeps no [`Attempt`] but only the text of its moves.

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::error::Error;
use super::input::{Entries, Input};
use super::playable::well_formed;
use super::run::{Conclusion, Operation, Run, Summary};
use crate::play::{Attempt, Snapshot};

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

/// Plays the same moves on each level. Nothing is searched. A malformed level is an error.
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
