//! Moves as people and language models write them.
//!
//! An answer is understood whole, or it is [`Unreadable`]. Nothing is passed over, since a model in
//! training would learn to hide moves in whatever is. [`locate`] finds the part of a reply that is the
//! answer, [`tokens`] cuts it up, and [`sequence`] settles what counts, arrows and brackets belong to.

mod locate;
mod sequence;
mod slides;
#[cfg(test)]
mod tests;
mod tokens;
mod ways;

use std::fmt;

use serde_json::Value;

use crate::game::play::{Action, Played};
use crate::game::{Finding, ReplayError};
use crate::pack::Puzzle;
use crate::pack::own::Exact;
use ways::Way;

/// The most characters of an answer that a reason quotes.
const MOST_QUOTED: usize = 40;

/// One move of an answer.
#[derive(Clone, Debug)]
pub struct Written<'a> {
    pub text: &'a str,
    /// `None` if no position of the level has such a move.
    pub meant: Option<Meant>,
}

/// A move as it was written, which may say more than an [`Action`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meant {
    Action(Action),
    Way(Box<Way>),
}

impl Meant {
    /// What it does in `position`, which need not be legal.
    pub fn action_in(&self, position: &Puzzle) -> Action {
        match self {
            Self::Action(action) => *action,
            Self::Way(way) => way.follow(position).0,
        }
    }

    /// The same, but no farther than to the win.
    pub fn cut_at_exit(&self, position: &Puzzle) -> Action {
        position.game().stop_at_exit(self.action_in(position))
    }

    /// Why it cannot be played in `position`.
    pub fn objection(&self, position: &Puzzle) -> Option<String> {
        match self {
            Self::Action(_) => position.game().objection(self.cut_at_exit(position)),
            Self::Way(way) => way.follow(position).1,
        }
    }

    /// Becomes the `action` that it was played as, unless that says less.
    pub fn settle(&mut self, action: Action) {
        if let Self::Action(own) = self {
            *own = action;
        }
    }
}

/// The first part of an answer that could not be understood.
#[derive(Debug)]
pub struct Unreadable {
    text: String,
    /// What is wrong with it, such as `is not a move`.
    fault: &'static str,
    moves_before: usize,
}

impl Unreadable {
    fn new(text: &str, fault: &'static str, moves_before: usize) -> Self {
        Self { text: text.chars().take(MOST_QUOTED).collect(), fault, moves_before }
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}", self.text, self.fault)
    }
}

impl From<Unreadable> for ReplayError {
    fn from(Unreadable { text, fault, moves_before }: Unreadable) -> Self {
        let text = text.escape_debug().to_string();
        Self::Illegal { number: moves_before + 1, text, cause: format!("it {fault}"), spot: None }
    }
}

/// The moves of the answer in `reply`, legal or not.
pub fn read<'a>(level: &Puzzle, reply: &'a str) -> Result<Vec<Written<'a>>, Unreadable> {
    let parts = locate::answer_in(reply)?;
    sequence::moves(tokens::of(level, &parts)?)
}

/// `moves` in the game's notation. `pushes` are the places among them of those known to push.
pub fn notation(level: &Puzzle, moves: &[Written], pushes: impl Iterator<Item = usize>) -> String {
    let mut pushes = pushes.peekable();
    let mut pushed = (0..).map(|index| pushes.next_if_eq(&index).is_some());
    let action = |one: &Written| if let Some(Meant::Action(action)) = one.meant { Some(action) } else { None };
    let pieces = level.game().movables();
    let spell = |run: &[Written]| {
        let played =
            run.iter().zip(&mut pushed).filter_map(|(one, pushed)| Some(Played { action: action(one)?, pushed }));
        let played = Vec::from_iter(played);
        match &run[0].meant {
            Some(Meant::Way(way)) => way.notation(&pieces),
            Some(Meant::Action(_)) => level.game().notation(&played),
            None => run[0].text.to_owned(),
        }
    };
    let runs = moves.chunk_by(|first, second| action(first).is_some() && action(second).is_some());
    runs.map(spell).collect::<Vec<_>>().join(" ")
}

/// An answer that may be a list of moves, each of which may be a list of its words, or a chat that ends
/// with the assistant's message. Any other object is unreadable, whatever tags its fields hold.
pub fn text_of_answer(answer: &Value) -> String {
    fn holds_object(value: &Value) -> bool {
        value.as_array().map_or(value.is_object(), |items| items.iter().any(holds_object))
    }
    let last = answer.as_array().and_then(|messages| messages.last()).unwrap_or(answer);
    match last["content"].as_str() {
        Some(reply) if last["role"] == "assistant" => reply.to_owned(),
        _ if holds_object(answer) => "object".to_owned(),
        _ => text_of_field(answer),
    }
}

/// Text as it is, a list with its items in a row, and anything else as JSON.
pub(crate) fn text_of_field(field: &Value) -> String {
    fn joined(value: &Value, separator: &str) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Array(items) => items.iter().map(|item| joined(item, " ")).collect::<Vec<_>>().join(separator),
            other => Exact(other).to_string(),
        }
    }
    if field.is_null() { String::new() } else { joined(field, ", ") }
}

/// A stored solution that is a `list`, in the game's notation. Whether it wins is for a replay to say.
pub fn listed_solution(level: &Puzzle, list: &Value) -> Result<String, Finding> {
    let text = text_of_answer(list);
    let mut moves = read(level, &text).map_err(|fault| Finding::new(format!("has a solution in which {fault}")))?;
    let (mut position, mut pushes) = (level.clone(), Vec::new());
    for (index, written) in moves.iter_mut().enumerate() {
        let Some(meant) = &mut written.meant else { break };
        let action = meant.cut_at_exit(&position);
        let Some(played) = position.game_mut().apply(action) else { break };
        meant.settle(action);
        pushes.extend(played.pushed.then_some(index));
    }
    Ok(notation(level, &moves, pushes.into_iter()))
}
