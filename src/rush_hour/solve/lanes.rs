//! Packed positions and their moves, for boards of every size.
//!
//! Each piece has a run of bits, one for each offset that it can reach, and a position sets one
//! bit of each run. Most 6x6 levels fit one word.
//!
//! ```text
//! ..B.
//! AAB.      B    A
//! ....     100  100      position
//! ....     011  000      moves: B can go to offsets 1 and 2, and A nowhere
//! ```
//!
//! A table gives the slots that each slot overlaps. What no piece overlaps is free, and one flood
//! through the free slots gives all moves of all pieces. Positions hold no names, and pieces in a
//! lane keep their order, so no position has a second form.

use std::ops::RangeInclusive;

use super::reach;
use crate::rush_hour::level::Level;
use crate::rush_hour::rules::Move;
use crate::search::bits::{Bits, Cell, Wide};
use crate::search::{Meter, Stop, Table};
use crate::target::IS_DOWNLOADED;

/// One piece at one offset along its lane. The slots of a piece are neighbours within one word.
pub(in crate::rush_hour) type Slot = Cell;

/// A set of slots in `N` words. A position is a set with one slot of each piece.
pub(in crate::rush_hour) type Slots<const N: usize> = Wide<N>;

/// Evaluates `$body` with `$lanes` bound to the [`Lanes`] of `$level`, in the fewest words.
macro_rules! with_lanes {
    ($level:expr, |$lanes:ident| $body:expr) => {
        // At most 36 slots in each of 32 lanes, and at least 50 slots in every word but the last.
        with_lanes!($level, $lanes, $body, 1 2 3 6 14 24)
    };
    ($level:expr, $lanes:ident, $body:expr, $($words:literal)+) => {{
        let numbering = $crate::rush_hour::solve::lanes::SlotNumbering::new($level);
        $(if const { $crate::rush_hour::solve::lanes::is_compiled($words) } && numbering.words() <= $words {
            let $lanes = $crate::rush_hour::solve::lanes::Lanes::<$words>::new(&numbering);
            $body
        } else)+ {
            unreachable!("no board has more slots")
        }
    }};
}

pub(in crate::rush_hour) use with_lanes;

/// Whether this build has the searches for so many words. The next width gives the same results.
pub(in crate::rush_hour) const fn is_compiled(words: usize) -> bool {
    !(IS_DOWNLOADED && matches!(words, 1 | 14))
}

/// What a slide costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rush_hour) enum Metric {
    /// One, whatever the distance.
    Moves,
    /// One for each cell.
    Steps,
}

impl Metric {
    pub fn cost(self, from: Slot, to: Slot) -> u32 {
        match self {
            Self::Moves => u32::from(from != to),
            Self::Steps => from.abs_diff(to),
        }
    }
}

/// Which slots each piece of a level gets.
pub(in crate::rush_hour) struct SlotNumbering<'a> {
    level: &'a Level,
    /// For each piece, its offsets and the slot of the first.
    runs: Vec<(RangeInclusive<usize>, usize)>,
    end: usize,
}

impl<'a> SlotNumbering<'a> {
    pub fn new(level: &'a Level) -> Self {
        let mut end: usize = 0;
        let place = |offsets: RangeInclusive<usize>| {
            let count = offsets.end() - offsets.start() + 1;
            let first = if end % 64 + count > 64 { end.next_multiple_of(64) } else { end };
            end = first + count;
            (offsets, first)
        };
        let runs = reach::ranges(level).into_iter().map(place).collect();
        Self { level, runs, end }
    }

    pub fn words(&self) -> usize {
        self.end.div_ceil(64)
    }

    fn slot(&self, piece: usize, offset: usize) -> Option<Slot> {
        let (offsets, first) = &self.runs[piece];
        offsets.contains(&offset).then(|| (first + offset - offsets.start()) as Slot)
    }
}

/// A level's tables of slots.
pub(in crate::rush_hour) struct Lanes<const N: usize> {
    pub start: Slots<N>,
    /// The target's slot at the exit; empty if it is out of reach.
    pub goal: Slots<N>,
    /// The target's place among the pieces.
    pub target: usize,
    /// For each piece, its slots.
    pub runs: Vec<Slots<N>>,
    /// For each slot, its piece.
    pieces: Vec<u8>,
    /// For each slot, the slots of other pieces that overlap it.
    clashes: Vec<Slots<N>>,
    /// For each slot, the clashes of its piece's slots up to it, and from it on.
    clashes_up_to: Vec<Slots<N>>,
    clashes_from: Vec<Slots<N>>,
    /// The slots that have a slot of the same piece below, and above.
    has_lower: Slots<N>,
    has_higher: Slots<N>,
}

