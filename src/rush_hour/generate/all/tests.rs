use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::game::{Direction, Spot};
use crate::rush_hour::Piece;
use crate::rush_hour::reference::Graph;
use crate::search::Objective;

/// The masks of the horizontal pieces and of the vertical ones, the walls, and the pieces without their names.
type Shape = ([u64; 2], Vec<Spot>, BTreeSet<(Spot, usize, bool)>);

fn shape(level: &Level) -> Shape {
    let mask = |horizontal| {
        let spots = level.pieces.iter().filter(|piece| piece.horizontal == horizontal).flat_map(Piece::spots);
        spots.map(|spot| 1 << level.size.index(spot)).sum()
    };
    let pieces = level.pieces.iter().map(|piece| (piece.spot, piece.length, piece.horizontal));
    ([mask(true), mask(false)], level.walls.clone(), pieces.collect())
}

fn listed(width: usize, height: usize, walls: usize) -> Vec<(Shape, u32)> {
    let catalogue = Catalogue::new(&Request { walls, ..Request::new(Size::new(width, height)) }).unwrap();
    let levels = (0..catalogue.parts()).flat_map(|part| catalogue.part(part, &Cancel::default()));
    let mut all = Vec::from_iter(levels.map(|found| (shape(&found.level), found.assessment.solution.moves)));
    all.sort();
    all
}

/// Adds to `all` what `level` becomes with any pieces and `walls` more walls, from `cell` on.
fn fill(level: &Level, cell: usize, walls: usize, all: &mut Vec<Level>) {
    let (size, target) = (level.size, level.pieces[level.target].spot);
    if cell == size.area() {
        let covered = |horizontal, is_in: &dyn Fn(&Spot) -> bool| {
            let pieces = level.pieces.iter().filter(|piece| piece.horizontal == horizontal).flat_map(Piece::spots);
            pieces.chain(level.walls.iter().copied().filter(|_| horizontal)).filter(is_in).count()
        };
        let has_play = (0..size.height).all(|row| covered(true, &|spot| spot.row == row) < size.width)
            && (0..size.width).all(|column| covered(false, &|spot| spot.column == column) < size.height);
        return all.extend((walls == 0 && has_play).then(|| level.clone()));
    }
    let spot = size.spot(cell);
    fill(level, cell + 1, walls, all);
    for (length, horizontal) in [(1, false), (2, false), (3, false), (2, true), (3, true)] {
        let (mut pieces, mut fixed) = (level.pieces.clone(), level.walls.clone());
        match length {
            1 if walls > 0 && (spot.row != target.row || spot < target) => fixed.push(spot),
            2.. if !horizontal || spot.row != target.row => {
                pieces.push(Piece::new(format!("p{cell}"), spot, length, horizontal))
            }
            _ => continue,
        }
        if let Ok(more) = Level::new(size, pieces, fixed, "A", Direction::Right) {
            fill(&more, cell + 1, walls - usize::from(length == 1), all);
        }
    }
}

/// The definition, word for word, on the plain rules.
fn plainly_listed(width: usize, height: usize, walls: usize) -> Vec<(Shape, u32)> {
    let target = Piece::new("A", Spot::new((height - 1) / 2, width - 2), 2, true);
    let bare = Level::new(Size::new(width, height), vec![target], Vec::new(), "A", Direction::Right).unwrap();
    let (mut solved, mut seen, mut all) = (Vec::new(), HashSet::new(), Vec::new());
    fill(&bare, 0, walls, &mut solved);
    let cluster = |level: &Level| {
        let graph = Graph::of(level, usize::MAX).unwrap();
        let costs = graph.costs(Objective::Moves).into_iter().map(Option::unwrap);
        Vec::from_iter(costs.zip(graph.positions))
    };
    for level in solved {
        if seen.contains(&shape(&level)) {
            continue;
        }
        let positions = cluster(&level);
        seen.extend(positions.iter().map(|(_, level)| shape(level)));
        let (cost, offer) =
            positions.iter().min_by_key(|(cost, level)| (std::cmp::Reverse(*cost), shape(level))).unwrap();
        let without = |spot: Spot| {
            let pieces = offer.pieces.iter().filter(|piece| piece.spot != spot).cloned().collect();
            let walls = offer.walls.iter().copied().filter(|&wall| wall != spot).collect();
            Level::new(offer.size, pieces, walls, "A", Direction::Right).ok()
        };
        let spots = offer.pieces.iter().map(|piece| piece.spot).chain(offer.walls.iter().copied());
        if spots.filter_map(without).all(|lighter| cluster(&lighter)[0].0 != *cost) {
            all.push((shape(offer), cost.first));
        }
    }
    all.sort();
    all
}

#[test]
fn narrow_boards_list_what_the_definition_does() {
    for (width, height, walls) in [(3, 3, 0), (4, 3, 1), (3, 5, 0), (3, 5, 1), (4, 4, 0), (4, 4, 1)] {
        assert_eq!(listed(width, height, walls), plainly_listed(width, height, walls), "{width}x{height}, {walls}");
    }
}

#[test]
fn a_board_with_two_walls_lists_what_the_definition_does() {
    assert_eq!(listed(4, 4, 2), plainly_listed(4, 4, 2));
}

#[test]
fn a_wide_board_lists_what_the_definition_does() {
    assert_eq!(listed(5, 4, 0), plainly_listed(5, 4, 0));
}

#[test]
fn a_tall_board_lists_what_the_definition_does() {
    assert_eq!(listed(3, 6, 0), plainly_listed(3, 6, 0));
}

#[test]
fn the_counts_are_those_of_foglemans_program() {
    for (side, count, hardest) in [(4, 32, 7), (5, 1730, 20)] {
        let all = listed(side, side, 0);
        assert_eq!((all.len(), all.iter().map(|jam| jam.1).max()), (count, Some(hardest)));
    }
}

#[test]
fn the_published_boards_are_within_reach_and_the_next_are_not() {
    let is_taken = |side, walls| Catalogue::new(&Request { walls, ..Request::new(Size::new(side, side)) }).is_ok();
    assert_eq!([is_taken(6, 2), is_taken(6, 3), is_taken(6, 12), is_taken(7, 0)], [true, false, false, false]);
}
