//! Making Sokoban levels: in a style, in a drawn room, or at random.

mod aim;
mod architect;
mod boxoban;
mod climb;
mod compact;
mod counting;
mod crafted;
mod dig;
mod elite;
mod framing;
mod job;
mod large;
mod lesson;
mod polish;
mod random;
mod room;
mod shape;
mod site;
mod survey;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod warehouse;

use std::ops::RangeInclusive;

use super::Level;
use crate::game::{Axis, Dice, Filters, Finding, Found, Generator, Request, Revision, Size, Strategy, Style, Tally};
use crate::search::Cancel;
use crate::sokoban::bitboard::{Bits, Wide};
use boxoban::Boxoban;
use compact::Compact;
use crafted::Crafted;
use job::{Boxes, Drawn, Job};
use site::inside;

const DEFAULT_BOXES: usize = 4;
const MOST_BOXES: usize = 24;
const LARGEST_SIDE: usize = 24;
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

impl Generator for Level {
    const DEFAULT_SIZE: Size = Size::new(10, 10);
    const OWN_SETTINGS: &[&str] = &[
        "rules",
        "style",
        "fill",
        "boxes",
        "max_boxes",
        "boxes_on_goals",
        "min_pushes",
        "max_pushes",
        "min_box_changes",
    ];

    fn revision(request: &Request) -> Revision {
        if request.strategy == Strategy::Random { Revision::THREE } else { Revision::TWO }
    }

    fn size_of_style(style: Style) -> Option<Size> {
        (style == Style::Warehouse).then_some(warehouse::DEFAULT_SIZE)
    }

    fn default_style(request: &Request) -> Option<Style> {
        let suits = |&style: &Style| impossibility(&Request { style: Some(style), ..request.clone() }).is_none();
        let style = || [Style::Crafted, Style::Warehouse].into_iter().find(suits).unwrap_or(Style::Compact);
        (request.strategy == Strategy::Climb && request.room.is_none()).then(style)
    }

    fn is_room_row(line: &str) -> bool {
        room::is_row(line)
    }

    fn room_size(rows: &[String]) -> Result<Size, Finding> {
        room::checked_size(rows)
    }

    fn impossibility(request: &Request) -> Option<String> {
        impossibility(request)
    }

    fn excessive_minimum(request: &Request) -> Option<String> {
        counting::excessive_minimum(request)
    }

    fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Option<Found<Self>> {
        draw(request, dice, tally, cancel).ok().flatten()
    }
}

fn impossibility(request: &Request) -> Option<String> {
    if let Some(rows) = &request.room {
        return room::impossibility(request, rows);
    }
    let Size { width, height } = request.size;
    if width.min(height) < 5 || width.max(height) > LARGEST_SIDE {
        return Some(format!(
            "Sokoban boards are generated from 5x5 to {LARGEST_SIDE}x{LARGEST_SIDE}, with the outer wall"
        ));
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
    by_style.or_else(|| misfit(request, boxes))
}

/// Why so many `boxes` do not fit the board or the filters, whatever the style.
fn misfit(request: &Request, boxes: usize) -> Option<String> {
    let filters = &request.filters;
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

/// Boxes share cells with goals unasked only where both would cover over half of the board.
fn on_goals_for(request: &Request, boxes: usize) -> usize {
    let needed = (2 * boxes).saturating_sub(inside(request.size).area() / 2);
    (if request.boxes_on_goals == Some(true) { boxes } else { needed }).min(boxes - 1)
}

fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Drawn {
    if let Some(rows) = &request.room {
        return room::draw(request, rows, dice, tally, cancel);
    }
    let count = boxes_for(request);
    let on_goals = match (request.style, request.boxes_on_goals) {
        (Some(Style::Crafted | Style::Symmetric), None) => count - 1,
        _ => on_goals_for(request, count),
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
        (None, _) => random::draw(&mut job),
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
