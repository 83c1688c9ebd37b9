use std::collections::BTreeSet;

use super::layout::PHYSICAL_SET;
use super::*;
use crate::game::{Direction, Filters, Game, Split, Spot, Symmetry, Tier};
use crate::rush_hour::solve::breadth_first;
use crate::rush_hour::{Piece, reference};
use crate::search::{Limits, Meter, Objective};

fn request(side: usize, change: impl FnOnce(&mut Request)) -> Request {
    let mut request = Request::new(Size::new(side, side));
    change(&mut request);
    request
}

fn moves(min_moves: Option<u32>, max_moves: Option<u32>) -> Filters {
    Filters { min_moves, max_moves, ..Filters::default() }
}

fn draw(request: &Request, stream: u64) -> Option<Found<Level>> {
    Level::draw(request, &mut Dice::new("tests", stream), &mut Tally::default(), &Cancel::default())
}

/// The first levels for `request`, each checked for what every level promises.
fn levels(request: &Request, count: usize) -> Vec<Found<Level>> {
    assert_eq!(Level::impossibility(request), None);
    let found: Vec<_> = (0..count as u64 * 2).filter_map(|stream| draw(request, stream)).take(count).collect();
    assert_eq!(found.len(), count, "{request:?}");
    for Found { level, assessment, .. } in &found {
        assert_eq!((level.size, level.walls.len(), level.exit), (request.size, request.walls, Direction::Right));
        assert_eq!(level.pieces[level.target].name, "A");
        assert_eq!(level.replay(&assessment.solution.text).as_ref(), Ok(&assessment.solution));
        assert!(request.admits(&assessment.facts, &mut Tally::default()), "\n{level}");
    }
    found
}

#[test]
fn both_strategies_make_minimal_levels_of_an_exact_length() {
    for (strategy, length) in [(Strategy::Climb, 1), (Strategy::Climb, 3), (Strategy::Climb, 16), (Strategy::Random, 8)]
    {
        let exact =
            request(6, |request| (request.strategy, request.filters) = (strategy, moves(Some(length), Some(length))));
        for Found { level, assessment, .. } in levels(&exact, 4) {
            assert_eq!(level.cluster(&Limits::work(u64::MAX)).unwrap().distance(&level), Some(length), "\n{level}");
            assert_eq!(assessment.rating.measure("minimal"), Some(1.0), "\n{level}");
        }
    }
}

#[test]
fn tiers_and_narrow_bands_of_scores_are_hit() {
    for tier in [Tier::Beginner, Tier::Easy, Tier::Medium, Tier::Hard] {
        let found = levels(&request(6, |request| request.filters.difficulty = Some(tier)), 2);
        assert!(found.iter().all(|found| found.assessment.rating.tier == tier));
    }
    for lowest in [0.5, 12.0, 33.0, 51.0] {
        for Found { assessment, .. } in levels(&request(6, |request| request.scores = Some((lowest, lowest + 3.0))), 3)
        {
            assert!((lowest..=lowest + 3.0).contains(&assessment.rating.score) && assessment.solution.moves > 1);
        }
    }
}

#[test]
fn piece_counts_walls_and_the_physical_set_are_kept_to() {
    for strategy in [Strategy::Climb, Strategy::Random] {
        let request = Request { strategy, pieces: Some((12, 13)), walls: 2, physical_set: true, ..request(6, |_| {}) };
        for Found { level, .. } in levels(&request, 4) {
            let of_length = |length| level.pieces.iter().filter(|piece| piece.length == length).count();
            assert!((12..=13).contains(&level.pieces.len()), "\n{level}");
            assert!(of_length(2) <= PHYSICAL_SET[0] && of_length(3) <= PHYSICAL_SET[1], "\n{level}");
        }
    }
}

#[test]
fn boards_of_any_shape_get_levels() {
    for (width, height) in [(3, 3), (4, 4), (5, 5), (3, 7), (8, 4), (7, 7), (8, 8)] {
        levels(&Request::new(Size::new(width, height)), 1);
    }
}

#[test]
fn a_roomy_board_gets_a_level_that_is_solvable_by_construction() {
    let found = levels(&request(10, |request| request.pieces = Some((20, 20))), 1);
    assert_eq!(found[0].level.pieces.len(), 20);
}

#[test]
fn a_family_is_shared_by_a_whole_cluster_and_its_mirror_images_and_decides_the_split() {
    let found = levels(&request(5, |request| request.split = Some(Split::Test)), 4);
    assert!(found.iter().any(|other| other.family != found[0].family));
    for Found { level, family, .. } in found {
        assert_eq!(Split::of(family), Split::Test);
        assert!(Symmetry::all().all(|symmetry| level.turned(symmetry).family() == family));
        assert!(level.cluster(&Limits::default()).unwrap().positions().all(|(other, _)| other.family() == family));
    }
}

