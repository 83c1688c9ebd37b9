//! The search for a board of one word, where generators spend their time.
//!
//! Mispredicted branches cost more than anything else in so small a search. So this one floods the
//! region after every pull, new or not, many at once in vector registers. A position is then known
//! in full before it is looked up, and is added or updated by the same instructions.

use std::hint::select_unpredictable;

use super::WayToWin;
use crate::game::Direction;
use crate::search::{Meter, Node, Stop};
use crate::sokoban::bitboard::simd::{self, Instructions, Task, VECTOR_WIDTH};
use crate::sokoban::bitboard::{Bits, Cell, Floor, Mover, Puller};

/// Positions whose pulls are listed at once.
const BATCH: usize = 64;
const FIRST_SLOTS: usize = 4096;
/// The index has at least this many slots for each position, so that few lookups need a second.
const SLOTS_PER_POSITION: usize = 4;

/// The cells onto which one position can pull a box in one direction.
#[derive(Clone, Copy)]
struct PullGroup {
    cells: u64,
    position: u32,
    /// How far the player's next cell is, as a rotation of the word.
    stride: u32,
}

/// Pulls, field by field so that they load into vector registers.
struct Pulls<W> {
    boxes: Vec<W>,
    /// The player's cell, until it is flooded.
    regions: Vec<W>,
    /// The position pulled from, and the cell that the box is pulled onto.
    origins: Vec<(u32, Cell)>,
}

pub(super) struct Lockstep<W> {
    floor: Floor<W>,
    /// Number 0 stands for no position, and those from `count` on are spare.
    nodes: Vec<Node<W, WayToWin<W>>>,
    count: usize,
    slots: Vec<u32>,
    pulls: Pulls<W>,
}

/// The search of one room. The compiler vectorises it unaided.
struct RoomSearch<'a, W> {
    search: &'a mut Lockstep<W>,
    floor: &'a Floor<W>,
    goals: W,
    allowed: W,
    most: usize,
    meter: &'a mut Meter,
}

impl<W: Bits> Task for RoomSearch<'_, W> {
    type Output = Result<bool, Stop>;

    #[inline(always)]
    fn run(self, _: impl Instructions) -> Self::Output {
        self.search.run_portably(self.floor, self.goals, self.allowed, self.most, self.meter)
    }
}

impl<W: Bits> Lockstep<W> {
    const SPARE: Node<W, WayToWin<W>> =
        Node { boxes: W::EMPTY, known: WayToWin { region: W::EMPTY, openers: W::EMPTY, pushes: 0, box_changes: 0 } };

    pub fn new() -> Self {
        let (floor, pulls) =
            (Floor::new(W::EMPTY, 1, W::EMPTY), Pulls { boxes: Vec::new(), regions: Vec::new(), origins: Vec::new() });
        Self { floor, nodes: vec![Self::SPARE], count: 1, slots: vec![0; FIRST_SLOTS], pulls }
    }

    pub fn run(
        &mut self,
        floor: &Floor<W>,
        goals: W,
        allowed: W,
        most: usize,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        simd::run(RoomSearch { search: self, floor, goals, allowed, most, meter })
    }

    #[inline(always)]
    pub fn run_portably(
        &mut self,
        floor: &Floor<W>,
        goals: W,
        allowed: W,
        most: usize,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        self.start(floor, goals);
        let puller = Puller::new(floor, allowed);
        let mut groups = [PullGroup { cells: 0, position: 0, stride: 0 }; 4 * BATCH];
        let mut waiting = 1..self.count;
        while !waiting.is_empty() && self.positions().len() <= most {
            let batch = waiting.start..waiting.end.min(waiting.start + BATCH);
            waiting.start = batch.end;
            meter.expand_many(batch.len() as u64)?;
            let listed = self.list_pulls(&puller, batch, goals.count() as usize, &mut groups);
            self.reserve(listed, meter)?;
            let elements =
                self.pulls.regions.as_chunks_mut::<VECTOR_WIDTH>().0.iter_mut().zip(self.pulls.boxes.as_chunks().0);
            for (regions, boxes) in elements.take(listed.div_ceil(VECTOR_WIDTH)) {
                floor.flood_together(regions, boxes);
            }
            self.enter(listed);
            // A batch stays within one layer, so that its positions' box changes are final.
            if waiting.is_empty() {
                waiting.end = self.count;
            }
        }
        Ok(self.positions().len() <= most)
    }

    pub fn positions(&self) -> &[Node<W, WayToWin<W>>] {
        &self.nodes[1..self.count]
    }

    #[inline]
    pub fn way(&self, boxes: W, player: Cell) -> Option<&WayToWin<W>> {
        let number = self.slots[find(&self.slots, &self.nodes, boxes, self.floor.region(W::one(player), boxes))];
        (number != 0).then(|| &self.nodes[number as usize].known)
    }

    fn start(&mut self, floor: &Floor<W>, goals: W) {
        // The next room is much like the last, so most of its index is kept.
        let slots = (SLOTS_PER_POSITION * self.count).next_power_of_two().clamp(FIRST_SLOTS, self.slots.len());
        (self.floor, self.count) = (*floor, 1);
        for region in floor.regions(goals) {
            self.nodes.resize(self.nodes.len().max(self.count + 1), Self::SPARE);
            self.nodes[self.count] = Node { boxes: goals, known: WayToWin { region, ..Self::SPARE.known } };
            self.count += 1;
        }
        self.index(slots);
    }

