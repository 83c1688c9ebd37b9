//! A game in progress.

use std::fmt::Display;

use levelsmith::ops::{self, ErrorKind};
use levelsmith::pack::Record;
use levelsmith::play::{Action, Attempt, Oracle};
use levelsmith::{Cancel, Limits};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::value;

/// An attempt at one level, and what its hints have found out.
#[wasm_bindgen]
pub struct Game {
    attempt: Attempt,
    oracle: Oracle,
    limits: Limits,
}

#[wasm_bindgen]
impl Game {
    /// The one level that `request` reads; see [`ops::playable`].
    #[wasm_bindgen(constructor)]
    pub fn new(request: &str) -> Result<Self, JsValue> {
        let request: Value = serde_json::from_str(request).map_err(|cause| error(ErrorKind::Usage, cause))?;
        let stored = request["levels"][0]["solution"].as_str().unwrap_or_default().to_owned();
        let (levels, limits) = ops::playable(request, Cancel::default()).map_err(|cause| error(cause.kind(), cause))?;
        let [level] = <[_; 1]>::try_from(levels)
            .map_err(|levels| error(ErrorKind::Usage, format_args!("a game has one level, not {}", levels.len())))?;
        Ok(Self { attempt: Attempt::new(level.clone()), oracle: Oracle::new(level).with_solution(&stored), limits })
    }

    /// The record of the level as it was at the start.
    pub fn level(&self) -> JsValue {
        value(&json!(Record::new(1, self.attempt.level())))
    }

    /// The snapshot, with its board also as `cells`.
    pub fn state(&self) -> JsValue {
        let snapshot = self.attempt.snapshot();
        let mut state = json!(snapshot);
        state["cells"] = snapshot.board.iter().map(|row| cells(row)).collect();
        value(&state)
    }

    pub fn step(&mut self, text: &str) -> Result<bool, JsValue> {
        Ok(self.attempt.play(self.action(text)?).is_some())
    }

    pub fn nudge(&mut self, text: &str) -> Result<bool, JsValue> {
        Ok(self.attempt.nudge(self.action(text)?).is_some())
    }

    pub fn play(&mut self, moves: &str) -> Result<(), JsValue> {
        self.attempt.play_text(moves).map_err(|cause| error(ErrorKind::Refused, cause))
    }

    pub fn undo(&mut self) -> bool {
        self.attempt.undo().is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.attempt.redo().is_some()
    }

    pub fn restart(&mut self) {
        self.attempt.restart();
    }

    pub fn hint(&mut self) -> JsValue {
        value(&json!(self.oracle.hint(&self.attempt, &self.limits)))
    }
}

impl Game {
    fn action(&self, text: &str) -> Result<Action, JsValue> {
        Action::named(self.attempt.position(), text)
            .ok_or_else(|| error(ErrorKind::Usage, format_args!("{text:?} is not one move of this level")))
    }
}

/// Spaces part the cells of a row where a name is longer than one character.
fn cells(row: &str) -> Vec<String> {
    if row.contains(' ') {
        row.split_whitespace().map(String::from).collect()
    } else {
        row.chars().map(String::from).collect()
    }
}

/// What to throw: the `error` of a reply.
fn error(kind: ErrorKind, message: impl Display) -> JsValue {
    value(&json!({ "kind": kind, "message": message.to_string() }))
}
