//! Hotspots: cells where a box would keep another from some of its targets.

use super::graph::{BoardGraph, Cell, CellMap, Way};
use super::routes::Routes;
use super::work::HOTSPOT_PER_CELL;

/// A larger board gets no hotspots, since finding them takes quadratic time.
const MOST_CELLS: usize = 400;

pub struct Hotspots {
    /// The hotspots for a box on each cell.
    blockers: CellMap<Vec<Cell>>,
}

impl Hotspots {
    pub fn new(board: &BoardGraph, way: Way, work: &mut usize) -> Self {
        let reachable = |fixed: &[Cell]| Routes::new(board, fixed).reachable(way, board.targets(way));
        let any_side = |sets: [u64; 4]| sets.into_iter().fold(0, |all, some| all | some);
        let (open, mut blockers) = (reachable(&[]), board.map(Vec::new()));
        let loose = || board.cells().filter(|&cell| any_side(open[cell]) != 0 && !board.is_target(way, cell));
        for blocker in loose().filter(|_| board.floor <= MOST_CELLS) {
            *work += HOTSPOT_PER_CELL * board.floor;
            let blocked = reachable(&[blocker]);
            for cell in loose().filter(|&cell| cell != blocker && any_side(blocked[cell]) != any_side(open[cell])) {
                blockers[cell].push(blocker);
            }
        }
        Self { blockers }
    }

    /// Adds `change` to the `blocked_boxes` of each cell that would block a box on `cell`.
    pub fn add(&self, cell: Cell, change: i16, blocked_boxes: &mut CellMap<i16>) {
        self.blockers[cell].iter().for_each(|&blocker| blocked_boxes[blocker] += change);
    }
}