#[test]
fn the_record_of_a_small_board_is_reached_and_one_more_move_is_refused() {
    for (side, record) in [(4, 7), (5, 20), (6, 51)] {
        let beyond = request(side, |request| request.filters = moves(Some(record + 1), None));
        assert_eq!(
            Level::impossibility(&beyond).unwrap(),
            format!("a {side}x{side} board with no walls takes at most {record} moves")
        );
    }
    levels(&request(4, |request| request.filters = moves(Some(7), None)), 1);
    assert_eq!(
        Level::impossibility(&request(6, |request| (request.walls, request.filters) = (1, moves(Some(60), None)))),
        None
    );
}

#[test]
fn what_cannot_fit_is_refused() {
    let refused = [
        request(2, |_| {}),
        request(13, |_| {}),
        request(6, |request| request.walls = 30),
        request(6, |request| request.pieces = Some((18, 20))),
        request(8, |request| (request.pieces, request.physical_set) = (Some((17, 17)), true)),
        request(4, |request| request.filters.difficulty = Some(Tier::Expert)),
        request(6, |request| request.filters = moves(None, Some(0))),
        request(6, |request| (request.pieces, request.filters) = (Some((1, 1)), moves(Some(2), None))),
    ];
    refused.iter().for_each(|request| assert!(Level::impossibility(request).is_some(), "{request:?}"));
}

#[test]
fn a_cancelled_draw_gives_nothing() {
    let hard = request(6, |request| request.filters = moves(Some(20), None));
    let mut tally = Tally::default();
    assert!(Level::draw(&hard, &mut Dice::new("tests", 0), &mut tally, &Cancel::when(|| true)).is_none());
    assert_eq!(tally.closest(), None);
}

#[test]
fn a_large_jam_keeps_no_piece_that_validation_would_call_spare() {
    for Found { level, .. } in levels(&Request::new(Size::new(9, 9)), 3) {
        assert_eq!(level.warnings(None, &mut Meter::new(&Limits::work(u64::MAX))), []);
    }
}

#[test]
fn fifty_pieces_have_one_letter_each_and_read_back() {
    for (count, longest) in [(50, 1), (51, 2)] {
        let car = |number: usize| Piece::new(format!("p{number}"), Spot::new(number / 5, number % 5 * 2), 2, true);
        let mut level =
            Level::new(Size::new(12, 12), (0..count).map(car).collect(), Vec::new(), "p29", Direction::Right).unwrap();
        layout::rename(&mut level);
        assert_eq!(level.pieces.iter().map(|piece| piece.name.len()).max(), Some(longest));
        assert_eq!(Level::from_rows(&level.rows(), "A", Direction::Right), Ok(level));
    }
}

/// The fewest moves by the plain search.
fn plain_optimum(level: &Level) -> Option<u32> {
    reference::Graph::of(level, usize::MAX).unwrap().costs(Objective::Moves)[0].map(|cost| cost.first)
}

#[test]
fn a_climb_over_lanes_gives_levels_that_the_plain_search_finds_minimal() {
    for (width, height, walls, least) in [(5, 5, 0, 10), (6, 6, 0, 20), (6, 6, 2, 15), (8, 4, 1, 8), (3, 7, 0, 3)] {
        let mut request = Request { walls, ..Request::new(Size::new(width, height)) };
        request.filters.min_moves = Some(least);
        for Found { level, assessment, .. } in levels(&request, 2) {
            let moves = assessment.solution.moves;
            assert!(moves >= least && level.walls.len() == walls, "\n{level}");
            assert_eq!(plain_optimum(&level), Some(moves), "\n{level}");
            let solution = level.moves(&assessment.solution.text).unwrap();
            for piece in breadth_first::unmoved(&level, &solution) {
                let mut rest = level.clone();
                rest.pieces.remove(piece);
                rest.target -= usize::from(piece < level.target);
                assert!(plain_optimum(&rest) < Some(moves), "\n{level}");
            }
        }
    }
}

#[test]
fn a_climb_over_lanes_keeps_to_the_pieces_that_are_asked_for() {
    let request = Request { pieces: Some((13, 14)), walls: 1, physical_set: true, ..Request::new(Size::new(6, 6)) };
    for Found { level, .. } in levels(&request, 20) {
        let of_length = |length| level.pieces.iter().filter(|piece| piece.length == length).count();
        assert!((13..=14).contains(&level.pieces.len()) && of_length(2) <= 12 && of_length(3) <= 4, "\n{level}");
    }
}

#[test]
fn a_climb_over_lanes_seldom_repeats_itself() {
    let mut request = Request::new(Size::new(6, 6));
    request.filters.min_moves = Some(15);
    let families: BTreeSet<_> = levels(&request, 100).iter().map(|found| found.family).collect();
    assert!(families.len() >= 95, "{}", families.len());
}
