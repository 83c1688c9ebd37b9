//! The warehouse style: rooms, doors, and a goal area that must be filled in the right order.

mod bay;
mod layout;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::large::{Builder, unprovable};
use super::site::{Site, inside};
use super::{Drawn, Job};
use crate::game::{Axis, Request, Size, Tier};
use crate::sokoban::bitboard::{Bits, in_large_word};
use bay::Shape;
use layout::{Brief, lay_out};

pub(super) const DEFAULT_SIZE: Size = Size::new(19, 15);
const BOXES: RangeInclusive<usize> = 8..=24;
const USUAL_BOXES: usize = 12;
/// The counts around that which a pack takes in turn.
pub(super) const VARIED_BOXES: RangeInclusive<usize> = 10..=14;
/// A slot keeps the shape of its goal area for this many draws, so that a shape which often fails is no rarer.
const DRAWS_PER_SHAPE: u32 = 3;

/// The cells inside the outer wall that a warehouse needs: some for the bay and a door, and these for each box.
const SPARE_CELLS: usize = 16;
const CELLS_PER_BOX: usize = 6;
/// With the outer wall. A narrower board has no room beside its bay.
const SHORTEST_SIDE: usize = 8;
/// What it takes to bring a box from outside the bay to its goal, at the least.
const FEWEST_PUSHES_PER_BOX: u32 = 5;
const FEWEST_MOVES_PER_BOX: u32 = 14;

/// Why no warehouse with so many `boxes` suits the request, and what would.
pub(super) fn refusal(request: &Request, boxes: usize) -> Option<String> {
    let (size, filters) = (request.size, &request.filters);
    let (fewest, most) = BOXES.into_inner();
    let (pushes, moves) = (FEWEST_PUSHES_PER_BOX * boxes as u32, FEWEST_MOVES_PER_BOX * boxes as u32);
    let has_room = |size: Size| {
        size.width.min(size.height) >= SHORTEST_SIDE && inside(size).area() >= SPARE_CELLS + CELLS_PER_BOX * boxes
    };
    if !BOXES.contains(&boxes) {
        let other = if boxes < fewest { "; crafted and compact take fewer" } else { "" };
        Some(format!("the style warehouse takes {fewest} to {most} boxes{other}"))
    } else if !has_room(size) {
        let grown = |by| Size::new(size.width.max(SHORTEST_SIDE + by), size.height.max(SHORTEST_SIDE + by));
        let larger = (0..).map(grown).find(|&size| has_room(size)).unwrap_or(DEFAULT_SIZE);
        Some(format!(
            "a {size} board is too small for a warehouse with {boxes} boxes: use {larger}, or the style compact"
        ))
    } else if request.score_range().is_some_and(|(lowest, _)| lowest < Tier::Medium.scores().0) {
        Some("the style warehouse serves medium to expert, from a score of 40; crafted makes easier levels".to_owned())
    } else if filters.max_pushes.is_some_and(|most| most < pushes) || filters.max_moves.is_some_and(|most| most < moves)
    {
        Some(format!("a warehouse with {boxes} boxes needs a maximum of at least {pushes} pushes and {moves} moves"))
    } else {
        unprovable(filters, boxes)
            .map(|why| format!("a warehouse is too large to search whole: {why}; relax that, or use the style compact"))
    }
}

/// Along a curve the boxes grow in number.
pub(super) fn default_boxes(request: &Request) -> usize {
    request.scores.map_or(USUAL_BOXES, |(lowest, _)| (lowest as usize / 6).clamp(*BOXES.start(), *BOXES.end()))
}

pub(super) fn draw(job: &mut Job) -> Drawn {
    in_large_word!(inside(job.request.size).area(), draw_in(job))
}

fn draw_in<W: Bits>(job: &mut Job) -> Drawn {
    let site = Site::<W>::new(inside(job.request.size));
    let (boxes, fills) = (job.boxes, job.request.fill);
    let (slot, shapes) = (job.request.slot, Shape::ALL.len());
    let shape = Shape::ALL[(slot.choice(Axis::Figure, shapes) + (slot.failures / DRAWS_PER_SHAPE) as usize) % shapes];
    let builder = Builder::new(&site, job, true);
    let brief = Brief { boxes, shape, fills, is_tight: builder.wants_tightness(), extra_floor: builder.extra_floor() };
    builder.build(|dice| lay_out(&site, brief, dice))
}
