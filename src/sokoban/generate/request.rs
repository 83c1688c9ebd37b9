//! How many boxes a request gets, and why no level can meet it.

use std::ops::RangeInclusive;

use super::lesson::is_for_beginners;
use super::site::inside;
use super::{boxoban, crafted, room, warehouse};
use crate::game::{Axis, Filters, Idea, Request, Size, Style};
use crate::sokoban::bitboard::placements;

const DEFAULT_BOXES: usize = 4;
const BOXES_IN_A_LESSON: usize = 2;
/// Few boxes may not give a high score, so a slot on a curve may have one more after this many failures.
const FAILURES_PER_FURTHER_BOX: u32 = 4;
/// A level of at most so many moves gets a box for each few of them.
const FEW_MOVES: u32 = 8;
const MOVES_PER_BOX: u32 = 3;
const MOST_BOXES: usize = 24;
const LARGEST_SIDE: usize = 24;
/// Along a curve, a level gets another box from each of these scores on.
const SCORES_FOR_ANOTHER_BOX: [f64; 5] = [6.0, 22.0, 40.0, 68.0, 86.0];

pub(super) fn impossibility(request: &Request) -> Option<String> {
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
    needs_company(filters).filter(|_| boxes == 1)
}

/// Why a level with one box cannot meet the `filters`.
pub(super) fn needs_company(filters: &Filters) -> Option<String> {
    // A lone box has none to make way for, and on its goal it has won.
    if let Some(idea @ (Idea::MakeWay | Idea::LeaveGoal)) = filters.idea {
        return Some(format!("the idea {idea} takes at least 2 boxes"));
    }
    (filters.min_box_changes > Some(1)).then(|| "one box makes one box change".to_owned())
}

/// Boxes share cells with goals unasked only where both would cover over half of the board.
pub(super) fn on_goals_for(request: &Request, boxes: usize) -> usize {
    let needed = (2 * boxes).saturating_sub(inside(request.size).area() / 2);
    (if request.boxes_on_goals == Some(true) { boxes } else { needed }).min(boxes - 1)
}

pub(super) fn boxes_for(request: &Request) -> usize {
    let usual = usual_boxes(request);
    let Some(fewest) = request.boxes else {
        let suits = |boxes: &usize| refusal(request, *boxes).is_none();
        let counts = Vec::from_iter(varied_boxes(request).into_iter().flatten().filter(suits));
        let varied = counts.get(request.slot.choice(Axis::Boxes, counts.len())).copied();
        return varied.or_else(|| (1..=usual).rev().find(suits)).unwrap_or(usual);
    };
    let most = request.max_boxes.unwrap_or(fewest);
    match request.scores {
        // The pipeline raises the fewest along the curve. Only where they keep failing do more help out.
        Some(_) => usual.clamp(fewest, most).min(fewest + (request.slot.failures / FAILURES_PER_FURTHER_BOX) as usize),
        None => fewest + request.slot.choice(Axis::Boxes, most - fewest + 1),
    }
}

/// The counts that the levels of a pack take in turn, if neither the request nor a curve sets them.
fn varied_boxes(request: &Request) -> Option<RangeInclusive<usize>> {
    match request.style {
        _ if request.scores.is_some() => None,
        Some(Style::Warehouse) => Some(warehouse::VARIED_BOXES),
        _ => is_lesson(request).then_some(1..=BOXES_IN_A_LESSON),
    }
}

fn is_lesson(request: &Request) -> bool {
    request.filters.idea.is_some() && is_for_beginners(request)
}

/// Along a curve the boxes grow in number, as they do in a good collection.
pub(super) fn usual_boxes(request: &Request) -> usize {
    let on_curve = |(lowest, _)| 1 + SCORES_FOR_ANOTHER_BOX.partition_point(|&score| score <= lowest);
    let served: RangeInclusive<usize> = match request.style {
        Some(Style::Boxoban) => return boxoban::BOXES,
        Some(Style::Warehouse) => return warehouse::default_boxes(request),
        Some(style @ (Style::Crafted | Style::Symmetric)) => crafted::boxes_served(style),
        _ => 1..=usize::MAX,
    };
    let boxes = request.scores.map_or(if is_lesson(request) { BOXES_IN_A_LESSON } else { DEFAULT_BOXES }, on_curve);
    // Every box of a designed level moves, and takes a few moves to get to.
    let is_designed = matches!(request.style, Some(Style::Crafted | Style::Symmetric));
    let short = request.filters.max_moves.filter(|&most| is_designed && most <= FEW_MOVES);
    let boxes = short.map_or(boxes, |most| boxes.min(most.div_ceil(MOVES_PER_BOX) as usize));
    let fewest = if matches!(request.filters.idea, Some(Idea::MakeWay | Idea::LeaveGoal)) { 2 } else { 1 };
    let boxes = boxes.max(fewest).min((inside(request.size).area() + 1) / 5);
    boxes.clamp(*served.start(), *served.end())
}

/// Which minimum of `request` is above the positions of any of its levels. A shortest solution repeats none.
pub(super) fn excessive_minimum(request: &Request) -> Option<String> {
    // The end of a curve has the most boxes.
    let hardest = Request { scores: request.scores.map(|_| (100.0, 100.0)), ..request.clone() };
    let (cells, usual) = match &request.room {
        Some(rows) => room::capacity(&hardest, rows)?,
        None => (inside(request.size).area(), usual_boxes(&hardest)),
    };
    let most_boxes = request.max_boxes.or(request.boxes).unwrap_or(usual).min(cells);
    let positions = |stands: &dyn Fn(usize) -> usize| {
        (1..=most_boxes).map(|boxes| (placements(cells, boxes) as u64).saturating_mul(stands(boxes) as u64)).max()
    };
    // After a push, the player stands beside a box.
    let (moves, pushes) = (positions(&|boxes| cells - boxes)?, positions(&|boxes| 4 * boxes)?);
    let filters = &request.filters;
    let minima = [
        ("min_moves", filters.min_moves, moves),
        ("min_pushes", filters.min_pushes, pushes),
        ("min_box_changes", filters.min_box_changes, pushes),
        ("min_detours", filters.min_detours, pushes),
    ];
    minima.into_iter().find_map(|(key, least, most)| {
        let least = least.filter(|&least| u64::from(least) > most)?;
        Some(format!("`{key}` {least} is impossible: no shortest solution on this board has more than {most}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sokoban::generate::tests::sized;

    #[test]
    fn only_a_minimum_above_the_positions_is_refused() {
        let refuses = |filters| excessive_minimum(&Request { filters, ..sized(6, 2) }).is_some();
        // Two boxes stand on 16 cells in 120 ways. That leaves the player 14 cells, at most 8 beside a box.
        let none = Filters::default();
        for beyond in [0, 1] {
            assert_eq!(refuses(Filters { min_moves: Some(120 * 14 + beyond), ..none }), beyond > 0);
            assert_eq!(refuses(Filters { min_pushes: Some(120 * 8 + beyond), ..none }), beyond > 0);
            assert_eq!(refuses(Filters { min_box_changes: Some(120 * 8 + beyond), ..none }), beyond > 0);
        }
    }
}
