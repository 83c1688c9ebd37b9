//! A level as the classic algorithms see it, a graph of packed states, and the one way into them.

use super::uninformed::{breadth_first, depth_first};
use super::{Algorithm, Meter, Outcome, best_first, deepening};

/// The cost of an edge or a path, ordered by `first` and then by `tie_break`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cost {
    pub first: u32,
    pub tie_break: u32,
}

impl Cost {
    pub const ONE: Self = Self::new(1, 0);

    pub const fn new(first: u32, tie_break: u32) -> Self {
        Self { first, tie_break }
    }
}

impl std::ops::Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.first + other.first, self.tie_break + other.tie_break)
    }
}

/// A graph of positions. Every state of one space is a slice of the same length, so one compiled
/// copy of each algorithm serves every game and board size, and stores states without padding.
pub(crate) trait Space {
    fn start(&self) -> Vec<u32>;

    fn is_goal(&self, state: &[u32]) -> bool;

    /// Calls `emit` with each successor that is not known to be lost, and the cost of getting there.
    fn successors(&mut self, state: &[u32], emit: &mut dyn FnMut(&[u32], Cost));

    /// A cost that no way to a goal undercuts, or `None` if there is no way. It need not be consistent.
    fn estimate(&mut self, state: &[u32]) -> Option<Cost>;

    /// Whether some state had more successors than it could list, so that the search must give up.
    fn has_overflowed(&self) -> bool {
        false
    }

    /// The solution, in the game's notation, that passes through `path` from the start on.
    fn spell(&self, path: &[Vec<u32>]) -> String;
}

/// Searches `space` with `algorithm`; `Auto` means A* here. If the algorithm
/// [counts edges](Algorithm::counts_edges), they must all cost one.
pub(crate) fn run(algorithm: Algorithm, space: &mut dyn Space, meter: &mut Meter) -> Outcome<String> {
    let start = space.start();
    if space.is_goal(&start) {
        return Outcome::Optimal(space.spell(&[start]));
    }
    let mut progress = Progress::default();
    let ended = meter.poll().and_then(|()| match algorithm {
        Algorithm::Bfs => breadth_first(space, &mut progress, meter),
        Algorithm::Dfs => depth_first(space, &mut progress, meter),
        Algorithm::Iddfs => deepening::search(space, false, &mut progress, meter),
        Algorithm::Idastar => deepening::search(space, true, &mut progress, meter),
        Algorithm::Dijkstra => best_first::search(space, false, &mut progress, meter),
        Algorithm::Astar | Algorithm::Auto => best_first::search(space, true, &mut progress, meter),
    });
    let Progress { best, lower_bound } = progress;
    match (best, ended) {
        (Some((_, solution)), Ok(())) if algorithm != Algorithm::Dfs => Outcome::Optimal(solution),
        (Some((_, solution)), _) => Outcome::Solved { solution, lower_bound },
        (None, Ok(())) => Outcome::Unsolvable,
        (None, Err(stop)) => Outcome::Unknown { stop, lower_bound },
    }
}

/// The best solution found and the best bound proved, which outlive a spent budget.
#[derive(Default)]
pub(super) struct Progress {
    pub best: Option<(Cost, String)>,
    pub lower_bound: u32,
}

impl Progress {
    /// Notes that no solution costs less than `bound`.
    pub fn raise(&mut self, bound: Cost) {
        self.lower_bound = self.lower_bound.max(bound.first);
    }

    /// Whether a solution of this `cost` would be the best so far.
    pub fn can_improve(&self, cost: Cost) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| cost < *best)
    }

    pub fn found(&mut self, cost: Cost, solution: String) {
        self.best = Some((cost, solution));
    }
}
