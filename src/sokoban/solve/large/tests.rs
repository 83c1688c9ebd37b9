//! The solver and each of its pruning rules, against searches that prune nothing.

use std::collections::{HashMap, HashSet};

use super::cores::Cores;
use super::corral::Corrals;
use super::deadlocks::Deadlocks;
use super::graph::{BoardGraph, Cell, Sides, Way};
use super::hauls::{Haul, HaulFinder};
use super::ordering::{Hotspots, MoveOrdering};
use super::packing_order::PackingOrder;
use super::planner::{Planner, PlannerSettings};
use super::position::Position;
use super::search::{FeatureSearch, Verdict};
use super::strategy::COMPONENTS;
use super::tangle::Tangles;
use super::{shorten, solve, steps};
use crate::game::{Dice, SolveOptions};
use crate::pack::Puzzle;
use crate::search::{Cancel, Limits, Meter, Objective, Outcome, Stop};
use crate::sokoban::Level;
use crate::sokoban::testing::{plain_cheapest, plain_min_moves, random_levels};

pub(super) fn unlimited() -> Meter {
    Meter::new(&Limits::work(u64::MAX))
}

fn solved(text: &str) -> Outcome<String> {
    solve(&text.parse().unwrap(), 1, &mut unlimited())
}

/// Rooms with scattered walls, boxes and goals. Few are solvable, but all are rich in deadlocks.
fn cluttered_levels(seed: &str, count: usize) -> Vec<Level> {
    let mut dice = Dice::new(seed, 0);
    let mut level = || {
        let (width, boxes) = (dice.between(4, 6), dice.between(2, 4));
        let on_goals = dice.below(boxes);
        let pieces = ["@", &"*".repeat(on_goals), &"$.".repeat(boxes - on_goals), &"#".repeat(dice.between(2, 6))];
        let mut cells: Vec<char> = format!("{:-<1$}", pieces.concat(), width * 5).chars().collect();
        dice.shuffle(&mut cells);
        let wall = ["#".repeat(width + 2)];
        let rows = cells.chunks(width).map(|row| format!("#{}#", String::from_iter(row)));
        Level::from_rows(&wall.clone().into_iter().chain(rows).chain(wall).collect::<Vec<_>>()).unwrap()
    };
    std::iter::repeat_with(&mut level).filter(|level| BoardGraph::new(level).is_some()).take(count).collect()
}

pub(super) fn boards(seed: &str) -> Vec<BoardGraph> {
    let levels = [random_levels(seed, 12), cluttered_levels(seed, 60)].concat();
    levels.iter().filter_map(BoardGraph::new).filter(|board| board.floor < 100).collect()
}

/// Sorted boxes, and the least cell that the player reaches.
type State = (Vec<Cell>, Cell);

fn state(position: &Position) -> State {
    let mut boxes = position.boxes.clone();
    boxes.sort();
    (boxes, position.player)
}

/// Every single step of a box, with the cell that it leaves.
pub(super) fn successors(board: &BoardGraph, way: Way, (boxes, player): &State) -> Vec<(Cell, State)> {
    let (mut position, mut next, mut found) = (Position::new(board), Position::new(board), Vec::new());
    position.set(boxes, *player);
    for &from in boxes {
        for side in position.sides_reached(from).iter() {
            let (to, needed) = board.shift(way, from, side);
            if position.is_free(needed) {
                next.boxes.clone_from(boxes);
                next.move_box(from, to);
                next.settle(board.beside(to, side));
                found.push((from, state(&next)));
            }
        }
    }
    found
}

/// The positions that `way` reaches from its roots, with the steps to each.
pub(super) fn reachable(board: &BoardGraph, way: Way) -> HashMap<State, usize> {
    let (mut position, mut steps, mut layer) = (Position::new(board), HashMap::new(), Vec::new());
    for player in position.roots(way) {
        position.set(board.targets(way.reversed()), player);
        layer.push(state(&position));
    }
    for depth in 0.. {
        layer.retain(|state| !steps.contains_key(state) && steps.insert(state.clone(), depth).is_none());
        if layer.is_empty() {
            break;
        }
        layer = layer.iter().flat_map(|state| successors(board, way, state)).map(|(_, next)| next).collect();
    }
    steps
}

