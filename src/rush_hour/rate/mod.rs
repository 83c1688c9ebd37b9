//! How hard a jam is, and why. docs/difficulty.md gives the model and the evidence for it.

mod measures;
mod routes;
mod scale;
#[cfg(test)]
mod tests;

pub(in crate::rush_hour) use measures::blocking_chain;
pub(in crate::rush_hour) use routes::Routes;
pub(in crate::rush_hour) use scale::{highest_score, typical_moves};

use super::cluster::{Graph, Halt, Jam};
use super::solve::lanes::Metric;
use super::solve::large;
use super::{Level, Move};
use crate::game::{Assessment, Bound, Direction, Facts, Rating, Size, Solution, Symmetry, counted};
use crate::search::{Meter, Outcome, Stop};

/// The most positions, no further from the start than the nearest solved one, that an exact rating
/// looks at. No 6x6 cluster of cars and trucks has so many.
fn exact_limit(size: Size) -> usize {
    if size.area() <= 81 { 600_000 } else { 150_000 }
}

/// The most positions that are looked at for the size of a cluster, or to learn if one car is spare.
pub(in crate::rush_hour) fn side_limit(size: Size) -> usize {
    match size.area() {
        ..=36 => exact_limit(size),
        37..=81 => 100_000,
        _ => 30_000,
    }
}

/// Everything is measured on the canonical copy, so turning, mirroring and names change nothing.
pub(in crate::rush_hour) fn assess(level: &Level, meter: &mut Meter) -> Outcome<Assessment> {
    let (canonical, symmetry) = level.canonical();
    let ((jam, pieces), mut graph) = (Jam::of(&canonical), Graph::default());
    let turned_back = |moves: Vec<Move>| solution_for(level, &canonical, symmetry, moves);
    match Routes::find(&jam, &mut graph, exact_limit(jam.size), meter) {
        Ok(Some(routes)) => {
            let moves = routes.least().map(|step| Move { piece: pieces[step.car], distance: step.distance });
            match measured(&jam, &routes, &mut graph, turned_back(moves.collect()), meter) {
                Ok(assessment) => Outcome::Optimal(assessment),
                Err(stop) => Outcome::Unknown { stop, lower_bound: routes.moves },
            }
        }
        Ok(None) => Outcome::Unsolvable,
        Err(Halt::Stopped(stop)) => Outcome::Unknown { stop, lower_bound: graph.depth() + 1 },
        Err(Halt::TooLarge) => {
            let proved = graph.depth() + 1;
            drop(graph);
            let (found, lower_bound) = match solve_large(&canonical, meter) {
                Outcome::Optimal(found) => (found.text, found.moves),
                Outcome::Solved { solution, lower_bound } => (solution.text, lower_bound.max(proved)),
                Outcome::Unsolvable => return Outcome::Unsolvable,
                Outcome::Unknown { stop, lower_bound } => {
                    return Outcome::Unknown { stop, lower_bound: lower_bound.max(proved) };
                }
            };
            let solution = turned_back(canonical.moves(&found).expect("it was replayed"));
            Outcome::Solved { solution: estimated(&jam, solution, lower_bound), lower_bound }
        }
    }
}

pub(in crate::rush_hour) fn count_optimal_solutions(level: &Level, meter: &mut Meter) -> Option<u64> {
    let routes = Routes::find(&Jam::of(level).0, &mut Graph::default(), usize::MAX, meter).ok()?;
    Some(routes.map_or(0, |routes| routes.count()))
}

/// Whether `jam` can be solved in fewer than `moves`.
pub(in crate::rush_hour) fn has_shortcut(
    jam: &Jam,
    moves: u32,
    limit: usize,
    graph: &mut Graph,
    meter: &mut Meter,
) -> Result<bool, Halt> {
    graph.start(jam);
    Ok(moves > 0 && graph.optimum(moves - 1, limit, meter)?.is_some())
}

/// Replays on `level` the `moves` that solve its `canonical` copy.
fn solution_for(level: &Level, canonical: &Level, symmetry: Symmetry, mut moves: Vec<Move>) -> Solution {
    for slide in &mut moves {
        let forward = if canonical.pieces[slide.piece].horizontal { Direction::Right } else { Direction::Down };
        if matches!(symmetry.inverse().direction(forward), Direction::Left | Direction::Up) {
            slide.distance = -slide.distance;
        }
    }
    level.replay(&canonical.spell(&moves)).expect("a turned solution solves the turned level")
}

