//! A Metropolis search over clusters.
//!
//! One flood gives the distance of every position in a cluster, so a candidate is a whole cluster,
//! worth the distance of its hardest position. The next candidate is one of its positions with cars
//! taken off or put on.

use std::mem;

use rustc_hash::FxHashSet;

use super::aim::Aim;
use super::attempt::{Attempt, Finish};
use super::layout;
use super::trim::{trim, walls_matter};
use crate::game::{Dice, Fate, Found};
use crate::rush_hour::cluster::{Graph, Halt, Jam};
use crate::rush_hour::{Level, symmetry};
use crate::search::Stop;

/// What one move of depth is worth.
const MOVE: i64 = 1000;
/// What a cluster loses by being as large as the limit.
const FULL_SIZE: i64 = 5 * MOVE;
/// The loss that halves the chance of moving to a candidate.
const HALVING: i64 = MOVE * 2 / 5;
/// The changes to pick from, as cars taken off and cars put on.
const CHANGES: [(usize, usize); 10] = [(0, 1), (0, 1), (1, 0), (1, 0), (1, 1), (1, 1), (1, 1), (1, 1), (2, 2), (2, 2)];
/// Candidates for each cell of the board, none deeper than the best, that end a climb.
const PATIENCE: usize = 28;
/// A cluster of fewer positions costs next to nothing to flood again.
const CRAMPED: usize = 200;
/// The limit on clusters where the pieces are too few to hem each other in.
const SPARSE_LIMIT: usize = 20_000;
/// How much larger than its cluster the search of a trimmed jam may get.
const PROOF_FACTOR: usize = 7;
/// Up to this many walls must each matter, for as long as the draw can afford to be choosy.
const FEW_WALLS: usize = 2;

/// On larger boards, a layout must be packed tight for its cluster to be small.
const SNUG_AREA: usize = 36;
/// The trades that pack it, for each further cell, and what one costs in positions.
const TRADES_PER_CELL: usize = 3;
const TRADE_COST: usize = 5;
/// The share of a draw in which a first cluster must be found; else the board is too roomy for one.
const START_PERCENT: usize = 5;
/// The share of a draw in which it can afford to be choosy about walls.
const CHOOSY_PERCENT: usize = 25;
/// A change that leaves at most this share of a position's distance is a shortcut, and is not flooded.
const SHORTCUT_PERCENT: u32 = 85;

/// The most positions worth flooding for a jam of `moves`. Deep clusters need about the square of
/// their depth, and the deepest are no larger than those of 40 moves.
fn cluster_limit(moves: u32) -> usize {
    300 + 4 * moves.min(40).pow(2) as usize
}

/// How a climb gets from one candidate to the next. Each climb has one of its own.
pub(super) trait Neighbourhood: Default {
    /// Tries one candidate, and says whether it has become the current one.
    fn step(&mut self, climb: &mut Climb) -> Result<bool, Stop>;
}

/// Any change, at any position of the cluster.
#[derive(Default)]
pub(super) struct ClusterClimb;

impl Neighbourhood for ClusterClimb {
    fn step(&mut self, climb: &mut Climb) -> Result<bool, Stop> {
        let (jam, distance) = climb.neighbour();
        Ok(!climb.tried.contains(&symmetry::lanes(&jam)) && climb.consider(jam, distance)?)
    }
}

/// A solvable cluster.
#[derive(Default)]
pub(super) struct MeasuredCluster {
    /// Turned around, so that its layers are distances.
    pub graph: Graph,
    pub depth: u32,
    /// `None` gives way to any candidate.
    worth: Option<i64>,
}

pub(super) struct Climb<'a, 'b> {
    pub attempt: &'a mut Attempt<'b>,
    pub aim: Aim,
    /// The most positions in a cluster. Larger ones cost more, and are seldom deeper.
    pub limit: usize,
    /// Some position of the current cluster.
    pub jam: Jam,
    pub current: MeasuredCluster,
    /// The lanes of the candidates so far. Never coming back to them saves
    /// their floods, and drives the search off a summit that it has exhausted.
    pub tried: FxHashSet<Vec<u8>>,
}

