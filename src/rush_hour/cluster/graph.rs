//! The positions around a start and the slides between them, found one layer of moves at a time.
//!
//! Released revisions rest on what is a fact about the jam: which layers a call finishes, their
//! positions, the order of neighbours, and [`Graph::compare`]. The numbering may change.

use std::cmp::Ordering;
use std::ops::Range;

use super::jam::Jam;
use super::slots::{SlotTables, as_shuts, slides, toggled, with_width};
use crate::search::{Meter, Stop, hash_words};

/// The distance of a position from which the level cannot be solved.
const NEVER: u32 = u32::MAX;

const VACANT: u32 = u32::MAX;
const FIRST_TABLE: usize = 1 << 12;
/// Up to this many positions, a table fits the cache even if it is only an eighth full.
const CACHED_POSITIONS: usize = 1 << 14;
/// Words of positions expanded between two checks of the limits.
const BATCH: usize = 48;

/// Why a graph stopped growing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rush_hour) enum Halt {
    /// The layers asked for hold more positions than the limit. Unlike a [`Stop`], this is a fact
    /// about the jam, whatever the machine and the order of the search.
    TooLarge,
    Stopped(Stop),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// Positions are numbered from 0, the start. One graph serves many jams and keeps its memory.
#[derive(Default)]
pub(in crate::rush_hour) struct Graph {
    slots: SlotTables,
    positions: Vec<u64>,
    shuts: Vec<u64>,
    /// Position numbers, by open addressing.
    table: Vec<u32>,
    /// Where each expanded position's neighbours begin, and where the last one's end.
    first_edges: Vec<u32>,
    edges: Vec<u32>,
    /// Where each layer begins, and where the last one ends.
    layers: Vec<usize>,
    /// Scratch space for one batch: its moves, and the positions that they lead to.
    slides: Vec<Slide>,
    results: Vec<u64>,
}

/// A car of `position` goes from one slot to another.
#[derive(Clone, Copy, Default)]
struct Slide {
    position: u32,
    from: u16,
    to: u16,
}

impl Graph {
    /// Forgets everything but the position of `jam`.
    pub fn start(&mut self, jam: &Jam) {
        self.positions.clear();
        self.shuts.clear();
        self.edges.clear();
        self.first_edges.clear();
        self.first_edges.push(0);
        self.layers.clear();
        self.layers.extend([0, 1]);
        self.slots.build(jam, &mut self.positions, &mut self.shuts);
        with_width!(self.slots.words, self.rebuild_table(FIRST_TABLE));
    }

    /// Grows to the whole cluster. After a halt, a graph is good only for a new start.
    pub fn complete(&mut self, limit: usize, meter: &mut Meter) -> Result<(), Halt> {
        while self.grow(limit, meter)? {}
        Ok(())
    }

