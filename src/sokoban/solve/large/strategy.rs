//! The strategies that share a search, when each gets its turns, and what a turn costs.

use super::frontier::{Habits, Repeats};
use super::graph::{BoardGraph, Way};
use super::ordering::{Classes, Heuristic, Storage};
use super::planner::PlannerSettings;
use crate::game::Dice;
use crate::search::{Meter, Stop};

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
    /// The turns that it gets in each round before round [`HARD`], and from then on.
    turns: (usize, usize),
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
/// A level that lasts until this round needs luck as well as patience.
pub const HARD: usize = 130;

pub const COMPONENTS: [Component; 6] = [
    Component { joins: 0, turns: (1, 1), restarts: false, way: Way::Push, kind: Kind::Greedy },
    Component { joins: 0, turns: (1, 1), restarts: false, way: Way::Pull, kind: Kind::Greedy },
    Component { joins: 6, turns: (3, 3), restarts: false, way: Way::Push, kind: Kind::Planned },
    Component { joins: 12, turns: (2, 2), restarts: false, way: Way::Pull, kind: Kind::Planned },
    Component { joins: 50, turns: (5, 12), restarts: true, way: Way::Push, kind: Kind::Planned },
    Component { joins: 100, turns: (10, 15), restarts: false, way: Way::Push, kind: Kind::Untangling },
];

/// The exit percent and the crowding cost of the first variants, which suit the most levels.
pub const FIRST_VARIANTS: [(u32, u32); 2] = [(50, 0), (90, 5)];

impl Component {
    pub fn suits(self, board: &BoardGraph) -> bool {
        match self.kind {
            Kind::Greedy => true,
            Kind::Planned => board.is_moderate(),
            Kind::Untangling => board.floor <= CRAMPED,
        }
    }

    pub fn turns(self, round: usize) -> usize {
        if round < HARD { self.turns.0 } else { self.turns.1 }
    }

    /// Each `variant` gives another strategy.
    pub fn strategy(self, variant: usize, board: &BoardGraph) -> Strategy {
        let plans = self.kind == Kind::Planned;
        let (exit_percent, crowding) = FIRST_VARIANTS[variant % FIRST_VARIANTS.len()];
        let heuristic = Heuristic {
            packs: self.kind != Kind::Untangling,
            storage: if plans { Storage::FarFromTargets } else { Storage::NearTargets },
            crowding,
            ..Heuristic::default()
        };
        let settings = plans.then_some(PlannerSettings { exit_percent, seed: variant as u64 });
        let first = Strategy { way: self.way, settings, heuristic };
        if variant < FIRST_VARIANTS.len() {
            first
        } else {
            first.varied(board, &mut Dice::new("strategy 5", variant as u64))
        }
    }
}

impl Strategy {
    /// Levels disagree on all of these. Each is drawn about as often as it helps.
    fn varied(self, board: &BoardGraph, dice: &mut Dice) -> Self {
        let Heuristic { packs, storage, .. } = self.heuristic;
        let heuristic = Heuristic {
            packs,
            storage: dice.pick(&[storage, storage, Storage::NearTargets]),
            crowding: dice.pick(&[0, 1, 5, 30]),
            clears_strays_early: dice.chance(2, 3),
            tangles: dice
                .pick(&[None, None, Some(0), Some(1), Some(1), Some(2)])
                .filter(|_| packs && board.is_moderate()),
            classes: dice.pick(&[
                Classes::Regions,
                Classes::Regions,
                Classes::Strays,
                Classes::Detours,
                Classes::Detours,
            ]),
            habits: Habits {
                prizes_novelty: dice.chance(1, 2),
                repeats: dice.pick(&[Repeats::OfSides, Repeats::OfCells]),
            },
        };
        let exit_percent = dice.pick(&[1, 1, 30, 50, 90]);
        Self { settings: self.settings.map(|settings| PlannerSettings { exit_percent, ..settings }), heuristic, ..self }
    }
}

// What each part of the solver costs, so that turns are shared fairly without a clock. A unit of work is about
// one cell visited. The figures are rough: they only have to keep one part from starving the others.

/// Work that counts as one expanded state.
const PER_STATE: usize = 256;

// Setting up, for each floor cell.
pub const SEARCH_PER_CELL: usize = 60;
pub const TREE_PER_CELL: usize = 20;
pub const LIVE_SQUARES_PER_CELL: usize = 30;
/// For each cell that may be a hotspot.
pub const HOTSPOT_PER_CELL: usize = 40;
/// For each target.
pub const PLANNER_PER_CELL: usize = 10;
/// For each step of a packing order.
pub const STAGE_PER_CELL: usize = 60;

// Visiting a position, beside the flood of its floor.
pub const SEARCH_STEP: usize = 50;
/// In the smaller searches, for a packing order or a dead core.
pub const SIDE_STEP: usize = 30;
pub const FREEZE_TEST_PER_BOX: usize = 4;

// Listing the hauls of one box, and each of those hauls.
pub const SCORED_BOX: usize = 20;
pub const SCORED_HAUL: usize = 10;
pub const CORE_BOX: usize = 30;
pub const CORE_HAUL: usize = 6;

/// Finding the progress of a position without one box, among `boxes`. Only a packing order makes
/// that a scan, and no level with a hundred boxes has one.
pub fn progress_work(boxes: usize) -> usize {
    3 * boxes.min(100)
}

/// Counts `work` as expanded states.
pub fn charge(meter: &mut Meter, work: usize) -> Result<(), Stop> {
    (0..work.div_ceil(PER_STATE)).try_for_each(|_| meter.expand())
}
