//! Both searches for a small board of one word, where mispredicted branches cost more than memory.
//!
//! A set of boxes is stored once, with the player's cells from each end. Moves are listed in vector
//! registers, and a known position is entered by the same instructions as a new one.

use std::hint::{black_box, select_unpredictable};

use super::ends::{BACKWARD, FORWARD, Layers, Measure, Solver, Trace, Unfinished, trace_from_meeting};
use crate::search::{Meter, Stop};
use crate::sokoban::bits::{Bits, Cell};
use crate::sokoban::lanes::{Instructions, Positions, Task, grow};

/// The most ways to place the boxes. Beyond that, the searches that take less memory are as fast.
const MOST_PLACEMENTS: u64 = 1 << 20;
/// Positions whose moves are listed at once.
const BATCH: usize = 64;
const FIRST_SLOTS: usize = 8192;
/// The index has at least this many slots for each node, so that few lookups need a second.
const SLOTS_PER_NODE: usize = 3;
const NONE: u32 = u32::MAX;

pub(super) fn suits(solver: &Solver<u64>) -> bool {
    let (floor, boxes) = (&solver.board.floor, solver.board.boxes);
    let cells = u128::from((floor.leading_to(solver.board.goals) & floor.reached_from(boxes)).count());
    let placements =
        (0..u128::from(boxes.count())).fold(1, |ways, box_| ways * cells.saturating_sub(box_) / (box_ + 1));
    placements <= MOST_PLACEMENTS.into()
}

#[derive(Clone, Copy, Default)]
struct Node {
    boxes: u64,
    /// By side, the player's cells.
    seen: [u64; 2],
    /// By side, those of its last layer. A search by pushes floods them only when it moves on.
    fresh: [u64; 2],
}

/// A push or pull that reached a new cell. Walks are not kept: they are replayed from these.
#[derive(Clone, Copy, Default)]
struct Arrival {
    /// The node, until [`End::link`] makes it the node's arrival before this.
    link: u32,
    cell: u8,
}

/// The search from one end.
#[derive(Default)]
struct End {
    /// The nodes of the last layer. The lists are longer than their counts.
    frontier: Vec<u32>,
    width: usize,
    arrivals: Vec<Arrival>,
    arrived: usize,
    /// The arrivals up to each depth.
    layers: Vec<usize>,
}

impl End {
    fn depth(&self) -> u32 {
        self.layers.len() as u32 - 1
    }

    /// Chains the arrivals of each of the `nodes`, and gives their last ones.
    fn link(&mut self, nodes: usize) -> Vec<u32> {
        let mut last = vec![NONE; nodes];
        for (number, arrival) in self.arrivals[..self.arrived].iter_mut().enumerate() {
            arrival.link = std::mem::replace(&mut last[arrival.link as usize], number as u32);
        }
        last
    }
}

pub(super) struct Search<'a> {
    solver: &'a Solver<u64>,
    measure: Measure,
    trace: Trace,
    meter: &'a mut Meter,
    /// Number 0 stands for no node, and each side's root follows it. Those from `count` on are spare.
    nodes: Vec<Node>,
    count: usize,
    slots: Vec<u32>,
    ends: [End; 2],
    meeting: Vec<(u64, u64)>,
}

impl Task for Search<'_> {
    type Output = Result<Option<Layers<u64>>, Unfinished>;

    #[inline(always)]
    fn run(mut self, instructions: impl Instructions) -> Self::Output {
        let met = self.meet(instructions);
        self.conclude(met)
    }
}

impl<'a> Search<'a> {
    /// The board is not solved yet.
    pub fn new(solver: &'a Solver<u64>, measure: Measure, trace: Trace, meter: &'a mut Meter) -> Self {
        let mut nodes = Vec::with_capacity(FIRST_SLOTS / SLOTS_PER_NODE);
        nodes.resize(3, Node::default());
        let ends = [FORWARD, BACKWARD].map(|side| {
            let (root, (boxes, cells)) = (&mut nodes[1 + side], solver.root(side));
            (root.boxes, root.seen[side], root.fresh[side]) = (boxes, cells, cells);
            let arrivals = Vec::with_capacity(FIRST_SLOTS / 2);
            End { frontier: vec![1 + side as u32], width: 1, arrivals, arrived: 0, layers: vec![0] }
        });
        let mut search =
            Self { solver, measure, trace, meter, nodes, count: 3, slots: Vec::new(), ends, meeting: Vec::new() };
        search.index(FIRST_SLOTS);
        search
    }

