//! Where a lone box can travel among the walls and some boxes that stand still.

use super::barriers::Barriers;
use super::graph::{BoardGraph, Cell, CellMap, Sides, Way};
use super::position::Position;

/// The distance of a cell from which there is no route.
pub const FAR: u16 = u16::MAX;

pub struct Routes<'a> {
    board: &'a BoardGraph,
    /// For a box on each cell and the player on each side, the sides that the player can walk to.
    /// Empty if either cell is blocked.
    around: CellMap<[Sides; 4]>,
}

impl<'a> Routes<'a> {
    pub fn new(board: &'a BoardGraph, fixed: &[Cell]) -> Self {
        let (mut position, mut barriers) = (Position::new(board), Barriers::new(board));
        position.boxes.extend_from_slice(fixed);
        position.place_boxes();
        barriers.survey(&position);
        let mut around = board.map([Sides(0); 4]);
        for cell in board.cells().filter(|&cell| position.is_free(cell)) {
            for side in 0..4 {
                if around[cell][side] == Sides(0) && position.is_free(board.beside(cell, side)) {
                    let sides = barriers.cut(&position, cell, side).sides;
                    sides.iter().for_each(|side| around[cell][side] = sides);
                }
            }
        }
        Self { board, around }
    }

    /// The cell from which one step of `way` brings a box to `cell` with the player on `side`, and
    /// the sides that the player may start from.
    fn before(&self, way: Way, cell: Cell, side: usize) -> (Cell, Sides) {
        let (earlier, _) = self.board.shift(way.reversed(), cell, side);
        (earlier, self.around[earlier][side])
    }

    /// The fewest steps that bring a box to any of `targets`, by its cell and the player's side.
    pub fn distances(&self, way: Way, targets: &[Cell]) -> CellMap<[u16; 4]> {
        let mut distances = self.board.map([FAR; 4]);
        let mut queue = Vec::with_capacity(self.board.floor * 2);
        for &target in targets {
            distances[target] = [0; 4];
            queue.push((target, Sides::matching(|side| self.around[target][side] != Sides(0)), 0u16));
        }
        let mut next = 0;
        while let Some(&(cell, sides, distance)) = queue.get(next) {
            let distance = (distance + 1).min(FAR - 1);
            for side in sides.iter() {
                let (earlier, sides) = self.before(way, cell, side);
                if sides != Sides(0) && distances[earlier][side] == FAR {
                    sides.iter().for_each(|side| distances[earlier][side] = distance);
                    queue.push((earlier, sides, distance));
                }
            }
            next += 1;
        }
        distances
    }

    /// The fewest steps that bring a box to any of `targets`, with the player on the best side.
    pub fn nearest(&self, way: Way, targets: &[Cell]) -> CellMap<u16> {
        let (distances, mut nearest) = (self.distances(way, targets), self.board.map(FAR));
        self.board.cells().for_each(|cell| nearest[cell] = distances[cell].into_iter().fold(FAR, u16::min));
        nearest
    }

    /// The set of `targets` that a box can reach, by its cell and the player's side. Target `i` is
    /// bit `i % 64`.
    pub fn reachable(&self, way: Way, targets: &[Cell]) -> CellMap<[u64; 4]> {
        let mut reachable = self.board.map([0; 4]);
        let mut is_queued = self.board.map(false);
        let mut queue = std::collections::VecDeque::from(targets.to_vec());
        for (index, &target) in targets.iter().enumerate() {
            (reachable[target], is_queued[target]) = ([1 << (index % 64); 4], true);
        }
        while let Some(cell) = queue.pop_front() {
            is_queued[cell] = false;
            for side in (0..4).filter(|&side| self.around[cell][side] != Sides(0)) {
                let ((earlier, sides), found) = (self.before(way, cell, side), reachable[cell][side]);
                if sides != Sides(0) && found & !reachable[earlier][side] != 0 {
                    sides.iter().for_each(|side| reachable[earlier][side] |= found);
                    if !std::mem::replace(&mut is_queued[earlier], true) {
                        queue.push_back(earlier);
                    }
                }
            }
        }
        reachable
    }
}
