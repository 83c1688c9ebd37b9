//! Both searches for a small board of one word, where mispredicted branches cost more than memory.
//!
//! A set of boxes is stored once, with the player's cells from each end. Moves are listed in vector
//! registers, and a known position is entered by the same instructions as a new one.

use std::hint::select_unpredictable;

use super::ends::{BACKWARD, FORWARD, Layers, Measure, Solver, Trace, Unfinished, trace_from_meeting};
use crate::search::{Meter, Stop, grow};
use crate::sokoban::bitboard::simd::{Instructions, Positions, Task};
use crate::sokoban::bitboard::{Bits, Board, Cell, Ranks, placements};

/// The most ways to place the boxes. Beyond that, the searches that take less memory are as fast.
const MOST_PLACEMENTS: usize = 1 << 18;
/// Positions whose moves are listed at once.
const BATCH: usize = 64;
const FIRST_NODES: usize = 2048;
const NONE: u32 = u32::MAX;

pub(super) fn suits(solver: &Solver<u64>) -> bool {
    placements(box_cells(solver).count() as usize, solver.board.boxes.count() as usize) <= MOST_PLACEMENTS
}

/// Where either end can have a box.
fn box_cells(solver: &Solver<u64>) -> u64 {
    let Board { floor, goals, boxes, .. } = solver.board;
    floor.leading_to(goals) & floor.reached_from(boxes) | goals | boxes
}

#[derive(Clone, Copy, Default)]
struct BoxSet {
    boxes: u64,
    /// By side, the player's cells.
    seen: [u64; 2],
    /// By side, those of its last layer. A search by pushes floods them only when it moves on.
    fresh: [u64; 2],
}

/// A push or pull that reached a new cell. Walks are not kept: they are replayed from these.
#[derive(Clone, Copy, Default)]
struct PackedArrival {
    /// The node, until [`End::link`] makes it the node's arrival before this.
    link: u32,
    cell: u8,
}

/// A position that is being entered.
#[derive(Clone, Copy, Default)]
struct Entrant {
    /// Its rank, and then its node.
    number: u32,
    /// The player's cell, or 64 if it was seen before.
    cell: u8,
    /// Whether the node had no cell in the next layer yet.
    is_first: bool,
}

/// The search from one end.
#[derive(Default)]
struct End {
    /// The nodes of the last layer. The lists are longer than their counts.
    frontier: Vec<u32>,
    width: usize,
    arrivals: Vec<PackedArrival>,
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

pub(super) struct LockstepSearch<'a> {
    solver: &'a Solver<u64>,
    measure: Measure,
    trace: Trace,
    meter: &'a mut Meter,
    /// Number 0 stands for no node, and each side's root follows it. Those from `count` on are spare.
    nodes: Vec<BoxSet>,
    count: usize,
    ranks: Ranks,
    /// The number of the node for each rank.
    slots: Vec<u32>,
    entries: Vec<Entrant>,
    rings: Vec<u64>,
    ends: [End; 2],
    meeting: Vec<(u64, u64)>,
}

impl Task for LockstepSearch<'_> {
    type Output = Result<Option<Layers<u64>>, Unfinished>;

    #[inline(always)]
    fn run(mut self, instructions: impl Instructions) -> Self::Output {
        let met = self.meet(instructions);
        self.conclude(met)
    }
}

impl<'a> LockstepSearch<'a> {
    /// The board is not solved yet.
    pub fn new(solver: &'a Solver<u64>, measure: Measure, trace: Trace, meter: &'a mut Meter) -> Self {
        let (cells, mut ranks) = (box_cells(solver), Ranks::default());
        ranks.prepare(cells, solver.board.boxes);
        let mut slots = vec![0; placements(cells.count() as usize, solver.board.boxes.count() as usize)];
        let mut nodes = Vec::with_capacity(FIRST_NODES);
        nodes.resize(3, BoxSet::default());
        let ends = [FORWARD, BACKWARD].map(|side| {
            let (root, (boxes, cells)) = (&mut nodes[1 + side], solver.root(side));
            (root.boxes, root.seen[side], root.fresh[side]) = (boxes, cells, cells);
            slots[ranks.of(boxes) as usize] = 1 + side as u32;
            let arrivals = Vec::with_capacity(2 * FIRST_NODES);
            End { frontier: vec![1 + side as u32], width: 1, arrivals, arrived: 0, layers: vec![0] }
        });
        Self {
            solver,
            measure,
            trace,
            meter,
            nodes,
            count: 3,
            ranks,
            slots,
            entries: Vec::new(),
            rings: Vec::new(),
            ends,
            meeting: Vec::new(),
        }
    }

