//! The strategies that share a search, and when each gets its turns.

use super::board::{Board, Way};
use super::guide::{Drift, Style};
use super::planner::Taste;

#[derive(Clone, Copy)]
pub struct Strategy {
    pub way: Way,
    /// How to find a packing order, if one is used.
    pub taste: Option<Taste>,
    pub style: Style,
}

/// A place in the rotation.
#[derive(Clone, Copy)]
pub struct Seat {
    /// The round in which it joins. Easy levels are solved before the planners' set-up is paid for.
    pub joins: usize,
    /// The turns that it gets in each round.
    pub turns: usize,
    /// Whether its search is given up from time to time, for one with another strategy. Search
    /// times have a long tail, so many short tries beat one long one on most large levels.
    pub restarts: bool,
    way: Way,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Puts boxes on targets in any order.
    Greedy,
    /// Follows a packing order.
    Planned,
    /// Only tries to open the floor up. This suits cramped levels, where the boxes must be shuffled
    /// for a long time before any is packed.
    Untangling,
}

/// The most floor cells of a level that can be called cramped.
const CRAMPED: usize = 80;

pub const SEATS: [Seat; 7] = [
    Seat { joins: 0, turns: 1, restarts: false, way: Way::Push, kind: Kind::Greedy },
    Seat { joins: 0, turns: 1, restarts: false, way: Way::Pull, kind: Kind::Greedy },
    Seat { joins: 6, turns: 3, restarts: false, way: Way::Push, kind: Kind::Planned },
    Seat { joins: 12, turns: 2, restarts: false, way: Way::Pull, kind: Kind::Planned },
    Seat { joins: 50, turns: 5, restarts: true, way: Way::Push, kind: Kind::Planned },
    Seat { joins: 200, turns: 1, restarts: true, way: Way::Pull, kind: Kind::Planned },
    Seat { joins: 100, turns: 10, restarts: false, way: Way::Push, kind: Kind::Untangling },
];

impl Seat {
    pub fn suits(self, board: &Board) -> bool {
        match self.kind {
            Kind::Greedy => true,
            Kind::Planned => board.is_moderate(),
            Kind::Untangling => board.floor <= CRAMPED,
        }
    }

    /// Each `variant` gives another strategy.
    pub fn strategy(self, variant: usize) -> Strategy {
        let plans = self.kind == Kind::Planned;
        let taste = Taste { share: [50, 90, 50, 1, 30][variant % 5], seed: variant as u64 };
        let drift = if plans && variant % 7 != 3 { Drift::FarFromTargets } else { Drift::NearTargets };
        let style = Style { packs: self.kind != Kind::Untangling, drift, crowding: [0, 5, 1, 30][variant % 4] };
        Strategy { way: self.way, taste: plans.then_some(taste), style }
    }
}
