//! Breadth-first search over pushes from both ends. A node is a set of boxes and the whole region
//! that the player can walk, so where the player stands in it makes no new node.

use std::ops::Range;

use super::ends::{BACKWARD, FORWARD, Layers, Solver, Trace, Unfinished, trace_from_meeting};
use crate::search::{Meter, Stop, Table};
use crate::sokoban::bitboard::{Batch, Bits, Mover, move_work};

pub(super) fn search<W: Bits>(
    solver: &Solver<W>,
    trace: Trace,
    meter: &mut Meter,
) -> Result<Option<Layers<W>>, Unfinished> {
    let mut search = PushSearch { solver, table: Table::new(), batch: Batch::new(), layers: [Vec::new(), Vec::new()] };
    search.run(trace, meter).map_err(|stop| {
        // The finished layers have not met, so at least one push lies between them.
        let [forward, backward] = search.depths();
        Unfinished { stop, lower_bound: forward + backward + 1 }
    })
}

struct PushSearch<'a, W> {
    solver: &'a Solver<W>,
    table: Table<W, W>,
    batch: Batch<W>,
    /// By side and depth, the numbers of the nodes.
    layers: [Vec<Range<u32>>; 2],
}

impl<W: Bits> PushSearch<'_, W> {
    fn run(&mut self, trace: Trace, meter: &mut Meter) -> Result<Option<Layers<W>>, Stop> {
        let board = &self.solver.board;
        self.table.add(board.boxes, board.floor.region(W::one(board.player), board.boxes));
        for region in board.floor.regions(board.goals) {
            meter.work(move_work::<W>())?;
            self.table.reserve(1, 0, meter)?;
            self.table.add(board.goals, region);
        }
        self.layers[FORWARD].push(0..1);
        self.layers[BACKWARD].push(1..self.table.nodes.len() as u32);
        loop {
            let side = usize::from(self.frontier(BACKWARD).len() < self.frontier(FORWARD).len());
            if self.frontier(side).is_empty() {
                meter.exhausted(self.table.nodes.len());
                return Ok(None);
            }
            self.solver.begin_layer(meter)?;
            let first_new = self.table.nodes.len() as u32;
            let meeting = match side {
                FORWARD => self.grow(&self.solver.pusher, side, trace, meter)?,
                _ => self.grow(&self.solver.puller, side, trace, meter)?,
            };
            if !meeting.is_empty() {
                let mut depths = self.depths();
                depths[side] += 1;
                let before = |side, depth, position, found: &mut _| self.before(side, depth, position, found);
                return trace_from_meeting(meeting, depths, trace, meter, before).map(Some);
            }
            self.layers[side].push(first_new..self.table.nodes.len() as u32);
        }
    }

    fn depths(&self) -> [u32; 2] {
        [FORWARD, BACKWARD].map(|side| self.layers[side].len().saturating_sub(1) as u32)
    }

    fn frontier(&self, side: usize) -> Range<u32> {
        self.layers[side].last().cloned().unwrap_or_default()
    }

    /// Adds the next layer, and returns the nodes of the other side that it reaches. Those can only
    /// be in its frontier: an older one would have been expanded, and met this side earlier.
    fn grow(
        &mut self,
        mover: &impl Mover<W>,
        side: usize,
        trace: Trace,
        meter: &mut Meter,
    ) -> Result<Vec<(W, W)>, Stop> {
        let (mut waiting, other) = (self.frontier(side), self.frontier(1 - side));
        let Self { solver, table, batch, .. } = self;
        let mut meeting = Vec::new();
        while !waiting.is_empty() && (trace == Trace::All || meeting.is_empty()) {
            let node = |number: u32| &table.nodes[number as usize];
            let listed = batch.list(&mut waiting, |number| mover.sets(node(number).boxes, node(number).known));
            meter.expand_many(listed)?;
            table.reserve(batch.moves.len(), 0, meter)?;
            for &(number, cell, direction) in &batch.moves {
                if move_work::<W>() > 0 {
                    meter.work(move_work::<W>())?;
                }
                let Some((boxes, player)) = mover.make(table.nodes[number as usize].boxes, cell, direction) else {
                    continue;
                };
                let region = || solver.board.floor.region(W::one(player), boxes);
                if let Ok(found) = table.find_or_add(boxes, |region| region.has(player), region)
                    && found.wrapping_sub(other.start) < other.end - other.start
                {
                    meeting.push((boxes, table.nodes[found as usize].known));
                }
            }
        }
        Ok(meeting)
    }

    fn before(&self, side: usize, depth: u32, (boxes, players): (W, W), found: &mut Vec<(W, W)>) {
        let layer = &self.layers[side][depth as usize - 1];
        self.solver.each_move_toward(side, boxes, players, |boxes, player| {
            let number = self.table.find(boxes, |region| region.has(player)).filter(|number| layer.contains(number));
            found.extend(number.map(|number| (boxes, self.table.nodes[number as usize].known)));
        });
    }
}
