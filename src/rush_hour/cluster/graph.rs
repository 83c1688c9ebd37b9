//! The positions around a start, found one layer of moves at a time. No slide between them is stored.
//!
//! Generators rest on what is a fact about the jam: which layers a call finishes, their
//! positions, the order of neighbours, and [`Graph::compare`]. The numbering may change.

use std::cmp::Ordering;
use std::ops::Range;

use super::exits::Exits;
use super::frontier::Frontier;
use super::jam::Jam;
use super::positions::Positions;
use super::slots::{SIBLINGS, Set, SlotTables, members, played, slides, with_width};
use crate::search::{Meter, Stop};

/// Why a graph stopped growing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rush_hour) enum Halt {
    /// The layers asked for hold more positions than the limit. Unlike a [`Stop`], this is a fact
    /// about the jam, whatever the machine and the order of the search.
    TooLarge,
    Stopped(Stop),
}

impl Halt {
    /// The reason, for a search that had no limit but its meter's.
    pub fn stop(self) -> Stop {
        if let Self::Stopped(stop) = self { stop } else { Stop::Memory }
    }
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// Positions are numbered from 0, layer by layer. One graph serves many jams and keeps its memory.
#[derive(Default)]
pub(in crate::rush_hour) struct Graph {
    slots: SlotTables,
    positions: Positions,
    frontier: Frontier,
    exits: Exits,
    /// Where each layer begins, and where the last one ends.
    layers: Vec<usize>,
    /// The first layer in which the target has a clear way out.
    first_clear: Option<u32>,
    /// Whether the layers count from the solved positions.
    is_turned: bool,
}

impl Graph {
    /// Forgets everything but the position of `jam`.
    pub fn start(&mut self, jam: &Jam) {
        self.start_in_order(jam, 0..jam.cars.len());
    }

    /// The same, with the cars in an `order` of their own wherever theirs is said to count.
    pub fn start_in_order(&mut self, jam: &Jam, order: impl Iterator<Item = usize>) {
        self.slots.build(jam, order);
        with_width!(self.slots.words, self.start_at(jam));
    }

    fn start_at<const N: usize>(&mut self, jam: &Jam) {
        let mut position = [0; N];
        for (car, span) in jam.cars.iter().zip(&self.slots.spans) {
            position[span.first / 64] |= 1 << (span.first % 64 + usize::from(car.offset - span.lowest_offset));
        }
        self.positions.clear();
        self.positions.add(&mut [position], |position| position);
        self.frontier.start(&self.slots, &[position], [!0; N]);
        self.layers.clear();
        self.layers.extend([0, 1]);
        (self.first_clear, self.is_turned) = (self.frontier.has_way_out.then_some(0), false);
    }

    /// Starts from the solved positions that the cars of `jam` can have in their lanes, in any cluster,
    /// and says whether there are any. Layers then hold the positions that take so many moves. Solved
    /// positions in which the target cannot back up are left out, and only the order of the cars in
    /// each lane counts: they may lie across each other in `jam`.
    pub fn start_at_exits(&mut self, jam: &Jam, limit: usize) -> Result<bool, Halt> {
        self.slots.build(jam, 0..jam.cars.len());
        with_width!(self.slots.words, self.add_exits(jam, limit))
    }

    fn add_exits<const N: usize>(&mut self, jam: &Jam, limit: usize) -> Result<bool, Halt> {
        let exits = self.exits.list::<N>(jam, &self.slots, limit).ok_or(Halt::TooLarge)?;
        if exits.is_empty() {
            return Ok(false);
        }
        self.positions.clear();
        self.positions.add(exits, |position| position);
        self.count_from_solved::<N>();
        Ok(true)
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
        while self.first_clear.is_none() && self.depth() + 1 < most && self.grow(limit, meter)? {}
        Ok(self.first_clear.map(|layer| layer + 1).filter(|&moves| moves <= most))
    }

    /// Once [`optimum`](Self::optimum) has found that many `moves`: the solution that always moves
    /// the first car it can to the lowest offset it can, as each car with its distance.
    pub fn least_solution(&self, jam: &Jam, moves: u32) -> Vec<(usize, i32)> {
        let Some(last_layer) = moves.checked_sub(1) else { return Vec::new() };
        let mut position = with_width!(self.slots.words, self.first_with_way_out(self.layer(last_layer)));
        let mut solution = vec![(jam.target(), i32::from(jam.goal) - i32::from(self.offset(position, jam.target())))];
        while position != 0 {
            // Each position was found from the first of its neighbours.
            let before = self.neighbours(position).min().expect("it was found from another");
            solution.push(self.slide(before, position));
            position = before;
        }
        solution.reverse();
        solution
    }

