//! One position, unpacked for study: its boxes, and the regions that they cut the floor into.

use super::graph::{BoardGraph, Cell, CellMap, Sides, Way};

const UNSEEN: u16 = 0;
const PLAYER: u16 = 1;
const BLOCKED: u16 = u16::MAX;

/// A reusable workspace. Regions are numbered from 1, the player's first.
pub struct Position<'a> {
    pub board: &'a BoardGraph,
    pub boxes: Vec<Cell>,
    /// The least cell that the player can reach.
    pub player: Cell,
    region: CellMap<u16>,
    /// The free cells, region by region.
    cells: Vec<Cell>,
    /// Where in `cells` each region ends, after a leading 0.
    ends: Vec<usize>,
}

impl<'a> Position<'a> {
    pub fn new(board: &'a BoardGraph) -> Self {
        let (region, cells) = (board.map(BLOCKED), vec![Cell(0); board.floor + 1]);
        let mut position = Self { board, boxes: Vec::new(), player: board.player, region, cells, ends: Vec::new() };
        position.place_boxes();
        position
    }

    /// Puts `boxes` on the board, and forgets the regions.
    pub fn place_boxes(&mut self) {
        (*self.region)[..self.board.floor].fill(UNSEEN);
        for &cell in &self.boxes {
            self.region[cell] = BLOCKED;
        }
        self.ends.clear();
        self.ends.push(0);
    }

    /// Puts `boxes` and the player on the board, and finds the player's region.
    pub fn settle(&mut self, player: Cell) {
        self.place_boxes();
        self.flood(player);
        self.player = self.region_cells(PLAYER).iter().copied().min().unwrap_or(player);
    }

    pub fn set(&mut self, boxes: &[Cell], player: Cell) {
        self.boxes.clear();
        self.boxes.extend_from_slice(boxes);
        self.settle(player);
    }

    /// Changes the list of boxes only; `settle` must follow.
    pub fn move_box(&mut self, from: Cell, to: Cell) {
        *self.boxes.iter_mut().find(|cell| **cell == from).expect("a move starts at a box") = to;
    }

    /// Numbers the regions that are not numbered yet.
    pub fn find_regions(&mut self) {
        let free = self.board.floor - self.boxes.len();
        for cell in self.board.cells() {
            if self.ends.last() == Some(&free) {
                break;
            }
            if self.region[cell] == UNSEEN {
                self.flood(cell);
            }
        }
    }

    /// Where the player may stand when a search of `way` starts. A level can end in any region.
    pub fn roots(&mut self, way: Way) -> Vec<Cell> {
        if way == Way::Push {
            return vec![self.board.player];
        }
        self.board.targets(Way::Push).clone_into(&mut self.boxes);
        self.place_boxes();
        self.find_regions();
        (1..=self.region_count()).map(|region| self.region_cells(region)[0]).collect()
    }

    fn flood(&mut self, from: Cell) {
        let number = self.ends.len() as u16;
        let mut next = self.ends[self.ends.len() - 1];
        let mut end = next + 1;
        let (cells, region) = (&mut self.cells[..], &mut *self.region);
        (cells[next], region[usize::from(from.0)]) = (from, number);
        while next < end {
            // Written without branches, which a maze would make unpredictable.
            for beside in self.board.neighbours(cells[next]) {
                let mark = &mut region[usize::from(beside.0)];
                let is_new = *mark == UNSEEN;
                *mark |= number * u16::from(is_new);
                cells[end] = beside;
                end += usize::from(is_new);
            }
            next += 1;
        }
        self.ends.push(end);
    }

    pub fn region_count(&self) -> u16 {
        self.ends.len() as u16 - 1
    }

    /// Whether the cell is free, but beyond the player's reach.
    #[inline]
    pub fn is_closed(&self, cell: Cell) -> bool {
        self.is_free(cell) && !self.reaches(cell)
    }

    pub fn region_cells(&self, region: u16) -> &[Cell] {
        &self.cells[self.ends[usize::from(region) - 1]..self.ends[usize::from(region)]]
    }

    /// The cells that the player can walk to.
    pub fn reach(&self) -> &[Cell] {
        self.region_cells(PLAYER)
    }

    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.region[cell] != BLOCKED
    }

    #[inline]
    pub fn has_box(&self, cell: Cell) -> bool {
        !self.is_free(cell) && !self.board.is_wall(cell)
    }

    #[inline]
    pub fn reaches(&self, cell: Cell) -> bool {
        self.region[cell] == PLAYER
    }

    /// The sides of `cell` that the player can walk to.
    pub fn sides_reached(&self, cell: Cell) -> Sides {
        let neighbours = self.board.neighbours(cell);
        Sides::matching(|side| self.reaches(neighbours[side]))
    }

    /// Takes the box off `cell` until `put`, leaving the regions as they are.
    pub fn lift(&mut self, cell: Cell) {
        self.region[cell] = UNSEEN;
    }

    pub fn put(&mut self, cell: Cell) {
        self.region[cell] = BLOCKED;
    }
}
