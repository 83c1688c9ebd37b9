//! Breadth-first search over single steps from both ends. A set of boxes is stored once, with the
//! set of player cells seen with it, and that set grows by one ring of cells a layer.

use super::ends::{BACKWARD, FORWARD, Layers, Solver, Trace, Unfinished, trace_from_meeting};
use crate::search::{Meter, Stop, Table};
use crate::sokoban::bitboard::{Batch, Bits, Cell, Mover, move_work};

pub(super) fn search<W: Bits>(
    solver: &Solver<W>,
    trace: Trace,
    meter: &mut Meter,
) -> Result<Option<Layers<W>>, Unfinished> {
    let mut search = MoveSearch::new(solver);
    let result = search.run(trace, meter);
    // The table counts sets of boxes; each of their player cells is a position.
    let positions = search.table.nodes.iter().map(|node| (node.known.cells[0] | node.known.cells[1]).count() as usize);
    let positions = positions.sum();
    if matches!(result, Ok(None)) {
        meter.exhausted(positions);
    }
    let counted = meter.hold(meter.effort().memory, positions);
    counted
        .and(result)
        .map_err(|stop| Unfinished { stop, lower_bound: search.depths[FORWARD] + search.depths[BACKWARD] + 1 })
}

const NONE: u32 = u32::MAX;

/// What is known about one set of boxes.
#[derive(Clone, Copy)]
struct Seen<W> {
    /// By side, the player cells reached.
    cells: [W; 2],
    /// Its place in the layer being built, if the front there names this node.
    place: u32,
    last_arrival: u32,
}

/// A push or pull that reached a new cell. Walks are not kept: they are replayed from these.
struct Arrival {
    earlier: u32,
    depth: u32,
    cell: u16,
    side: u8,
}

/// The cells that the last layer reached with one set of boxes.
#[derive(Clone, Copy)]
struct Front<W> {
    cells: W,
    node: u32,
}

struct MoveSearch<'a, W> {
    solver: &'a Solver<W>,
    table: Table<W, Seen<W>>,
    arrivals: Vec<Arrival>,
    frontiers: [Vec<Front<W>>; 2],
    /// The layer being built.
    next: Vec<Front<W>>,
    depths: [u32; 2],
}

impl<'a, W: Bits> MoveSearch<'a, W> {
    /// The first node is the start and the second the goal, so that a side's number is its root's.
    fn new(solver: &'a Solver<W>) -> Self {
        let mut table = Table::new();
        let frontiers = [FORWARD, BACKWARD].map(|side| {
            let (boxes, cells) = solver.root(side);
            let mut seen = Seen { cells: [W::EMPTY; 2], place: NONE, last_arrival: NONE };
            seen.cells[side] = cells;
            vec![Front { cells, node: table.add(boxes, seen) }]
        });
        Self { solver, table, arrivals: Vec::with_capacity(4096), frontiers, next: Vec::new(), depths: [0; 2] }
    }

    fn run(&mut self, trace: Trace, meter: &mut Meter) -> Result<Option<Layers<W>>, Stop> {
        let mut batch = Batch::new();
        loop {
            let side = usize::from(self.frontiers[BACKWARD].len() < self.frontiers[FORWARD].len());
            if self.frontiers[side].is_empty() {
                return Ok(None);
            }
            self.solver.begin_layer(meter)?;
            let met = if side == FORWARD {
                self.grow::<FORWARD>(&self.solver.pusher, &mut batch, meter)?
            } else {
                self.grow::<BACKWARD>(&self.solver.puller, &mut batch, meter)?
            };
            if met {
                let mut depths = self.depths;
                depths[side] += 1;
                let before = |side, depth, position, found: &mut _| self.before(side, depth, position, found);
                return trace_from_meeting(self.meeting(side, trace), depths, trace, meter, before).map(Some);
            }
            self.depths[side] += 1;
        }
    }

