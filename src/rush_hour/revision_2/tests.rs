use std::collections::BTreeSet;

use super::*;
use crate::game::{Direction, Game, Revision, Size, Spot};
use crate::rush_hour::{Piece, reference, revision_1};
use crate::search::Objective;

type Draw = fn(&Request, &mut Dice, &mut Tally, &Cancel) -> Option<Found<Level>>;

#[test]
fn a_large_jam_keeps_no_piece_that_validation_would_call_spare() {
    let request = Request { revision: Revision::Two, ..Request::new(Size::new(9, 9)) };
    let warnings = |draw: Draw| -> usize {
        let found = (0..6)
            .map(|stream| draw(&request, &mut Dice::new("spares", stream), &mut Tally::default(), &Cancel::default()));
        let levels: Vec<Level> = found.flatten().map(|found| found.level).collect();
        assert!(levels.len() >= 3);
        levels.iter().map(|level| level.warnings(None, &mut Meter::new(&Limits::work(u64::MAX))).len()).sum()
    };
    assert!(warnings(revision_1::generate::draw) > 0);
    assert_eq!(warnings(draw), 0);
}

#[test]
fn fifty_pieces_have_one_letter_each_and_read_back() {
    for (count, longest) in [(50, 1), (51, 2)] {
        let car = |number: usize| Piece::new(format!("p{number}"), Spot::new(number / 5, number % 5 * 2), 2, true);
        let mut level =
            Level::new(Size::new(12, 12), (0..count).map(car).collect(), Vec::new(), "p29", Direction::Right).unwrap();
        names::rename(&mut level);
        assert_eq!(level.pieces.iter().map(|piece| piece.name.len()).max(), Some(longest));
        assert_eq!(Level::from_rows(&level.rows(), "A", Direction::Right), Ok(level));
    }
}

/// The fewest moves by the plain search.
fn plain_optimum(level: &Level) -> Option<u32> {
    reference::Graph::of(level, usize::MAX).unwrap().costs(Objective::Moves)[0].map(|cost| cost.first)
}

fn levels(request: &Request, count: usize) -> Vec<Found<Level>> {
    let request = Request { revision: Revision::Two, ..request.clone() };
    assert!(lane_climb::suits(&request));
    let drawn = |stream| draw(&request, &mut Dice::new("lanes", stream), &mut Tally::default(), &Cancel::default());
    let found: Vec<_> = (0..3 * count as u64).filter_map(drawn).take(count).collect();
    assert_eq!(found.len(), count, "{request:?}");
    found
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
            for piece in spares::unmoved(&level, &solution) {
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
