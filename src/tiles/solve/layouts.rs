//! The layouts that a search has met, and the walks within one.

use crate::search::{Index, hash_words};
use crate::tiles::{Board, Changes, Move, Position};

/// Enough for most of a generator's searches, so that they seldom rebuild the index.
const FIRST_SLOTS: usize = 4096;

/// Layouts, numbered as they come. Each has a row of notes for the search's own use, all zero at first.
pub(in crate::tiles) struct Layouts {
    width: usize,
    stride: usize,
    len: usize,
    rows: Vec<u64>,
    index: Index,
}

impl Layouts {
    /// A table for layouts of `width` words with `notes` words beside each.
    pub fn new(width: usize, notes: usize) -> Self {
        Self { width, stride: width + notes, len: 0, rows: Vec::new(), index: Index::new(FIRST_SLOTS) }
    }

    /// The same, in the memory of this one.
    pub fn reset(&mut self, width: usize, notes: usize) {
        self.rows.clear();
        *self = Self { rows: std::mem::take(&mut self.rows), ..Self::new(width, notes) };
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The memory that it needs to take `more` layouts.
    pub fn bytes(&self, more: usize) -> usize {
        let index =
            if self.len + more >= self.index.capacity() { self.index.grown_bytes() } else { self.index.bytes() };
        index.saturating_add((self.len + more) * self.stride * size_of::<u64>())
    }

    #[inline(always)]
    pub fn layout(&self, number: u32) -> &[u64] {
        &self.rows[number as usize * self.stride..][..self.width]
    }

    #[inline(always)]
    pub fn notes(&self, number: u32) -> &[u64] {
        &self.rows[number as usize * self.stride..][self.width..self.stride]
    }

    /// The layout and its notes.
    #[inline(always)]
    pub fn row(&mut self, number: u32) -> (&[u64], &mut [u64]) {
        let (layout, notes) = self.rows[number as usize * self.stride..][..self.stride].split_at_mut(self.width);
        (layout, notes)
    }

    #[inline(always)]
    pub fn find(&self, layout: &[u64]) -> Option<u32> {
        // A call to compare so few words would cost more than comparing them.
        let matches = |number: usize| self.rows[number * self.stride..].iter().zip(layout).all(|(a, b)| a == b);
        self.index.find(hash(layout), matches).ok().map(|number| number as u32)
    }

    /// Adds a layout that is new.
    #[inline(always)]
    pub fn add(&mut self, layout: &[u64]) -> u32 {
        if self.len == self.index.capacity() {
            self.grow();
        }
        self.index.add(hash(layout), self.len);
        self.len += 1;
        layout.iter().for_each(|&word| self.rows.push(word));
        self.rows.resize(self.len * self.stride, 0);
        self.len as u32 - 1
    }

    pub fn find_or_add(&mut self, layout: &[u64]) -> u32 {
        self.find(layout).unwrap_or_else(|| self.add(layout))
    }

    #[cold]
    fn grow(&mut self) {
        self.index.grow((0..self.len).map(|number| hash(&self.rows[number * self.stride..][..self.width])));
    }
}

#[inline(always)]
pub(super) fn hash(layout: &[u64]) -> u64 {
    hash_words(layout.iter().copied())
}

/// The words of a set of the board's cells.
pub(in crate::tiles) fn set_words(board: &dyn Board) -> usize {
    board.cells().div_ceil(64).max(1)
}

#[inline(always)]
pub(in crate::tiles) fn has(set: &[u64], cell: usize) -> bool {
    set[cell / 64] >> (cell % 64) & 1 != 0
}

#[inline(always)]
pub(in crate::tiles) fn insert(set: &mut [u64], cell: usize) {
    set[cell / 64] |= 1 << (cell % 64);
}

/// Takes the cells that were `seen` out of `ring`, and adds the rest to them. Returns how many those are.
#[inline(always)]
pub(in crate::tiles) fn keep_new(ring: &mut [u64], seen: &mut [u64]) -> u32 {
    let mut count = 0;
    for (ring, seen) in ring.iter_mut().zip(seen) {
        *ring &= !*seen;
        *seen |= *ring;
        count += ring.count_ones();
    }
    count
}

/// All that the player can do from one position by walking, and then making one other move.
#[derive(Default)]
pub(in crate::tiles) struct Walks {
    /// The cells that the player can walk to.
    pub region: Vec<u64>,
    /// The fewest moves of a walk that wins.
    pub win: Option<u32>,
    changes: Changes,
    /// For each change, its moves with those of the shortest walk to it.
    lengths: Vec<u32>,
    ring: Vec<u64>,
}

impl Walks {
    /// Finds the walks of up to `most` moves from `at`. Returns how many positions they pass.
    pub fn explore(&mut self, board: &dyn Board, at: Position, most: u32) -> u64 {
        for set in [&mut self.region, &mut self.ring] {
            set.clear();
            set.resize(set_words(board), 0);
        }
        insert(&mut self.ring, at.player);
        self.changes.clear();
        self.lengths.clear();
        self.win = None;
        let mut positions = 0;
        for moves in 0..=most {
            match keep_new(&mut self.ring, &mut self.region) {
                0 => break,
                count => positions += u64::from(count),
            }
            if board.advance(at.layout, &mut self.ring, &mut self.changes) {
                self.win.get_or_insert(moves);
            }
            self.lengths.resize(self.changes.moves.len(), moves + 1);
        }
        positions
    }

    /// The moves that change the layout and are not obviously lost, the nearest first: each with the
    /// position after it, and the moves up to there.
    pub fn changes(&self) -> impl Iterator<Item = (Move, Position<'_>, u32)> {
        self.changes.iter().zip(&self.lengths).map(|((step, after), &moves)| (step, after, moves))
    }
}

/// Adds to `moves` a shortest walk from `from` and the one further move that lead to `to`; without
/// `to`, a shortest walk that wins. There must be one.
pub(in crate::tiles) fn spell_leg(
    board: &dyn Board,
    from: Position,
    to: Option<(Move, Position)>,
    moves: &mut Vec<Move>,
) {
    let (mut seen, mut queue) = (vec![0; set_words(board)], vec![(from.player, None)]);
    insert(&mut seen, from.player);
    for next in 0.. {
        let at = Position { player: queue[next].0, ..from };
        let mut has_arrived = to.is_none() && board.is_won(at);
        board.moves(at, &mut |step, after| {
            has_arrived |= to == Some((step, after));
            if !step.is_push() && !has(&seen, after.player) && after.layout == from.layout {
                insert(&mut seen, after.player);
                queue.push((after.player, Some((next, step))));
            }
        });
        if has_arrived {
            let (first, back) = (moves.len(), std::iter::successors(queue[next].1, |&(earlier, _)| queue[earlier].1));
            moves.extend(back.map(|(_, step)| step));
            moves[first..].reverse();
            return moves.extend(to.map(|(step, _)| step));
        }
    }
}
