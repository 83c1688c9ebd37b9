//! Random levels, and a plain search on the rules, for tests to hold the fast code to.

use std::collections::{BTreeSet, HashMap};

use super::{Level, Move, Piece};
use crate::game::{Dice, Direction, Size, Spot};
use crate::search::{Cost, Objective};

/// A level with about `pieces` pieces, up to two walls and the exit on any side. It may be unsolvable.
pub(super) fn random_level(size: Size, pieces: usize, dice: &mut Dice) -> Level {
    let exit = dice.pick(Direction::ALL);
    let spots: Vec<Spot> = size.spots().collect();
    let piece = |number: usize, horizontal: bool, dice: &mut Dice| {
        Piece::new(format!("p{number}"), dice.pick(&spots), dice.pick(&[2, 2, 2, 3, 3, 4]), horizontal)
    };
    let mut level = loop {
        let walls = (0..dice.below(3)).map(|_| dice.pick(&spots)).collect();
        match Level::new(size, vec![piece(0, exit.is_horizontal(), dice)], walls, "p0", exit) {
            Ok(level) if !level.is_solved() => break level,
            _ => {}
        }
    };
    for number in 1..pieces * 20 {
        let mut more = level.pieces.clone();
        more.push(piece(number, dice.chance(1, 2), dice));
        if more.len() <= pieces {
            level = Level::new(size, more, level.walls.clone(), "p0", exit).unwrap_or(level);
        }
    }
    level
}

/// Seeded levels of up to 6x6 cells, with few enough positions for the plain search.
pub(super) fn small_levels(count: u64) -> impl Iterator<Item = Level> {
    (0..count).map(|stream| {
        let mut dice = Dice::new("small levels", stream);
        let size = Size::new(dice.between(3, 6), dice.between(4, 6));
        random_level(size, size.area() * 3 / 10, &mut dice)
    })
}

pub(super) fn legal_moves(level: &Level) -> Vec<Move> {
    let of_piece =
        |piece| level.range(piece).filter(|&distance| distance != 0).map(move |distance| Move { piece, distance });
    (0..level.pieces.len()).flat_map(of_piece).collect()
}

/// Every position that can be reached from a level, which is the first, with its moves.
pub(super) struct Graph {
    pub positions: Vec<Level>,
    edges: Vec<Vec<(Move, usize)>>,
}

impl Graph {
    /// Explores `level` breadth first, unless it has more than `limit` positions.
    pub fn of(level: &Level, limit: usize) -> Option<Self> {
        let mut graph = Self { positions: vec![level.clone()], edges: Vec::new() };
        let key = |level: &Level| level.pieces.iter().map(|piece| piece.spot).collect::<Vec<_>>();
        let mut numbers = HashMap::from([(key(level), 0)]);
        while let Some(position) = graph.positions.get(graph.edges.len()).cloned() {
            let follow = |slide| {
                let mut next = position.clone();
                next.slide(slide).unwrap();
                let number = *numbers.entry(key(&next)).or_insert(graph.positions.len());
                if number == graph.positions.len() {
                    graph.positions.push(next);
                }
                (slide, number)
            };
            let edges = legal_moves(&position).into_iter().map(follow).collect();
            graph.edges.push(edges);
            if graph.positions.len() > limit {
                return None;
            }
        }
        Some(graph)
    }

    /// What it costs at best to solve each position. Every move can be undone at the same cost, so
    /// this spreads out from the solved ones.
    pub fn costs(&self, objective: Objective) -> Vec<Option<Cost>> {
        let solved = (0..self.positions.len()).filter(|&number| self.positions[number].is_solved());
        let mut queue: BTreeSet<_> = solved.map(|number| (Cost::default(), number)).collect();
        let mut costs = vec![None; self.positions.len()];
        while let Some((cost, number)) = queue.pop_first() {
            if costs[number].is_some() {
                continue;
            }
            costs[number] = Some(cost);
            queue.extend(self.edges[number].iter().map(|&(slide, next)| {
                let edge = match objective {
                    Objective::Steps => Cost::new(slide.distance.unsigned_abs(), 0),
                    Objective::TargetMoves => Cost::new(u32::from(slide.piece == self.positions[0].target), 1),
                    _ => Cost::ONE,
                };
                (cost + edge, next)
            }));
        }
        costs
    }
}
