//! Finds some solution of a level that is too large for an exact search.

mod barriers;
mod board;
mod corral;
mod deadlocks;
mod frontier;
mod frozen;
mod guide;
mod hauls;
mod portfolio;
mod position;
mod routes;
mod search;
mod steps;
mod store;
mod terrain;

use super::Level;
use crate::search::{Meter, Outcome};
use board::{Board, Way};
use routes::Routes;
use search::Verdict;

/// Any solution in LURD, with a lower bound on the pushes.
pub(super) fn solve(level: &Level, _threads: usize, meter: &mut Meter) -> Outcome<String> {
    if level.is_solved() {
        return Outcome::Solved { solution: String::new(), lower_bound: 0 };
    }
    let Some(board) = Board::new(level) else { return Outcome::Unsolvable };
    let nearest = Routes::new(&board, &[]).nearest(Way::Push, board.targets(Way::Push));
    let lower_bound = board.targets(Way::Pull).iter().map(|&cell| u32::from(nearest[cell])).sum();
    match portfolio::run(&board, meter) {
        Ok(Verdict::Solved(hauls)) => {
            let (mut porter, mut pushes) = (steps::Porter::new(&board), Vec::new());
            hauls.into_iter().try_for_each(|haul| porter.play(haul, &mut pushes)).expect("the hauls are legal");
            Outcome::Solved { solution: steps::spell(&board, &pushes), lower_bound }
        }
        Ok(Verdict::Unsolvable) => Outcome::Unsolvable,
        Err(stop) => Outcome::Unknown { stop, lower_bound },
    }
}
