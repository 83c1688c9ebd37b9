//! Levels that are too large to search whole. Their boxes are pulled off the goals, so the pulls in
//! reverse are a solution.

mod assess;
mod build;
mod compact;
mod scatter;
mod shorten;

pub(super) use assess::unprovable;
pub(super) use build::{Builder, Ground};
pub(super) use compact::pulled_apart;
