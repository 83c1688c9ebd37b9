//! Levels that are too large to search whole. Their boxes are pulled off the goals, so the pulls in
//! reverse are a solution.

mod assess;
mod build;
mod compact;
mod scatter;
mod shorten;
#[cfg(test)]
mod tests;

pub(super) use assess::unprovable;
pub(super) use build::{Builder, Ground, halo};
pub(super) use compact::pulled_apart;