    fn index(&mut self, slots: usize) {
        self.slots.clear();
        self.slots.resize(slots, 0);
        for (number, node) in self.nodes[..self.count].iter().enumerate().skip(1) {
            let slot = find(&self.slots, &self.nodes, node.boxes, node.known.region);
            self.slots[slot] = number as u32;
        }
    }

    /// Makes room for `more` positions and a spare.
    #[inline(always)]
    fn reserve(&mut self, more: usize, meter: &mut Meter) -> Result<(), Stop> {
        let nodes = self.count + more + 1;
        let slots = (SLOTS_PER_POSITION * nodes).next_power_of_two().max(self.slots.len());
        meter.hold(nodes * size_of::<Node<W, WayToWin<W>>>() + slots * size_of::<u32>(), self.count)?;
        if nodes > self.nodes.len() {
            self.nodes.resize(nodes, Self::SPARE);
        }
        if slots > self.slots.len() {
            self.index(slots);
        }
        Ok(())
    }

    /// Fills `pulls` with those of the positions in `batch`, and returns how many there are.
    #[inline(always)]
    fn list_pulls(
        &mut self,
        puller: &Puller<W>,
        batch: std::ops::Range<usize>,
        boxes: usize,
        groups: &mut [PullGroup; 4 * BATCH],
    ) -> usize {
        let strides = [0, 1, 2, 3].map(|side| self.floor.beside(64, Direction::ALL[side]) % 64);
        let mut count = 0;
        for (position, node) in batch.clone().zip(&self.nodes[batch]) {
            for (cells, stride) in puller.sets(node.boxes, node.known.region).into_iter().zip(strides) {
                groups[count % (4 * BATCH)] = PullGroup { cells: cells.word(0), position: position as u32, stride };
                count += usize::from(cells.any());
            }
        }
        let (Pulls { boxes: after, regions, origins }, room) = (&mut self.pulls, count * boxes + VECTOR_WIDTH);
        if after.len() < room {
            after.resize(room, W::EMPTY);
            regions.resize(room, W::EMPTY);
            origins.resize(room, (0, 0));
        }
        let mut listed = 0;
        while count > 0 {
            let round = std::mem::take(&mut count);
            let pulls = after[listed..][..round].iter_mut().zip(&mut regions[listed..]).zip(&mut origins[listed..]);
            for (index, ((after, region), origin)) in pulls.enumerate() {
                let group @ PullGroup { cells, position, stride } = groups[index % (4 * BATCH)];
                let onto = cells & cells.wrapping_neg();
                *after = self.nodes[position as usize].boxes ^ W::from_words(|_| onto | onto.rotate_right(stride));
                *region = W::from_words(|_| onto.rotate_left(stride));
                *origin = (position, cells.trailing_zeros());
                groups[count % (4 * BATCH)] = PullGroup { cells: cells ^ onto, ..group };
                count += usize::from(cells != onto);
            }
            listed += round;
        }
        regions[listed..][..VECTOR_WIDTH].fill(W::EMPTY);
        listed
    }

    /// Adds the positions after the first `listed` pulls, or offers them the new way.
    #[inline(always)]
    fn enter(&mut self, listed: usize) {
        let (nodes, slots, Pulls { boxes, regions, origins }) = (&mut self.nodes[..], &mut self.slots[..], &self.pulls);
        let mut count = self.count;
        for ((&boxes, &region), &(origin, onto)) in boxes[..listed].iter().zip(regions).zip(origins) {
            let onward = nodes[origin as usize].known;
            let (pushes, box_changes) =
                (onward.pushes + 1, onward.box_changes + u32::from(!(onward.openers & !boxes).any()));
            let slot = find(slots, nodes, boxes, region);
            nodes[count] = Node { boxes, known: WayToWin { region, openers: W::EMPTY, pushes, box_changes } };
            let is_new = slots[slot] == 0;
            let number = select_unpredictable(is_new, count as u32, slots[slot]);
            (slots[slot], count) = (number, count + usize::from(is_new));
            nodes[number as usize].known.offer(pushes, box_changes, W::one(onto));
        }
        self.count = count;
    }
}

/// The slot that has the position, or else the empty one for it.
#[inline(always)]
fn find<W: Bits>(slots: &[u32], nodes: &[Node<W, WayToWin<W>>], boxes: W, region: W) -> usize {
    let mut slot =
        ((boxes ^ W::from_words(|_| region.word(0).rotate_left(29))).hashed() >> 32) as usize & (slots.len() - 1);
    loop {
        let node = &nodes[slots[slot] as usize];
        let difference = ((node.boxes ^ boxes) | (node.known.region ^ region)).word(0);
        // One test for both ends, so that being new or known is no branch.
        if std::hint::black_box(difference.min(slots[slot].into())) == 0 {
            return slot;
        }
        slot = (slot + 1) & (slots.len() - 1);
    }
}
