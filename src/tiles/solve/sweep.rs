//! The exact search: breadth first, by moves or by pushes.
//!
//! It stores each layout once, with the *set* of cells on which the player has been seen in it. So a
//! walk costs a few operations on a word, and only a move that changes the layout is looked up.

use super::layouts::{Layouts, has, insert, keep_new, set_words};
use crate::search::{Meter, Stop};
use crate::tiles::{Board, Changes, Position};

/// The layouts that are expanded before their changes are looked up, so that the cache misses overlap.
const BATCH: usize = 64;

/// What a search minimises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Measure {
    #[default]
    Moves,
    Pushes,
}

/// The start, or a move into a layout that may be a part of a best solution.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub player: u32,
    pub cost: u32,
    /// The layout that it came from.
    pub parent: u32,
    /// The arrival before it in the same layout, counted from 1.
    earlier: u32,
}

/// The first note of a layout holds its last arrival, counted from 1, and above that its least pushes.
/// Three sets of cells follow: those seen, and those that wait in the even and in the odd layers.
const SETS: usize = 1;

/// A search, and the memory that the next one can use again.
pub(crate) struct Sweep {
    pub(super) measure: Measure,
    pub(super) layouts: Layouts,
    arrivals: Vec<Arrival>,
    /// The layouts that wait in the even and in the odd layers.
    layers: [Vec<u32>; 2],
    /// The layouts with a won position in the last layer.
    pub(super) winners: Vec<u32>,
    /// The cost of the layer that is being expanded. No solution costs less.
    pub(super) depth: u32,
    ceiling: u32,
    /// Whether only the layouts that were given to it may be entered.
    is_confined: bool,
    pub(super) positions: u64,
    changes: Changes,
    /// For each change, the layout that it came from.
    parents: Vec<u32>,
    ring: Vec<u64>,
}

impl Default for Sweep {
    fn default() -> Self {
        let (measure, arrivals, layers, winners, depth, ceiling) = Default::default();
        let (is_confined, positions, changes, parents, ring) = Default::default();
        let layouts = Layouts::new(0, 0);
        Self {
            measure,
            layouts,
            arrivals,
            layers,
            winners,
            depth,
            ceiling,
            is_confined,
            positions,
            changes,
            parents,
            ring,
        }
    }
}

impl Sweep {
    /// The least cost of a win from `start`, or `None` if there is none. The meter counts positions.
    pub fn search(
        &mut self,
        board: &dyn Board,
        start: Position,
        measure: Measure,
        meter: &mut Meter,
    ) -> Result<Option<u32>, Stop> {
        self.search_within(board, start, measure, u32::MAX, meter)
    }

    /// The same, or `None` if every win costs more than `ceiling`. A position is skipped if its
    /// cost and its [least pushes](Board::least_pushes) come to more, which no solution within it passes.
    pub fn search_within(
        &mut self,
        board: &dyn Board,
        start: Position,
        measure: Measure,
        ceiling: u32,
        meter: &mut Meter,
    ) -> Result<Option<u32>, Stop> {
        self.layouts.reset(start.layout.len(), Self::notes(board));
        (self.measure, self.ceiling, self.is_confined) = (measure, ceiling, false);
        self.run(board, start, meter)
    }

    /// The least cost of a win that passes only through `layouts`, whose first is that of `start`.
    pub(super) fn search_among<'a>(
        &mut self,
        board: &dyn Board,
        (start, layouts): (Position, impl Iterator<Item = &'a [u64]>),
        measure: Measure,
        meter: &mut Meter,
    ) -> Result<Option<u32>, Stop> {
        self.layouts.reset(start.layout.len(), Self::notes(board));
        layouts.for_each(|layout| _ = self.layouts.add(layout));
        (self.measure, self.ceiling, self.is_confined) = (measure, u32::MAX, true);
        self.run(board, start, meter)
    }

    fn notes(board: &dyn Board) -> usize {
        SETS + 3 * set_words(board)
    }

    /// Its memory, once the changes in hand are looked up.
    pub(super) fn bytes(&self) -> usize {
        let layers = (self.layers[0].len() + self.layers[1].len()) * size_of::<u32>();
        self.layouts.bytes(self.parents.len()).saturating_add(size_of_val(&self.arrivals[..]) + layers)
    }

    /// A cost that no solution is below, even if the search was stopped.
    pub fn lower_bound(&self) -> u32 {
        self.depth
    }

    /// The latest first.
    pub(super) fn arrivals_in(&self, number: u32) -> impl Iterator<Item = Arrival> {
        let get = |link: u32| Some(self.arrivals[link.checked_sub(1)? as usize]);
        std::iter::successors(get(self.layouts.notes(number)[0] as u32), move |arrival| get(arrival.earlier))
    }

