//! Finds some solution of a level that is too large for an exact search.
//!
//! Several feature-space searches, forward and backward, take turns ([`portfolio`]) and meet in one
//! table ([`search`]). Each is complete: [`deadlocks`] and [`corral`] drop only what is proved
//! useless, while [`ordering`] and the packing order from [`planner`] only decide what comes first.
//! Short, fast [`dives`] get about half of the time on a level that lasts.

mod barriers;
mod cores;
mod corral;
mod deadlocks;
mod dives;
mod frontier;
mod frozen;
mod graph;
mod hauls;
mod live_squares;
mod ordering;
mod packing_order;
mod planner;
mod portfolio;
mod position;
mod routes;
mod search;
mod shorten;
mod steps;
mod store;
mod strategy;
mod tangle;
#[cfg(test)]
mod tests;
mod transpositions;

use super::exact;
use crate::search::{Meter, Objective, Outcome, Stop};
use crate::sokoban::Level;
use crate::sokoban::bitboard::{Bits, Board, Frame, Matching, in_smallest_word};
use graph::{BoardGraph, Sides, Way};
use hauls::{Haul, HaulFinder, Landing};
use position::Position;
use routes::Routes;
use search::{FeatureSearch, Verdict};
use strategy::{SCORED_HAUL, charge};

/// A level with at most this many floor cells that resists a first try is so crowded that features
/// tell little. It goes to the exact search, which visits positions many times faster.
const TINY_FLOOR: usize = 50;
/// The widest word on which the exact search has that lead.
const FAST_BITS: usize = 128;
/// The first try, which solves most such levels, and the exact search's share of what it leaves.
const FIRST_TRY_STATES: u64 = 20_000;
const FIRST_TRY_PERCENT: u32 = 20;
const EXACT_PERCENT: u32 = 70;
/// On a huge level the greedy pass is the better hope, so it may take the larger share.
const GREEDY_PERCENT: u32 = 60;
/// Joining hauls leaves the rest of the budget for spelling them out.
const JOINING_PERCENT: u32 = 50;
/// On a wider word, the bound by matching would take longer than many a search.
const MATCHING_BITS: usize = 2048;

/// Any solution in LURD, with a lower bound on the pushes.
pub(in crate::sokoban) fn solve(level: &Level, threads: usize, meter: &mut Meter) -> Outcome<String> {
    if level.is_solved() {
        return Outcome::Solved { solution: String::new(), lower_bound: 0 };
    }
    let Some(board) = BoardGraph::new(level) else { return Outcome::Unsolvable };
    let mut proved = 0;
    let found = if board.floor <= TINY_FLOOR && Frame::of(level).bits() <= FAST_BITS {
        match meter.stage(FIRST_TRY_PERCENT, FIRST_TRY_STATES, |meter| find_solution(&board, 1, meter)) {
            Err(_) => match meter.stage(EXACT_PERCENT, u64::MAX, |meter| exact::solve(level, Objective::Pushes, meter))
            {
                Outcome::Optimal(solution) => {
                    proved = solution.bytes().filter(u8::is_ascii_uppercase).count() as u32;
                    Ok(Some(solution))
                }
                Outcome::Unsolvable => Ok(None),
                unfinished => {
                    proved = unfinished.lower_bound().unwrap_or(0);
                    find_solution(&board, threads, meter)
                }
            },
            decided => decided,
        }
    } else {
        find_solution(&board, threads, meter)
    };
    match found {
        Ok(Some(solution)) => Outcome::Solved { solution, lower_bound: lower_bound(level, &board).max(proved) },
        Ok(None) => Outcome::Unsolvable,
        Err(stop) => Outcome::Unknown { stop, lower_bound: lower_bound(level, &board).max(proved) },
    }
}

fn find_solution(board: &BoardGraph, threads: usize, meter: &mut Meter) -> Result<Option<String>, Stop> {
    meter.hold(FeatureSearch::workspace_bytes(board), 0)?;
    meter.expand()?;
    if !board.is_moderate()
        && let Ok(Some(hauls)) = meter.stage(GREEDY_PERCENT, u64::MAX, |meter| solve_greedily(board, meter))
    {
        return steps::spell(board, &hauls, meter).map(Some);
    }
    match portfolio::run(board, threads, meter)? {
        Verdict::Solved(mut hauls) => {
            // A spent budget only leaves the solution longer.
            meter.stage(JOINING_PERCENT, u64::MAX, |meter| shorten::shorten(board, &mut hauls, meter)).ok();
            steps::spell(board, &hauls, meter).map(Some)
        }
        Verdict::Unsolvable { positions } => {
            meter.exhausted(positions);
            Ok(None)
        }
    }
}

/// The pushes that the boxes would need if each were alone on the board.
fn lower_bound(level: &Level, board: &BoardGraph) -> u32 {
    fn by_matching<W: Bits>(level: &Level, frame: Frame) -> Option<u32> {
        let board = Board::<W>::new(level, frame);
        Matching::new(&board.floor, board.goals).bound(board.boxes)
    }
    let nearest = Routes::new(board, &[]).nearest(Way::Push, board.targets(Way::Push));
    let by_nearest = board.targets(Way::Pull).iter().map(|&cell| u32::from(nearest[cell])).sum();
    let frame = Frame::of(level);
    let matched = (frame.bits() <= MATCHING_BITS).then(|| in_smallest_word!(frame.bits(), by_matching(level, frame)));
    matched.flatten().unwrap_or(0).max(by_nearest)
}

/// How much further boxes look after a round that placed none; few rounds then cover any board.
const RANGE_GROWTH: usize = 16;

/// Solves a huge but loose level by taking each box straight to the nearest free goal; a search lists the hauls
/// of all boxes before each move, which takes quadratic time overall. `None` if it gets stuck, which proves nothing.
fn solve_greedily(board: &BoardGraph, meter: &mut Meter) -> Result<Option<Vec<Haul>>, Stop> {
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