impl<const N: usize> Lanes<N> {
    pub fn new(numbering: &SlotNumbering) -> Self {
        let level = numbering.level;
        let slots = numbering.runs.iter().enumerate().flat_map(|(index, (offsets, first))| {
            let piece = &level.pieces[index];
            let cells = move |offset| (offset..offset + piece.length).map(|at| level.size.index(piece.lane_spot(at)));
            offsets.clone().zip(*first..).map(move |(offset, slot)| (index, slot, cells(offset)))
        });
        let mut runs = vec![Slots::<N>::EMPTY; level.pieces.len()];
        let mut covering = vec![Slots::<N>::EMPTY; level.size.area()];
        for (piece, slot, cells) in slots.clone() {
            runs[piece].insert(slot as Slot);
            cells.for_each(|cell| covering[cell].insert(slot as Slot));
        }
        let (mut pieces, mut clashes) = (vec![0; N * 64], vec![Slots::EMPTY; N * 64]);
        for (piece, slot, cells) in slots {
            pieces[slot] = piece as u8;
            clashes[slot] = cells.fold(Slots::EMPTY, |all, cell| all | covering[cell]) & !runs[piece];
        }
        let (mut clashes_up_to, mut clashes_from) = (clashes.clone(), clashes.clone());
        for (offsets, first) in &numbering.runs {
            let last = first + offsets.end() - offsets.start();
            (*first..last).for_each(|slot| clashes_up_to[slot + 1] = clashes_up_to[slot] | clashes[slot + 1]);
            (*first..last).rev().for_each(|slot| clashes_from[slot] = clashes_from[slot + 1] | clashes[slot]);
        }
        let inner = |shift: fn(u64) -> u64| {
            runs.iter().fold(Slots::EMPTY, |all, &run| all | run.zip(run, |word, _| word & shift(word)))
        };
        Self {
            start: Slots::of(
                level.pieces.iter().enumerate().filter_map(|(i, piece)| numbering.slot(i, piece.offset())),
            ),
            goal: Slots::of(numbering.slot(level.target, reach::exit_offset(level))),
            target: level.target,
            has_lower: inner(|word| word << 1),
            has_higher: inner(|word| word >> 1),
            runs,
            pieces,
            clashes,
            clashes_up_to,
            clashes_from,
        }
    }

    #[inline]
    pub fn piece(&self, slot: Slot) -> usize {
        usize::from(self.pieces[slot as usize])
    }

    /// All slots of the piece that `slot` belongs to.
    #[inline]
    pub fn run(&self, slot: Slot) -> Slots<N> {
        self.runs[self.piece(slot)]
    }

    /// The slots of other pieces that overlap `slot`.
    #[inline]
    pub fn clashes(&self, slot: Slot) -> Slots<N> {
        self.clashes[slot as usize]
    }

    /// Where, in `position`, the piece of `slot` stands.
    #[inline]
    pub fn origin(&self, position: Slots<N>, slot: Slot) -> Slot {
        let word = if N == 1 { 0 } else { slot as usize / 64 };
        word as Slot * 64 + (position.0[word] & self.run(slot).0[word]).trailing_zeros()
    }

    /// `position` with the piece of `slot` moved there.
    #[inline]
    pub fn play(&self, position: Slots<N>, slot: Slot) -> Slots<N> {
        position & !self.run(slot) | Slots::one(slot)
    }

    /// The slots of other pieces that are in the way of a slide between two slots of one piece.
    #[inline]
    pub fn swept(&self, from: Slot, to: Slot) -> Slots<N> {
        // What a slot overlaps of one piece is a run of its slots, so these two ends decide.
        self.clashes_up_to[from.max(to) as usize] & self.clashes_from[from.min(to) as usize]
    }

    /// The slots that no piece of `position` overlaps.
    #[inline]
    pub fn free(&self, position: Slots<N>) -> Slots<N> {
        !position.cells().fold(Slots::<N>::EMPTY, |all, slot| all | self.clashes[slot as usize])
    }

    /// The slots that a piece can slide to, by any distance.
    #[inline]
    pub fn slides(&self, position: Slots<N>) -> Slots<N> {
        self.flood(position, self.free(position))
    }

    /// The slots that the pieces of `position` can slide to through `free` slots.
    #[inline]
    pub fn flood(&self, position: Slots<N>, free: Slots<N>) -> Slots<N> {
        let up = position.zip(free & self.has_lower, |from, open| fill(from, open, |bits, by| bits << by));
        let down = position.zip(free & self.has_higher, |from, open| fill(from, open, |bits, by| bits >> by));
        (up | down) ^ position
    }

