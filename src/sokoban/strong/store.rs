//! Numbers positions. They are compared in full, so no proof rests on a hash.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::board::{Board, Cell};

/// The number of a stored position, counted from 0.
pub type Id = u32;

/// Bits of a key that hold the player's cell. One bit for each floor cell follows.
const PLAYER_BITS: usize = 16;

pub struct Store {
    words: usize,
    keys: Vec<u64>,
    table: HashTable<Id>,
}

impl Store {
    pub fn new(board: &Board) -> Self {
        Self { words: (PLAYER_BITS + board.floor).div_ceil(64), keys: Vec::new(), table: HashTable::new() }
    }

    /// The position's number, and whether it is new.
    pub fn insert(&mut self, boxes: &[Cell], player: Cell) -> (Id, bool) {
        let (start, words, id) = (self.keys.len(), self.words, self.len() as Id);
        self.keys.resize(start + words, 0);
        let (keys, key) = self.keys.split_at_mut(start);
        key[0] = player.0.into();
        for cell in boxes {
            let bit = PLAYER_BITS + usize::from(cell.0);
            key[bit / 64] |= 1 << (bit % 64);
        }
        let key_of = |&id: &Id| &keys[id as usize * words..][..words];
        let hash = |key: &[u64]| FxBuildHasher.hash_one(key);
        match self.table.entry(hash(key), |id| key_of(id).iter().eq(key.iter()), |id| hash(key_of(id))) {
            Entry::Occupied(known) => {
                let id = *known.get();
                self.keys.truncate(start);
                (id, false)
            }
            Entry::Vacant(slot) => {
                slot.insert(id);
                (id, true)
            }
        }
    }

    /// Fills `boxes` in reading order, and returns the player's cell.
    pub fn read(&self, id: Id, boxes: &mut Vec<Cell>) -> Cell {
        let key = &self.keys[id as usize * self.words..][..self.words];
        boxes.clear();
        for (index, &word) in key.iter().enumerate() {
            let mut bits = if index == 0 { word >> PLAYER_BITS << PLAYER_BITS } else { word };
            while bits != 0 {
                boxes.push(Cell((index * 64 + bits.trailing_zeros() as usize - PLAYER_BITS) as u16));
                bits &= bits - 1;
            }
        }
        self.player(id)
    }

    pub fn player(&self, id: Id) -> Cell {
        Cell(self.keys[id as usize * self.words] as u16)
    }

    pub fn len(&self) -> usize {
        self.table.len()
    }

    pub fn clear(&mut self) {
        self.keys.clear();
        self.table.clear();
    }

    pub fn bytes(&self) -> usize {
        bytes_of(&self.keys) + self.table.allocation_size()
    }
}

/// The memory that a vector holds.
pub fn bytes_of<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}
