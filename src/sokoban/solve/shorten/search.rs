//! A search through the vicinity of a stretch, cheapest first. An edge is a walk and a push.
//!
//! Of the positions of one cost it expands only the most promising few, and so it is exact where
//! that width is never reached. The stretch's own positions come first, so it cannot get lost.

use std::cmp::Reverse;

use super::costs::{Cost, Costs, Leg, Position, UNIT, positions};
use super::vicinity::{LONGEST_STRETCH, Vicinity};
use crate::game::Direction;
use crate::search::{Meter, Stop, Table};
use crate::sokoban::bitboard::{Bits, Board, Cell, Mover, Push, Pusher, by_direction};

/// A position is not even stored if its estimate is this much worse than the last that was expanded.
const CUTOFF_MARGIN: i32 = 4 * UNIT;
/// How fast that cutoff is lifted while layers are not full.
const CUTOFF_RISE: i32 = 2 * UNIT;

/// How far a search looks.
#[derive(Clone, Copy)]
pub struct Reach {
    pub strays: usize,
    /// The most positions of one cost that it expands.
    pub width: usize,
}

/// The cheapest known way to a position.
#[derive(Clone, Copy)]
struct CheapestWay {
    cost: Cost,
    parent: u32,
    player: u16,
    moves: u16,
}

/// A node's estimate, where less is better, and its number.
type RankedNode = (i32, u32);

pub struct VicinitySearch<'a, W> {
    board: &'a Board<W>,
    pusher: Pusher<W>,
    costs: Costs,
    vicinity: Vicinity<W>,
    width: usize,
    /// For each position of the stretch, what it costs there. They are the first nodes of the table.
    old_costs: Vec<u32>,
    table: Table<W, CheapestWay>,
    /// The nodes that wait, by cost.
    layers: Vec<Vec<RankedNode>>,
    waiting: usize,
    cutoff: i32,
    /// The most that is saved on the way to a position of the stretch, its place there, the
    /// tie-break, and its node.
    best: (u32, usize, Reverse<u32>, u32),
}

impl<'a, W: Bits> VicinitySearch<'a, W> {
    /// The stretch is the beginning of `rest`, which solves the level from `start`.
    pub fn new(board: &'a Board<W>, start: Position<W>, rest: &[Leg], costs: Costs, reach: Reach) -> Self {
        let stretch = &rest[..rest.len().min(LONGEST_STRETCH)];
        let mut old_costs = vec![0];
        stretch.iter().for_each(|&leg| old_costs.push(old_costs[old_costs.len() - 1] + costs.of(leg).0));
        let (mut table, mut worths) = (Table::new(), Vec::new());
        for ((boxes, player), &cost) in positions(board, start, stretch).zip(&old_costs) {
            table.add(boxes, CheapestWay { cost: (u32::MAX, 0), parent: 0, player: player as u16, moves: 0 });
            // With its own cost and guess, each position of the stretch has the estimate 0.
            worths.push((boxes, UNIT * cost as i32 + costs.guess_all(boxes)));
        }
        table.nodes[0].known.cost = (0, 0);
        Self {
            board,
            pusher: Pusher::new(&board.floor, board.goals),
            costs,
            vicinity: Vicinity::new(worths, reach.strays),
            width: reach.width,
            old_costs,
            table,
            layers: vec![vec![(0, 0)]],
            waiting: 1,
            cutoff: i32::MAX,
            best: (0, 0, Reverse(0), 0),
        }
    }

    /// Searches to the end of the stretch, or until the meter stops it.
    pub fn run(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let end = self.old_costs.len() - 1;
        for cost in 0..=self.old_costs[end] {
            let layer = self.take_layer(cost);
            for &(_, number) in &layer {
                let node = &self.table.nodes[number as usize];
                let place = if node.boxes == self.board.goals { end } else { number as usize };
                if let Some(saved) = self.old_costs.get(place).and_then(|old| old.checked_sub(cost)) {
                    self.best = self.best.max((saved, place, Reverse(node.known.cost.1), number));
                }
            }
            if self.best.1 == end {
                break;
            }
            for (_, number) in layer {
                let boxes = self.table.nodes[number as usize].boxes;
                // A layer may have room for twice what it holds.
                let most_pushes = Direction::ALL.len() * boxes.count() as usize;
                let layer_bytes =
                    2 * (self.waiting + most_pushes) * size_of::<RankedNode>() + size_of_val(&self.layers[..]);
                self.table.reserve(most_pushes, layer_bytes + self.vicinity.bytes(), meter)?;
                meter.expand()?;
                self.expand(number);
            }
        }
        Ok(())
    }