impl<'a, 'b> Climb<'a, 'b> {
    /// Starts from a crowded, solved layout, if one of those has a cluster small enough to flood.
    pub fn start(attempt: &'a mut Attempt<'b>, aim: Aim) -> Result<Option<Self>, Stop> {
        let request = attempt.request;
        let (fewest, most) = layout::piece_range(request);
        let area = request.size.area();
        let is_sparse = most * 3 < area;
        let limit = if is_sparse { SPARSE_LIMIT } else { cluster_limit(aim.moves) };
        attempt.limit_proofs(PROOF_FACTOR * limit);
        let give_up_at = attempt.percent_done() + START_PERCENT;
        let (jam, current) = (layout::bare(request, 0, attempt.dice), MeasuredCluster::default());
        let mut climb = Self { attempt, aim, limit, jam, current, tried: FxHashSet::default() };
        while climb.attempt.percent_done() < give_up_at {
            let mut jam = layout::bare(request, request.size.width - 2, climb.attempt.dice);
            let crowd = match area {
                _ if is_sparse => climb.attempt.dice.between(fewest, most),
                ..=SNUG_AREA => (area - request.walls) / 3,
                _ => most,
            };
            layout::fill(&mut jam, crowd.clamp(fewest, most), request, climb.attempt.dice);
            let trades = if is_sparse { 0 } else { TRADES_PER_CELL * area.saturating_sub(SNUG_AREA) };
            layout::pack(&mut jam, trades, request, climb.attempt.dice);
            climb.attempt.charge(&jam, trades * TRADE_COST);
            if jam.cars.len() >= fewest && climb.consider(jam, 0)? {
                return Ok(Some(climb));
            }
        }
        Ok(None)
    }

    pub fn run(mut self, mut neighbourhood: impl Neighbourhood) -> Result<Option<Found<Level>>, Stop> {
        let mut best = (0, self.jam.clone());
        let (mut moved, mut stale) = (true, 0);
        while self.attempt.percent_done() < 100 && stale < PATIENCE * self.jam.size.area().max(SNUG_AREA) {
            if moved && self.current.depth >= self.aim.moves {
                match self.finish(self.attempt.percent_done() < CHOOSY_PERCENT)? {
                    Finish::Found(found) => return Ok(Some(*found)),
                    Finish::Missed(facts) => {
                        if let Some(((lowest, _), score)) = self.attempt.request.score_range().zip(facts.score) {
                            self.aim.shift(if score < lowest { 1 } else { -1 });
                        }
                    }
                    Finish::Rejected => {}
                }
            } else if moved {
                self.attempt.tally.record(Fate::TooEasy);
            }
            if self.current.depth > best.0 {
                (best, stale) = ((self.current.depth, self.jam.clone()), 0);
            }
            stale += 1;
            moved = neighbourhood.step(&mut self)?;
        }
        // The aim was a wish: the best cluster may still meet the request, or else shows how near it came.
        self.current.worth = None;
        if best.0 < self.aim.least.min(2) || !self.consider(best.1, 0)? {
            return Ok(None);
        }
        Ok(if let Finish::Found(found) = self.finish(false)? { Some(*found) } else { None })
    }

    /// A changed copy of a position of the current cluster, and that position's distance. Every
    /// distance is as likely, so the few positions in a bottleneck get their share of the changes.
    fn neighbour(&mut self) -> (Jam, u32) {
        let (MeasuredCluster { graph, depth, .. }, request) = (&self.current, self.attempt.request);
        let dice = &mut *self.attempt.dice;
        let distance = dice.between(0, *depth as usize) as u32;
        let mut jam = self.jam.clone();
        graph.arrange(&mut jam, pick(graph, graph.layer(distance).collect(), dice));
        let (off, on) = dice.pick(&CHANGES);
        let (fewest, most) = layout::piece_range(request);
        let count = (jam.cars.len() + on).saturating_sub(off).clamp(fewest, most);
        (0..off).for_each(|_| layout::remove_car(&mut jam, dice));
        if dice.chance(jam.walls.len(), jam.cars.len() + jam.walls.len()) {
            jam.walls.remove(dice.below(jam.walls.len()));
            layout::add_wall(&mut jam, dice);
        }
        layout::fill(&mut jam, count, request, dice);
        (if jam.cars.len() < fewest { self.jam.clone() } else { jam }, distance)
    }