    /// Replaces the frontier by the next layer, and tells whether that touches the other side.
    fn grow<const SIDE: usize>(
        &mut self,
        mover: &impl Mover<W>,
        batch: &mut Batch<W>,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let solver = self.solver;
        let frontier = std::mem::take(&mut self.frontiers[SIDE]);
        let frontier_bytes = (frontier.capacity() + self.frontiers[1 - SIDE].capacity()) * size_of::<Front<W>>();
        let mut shared = W::EMPTY;
        self.next.clear();
        // Walks go first, so that the moves of boxes find each node's front in its place.
        for front in &frontier {
            let node = &mut self.table.nodes[front.node as usize];
            let cells = solver.board.floor.around(front.cells) & !(node.boxes | node.known.cells[SIDE]);
            node.known.cells[SIDE] |= cells;
            node.known.place = self.next.len() as u32;
            shared |= cells & node.known.cells[1 - SIDE];
            self.next.push(Front { cells, node: front.node });
            self.next.truncate(self.next.len() - usize::from(!cells.any()));
        }
        let mut waiting = 0..frontier.len() as u32;
        while !waiting.is_empty() {
            let front = |place: u32| &frontier[place as usize];
            let boxes = |table: &Table<W, Seen<W>>, place: u32| table.nodes[front(place).node as usize].boxes;
            let listed = batch.list(&mut waiting, |place| mover.sets(boxes(&self.table, place), front(place).cells));
            meter.expand_many(listed)?;
            meter.work(move_work::<W>())?;
            let next_bytes = (self.next.len() + batch.moves.len()) * size_of::<Front<W>>();
            let bytes = frontier_bytes + next_bytes + size_of_val(&self.arrivals[..]);
            self.table.reserve(batch.moves.len(), bytes, meter)?;
            for &(place, cell, direction) in &batch.moves {
                if let Some((boxes, player)) = mover.make(boxes(&self.table, place), cell, direction) {
                    shared |= self.arrive::<SIDE>(boxes, player);
                }
            }
        }
        self.frontiers[SIDE] = std::mem::replace(&mut self.next, frontier);
        Ok(shared.any())
    }

    /// Adds a position to the next layer if it is new; returns its cell if the other side has it.
    #[inline(always)]
    fn arrive<const SIDE: usize>(&mut self, boxes: W, player: Cell) -> W {
        let unseen = Seen { cells: [W::EMPTY; 2], place: NONE, last_arrival: NONE };
        let (Ok(node) | Err(node)) = self.table.find_or_add(boxes, |_| true, || unseen);
        let seen = &mut self.table.nodes[node as usize].known;
        if seen.cells[SIDE].has(player) {
            return W::EMPTY;
        }
        let cells = W::one(player);
        seen.cells[SIDE] |= cells;
        match self.next.get_mut(seen.place as usize).filter(|front| front.node == node) {
            Some(front) => front.cells |= cells,
            None => {
                seen.place = self.next.len() as u32;
                self.next.push(Front { cells, node });
            }
        }
        let earlier = std::mem::replace(&mut seen.last_arrival, self.arrivals.len() as u32);
        self.arrivals.push(Arrival { earlier, depth: self.depths[SIDE] + 1, cell: player as u16, side: SIDE as u8 });
        cells & seen.cells[1 - SIDE]
    }

    /// To trace one solution, both halves must start from the same cell.
    fn meeting(&self, side: usize, trace: Trace) -> Vec<(W, W)> {
        let shared = |front: &Front<W>| {
            let node = &self.table.nodes[front.node as usize];
            let cells = front.cells & node.known.cells[1 - side];
            cells.any().then(|| (node.boxes, if trace == Trace::One { W::one(cells.first()) } else { cells }))
        };
        self.frontiers[side].iter().filter_map(shared).collect()
    }

    fn before(&self, side: usize, depth: u32, (boxes, players): (W, W), found: &mut Vec<(W, W)>) {
        let mut keep = |boxes: W, candidates: W| {
            let cells = candidates & self.reached(boxes, side, depth - 1);
            found.extend(cells.any().then_some((boxes, cells)));
        };
        keep(boxes, self.solver.board.floor.around(players));
        self.solver.each_move_toward(side, boxes, players, |boxes, player| keep(boxes, W::one(player)));
    }

    /// The player cells that `side` reaches with `boxes` in at most `depth` steps.
    fn reached(&self, boxes: W, side: usize, depth: u32) -> W {
        let Some(node) = self.table.find(boxes, |_| true) else { return W::EMPTY };
        let ball = |cells: W, radius: u32| self.solver.board.floor.within(cells, boxes, radius);
        let mut cells = if node as usize == side { ball(self.solver.root(side).1, depth) } else { W::EMPTY };
        let mut number = self.table.nodes[node as usize].known.last_arrival;
        while let Some(arrival) = self.arrivals.get(number as usize) {
            if usize::from(arrival.side) == side && arrival.depth <= depth {
                cells |= ball(W::one(Cell::from(arrival.cell)), depth - arrival.depth);
            }
            number = arrival.earlier;
        }
        cells
    }
}
