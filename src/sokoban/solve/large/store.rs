//! Numbers positions. They are compared in full, so no proof rests on a hash.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::graph::{BoardGraph, Cell};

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
    pub fn new(board: &BoardGraph) -> Self {
        Self { words: (PLAYER_BITS + board.floor).div_ceil(64), keys: Vec::new(), table: HashTable::new() }
    }

    /// The position's number, and whether it is new.
    pub fn insert(&mut self, boxes: &[Cell], player: Cell) -> (Id, bool) {
        let (start, words, id) = (self.keys.len(), self.words, self.len() as Id);
        self.keys.resize(start + words, 0);
        let (keys, key) = self.keys.split_at_mut(start);
        key[0] = player.0.into();
        set_bits(key, boxes);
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

    /// The argument for `has_all`.
    pub fn mask(&self, boxes: &[Cell]) -> Vec<u64> {
        let mut mask = vec![0; self.words];
        set_bits(&mut mask, boxes);
        mask
    }

    #[inline]
    pub fn has_all(&self, id: Id, mask: &[u64]) -> bool {
        self.keys[id as usize * self.words..].iter().zip(mask).fold(0, |missing, (key, mask)| missing | mask & !key)
            == 0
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

fn set_bits(key: &mut [u64], boxes: &[Cell]) {
    for cell in boxes {
        let bit = PLAYER_BITS + usize::from(cell.0);
        key[bit / 64] |= 1 << (bit % 64);
    }
}

/// The memory that a vector holds.
pub fn bytes_of<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}