    /// Moves to the cluster of `jam`, which was `distance` from solved before it was changed, if the
    /// Metropolis rule allows it.
    fn consider(&mut self, jam: Jam, distance: u32) -> Result<bool, Stop> {
        let (limit, Attempt { graph, meter, .. }) = (self.limit, &mut *self.attempt);
        graph.start(&jam);
        // A change that opens a wide shortcut shows after a few layers, long before the cluster ends.
        let flooded =
            graph.optimum(distance * SHORTCUT_PERCENT / 100, limit, meter).and_then(|shortcut| match shortcut {
                Some(_) if distance > 0 => Ok(false),
                _ => graph.complete(limit, meter).map(|()| true),
            });
        let positions = if flooded.is_ok() { graph.len() } else { limit };
        self.attempt.charge(&jam, positions);
        let lanes = symmetry::lanes(&jam);
        let verdict = match flooded {
            Err(Halt::Stopped(stop)) => return Err(stop),
            Err(Halt::TooLarge) => Err(Fate::TooLarge),
            Ok(false) => Err(Fate::TooEasy),
            Ok(true) => {
                let depth = self.attempt.graph.turn_around(&mut self.attempt.meter)?;
                depth.ok_or(Fate::Unsolvable).and_then(|depth| self.weigh(jam, depth))
            }
        };
        // Lanes that gave an unsolvable or a cramped cluster may well give a good one from another position.
        let is_cramped = flooded == Ok(true) && verdict.is_err() && positions < CRAMPED;
        if verdict != Err(Fate::Unsolvable) && !is_cramped {
            self.tried.insert(lanes);
        }
        Ok(verdict.inspect_err(|&fate| self.attempt.tally.record(fate)).is_ok())
    }

    /// Makes the cluster that was just flooded the current one, or says why not.
    fn weigh(&mut self, jam: Jam, depth: u32) -> Result<(), Fate> {
        let attempt = &mut *self.attempt;
        let worth =
            i64::from(depth.min(self.aim.moves)) * MOVE - FULL_SIZE * attempt.graph.len() as i64 / self.limit as i64;
        if self.current.worth.is_some_and(|current| !attempt.dice.accepts(current - worth, HALVING)) {
            return Err(Fate::TooEasy);
        }
        mem::swap(&mut self.current.graph, &mut attempt.graph);
        (self.current.depth, self.current.worth, self.jam) = (depth, Some(worth), jam);
        Ok(())
    }

    /// Makes a level of the current cluster.
    fn finish(&mut self, choosy: bool) -> Result<Finish, Stop> {
        let (attempt, mut jam) = (&mut *self.attempt, self.jam.clone());
        let mut moves = self.current.depth.min(self.aim.ceiling);
        set_up(&mut jam, &self.current.graph, moves, attempt.dice);
        while attempt.request.pieces.is_none() {
            let cars = jam.cars.len();
            if !trim(&mut jam, attempt)? && attempt.must_be_minimal() {
                return Ok(attempt.reject(Fate::TooLarge));
            }
            // With cars gone, the cluster may have a better start, which may have spare cars of its own.
            if jam.cars.len() == cars || !attempt.flood(&jam, 2 * self.limit)? {
                break;
            }
            moves = attempt.graph.turn_around(&mut attempt.meter)?.unwrap_or(moves).min(self.aim.ceiling);
            let trimmed = jam.clone();
            set_up(&mut jam, &attempt.graph, moves, attempt.dice);
            if jam == trimmed {
                break;
            }
        }
        if choosy && jam.walls.len() <= FEW_WALLS && !walls_matter(&jam, moves, attempt)? {
            return Ok(attempt.reject(Fate::Dull));
        }
        attempt.finish(&jam)
    }
}

/// One of `positions` at random, whatever their order.
pub(super) fn pick(graph: &Graph, mut positions: Vec<usize>, dice: &mut Dice) -> usize {
    let rank = dice.below(positions.len());
    *positions.select_nth_unstable_by(rank, |&a, &b| graph.compare(a, b)).1
}

/// Arranges `jam` in a position that takes `moves`, with the target as far from the exit as it can be.
fn set_up(jam: &mut Jam, graph: &Graph, moves: u32, dice: &mut Dice) {
    let target = jam.target();
    let furthest = graph.layer(moves).map(|position| graph.offset(position, target)).min();
    let starts = graph.layer(moves).filter(|&position| Some(graph.offset(position, target)) == furthest);
    graph.arrange(jam, pick(graph, starts.collect(), dice));
}
