//! All the sound tests for a lost position, for one way of searching.

use super::board::{Board, Cell, Map, Sides, Way};
use super::frozen::Thaw;
use super::position::Position;
use super::store::Store;
use super::terrain::Terrain;

/// Cached terrains are forgotten when they hold more bytes than this.
const CACHE_BYTES: usize = 16 << 20;

pub struct Deadlocks<'a> {
    board: &'a Board,
    way: Way,
    thaw: Thaw,
    /// The sets of frozen boxes that `terrains` belong to. The first is the empty set.
    frozen_sets: Store,
    terrains: Vec<Terrain>,
    current: usize,
}

impl<'a> Deadlocks<'a> {
    pub fn new(board: &'a Board, way: Way) -> Self {
        let mut frozen_sets = Store::new(board);
        frozen_sets.insert(&[], Cell(0));
        let terrains = vec![Terrain::new(board, way, &[])];
        Self { board, way, thaw: Thaw::new(board), frozen_sets, terrains, current: 0 }
    }

    /// Whether the position is proved lost. If not, `live` describes it.
    pub fn is_dead(&mut self, position: &Position, work: &mut usize) -> bool {
        let (board, way) = (self.board, self.way);
        *work += 4 * self.thaw.run(position, way, &self.terrains[0].live);
        let frozen = &mut self.thaw.frozen;
        if frozen.iter().any(|&cell| !board.is_target(way, cell)) {
            return true;
        }
        frozen.sort_unstable();
        if self.terrains.len() * board.ring.len() * Terrain::CELL_BYTES > CACHE_BYTES {
            self.terrains.truncate(1);
            self.frozen_sets.clear();
            self.frozen_sets.insert(&[], Cell(0));
        }
        let (id, is_new) = self.frozen_sets.insert(frozen, Cell(0));
        if is_new {
            self.terrains.push(Terrain::new(board, way, frozen));
            *work += 30 * board.floor;
        }
        self.current = id as usize;
        let loose = position.boxes.iter().copied().filter(|cell| frozen.binary_search(cell).is_err());
        !self.terrains[self.current].can_place(board, loose)
    }

    /// The sides from which a box on each cell can still reach a target, in the position last tested.
    pub fn live(&self) -> &Map<Sides> {
        &self.terrains[self.current].live
    }

    /// Whether the box on `cell` is frozen in the position last tested.
    pub fn is_frozen(&self, cell: Cell) -> bool {
        self.thaw.frozen.binary_search(&cell).is_ok()
    }

    pub fn bytes(&self) -> usize {
        self.terrains.len() * self.board.ring.len() * Terrain::CELL_BYTES + self.frozen_sets.bytes()
    }
}
