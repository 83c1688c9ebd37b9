//! Generates, solves, rates and validates Sokoban, Rush Hour and Klotski levels.
//!
//! ```
//! use levelsmith::{Direction, GameKind, Limits, Puzzle, pack::Recipe, pipeline};
//!
//! let daily = pipeline::generate_one(&Recipe::new(GameKind::Sokoban, "2027-03-01"))?;
//! let Puzzle::Sokoban(mut level) = daily.puzzle else { unreachable!() };
//! let can_go_left = level.clone().step(Direction::Left).is_ok();
//! while let Some(direction) = level.hint(&Limits::default()) {
//!     level.step(direction)?;
//!     assert!(!level.is_deadlocked());
//! }
//! assert!(level.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | start at |
//! |---|---|
//! | make levels | [`pipeline`], [`pack::Recipe`] |
//! | play one: moves, undo, hints, grading | [`play`]; [`sokoban::Level`], [`rush_hour::Level`], [`klotski::Level`] |
//! | solve or rate one | [`Puzzle::solve`], [`Puzzle::assess`] |
//! | read or write files | [`mod@format`] |
//! | do what a command does | [`ops`] |
//!
//! The library never prints or exits. Long work stops through [`Limits`] and [`Cancel`].
//!
//! # Features
//!
//! `draw` adds pictures and the web page, and `cli`, the default, adds those and the binary. With
//! `default-features = false` no terminal or picture crate is built. `js` is for
//! `wasm32-unknown-unknown` under wasm-bindgen: time limits work by JavaScript's clock. To keep the
//! download small, text is read only as UTF-8, YAML, SLC and Tiled are not read, and [`ops::call()`] has
//! only the operations of the npm package.

#![warn(missing_docs)]

mod design;
// The command is a front end like any other, written against the public names. It lies in this crate
// only so that the Python wheel can hold it too, and is no part of the API.
#[cfg(feature = "cli")]
extern crate self as levelsmith;
#[cfg(feature = "cli")]
#[doc(hidden)]
#[allow(unreachable_patterns, clippy::field_reassign_with_default, reason = "it treats types as non-exhaustive")]
pub mod cli;

#[cfg(feature = "draw")]
pub mod draw;
pub mod format;
mod game;
mod names;
pub mod ops;
pub mod pack;
pub mod pipeline;
pub mod play;
pub mod rush_hour;
mod search;
pub mod sokoban;
mod target;
pub mod tiles;

pub use design::{Aim, WallEffect};
pub use game::{
    Answer, Assessment, Bound, Direction, Facts, Fate, Filters, Finding, Fingerprint, Rating, ReplayError, Revision,
    Size, Solution, SolveOptions, Split, Spot, Strategy, Style, Tally, Tier, Unsupported, Verdict,
};
pub use game::{Edit, EditKind, Idea, Ideas, Part};
pub use names::UnknownName;
pub use pack::{GameKind, Puzzle};
pub use search::{Algorithm, Cancel, Effort, Limits, Objective, Outcome, Stop};
pub use tiles::klotski;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
