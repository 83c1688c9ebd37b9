//! A level as the classic algorithms see it: a graph of packed states.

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
