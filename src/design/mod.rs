//! Help with a designer's own level, in any game.

mod advice;
mod improve;
mod search;
#[cfg(test)]
mod tests;

pub use advice::WallEffect;
pub(crate) use advice::{repairs, spare_floor};
pub use improve::Aim;
pub(crate) use improve::{Brief, Findings, Variant, improve};