    /// Grows the narrower end until the two meet, which gives their depths, or until one runs out.
    #[inline(always)]
    fn meet(&mut self, instructions: impl Instructions) -> Result<Option<[u32; 2]>, Stop> {
        let (mut layer, mut moves) = (Positions::default(), Positions::default());
        loop {
            let side = usize::from(self.ends[BACKWARD].width < self.ends[FORWARD].width);
            if self.ends[side].width == 0 {
                return Ok(None);
            }
            self.take_frontier(side, &mut layer);
            for first in (0..layer.count).step_by(BATCH) {
                if self.trace == Trace::One && !self.meeting.is_empty() {
                    break;
                }
                let batch = first..layer.count.min(first + BATCH);
                self.meter.expand_many(batch.len() as u64)?;
                if side == FORWARD {
                    let pusher = &self.solver.pusher;
                    moves.list_moves(instructions, pusher, &layer, batch);
                    moves.drop_lost(
                        instructions,
                        #[inline(always)]
                        |boxes| pusher.stranded_together(boxes),
                    );
                } else {
                    moves.list_moves(instructions, &self.solver.puller, &layer, batch);
                }
                self.reserve(side, moves.count, layer.boxes.len())?;
                self.enter(side, &moves);
            }
            let end = &mut self.ends[side];
            end.layers.push(end.arrived);
            if !self.meeting.is_empty() {
                return Ok(Some(self.ends.each_ref().map(End::depth)));
            }
        }
    }

    /// Moves the last layer into `layer`. In a search by moves, its walks begin the next one.
    #[inline(always)]
    fn take_frontier(&mut self, side: usize, layer: &mut Positions) {
        let (side, floor, nodes) = (side % 2, &self.solver.board.floor, &mut self.nodes[..]);
        let End { frontier, width, .. } = &mut self.ends[side];
        let frontier = &mut frontier[..std::mem::take(width)];
        layer.reserve(frontier.len());
        layer.close(frontier.len());
        let places = layer.boxes.iter_mut().zip(&mut layer.players);
        if self.measure == Measure::Moves {
            let mut kept = 0;
            for (place, (boxes, players)) in (0..frontier.len()).zip(places) {
                let node = &mut nodes[frontier[place] as usize];
                (*boxes, *players) = (node.boxes, node.fresh[side]);
                let ring = floor.around(*players) & !(node.boxes | node.seen[side]);
                (node.fresh[side], node.seen[side]) = (ring, node.seen[side] | ring);
                if ring & node.seen[1 - side] != 0 {
                    self.meeting.push((node.boxes, ring & node.seen[1 - side]));
                }
                frontier[kept] = frontier[place];
                kept += usize::from(ring != 0);
            }
            *width = kept;
            return;
        }
        for (&number, (boxes, players)) in frontier.iter().zip(places) {
            let node = &mut nodes[number as usize];
            (*boxes, *players) = (node.boxes, std::mem::take(&mut node.fresh[side]));
        }
        layer.flood(floor, 0);
        frontier.iter().zip(&layer.players).for_each(|(&number, region)| nodes[number as usize].seen[side] |= region);
    }

    /// Makes room for `more` positions and a spare.
    #[inline(always)]
    fn reserve(&mut self, side: usize, more: usize, in_layer: usize) -> Result<(), Stop> {
        let nodes = self.count + more + 1;
        let slots = (SLOTS_PER_NODE * nodes).next_power_of_two().max(self.slots.len());
        let of_ends = self.ends.iter().map(|end| size_of_val(&end.arrivals[..]) + size_of_val(&end.frontier[..]));
        let bytes = nodes * size_of::<Node>() + slots * size_of::<u32>() + in_layer * size_of::<[u64; 2]>();
        self.meter.hold(bytes + of_ends.sum::<usize>(), self.count - 1)?;
        let end = &mut self.ends[side];
        grow(&mut self.nodes, nodes);
        grow(&mut end.frontier, end.width + more + 1);
        grow(&mut end.arrivals, end.arrived + more + 1);
        if slots > self.slots.len() {
            self.index(slots);
        }
        Ok(())
    }

    fn index(&mut self, slots: usize) {
        self.slots = vec![0; slots];
        for (number, node) in self.nodes[..self.count].iter().enumerate().skip(1) {
            let slot = find(&self.slots, &self.nodes, node.boxes);
            self.slots[slot] = number as u32;
        }
    }

