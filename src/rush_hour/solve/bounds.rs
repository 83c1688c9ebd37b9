//! Lower bounds on what it takes to get the target out.
//!
//! Both count different pieces that must each move at least once, so neither can overestimate.

use super::lanes::{Lanes, Metric, Slots};
use crate::search::bits::Bits;

/// The target's slide to the exit, and the slots that are in its way.
fn way_out<const N: usize>(lanes: &Lanes<N>, position: Slots<N>, metric: Metric) -> Option<(u32, Slots<N>)> {
    let goal = lanes.goal.cells().next()?;
    let from = lanes.origin(position, goal);
    Some((metric.cost(from, goal), lanes.swept(from, goal)))
}

/// The target's own slide, and one for each piece in its way.
pub(in crate::rush_hour) fn blockers<const N: usize>(
    lanes: &Lanes<N>,
    position: Slots<N>,
    metric: Metric,
) -> Option<u32> {
    way_out(lanes, position, metric).map(|(cost, way)| cost + (position & way).count())
}

/// The target's slide, the blockers' slides out of its way, and one for each piece in *their* way.
///
/// ```text
/// ..CC    B leaves upward past C, or downward past D and E:
/// ..B.    at least A, B and C move
/// AAB.
/// ..DD
/// ..EE
/// ```
///
/// Each blocker leaves to one side or the other. The bound is the least over all those choices,
/// and a piece in the way of several blockers counts once.
pub(in crate::rush_hour) fn blockers_of_blockers<const N: usize>(
    lanes: &Lanes<N>,
    position: Slots<N>,
    metric: Metric,
) -> Option<u32> {
    let (cost, way) = way_out(lanes, position, metric)?;
    let blockers = position & way;
    let others = position & !blockers & !lanes.runs[lanes.target];
    let mut least = u32::MAX;
    Clearing { lanes, metric, way, others }.choose(blockers, cost, Slots::EMPTY, &mut least);
    (least != u32::MAX).then_some(least)
}

struct Clearing<'a, const N: usize> {
    lanes: &'a Lanes<N>,
    metric: Metric,
    way: Slots<N>,
    /// The pieces that are neither the target nor in its way.
    others: Slots<N>,
}

impl<const N: usize> Clearing<'_, N> {
    /// Lowers `least` by the best sides for `blockers`, after slides of `cost` that displace `moved`.
    fn choose(&self, blockers: Slots<N>, cost: u32, moved: Slots<N>, least: &mut u32) {
        let bound = cost + moved.count() + blockers.count();
        if bound >= *least {
            return;
        }
        let Some(from) = blockers.cells().next() else {
            *least = bound;
            return;
        };
        let clear = self.lanes.run(from) & !self.way;
        let (below, above) = (clear.cells().take_while(|&to| to < from).last(), clear.cells().find(|&to| to > from));
        for to in below.into_iter().chain(above) {
            let moved = moved | self.lanes.swept(from, to) & self.others;
            self.choose(blockers ^ Slots::one(from), cost + self.metric.cost(from, to), moved, least);
        }
    }
}
