//! IDA*, and iterative-deepening depth-first search, which is IDA* without an estimate.

use super::classic::Progress;
use super::store::{Store, Successors, estimate};
use super::{Cost, Meter, Space, Stop};

/// The most that the table of known states takes. Once it is full, the search goes on without
/// adding to it; it then holds the states near the start, whose subtrees are the largest.
pub(super) const TABLE_BYTES: usize = 16 << 20;

pub(super) fn search(
    space: &mut dyn Space,
    informed: bool,
    progress: &mut Progress,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let start = space.start();
    let table_bytes = TABLE_BYTES.min(meter.limits().memory / 2);
    let mut search = Deepening { table: Store::new(&start), table_bytes, start, informed, round: 0, path: Vec::new() };
    let mut threshold = Some(Cost::default());
    while let Some(total) = threshold.filter(|&total| progress.can_improve(total)) {
        // Every cheaper total has been searched in full.
        progress.raise(total);
        search.round += 1;
        threshold = search.sweep(space, total, progress, meter)?;
    }
    if !search.is_full() {
        meter.exhausted(search.table.len());
    }
    Ok(())
}

struct Deepening {
    start: Vec<u32>,
    informed: bool,
    /// The least known cost of states, and the round in which each was last entered at that cost.
    table: Store,
    table_bytes: usize,
    round: usize,
    /// The frames from the start down, and beyond them spare ones.
    path: Vec<Frame>,
}

#[derive(Default)]
struct Frame {
    state: Vec<u32>,
    cost: Cost,
    successors: Successors,
    next: usize,
    /// The memory of this frame and those above it.
    bytes: usize,
}

impl Deepening {
    /// Searches all paths whose total is within `threshold`, and gives the least total beyond it.
    fn sweep(
        &mut self,
        space: &mut dyn Space,
        threshold: Cost,
        progress: &mut Progress,
        meter: &mut Meter,
    ) -> Result<Option<Cost>, Stop> {
        let mut beyond: Option<Cost> = None;
        let mut state = self.start.clone();
        self.enter(0, &state, Cost::default(), space, meter)?;
        let mut depth = 1;
        while depth > 0 && progress.can_improve(threshold) {
            let frame = &mut self.path[depth - 1];
            let Some((successor, edge)) = frame.successors.get(frame.next) else {
                depth -= 1;
                continue;
            };
            frame.next += 1;
            state.copy_from_slice(successor);
            let cost = frame.cost + edge;
            if !progress.can_improve(cost) || self.is_repeat(depth, &state, cost) {
                continue;
            } else if space.is_goal(&state) {
                let above = self.path[..depth].iter().map(|frame| frame.state.clone());
                progress.found(cost, space.spell(&above.chain([state.clone()]).collect::<Vec<_>>()));
                continue;
            }
            let rest = if self.informed { estimate(space, &state, meter)? } else { Some(Cost::ONE) };
            match rest.map(|rest| cost + rest) {
                Some(total) if total <= threshold => {
                    self.enter(depth, &state, cost, space, meter)?;
                    depth += 1;
                }
                total => beyond = beyond.into_iter().chain(total).min(),
            }
        }
        Ok(beyond)
    }

    /// Whether `state` has a cheaper way to it, or was entered as cheaply in this round. Neither
    /// loses a best solution: its states have no cheaper ways, and the first entry went on from there.
    fn is_repeat(&self, depth: usize, state: &[u32], cost: Cost) -> bool {
        match self.table.find(state).map(|node| (self.table.cost(node), self.table.link(node))) {
            Some((least, round)) => least < cost || (least == cost && round == self.round),
            None => self.is_full() && self.path[..depth].iter().any(|frame| frame.state == state),
        }
    }

    fn is_full(&self) -> bool {
        self.table.bytes_with_one_more() > self.table_bytes
    }

    fn enter(
        &mut self,
        depth: usize,
        state: &[u32],
        cost: Cost,
        space: &mut dyn Space,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        match self.table.find(state) {
            Some(node) => self.table.reopen(node, self.round, cost),
            None if self.is_full() => {}
            None => _ = self.table.add(state, self.round, cost),
        }
        if depth == self.path.len() {
            self.path.push(Frame::default());
        }
        let table_bytes = self.table.bytes_with_one_more().min(self.table_bytes);
        let above = self.path[..depth].last().map_or(0, |frame| frame.bytes);
        let frame = &mut self.path[depth];
        frame.successors.generate(space, state, table_bytes + above, meter)?;
        state.clone_into(&mut frame.state);
        (frame.cost, frame.next) = (cost, 0);
        frame.bytes = above + size_of::<Frame>() + size_of_val(state) + frame.successors.bytes();
        meter.hold(table_bytes + frame.bytes, self.table.len())
    }
}
