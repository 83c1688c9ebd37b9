//! The nodes of a search, in the order they were found, with an index by their boxes.

use hashbrown::HashTable;

use super::bits::Bits;
use crate::search::{Meter, Stop};

/// A set of boxes and what a search knows about it.
#[derive(Clone, Copy)]
pub(super) struct Node<W, T> {
    pub boxes: W,
    pub known: T,
}

/// Several nodes may have the same boxes. The index holds only their numbers, five bytes a slot.
pub(super) struct Table<W, T> {
    pub nodes: Vec<Node<W, T>>,
    index: HashTable<u32>,
}

/// Enough for most generator-sized searches, so that they never rebuild the index.
const FIRST_CAPACITY: usize = 3584;

impl<W: Bits, T> Table<W, T> {
    pub fn new() -> Self {
        let nodes = Vec::with_capacity(FIRST_CAPACITY / W::WORDS);
        Self { nodes, index: HashTable::with_capacity(FIRST_CAPACITY) }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.index.clear();
    }

    /// The number of a node with `boxes` that passes `test`.
    #[inline(always)]
    pub fn find(&self, boxes: W, test: impl Fn(&T) -> bool) -> Option<u32> {
        let matches = |&number: &u32| {
            let node = &self.nodes[number as usize];
            node.boxes == boxes && test(&node.known)
        };
        self.index.find(boxes.scrambled(), matches).copied()
    }

    #[inline(always)]
    pub fn add(&mut self, boxes: W, known: T) -> u32 {
        let number = self.nodes.len() as u32;
        self.index.insert_unique(boxes.scrambled(), number, |&other| self.nodes[other as usize].boxes.scrambled());
        self.nodes.push(Node { boxes, known });
        number
    }

    pub fn bytes(&self) -> usize {
        self.nodes.len() * size_of::<Node<W, T>>() + self.index.allocation_size()
    }

    /// Makes room for `more` nodes, if the meter allows that beside `other_bytes`.
    #[inline(always)]
    pub fn reserve(&mut self, more: usize, other_bytes: usize, meter: &mut Meter) -> Result<(), Stop> {
        let other_bytes = other_bytes + more * size_of::<Node<W, T>>();
        if self.nodes.len() + more > self.index.capacity() {
            self.rebuild(self.nodes.len() + more, other_bytes, meter)?;
        }
        meter.hold(self.bytes() + other_bytes, self.nodes.len())
    }

    /// Frees the old index first, so that two never coexist, and reads the nodes in order.
    #[cold]
    fn rebuild(&mut self, capacity: usize, other_bytes: usize, meter: &mut Meter) -> Result<(), Stop> {
        if capacity > u32::MAX as usize / 2 {
            return Err(Stop::Memory);
        }
        meter.hold(self.bytes() + self.index.allocation_size() + other_bytes, self.nodes.len())?;
        self.index = HashTable::new();
        self.index = HashTable::with_capacity(capacity);
        let hash = |&number: &u32| self.nodes[number as usize].boxes.scrambled();
        for number in 0..self.nodes.len() as u32 {
            self.index.insert_unique(hash(&number), number, hash);
            if number % 4096 == 0 {
                meter.poll()?;
            }
        }
        Ok(())
    }
}
