//! Solves a huge but loose level by taking each box straight to the nearest free goal.
//!
//! A search lists the hauls of all boxes before each move, which takes quadratic time overall.

use super::graph::{BoardGraph, Sides, Way};
use super::hauls::{Haul, HaulFinder, Landing};
use super::position::Position;
use super::work::{SCORED_HAUL, charge};
use crate::search::{Meter, Stop};

/// How much further boxes look after a round that placed none; few rounds then cover any board.
const RANGE_GROWTH: usize = 16;

/// `None` if it gets stuck, which proves nothing.
pub fn run(board: &BoardGraph, meter: &mut Meter) -> Result<Option<Vec<Haul>>, Stop> {
    let (mut position, mut haul_finder, anywhere) =
        (Position::new(board), HaulFinder::new(board), board.map(Sides(15)));
    let (mut loose, mut hauls) = (board.targets(Way::Pull).to_vec(), Vec::new());
    position.set(&loose, board.player);
    position.find_regions();
    haul_finder.barriers.survey(&position);
    loose.retain(|&cell| !board.is_target(Way::Push, cell));
    // Short hauls go first, so that no box takes the goal that lies beside another.
    let mut range = 1;
    while !loose.is_empty() {
        let before = loose.len();
        for from in std::mem::take(&mut loose) {
            let regions = position.region_count();
            let is_home = |landing: &&Landing| board.is_target(Way::Push, landing.cell) && landing.regions <= regions;
            let landings = haul_finder.spread(&mut position, Way::Push, &anywhere, from, range);
            charge(meter, board.box_count() + SCORED_HAUL * landings.len())?;
            let Some(haul) = landings.iter().find(is_home).map(|landing| landing.haul(board, from)) else {
                loose.push(from);
                continue;
            };
            position.move_box(from, haul.to);
            position.settle(haul.player);
            position.find_regions();
            haul_finder.barriers.survey(&position);
            hauls.push(haul);
            charge(meter, board.floor)?;
        }
        if loose.len() == before {
            if range > 4 * board.floor {
                return Ok(None);
            }
            range *= RANGE_GROWTH;
        }
    }
    Ok(Some(hauls))
}
