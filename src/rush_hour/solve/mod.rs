//! Which search serves which request.

pub(super) mod bounds;
pub(super) mod breadth_first;
pub(super) mod lanes;
pub(super) mod large;
pub(super) mod novelty;
pub(super) mod reach;
mod replan;
pub(super) mod shorten;
pub(super) mod space;
#[cfg(test)]
mod tests;

pub(super) use large::any;

use super::cluster::{Graph, Jam};
use super::level::Level;
use super::rules::Move;
use crate::game::{Dice, Solution};
use crate::search::{self, Algorithm, Meter, Objective, Outcome, sort};
use lanes::{Metric, with_lanes};
use large::THOROUGH_TRIES;

/// The best solution. Given a `known` one, the best that the budget allows.
pub(super) fn best(
    level: &Level,
    objective: Objective,
    known: Option<&Solution>,
    meter: &mut Meter,
) -> Outcome<String> {
    match objective {
        Objective::TargetMoves => {
            search::run(Algorithm::Astar, &mut *space::of(level, objective, space::VARIANTS[0]), meter)
        }
        _ if known.is_none() && metric(objective) == Metric::Moves => fewest_moves(level, meter),
        _ => large::best(level, metric(objective), known, meter),
    }
}

/// The solution of fewest moves that always moves the first piece it can, to the lowest offset it can.
fn fewest_moves(level: &Level, meter: &mut Meter) -> Outcome<String> {
    let ((jam, pieces), mut graph) = (Jam::of(level), Graph::default());
    let mut order: Vec<usize> = (0..pieces.len()).collect();
    sort::by_key(&mut order, |&car| pieces[car]);
    graph.start_in_order(&jam, order.into_iter());
    match graph.optimum(u32::MAX, usize::MAX, meter) {
        Ok(Some(moves)) => {
            let slides = graph.least_solution(&jam, moves).into_iter();
            let moves: Vec<Move> = slides.map(|(car, distance)| Move { piece: pieces[car], distance }).collect();
            Outcome::Optimal(level.spell(&moves))
        }
        Ok(None) => {
            meter.exhausted(graph.len());
            Outcome::Unsolvable
        }
        // No finished layer has a way out, so it takes a move to leave them and another to get out.
        Err(halt) => Outcome::Unknown { stop: halt.stop(), lower_bound: graph.depth() + 2 },
    }
}

/// Replans `known`, and then other solutions. It counts steps, or else all moves.
pub(super) fn shorten(level: &Level, objective: Objective, known: &Solution, meter: &mut Meter) -> String {
    let moves = level.moves(&known.text).expect("a solution replays");
    let (metric, mut dice) = (metric(objective), Dice::new("shorten", 0));
    with_lanes!(level, |lanes| {
        let mut plan = lanes.plan_of(&moves);
        if shorten::shorten(&lanes, metric, &mut plan, THOROUGH_TRIES, &mut dice, meter).is_ok() {
            plan = large::start_afresh(&lanes, metric, plan, 0, &mut dice, meter);
        }
        level.spell(&lanes.moves(&plan))
    })
}

fn metric(objective: Objective) -> Metric {
    if objective == Objective::Steps { Metric::Steps } else { Metric::Moves }
}