#[test]
fn verdicts_and_bounds_agree_with_the_plain_search() {
    let mut verdicts = [0, 0];
    for level in [random_levels("strong", 40), cluttered_levels("strong", 150)].concat() {
        let fewest = plain_cheapest(&level, |pushes, _| (pushes, 0)).map(|cost| cost.0);
        match (solve(&level, 1, &mut unlimited()), fewest) {
            (Outcome::Solved { solution, lower_bound }, Some(fewest)) => {
                assert_eq!(level.replay(&solution).unwrap().text, solution);
                assert!(lower_bound <= fewest, "{level}");
            }
            (Outcome::Unsolvable, None) => {}
            (outcome, _) => panic!("{outcome:?}, but the fewest pushes are {fewest:?}:\n{level}"),
        }
        verdicts[usize::from(fewest.is_some())] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 50), "{verdicts:?}");
}

#[test]
fn each_strategy_is_complete_on_its_own() {
    for (variant, level) in random_levels("alone", 25).iter().enumerate() {
        let Some(board) = BoardGraph::new(level).filter(|_| !level.is_solved()) else { continue };
        let is_solvable = plain_min_moves(level).is_some();
        for strategy in COMPONENTS.map(|component| component.strategy(variant, &board)) {
            let plan = strategy.settings.map(|settings| plan(&board, strategy.way, settings));
            let hotspots = Hotspots::new(&board, strategy.way, &mut 0);
            let mut search = FeatureSearch::new(&board);
            let mut tree = search.start_tree(
                0,
                MoveOrdering::new(&board, strategy.way, strategy.heuristic, plan, Some(hotspots.into())),
            );
            match std::iter::repeat_with(|| search.step(&mut tree)).flatten().next().unwrap() {
                Verdict::Solved(hauls) => {
                    _ = level.replay(&steps::spell(&board, &hauls, &mut unlimited()).unwrap()).unwrap()
                }
                Verdict::Unsolvable { .. } => assert!(!is_solvable, "{level}"),
            }
        }
    }
}

fn plan(board: &BoardGraph, way: Way, settings: PlannerSettings) -> PackingOrder {
    let mut planner = Planner::new(board, way, settings);
    while planner.step() {}
    PackingOrder::new(board, way, planner.steps(), &mut 0)
}

#[test]
fn no_position_on_a_solution_is_called_dead_or_contains_a_dead_core() {
    let (mut dead, mut dead_cores) = (0, 0);
    for board in &boards("dead") {
        for way in [Way::Push, Way::Pull] {
            let winning = reachable(board, way.reversed());
            let (mut position, mut deadlocks) = (Position::new(board), Deadlocks::new(board, way));
            let mut cores = Cores::new(board, way);
            let mut states: Vec<State> = reachable(board, way).into_keys().collect();
            states.sort();
            for state in states {
                position.set(&state.0, state.1);
                if deadlocks.is_dead(&position, &mut 0) {
                    assert!(!winning.contains_key(&state));
                    dead += 1;
                } else if let Some(core) = cores.find(&position, &mut deadlocks, &mut 0) {
                    let contains = |(boxes, player): &State| {
                        core.reaches(*player) && core.boxes.iter().all(|cell| boxes.contains(cell))
                    };
                    assert!(contains(&state) && !winning.keys().any(contains));
                    dead_cores += 1;
                }
            }
        }
    }
    assert!(dead > 1000 && dead_cores > 50, "{dead} {dead_cores}");
}

