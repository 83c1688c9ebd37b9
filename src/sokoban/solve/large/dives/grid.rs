//! The floor as a bitboard of any length, so that one copy of the code serves all levels.

use crate::search::bits::Bits;
use crate::sokoban::solve::large::barriers::has_one_gap;
use crate::sokoban::solve::large::graph::{BoardGraph, Cell, CellMap, Sides, Way};

const WORDS: usize = 16;
/// With more boxes, keeping their assignment takes too long.
const MOST_BOXES: usize = 128;
pub const PLACES: usize = 64 * WORDS;

/// A cell, by its bit.
pub type Place = usize;

/// A set of places. The first word and those after the board's last stay empty, so shifts need no special cases.
#[derive(Clone, Copy, Default)]
pub struct Set(pub [u64; WORDS]);

impl Set {
    #[inline]
    pub fn has(&self, place: Place) -> bool {
        self.0[place / 64 % WORDS] >> (place % 64) & 1 != 0
    }

    #[inline]
    pub fn flip(&mut self, place: Place) {
        self.0[place / 64 % WORDS] ^= 1 << (place % 64);
    }

    #[inline]
    pub fn insert(&mut self, place: Place) {
        self.0[place / 64 % WORDS] |= 1 << (place % 64);
    }

    /// Word `index` of the places that have a member `distance` before them.
    #[inline]
    fn raised(&self, index: usize, distance: usize) -> u64 {
        self.0[index] << distance | self.0[index - 1] >> (64 - distance)
    }

    #[inline]
    fn lowered(&self, index: usize, distance: usize) -> u64 {
        self.0[index] >> distance | self.0[index + 1] << (64 - distance)
    }
}

/// A position.
#[derive(Clone, Copy)]
pub struct Layout {
    pub boxes: Set,
    pub free: Set,
    /// The player's region.
    pub reach: Set,
}

impl Layout {
    /// Adds or removes a box, leaving `reach` as it is.
    #[inline]
    pub fn flip(&mut self, place: Place) {
        self.boxes.flip(place);
        self.free.flip(place);
    }
}

/// One push or pull: the place of the box, and the side that the player stands on.
#[derive(Clone, Copy)]
pub struct Step(pub u16);

impl Step {
    pub fn new(place: Place, side: usize) -> Self {
        Self((4 * place + side) as u16)
    }

    pub fn place(self) -> Place {
        usize::from(self.0 / 4)
    }

    pub fn side(self) -> usize {
        usize::from(self.0 % 4)
    }
}

/// Adds a word to a hash. It is the same on every machine, since it steers the search.
#[inline]
pub fn mix(hash: u64, word: u64) -> u64 {
    let product = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    product ^ product >> 32
}

#[inline]
pub fn hash(words: &[u64]) -> u64 {
    mix(words.iter().copied().fold(1, mix), 0)
}

/// The members in word `index` of a set.
#[inline]
pub fn places(index: usize, word: u64) -> impl Iterator<Item = Place> {
    word.cells().map(move |bit| 64 * index + bit as usize)
}

pub struct Grid {
    words: usize,
    /// The length of a row, with one wall. It is below 32, so a step of two rows stays within the next word.
    stride: usize,
    pub floor: Set,
    place: CellMap<u16>,
    cell: Vec<Cell>,
    /// Whether rows and columns are exchanged, to keep the rows short.
    is_transposed: bool,
}

impl Grid {
    /// `None` if the level is too large.
    pub fn new(board: &BoardGraph) -> Option<Self> {
        let (top, left) = (board.spots[0].row, board.spots.iter().map(|spot| spot.column).min()?);
        let height = board.spots.last()?.row + 1 - top;
        let width = board.spots.iter().map(|spot| spot.column).max()? + 1 - left;
        let (stride, is_transposed) = (width.min(height) + 1, width > height);
        let words = (stride * width.max(height)).div_ceil(64);
        if words > WORDS - 2 || board.box_count() > MOST_BOXES {
            return None;
        }
        let (floor, place, cell) = (Set::default(), board.map(0), vec![Cell(0); PLACES]);
        let mut grid = Self { words, stride, floor, place, cell, is_transposed };
        for (cell, spot) in board.cells().zip(&board.spots) {
            let (row, column) = (spot.row - top, spot.column - left);
            let place = 64 + if is_transposed { column * stride + row } else { row * stride + column };
            grid.floor.insert(place);
            (grid.place[cell], grid.cell[place]) = (place as u16, cell);
        }
        Some(grid)
    }

