use crate::game::{Bound, Filters, Found, Request, Split, Strategy, Tier};
use crate::sokoban::generate::testing::{levels, sized};
use crate::sokoban::testing::plain_cheapest;

#[test]
fn both_strategies_claim_the_optima_of_the_plain_search() {
    for &strategy in Strategy::ALL {
        for Found { level, assessment, .. } in levels(&Request { strategy, ..sized(7, 3) }, 6) {
            let (moves, changes) = plain_cheapest(&level, |_, changes| (1, changes)).unwrap();
            let (pushes, _) = plain_cheapest(&level, |pushes, _| (pushes, 0)).unwrap();
            let facts = assessment.facts;
            assert_eq!([facts.moves, facts.pushes, facts.box_changes], [moves, pushes, changes].map(Bound::Exact));
            assert_eq!(level.size(), sized(7, 3).size);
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
