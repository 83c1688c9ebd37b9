//! How hard a jam is, and why.

mod routes;

pub(super) use routes::Routes;

use super::cluster::{Graph, Halt, Jam};
use super::{Level, Move};
use crate::game::{Assessment, Bound, Facts, Rating, counted};
use crate::search::{Meter, Outcome, Stop};

/// More positions than any 6x6 cluster has.
const EXACT_LIMIT: usize = 600_000;

/// The score of a typical jam of `moves`.
pub(super) fn typical_score(moves: u32) -> f64 {
    let moves = f64::from(moves);
    if moves < 34.0 { moves * 80.0 / 34.0 } else { 100.0 - 20.0 * (34.0 / moves) * (34.0 / moves) }
}

pub(super) fn assess(level: &Level, meter: &mut Meter) -> Outcome<Assessment> {
    let ((jam, pieces), mut graph) = (Jam::of(level), Graph::default());
    let routes = match Routes::find(&jam, &mut graph, EXACT_LIMIT, meter) {
        Ok(Some(routes)) => routes,
        Ok(None) => return Outcome::Unsolvable,
        Err(Halt::TooLarge) => return Outcome::Unknown { stop: Stop::States, lower_bound: graph.depth() },
        Err(Halt::Stopped(stop)) => return Outcome::Unknown { stop, lower_bound: graph.depth() },
    };
    let moves: Vec<Move> =
        routes.least().map(|step| Move { piece: pieces[step.car], distance: step.distance }).collect();
    let solution = level.replay(&level.spell(&moves)).expect("a shortest route replays");
    let rating = Rating::new(typical_score(routes.moves), false).with_count("moves", routes.moves);
    let (moves, none) = (Bound::Exact(routes.moves), Bound::Exact(0));
    let facts = Facts { moves, pushes: none, box_changes: none, score: Some(rating.score) };
    let reasons = vec![counted(routes.moves as usize, "move", "moves")];
    Outcome::Optimal(Assessment { solution, facts, rating, reasons })
}

pub(super) fn count_optimal_solutions(level: &Level, meter: &mut Meter) -> Option<u64> {
    let routes = Routes::find(&Jam::of(level).0, &mut Graph::default(), usize::MAX, meter).ok()?;
    Some(routes.map_or(0, |routes| routes.count()))
}
