//! Dives and their parts, against searches that prune nothing.

use super::Dives;
use super::assignment::Assignment;
use super::grid::{Grid, Step, places};
use super::pruning::Pruner;
use crate::game::Dice;
use crate::sokoban::Level;
use crate::sokoban::solve::large::graph::{BoardGraph, Cell, CellMap, Way};
use crate::sokoban::solve::large::position::Position;
use crate::sokoban::solve::large::routes::{FAR, Routes};
use crate::sokoban::solve::large::steps;
use crate::sokoban::solve::large::tests::{boards, hall, reachable, successors, unlimited};
use crate::sokoban::testing::{plain_min_moves, random_levels};

#[test]
fn dives_alone_solve_what_the_plain_search_solves() {
    let mut solved = 0;
    for (variant, level) in random_levels("dives", 30).iter().enumerate() {
        let Some(board) = BoardGraph::new(level).filter(|_| plain_min_moves(level).is_some()) else { continue };
        let Some(grid) = Grid::new(&board) else { continue };
        let mut dives = Dives::new(&board, &grid, variant);
        let hauls = (0..2000).find_map(|_| dives.advance(&mut 0));
        level.replay(&steps::spell(&board, &hauls.expect("a solution"), &mut unlimited()).unwrap()).unwrap();
        solved += 1;
    }
    assert!(solved > 10, "{solved}");
}

#[test]
fn dives_between_two_trails_solve_a_level_of_many_words() {
    let level = hall(24, false);
    let board = BoardGraph::new(&level).unwrap();
    let grid = Grid::new(&board).unwrap();
    let mut dives = Dives::new(&board, &grid, 0);
    let hauls = (0..3000).find_map(|turn| {
        if turn < 10 {
            dives.credit = 0;
        }
        dives.advance(&mut 0)
    });
    level.replay(&steps::spell(&board, &hauls.expect("a solution"), &mut unlimited()).unwrap()).unwrap();
    assert!(dives.trails.iter().any(|trail| trail.kept > 0));
}

/// An empty room whose box must go along the far wall, into the last cell.
fn room(short: usize, long: usize, is_wide: bool) -> Level {
    let symbol = |across: usize, along: usize| match along {
        _ if across.min(along) == 0 || across > short || along > long => '#',
        1 if across == short => '@',
        2 if across == short => '$',
        _ if (across, along) == (short, long) => '.',
        _ => '-',
    };
    let rows: Vec<String> = if is_wide {
        (0..short + 2).map(|across| (0..long + 2).map(|along| symbol(across, along)).collect()).collect()
    } else {
        (0..long + 2).map(|along| (0..short + 2).map(|across| symbol(across, along)).collect()).collect()
    };
    Level::from_rows(&rows).unwrap()
}

#[test]
fn floors_that_fill_their_words_are_solved_and_larger_ones_get_no_grid() {
    for is_wide in [true, false] {
        for (short, long) in [(1, 254), (7, 8), (7, 16), (8, 8), (3, 224), (27, 32), (29, 29)] {
            let level = room(short, long, is_wide);
            let board = BoardGraph::new(&level).unwrap();
            let grid = Grid::new(&board).unwrap();
            for variant in 0..4 {
                let mut dives = Dives::new(&board, &grid, variant);
                let hauls = (0..500).find_map(|_| dives.advance(&mut 0)).expect("a solution");
                level.replay(&steps::spell(&board, &hauls, &mut unlimited()).unwrap()).unwrap();
            }
        }
        for (short, long) in [(3, 225), (29, 30)] {
            assert!(Grid::new(&BoardGraph::new(&room(short, long, is_wide)).unwrap()).is_none());
        }
    }
}

