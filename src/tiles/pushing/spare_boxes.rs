//! `spare-boxes`: a level may have more boxes than goals. Every other rule allows that too.

use super::{Census, colours};
use crate::game::{Finding, counted};

pub(super) fn check(census: &Census) -> Result<(), Finding> {
    let (boxes, goals) = (census.count(&colours::BOXES), census.count(&colours::GOALS));
    if boxes >= goals {
        return Ok(());
    }
    let message = format!("has {} but {}", counted(boxes, "box", "boxes"), counted(goals, "goal", "goals"));
    Err(Finding::new(message).help("add a box ($) or remove a goal (.)"))
}
