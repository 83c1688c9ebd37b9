//! What makes one jam harder than another of the same length. Every jam here has its exit on the right.

use std::ops::Range;

use super::routes::Routes;
use crate::game::log2;
use crate::rush_hour::cluster::{Car, Graph, Jam};

/// The cells of its lane that the target has yet to cross.
fn way_out(jam: &Jam, target: Car) -> Range<u8> {
    target.offset + target.length..jam.lane_length(target.lane)
}

/// How many cars a player can see must move: the target, the cars in its way, the cars in their
/// way, and so on, where each steps aside to wherever the fewest others are.
///
/// ```text
/// ..CC    B is in the way of A, and leaves upward past C rather than downward past D and E:
/// ..B.    the chain is A, B and C
/// AAB.
/// ..DD
/// ..EE
/// ```
pub(in crate::rush_hour) fn blocking_chain(jam: &Jam) -> u32 {
    let cars = &jam.cars;
    let in_the_way = |mover: usize, cells: Range<u8>| {
        (0..cars.len()).filter(move |&other| other != mover && cars[other].covers(cars[mover], &cells))
    };
    let target = jam.target();
    let mut chain = vec![target];
    let mut movers = vec![(target, way_out(jam, cars[target]))];
    while !movers.is_empty() {
        let (known, mut next) = (chain.len(), Vec::new());
        for (mover, cells) in movers {
            for blocker in in_the_way(mover, cells.clone()) {
                if chain[..known].contains(&blocker) {
                    continue;
                } else if !chain.contains(&blocker) {
                    chain.push(blocker);
                }
                let car = cars[blocker];
                let escape = (0..=jam.lane_length(car.lane) - car.length)
                    .filter(|&offset| !Car { offset, ..car }.covers(cars[mover], &cells))
                    .map(|offset| offset.min(car.offset)..offset.max(car.offset) + car.length)
                    .filter(|swept| !swept.clone().any(|offset| jam.walls.contains(&car.lane_spot(offset))))
                    .min_by_key(|swept| in_the_way(blocker, swept.clone()).count());
                next.extend(escape.map(|swept| (blocker, swept)).filter(|escape| !next.contains(escape)));
            }
        }
        movers = next;
    }
    chain.len() as u32
}

/// How much a simulated player likes a move.
#[derive(Clone, Copy, PartialEq)]
enum Appeal {
    /// It backs the target up, or puts a car in its way.
    Backward = 1,
    Neutral = 8,
    /// It advances the target, or takes a car out of its way.
    Forward = 64,
}

fn appeal(jam: &Jam, graph: &Graph, from: usize, (index, distance): (usize, i32)) -> Appeal {
    let standing = |index: usize| Car { offset: graph.offset(from, index), ..jam.cars[index] };
    let (target, car) = (standing(jam.target()), standing(index));
    let blocks = |offset| Car { offset, ..car }.covers(target, &way_out(jam, target));
    match (blocks(car.offset), blocks(car.offset.wrapping_add_signed(distance as i8))) {
        _ if car.is_target && distance > 0 => Appeal::Forward,
        _ if car.is_target => Appeal::Backward,
        (true, false) => Appeal::Forward,
        (false, true) => Appeal::Backward,
        _ => Appeal::Neutral,
    }
}

/// How unlikely it is, in bits a move, that a player who picks moves by their [`Appeal`] plays a
/// shortest solution.
pub(super) fn surprise(jam: &Jam, graph: &Graph, routes: &Routes) -> f64 {
    let chance = routes.fold(1.0, |stage, chances| {
        let weight = |slide| f64::from(appeal(jam, graph, stage.position, slide) as u8);
        let all: f64 = graph.neighbours(stage.position).map(|next| weight(graph.slide(stage.position, next))).sum();
        stage.steps.iter().map(|step| weight((step.car, step.distance)) * chances[step.to]).sum::<f64>() / all
    });
    // A solution of hundreds of moves can be less likely than a float can say.
    log2(1.0 / chance.max(f64::MIN_POSITIVE)) / f64::from(routes.moves.max(1))
}

/// The fewest moves, in any shortest solution, that are [`Appeal::Backward`].
pub(super) fn backward_moves(jam: &Jam, graph: &Graph, routes: &Routes) -> u32 {
    routes.fold(0, |stage, fewest| {
        let costs = stage.steps.iter().map(|step| {
            let appeal = appeal(jam, graph, stage.position, (step.car, step.distance));
            fewest[step.to] + u32::from(appeal == Appeal::Backward)
        });
        costs.min().unwrap_or(0)
    })
}
