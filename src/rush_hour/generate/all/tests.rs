use std::collections::{BTreeSet, HashSet};

use super::lanes::{Layout, Row};
use super::*;
use crate::game::{Dice, Direction, Spot};
use crate::rush_hour::Piece;
use crate::rush_hour::cluster::{self, FIRST_COLUMN};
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
    for (width, height, walls, count) in [(3, 3, 0, 1), (3, 5, 0, 9), (3, 5, 1, 8), (4, 4, 0, 32)] {
        let all = listed(width, height, walls);
        assert_eq!(all, plainly_listed(width, height, walls), "{width}x{height}, {walls}");
        assert_eq!(all.len(), count);
    }
}

#[test]
fn a_board_on_which_no_wall_matters_lists_nothing() {
    for (width, height, walls) in [(4, 3, 1), (4, 4, 1), (4, 4, 2)] {
        assert!(plainly_listed(width, height, walls).is_empty() && listed(width, height, walls).is_empty());
    }
}

#[test]
fn a_tall_board_lists_what_the_definition_does() {
    assert_eq!(listed(3, 6, 0), plainly_listed(3, 6, 0));
}

/// The jams of two moves or more that are listed with these `rows`, by a flood of each cluster.
fn flooded(size: Size, rows: &[&Row], meter: &mut Meter) -> BTreeSet<Shape> {
    let walls = size.spots().filter(|spot| rows[spot.row].walls >> spot.column & 1 == 1).collect();
    let (mut jams, column) = (vec![Jam { cars: Vec::new(), walls, ..lone_target(size) }], Layout::all(size.height, 0));
    let columns = (FIRST_COLUMN..).zip(std::iter::repeat_n(&column, size.width));
    for (lane, layouts) in (0..).zip(rows.iter().map(|row| &row.layouts)).chain(columns) {
        let is_target = usize::from(lane) == target_row(size);
        for jam in std::mem::take(&mut jams) {
            let shut = jam.occupied()[usize::from(lane)];
            for layout in layouts.iter().filter(|layout| u16::from(layout.cells) & shut == 0) {
                let cars = layout.pieces.iter().map(|&(offset, length)| Car { lane, offset, length, is_target });
                jams.push(Jam { cars: jam.cars.iter().copied().chain(cars).collect(), ..jam.clone() });
            }
        }
    }
    let (mut graph, mut seen, mut all) = (cluster::Graph::default(), BTreeSet::new(), BTreeSet::new());
    for jam in jams {
        if seen.contains(&jam.cars) {
            continue;
        }
        graph.start(&jam);
        graph.complete(usize::MAX, meter).unwrap();
        let depth = graph.turn_around(meter).unwrap();
        let at = |position| {
            let mut jam = jam.clone();
            graph.arrange(&mut jam, position);
            jam
        };
        seen.extend((0..graph.len()).map(|position| at(position).cars));
        let Some(moves @ 2..) = depth else { continue };
        let offer = graph.layer(moves).map(at).min_by_key(|jam| shape(&layout::level(jam))).unwrap();
        let mut lighter =
            Vec::from_iter((0..offer.cars.len()).filter(|&car| car != offer.target()).map(|car| offer.without(car)));
        lighter.extend(offer.walls.iter().map(|_| Jam { walls: Vec::new(), ..offer.clone() }));
        if lighter.iter().all(|jam| rate::has_shortcut(jam, moves, usize::MAX, &mut graph, meter).unwrap()) {
            all.insert(shape(&layout::level(&offer)));
        }
    }
    all
}

#[test]
fn crowded_rows_of_the_largest_boards_list_what_floods_do() {
    let (mut dice, mut meter) = (Dice::new("rows", 0), Meter::new(&Limits::work(u64::MAX)));
    for (size, walls) in [(Size::new(7, 5), 0), (Size::new(6, 6), 1)] {
        let (choices, columns, mut compared) = (Choices::new(size, walls), Columns::new(size), 0);
        let ends = Ends::new(size, &columns);
        for _ in 0..2000 {
            let rows = &choices.get(dice.below(choices.count() as usize) as u64);
            if compared > 0 || rows.iter().map(|row| row.layouts[0].contents.0).sum::<u32>() != 19 {
                continue;
            }
            let (board, mut sweep) = (Board { size, rows, columns: &columns, ends: &ends }, Sweep::default());
            let peaks = sweep.peaks(board, 0, &Cancel::default());
            let listed = Offers::default().listed(board, peaks, &|_, _| true, &mut meter).unwrap();
            let shapes = BTreeSet::from_iter(listed.iter().map(|jam| shape(&layout::level(jam))));
            assert_eq!(shapes, flooded(size, rows, &mut meter), "{size}");
            compared += listed.len();
        }
        assert!(compared > 0, "{size}");
    }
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
