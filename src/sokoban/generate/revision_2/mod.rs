//! Revision 2: levels in a style.

mod architect;
mod boxoban;
mod climb;
mod compact;
mod counting;
mod crafted;
mod elite;
mod framing;
mod large;
mod lesson;
pub(super) mod room;
mod shape;
mod survey;
#[cfg(test)]
mod tests;
mod warehouse;

use std::ops::RangeInclusive;

use super::job::{Boxes, Drawn, Job};
use super::revision_1;
use super::site::inside;
use crate::game::{Axis, Dice, Filters, Request, Size, Strategy, Style, Tally};
use crate::search::Cancel;
use crate::sokoban::bits::{Bits, Wide};
use boxoban::Boxoban;
use compact::Compact;
pub(super) use counting::excessive_minimum;
use crafted::Crafted;

const DEFAULT_BOXES: usize = 4;
/// Along a curve, a level gets another box from each of these scores on.
const SCORES_FOR_ANOTHER_BOX: [f64; 5] = [6.0, 22.0, 40.0, 68.0, 86.0];

/// A room that need not fill its board is laid out within these sides, which keeps its search in
/// 128 bits. Only a slot that has failed this often gets the whole of a larger board.
const WINDOW: (usize, usize) = (12, 10);
const FAILURES_IN_THE_WINDOW: u32 = 12;

/// With more boxes, a room has too many positions to search it whole at every step of a climb.
const MOST_BOXES_CLIMBED: usize = 8;
/// The same for a room that spreads over more than 128 cells.
const MOST_BOXES_CLIMBED_WIDELY: usize = 5;

/// The size of a style that has its own.
pub(super) fn size_of_style(style: Style) -> Option<Size> {
    (style == Style::Warehouse).then_some(warehouse::DEFAULT_SIZE)
}

pub(super) fn default_style(request: &Request) -> Option<Style> {
    let suits = |&style: &Style| impossibility(&Request { style: Some(style), ..request.clone() }).is_none();
    let style = || [Style::Crafted, Style::Warehouse].into_iter().find(suits).unwrap_or(Style::Compact);
    (request.strategy == Strategy::Climb && request.room.is_none()).then(style)
}

pub(super) fn impossibility(request: &Request) -> Option<String> {
    if let Some(rows) = &request.room {
        return room::impossibility(request, rows);
    }
    let sized = Request { boxes: Some(1), ..Request::new(request.size) };
    if let Some(reason) = revision_1::impossibility(&sized) {
        return Some(reason);
    }
    let Some(fewest) = request.boxes else {
        // Fewer boxes are taken where the usual number does not suit.
        let reasons = (1..=usual_boxes(request)).rev().map(|boxes| refusal(request, boxes));
        return reasons.collect::<Option<Vec<_>>>()?.into_iter().next();
    };
    // No board takes more boxes than it has cells.
    let most = request.max_boxes.unwrap_or(fewest).min(fewest.max(request.size.area()));
    (fewest..=most).find_map(|boxes| refusal(request, boxes))
}

/// Why no level with so many `boxes` suits the request.
fn refusal(request: &Request, boxes: usize) -> Option<String> {
    let by_style = match request.style {
        None if request.fill => Some("the random strategy prefers no layout, so it cannot `fill` a board".to_owned()),
        None | Some(Style::Compact) => None,
        Some(style @ (Style::Crafted | Style::Symmetric)) => crafted::refusal(style, request, boxes),
        Some(Style::Boxoban) => boxoban::refusal(request, boxes),
        Some(Style::Warehouse) => warehouse::refusal(request, boxes),
    };
    by_style.or_else(|| revision_1::impossibility(&Request { boxes: Some(boxes), ..request.clone() }))
}

pub(super) fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Drawn {
    if let Some(rows) = &request.room {
        return room::draw(request, rows, dice, tally, cancel);
    }
    let count = boxes_for(request);
    let on_goals = match (request.style, request.boxes_on_goals) {
        (Some(Style::Crafted | Style::Symmetric), None) => count - 1,
        _ => revision_1::on_goals_for(request, count),
    };
    let mut job = Job::new(request, Boxes { count, on_goals }, dice, tally, cancel);
    if request.style == Some(Style::Compact) && is_beyond_climbing(request, count) {
        // Where bounds did not prove the lengths that are asked for, a climb in a tiny room still can.
        let found = large::pulled_apart(&mut job)?;
        if found.is_some() || (Filters { difficulty: None, ..request.filters }) == Filters::default() {
            return Ok(found);
        }
    }
    let size = site_size(request);
    match (request.style, size.area()) {
        (None, _) => revision_1::random::draw(&mut job),
        (Some(Style::Warehouse), _) => warehouse::draw(&mut job),
        (_, 0..=64) => climb_in::<u64>(&mut job, size),
        (_, 65..=128) => climb_in::<u128>(&mut job, size),
        _ => climb_in::<Wide<8>>(&mut job, size),
    }
}

fn is_beyond_climbing(request: &Request, boxes: usize) -> bool {
    let is_wide = request.fill && inside(request.size).area() > 128;
    boxes > if is_wide { MOST_BOXES_CLIMBED_WIDELY } else { MOST_BOXES_CLIMBED }
        && large::unprovable(&request.filters, boxes).is_none()
}

fn climb_in<W: Bits>(job: &mut Job, size: Size) -> Drawn {
    match job.request.style {
        Some(Style::Crafted | Style::Symmetric) => match Crafted::<W>::new(job, size) {
            Some(architect) => climb::run(job, &architect),
            None => Ok(None),
        },
        Some(Style::Boxoban) => {
            let architect = Boxoban::<W>::new(job, size);
            climb::run(job, &architect)
        }
        _ => climb::run(job, &Compact::<W>::new(job, size)),
    }
}

fn site_size(request: &Request) -> Size {
    let whole @ Size { width, height } = inside(request.size);
    let (long, short) = WINDOW;
    match () {
        _ if request.fill || whole.area() <= 128 || request.slot.failures >= FAILURES_IN_THE_WINDOW => whole,
        _ if width >= height => Size::new(width.min(long), height.min(short)),
        _ => Size::new(width.min(short), height.min(long)),
    }
}

fn boxes_for(request: &Request) -> usize {
    let usual = usual_boxes(request);
    let Some(fewest) = request.boxes else {
        return (1..=usual).rev().find(|&boxes| refusal(request, boxes).is_none()).unwrap_or(usual);
    };
    let most = request.max_boxes.unwrap_or(fewest);
    match request.scores {
        Some(_) => usual.clamp(fewest, most),
        None => fewest + request.slot.choice(Axis::Boxes, most - fewest + 1),
    }
}

/// Along a curve the boxes grow in number, as they do in a good collection.
fn usual_boxes(request: &Request) -> usize {
    let on_curve = |(lowest, _)| 1 + SCORES_FOR_ANOTHER_BOX.partition_point(|&score| score <= lowest);
    let served: RangeInclusive<usize> = match request.style {
        Some(Style::Boxoban) => return boxoban::BOXES,
        Some(Style::Warehouse) => return warehouse::default_boxes(request),
        Some(style @ (Style::Crafted | Style::Symmetric)) => crafted::boxes_served(style),
        _ => 1..=usize::MAX,
    };
    let boxes = request.scores.map_or(DEFAULT_BOXES, on_curve).min((inside(request.size).area() + 1) / 5);
    boxes.clamp(*served.start(), *served.end())
}
