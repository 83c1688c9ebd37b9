//! Finds some solution of a level that is too large for an exact search.

use super::Level;
use crate::search::{Meter, Outcome};

/// Any solution in LURD, with a lower bound on the pushes.
pub(super) fn solve(_level: &Level, _threads: usize, _meter: &mut Meter) -> Outcome<String> {
    todo!()
}