    pub fn place(&self, cell: Cell) -> Place {
        self.place[cell].into()
    }

    #[inline]
    pub fn cell(&self, place: Place) -> Cell {
        self.cell[place]
    }

    /// About what a flood costs, with what goes with it.
    pub fn flood_work(&self) -> usize {
        16 + 4 * self.words
    }

    /// The indices of the words in use. The `min` changes nothing, but lets the compiler drop bounds checks.
    #[inline]
    pub fn span(&self) -> std::ops::Range<usize> {
        1..1 + self.words.min(WORDS - 2)
    }

    #[inline]
    pub fn build(&self, mut word: impl FnMut(usize) -> u64) -> Set {
        let mut set = Set::default();
        self.span().for_each(|index| set.0[index] = word(index));
        set
    }

    #[inline]
    pub fn any(&self, word: impl Fn(usize) -> u64) -> bool {
        self.span().fold(0, |all, index| all | word(index)) != 0
    }

    #[inline]
    pub fn first(&self, word: impl Fn(usize) -> u64) -> Option<Place> {
        self.span().find_map(|index| places(index, word(index)).next())
    }

    pub fn set(&self, cells: &[Cell]) -> Set {
        let mut set = Set::default();
        cells.iter().for_each(|&cell| set.insert(self.place[cell].into()));
        set
    }

