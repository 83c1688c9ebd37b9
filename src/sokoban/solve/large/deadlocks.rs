//! All the sound tests for a lost position, for one way of searching.

use super::frozen::FreezeTest;
use super::graph::{BoardGraph, Cell, CellMap, Sides, Way};
use super::live_squares::LiveSquares;
use super::position::Position;
use super::store::Store;
use super::strategy::{FREEZE_TEST_PER_BOX, LIVE_SQUARES_PER_CELL};

/// Cached live squares are forgotten when they hold more bytes than this.
const CACHE_BYTES: usize = 16 << 20;

pub struct Deadlocks<'a> {
    board: &'a BoardGraph,
    way: Way,
    freeze_test: FreezeTest,
    /// The sets of frozen boxes that the entries of `cache` belong to. The first is the empty set.
    frozen_sets: Store,
    cache: Vec<LiveSquares>,
    current: usize,
}

impl<'a> Deadlocks<'a> {
    pub fn new(board: &'a BoardGraph, way: Way) -> Self {
        let mut frozen_sets = Store::new(board);
        frozen_sets.insert(&[], Cell(0));
        let cache = vec![LiveSquares::new(board, way, &[])];
        Self { board, way, freeze_test: FreezeTest::new(board), frozen_sets, cache, current: 0 }
    }

    /// Whether the position is proved lost. If not, `live` describes it.
    pub fn is_dead(&mut self, position: &Position, work: &mut usize) -> bool {
        let (board, way) = (self.board, self.way);
        *work += FREEZE_TEST_PER_BOX * self.freeze_test.run(position, way, &self.cache[0].live);
        let frozen = &mut self.freeze_test.frozen;
        if frozen.iter().any(|&cell| !board.is_target(way, cell)) {
            return true;
        }
        frozen.sort_unstable();
        if self.cache.len() * board.ring.len() * LiveSquares::CELL_BYTES > CACHE_BYTES {
            self.cache.truncate(1);
            self.frozen_sets.clear();
            self.frozen_sets.insert(&[], Cell(0));
        }
        let (id, is_new) = self.frozen_sets.insert(frozen, Cell(0));
        if is_new {
            self.cache.push(LiveSquares::new(board, way, frozen));
            *work += LIVE_SQUARES_PER_CELL * board.floor;
        }
        self.current = id as usize;
        let loose = position.boxes.iter().copied().filter(|cell| frozen.binary_search(cell).is_err());
        !self.cache[self.current].can_place(board, loose)
    }

    /// The sides from which a box on each cell can still reach a target, in the position last tested.
    pub fn live(&self) -> &CellMap<Sides> {
        &self.cache[self.current].live
    }

    /// Whether the box on `cell` is frozen in the position last tested.
    pub fn is_frozen(&self, cell: Cell) -> bool {
        self.freeze_test.frozen.binary_search(&cell).is_ok()
    }

    pub fn bytes(&self) -> usize {
        self.cache.len() * self.board.ring.len() * LiveSquares::CELL_BYTES + self.frozen_sets.bytes()
    }
}