#[test]
fn a_corral_keeps_a_push_of_a_shortest_solution() {
    let mut narrowed = 0;
    for board in &boards("corral") {
        let winning = reachable(board, Way::Pull);
        let (mut position, mut deadlocks) = (Position::new(board), Deadlocks::new(board, Way::Push));
        for (state, &pushes) in winning.iter().filter(|(_, pushes)| **pushes > 0) {
            position.set(&state.0, state.1);
            position.find_regions();
            assert!(!deadlocks.is_dead(&position, &mut 0));
            let mut movers = state.0.clone();
            Corrals::new(board).narrow(&position, deadlocks.live(), &mut movers);
            let is_kept =
                |(from, next): &(Cell, State)| movers.contains(from) && winning.get(next) == Some(&(pushes - 1));
            assert!(successors(board, Way::Push, state).iter().any(is_kept));
            narrowed += usize::from(movers.len() < state.0.len());
        }
    }
    assert!(narrowed > 500, "{narrowed}");
}

#[test]
fn hauls_are_the_runs_of_single_steps_and_count_regions_like_a_flood() {
    for board in &boards("hauls") {
        let (mut position, mut after, mut haul_finder) =
            (Position::new(board), Position::new(board), HaulFinder::new(board));
        for way in [Way::Push, Way::Pull] {
            let player = position.roots(way)[0];
            position.set(board.targets(way.reversed()), player);
            position.find_regions();
            haul_finder.barriers.survey(&position);
            let start = state(&position);
            for &from in &start.0 {
                let is_moved = |cell: &Cell| *cell == from || !start.0.contains(cell);
                let (mut expected, mut stack) = (HashSet::from([start.clone()]), vec![start.clone()]);
                while let Some(state) = stack.pop() {
                    let next = successors(board, way, &state).into_iter().filter(|(cell, _)| is_moved(cell));
                    stack.extend(next.map(|(_, next)| next).filter(|next| expected.insert(next.clone())));
                }
                for landing in &haul_finder.landings(&mut position, way, &board.map(Sides(15)), from)[1..] {
                    after.boxes.clone_from(&start.0);
                    after.move_box(from, landing.cell);
                    after.settle(landing.haul(board, from).player);
                    after.find_regions();
                    assert_eq!(landing.regions, after.region_count());
                    assert!(expected.remove(&state(&after)));
                }
                assert_eq!(expected, HashSet::from([start.clone()]));
            }
        }
    }
}

#[test]
fn the_far_end_of_a_dead_end_is_packed_first() {
    let level: Level = "#########\n#-----###\n#-$$$-###\n#@----...#\n#-----####\n#######".parse().unwrap();
    let board = BoardGraph::new(&level).unwrap();
    let mut planner = Planner::new(&board, Way::Push, PlannerSettings { exit_percent: 50, seed: 0 });
    while planner.step() {}
    let order: Vec<Cell> = planner.steps().iter().rev().map(|step| step.to).collect();
    assert_eq!(order, board.targets(Way::Push));
}

#[test]
fn a_needless_detour_is_cut_out() {
    let level: Level = "########\n#------#\n#-@$.--#\n#------#\n########".parse().unwrap();
    let board = BoardGraph::new(&level).unwrap();
    let haul = |from, to| Haul { from: Cell(from), to: Cell(to), player: Cell(0) };
    let mut hauls = vec![haul(8, 10), haul(10, 7), haul(7, 9)];
    shorten::shorten(&board, &mut hauls, &mut unlimited()).unwrap();
    assert_eq!(steps::spell(&board, &hauls, &mut unlimited()).unwrap(), "R");
}

#[test]
fn decoration_counts_only_if_it_is_unfinished() {
    assert_eq!(solved("####\n#@*#\n####").solution().unwrap(), "");
    assert_eq!(solved("#####*\n#@$.#*\n#####").solution().unwrap(), "R");
    assert_eq!(solved("#####$\n#@$.#.\n#####"), Outcome::Unsolvable);
}

/// A square hall with a box in every third row and column, each beside or far from its goal.
pub(super) fn hall(side: usize, goals_are_near: bool) -> Level {
    let symbol = |row: usize, column: usize| match (row % 3, column % 3) {
        _ if row.min(column) == 0 || row.max(column) == side - 1 => '#',
        _ if (row, column) == (1, 1) => '@',
        _ if row.min(column) < 3 || row.max(column) >= side / 6 * 6 - 3 => '-',
        (0, 0) if goals_are_near => '$',
        (0, 1) if goals_are_near => '.',
        (0, 0) => ['$', '.'][usize::from(row >= side / 6 * 3)],
        _ => '-',
    };
    let rows: Vec<String> = (0..side).map(|row| (0..side).map(|column| symbol(row, column)).collect()).collect();
    Level::from_rows(&rows).unwrap()
}