    /// In reading order.
    pub fn cells(&self, set: &Set) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.span().for_each(|index| places(index, set.0[index]).for_each(|place| cells.push(self.cell[place])));
        cells.sort_unstable();
        cells
    }

    #[inline]
    pub fn without(&self, boxes: &Set) -> Set {
        self.build(|index| self.floor.0[index] & !boxes.0[index])
    }

    pub fn layout(&self, boxes: Set, player: Cell) -> Layout {
        let free = self.without(&boxes);
        Layout { boxes, free, reach: self.region(self.place(player), &free) }
    }

    pub fn hash(&self, layout: &Layout) -> u64 {
        mix(hash(&layout.boxes.0[self.span()]), hash(&layout.reach.0[self.span()]).rotate_left(1))
    }

    /// The position after a legal step.
    #[inline]
    pub fn play(&self, way: Way, before: &Layout, step: Step) -> Layout {
        let (mut after, from, to) = (*before, step.place(), self.shift(way, step));
        after.flip(from);
        after.flip(to);
        if before.reach.has(to) {
            if !self.cuts_nothing(to, &after.free) {
                after.reach = self.region(self.beside(to, step.side()), &after.free);
                return after;
            }
            after.reach.flip(to);
        }
        // The region has lost nothing else, and can only grow where the box was.
        after.reach.insert(from);
        self.flood(&mut after.reach, &after.free, 1 << (from / 64));
        after
    }

    /// For each place, the square of this `radius` around it, as far as it lies in the words before, at and after it.
    pub fn windows(&self, radius: usize) -> Vec<[u64; 3]> {
        let mut windows = vec![[0; 3]; 64 * self.span().end];
        for (place, window) in windows.iter_mut().enumerate().filter(|(place, _)| self.floor.has(*place)) {
            for row in 0..=2 * radius {
                for column in 0..=2 * radius {
                    let bit = (64 + place % 64 + row * self.stride + column).wrapping_sub(radius * (self.stride + 1));
                    if let Some(word) = window.get_mut(bit / 64) {
                        *word |= 1 << (bit % 64);
                    }
                }
            }
        }
        windows
    }

    #[inline]
    pub fn beside(&self, place: Place, side: usize) -> Place {
        place.wrapping_add([usize::MAX, self.stride.wrapping_neg(), 1, self.stride][side & 3])
    }

    /// Where the box goes.
    #[inline]
    pub fn shift(&self, way: Way, step: Step) -> Place {
        self.beside(step.place(), if way == Way::Push { step.side() ^ 2 } else { step.side() })
    }

    /// For each side, the places from which a box moved from that side stays `live`.
    pub fn exits(&self, board: &BoardGraph, way: Way, live: &CellMap<Sides>) -> [Set; 4] {
        let mut exits = [Set::default(); 4];
        for cell in board.cells() {
            for side in 0..4 {
                let to = board.shift(way, cell, side).0;
                if live[to].has(side) && !board.is_wall(board.beside(cell, side)) {
                    exits[side ^ usize::from(self.is_transposed)].insert(self.place[cell].into());
                }
            }
        }
        exits
    }

    /// Word `index` of the places that have a member of `set` on each side.
    #[inline]
    fn sides(&self, set: &Set, index: usize) -> [u64; 4] {
        [set.raised(index, 1), set.raised(index, self.stride), set.lowered(index, 1), set.lowered(index, self.stride)]
    }

    #[inline]
    pub fn around(&self, set: &Set, index: usize) -> u64 {
        self.sides(set, index).into_iter().fold(0, |all, some| all | some)
    }

    /// Word `index` of the places from which a box could be moved, by the player's side.
    #[inline]
    pub fn steps(&self, way: Way, exits: &[Set; 4], free: &Set, reach: &Set, index: usize) -> [u64; 4] {
        let (stand, far) = (self.sides(reach, index), 2 * self.stride);
        let room = match way {
            Way::Push => {
                let [left, up, right, down] = self.sides(free, index);
                [right, down, left, up]
            }
            Way::Pull => {
                [free.raised(index, 2), free.raised(index, far), free.lowered(index, 2), free.lowered(index, far)]
            }
        };
        std::array::from_fn(|side| stand[side] & room[side] & exits[side].0[index])
    }

    /// The same for any side.
    #[inline]
    pub fn movable(&self, way: Way, exits: &[Set; 4], free: &Set, reach: &Set, index: usize) -> u64 {
        self.steps(way, exits, free, reach, index).into_iter().fold(0, |all, some| all | some)
    }

    /// Spreads `set` through `free`. Only the words with a bit in `dirty` can have anything to add.
    pub fn flood(&self, set: &mut Set, free: &Set, mut dirty: u32) {
        let (stride, back) = (self.stride, 64 - self.stride);
        while dirty != 0 {
            let index = dirty.trailing_zeros() as usize % WORDS;
            let (before, after) = (index.wrapping_sub(1) % WORDS, (index + 1) % WORDS);
            dirty &= dirty - 1;
            let (mut word, open) = (set.0[index], free.0[index]);
            loop {
                let known = word;
                // The carry of an addition runs along a whole row.
                word |= (open.wrapping_add(word) ^ open | word >> 1 | word << stride | word >> stride) & open;
                word |= (word >> 1 | word << stride | word >> stride) & open;
                if word == known {
                    break;
                }
            }
            set.0[index] = word;
            let up = (word << 63 | word << back) & free.0[before] & !set.0[before];
            let down = (word >> 63 | word >> back) & free.0[after] & !set.0[after];
            set.0[before] |= up;
            set.0[after] |= down;
            dirty |= u32::from(up != 0) << before | u32::from(down != 0) << after;
        }
    }

    pub fn all_words(&self) -> u32 {
        (2 << self.words) - 2
    }

    #[inline]
    pub fn region(&self, from: Place, free: &Set) -> Set {
        let mut set = Set::default();
        set.insert(from);
        self.flood(&mut set, free, 1 << (from / 64));
        set
    }

    /// Whether a box on `place` leaves the cells around it joined to each other.
    #[inline]
    fn cuts_nothing(&self, place: Place, free: &Set) -> bool {
        let row = |middle: Place| {
            let (index, shift) = ((middle - 1) / 64, (middle - 1) % 64);
            ((u128::from(free.0[(index + 1) % WORDS]) << 64 | u128::from(free.0[index % WORDS])) >> shift) as usize & 7
        };
        let (above, own, below) = (row(place - self.stride), row(place), row(place + self.stride));
        let ring = own & 1 | above << 1 | (own & 4) << 2 | (below & 4) << 3 | (below & 2) << 5 | (below & 1) << 7;
        has_one_gap(ring as u8)
    }
}