#[test]
fn steps_are_played_like_a_flood_and_no_rule_prunes_a_solution() {
    let (mut frozen, mut fenced, mut narrowed) = (0, 0, 0);
    for board in boards("pruning").iter().step_by(2) {
        let Some(grid) = Grid::new(board) else { continue };
        for way in [Way::Push, Way::Pull] {
            let (winning, mut position) = (reachable(board, way.reversed()), Position::new(board));
            let mut pruner = Pruner::new(&grid, board, way, &mut 0);
            let mut states: Vec<_> = reachable(board, way).into_keys().collect();
            states.sort();
            for state in states.iter().take(400) {
                let (before, exits) = (grid.layout(grid.set(&state.0), state.1), pruner.exits);
                let closed = grid.build(|index| before.free.0[index] & !before.reach.0[index]);
                let openers = pruner.openers(&before, &closed).filter(|_| way == Way::Push);
                let (all, mut nearest) = (successors(board, way, state), usize::MAX);
                let steps = grid.span().flat_map(|index| {
                    let words = grid.steps(way, &exits, &before.free, &before.reach, index);
                    let of_side = move |side: usize| places(index, words[side]).map(move |from| Step::new(from, side));
                    (0..4).flat_map(of_side)
                });
                for step in steps.filter(|step| before.boxes.has(step.place())) {
                    let (after, to) = (grid.play(way, &before, step), grid.shift(way, step));
                    let (boxes, mut reach) = (grid.cells(&after.boxes), grid.cells(&after.reach));
                    position.set(&boxes, reach[0]);
                    reach.retain(|&cell| position.reaches(cell));
                    assert_eq!((reach.len(), grid.cells(&after.reach).len()), (position.reach().len(), reach.len()));
                    let next = (boxes, position.player);
                    assert!(all.iter().any(|(_, other)| *other == next));
                    let is_frozen = pruner.is_frozen(&after, to);
                    let is_fenced = !is_frozen && pruner.is_fenced_off(&after, to, &mut 0);
                    (frozen, fenced) = (frozen + usize::from(is_frozen), fenced + usize::from(is_fenced));
                    if let Some(&left) = winning.get(&next) {
                        assert!(!is_frozen && !is_fenced);
                        if openers.is_none_or(|openers| openers.has(step.place())) {
                            nearest = nearest.min(left);
                        }
                    }
                }
                assert!(winning.get(state).is_none_or(|&left| left == 0 || nearest == left - 1));
                narrowed += usize::from(openers.is_some());
            }
        }
    }
    assert!(frozen > 100 && fenced > 0 && narrowed > 100, "{frozen} {fenced} {narrowed}");
}

/// The fewest steps over all ways to pair `boxes` with the targets that `distances` lead to.
fn cheapest_pairing(boxes: &[Cell], distances: &[&CellMap<u16>]) -> Option<i32> {
    let Some((&cell, others)) = boxes.split_first() else { return Some(0) };
    let with_target = |index: usize| {
        let steps = Some(distances[index][cell]).filter(|&steps| steps != FAR)?;
        Some(i32::from(steps) + cheapest_pairing(others, &[&distances[..index], &distances[index + 1..]].concat())?)
    };
    (0..distances.len()).filter_map(with_target).min()
}

#[test]
fn the_assignment_stays_the_cheapest_as_boxes_move() {
    let (mut dice, mut paired) = (Dice::new("assignment", 0), 0);
    for board in boards("assignment").iter().filter(|board| board.box_count() <= 5) {
        let routes = Routes::new(board, &[]);
        let distances: Vec<_> =
            board.targets(Way::Pull).chunks(1).map(|cell| routes.nearest(Way::Pull, cell)).collect();
        let mut assignment = Assignment::new(board, Way::Pull, false, &mut board.map(CellMap::default()), &mut 0);
        let mut boxes = board.targets(Way::Push).to_vec();
        for _ in 0..30 {
            let cheapest = cheapest_pairing(&boxes, &distances.iter().collect::<Vec<_>>());
            assert_eq!(assignment.total(), cheapest.map(|steps| 4 * steps));
            paired += usize::from(cheapest.is_some());
            let (index, to) = (dice.below(boxes.len()), Cell(dice.below(board.floor) as u16));
            if !boxes.contains(&to) {
                assignment.move_box(std::mem::replace(&mut boxes[index], to), to, &mut 0);
            }
        }
    }
    assert!(paired > 100, "{paired}");
}