    fn run(&mut self, board: &dyn Board, start: Position, meter: &mut Meter) -> Result<Option<u32>, Stop> {
        let words = set_words(board);
        self.arrivals.clear();
        self.winners.clear();
        self.layers.iter_mut().for_each(Vec::clear);
        self.ring.resize(words, 0);
        (self.depth, self.positions) = (0, 0);
        let first = self.layouts.find_or_add(start.layout);
        self.arrive(words, first, Arrival { player: start.player as u32, cost: 0, parent: first, earlier: 0 });
        loop {
            match words {
                1 => self.expand_layer(board, 1, meter)?,
                _ => self.expand_layer(board, words, meter)?,
            }
            if !self.winners.is_empty() {
                return Ok(Some(self.depth));
            } else if self.layers.iter().all(Vec::is_empty) {
                return Ok(None);
            }
            self.depth += 1;
        }
    }

    /// It is compiled twice, since sets of one word need no loops.
    #[inline(always)]
    fn expand_layer(&mut self, board: &dyn Board, words: usize, meter: &mut Meter) -> Result<(), Stop> {
        let (now, mut done) = (self.depth as usize % 2, 0);
        while done < self.layers[now].len() {
            let (end, mut positions) = (self.layers[now].len().min(done + BATCH), 0);
            self.changes.clear();
            self.parents.clear();
            for index in std::mem::replace(&mut done, end)..end {
                positions += self.expand(board, words, self.layers[now][index]);
            }
            self.positions += positions;
            meter.expand_many(positions)?;
            meter.hold(self.bytes(), self.layouts.len())?;
            self.look_up_changes(board, words);
        }
        self.layers[now].clear();
        Ok(())
    }

    /// Makes the moves of the positions that wait in a layout, and returns how many those are.
    #[inline(always)]
    fn expand(&mut self, board: &dyn Board, words: usize, number: u32) -> u64 {
        let (now, ring) = (self.depth as usize % 2, &mut self.ring[..words]);
        let (layout, notes) = self.layouts.row(number);
        let least_pushes = (notes[0] >> 32) as u32;
        let (seen, waiting) = notes[SETS..].split_at_mut(words);
        ring.iter_mut().zip(&mut waiting[now * words..]).for_each(|(ring, cells)| *ring = std::mem::take(cells));
        if self.depth.saturating_add(least_pushes) > self.ceiling {
            return 0;
        }
        let mut positions = 0;
        while let count @ 1.. = keep_new(ring, seen) {
            positions += u64::from(count);
            if board.advance(layout, ring, &mut self.changes) {
                self.winners.push(number);
            }
            if self.measure == Measure::Moves {
                let (mut waited, mut added) = (0, 0);
                for ((cells, ring), seen) in waiting[(1 - now) * words..].iter_mut().zip(&*ring).zip(&*seen) {
                    (waited, added) = (waited | *cells, added | ring & !seen);
                    *cells |= ring & !seen;
                }
                if waited == 0 && added != 0 {
                    self.layers[1 - now].push(number);
                }
                break;
            }
        }
        self.parents.resize(self.changes.moves.len(), number);
        positions
    }

    #[inline(always)]
    fn look_up_changes(&mut self, board: &dyn Board, words: usize) {
        let (changes, now) = (std::mem::take(&mut self.changes), self.depth as usize % 2);
        for (index, (step, after)) in changes.iter().enumerate() {
            let is_free = self.measure == Measure::Pushes && !step.is_push();
            let cost = self.depth + u32::from(!is_free);
            let number = match self.layouts.find(after.layout) {
                Some(number) => {
                    let sets = &self.layouts.notes(number)[SETS..];
                    // A free move may tie with the way that a cell was seen by, so it is always noted.
                    if !is_free && has(sets, after.player) | has(&sets[(1 + now) * words..], after.player) {
                        continue;
                    }
                    number
                }
                None if self.is_confined => continue,
                None => {
                    let least_pushes = if self.ceiling == u32::MAX { 0 } else { board.least_pushes(after.layout) };
                    if cost.saturating_add(least_pushes) > self.ceiling {
                        continue;
                    }
                    let number = self.layouts.add(after.layout);
                    self.layouts.row(number).1[0] = u64::from(least_pushes) << 32;
                    number
                }
            };
            self.arrive(
                words,
                number,
                Arrival { player: after.player as u32, cost, parent: self.parents[index], earlier: 0 },
            );
        }
        self.changes = changes;
    }

    #[inline(always)]
    fn arrive(&mut self, words: usize, number: u32, arrival: Arrival) {
        let (layer, notes) = (arrival.cost as usize % 2, self.layouts.row(number).1);
        self.arrivals.push(Arrival { earlier: notes[0] as u32, ..arrival });
        notes[0] = notes[0] >> 32 << 32 | self.arrivals.len() as u64;
        let waiting = &mut notes[SETS + (1 + layer) * words..][..words];
        if waiting.iter().all(|&cells| cells == 0) {
            self.layers[layer].push(number);
        }
        insert(waiting, arrival.player as usize);
    }
}
