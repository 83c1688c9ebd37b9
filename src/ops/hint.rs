//! The best move after some moves, or how far to go back.

use serde::{Deserialize, Serialize};

use super::context::Context;
use super::diagnostic::{Diagnostic, Severity};
use super::error::Error;
use super::input::{Entries, Input};
use super::output::{Output, Rows};
use super::parallel::{InOrder, Share, in_order};
use super::report::Statuses;
use super::run::{Operation, Run, Summary};
use crate::format::Entry;
use crate::play::{Attempt, Hint, Oracle};
use crate::search::Limits;

/// The fields that a row may have beside those of the first.
const COLUMNS: &[&str] =
    &["id", "title", "position", "ground", "status", "reason", "next", "remaining", "at_most", "solution", "undo"];

/// A request for [`hint`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct HintRequest {
    /// The levels.
    #[serde(flatten)]
    pub input: Input,
    /// Where to write the hints, as JSON Lines, JSON or CSV.
    #[serde(flatten)]
    pub output: Output,
    /// The moves to play first, written as for [`Attempt::play_text`].
    pub after: String,
}

/// The hint for one level. Its status is `invalid` if the level is malformed or a move is illegal.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Hinted {
    /// The level's position in its file, from 1.
    pub index: usize,
    /// The level's fingerprint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// The level's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// The rows of the position that was reached.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub position: Vec<String>,
    /// With further rules: those rows with nothing standing on them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ground: Vec<String>,
    /// The advice.
    #[serde(flatten)]
    pub hint: Hint,
    /// Its next move in words, such as `Push left`.
    #[serde(skip)]
    pub caption: Option<String>,
    /// What is wrong with a malformed level.
    #[serde(skip)]
    pub diagnostic: Option<Diagnostic>,
}

/// Plays the same moves on each level, and gives a hint for the position that they reach.
pub fn hint(request: &HintRequest, mut context: Context) -> Result<Run<Hinted, Statuses>, Error> {
    let entries = Entries::open(&request.input, &context.listener)?;
    let rows = Rows::open(&request.output, &entries.paths, COLUMNS, &mut context)?;
    let (summary, arrival, after) = (entries.summary(), entries.arrival, request.after.clone());
    let work = move |entry: Result<Entry, Error>, share: &Share| Ok(advise(entry?, &after, &share.limits));
    Ok(Run::new(Hinting { hints: in_order(entries, arrival, &context, work), rows }, summary))
}

fn advise(entry: Entry, after: &str, limits: &Limits) -> Hinted {
    let diagnostic = Diagnostic::of_malformed(Severity::Invalid, &entry);
    let (mut position, mut ground, mut caption) = (Vec::new(), Vec::new(), None);
    let hint = entry.puzzle.map_err(|finding| finding.to_string()).and_then(|level| {
        let mut oracle = Oracle::new(level.clone()).with_solution(entry.record.solution.as_deref().unwrap_or_default());
        let mut attempt = Attempt::new(level);
        attempt.play_text(after).map_err(|illegal| illegal.to_string())?;
        let hint = oracle.hint(&attempt, limits);
        (position, ground) = (attempt.position().rows(), attempt.position().ground());
        caption = hint.plan.first().map(|action| action.caption(attempt.position()));
        Ok(hint)
    });
    let (record, hint) = (entry.record, hint.unwrap_or_else(Hint::invalid));
    Hinted { index: record.index, id: record.id, title: record.title, position, ground, hint, caption, diagnostic }
}

struct Hinting {
    hints: InOrder<Result<Hinted, Error>>,
    rows: Rows,
}

impl Operation<Hinted, Statuses> for Hinting {
    fn step(&mut self, summary: &mut Summary<Statuses>) -> Result<Option<Hinted>, Error> {
        let Some(hinted) = self.hints.next().transpose()? else { return Ok(None) };
        let status = hinted.hint.status;
        summary.worsen(status);
        summary.totals.count(status);
        self.rows.write(&hinted).map(|()| Some(hinted))
    }

    fn complete(self: Box<Self>, summary: &mut Summary<Statuses>) -> Result<(), Error> {
        self.rows.finish().map(|text| summary.text = text)
    }
}
