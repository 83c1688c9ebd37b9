//! Shares the budget among the strategies.

use super::board::{Board, Way};
use super::guide::Guide;
use super::search::{Search, Tree, Verdict};
use crate::search::{Meter, Stop};

/// Work that counts as one expanded state.
const WORK_PER_STATE: usize = 256;
/// Work in one strategy's turn.
const TURN: usize = 20_000;

pub fn run(board: &Board, meter: &mut Meter) -> Result<Verdict, Stop> {
    let mut search = Search::new(board);
    let mut trees = [Way::Push, Way::Pull].map(|way| search.plant(Guide::new(board, way)));
    loop {
        meter.hold(search.bytes() + trees.iter().map(Tree::bytes).sum::<usize>(), search.positions())?;
        for tree in &mut trees {
            while search.work < TURN {
                if let Some(verdict) = search.step(tree) {
                    return Ok(verdict);
                }
            }
            (0..std::mem::take(&mut search.work) / WORK_PER_STATE).try_for_each(|_| meter.expand())?;
        }
    }
}
