//! Generates, solves, rates and validates Sokoban and Rush Hour levels.

#![warn(missing_docs)]

#[cfg(feature = "draw")]
pub mod draw;
pub mod format;
mod game;
mod names;
pub mod pack;
pub mod pipeline;
pub mod rush_hour;
mod search;
pub mod sokoban;

pub use game::{
    Answer, Assessment, Bound, Direction, Facts, Fate, Filters, Finding, Fingerprint, Rating, ReplayError, Size,
    Solution, SolveOptions, Split, Spot, Strategy, Tally, Tier, Unsupported, Verdict,
};
pub use names::UnknownName;
pub use pack::{GameKind, Puzzle};
pub use search::{Algorithm, Cancel, Effort, Limits, Objective, Outcome, Stop};
