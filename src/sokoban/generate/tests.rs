use std::collections::HashSet;

use crate::Puzzle;
use crate::game::{
    Bound, Dice, Filters, Found, Generator, Idea, Request, Size, Split, Spot, Strategy, Style, Symmetry, Tally, Tier,
    Verdict,
};
use crate::search::{Cancel, Limits, Meter};
use crate::sokoban::bitboard::Frame;
use crate::sokoban::testing::plain_cheapest;
use crate::sokoban::{Level, Tile};

/// The levels of the first draws that yield one. Each is checked against the request and rated anew.
pub(super) fn levels(request: &Request, count: usize) -> Vec<Found<Level>> {
    assert_eq!(Level::impossibility(request), None);
    let draw = |stream| {
        let mut request = request.clone();
        request.slot.number = stream;
        Level::draw(&request, &mut Dice::new("test", stream), &mut Tally::default(), &Cancel::default())
    };
    let found: Vec<_> = (0..20 * count as u64).filter_map(draw).take(count).collect();
    assert_eq!(found.len(), count, "{request:?}");
    for Found { level, assessment, .. } in &found {
        let (fewest, boxes) = (request.boxes.unwrap(), level.boxes().count());
        assert!((fewest..=request.max_boxes.unwrap_or(fewest)).contains(&boxes), "\n{level}");
        assert!(level.size().width <= request.size.width && level.size().height <= request.size.height, "\n{level}");
        assert_eq!(level.replay(&assessment.solution.text).as_ref(), Ok(&assessment.solution));
        assert_eq!(request.filters.judge(&assessment.facts), Verdict::Pass);
        if !assessment.rating.estimated {
            let mut anew = Puzzle::from(level.clone()).assess(&Limits::work(u64::MAX)).solution().unwrap().clone();
            anew.examine(level, &request.filters, &mut Meter::new(&Limits::work(u64::MAX)));
            assert_eq!(&anew, assessment);
        }
    }
    found
}

pub(super) fn sized(side: usize, boxes: usize) -> Request {
    Request { boxes: Some(boxes), ..Request::new(Size::new(side, side)) }
}

const SMALL_STYLES: [Style; 4] = [Style::Crafted, Style::Symmetric, Style::Compact, Style::Boxoban];

fn styled(style: Style, side: usize, boxes: usize) -> Request {
    Request { style: Some(style), ..sized(side, boxes) }
}

/// Whether one mirror or turn of the floor's bounding box keeps all that `look` sees.
fn is_symmetric<T: PartialEq>(frame: Frame, look: impl Fn(Spot) -> T) -> bool {
    let at = |spot: Spot| look(Spot::new(spot.row + frame.corner.row, spot.column + frame.corner.column));
    (Symmetry::all().skip(1).filter(|symmetry| symmetry.size(frame.size) == frame.size))
        .any(|symmetry| frame.size.spots().all(|spot| at(spot) == at(symmetry.spot(spot, frame.size))))
}

#[test]
fn styles_claim_the_optima_of_the_plain_search() {
    for style in [Style::Crafted, Style::Symmetric, Style::Compact] {
        for Found { level, assessment, .. } in levels(&styled(style, 8, 3), 3) {
            let (moves, changes) = plain_cheapest(&level, |_, changes| (1, changes)).unwrap();
            let (pushes, _) = plain_cheapest(&level, |pushes, _| (pushes, 0)).unwrap();
            let facts = assessment.facts;
            assert_eq!([facts.moves, facts.pushes, facts.box_changes], [moves, pushes, changes].map(Bound::Exact));
        }
    }
}

#[test]
fn every_filter_steers_every_style() {
    let none = Filters::default();
    for style in SMALL_STYLES {
        for filters in [
            Filters { min_moves: Some(55), max_moves: Some(55), ..none },
            Filters { max_moves: Some(16), ..none },
            Filters { min_pushes: Some(26), ..none },
            Filters { max_pushes: Some(7), ..none },
            Filters { min_box_changes: Some(12), ..none },
            Filters { difficulty: Some(Tier::Beginner), ..none },
            Filters { difficulty: Some(Tier::Hard), ..none },
        ] {
            levels(&Request { filters, ..styled(style, 10, 4) }, 1);
        }
    }
}

