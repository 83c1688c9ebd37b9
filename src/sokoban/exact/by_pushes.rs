//! Breadth-first search over pushes from both ends. A node is a set of boxes and the whole region
//! that the player can walk, so where the player stands in it makes no new node.

use std::ops::Range;

use super::{BACKWARD, FORWARD, Layers, Solver, Trace, Unfinished, move_work, trace_from_meeting};
use crate::search::{Meter, Stop};
use crate::sokoban::bits::{Bits, Cell};
use crate::sokoban::table::{Node, Table};

pub(super) fn search<W: Bits>(
    solver: &Solver<W>,
    trace: Trace,
    meter: &mut Meter,
) -> Result<Option<Layers<W>>, Unfinished> {
    let mut search = Search { solver, table: Table::new(), layers: [Vec::new(), Vec::new()] };
    search.run(trace, meter).map_err(|stop| {
        // The finished layers have not met, so at least one push lies between them.
        let [forward, backward] = search.depths();
        Unfinished { stop, lower_bound: forward + backward + 1 }
    })
}

struct Search<'a, W> {
    solver: &'a Solver<W>,
    table: Table<W, W>,
    /// By side and depth, the numbers of the nodes.
    layers: [Vec<Range<u32>>; 2],
}

impl<W: Bits> Search<'_, W> {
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
            let first_new = self.table.nodes.len() as u32;
            let meeting = match side {
                FORWARD => self.grow::<FORWARD>(trace, meter)?,
                _ => self.grow::<BACKWARD>(trace, meter)?,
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
    fn grow<const SIDE: usize>(&mut self, trace: Trace, meter: &mut Meter) -> Result<Vec<(W, W)>, Stop> {
        let (solver, other) = (self.solver, self.frontier(1 - SIDE));
        let most_moves = 4 * solver.board.boxes.count() as usize;
        let mut meeting = Vec::new();
        for number in self.frontier(SIDE) {
            meter.expand()?;
            self.table.reserve(most_moves, 0, meter)?;
            let Node { boxes, known: region } = self.table.nodes[number as usize];
            let mut budget = Ok(());
            solver.each_move(SIDE, boxes, region, |boxes, player| {
                if move_work::<W>() > 0 {
                    budget = budget.and_then(|()| meter.work(move_work::<W>()));
                }
                match self.find(boxes, player) {
                    Some(found) if other.contains(&found) => meeting.push(self.position(found)),
                    None if budget.is_ok() => {
                        _ = self.table.add(boxes, solver.board.floor.region(W::one(player), boxes))
                    }
                    _ => {}
                }
            });
            budget?;
            if trace == Trace::One && !meeting.is_empty() {
                break;
            }
        }
        Ok(meeting)
    }

    #[inline(always)]
    fn find(&self, boxes: W, player: Cell) -> Option<u32> {
        self.table.find(boxes, |region| region.has(player))
    }

    fn position(&self, number: u32) -> (W, W) {
        let node = &self.table.nodes[number as usize];
        (node.boxes, node.known)
    }

    fn before(&self, side: usize, depth: u32, (boxes, players): (W, W), found: &mut Vec<(W, W)>) {
        let layer = &self.layers[side][depth as usize - 1];
        self.solver.each_move(1 - side, boxes, players, |boxes, player| {
            found.extend(self.find(boxes, player).filter(|number| layer.contains(number)).map(|n| self.position(n)));
        });
    }
}
