//! Learns deadlocks of a few boxes, however far apart, from positions that the search dwells on.
//!
//! A box that can get to a target, perhaps after the others have made room, is taken away, over and
//! over. If a core of boxes is left of which none ever gets to a target, it is dead. Further boxes
//! could only hinder it, so every position that contains it, with the player in the same region, is
//! dead too.

use super::deadlocks::Deadlocks;
use super::graph::{BoardGraph, Cell, Way};
use super::hauls::HaulFinder;
use super::position::Position;
use super::store::Store;
use super::work::{CORE_BOX, CORE_HAUL, SIDE_STEP};

/// A search for one box that gets away gives up after this many positions.
const MOST_POSITIONS: usize = 100;

enum Escape {
    /// These boxes, by their index, get to a target.
    By(Vec<usize>),
    Never,
    Undecided,
}

pub struct Cores<'a> {
    way: Way,
    position: Position<'a>,
    haul_finder: HaulFinder,
    /// Cores that were examined before.
    examined: Store,
    seen: Store,
}

impl<'a> Cores<'a> {
    pub fn new(board: &'a BoardGraph, way: Way) -> Self {
        let (examined, seen) = (Store::new(board), Store::new(board));
        Self { way, position: Position::new(board), haul_finder: HaulFinder::new(board), examined, seen }
    }

    /// A dead part of `whole` that was not found before.
    pub fn find(&mut self, whole: &Position, deadlocks: &mut Deadlocks, work: &mut usize) -> Option<&Position<'a>> {
        let mut core = self.shrink(whole.boxes.clone(), whole.player, deadlocks, work)?;
        // Frozen boxes on targets often play no part, and the core is more general without them.
        let board = whole.board;
        let loose: Vec<Cell> = core.iter().copied().filter(|&cell| !board.is_target(self.way, cell)).collect();
        if loose.len() < core.len() {
            core = self.shrink(loose, whole.player, deadlocks, work).unwrap_or(core);
        }
        self.position.set(&core, whole.player);
        Some(&self.position)
    }

    fn shrink(
        &mut self,
        mut core: Vec<Cell>,
        player: Cell,
        deadlocks: &mut Deadlocks,
        work: &mut usize,
    ) -> Option<Vec<Cell>> {
        loop {
            self.position.set(&core, player);
            if !self.examined.insert(&core, self.position.player).1 {
                return None;
            }
            match self.search(&core, player, deadlocks, work) {
                Escape::By(boxes) => boxes.into_iter().rev().for_each(|index| _ = core.remove(index)),
                Escape::Never => return Some(core),
                Escape::Undecided => return None,
            }
        }
    }

    /// Breadth first, over single steps. Each box keeps its index.
    fn search(&mut self, core: &[Cell], player: Cell, deadlocks: &mut Deadlocks, work: &mut usize) -> Escape {
        let (board, position, way) = (self.position.board, &mut self.position, self.way);
        let mut queue = [core, &[player]].concat();
        let mut next = 0;
        self.seen.clear();
        while let Some((&player, boxes)) = queue.get(next..=next + core.len()).and_then(<[Cell]>::split_last) {
            next += core.len() + 1;
            position.set(boxes, player);
            *work += board.floor + SIDE_STEP;
            if !self.seen.insert(boxes, position.player).1 || deadlocks.is_dead(position, work) {
                continue;
            }
            if self.seen.len() > MOST_POSITIONS || boxes.iter().all(|&cell| board.is_target(way, cell)) {
                return Escape::Undecided;
            }
            self.haul_finder.barriers.survey(position);
            let mut escaped = Vec::new();
            for index in 0..core.len() {
                let from = position.boxes[index];
                let landings = self.haul_finder.landings(position, way, deadlocks.live(), from);
                *work += CORE_BOX + CORE_HAUL * landings.len();
                if !deadlocks.is_frozen(from) && landings.iter().any(|landing| board.is_target(way, landing.cell)) {
                    escaped.push(index);
                }
                for landing in landings[1..].iter().take_while(|landing| landing.steps == 1) {
                    let start = queue.len();
                    queue.extend_from_slice(&position.boxes);
                    queue[start + index] = landing.cell;
                    queue.push(landing.haul(board, from).player);
                }
            }
            if !escaped.is_empty() {
                return Escape::By(escaped);
            }
        }
        Escape::Never
    }

    pub fn bytes(&self) -> usize {
        self.examined.bytes() + self.seen.bytes()
    }
}
