//! How a search ended.

use super::Stop;

/// How a search ended. `Optimal` and `Unsolvable` are proofs; the others claim only a bound.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome<S> {
    /// No solution is better under the objective.
    Optimal(S),
    /// A solution that may not be the best.
    #[non_exhaustive]
    Solved {
        /// The best solution found.
        solution: S,
        /// No solution costs less, in the objective's first measure.
        lower_bound: u32,
    },
    /// There is no solution.
    Unsolvable,
    /// The budget was spent first.
    #[non_exhaustive]
    Unknown {
        /// The limit that was reached.
        stop: Stop,
        /// No solution costs less, in the objective's first measure.
        lower_bound: u32,
    },
}

impl<S> Outcome<S> {
    /// The solution, optimal or not.
    pub fn solution(&self) -> Option<&S> {
        match self {
            Self::Optimal(solution) | Self::Solved { solution, .. } => Some(solution),
            Self::Unsolvable | Self::Unknown { .. } => None,
        }
    }

    /// The proved bound of a search that ended without a proof of the optimum.
    pub fn lower_bound(&self) -> Option<u32> {
        match self {
            Self::Solved { lower_bound, .. } | Self::Unknown { lower_bound, .. } => Some(*lower_bound),
            Self::Optimal(_) | Self::Unsolvable => None,
        }
    }

    pub(crate) fn map<T>(self, convert: impl FnOnce(S) -> T) -> Outcome<T> {
        match self {
            Self::Optimal(solution) => Outcome::Optimal(convert(solution)),
            Self::Solved { solution, lower_bound } => Outcome::Solved { solution: convert(solution), lower_bound },
            Self::Unsolvable => Outcome::Unsolvable,
            Self::Unknown { stop, lower_bound } => Outcome::Unknown { stop, lower_bound },
        }
    }
}
