//! PI-corral pruning: a fenced-off area that must be opened, and can be opened now, goes first.
//!
//! ```text
//! #######
//! #.-$-@-    the box can only ever be pushed to the left, so nothing is gained by waiting
//! #######
//! ```
//!
//! A corral is a set of regions that the player cannot reach, with a fence of boxes that includes
//! all those beside them. Suppose that it is unfinished, and that whichever fence box moves first
//! can only be pushed into the corral, from a cell that the player reaches now. Every solution
//! makes such a push, and nothing before it touches the corral or is hindered by it. So that push
//! can be made first, and the other boxes need not be tried. This keeps the fewest pushes too.

use super::graph::{BoardGraph, Cell, CellMap, Sides, Way};
use super::position::Position;

/// The most regions tried as the seed of a corral, which bounds the time on huge levels.
const MOST_SEEDS: u16 = 16;

pub struct Corrals {
    is_member: CellMap<bool>,
    members: Vec<Cell>,
    openers: Vec<Cell>,
}

impl Corrals {
    pub fn new(board: &BoardGraph) -> Self {
        Self { is_member: board.map(false), members: Vec::new(), openers: Vec::new() }
    }

    /// Narrows `movers` to the boxes that open a corral, choosing the corral that leaves the fewest.
    pub fn narrow(&mut self, position: &Position, live: &CellMap<Sides>, movers: &mut Vec<Cell>) {
        for region in 2..=position.region_count().min(MOST_SEEDS) {
            if self.grow(position, live, region) && self.openers.len() < movers.len() {
                movers.clone_from(&self.openers);
            }
            self.members.drain(..).for_each(|cell| self.is_member[cell] = false);
        }
    }

    /// Adds to the region whatever stands in the way of the rule. Returns whether it then applies.
    fn grow(&mut self, position: &Position, live: &CellMap<Sides>, region: u16) -> bool {
        let board = position.board;
        self.openers.clear();
        self.add(position.region_cells(region)[0]);
        let mut next = 0;
        while let Some(&cell) = self.members.get(next) {
            next += 1;
            if position.is_free(cell) {
                board.neighbours(cell).into_iter().filter(|&to| !board.is_wall(to)).for_each(|to| self.add(to));
                continue;
            }
            let mut opens = false;
            for side in 0..4 {
                let (stand, to) = (board.beside(cell, side), board.beside(cell, side ^ 2));
                let is_fenced = self.is_member[stand] || (self.is_member[to] && !position.is_free(to));
                if board.is_wall(stand) || !live[to].has(side) || is_fenced {
                    continue;
                }
                if !position.reaches(stand) {
                    self.add(stand);
                } else if position.reaches(to) {
                    return false;
                } else {
                    self.add(to);
                    opens |= position.is_free(to);
                }
            }
            if opens {
                self.openers.push(cell);
            }
        }
        self.members.iter().any(|&cell| position.is_free(cell) == board.is_target(Way::Push, cell))
    }

    fn add(&mut self, cell: Cell) {
        if !std::mem::replace(&mut self.is_member[cell], true) {
            self.members.push(cell);
        }
    }
}