    fn first_with_way_out<const N: usize>(&self, mut layer: Range<usize>) -> usize {
        let (positions, (word, goal)) = (self.positions.all::<N>(), self.slots.goal);
        let is_clear = |position: Set<N>| slides(position, self.slots.shut(position))[word] & goal != 0;
        layer.find(|&number| is_clear(positions[number])).expect("the layer has a way out")
    }

    /// Numbers a complete graph anew, outward from its solved positions. Every slide can be undone,
    /// so a [`layer`](Self::layer) then holds the positions that take so many moves. Returns the
    /// greatest such distance, or leaves an unsolvable cluster as it is.
    pub fn turn_around(&mut self, meter: &mut Meter) -> Result<Option<u32>, Stop> {
        if self.first_clear.is_none() && !self.is_solved(0) {
            return Ok(None);
        }
        with_width!(self.slots.words, self.start_solved(meter))?;
        self.complete(usize::MAX, meter).map_err(Halt::stop)?;
        Ok(Some(self.depth()))
    }

    fn start_solved<const N: usize>(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let (word, goal) = self.slots.goal;
        self.positions.retain::<N>(|position| position[word] & goal != 0);
        meter.hold(self.positions.bytes_with::<N>(0) + self.positions.len() * 5 * size_of::<Set<N>>(), self.len())?;
        self.count_from_solved::<N>();
        Ok(())
    }

    /// Makes the positions so far, which are solved, the first layer.
    fn count_from_solved<const N: usize>(&mut self) {
        let (word, goal) = self.slots.goal;
        // Only the target's slides lead anywhere new.
        let target = self.slots.rows::<N>()[word * 64 + goal.trailing_zeros() as usize][SIBLINGS];
        self.frontier.start(&self.slots, self.positions.all(), target);
        self.layers.clear();
        self.layers.extend([0, self.positions.len()]);
        self.is_turned = true;
    }

    /// Adds the positions that are one move further from the start, if there are any.
    pub fn grow(&mut self, limit: usize, meter: &mut Meter) -> Result<bool, Halt> {
        with_width!(self.slots.words, self.expand_layer(limit, meter))?;
        let has_grown = self.positions.len() > self.len();
        if has_grown {
            self.layers.push(self.positions.len());
            self.first_clear = self.first_clear.or(self.frontier.has_way_out.then_some(self.depth()));
        }
        Ok(has_grown)
    }

    fn expand_layer<const N: usize>(&mut self, limit: usize, meter: &mut Meter) -> Result<(), Halt> {
        while let Some(batch) = self.frontier.next_batch() {
            // A position counts as expanded only once.
            if self.is_turned { meter.work(batch as u64) } else { meter.expand_many(batch as u64) }?;
            self.frontier.expand::<N>(batch, &self.slots, &mut self.positions, meter)?;
            if self.positions.len() > limit {
                return Err(Halt::TooLarge);
            }
        }
        Ok(())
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

    /// The layer of `position`.
    pub fn layer_of(&self, position: usize) -> u32 {
        self.layers.partition_point(|&first| first <= position) as u32 - 1
    }

    /// The known positions one move from `position`, in the order of the cars and then of their offsets.
    pub fn neighbours(&self, position: usize) -> impl Iterator<Item = usize> + use<> {
        with_width!(self.slots.words, self.find_neighbours(position)).into_iter()
    }

    fn find_neighbours<const N: usize>(&self, number: usize) -> Vec<usize> {
        let (position, rows) = (self.positions.all::<N>()[number], self.slots.rows::<N>());
        let mut found = Vec::with_capacity(16 * N);
        for to in members(slides(position, self.slots.shut(position))) {
            found.extend(self.positions.find(&played(position, to, &rows[to])));
        }
        found
    }

    pub fn is_solved(&self, position: usize) -> bool {
        let (word, goal) = self.slots.goal;
        self.words(position)[word] & goal != 0
    }

    pub fn offset(&self, position: usize, car: usize) -> u8 {
        self.slots.spans[car].offset_in(self.words(position))
    }

    /// The car that moves between two neighbours, and how far.
    pub fn slide(&self, from: usize, to: usize) -> (usize, i32) {
        let changes = self.words(from).iter().zip(self.words(to)).map(|(a, b)| a ^ b).enumerate();
        let slot: usize =
            changes.filter(|&(_, bits)| bits != 0).map(|(word, bits)| word * 64 + bits.trailing_zeros() as usize).sum();
        let car = usize::from(self.slots.cars[slot]);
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
        self.positions.find(&wanted)
    }

    /// An order that does not depend on the numbering: by the cars' offsets, the last car first.
    pub fn compare(&self, a: usize, b: usize) -> Ordering {
        self.words(a).iter().rev().cmp(self.words(b).iter().rev())
    }

    fn words(&self, position: usize) -> &[u64] {
        self.positions.get(position, self.slots.words)
    }
}
