//! What to minimise, with which algorithm, and how a search ended.

use super::Stop;
use crate::names::named_enum;

named_enum! {
    /// What a solver minimises.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Objective {
        /// Sokoban: player steps. Rush Hour and Klotski: moves of one piece, however far.
        #[default]
        Moves = "moves",
        /// Sokoban: pushes.
        Pushes = "pushes",
        /// Sokoban: moves, with ties broken by pushes.
        MovesThenPushes = "moves,pushes",
        /// Sokoban: pushes, with ties broken by moves.
        PushesThenMoves = "pushes,moves",
        /// Rush Hour and Klotski: cells travelled.
        Steps = "steps",
        /// Rush Hour: moves of the target, with ties broken by all moves.
        TargetMoves = "target-moves",
        /// Any solution, as fast as possible.
        Any = "none",
    }
}

named_enum! {
    /// How a solver searches.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Algorithm {
        /// The fastest exact method for the level, then a solution that may not be optimal.
        #[default]
        Auto = "auto",
        /// Breadth-first search.
        Bfs = "bfs",
        /// Depth-limited depth-first search; proves no optimum.
        Dfs = "dfs",
        /// Iterative-deepening depth-first search.
        Iddfs = "iddfs",
        /// Dijkstra's algorithm.
        Dijkstra = "dijkstra",
        /// A* with an admissible heuristic.
        Astar = "astar",
        /// Iterative-deepening A*, in small fixed memory.
        Idastar = "idastar",
    }
}

impl Objective {
    /// Whether a second measure decides between solutions that are equal in the first.
    pub(crate) fn has_tie_break(self) -> bool {
        matches!(self, Self::MovesThenPushes | Self::PushesThenMoves | Self::TargetMoves)
    }
}

impl Algorithm {
    /// Whether it can minimise `objective`.
    ///
    /// ```
    /// use levelsmith::{Algorithm, Objective};
    ///
    /// assert!(Algorithm::Bfs.serves(Objective::Pushes));
    /// assert!(!Algorithm::Dfs.serves(Objective::Moves));
    /// ```
    pub fn serves(self, objective: Objective) -> bool {
        match self {
            Self::Dfs => objective == Objective::Any,
            _ => !(self.counts_edges() && objective.has_tie_break()),
        }
    }

    /// Whether it measures a path by its number of edges, whatever they cost.
    pub(crate) fn counts_edges(self) -> bool {
        matches!(self, Self::Bfs | Self::Dfs | Self::Iddfs)
    }
}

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