    /// Adds those of the positions to the next layer that are new.
    #[inline(always)]
    fn enter(&mut self, side: usize, positions: &Positions) {
        let (side, nodes, slots) = (side % 2, &mut self.nodes[..], &mut self.slots[..]);
        let end = &mut self.ends[side];
        let (frontier, arrivals) = (&mut end.frontier[..], &mut end.arrivals[..]);
        let (mut count, mut width, mut arrived) = (self.count, end.width, end.arrived);
        // By pushes, the other end may be anywhere in the player's region.
        let reach = if self.measure == Measure::Pushes { u64::MAX } else { 0 };
        for (boxes, player) in positions.iter() {
            let slot = find(slots, nodes, boxes);
            let is_new = slots[slot] == 0;
            let number = select_unpredictable(is_new, count as u32, slots[slot]);
            (slots[slot], count) = (number, count + usize::from(is_new));
            let node = &mut nodes[number as usize];
            let (earlier, cell) = (node.fresh[side], player & !node.seen[side]);
            (node.boxes, node.fresh[side], node.seen[side]) = (boxes, earlier | cell, node.seen[side] | player);
            (frontier[width], arrivals[arrived]) =
                (number, Arrival { link: number, cell: player.trailing_zeros() as u8 });
            width += usize::from((earlier == 0) & (cell != 0));
            arrived += usize::from(cell != 0);
            if node.seen[1 - side] & (player | reach) != 0 {
                let cells = if reach == 0 { player } else { self.solver.board.floor.region(player, boxes) };
                self.meeting.extend((cells & node.seen[1 - side] != 0).then_some((boxes, cells)));
            }
        }
        (self.count, end.width, end.arrived) = (count, width, arrived);
    }

    #[inline(never)]
    fn conclude(&mut self, met: Result<Option<[u32; 2]>, Stop>) -> <Self as Task>::Output {
        let depth = self.ends[FORWARD].depth() + self.ends[BACKWARD].depth();
        let lower_bound = depth + u32::from(!matches!(met, Ok(Some(_))));
        let layers = met.and_then(|met| {
            if self.measure == Measure::Moves {
                self.meter.hold(self.meter.effort().memory, self.positions())?;
            }
            if met.is_none() {
                self.meter.exhausted(self.positions());
            }
            met.map(|depths| self.trace(depths)).transpose()
        });
        layers.map_err(|stop| Unfinished { stop, lower_bound })
    }

    /// Each cell of the player makes a position by moves, and each region one by pushes.
    fn positions(&self) -> usize {
        let count = |node: &Node| match (self.measure, node.seen[FORWARD] | node.seen[BACKWARD]) {
            (Measure::Moves, cells) => cells.count() as usize,
            (_, cells) => self.solver.board.floor.regions(node.boxes).filter(|region| region & cells != 0).count(),
        };
        self.nodes[1..self.count].iter().map(count).sum()
    }

    fn trace(&mut self, depths: [u32; 2]) -> Result<Layers<u64>, Stop> {
        let Self { solver, measure, trace, nodes, slots, ends, .. } = self;
        let (floor, last) = (&solver.board.floor, ends.each_mut().map(|end| end.link(self.count)));
        // The player's cells that `side` reaches with `boxes` within `depth`.
        let reached = |boxes: u64, side: usize, depth: u32| {
            let spread = |cells: u64, steps: u32| match measure {
                Measure::Moves => floor.within(cells, boxes, steps),
                Measure::Pushes => floor.region(cells, boxes),
            };
            let (node, End { arrivals, layers, .. }) = (slots[find(slots, nodes, boxes)] as usize, &ends[side]);
            let mut cells = if node == 1 + side { spread(solver.root(side).1, depth) } else { 0 };
            let mut number = last[side][node] as usize;
            while let Some(arrival) = arrivals.get(number) {
                if number < layers[depth as usize] {
                    let since = depth - layers.partition_point(|&end| end <= number) as u32;
                    cells |= spread(u64::one(Cell::from(arrival.cell)), since);
                }
                number = arrival.link as usize;
            }
            cells
        };
        let before = |side: usize, depth: u32, (boxes, players): (u64, u64), found: &mut Vec<(u64, u64)>| {
            let mut keep = |boxes: u64, candidates: u64| match (*measure, candidates & reached(boxes, side, depth - 1))
            {
                (_, 0) => {}
                (Measure::Moves, cells) => found.push((boxes, cells)),
                (Measure::Pushes, cells) => found.push((boxes, floor.region(cells, boxes))),
            };
            if *measure == Measure::Moves {
                keep(boxes, floor.around(players));
            }
            solver.each_move_toward(side, boxes, players, |boxes, player| keep(boxes, u64::one(player)));
        };
        // To trace one solution, both halves must start from the same cell.
        if (*measure, *trace) == (Measure::Moves, Trace::One) {
            self.meeting[0].1 = u64::one(self.meeting[0].1.first());
        }
        trace_from_meeting(std::mem::take(&mut self.meeting), depths, *trace, self.meter, before)
    }
}

/// The slot that has the boxes, or else the empty one for them.
#[inline(always)]
fn find(slots: &[u32], nodes: &[Node], boxes: u64) -> usize {
    let mut slot = (boxes.hashed() >> 32) as usize & (slots.len() - 1);
    // One test for both ends, so that being new or known is no branch.
    while black_box((nodes[slots[slot] as usize].boxes ^ boxes).min(slots[slot].into())) != 0 {
        slot = (slot + 1) & (slots.len() - 1);
    }
    slot
}
