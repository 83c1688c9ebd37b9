//! What each part of the solver costs, so that turns are shared fairly without a clock.
//!
//! A unit of work is about one cell visited. The figures are rough: they only have to keep one part
//! from starving the others.

use crate::search::{Meter, Stop};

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
pub fn progress(boxes: usize) -> usize {
    3 * boxes.min(100)
}

/// Counts `work` as expanded states.
pub fn charge(meter: &mut Meter, work: usize) -> Result<(), Stop> {
    (0..work.div_ceil(PER_STATE)).try_for_each(|_| meter.expand())
}