    /// The slots that a piece can slide to by one cell.
    #[inline]
    pub fn steps(&self, position: Slots<N>) -> Slots<N> {
        let up = position.zip(self.has_lower, |from, inner| from << 1 & inner);
        let down = position.zip(self.has_higher, |from, inner| from >> 1 & inner);
        (up | down) & self.free(position)
    }

    /// The slot that each position of `path` after the first has gained.
    pub fn plan(path: &[Slots<N>]) -> Vec<Slot> {
        path.windows(2).flat_map(|pair| (pair[1] & !pair[0]).cells()).collect()
    }

    /// The slots that `moves` visit from the start.
    pub fn plan_of(&self, moves: &[Move]) -> Vec<Slot> {
        let mut slots: Vec<Slot> = self.start.cells().collect();
        let visit = |slide: &Move| {
            slots[slide.piece] = slots[slide.piece].wrapping_add_signed(slide.distance);
            slots[slide.piece]
        };
        moves.iter().map(visit).collect()
    }

    /// What the slides of `plan` to `counted` slots cost, when it is played from `position`.
    pub fn cost(&self, mut position: Slots<N>, plan: &[Slot], counted: Slots<N>, metric: Metric) -> u32 {
        let pay = |&to: &Slot| {
            let from = self.origin(position, to);
            position = self.play(position, to);
            metric.cost(from, to)
        };
        plan.iter().filter(|&&slot| counted.has(slot)).map(pay).sum()
    }

    /// The moves that visit the slots of `plan` from the start. Slides of one piece in a row are joined.
    pub fn moves(&self, plan: &[Slot]) -> Vec<Move> {
        let mut position = self.start;
        let mut moves: Vec<Move> = Vec::new();
        for &slot in plan {
            let piece = self.piece(slot);
            let so_far = moves.pop_if(|last| last.piece == piece).map_or(0, |last| last.distance);
            let distance = so_far + slot as i32 - self.origin(position, slot) as i32;
            moves.extend((distance != 0).then_some(Move { piece, distance }));
            position = self.play(position, slot);
        }
        moves
    }
}

/// Spreads `from` through neighbouring `open` bits, up to 15 places the way that `shift` goes.
#[inline]
fn fill(mut from: u64, mut open: u64, shift: impl Fn(u64, u32) -> u64) -> u64 {
    for by in [1, 2, 4, 8] {
        from |= open & shift(from, by);
        open &= shift(open, by);
    }
    from
}

/// Four times the positions in a typical search of a 6x6 level: a sparse index has few collisions.
const FIRST_SLOTS: usize = 1 << 14;

/// Positions in the order of their discovery; the start is number 0.
pub(super) struct SearchTree<const N: usize> {
    positions: Table<Slots<N>, ()>,
    /// Apart from the positions, where they would be padded to a word.
    parents: Vec<u32>,
}

impl<const N: usize> SearchTree<N> {
    pub fn new(start: Slots<N>) -> Self {
        let mut tree = Self { positions: Table::with_slots(FIRST_SLOTS), parents: Vec::with_capacity(FIRST_SLOTS / 4) };
        tree.add(start, 0);
        tree
    }

    pub fn len(&self) -> usize {
        self.parents.len()
    }

    #[inline]
    pub fn position(&self, number: usize) -> Slots<N> {
        self.positions.nodes[number].boxes
    }

    /// Asks for the memory of one more expansion, beside `other_bytes` that the search holds.
    #[inline]
    pub fn reserve(&self, other_bytes: usize, meter: &mut Meter) -> Result<(), Stop> {
        self.positions.reserve(N * 64, (self.len() + N * 64) * size_of::<u32>() + other_bytes, meter)
    }

    /// Adds `position` if it is new, and says whether it was.
    #[inline]
    pub fn add(&mut self, position: Slots<N>, parent: usize) -> bool {
        let is_new = self.positions.find_or_add(position, |()| true, || ()).is_err();
        if is_new {
            self.parents.push(parent as u32);
        }
        is_new
    }

    /// The slots to visit to get from the start to position `number`.
    pub fn plan(&self, number: usize) -> Vec<Slot> {
        let ancestors = std::iter::successors(Some(number), |&at| (at != 0).then(|| self.parents[at] as usize));
        let mut path: Vec<_> = ancestors.map(|at| self.position(at)).collect();
        path.reverse();
        Lanes::plan(&path)
    }
}
