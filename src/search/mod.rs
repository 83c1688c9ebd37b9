//! Algorithms that know no game, their budgets, and the outcome of a search.

mod best_first;
pub(crate) mod bits;
mod breadth_first;
mod budget;
mod classic;
mod deepening;
mod depth_first;
mod index;
mod outcome;
mod progress;
mod request;
mod scratch;
mod space;
mod store;
mod table;
#[cfg(test)]
mod tests;

pub use budget::{Cancel, Effort, Limits, Stop};
pub(crate) use budget::{Meter, usable_threads};
pub(crate) use classic::run;
pub(crate) use index::{Index, hash_words};
pub use outcome::Outcome;
pub use request::{Algorithm, Objective};
pub(crate) use scratch::grow;
pub(crate) use space::{Cost, Space};
pub(crate) use table::{Node, Table};