    /// The fewest moves that solve the start, unless that is more than `most`. It stops one layer
    /// short of the solved positions, at the first one that leaves the target a clear way.
    pub fn optimum(&mut self, most: u32, limit: usize, meter: &mut Meter) -> Result<Option<u32>, Halt> {
        if self.is_solved(0) {
            return Ok(Some(0));
        }
        let (words, (word, goal)) = (self.slots.words, self.slots.goal);
        for moves in 1..=most {
            if moves > self.depth() + 1 && !self.grow(limit, meter)? {
                break;
            }
            let is_clear = |position: usize| {
                let shut = &self.shuts[2 * words * position + word..];
                slides(self.positions[words * position + word], shut[0], shut[words]) & goal != 0
            };
            if self.layer(moves - 1).any(is_clear) {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// Adds the positions that are one move further from the start, if there are any.
    pub fn grow(&mut self, limit: usize, meter: &mut Meter) -> Result<bool, Halt> {
        let known = self.len();
        with_width!(self.slots.words, self.expand_layer(limit, meter))?;
        let found = self.positions.len() / self.slots.words;
        if found > known {
            self.layers.push(found);
        }
        Ok(found > known)
    }

    fn expand_layer<const N: usize>(&mut self, limit: usize, meter: &mut Meter) -> Result<(), Halt> {
        while self.first_edges.len() <= self.len() {
            let batch = self.first_edges.len() - 1..self.len().min(self.first_edges.len() - 1 + BATCH / N);
            meter.expand_many(batch.len() as u64)?;
            self.make_room::<N>(batch.len(), meter)?;
            self.expand::<N>(batch);
            if self.positions.len() / N > limit {
                return Err(Halt::TooLarge);
            }
        }
        Ok(())
    }

    /// Keeps the table sparse, and large enough for whatever `batch` expansions can add.
    fn make_room<const N: usize>(&mut self, batch: usize, meter: &mut Meter) -> Result<(), Stop> {
        let count = self.positions.len() / N;
        let sparseness = if count < CACHED_POSITIONS { 8 } else { 2 };
        let needed = (count * sparseness).max(count + batch * N * 64 + 1);
        let table = if needed > self.table.len() {
            (needed * sparseness.min(4) / 2).next_power_of_two()
        } else {
            self.table.len()
        };
        // The distances and their queue take two more numbers a position.
        meter.hold(count * (3 * N * 8 + 12) + (self.edges.len() + table) * 4, count)?;
        if self.edges.len() > u32::MAX as usize / 2 {
            return Err(Stop::Memory);
        } else if table > self.table.len() {
            self.rebuild_table::<N>(table);
        }
        Ok(())
    }

    fn rebuild_table<const N: usize>(&mut self, size: usize) {
        self.table.clear();
        self.table.resize(size, VACANT);
        for (number, position) in self.positions.as_chunks::<N>().0.iter().enumerate() {
            let mut bucket = bucket_of(position) & (size - 1);
            while self.table[bucket] != VACANT {
                bucket = (bucket + 1) & (size - 1);
            }
            self.table[bucket] = number as u32;
        }
    }

    /// Three flat loops in place of one nested one, so that hardly a branch is mispredicted.
    fn expand<const N: usize>(&mut self, batch: Range<usize>) {
        let known = self.positions.len() / N;
        let count = self.list_slides::<N>(batch.clone());
        self.number_results::<N>(count);
        let (slot_shuts, found) = (as_shuts::<N>(&self.slots.shuts), self.positions.len() / N - known);
        self.shuts.resize(2 * self.positions.len(), 0);
        let shuts = self.shuts.as_chunks_mut::<N>().0.as_chunks_mut::<2>().0;
        for (index, slide) in self.slides[..found].iter().enumerate() {
            let lifted = toggled(&shuts[slide.position as usize], &slot_shuts[usize::from(slide.from)]);
            shuts[known + index] = toggled(&lifted, &slot_shuts[usize::from(slide.to)]);
        }
    }

    /// Fills `slides` and `results` with every move from the positions of `batch`, and counts them.
    fn list_slides<const N: usize>(&mut self, batch: Range<usize>) -> usize {
        let most = batch.len() * N * 64;
        self.slides.resize(self.slides.len().max(most), Slide::default());
        self.results.resize(self.results.len().max(most * N), 0);
        let (listed, results) = (&mut self.slides[..most], &mut self.results.as_chunks_mut::<N>().0[..most]);
        let (positions, shuts) = (self.positions.as_chunks::<N>().0, as_shuts::<N>(&self.shuts));
        let siblings = &self.slots.siblings.as_chunks::<64>().0[..N];
        let mut count = 0;
        for number in batch {
            let (position, shut) = (positions[number], shuts[number]);
            for word in 0..N {
                let mut open = slides(position[word], shut[0][word], shut[1][word]);
                while open != 0 {
                    let to = open.trailing_zeros() as usize;
                    open &= open - 1;
                    let from = position[word] & siblings[word][to];
                    results[count] = position;
                    results[count][word] ^= from | 1 << to;
                    let slot = |bit: usize| (word * 64 + bit) as u16;
                    listed[count] =
                        Slide { position: number as u32, from: slot(from.trailing_zeros() as usize), to: slot(to) };
                    count += 1;
                }
            }
            self.first_edges.push((self.edges.len() + count) as u32);
        }
        count
    }

    /// Turns the first `count` results into edges, and keeps the slides that led to new positions.
    fn number_results<const N: usize>(&mut self, count: usize) {
        let (known, first_edge) = (self.positions.len() / N, self.edges.len());
        self.positions.resize((known + count) * N, 0);
        self.edges.resize(first_edge + count, 0);
        let (positions, listed) = (self.positions.as_chunks_mut::<N>().0, &mut self.slides[..count]);
        let (last_bucket, table) = (table_mask(&self.table), self.table.as_mut_slice());
        let mut next = known;
        for (index, (result, edge)) in
            self.results.as_chunks::<N>().0.iter().zip(&mut self.edges[first_edge..]).enumerate()
        {
            // Each result is stored as if it were new, and a vacant bucket reads as that copy.
            positions[next] = *result;
            listed[next - known] = listed[index];
            let mut bucket = bucket_of(result) & last_bucket;
            let mut number = next.min(table[bucket] as usize);
            while positions[number] != *result {
                bucket = (bucket + 1) & last_bucket;
                number = next.min(table[bucket] as usize);
            }
            (table[bucket], *edge) = (number as u32, number as u32);
            next += usize::from(number == next);
        }
        self.positions.truncate(next * N);
    }

    /// The number of positions in the finished layers.
    pub fn len(&self) -> usize {
        self.layers[self.layers.len() - 1]
    }

    /// The moves from the start to the last layer.
    pub fn depth(&self) -> u32 {
        self.layers.len() as u32 - 2
    }

    /// The positions that are exactly `moves` from the start.
    pub fn layer(&self, moves: u32) -> Range<usize> {
        self.layers[moves as usize]..self.layers[moves as usize + 1]
    }

    /// The positions one move from an expanded one, in the order of the cars and then of their offsets.
    pub fn neighbours(&self, position: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        let edges = self.first_edges[position] as usize..self.first_edges[position + 1] as usize;
        self.edges[edges].iter().map(|&neighbour| neighbour as usize)
    }

    pub fn is_solved(&self, position: usize) -> bool {
        let (word, goal) = self.slots.goal;
        self.positions[position * self.slots.words + word] & goal != 0
    }

    pub fn offset(&self, position: usize, car: usize) -> u8 {
        self.slots.spans[car].offset_in(self.words(position))
    }

    /// The car that moves between two neighbours, and how far.
    pub fn slide(&self, from: usize, to: usize) -> (usize, i32) {
        let changes = self.words(from).iter().zip(self.words(to)).map(|(a, b)| a ^ b).enumerate();
        let slot =
            changes.filter(|&(_, bits)| bits != 0).map(|(word, bits)| word * 64 + bits.trailing_zeros() as usize).sum();
        let car = self.slots.spans.partition_point(|span| span.first <= slot) - 1;
        (car, i32::from(self.offset(to, car)) - i32::from(self.offset(from, car)))
    }

    /// Moves the cars of `jam`, which the graph was started from, to `position`.
    pub fn arrange(&self, jam: &mut Jam, position: usize) {
        jam.cars.iter_mut().enumerate().for_each(|(index, car)| car.offset = self.offset(position, index));
    }

    /// The position in which the cars stand at `offsets`.
    pub fn find(&self, offsets: impl Iterator<Item = u8>) -> Option<usize> {
        let mut wanted = vec![0; self.slots.words];
        for (span, offset) in self.slots.spans.iter().zip(offsets) {
            let slot = span.slot(offset)?;
            wanted[slot / 64] |= 1 << (slot % 64);
        }
        let probes = (0..self.table.len())
            .map(|step| self.table[bucket_of(&wanted).wrapping_add(step) & table_mask(&self.table)]);
        probes.take_while(|&number| number != VACANT).map(|number| number as usize).find(|&at| self.words(at) == wanted)
    }

    /// An order that does not depend on the numbering: by the cars' offsets, the last car first.
    pub fn compare(&self, a: usize, b: usize) -> Ordering {
        self.words(a).iter().rev().cmp(self.words(b).iter().rev())
    }

    fn words(&self, position: usize) -> &[u64] {
        &self.positions[position * self.slots.words..][..self.slots.words]
    }
}

fn table_mask(table: &[u32]) -> usize {
    table.len() - 1
}

#[inline(always)]
fn bucket_of(position: &[u64]) -> usize {
    (hash_words(position.iter().copied()) >> 32) as usize
}

/// The fewest moves that solve each position of a complete graph.
#[derive(Default)]
pub(in crate::rush_hour) struct Distances {
    moves: Vec<u32>,
    /// The solvable positions, the nearest to solved first.
    queue: Vec<u32>,
}

impl Distances {
    /// Every slide can be undone, so this walks outward from the solved positions.
    pub fn measure(&mut self, graph: &Graph) {
        let Self { moves, queue } = self;
        moves.clear();
        moves.extend((0..graph.len()).map(|position| if graph.is_solved(position) { 0 } else { NEVER }));
        queue.clear();
        queue.extend((0..graph.len() as u32).filter(|&position| moves[position as usize] == 0));
        let (mut head, mut tail) = (0, queue.len());
        queue.resize(graph.len() + 1, 0);
        let (moves, pending) = (moves.as_mut_slice(), queue.as_mut_slice());
        while head < tail {
            let position = pending[head] as usize;
            let further = moves[position] + 1;
            head += 1;
            // Free of branches: whether a neighbour is new is too hard to predict.
            for neighbour in graph.neighbours(position) {
                let known = moves[neighbour];
                moves[neighbour] = known.min(further);
                pending[tail] = neighbour as u32;
                tail += usize::from(known == NEVER);
            }
        }
        queue.truncate(tail);
    }

    pub fn of(&self, position: usize) -> Option<u32> {
        Some(self.moves[position]).filter(|&moves| moves != NEVER)
    }

    /// The distance of the hardest positions.
    pub fn greatest(&self) -> Option<u32> {
        self.queue.last().map(|&position| self.moves[position as usize])
    }

    /// The positions that take exactly `moves`, in no particular order.
    pub fn at(&self, moves: u32) -> impl ExactSizeIterator<Item = usize> {
        let before = |moves| self.queue.partition_point(|&position| self.moves[position as usize] < moves);
        self.queue[before(moves)..before(moves + 1)].iter().map(|&position| position as usize)
    }
}
