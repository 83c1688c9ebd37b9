//! What a classic search knows so far.

use super::Cost;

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
