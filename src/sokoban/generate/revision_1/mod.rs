//! Revision 1, which is frozen: tests/goldens/revision-1 holds what it must write. Later
//! revisions borrow from it only what they will never want to tune.

pub(super) mod aim;
pub(super) mod climb;
mod construct;
mod effort;
pub(super) mod polish;
pub(super) mod random;
mod room;
#[cfg(test)]
mod tests;

use super::job::{Boxes, Drawn, Job};
use super::site::inside;
use crate::game::{Dice, Request, Size, Strategy, Tally};
use crate::search::Cancel;

const DEFAULT_BOXES: usize = 4;
const MOST_BOXES: usize = 24;
const LARGEST_SIDE: usize = 24;
/// With more boxes, a room has too many positions to search it whole at every step of a climb.
const MOST_BOXES_CLIMBED: usize = 8;
/// The same for a room that spreads over a board of more than 128 cells.
const MOST_BOXES_CLIMBED_WIDELY: usize = 5;

pub(super) fn impossibility(request: &Request) -> Option<String> {
    let Size { width, height } = request.size;
    if width.min(height) < 5 || width.max(height) > LARGEST_SIDE {
        return Some(format!(
            "Sokoban boards are generated from 5x5 to {LARGEST_SIDE}x{LARGEST_SIDE}, with the outer wall"
        ));
    }
    let (boxes, filters) = (boxes_for(request), &request.filters);
    let most_boxes = (inside(request.size).area() / 2).min(MOST_BOXES);
    if !(1..=most_boxes).contains(&boxes) {
        return Some(format!("a {} board is generated with 1 to {most_boxes} boxes", request.size));
    }
    let least_pushes = (boxes - on_goals_for(request, boxes)) as u32;
    let most_pushes = filters.max_pushes.into_iter().chain(filters.max_moves).min();
    if most_pushes.is_some_and(|most| most < least_pushes) {
        return Some(format!("each box off its goal needs a push, and there are at least {least_pushes}"));
    }
    (boxes == 1 && filters.min_box_changes > Some(1)).then(|| "one box makes one box change".to_owned())
}

pub(super) fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Drawn {
    let count = boxes_for(request);
    let mut job = Job::new(request, Boxes { count, on_goals: on_goals_for(request, count) }, dice, tally, cancel);
    match request.strategy {
        Strategy::Random => random::draw(&mut job),
        Strategy::Climb => construct_or_climb(&mut job),
    }
}

/// A constructed level fills a large board, but its optima may be out of reach. Where the request
/// needs them, the climb takes over.
fn construct_or_climb(job: &mut Job) -> Drawn {
    let is_wide = inside(job.request.size).area() > 128 && !aim::has_ceiling(job.request);
    if job.boxes > if is_wide { MOST_BOXES_CLIMBED_WIDELY } else { MOST_BOXES_CLIMBED }
        && let Some(found) = construct::draw(job)?
    {
        return Ok(Some(found));
    }
    climb::draw(job)
}

/// Along a curve the boxes grow in number, as they do in a good collection.
fn boxes_for(request: &Request) -> usize {
    request.boxes.unwrap_or_else(|| {
        let on_curve = |(lowest, _)| 1 + [6.0, 22.0, 40.0, 68.0, 86.0].partition_point(|&score| score <= lowest);
        request.scores.map_or(DEFAULT_BOXES, on_curve).min((inside(request.size).area() + 1) / 5)
    })
}

/// Boxes share cells with goals unasked only where both would cover over half of the board.
pub(super) fn on_goals_for(request: &Request, boxes: usize) -> usize {
    let needed = (2 * boxes).saturating_sub(inside(request.size).area() / 2);
    (if request.boxes_on_goals == Some(true) { boxes } else { needed }).min(boxes - 1)
}