    /// Grows the narrower end until the two meet, which gives their depths, or until one runs out.
    #[inline(always)]
    fn meet(&mut self, instructions: impl Instructions) -> Result<Option<[u32; 2]>, Stop> {
        let (mut layer, mut moves) = (Positions::with_capacity(FIRST_NODES / 2), Positions::with_capacity(FIRST_NODES));
        loop {
            let side = usize::from(self.ends[BACKWARD].width < self.ends[FORWARD].width);
            if self.ends[side].width == 0 {
                return Ok(None);
            }
            self.solver.begin_layer(self.meter)?;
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
            let (floor, mut met) = (*floor, 0);
            for (&number, (boxes, players)) in frontier.iter().zip(places) {
                let node = &nodes[number as usize];
                (*boxes, *players) = (node.boxes, node.fresh[side]);
            }
            grow(&mut self.rings, frontier.len());
            let rings = &mut self.rings[..frontier.len()];
            for (ring, (boxes, players)) in rings.iter_mut().zip(layer.iter()) {
                *ring = floor.around(players) & !boxes;
            }
            for (&number, ring) in frontier.iter().zip(rings.iter_mut()) {
                let node = &mut nodes[number as usize];
                *ring &= !node.seen[side];
                (node.fresh[side], node.seen[side]) = (*ring, node.seen[side] | *ring);
                met |= *ring & node.seen[1 - side];
            }
            if met != 0 {
                let nodes = frontier.iter().map(|&number| &nodes[number as usize]);
                let met = nodes.map(|node| (node.boxes, node.fresh[side] & node.seen[1 - side]));
                self.meeting.extend(met.filter(|&(_, cells)| cells != 0));
            }
            let mut kept = 0;
            for (place, &ring) in rings.iter().enumerate() {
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
        let of_ends = self.ends.iter().map(|end| size_of_val(&end.arrivals[..]) + size_of_val(&end.frontier[..]));
        let bytes = nodes * size_of::<BoxSet>() + size_of_val(&self.slots[..]) + in_layer * size_of::<[u64; 2]>();
        self.meter.hold(bytes + of_ends.sum::<usize>(), self.count - 1)?;
        let end = &mut self.ends[side];
        grow(&mut self.nodes, nodes);
        grow(&mut end.frontier, end.width + more + 1);
        grow(&mut end.arrivals, end.arrived + more + 1);
        Ok(())
    }

    /// Adds those of the positions to the next layer that are new. In one loop, each lookup would wait
    /// to learn where the last one writes.
    #[inline(always)]
    fn enter(&mut self, side: usize, positions: &Positions) {
        grow(&mut self.entries, positions.count);
        let (side, nodes, slots) = (side % 2, &mut self.nodes[..], &mut self.slots[..]);
        let (entries, mut count) = (&mut self.entries[..positions.count], self.count as u32);
        self.ranks.each(&positions.boxes, entries, |entry, rank| entry.number = rank);
        for Entrant { number, .. } in entries.iter_mut() {
            let slot = &mut slots[*number as usize];
            *number = select_unpredictable(*slot == 0, count, *slot);
            (count, *slot) = (count + u32::from(*slot == 0), *number);
        }
        // By pushes, the other end may be anywhere in the player's region.
        let reach = if self.measure == Measure::Pushes { u64::MAX } else { 0 };
        let mut near = 0;
        for (entry, (boxes, player)) in entries.iter_mut().zip(positions.iter()) {
            let node = &mut nodes[entry.number as usize];
            let (earlier, cell) = (node.fresh[side], player & !node.seen[side]);
            (node.boxes, node.fresh[side], node.seen[side]) = (boxes, earlier | cell, node.seen[side] | player);
            (entry.cell, entry.is_first) = (cell.trailing_zeros() as u8, earlier == 0);
            near |= node.seen[1 - side] & (player | reach);
        }
        let end = &mut self.ends[side];
        let (frontier, arrivals) = (&mut end.frontier[..], &mut end.arrivals[..]);
        let (mut width, mut arrived) = (end.width, end.arrived);
        for &Entrant { number, cell, is_first } in entries.iter() {
            (frontier[width], arrivals[arrived]) = (number, PackedArrival { link: number, cell });
            width += usize::from(is_first & (cell < 64));
            arrived += usize::from(cell < 64);
        }
        (self.count, end.width, end.arrived) = (count as usize, width, arrived);
        if near != 0 {
            for (entry, (boxes, player)) in entries.iter().zip(positions.iter()) {
                let others = nodes[entry.number as usize].seen[1 - side];
                if others & (player | reach) != 0 {
                    let cells = if reach == 0 { player } else { self.solver.board.floor.region(player, boxes) };
                    self.meeting.extend((cells & others != 0).then_some((boxes, cells)));
                }
            }
        }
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
        let count = |node: &BoxSet| match (self.measure, node.seen[FORWARD] | node.seen[BACKWARD]) {
            (Measure::Moves, cells) => cells.count() as usize,
            (_, cells) => self.solver.board.floor.regions(node.boxes).filter(|region| region & cells != 0).count(),
        };
        self.nodes[1..self.count].iter().map(count).sum()
    }

    fn trace(&mut self, depths: [u32; 2]) -> Result<Layers<u64>, Stop> {
        let Self { solver, measure, trace, ranks, slots, ends, .. } = self;
        let (floor, last) = (&solver.board.floor, ends.each_mut().map(|end| end.link(self.count)));
        // The player's cells that `side` reaches with `boxes` within `depth`.
        let reached = |boxes: u64, side: usize, depth: u32| {
            let spread = |cells: u64, steps: u32| match measure {
                Measure::Moves => floor.within(cells, boxes, steps),
                Measure::Pushes => floor.region(cells, boxes),
            };
            let (node, End { arrivals, layers, .. }) = (slots[ranks.of(boxes) as usize] as usize, &ends[side]);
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
