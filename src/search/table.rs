//! The nodes of a search, in the order they were found, with an index by their sets.

use super::bits::Bits;
use super::budget::{Meter, Stop};
use super::index::Index;

/// Where the boxes, or other pieces, stand, and what a search knows about that.
#[derive(Clone, Copy)]
pub(crate) struct Node<W, T> {
    pub boxes: W,
    pub known: T,
}

/// Several nodes may have the same boxes.
pub(crate) struct Table<W, T> {
    pub nodes: Vec<Node<W, T>>,
    index: Index,
}

/// Enough for most generator-sized searches, so that they never rebuild the index.
const FIRST_SLOTS: usize = 8192;

impl<W: Bits, T> Table<W, T> {
    pub fn new() -> Self {
        Self::with_slots(FIRST_SLOTS)
    }

    /// A table whose index starts with `slots`, a power of two.
    pub fn with_slots(slots: usize) -> Self {
        Self { nodes: Vec::with_capacity(slots / 4 / W::WORDS), index: Index::new(slots) }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
        self.index = Index::new(FIRST_SLOTS);
    }

    /// The number of a node with `boxes` that passes `test`.
    #[inline(always)]
    pub fn find(&self, boxes: W, test: impl Fn(&T) -> bool) -> Option<u32> {
        let matches = |number: usize| self.nodes[number].boxes == boxes && test(&self.nodes[number].known);
        self.index.find(boxes.hashed(), matches).ok().map(|number| number as u32)
    }

    /// Like [`find`](Self::find), but adds a node if there is none, and then returns `Err`.
    #[inline(always)]
    pub fn find_or_add(&mut self, boxes: W, test: impl Fn(&T) -> bool, known: impl FnOnce() -> T) -> Result<u32, u32> {
        if self.nodes.len() >= self.index.capacity() {
            self.grow();
        }
        let matches = |number: usize| self.nodes[number].boxes == boxes && test(&self.nodes[number].known);
        self.index.find(boxes.hashed(), matches).map(|number| number as u32).map_err(|vacancy| {
            self.index.fill(vacancy, self.nodes.len());
            self.nodes.push(Node { boxes, known: known() });
            self.nodes.len() as u32 - 1
        })
    }

    pub fn add(&mut self, boxes: W, known: T) -> u32 {
        let (Ok(number) | Err(number)) = self.find_or_add(boxes, |_| false, || known);
        number
    }

    #[cold]
    fn grow(&mut self) {
        self.index.grow(self.nodes.iter().map(|node| node.boxes.hashed()));
    }

    /// Asks the meter for the memory of the table with `more` nodes, beside `other_bytes`.
    #[inline(always)]
    pub fn reserve(&self, more: usize, other_bytes: usize, meter: &mut Meter) -> Result<(), Stop> {
        let nodes = self.nodes.len() + more;
        let index = if nodes >= self.index.capacity() { self.index.grown_bytes() } else { self.index.bytes() };
        meter.hold(index.saturating_add(nodes * size_of::<Node<W, T>>() + other_bytes), nodes)
    }
}

/// Lengthens `scratch` to at least `least`, for loops that write ahead of what they keep and so need no branch.
/// It never shrinks, so that it is filled only once.
#[inline(always)]
pub(crate) fn grow<T: Clone + Default>(scratch: &mut Vec<T>, least: usize) {
    if scratch.len() < least {
        scratch.resize(least, T::default());
    }
}