#[test]
fn crafted_goals_are_mostly_figures_and_many_different_ones() {
    let found = levels(&styled(Style::Crafted, 10, 4), 40);
    let frame = |level: &Level| Frame::around(level.goals());
    let figures = found.iter().filter(|Found { level, .. }| is_symmetric(frame(level), |spot| level.is_goal(spot)));
    assert!(figures.count() >= 28);
    let shape =
        |level: &Level| level.goals().map(|spot| (frame(level).size, frame(level).cell(spot))).collect::<Vec<_>>();
    assert!(found.iter().map(|found| shape(&found.level)).collect::<HashSet<_>>().len() >= 15);
    let starts_on_a_goal = |Found { level, .. }: &Found<Level>| level.boxes().any(|spot| level.is_goal(spot));
    assert!(found.iter().any(starts_on_a_goal));
    let barred = Request { boxes_on_goals: Some(false), ..styled(Style::Crafted, 10, 4) };
    assert!(!levels(&barred, 12).iter().any(starts_on_a_goal));
}

#[test]
fn symmetric_walls_and_goals_map_onto_themselves_together() {
    for Found { level, .. } in levels(&Request { max_boxes: Some(5), ..styled(Style::Symmetric, 10, 2) }, 12) {
        assert!(is_symmetric(Frame::of(&level), |spot| (level.tile(spot), level.is_goal(spot))), "\n{level}");
    }
}

#[test]
fn boxoban_boards_suit_that_data_sets_loaders_and_are_not_centred() {
    let found = levels(&styled(Style::Boxoban, 10, 4), 40);
    for Found { level, .. } in &found {
        assert_eq!(level.size(), Size::new(10, 10));
        assert!(!level.to_string().contains(['+', '*']), "\n{level}");
        assert!(level.size().spots().all(|spot| level.tile(spot) != Tile::Outside), "\n{level}");
    }
    let is_off_centre = |Frame { corner, size }: Frame| {
        [2 * corner.row + size.height, 2 * corner.column + size.width].iter().any(|ends| ends.abs_diff(10) > 1)
    };
    assert!(found.iter().filter(|found| is_off_centre(Frame::of(&found.level))).count() >= 5);
}

#[test]
fn rooms_lie_the_way_of_the_board_and_fill_it_on_request() {
    for style in [Style::Crafted, Style::Symmetric, Style::Compact] {
        for size in [Size::new(11, 8), Size::new(8, 11)] {
            let request = Request { size, ..styled(style, 0, 3) };
            for Found { level, .. } in levels(&request, 4) {
                let room = Frame::of(&level).size;
                assert!(
                    room.width == room.height || (room.width > room.height) == (size.width > size.height),
                    "\n{level}"
                );
            }
            for Found { level, .. } in levels(&Request { fill: true, ..request }, 2) {
                assert_eq!(Frame::of(&level).size, Size::new(size.width - 2, size.height - 2), "\n{level}");
            }
        }
    }
}

#[test]
fn first_levels_are_small_and_have_one_idea() {
    let request = Request { scores: Some((12.0, 16.0)), ..styled(Style::Crafted, 10, 2) };
    let found = levels(&request, 16);
    assert!(found.iter().all(|found| found.level.floor().count() <= 22));
    let shown = found.iter().map(|found| super::lesson::shown(&found.level, &found.assessment));
    let lessons: Vec<_> = shown.filter(|ideas| ideas.len() <= 1).collect();
    assert!(lessons.len() >= 15 && lessons.iter().collect::<HashSet<_>>().len() >= 3, "{lessons:?}");
}

#[test]
fn a_lesson_is_small_and_needs_just_its_idea() {
    for (idea, needed) in [
        (Idea::Detour, vec![Idea::Detour]),
        (Idea::MakeWay, vec![Idea::MakeWay]),
        (Idea::LeaveGoal, vec![Idea::Detour, Idea::LeaveGoal]),
    ] {
        let filters = Filters { idea: Some(idea), difficulty: Some(Tier::Beginner), ..Filters::default() };
        for Found { level, assessment, .. } in levels(&Request { filters, ..styled(Style::Crafted, 10, 2) }, 2) {
            let ideas = Puzzle::from(level.clone()).ideas(&assessment.solution, &Limits::work(u64::MAX));
            assert!(ideas == needed && level.floor().count() <= 20, "{ideas:?}\n{level}");
        }
    }
}