    /// The best legs found, and how many of the old ones they stand for: `None` for all the rest.
    pub fn shortcut(&self) -> (Vec<Leg>, Option<usize>) {
        let (_, place, _, number) = self.best;
        (self.legs_to(number), (self.table.nodes[number as usize].boxes != self.board.goals).then_some(place))
    }

    /// The nodes of this `cost` that are worth expanding.
    fn take_layer(&mut self, cost: u32) -> Vec<RankedNode> {
        let mut layer = self.layers.get_mut(cost as usize).map(std::mem::take).unwrap_or_default();
        self.waiting -= layer.len();
        layer.retain(|&(_, number)| self.table.nodes[number as usize].known.cost.0 == cost);
        if layer.len() > self.width {
            layer.sort_unstable();
            let (estimate, number) = layer[self.width];
            self.cutoff = if self.is_on_stretch(number) { self.cutoff } else { estimate + CUTOFF_MARGIN };
            layer.truncate(self.width);
        } else {
            self.cutoff = self.cutoff.saturating_add(CUTOFF_RISE);
        }
        layer
    }

    /// Walks outward ring by ring, and makes each push that stays in the vicinity.
    fn expand(&mut self, number: u32) {
        let (floor, node) = (&self.board.floor, self.table.nodes[number as usize]);
        let (strays, guess) = (self.vicinity.strays(node.boxes), self.costs.guess_all(node.boxes));
        let cutoff = if self.is_on_stretch(number) { i32::MAX } else { self.cutoff };
        let mut unseen = floor.cells & !node.boxes;
        let movable = self.pusher.sets(node.boxes, unseen);
        let stands = by_direction(|direction| floor.shift(movable[direction as usize], direction.opposite()));
        let any_stand = stands[0] | stands[1] | stands[2] | stands[3];
        let (mut ring, mut moves) = (W::one(Cell::from(node.known.player)), 1);
        while ring.any() {
            for stand in (ring & any_stand).cells() {
                for &direction in Direction::ALL.iter().filter(|&&direction| stands[direction as usize].has(stand)) {
                    let from = floor.beside(stand, direction);
                    let to = floor.beside(from, direction);
                    let Some(worth) = self.vicinity.worth(&strays, from, to) else { continue };
                    let leg = Leg { push: Push { from, direction }, moves };
                    let (first, tie_break) = self.costs.of(leg);
                    let cost = (node.known.cost.0 + first, node.known.cost.1 + tie_break);
                    let estimate = UNIT * cost.0 as i32 + guess + self.costs.guess(to) - self.costs.guess(from) - worth;
                    if estimate <= cutoff {
                        let arrival = CheapestWay { cost, parent: number, player: from as u16, moves: moves as u16 };
                        self.arrive(self.board.after(node.boxes, leg.push), arrival, estimate);
                    }
                }
            }
            unseen &= !ring;
            ring = floor.around(ring) & unseen;
            moves += 1;
        }
    }

    #[inline]
    fn arrive(&mut self, boxes: W, arrival: CheapestWay, estimate: i32) {
        let number = match self.table.find_or_add(boxes, |known| known.player == arrival.player, || arrival) {
            Ok(old) => {
                let known = &mut self.table.nodes[old as usize].known;
                if known.cost <= arrival.cost || std::mem::replace(known, arrival).cost.0 == arrival.cost.0 {
                    return;
                }
                old
            }
            Err(new) if self.pusher.is_frozen(boxes) => {
                // No later arrival is cheaper, so it is never tested again.
                self.table.nodes[new as usize].known.cost = (0, 0);
                return;
            }
            Err(new) => new,
        };
        let (layer, estimate) = (arrival.cost.0 as usize, if self.is_on_stretch(number) { i32::MIN } else { estimate });
        if layer >= self.layers.len() {
            self.layers.resize(layer + 1, Vec::new());
        }
        self.layers[layer].push((estimate, number));
        self.waiting += 1;
    }

    fn is_on_stretch(&self, number: u32) -> bool {
        (number as usize) < self.old_costs.len()
    }

    fn legs_to(&self, mut number: u32) -> Vec<Leg> {
        let mut legs = Vec::new();
        while number != 0 {
            let node = &self.table.nodes[number as usize];
            number = node.known.parent;
            let push = self.board.push_between(self.table.nodes[number as usize].boxes, node.boxes);
            legs.push(Leg { push: push.expect("an edge is one push"), moves: node.known.moves.into() });
        }
        legs.reverse();
        legs
    }
}
