//! A simulated player who thinks in hauls, by turns forward from the start and back from the goals.
//!
//! It always goes on from the position that looks best: many boxes in place, the innermost places
//! taken first, few knots, and no place cut off. So it sees through a level in which the boxes can be
//! fetched one by one, and has to search wherever one must be parked or a door kept open.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::hauls::{Hauler, Way};
use crate::search::{Meter, Node, Stop, Table};
use crate::sokoban::bitboard::{Bits, Board, Cell, Floor, Push, Pusher, move_work};

/// What makes a position look worse, in steps between a box and its place.
const PER_LOOSE_BOX: i32 = 20;
const PER_LAYER: i32 = 3;
const PER_KNOT: i32 = 8;
const PER_CUT_OFF: i32 = 30;
const PER_HAUL: i32 = 4;
/// For each time that a box has been tried on the same cell, which ends aimless shuffling.
const PER_REPEAT: i32 = 2;
/// The moves of a haul, and of the walk to it, that weigh like one step: near boxes are fetched first.
const MOVES_PER_STEP: i32 = 2;

/// The work of taking up a position, where that of seeing one haul is 1.
const WORK_PER_POSITION: u32 = 30;

/// How a try went.
pub(super) struct Playthrough {
    pub solution: Option<Vec<Push>>,
    /// The positions whose hauls were listed.
    pub positions: u32,
    /// The work spent, which passes the patience only by the hauls of one box.
    pub work: u32,
}

#[derive(Clone, Copy)]
struct Seen<W> {
    region: W,
    way: Way,
    /// A position at an end is its own parent.
    parent: u32,
}

/// A haul that waits for its turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct WaitingHaul {
    /// `cost` with the penalties that are known so far.
    rank: i32,
    parent: Reverse<u32>,
    cost: i32,
    /// Its moves, which only decide what is tried first.
    toil: i32,
    from: Cell,
    to: Cell,
    player: Cell,
}

/// The search from one end.
struct End<W> {
    way: Way,
    places: W,
    hauler: Hauler<W>,
    /// What a box costs on each cell.
    costs: Vec<i32>,
    repeats: Vec<i32>,
    waiting: BinaryHeap<Reverse<WaitingHaul>>,
}

impl<W: Bits> End<W> {
    fn new(floor: &Floor<W>, way: Way, places: W) -> Self {
        let back = way.reversed();
        let mut costs = vec![0; floor.table_len()];
        let (mut ring, mut live, mut cost) = (places, places, PER_LOOSE_BOX);
        while ring.any() {
            ring = back.moved(floor, ring, floor.cells) & !live;
            (live, cost) = (live | ring, cost + 1);
            ring.cells().for_each(|cell| costs[cell as usize] = cost);
        }
        // Places are peeled from the outside in: one that can be filled last is worth least.
        let mut inner = places;
        loop {
            let free = floor.cells & !inner;
            let outer = W::of(inner.cells().filter(|&cell| back.moved(floor, W::one(cell), free).any()));
            if !outer.any() {
                break;
            }
            inner &= !outer;
            inner.cells().for_each(|cell| costs[cell as usize] -= PER_LAYER);
        }
        let (hauler, repeats) = (Hauler::new(floor, way, live), vec![0; costs.len()]);
        Self { way, places, hauler, costs, repeats, waiting: BinaryHeap::new() }
    }

    /// The penalty for the empty places that no loose box can reach past the boxes in place.
    fn cut_off(&self, floor: &Floor<W>, boxes: W) -> i32 {
        let reached = self.way.spread(floor, boxes & !self.places, floor.cells & !(boxes & self.places));
        PER_CUT_OFF * (self.places & !boxes & !reached).count().min(3) as i32
    }
}

struct Player<'a, W> {
    board: &'a Board<W>,
    pushes: Pusher<W>,
    ends: [End<W>; 2],
    seen: Table<W, Seen<W>>,
    playthrough: Playthrough,
    patience: u32,
}

/// Tries the level for about `patience` units of work.
pub(super) fn play<W: Bits>(board: &Board<W>, patience: u32, meter: &mut Meter) -> Result<Playthrough, Stop> {
    let Board { floor, goals, boxes, player } = *board;
    let playthrough = Playthrough { solution: (boxes == goals).then(Vec::new), positions: 0, work: 0 };
    if boxes == goals || patience == 0 {
        return Ok(playthrough);
    }
    let ends = [End::new(&floor, Way::Push, goals), End::new(&floor, Way::Pull, boxes)];
    let pushes = Pusher::new(&floor, goals);
    let mut search = Player { board, pushes, ends, seen: Table::new(), playthrough, patience };
    let start = (Way::Push, boxes, floor.region(W::one(player), boxes));
    for (way, boxes, region) in [start].into_iter().chain(floor.regions(goals).map(|end| (Way::Pull, goals, end))) {
        let number = search.seen.add(boxes, Seen { region, way, parent: search.seen.nodes.len() as u32 });
        search.list_hauls(number, if way == Way::Push { W::one(player) } else { region }, [0, 0], meter)?;
    }
    let mut way = Way::Push;
    while search.playthrough.solution.is_none() && search.playthrough.work < patience {
        if search.ends.iter().all(|end| end.waiting.is_empty()) {
            break;
        }
        search.take_turn(way, meter)?;
        way = way.reversed();
    }
    Ok(search.playthrough)
}

