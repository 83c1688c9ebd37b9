//! What is left of the level once frozen boxes count as walls.

use super::graph::{BoardGraph, Cell, CellMap, Sides, Way};
use super::routes::Routes;

pub struct LiveSquares {
    /// The sides from which a box on each cell can still be brought to a free target.
    pub live: CellMap<Sides>,
    /// The free targets that a box on each cell can reach.
    pub targets: CellMap<u64>,
}

impl LiveSquares {
    /// Bytes for each cell.
    pub const CELL_BYTES: usize = size_of::<Sides>() + size_of::<u64>();

    /// `frozen` is sorted.
    pub fn new(board: &BoardGraph, way: Way, frozen: &[Cell]) -> Self {
        let is_free = |target: &Cell| frozen.binary_search(target).is_err();
        let free: Vec<Cell> = board.targets(way).iter().copied().filter(is_free).collect();
        let routes = Routes::new(board, frozen);
        let (mut live, mut targets) = (board.map(Sides(0)), board.map(0));
        if board.is_moderate() {
            let reachable = routes.reachable(way, &free);
            for cell in board.cells() {
                live[cell] = Sides::matching(|side| reachable[cell][side] != 0);
                targets[cell] = reachable[cell].iter().fold(0, |all, some| all | some);
            }
        } else {
            let distances = routes.distances(way, &free);
            for cell in board.cells() {
                live[cell] = Sides::matching(|side| distances[cell][side] != super::routes::FAR);
            }
        }
        Self { live, targets }
    }

    /// Whether each of `boxes` can have a target of its own. Every solution pairs them so, hence a
    /// position without such a pairing is dead. On a huge board it only asks that each has some target.
    pub fn can_place(&self, board: &BoardGraph, mut boxes: impl Iterator<Item = Cell>) -> bool {
        if !board.is_moderate() {
            return boxes.all(|cell| self.live[cell] != Sides(0));
        }
        let mut pairing = Pairing::default();
        boxes.all(|cell| pairing.add(self.targets[cell]))
    }
}

/// A matching of boxes to at most 64 targets.
pub struct Pairing {
    /// For each taken target, the targets that its box could take.
    choices: [u64; 64],
    taken: u64,
}

impl Default for Pairing {
    fn default() -> Self {
        Self { choices: [0; 64], taken: 0 }
    }
}

impl Pairing {
    /// Finds one of `choices` for another box, moving earlier boxes aside if need be.
    pub fn add(&mut self, choices: u64) -> bool {
        self.augment(choices, &mut 0)
    }

    /// Recurses at most 64 deep, since each call tries a new target.
    fn augment(&mut self, choices: u64, tried: &mut u64) -> bool {
        let free = choices & !self.taken;
        if free != 0 {
            self.taken |= 1 << free.trailing_zeros();
            self.choices[free.trailing_zeros() as usize] = choices;
            return true;
        }
        while choices & !*tried != 0 {
            let target = (choices & !*tried).trailing_zeros() as usize;
            *tried |= 1 << target;
            if self.augment(self.choices[target], tried) {
                self.choices[target] = choices;
                return true;
            }
        }
        false
    }
}
