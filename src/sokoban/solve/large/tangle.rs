//! How tangled a position is: take away each box that can be hauled to a target, over and over, and
//! count those that stay. Packing the free boxes first often leaves no room to untangle the rest.

use super::graph::{BoardGraph, Cell, CellMap, Sides, Way};
use super::hauls::{HaulFinder, Landing};
use super::position::Position;
use super::store::{Store, bytes_of};
use super::strategy::{CORE_BOX, CORE_HAUL, SIDE_STEP};

/// The counts are forgotten when they hold more bytes than this.
const CACHE_BYTES: usize = 16 << 20;

pub struct Tangles<'a> {
    way: Way,
    position: Position<'a>,
    haul_finder: HaulFinder,
    /// The boxes that stay so far. Those on targets always do, but are not counted.
    staying: Vec<Cell>,
    /// Most moves leave the tangle as it is, so the count of each is kept.
    known: Store,
    counts: Vec<u16>,
}

impl<'a> Tangles<'a> {
    pub fn new(board: &'a BoardGraph, way: Way) -> Self {
        let (position, haul_finder) = (Position::new(board), HaulFinder::new(board));
        Self { way, position, haul_finder, staying: Vec::new(), known: Store::new(board), counts: Vec::new() }
    }

    pub fn start(&mut self, position: &Position) {
        self.staying.clone_from(&position.boxes);
    }

    /// Takes note of the `landings` of one box of that position.
    pub fn note(&mut self, landings: &[Landing]) {
        if gets_home(self.position.board, self.way, landings) {
            self.staying.retain(|&cell| cell != landings[0].cell);
        }
    }

    pub fn count(&mut self, player: Cell, live: &CellMap<Sides>, work: &mut usize) -> u16 {
        if self.bytes() > CACHE_BYTES {
            (self.known, self.counts) = (Store::new(self.position.board), Vec::new());
        }
        let (board, way, position) = (self.position.board, self.way, &mut self.position);
        let count = loop {
            let loose = self.staying.iter().filter(|&&cell| !board.is_target(way, cell)).count() as u16;
            if loose == 0 {
                break 0;
            }
            position.set(&self.staying, player);
            *work += board.floor + SIDE_STEP;
            if let (id, false) = self.known.insert(&self.staying, position.player) {
                break self.counts[id as usize];
            }
            self.haul_finder.barriers.survey(position);
            self.staying.retain(|&from| {
                board.is_target(way, from) || {
                    let landings = self.haul_finder.landings(position, way, live, from);
                    *work += CORE_BOX + CORE_HAUL * landings.len();
                    !gets_home(board, way, landings)
                }
            });
            if self.staying.len() == position.boxes.len() {
                break loose;
            }
        };
        self.counts.resize(self.known.len(), count);
        count
    }

    pub fn bytes(&self) -> usize {
        self.known.bytes() + bytes_of(&self.counts)
    }
}

fn gets_home(board: &BoardGraph, way: Way, landings: &[Landing]) -> bool {
    landings.iter().position(|landing| board.is_target(way, landing.cell)).is_some_and(|index| index > 0)
}
