//! A climb over lanes. A candidate says which cars each lane has, and not where they stand.
//!
//! One search, outward from the solved positions of all its clusters at once, finds the hardest
//! arrangement of those cars. A climb over clusters needs two searches for each, and a lucky arrangement.

use std::mem;

use super::changes::changed;
use super::climb::{Climb, Neighbourhood, pick};
use crate::game::{Dice, Fate, Request};
use crate::rush_hour::cluster::{Graph, Halt, Jam};
use crate::rush_hour::symmetry;
use crate::search::{Meter, Stop};

/// On larger boards, the same lanes have too many arrangements to search them all.
const MOST_CELLS: usize = 36;

/// What one move of depth is worth.
const MOVE: i64 = 1000;
/// What a candidate loses by being as large as the limit, and for each doubling of its size. More of
/// either makes a climb cheaper, and its levels more cramped.
const FULL_SIZE: i64 = 2 * MOVE;
const DOUBLING: i64 = MOVE / 2;
/// The loss that halves the chance of moving to a candidate, and what each refusal in a row adds to
/// it: the good changes of a summit are soon used up.
const HALVING: i64 = 700;
const HALVING_PER_REFUSAL: i64 = 15;
/// Deep clusters are thin. A candidate is dropped if its solved positions, or those at any other
/// distance, are more than this part of the limit.
const SOLVED_DIVISOR: usize = 8;
const LAYER_DIVISOR: usize = 5;
/// What listing the solved positions costs, in positions.
const LISTING_COST: usize = 30;

/// Whether climbing over lanes is the faster way to meet `request`.
pub(super) fn suits(request: &Request) -> bool {
    request.size.area() <= MOST_CELLS
}

#[derive(Default)]
pub(super) struct LaneClimb {
    /// How often each car moves in a solution of the hardest position. Empty until that is surveyed.
    moves_of_cars: Vec<usize>,
    /// The candidates since the last one that was taken.
    refusals: i64,
}

impl Neighbourhood for LaneClimb {
    fn step(&mut self, climb: &mut Climb) -> Result<bool, Stop> {
        if self.moves_of_cars.is_empty() {
            self.survey(climb);
        }
        self.refusals += 1;
        let jam = changed(&climb.jam, &self.moves_of_cars, climb.attempt.request, climb.attempt.dice);
        let Some(jam) = jam.filter(|jam| climb.tried.insert(symmetry::lanes(jam))) else { return Ok(false) };
        let attempt = &mut *climb.attempt;
        let (verdict, positions) = measure(&jam, climb.limit, &mut attempt.graph, &mut attempt.meter)?;
        attempt.charge(&jam, LISTING_COST + positions);
        let worth = |graph: &Graph| worth(graph, climb.aim.moves, climb.limit);
        let verdict = verdict.and_then(|()| {
            let loss = worth(&climb.current.graph) - worth(&attempt.graph);
            let halving = HALVING + HALVING_PER_REFUSAL * self.refusals;
            if attempt.dice.accepts(loss, halving) { Ok(()) } else { Err(Fate::TooEasy) }
        });
        if let Err(fate) = verdict {
            attempt.tally.record(fate);
            return Ok(false);
        }
        mem::swap(&mut climb.current.graph, &mut attempt.graph);
        (climb.current.depth, climb.jam, self.refusals) = (climb.current.graph.depth(), jam, 0);
        self.survey(climb);
        Ok(true)
    }
}

impl LaneClimb {
    /// Puts the cars in one of their hardest positions, and counts their moves from there.
    fn survey(&mut self, climb: &mut Climb) {
        let graph = &climb.current.graph;
        let mut position = hardest(graph, climb.attempt.dice);
        graph.arrange(&mut climb.jam, position);
        self.moves_of_cars = vec![0; climb.jam.cars.len()];
        for layer in (0..graph.depth()).rev().map(|moves| graph.layer(moves)) {
            let next = graph.neighbours(position).find(|next| layer.contains(next)).expect("it was found from there");
            self.moves_of_cars[graph.slide(position, next).0] += 1;
            position = next;
        }
    }
}

fn hardest(graph: &Graph, dice: &mut Dice) -> usize {
    pick(graph, graph.layer(graph.depth()).collect(), dice)
}

/// Fills `graph` with the distances of all the solvable arrangements of the lanes of `jam`, or says
/// why not. Also returns the positions that this counts for.
fn measure(jam: &Jam, limit: usize, graph: &mut Graph, meter: &mut Meter) -> Result<(Result<(), Fate>, usize), Stop> {
    match graph.start_at_exits(jam, limit / SOLVED_DIVISOR) {
        Ok(true) => {}
        Ok(false) => return Ok((Err(Fate::Unsolvable), 0)),
        Err(_) => return Ok((Err(Fate::TooLarge), limit / SOLVED_DIVISOR)),
    }
    loop {
        let room = limit.min(graph.len() + limit / LAYER_DIVISOR);
        match graph.grow(room, meter) {
            Ok(true) => {}
            Ok(false) => return Ok((Ok(()), graph.len())),
            Err(Halt::TooLarge) => return Ok((Err(Fate::TooLarge), room)),
            Err(Halt::Stopped(stop)) => return Err(stop),
        }
    }
}

fn worth(graph: &Graph, aim: u32, limit: usize) -> i64 {
    let size = FULL_SIZE * graph.len() as i64 / limit as i64 + DOUBLING * i64::from(graph.len().ilog2());
    i64::from(graph.depth().min(aim)) * MOVE - size
}
