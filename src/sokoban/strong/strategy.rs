//! The strategies that share a search, and when each gets its turns.

use super::board::Way;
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
    plans: bool,
}

pub const SEATS: [Seat; 6] = [
    Seat { joins: 0, turns: 1, restarts: false, way: Way::Push, plans: false },
    Seat { joins: 0, turns: 1, restarts: false, way: Way::Pull, plans: false },
    Seat { joins: 6, turns: 3, restarts: false, way: Way::Push, plans: true },
    Seat { joins: 12, turns: 2, restarts: false, way: Way::Pull, plans: true },
    Seat { joins: 50, turns: 5, restarts: true, way: Way::Push, plans: true },
    Seat { joins: 200, turns: 1, restarts: true, way: Way::Pull, plans: true },
];

impl Seat {
    /// Each `variant` gives another strategy.
    pub fn strategy(self, variant: usize) -> Strategy {
        let taste = Taste { share: [50, 90, 50, 1, 30][variant % 5], seed: variant as u64 };
        let spreads = self.plans && variant % 7 != 3;
        let drift = if spreads { Drift::FarFromTargets } else { Drift::NearTargets };
        let style = Style { drift, crowding: [0, 5, 1, 30][variant % 4] };
        Strategy { way: self.way, taste: self.plans.then_some(taste), style }
    }
}