/// The boxes that a player on one of `players` can walk up to, and in how many steps.
fn by_walk<W: Bits>(floor: &Floor<W>, boxes: W, players: W) -> Vec<(Cell, i32)> {
    let (mut found, mut ring, mut seen, mut steps) = (Vec::new(), players, players, 0);
    while ring.any() {
        let next = floor.around(ring) & !seen;
        found.extend((next & boxes).cells().map(|cell| (cell, steps)));
        (ring, seen, steps) = (next & !boxes, seen | next, steps + 1);
    }
    found
}

impl<W: Bits> Player<'_, W> {
    /// Plays the best haul of one end that leads to a new position.
    fn take_turn(&mut self, way: Way, meter: &mut Meter) -> Result<(), Stop> {
        let (floor, end) = (&self.board.floor, &mut self.ends[way as usize]);
        while let Some(Reverse(haul)) = end.waiting.pop().filter(|_| self.playthrough.work < self.patience) {
            self.playthrough.work += 1;
            meter.work(1 + move_work::<W>())?;
            let Reverse(parent) = haul.parent;
            let boxes = self.seen.nodes[parent as usize].boxes ^ W::one(haul.from) ^ W::one(haul.to);
            let known = self.seen.find(boxes, |seen| seen.region.has(haul.player));
            if let Some(number) = known {
                let Seen { region, way: other, .. } = self.seen.nodes[number as usize].known;
                if other != way {
                    let last = self.seen.add(boxes, Seen { region, way, parent });
                    self.playthrough.solution =
                        Some(self.joined(if way == Way::Push { [last, number] } else { [number, last] }));
                    break;
                }
            } else if way == Way::Pull || !self.pushes.is_frozen(boxes) {
                let cut_off = end.cut_off(floor, boxes);
                self.playthrough.work += 3;
                let rank = haul.cost + haul.toil + cut_off + end.repeats[haul.to as usize];
                if rank > haul.rank {
                    end.waiting.push(Reverse(WaitingHaul { rank, ..haul }));
                    continue;
                }
                if !end.places.has(haul.to) {
                    end.repeats[haul.to as usize] += PER_REPEAT;
                }
                let number =
                    self.seen.add(boxes, Seen { region: floor.region(W::one(haul.player), boxes), way, parent });
                return self.list_hauls(number, W::one(haul.player), [haul.cost, cut_off], meter);
            }
        }
        Ok(())
    }

    /// Lists the hauls from a position with the player on one of `players`.
    fn list_hauls(
        &mut self,
        number: u32,
        players: W,
        [cost, cut_off]: [i32; 2],
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let Node { boxes, known: Seen { region, way, .. } } = self.seen.nodes[number as usize];
        let end = &mut self.ends[way as usize];
        self.playthrough.positions += 1;
        self.playthrough.work += WORK_PER_POSITION;
        for (from, walk) in by_walk(&self.board.floor, boxes, players) {
            if self.playthrough.work >= self.patience {
                break;
            }
            // Taking a box from its place may open the way again.
            let likely = if end.places.has(from) { 0 } else { cut_off };
            let landings = end.hauler.landings(boxes, region, from);
            self.playthrough.work += 2 + landings.len() as u32;
            meter.work((1 + landings.len() as u64) * (1 + move_work::<W>()))?;
            for landing in landings {
                let (to, player) = (landing.cell, landing.player);
                let gain = end.costs[from as usize] - end.costs[to as usize];
                let cost = cost - gain + PER_HAUL + PER_KNOT * landing.knots;
                let toil = (walk + landing.steps as i32) / MOVES_PER_STEP;
                let rank = cost + toil + likely + end.repeats[to as usize];
                end.waiting.push(Reverse(WaitingHaul { rank, parent: Reverse(number), cost, toil, from, to, player }));
            }
        }
        Ok(())
    }

    /// The solution through a position that both ends have reached, under these numbers.
    fn joined(&mut self, meeting: [u32; 2]) -> Vec<Push> {
        let nodes = &self.seen.nodes;
        let position = |number: u32| (nodes[number as usize].boxes, nodes[number as usize].known.region);
        let mut hauls = Vec::new();
        for (end, mut number) in self.ends.iter_mut().zip(meeting) {
            while let Some(parent) = Some(nodes[number as usize].known.parent).filter(|&parent| parent != number) {
                hauls.push(end.hauler.pushes(position(parent), position(number)));
                number = parent;
            }
            if end.way == Way::Push {
                hauls.reverse();
            }
        }
        hauls.concat()
    }
}
