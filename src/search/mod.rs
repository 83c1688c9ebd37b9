//! Algorithms that know no game, their budgets, and the outcome of a search.

mod budget;
mod outcome;
mod request;
mod space;

pub(crate) use budget::Meter;
pub use budget::{Cancel, Effort, Limits, Stop};
pub use outcome::Outcome;
pub use request::{Algorithm, Objective};
pub(crate) use space::{Cost, Space};
