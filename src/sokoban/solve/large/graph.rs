//! The floor of a level as a small graph of numbered cells.

use std::ops::{Deref, DerefMut, Index, IndexMut};

use crate::game::Spot;
use crate::sokoban::{Level, Tile};

/// A floor cell, or a whole island of touching walls. The floor comes first, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub u16);

/// A value for each cell.
#[derive(Clone, Default)]
pub struct CellMap<T>(Vec<T>);

impl<T> Index<Cell> for CellMap<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell.0)]
    }
}

impl<T> IndexMut<Cell> for CellMap<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell.0)]
    }
}

impl<T> Deref for CellMap<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for CellMap<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

/// A set of the four sides of a cell, numbered like `Direction`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sides(pub u8);

impl Sides {
    pub fn matching(test: impl Fn(usize) -> bool) -> Self {
        Self((0..4).fold(0, |bits, side| bits | u8::from(test(side)) << side))
    }

    pub fn has(self, side: usize) -> bool {
        self.0 >> side & 1 != 0
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let side = (self.0 != 0).then(|| self.0.trailing_zeros() as usize & 3)?;
            self.0 &= self.0 - 1;
            Some(side)
        })
    }
}

/// The end that a search starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// From the start to the goals.
    Push,
    /// From the goals to the start.
    Pull,
}

impl Way {
    pub fn reversed(self) -> Self {
        if self == Self::Push { Self::Pull } else { Self::Push }
    }
}

/// The floor, the targets and the start: what never changes during a search.
#[derive(Clone)]
pub struct BoardGraph {
    /// The number of floor cells.
    pub floor: usize,
    /// The eight cells around each cell, clockwise from the left. A wall is surrounded by itself.
    pub ring: CellMap<[Cell; 8]>,
    /// Where the player starts.
    pub player: Cell,
    /// Where each floor cell lies.
    pub spots: Vec<Spot>,
    targets: [Vec<Cell>; 2],
    is_target: [CellMap<bool>; 2],
}

/// The most floor cells on which an analysis of quadratic time takes a small part of a second.
const MODERATE_FLOOR: usize = 1500;

const RING: [(isize, isize); 8] = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];

impl BoardGraph {
    /// `None` if a box or a goal beyond the player's floor makes the level unsolvable.
    pub fn new(level: &Level) -> Option<Self> {
        if level.cells.iter().any(|square| square.tile != Tile::Floor && square.has_box != square.is_goal) {
            return None;
        }
        let size = level.size;
        let around = |spot: Spot, (down, right): (isize, isize)| {
            let beside = Spot::new(spot.row.wrapping_add_signed(down), spot.column.wrapping_add_signed(right));
            size.contains(beside).then_some(beside)
        };
        let floor: Vec<Spot> = level.floor().collect();
        let mut numbers = vec![None; size.area()];
        for (number, &spot) in floor.iter().enumerate() {
            numbers[size.index(spot)] = Some(Cell(number as u16));
        }
        let (mut islands, mut stack) = (Vec::new(), Vec::new());
        for index in 0..size.area() {
            if numbers[index].is_none() {
                let island = Cell((floor.len() + islands.len()) as u16);
                islands.push([island; 8]);
                stack.push(size.spot(index));
                while let Some(spot) = stack.pop() {
                    if numbers[size.index(spot)].is_none() {
                        numbers[size.index(spot)] = Some(island);
                        let ring = RING.iter().filter_map(|&offset| around(spot, offset));
                        stack.extend(ring.filter(|&beside| numbers[size.index(beside)].is_none()));
                    }
                }
            }
        }
        let cell = |spot: Option<Spot>| spot.and_then(|spot| numbers[size.index(spot)]).expect("floor is walled in");
        let rings = floor.iter().map(|&spot| RING.map(|offset| cell(around(spot, offset))));
        let ring = CellMap(rings.chain(islands).collect());
        let is_target = [Level::is_goal, Level::has_box].map(|test| {
            CellMap((0..ring.len()).map(|index| floor.get(index).is_some_and(|&spot| test(level, spot))).collect())
        });
        let cells = || (0..floor.len() as u16).map(Cell);
        let targets = [0, 1].map(|way| cells().filter(|&cell| is_target[way][cell]).collect());
        let player = cell(Some(level.player));
        Some(Self { floor: floor.len(), ring, player, spots: floor, targets, is_target })
    }

    /// The same floor with another start and other goals, each in reading order.
    pub fn between(&self, boxes: Vec<Cell>, player: Cell, goals: Vec<Cell>) -> Self {
        let (targets, mut is_target) = ([goals, boxes], [self.map(false), self.map(false)]);
        for (cells, marks) in targets.iter().zip(&mut is_target) {
            cells.iter().for_each(|&cell| marks[cell] = true);
        }
        Self { player, targets, is_target, ..self.clone() }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.floor as u16).map(Cell)
    }

    pub fn map<T: Clone>(&self, value: T) -> CellMap<T> {
        CellMap(vec![value; self.ring.len()])
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        usize::from(cell.0) >= self.floor
    }

    #[inline]
    pub fn beside(&self, cell: Cell, side: usize) -> Cell {
        self.ring[cell][side * 2]
    }

    #[inline]
    pub fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        let ring = &self.ring[cell];
        [ring[0], ring[2], ring[4], ring[6]]
    }

    /// Where the box on `cell` goes when the player moves it from `side`, and the one cell that
    /// must be free for that. The player ends on the same side of the box.
    #[inline]
    pub fn shift(&self, way: Way, cell: Cell, side: usize) -> (Cell, Cell) {
        match way {
            Way::Push => (self.beside(cell, side ^ 2), self.beside(cell, side ^ 2)),
            Way::Pull => (self.beside(cell, side), self.beside(self.beside(cell, side), side)),
        }
    }

    /// The player's steps from `from` to each cell of the empty board.
    pub fn walking_distances(&self, from: Cell) -> CellMap<u16> {
        let (mut distances, mut queue) = (self.map(u16::MAX), std::collections::VecDeque::from([(from, 0)]));
        while let Some((cell, distance)) = queue.pop_front() {
            if !self.is_wall(cell) && distances[cell] == u16::MAX {
                distances[cell] = distance;
                queue.extend(self.neighbours(cell).map(|beside| (beside, distance + 1)));
            }
        }
        distances
    }

    /// Where a search of this way must bring the boxes.
    pub fn targets(&self, way: Way) -> &[Cell] {
        &self.targets[way as usize]
    }

    pub fn is_target(&self, way: Way, cell: Cell) -> bool {
        self.is_target[way as usize][cell]
    }

    /// Whether the board is small enough for the analyses that take quadratic time or a bit for each box.
    pub fn is_moderate(&self) -> bool {
        self.box_count() <= u64::BITS as usize && self.floor <= MODERATE_FLOOR
    }

    pub fn box_count(&self) -> usize {
        self.targets[0].len()
    }
}