#[test]
fn roomy_levels_with_many_boxes_are_solved_on_any_number_of_threads() {
    for (level, threads) in [(hall(70, true), 1), (hall(48, false), 1), (hall(30, false), 3)] {
        let outcome = solve(&level, threads, &mut unlimited());
        assert!(level.replay(outcome.solution().unwrap()).unwrap().pushes >= outcome.lower_bound());
    }
}

#[test]
fn a_huge_level_respects_each_limit() {
    let level = hall(200, false);
    let stop_under = |limits: Limits, threads| {
        let mut meter = Meter::new(&limits);
        let Outcome::Unknown { stop, lower_bound } = solve(&level, threads, &mut meter) else { panic!("decided") };
        assert!(lower_bound > 2000 && meter.effort().memory <= limits.memory);
        stop
    };
    assert_eq!(stop_under(Limits::work(30_000), 2), Stop::States);
    assert_eq!(stop_under(Limits { memory: 4 << 20, ..Limits::work(u64::MAX) }, 1), Stop::Memory);
    assert_eq!(stop_under(Limits { time: Some(std::time::Duration::ZERO), ..Limits::default() }, 2), Stop::Time);
    assert_eq!(stop_under(Limits { cancel: Cancel::when(|| true), ..Limits::default() }, 2), Stop::Cancelled);
}

/// A level that lasts until the dives and other threads have joined.
fn lasting_level() -> Level {
    let rows = [
        "##################",
        "#---.$---.----**-#",
        "#---$..-$*-------#",
        "#.*.--*-.-*-.----#",
        "#-*--$.----*-*--*#",
        "#-$-.------*$----#",
        "#--.-.----.-*-*--#",
        "#$$$$$*-$--$$----#",
        "#---------*@.$.--#",
        "##################",
    ];
    Level::from_rows(&rows).unwrap()
}

#[test]
fn dives_do_not_end_a_search_that_is_short_of_memory() {
    let mut meter = Meter::new(&Limits { memory: 500 << 10, ..Limits::work(20_000) });
    let outcome = solve(&lasting_level(), 1, &mut meter);
    assert!(matches!(outcome, Outcome::Unknown { stop: Stop::States, .. }), "{outcome:?}");
}

#[test]
fn under_a_state_limit_threads_change_nothing() {
    let run = |threads| {
        let limits = Limits::work(12_000);
        let options = SolveOptions { objective: Objective::Any, limits, threads, ..SolveOptions::default() };
        let answer = Puzzle::from(lasting_level()).solve(&options).unwrap();
        (answer.outcome, answer.effort.stored, answer.effort.memory)
    };
    assert_eq!(run(1), run(4));
}

#[test]
fn one_thread_always_does_the_same() {
    let run = || {
        let mut meter = unlimited();
        (solve(&hall(24, false), 1, &mut meter), meter.effort().expanded)
    };
    assert_eq!(run(), run());
}

#[test]
fn only_the_boxes_that_no_other_makes_way_for_are_tangled() {
    let tangled = |text: &str| {
        let board = BoardGraph::new(&text.parse().unwrap()).unwrap();
        let (mut position, mut tangles) = (Position::new(&board), Tangles::new(&board, Way::Push));
        position.set(board.targets(Way::Pull), board.player);
        [(); 2].map(|()| {
            tangles.start(&position);
            tangles.count(position.player, &board.map(Sides(15)), &mut 0)
        })
    };
    // The box in the door goes first, and the one behind it can follow.
    assert_eq!(tangled("#########\n#---#####\n#-$-#####\n#---$-@-#\n#-..#####\n#########"), [0, 0]);
    // Two boxes in a row block the corridor, while the third is free.
    assert_eq!(tangled("##########\n#..-$$-@-#\n######-$-#\n######-.-#\n##########"), [2, 2]);
}
