//! The states that a classic search has seen.

use super::index::{Index, hash_words};
use super::{Cost, Meter, Space, Stop};

/// A state's number, in the order of storing. The start is 0.
pub(super) type StateId = usize;

/// Words in a block of rows. Blocks never move, so growth copies nothing and wastes little.
const BLOCK_WORDS: usize = 1 << 12;
/// The words that follow a state in its row: the link, and the two parts of its cost.
const EXTRA_WORDS: usize = 3;
/// The bit of the link that marks a closed node.
const CLOSED: u32 = 1 << 31;

/// A set of states, each with a cost, a link and a mark. It takes 12 bytes a state for those, and
/// 5 to 11 for the index.
pub(super) struct Store {
    width: usize,
    /// A block holds `1 << block_shift` rows.
    block_shift: u32,
    blocks: Vec<Vec<u32>>,
    index: Index,
    len: usize,
}

impl Store {
    /// A store that holds only `start`, at no cost.
    pub fn new(start: &[u32]) -> Self {
        let block_shift = (BLOCK_WORDS / (start.len() + EXTRA_WORDS)).max(1).ilog2();
        let mut store = Self { width: start.len(), block_shift, blocks: Vec::new(), index: Index::new(256), len: 0 };
        store.add(start, 0, Cost::default());
        store
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The memory that it needs to take one more state.
    pub fn bytes_with_one_more(&self) -> usize {
        let index = if self.len == self.index.capacity() { self.index.grown_bytes() } else { self.index.bytes() };
        let blocks = (self.len >> self.block_shift) + 1;
        index.saturating_add(blocks * self.block_words() * size_of::<u32>())
    }

    pub fn find(&self, state: &[u32]) -> Option<StateId> {
        self.index.find(hash(state), |node| self.state(node) == state).ok()
    }

    /// Adds a new `state` if the meter allows it, beside `other_bytes` that the search holds.
    pub fn try_add(
        &mut self,
        state: &[u32],
        parent: StateId,
        cost: Cost,
        other_bytes: usize,
        meter: &mut Meter,
    ) -> Result<StateId, Stop> {
        meter.hold(self.bytes_with_one_more().saturating_add(other_bytes), self.len + 1)?;
        Ok(self.add(state, parent, cost))
    }

    /// Adds a new `state`, open.
    pub fn add(&mut self, state: &[u32], link: usize, cost: Cost) -> StateId {
        let (node, width) = (self.len, self.width);
        if node == self.index.capacity() {
            let rows = self.blocks.iter().flat_map(|block| block.chunks(width + EXTRA_WORDS));
            self.index.grow(rows.map(|row| hash(&row[..width])));
        }
        if node >> self.block_shift == self.blocks.len() {
            self.blocks.push(Vec::with_capacity(self.block_words()));
        }
        let block = &mut self.blocks[node >> self.block_shift];
        block.extend_from_slice(state);
        block.extend([link as u32, cost.first, cost.tie_break]);
        self.index.add(hash(state), node);
        self.len += 1;
        node
    }

    /// Gives `node` a new link and cost, and opens it.
    pub fn reopen(&mut self, node: StateId, link: usize, cost: Cost) {
        self.extra_mut(node).copy_from_slice(&[link as u32, cost.first, cost.tie_break]);
    }

    /// Closes `node`, and says whether it was open.
    pub fn close(&mut self, node: StateId) -> bool {
        let was_open = self.is_open(node);
        self.extra_mut(node)[0] |= CLOSED;
        was_open
    }

    pub fn is_open(&self, node: StateId) -> bool {
        self.row(node)[self.width] & CLOSED == 0
    }

    pub fn state(&self, node: StateId) -> &[u32] {
        &self.row(node)[..self.width]
    }

    /// The parent of `node`; in iterative deepening, the round in which it was last seen.
    pub fn link(&self, node: StateId) -> usize {
        (self.row(node)[self.width] & !CLOSED) as usize
    }

    pub fn cost(&self, node: StateId) -> Cost {
        let row = self.row(node);
        Cost::new(row[self.width + 1], row[self.width + 2])
    }

    /// The solution that follows the links from the start to `node`, and then enters `goal`.
    pub fn spell(&self, space: &dyn Space, node: StateId, goal: &[u32]) -> String {
        let ancestors = std::iter::successors(Some(node), |&node| (node != 0).then(|| self.link(node)));
        let mut path: Vec<_> = ancestors.map(|node| self.state(node).to_vec()).collect();
        path.reverse();
        path.push(goal.to_vec());
        space.spell(&path)
    }

    fn block_words(&self) -> usize {
        (self.width + EXTRA_WORDS) << self.block_shift
    }

    fn locate(&self, node: StateId) -> (usize, usize) {
        (node >> self.block_shift, (node & ((1 << self.block_shift) - 1)) * (self.width + EXTRA_WORDS))
    }

    fn row(&self, node: StateId) -> &[u32] {
        let (block, start) = self.locate(node);
        &self.blocks[block][start..][..self.width + EXTRA_WORDS]
    }

    fn extra_mut(&mut self, node: StateId) -> &mut [u32] {
        let (block, start) = self.locate(node);
        &mut self.blocks[block][start + self.width..][..EXTRA_WORDS]
    }
}

fn hash(state: &[u32]) -> u64 {
    hash_words(state.chunks(2).map(|pair| pair.iter().fold(0, |word, &half| word << 32 | u64::from(half))))
}

/// The successors of one state, with the costs of the edges to them.
#[derive(Default)]
pub(super) struct Successors {
    states: Vec<u32>,
    costs: Vec<Cost>,
}

impl Successors {
    /// Expands `state`, in the memory that the `held` bytes leave.
    pub fn generate(
        &mut self,
        space: &mut dyn Space,
        state: &[u32],
        held: usize,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        meter.expand()?;
        self.states.clear();
        self.costs.clear();
        let room = meter.limits().memory.saturating_sub(held) / size_of::<u32>();
        let mut result = Ok(());
        space.successors(state, &mut |successor, cost| {
            if self.states.len() + successor.len() > room {
                result = Err(Stop::Memory);
            } else {
                self.states.extend_from_slice(successor);
                self.costs.push(cost);
            }
        });
        if space.has_overflowed() { Err(Stop::Memory) } else { result }
    }

    pub fn get(&self, index: usize) -> Option<(&[u32], Cost)> {
        let cost = *self.costs.get(index)?;
        let width = self.states.len() / self.costs.len();
        Some((&self.states[index * width..][..width], cost))
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&[u32], Cost)> {
        (0..self.costs.len()).filter_map(|index| self.get(index))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.states[..]) + size_of_val(&self.costs[..])
    }
}

/// The estimate for `state`. On a huge board one estimate is real work, so the clock is watched.
pub(super) fn estimate(space: &mut dyn Space, state: &[u32], meter: &mut Meter) -> Result<Option<Cost>, Stop> {
    meter.work(state.len() as u64 / 4)?;
    Ok(space.estimate(state))
}