#[test]
fn a_curve_keeps_to_the_fewest_boxes_of_its_slot_until_they_fail() {
    let mut request = Request { max_boxes: Some(4), scores: Some((42.0, 45.0)), ..styled(Style::Crafted, 10, 2) };
    let mut boxes_after = |failures| {
        request.slot.failures = failures;
        super::request::boxes_for(&request)
    };
    assert_eq!([0, 3, 4, 100].map(&mut boxes_after), [2, 2, 3, 4]);
}

#[test]
fn a_style_that_cannot_suit_is_refused_with_what_would() {
    for (request, advice) in [
        (styled(Style::Crafted, 12, 9), "warehouse takes 8 to 24"),
        (styled(Style::Symmetric, 10, 1), "takes 2 to 6 boxes"),
        (styled(Style::Crafted, 6, 4), "take 7x7, fewer boxes, or the style compact"),
        (styled(Style::Crafted, 5, 2), "take 6x6 or the style compact"),
        (Request { size: Size::new(6, 5), ..styled(Style::Symmetric, 0, 2) }, "take 6x6 or the style compact"),
        (styled(Style::Boxoban, 8, 4), "10x10 with 4 boxes"),
        (Request { fill: true, ..styled(Style::Crafted, 20, 6) }, "take about 12x12"),
        (Request { fill: true, size: Size::new(12, 8), ..styled(Style::Symmetric, 0, 3) }, "an odd width"),
    ] {
        let reason = Level::impossibility(&request).unwrap();
        assert!(reason.contains(advice), "{reason}");
    }
}

#[test]
fn random_levels_claim_the_optima_of_the_plain_search() {
    for Found { level, assessment, .. } in levels(&Request { strategy: Strategy::Random, ..sized(7, 3) }, 6) {
        let (moves, changes) = plain_cheapest(&level, |_, changes| (1, changes)).unwrap();
        let (pushes, _) = plain_cheapest(&level, |pushes, _| (pushes, 0)).unwrap();
        let facts = assessment.facts;
        assert_eq!([facts.moves, facts.pushes, facts.box_changes], [moves, pushes, changes].map(Bound::Exact));
        assert_eq!(level.size(), sized(7, 3).size);
        assert!(level.boxes().all(|spot| !level.is_goal(spot)), "\n{level}");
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
        Filters { idea: Some(Idea::LeaveGoal), ..none },
        Filters { min_detours: Some(10), ..none },
        Filters { min_traps: Some(25), ..none },
        Filters { max_walk: Some(5), ..none },
        Filters { difficulty: Some(Tier::Beginner), ..none },
        Filters { difficulty: Some(Tier::Hard), ..none },
    ] {
        levels(&Request { filters, ..styled(Style::Compact, 10, 4) }, 2);
    }
}

#[test]
fn default_levels_have_a_detour() {
    assert!(
        levels(&styled(Style::Compact, 10, 4), 20)
            .iter()
            .all(|found| found.assessment.rating.measure("detours") > Some(0.0))
    );
}

#[test]
fn the_smallest_and_the_largest_boards_are_served() {
    levels(&styled(Style::Compact, 5, 1), 2);
    let ids: std::collections::HashSet<_> =
        levels(&styled(Style::Compact, 5, 2), 30).iter().map(|found| found.level.id()).collect();
    assert!(ids.len() >= 10, "{}", ids.len());
    let facts = levels(&styled(Style::Compact, 20, 12), 1)[0].assessment.facts;
    assert!(matches!(facts.moves, Bound::AtLeast(12..)), "{facts:?}");
}

#[test]
fn a_split_holds_only_its_own_rooms() {
    for found in levels(&Request { split: Some(Split::Test), ..styled(Style::Compact, 8, 3) }, 5) {
        assert_eq!(Split::of(found.level.room_id()), Split::Test);
    }
}