fn measured(
    jam: &Jam,
    routes: &Routes,
    graph: &mut Graph,
    solution: Solution,
    meter: &mut Meter,
) -> Result<Assessment, Stop> {
    let (moves, chain) = (routes.moves, blocking_chain(jam));
    let (surprise, backward) = (measures::surprise(jam, graph, routes), measures::backward_moves(jam, graph, routes));
    let mut rating = Rating::new(scale::score(moves, chain, surprise), false)
        .with_count("moves", moves)
        .with_count("blocking_chain", chain)
        .with_count("backward_moves", backward)
        .with_fraction("surprise", surprise);
    let mut reasons = vec![counted(moves as usize, "move", "moves")];
    if moves > 1 {
        reasons.push(chain_reason(chain));
        if backward > 0 {
            let clause =
                counted(backward as usize, "move backs the target up or blocks", "moves back the target up or block");
            reasons.push(format!("{clause} its way"));
        }
        reasons.push(format!("an impulsive player finds a best move about 1 time in {}", odds(surprise)));
    }
    let limit = side_limit(jam.size);
    match unless_too_large(graph.complete(limit.max(graph.len()), meter))? {
        Some(()) => {
            rating = rating.with_count("cluster_size", graph.len() as u64);
            reasons.push(format!("{} can be reached", counted(graph.len(), "position", "positions")));
        }
        None => reasons.push(format!("more than {limit} positions can be reached")),
    }
    if let Some(minimal) = unless_too_large(is_minimal(jam, routes, graph, meter))? {
        rating = rating.with_count("minimal", minimal);
        reasons
            .push(if minimal { "every piece matters" } else { "not minimal: a piece makes no difference" }.to_owned());
    }
    Ok(Assessment { solution, facts: facts(Bound::Exact(moves), &rating), rating, reasons })
}

fn estimated(jam: &Jam, solution: Solution, lower_bound: u32) -> Assessment {
    let (moves, chain) = (solution.moves, blocking_chain(jam));
    let rating = Rating::new(scale::score(moves, chain, scale::typical_surprise(moves)), true)
        .with_count("moves", moves)
        .with_count("blocking_chain", chain);
    let (bound, length) = match lower_bound >= moves {
        true => (Bound::Exact(moves), format!("{moves} moves")),
        false => (Bound::AtLeast(lower_bound), format!("between {lower_bound} and {moves} moves")),
    };
    let reasons =
        vec![length, chain_reason(chain), format!("more than {} positions can be reached", exact_limit(jam.size))];
    Assessment { solution, facts: facts(bound, &rating), rating, reasons }
}

fn facts(moves: Bound, rating: &Rating) -> Facts {
    Facts {
        moves,
        pushes: Bound::Exact(0),
        box_changes: Bound::Exact(0),
        score: Some(rating.score),
        ..Facts::default()
    }
}

fn is_minimal(jam: &Jam, routes: &Routes, graph: &mut Graph, meter: &mut Meter) -> Result<bool, Halt> {
    for car in routes.idle_cars(jam) {
        if !has_shortcut(&jam.without(car), routes.moves, side_limit(jam.size), graph, meter)? {
            return Ok(false);
        }
    }
    Ok(true)
}

pub(in crate::rush_hour) fn unless_too_large<T>(result: Result<T, Halt>) -> Result<Option<T>, Stop> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Halt::TooLarge) => Ok(None),
        Err(Halt::Stopped(stop)) => Err(stop),
    }
}

fn chain_reason(chain: u32) -> String {
    format!("{} visibly in the way", counted(chain as usize - 1, "piece is", "pieces are"))
}

/// Two to the power of `bits`, to the nearest whole number from 2 up.
fn odds(bits: f64) -> u32 {
    (2..10_000).find(|&odds| crate::game::log2(f64::from(odds) + 0.5) > bits).unwrap_or(10_000)
}

/// The expansions allowed for finding a solution, and then for shortening it and bounding the optimum.
const FINDING: u64 = 4_000_000;
const SHORTENING: u64 = 250_000;
/// The bytes allowed for either, and for any search of a draw.
pub(in crate::rush_hour) const MEMORY: usize = 900 << 20;

/// A solution for a jam that is too large to measure, found by a fixed amount of work.
///
/// The searches cope with a spent budget by returning something worse, which here would change the
/// score. So they get their own fixed budget, and `meter` can only reject the whole result.
fn solve_large(level: &Level, meter: &mut Meter) -> Outcome<Solution> {
    let mut run = |states, search: &dyn Fn(&mut Meter) -> Outcome<String>| match meter.fixed(states, MEMORY, search) {
        (outcome, Ok(())) => outcome.map(|text| level.replay(&text).expect("a solver's solution replays")),
        (outcome, Err(stop)) => Outcome::Unknown { stop, lower_bound: outcome.lower_bound().unwrap_or(0) },
    };
    match run(FINDING, &|meter| large::any(level, meter)) {
        Outcome::Solved { solution, .. } => {
            run(SHORTENING, &|meter| large::best(level, Metric::Moves, Some(&solution), meter))
        }
        decided => decided,
    }
}
