//! Solves a huge but loose level by taking each box straight to the nearest free goal.
//!
//! A search lists the hauls of all boxes before each move, which takes quadratic time overall.

use super::board::{Board, Sides, Way};
use super::hauls::{Haul, Hauler, Landing};
use super::portfolio::charge;
use super::position::Position;
use crate::search::{Meter, Stop};

/// `None` if it gets stuck, which proves nothing.
pub fn run(board: &Board, meter: &mut Meter) -> Result<Option<Vec<Haul>>, Stop> {
    let (mut position, mut hauler, anywhere) = (Position::new(board), Hauler::new(board), board.map(Sides(15)));
    let (mut loose, mut hauls) = (board.targets(Way::Pull).to_vec(), Vec::new());
    position.set(&loose, board.player);
    position.find_regions();
    hauler.barriers.survey(&position);
    loose.retain(|&cell| !board.is_target(Way::Push, cell));
    // Short hauls go first, so that no box takes the goal that lies beside another.
    let mut range = 1;
    while !loose.is_empty() {
        let before = loose.len();
        for from in std::mem::take(&mut loose) {
            let regions = position.region_count();
            let is_home = |landing: &&Landing| board.is_target(Way::Push, landing.cell) && landing.regions <= regions;
            let landings = hauler.spread(&mut position, Way::Push, &anywhere, from, range);
            charge(meter, board.box_count() + 10 * landings.len())?;
            let Some(haul) = landings.iter().find(is_home).map(|landing| landing.haul(board, from)) else {
                loose.push(from);
                continue;
            };
            position.move_box(from, haul.to);
            position.settle(haul.player);
            position.find_regions();
            hauler.barriers.survey(&position);
            hauls.push(haul);
            charge(meter, board.floor)?;
        }
        if loose.len() == before {
            if range > 4 * board.floor {
                return Ok(None);
            }
            range *= 16;
        }
    }
    Ok(Some(hauls))
}
