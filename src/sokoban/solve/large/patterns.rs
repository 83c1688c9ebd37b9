//! Dead cores, and the test whether a position contains one.

use super::graph::{BoardGraph, Cell, CellMap};
use super::position::Position;
use super::store::{Id, Store};

/// Boxes that are dead when the player is in a certain region.
#[derive(Clone)]
pub struct Pattern {
    /// The boxes, as a key of a store.
    mask: Vec<u64>,
    /// One bit for each cell.
    region: Vec<u64>,
}

impl Pattern {
    pub fn new(core: &Position, store: &Store) -> Self {
        let mut region = vec![0; core.board.floor.div_ceil(64)];
        core.reach().iter().for_each(|cell| region[usize::from(cell.0 / 64)] |= 1 << (cell.0 % 64));
        Self { mask: store.mask(&core.boxes), region }
    }

    #[inline]
    pub fn matches(&self, store: &Store, id: Id) -> bool {
        let Cell(player) = store.player(id);
        store.has_all(id, &self.mask) && self.region[usize::from(player / 64)] >> (player % 64) & 1 != 0
    }
}

pub struct Patterns {
    /// Each pattern is filed under one of its boxes.
    by_box: CellMap<Vec<Pattern>>,
    bytes: usize,
}

impl Patterns {
    pub fn new(board: &BoardGraph) -> Self {
        Self { by_box: board.map(Vec::new()), bytes: 0 }
    }

    pub fn add(&mut self, boxes: &[Cell], pattern: Pattern) {
        self.bytes += 2 * (size_of::<Pattern>() + size_of_val(&pattern.mask[..]));
        if let Some(&cell) = boxes.iter().min_by_key(|&&cell| self.by_box[cell].len()) {
            self.by_box[cell].push(pattern);
        }
    }

    /// Whether the stored position, which has `boxes`, contains a pattern.
    pub fn any_in(&self, store: &Store, id: Id, boxes: &[Cell], work: &mut usize) -> bool {
        boxes.iter().any(|&cell| {
            *work += self.by_box[cell].len() / 2;
            self.by_box[cell].iter().any(|pattern| pattern.matches(store, id))
        })
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }
}
