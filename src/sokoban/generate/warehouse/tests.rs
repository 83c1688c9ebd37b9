use std::collections::BTreeSet;

use super::bay::Bay;
use super::*;
use crate::game::{Dice, Filters, Found, Slot, Split, Spot, Style};
use crate::search::{Limits, Meter};
use crate::sokoban::bitboard::Frame;
use crate::sokoban::generate::request::boxes_for;
use crate::sokoban::generate::tests::levels;
use crate::sokoban::rate::estimate;

fn warehouse(size: Size, boxes: usize) -> Request {
    Request { style: Some(Style::Warehouse), boxes: Some(boxes), ..Request::new(size) }
}

#[test]
fn a_bay_has_a_goal_of_its_own_for_every_box() {
    let mut dice = Dice::new("bay", 0);
    for (boxes, shape) in BOXES.cycle().zip(Shape::ALL.into_iter().cycle()).take(500) {
        let Bay { size, goals, pillars } = Bay::new(shape, boxes, dice.chance(1, 2), &mut dice);
        let is_goal = |spot: &_| goals.contains(spot) && !pillars.contains(spot);
        assert_eq!((goals.len(), size.spots().filter(is_goal).count()), (boxes, boxes));
    }
}

#[test]
fn the_usual_counts_can_have_a_pillar_among_their_goals_or_two_areas() {
    let mut dice = Dice::new("shapes", 0);
    for boxes in VARIED_BOXES {
        let Bay { goals, pillars, .. } = Bay::new(Shape::Pillar, boxes, true, &mut dice);
        let Frame { corner, size } = Frame::around(goals.into_iter());
        let is_inside = |at: usize, first: usize, length: usize| (first + 1..first + length - 1).contains(&at);
        let is_inside = |spot: &Spot| {
            is_inside(spot.row, corner.row, size.height) && is_inside(spot.column, corner.column, size.width)
        };
        assert!(!pillars.is_empty() && pillars.iter().all(is_inside), "{boxes}");
        let Bay { size, goals, .. } = Bay::new(Shape::Pair, boxes, true, &mut dice);
        assert_eq!(size.areas(|spot| goals.contains(&spot)).len(), 2, "{boxes}");
    }
}

#[test]
fn a_pack_varies_its_boxes_as_far_as_the_board_allows() {
    let counts = |size| {
        let request = |number| Request { boxes: None, slot: Slot { number, ..Slot::default() }, ..warehouse(size, 0) };
        Vec::from_iter(BTreeSet::from_iter((1..=20).map(|number| boxes_for(&request(number)))))
    };
    assert_eq!(counts(DEFAULT_SIZE), [10, 11, 12, 13, 14]);
    // 16 cells and 6 for each box are all that 12x11 has for 12 boxes.
    assert_eq!(counts(Size::new(12, 11)), [10, 11, 12]);
}

#[test]
fn a_warehouse_fills_an_upright_board_within_its_split_and_tier() {
    let filters = Filters { difficulty: Some(Tier::Medium), min_pushes: Some(60), ..Filters::default() };
    let request = Request { fill: true, split: Some(Split::Test), filters, ..warehouse(Size::new(11, 15), 8) };
    for Found { level, family, .. } in levels(&request, 1) {
        assert_eq!((Frame::of(&level).size, Split::of(family)), (Size::new(9, 13), Split::Test), "\n{level}");
        assert!(level.boxes().all(|spot| !level.is_goal(spot)), "\n{level}");
    }
}

#[test]
fn a_refusal_names_a_size_that_is_taken() {
    let refused = refusal(&warehouse(Size::new(10, 10), 12), 12).unwrap();
    assert!(refused.contains("use 12x12"), "{refused}");
    assert_eq!(refusal(&warehouse(Size::new(12, 12), 12), 12), None);
}

#[test]
fn the_estimate_falls_without_cliffs_along_a_solution() {
    let Found { mut level, assessment, .. } = levels(&warehouse(Size::new(13, 11), 9), 1).remove(0);
    let mut scores = vec![assessment.rating.score];
    for step in level.steps(&assessment.solution.text).unwrap() {
        if level.step(step.direction).unwrap().pushed {
            scores.push(estimate(&level, &mut Meter::new(&Limits::work(u64::MAX))).unwrap().rating.score);
        }
    }
    let cliffs = scores.windows(2).filter(|pair| (pair[0] - pair[1]).abs() > 10.0).count();
    assert!(scores[0] > 60.0 && scores[scores.len() - 1] < 5.0 && 10 * cliffs < scores.len(), "{scores:?}");
}
