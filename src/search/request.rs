//! What to minimise, and with which algorithm.

use crate::names::named_enum;

named_enum! {
    /// What a solver minimises.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Objective {
        /// Sokoban: player steps. Rush Hour: slides of any distance.
        #[default]
        Moves = "moves",
        /// Sokoban: pushes.
        Pushes = "pushes",
        /// Sokoban: moves, with ties broken by pushes.
        MovesThenPushes = "moves,pushes",
        /// Sokoban: pushes, with ties broken by moves.
        PushesThenMoves = "pushes,moves",
        /// Rush Hour: cells travelled.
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
