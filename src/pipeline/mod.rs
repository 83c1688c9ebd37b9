//! From a recipe to a pack, and from a collection to the levels that pass some filters.
//!
//! ```
//! use levelsmith::{GameKind, pack::Recipe, pipeline};
//!
//! let mut recipe = Recipe::new(GameKind::RushHour, "2027-03-01");
//! recipe.min_moves = Some(8);
//! let level = pipeline::generate_one(&recipe)?;
//! assert!(level.record.min_moves >= Some(8));
//! # Ok::<(), pipeline::Error>(())
//! ```
//!
//! A pack is a row of *slots*. Each slot has its own endless series of *draws*, independent tries
//! with their own random streams, and takes the first that gives a level which the pack does not
//! have yet. Draws run on any thread, but are judged in order, so threads never change the result.
//! [`Job`] streams the levels, reports progress and can be cancelled.

mod check;
mod curve;
mod draws;
mod fill;
mod job;
mod lengths;
mod levels;
mod list;
mod patience;
mod plan;
mod report;
mod resume;
mod seen;
mod sieve;
mod vacancy;

pub use job::Job;
pub(crate) use job::all_cores;
pub(crate) use levels::Levels;
pub(crate) use plan::{check_revision, has_open_list, needs_seed};
pub use report::{Closest, Parts, Progress, Report, Shortfall};
pub use sieve::{Measure, Sieve, Sifted};
pub(crate) use vacancy::{Vacancy, slot_of};

use serde::Serialize;

use crate::pack::{Puzzle, Recipe, Record};

/// A generated level. It is serialized as its record.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Generated {
    /// The level, ready to play.
    #[serde(skip)]
    pub puzzle: Puzzle,
    /// Its board, solution, optima and rating, as packs store them.
    pub record: Record,
}

/// Why levels could not be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The recipe contradicts itself, or asks for what this release does not offer.
    #[error("{0}")]
    Invalid(String),
    /// It is known without trying that no level meets the request.
    #[error("{0}")]
    Impossible(String),
    /// The work allowed was spent before all levels were found.
    #[error("{0}")]
    Unmet(Box<Shortfall>),
}

/// All the levels of `recipe`, made on all cores.
///
/// ```
/// use levelsmith::{GameKind, pack::Recipe, pipeline};
///
/// let levels = pipeline::generate(&Recipe::new(GameKind::RushHour, 7))?;
/// assert_eq!(levels.len(), 10);
/// # Ok::<(), pipeline::Error>(())
/// ```
pub fn generate(recipe: &Recipe) -> Result<Vec<Generated>, Error> {
    let mut levels = Vec::new();
    let report = Job::new(recipe)?.run(|level| {
        levels.push(level);
        Ok::<(), Error>(())
    })?;
    match report.shortfalls.into_iter().next() {
        Some(shortfall) => Err(Error::Unmet(Box::new(shortfall))),
        None => Ok(levels),
    }
}

/// The first level that `recipe` makes.
pub fn generate_one(recipe: &Recipe) -> Result<Generated, Error> {
    let first = Recipe { stop_after: Some(1), rerolls: Vec::new(), ..recipe.clone() };
    generate(&first)?.pop().ok_or_else(|| Error::Invalid("this shard has no level".to_owned()))
}
