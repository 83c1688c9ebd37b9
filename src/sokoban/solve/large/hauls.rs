//! Hauls: all the ways to move one box any distance while the others stand still.

use super::barriers::Barriers;
use super::graph::{BoardGraph, Cell, CellMap, Sides, Way};
use super::position::Position;

/// The most hauls listed for one position. Only very large levels come near it.
const HAULS_PER_POSITION: usize = 20_000;
/// With more boxes than this, a haul is one step, since finding the barriers anew for each box
/// takes quadratic time.
const MOST_BOXES: usize = 400;

/// A move of one box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Haul {
    pub from: Cell,
    pub to: Cell,
    /// Where the player ends.
    pub player: Cell,
}

/// A place that a box can be hauled to.
#[derive(Clone, Copy)]
pub struct Landing {
    pub cell: Cell,
    /// The sides of the box that the player can then walk to.
    pub sides: Sides,
    /// The side that the player made the last step from.
    pub side: u8,
    /// The regions of the resulting position.
    pub regions: u16,
    /// The ways around a wall that are closed in the resulting position.
    pub detours: u16,
    pub steps: u16,
    /// The index of the landing one step earlier.
    pub previous: u32,
}

impl Landing {
    pub fn haul(&self, board: &BoardGraph, from: Cell) -> Haul {
        Haul { from, to: self.cell, player: board.beside(self.cell, usize::from(self.side)) }
    }
}

/// Lists hauls, reusing its buffers.
pub struct HaulFinder {
    pub barriers: Barriers,
    visited: CellMap<Sides>,
    landings: Vec<Landing>,
}

impl HaulFinder {
    pub fn new(board: &BoardGraph) -> Self {
        Self { barriers: Barriers::new(board), visited: board.map(Sides(0)), landings: Vec::new() }
    }

    /// Where the box on `from` can go, nearest first, after one entry for where it stands. It only
    /// enters a cell with the player on a side in `live`. Every single step is always included.
    /// `barriers` must have surveyed the position.
    pub fn landings(&mut self, position: &mut Position, way: Way, live: &CellMap<Sides>, from: Cell) -> &[Landing] {
        let boxes = position.board.box_count();
        self.spread(position, way, live, from, if boxes > MOST_BOXES { 1 } else { HAULS_PER_POSITION / boxes })
    }

    /// Like `landings`, but goes on from the first `limit` of them.
    pub fn spread(
        &mut self,
        position: &mut Position,
        way: Way,
        live: &CellMap<Sides>,
        from: Cell,
        limit: usize,
    ) -> &[Landing] {
        let board = position.board;
        let sides = position.sides_reached(from);
        self.landings.clear();
        self.landings.push(Landing { cell: from, sides, side: 0, regions: 0, detours: 0, steps: 0, previous: 0 });
        let can_leave = |side: &usize| {
            let (to, needed) = board.shift(way, from, *side);
            position.is_free(needed) && live[to].has(*side)
        };
        let Some(side) = sides.iter().find(can_leave) else { return &self.landings };
        if limit > 1 {
            self.barriers.lift(position, from);
        }
        let regions = position.region_count().saturating_sub(self.barriers.cut(position, from, side).regions.into());
        position.lift(from);
        self.visited[from] = sides;
        let mut next = 0;
        while next < self.landings.len().min(limit) {
            let Landing { cell, sides, steps, .. } = self.landings[next];
            for side in sides.iter() {
                let (to, needed) = board.shift(way, cell, side);
                if Sides(live[to].0 & !self.visited[to].0).has(side) && position.is_free(needed) {
                    let cut = self.barriers.cut(position, to, side);
                    self.visited[to].0 |= cut.sides.0;
                    self.landings.push(Landing {
                        cell: to,
                        sides: cut.sides,
                        side: side as u8,
                        regions: regions + u16::from(cut.regions),
                        detours: self.barriers.detours + u16::from(cut.detours),
                        steps: steps.saturating_add(1),
                        previous: next as u32,
                    });
                }
            }
            next += 1;
        }
        position.put(from);
        for landing in &self.landings {
            self.visited[landing.cell] = Sides(0);
        }
        &self.landings
    }
}
