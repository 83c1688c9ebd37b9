use super::bay::Bay;
use super::*;
use crate::game::{Dice, Filters, Found, Split, Style};
use crate::search::{Limits, Meter};
use crate::sokoban::bitboard::Frame;
use crate::sokoban::generate::tests::levels;
use crate::sokoban::rate::estimate;

fn warehouse(size: Size, boxes: usize) -> Request {
    Request { style: Some(Style::Warehouse), boxes: Some(boxes), ..Request::new(size) }
}

#[test]
fn a_bay_has_a_goal_of_its_own_for_every_box() {
    let mut dice = Dice::new("bay", 0);
    for boxes in BOXES.cycle().take(2000) {
        let Bay { size, goals, pillars } = Bay::new(boxes, dice.chance(1, 2), &mut dice);
        let is_goal = |spot: &_| goals.contains(spot) && !pillars.contains(spot);
        assert_eq!((goals.len(), size.spots().filter(is_goal).count()), (boxes, boxes));
    }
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
