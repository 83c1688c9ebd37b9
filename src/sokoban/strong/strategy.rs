//! The strategies that share a search, and when each gets its turns.

use super::graph::{BoardGraph, Way};
use super::ordering::{Heuristic, Storage};
use super::planner::PlannerSettings;

#[derive(Clone, Copy)]
pub struct Strategy {
    pub way: Way,
    /// How to find a packing order, if one is used.
    pub settings: Option<PlannerSettings>,
    pub heuristic: Heuristic,
}

/// One search of the portfolio, and its place in the rotation.
#[derive(Clone, Copy)]
pub struct Component {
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

pub const COMPONENTS: [Component; 7] = [
    Component { joins: 0, turns: 1, restarts: false, way: Way::Push, kind: Kind::Greedy },
    Component { joins: 0, turns: 1, restarts: false, way: Way::Pull, kind: Kind::Greedy },
    Component { joins: 6, turns: 3, restarts: false, way: Way::Push, kind: Kind::Planned },
    Component { joins: 12, turns: 2, restarts: false, way: Way::Pull, kind: Kind::Planned },
    Component { joins: 50, turns: 5, restarts: true, way: Way::Push, kind: Kind::Planned },
    Component { joins: 200, turns: 1, restarts: true, way: Way::Pull, kind: Kind::Planned },
    Component { joins: 100, turns: 10, restarts: false, way: Way::Push, kind: Kind::Untangling },
];

// The settings that variants run through, the most often useful first. The lengths share no factor,
// so every combination comes up.
const EXIT_PERCENTS: [u32; 5] = [50, 90, 50, 1, 30];
const STORES_FAR: [bool; 7] = [true, true, true, false, true, true, true];
const CROWDING_COSTS: [u32; 4] = [0, 5, 1, 30];

fn cycle<T: Copy>(settings: &[T], variant: usize) -> T {
    settings[variant % settings.len()]
}

impl Component {
    pub fn suits(self, board: &BoardGraph) -> bool {
        match self.kind {
            Kind::Greedy => true,
            Kind::Planned => board.is_moderate(),
            Kind::Untangling => board.floor <= CRAMPED,
        }
    }

    /// Each `variant` gives another strategy.
    pub fn strategy(self, variant: usize) -> Strategy {
        let plans = self.kind == Kind::Planned;
        let settings = PlannerSettings { exit_percent: cycle(&EXIT_PERCENTS, variant), seed: variant as u64 };
        let storage = if plans && cycle(&STORES_FAR, variant) { Storage::FarFromTargets } else { Storage::NearTargets };
        let heuristic =
            Heuristic { packs: self.kind != Kind::Untangling, storage, crowding: cycle(&CROWDING_COSTS, variant) };
        Strategy { way: self.way, settings: plans.then_some(settings), heuristic }
    }
}
