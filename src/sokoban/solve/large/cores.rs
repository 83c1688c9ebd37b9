//! Learns deadlocks of a few boxes, however far apart, from positions that the search dwells on.
//!
//! A box that can get to a target, perhaps after the others have made room, is taken away, over and
//! over. If a core of boxes is left of which none ever gets to a target, it is dead. Further boxes
//! could only hinder it, so every position that contains it, with the player in the same region, is
//! dead too.

use super::deadlocks::Deadlocks;
use super::graph::{BoardGraph, Cell, CellMap, Way};
use super::hauls::HaulFinder;
use super::position::Position;
use super::store::{Id, Store};
use super::strategy::{CORE_BOX, CORE_HAUL, SIDE_STEP};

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

/// The dead cores that have been learnt.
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
