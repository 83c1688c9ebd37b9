use super::*;
use crate::game::{Bound, Filters, Split, Tier};
use crate::sokoban::testing::plain_cheapest;
use crate::{Puzzle, Verdict};

/// The levels of the first draws that yield one. Each is checked against the request and rated anew.
fn levels(request: &Request, count: usize) -> Vec<Found<Level>> {
    assert_eq!(Level::impossibility(request), None);
    let draw = |stream| Level::draw(request, &mut Dice::new("test", stream), &mut Tally::default(), &Cancel::default());
    let found: Vec<_> = (0..20 * count as u64).filter_map(draw).take(count).collect();
    assert_eq!(found.len(), count, "{request:?}");
    for Found { level, assessment, .. } in &found {
        assert_eq!((level.size(), level.boxes().count()), (request.size, boxes_for(request)));
        assert_eq!(level.replay(&assessment.solution.text).as_ref(), Ok(&assessment.solution));
        assert_eq!(request.filters.judge(&assessment.facts), Verdict::Pass);
        if !assessment.rating.estimated {
            assert_eq!(Puzzle::from(level.clone()).assess(&Limits::work(u64::MAX)).solution(), Some(assessment));
        }
    }
    found
}

fn sized(side: usize, boxes: usize) -> Request {
    Request { boxes: Some(boxes), ..Request::new(Size::new(side, side)) }
}

#[test]
fn both_strategies_claim_the_optima_of_the_plain_search() {
    for &strategy in Strategy::ALL {
        for Found { level, assessment, .. } in levels(&Request { strategy, ..sized(7, 3) }, 6) {
            let (moves, changes) = plain_cheapest(&level, |_, changes| (1, changes)).unwrap();
            let (pushes, _) = plain_cheapest(&level, |pushes, _| (pushes, 0)).unwrap();
            let facts = assessment.facts;
            assert_eq!([facts.moves, facts.pushes, facts.box_changes], [moves, pushes, changes].map(Bound::Exact));
            assert!(level.boxes().all(|spot| !level.is_goal(spot)), "\n{level}");
        }
    }
}

#[test]
fn every_filter_steers_the_climb() {
    let none = Filters::default();
    for filters in [
        Filters { min_moves: Some(77), max_moves: Some(77), ..none },
        Filters { max_moves: Some(14), ..none },
        Filters { min_moves: Some(110), ..none },
        Filters { min_pushes: Some(33), max_pushes: Some(33), ..none },
        Filters { max_pushes: Some(6), ..none },
        Filters { min_box_changes: Some(15), ..none },
        Filters { difficulty: Some(Tier::Beginner), ..none },
        Filters { difficulty: Some(Tier::Hard), ..none },
    ] {
        levels(&Request { filters, ..sized(10, 4) }, 2);
    }
}

#[test]
fn default_levels_have_a_detour() {
    assert!(levels(&sized(10, 4), 20).iter().all(|found| found.assessment.rating.measure("detours") > Some(0.0)));
}

#[test]
fn the_smallest_and_the_largest_boards_are_served() {
    levels(&sized(5, 1), 2);
    let ids: std::collections::HashSet<_> = levels(&sized(5, 2), 30).iter().map(|found| found.level.id()).collect();
    assert!(ids.len() >= 10, "{}", ids.len());
    let facts = levels(&sized(20, 12), 1)[0].assessment.facts;
    assert!(matches!(facts.moves, Bound::AtLeast(12..)), "{facts:?}");
}

#[test]
fn a_split_holds_only_its_own_rooms() {
    for found in levels(&Request { split: Some(Split::Test), ..sized(8, 3) }, 5) {
        assert_eq!(Split::of(found.level.room_id()), Split::Test);
    }
}
