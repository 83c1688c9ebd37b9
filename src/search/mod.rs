//! Algorithms that know no game, their budgets, and the outcome of a search.

mod best_first;
pub(crate) mod bits;
mod budget;
mod classic;
mod deepening;
mod index;
mod request;
pub(crate) mod sort;
mod store;
mod table;
#[cfg(test)]
mod tests;
mod uninformed;

pub use budget::{Cancel, Effort, Limits, Stop};
pub(crate) use budget::{Meter, usable_threads};
pub(crate) use classic::{Cost, Space, run};
pub(crate) use index::{Index, Vacancy, hash_words};
pub use request::{Algorithm, Objective, Outcome};
pub(crate) use table::{Node, Table, grow};
