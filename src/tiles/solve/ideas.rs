//! Proofs that a level needs an idea: a search of the same board, less the moves that use it, finds no win.

use super::layouts::{has, insert, set_words};
use super::{Measure, Sweep};
use crate::game::{Idea, Ideas};
use crate::search::Meter;
use crate::tiles::{Board, Changes, Grid, Move, Position, Snapshot};

/// The positions for one proof: about half a second.
const MOST_POSITIONS: u64 = 15_000_000;

/// Nothing is decided for a board that does not tell its [journeys](Board::journeys).
pub(in crate::tiles) fn ideas(board: &dyn Board, start: Position, solution: &[Move], meter: &mut Meter) -> Ideas {
    let (mut position, mut sweep) = (Snapshot::from(start), Sweep::default());
    for &step in solution {
        let mut is_told = !step.is_push();
        board.journeys(&position.layout, step, &mut |_| is_told = true);
        if !is_told {
            return Ideas::default();
        }
        position.follow(board, step);
    }
    Ideas::by(|idea| {
        let without = Without::new(board, start, idea);
        let mut position = without.start.clone();
        if solution.iter().all(|&step| position.play(&without, &|other| other == step).is_some()) {
            return Some(false);
        }
        let search = |meter: &mut Meter| sweep.search(&without, without.start(), Measure::Pushes, meter);
        Some(meter.stage(100, MOST_POSITIONS, search).ok()?.is_none())
    })
}

/// A board on which no move may use `idea`.
///
/// To forbid coming back to a box, a layout has further words: one for the box in hand, and then the
/// set of the boxes that have had their turn.
struct Without<'a> {
    board: &'a dyn Board,
    idea: Idea,
    /// The words of the board's own layouts.
    width: usize,
    start: Snapshot,
}

/// The word for the box in hand is its cell counted from 1, with this bit if it cannot stay there.
const UNFINISHED: u64 = 1 << 32;

impl<'a> Without<'a> {
    fn new(board: &'a dyn Board, start: Position, idea: Idea) -> Self {
        let (width, mut start) = (start.layout.len(), Snapshot::from(start));
        if idea == Idea::MakeWay {
            start.layout.resize(width + 1 + set_words(board), 0);
        }
        Self { board, idea, width, start }
    }

    fn own<'p>(&self, at: Position<'p>) -> Position<'p> {
        Position { layout: &at.layout[..self.width], ..at }
    }

    /// If `step` is allowed, adds to `words` the layout that it makes of `before`. The board's part of it is `after`.
    fn extend(&self, before: &[u64], step: Move, after: &[u64], words: &mut Vec<u64>) -> bool {
        let (first, (own, history)) = (words.len(), before.split_at(self.width));
        words.extend_from_slice(after);
        words.extend_from_slice(history);
        let mut is_allowed = true;
        match (self.idea, step.piece) {
            (_, None) => {}
            (Idea::Detour, _) => self.board.journeys(own, step, &mut |journey| is_allowed &= !journey.is_detour),
            (Idea::LeaveGoal, _) => self.board.journeys(own, step, &mut |journey| is_allowed &= !journey.leaves_goal),
            (Idea::MakeWay, Some([touched, _])) => {
                is_allowed = self.take_turn(own, step, touched.into(), &mut words[first + self.width..]);
            }
        }
        if !is_allowed {
            words.truncate(first);
        }
        is_allowed
    }

    /// Notes a push of the box on `touched` in `history`, unless that box has had its turn. Nor may the
    /// box in hand be left where it cannot stay, since no win would follow.
    fn take_turn(&self, layout: &[u64], step: Move, touched: usize, history: &mut [u64]) -> bool {
        let [in_hand, done @ ..] = history else { return false };
        let left = (*in_hand as u32 as usize).checked_sub(1).filter(|&cell| cell != touched);
        if has(done, touched) || left.is_some() && *in_hand & UNFINISHED != 0 {
            return false;
        }
        left.into_iter().for_each(|cell| insert(done, cell));
        self.board.journeys(layout, step, &mut |journey| {
            if journey.from == touched {
                *in_hand = journey.to.map_or(0, |to| (to as u64 + 1) | if journey.may_stay { 0 } else { UNFINISHED });
            } else if has(done, journey.from) {
                done[journey.from / 64] ^= 1 << (journey.from % 64);
                journey.to.into_iter().for_each(|to| insert(done, to));
            }
        });
        true
    }
}

impl Board for Without<'_> {
    fn start(&self) -> Position<'_> {
        self.start.at()
    }

    fn cells(&self) -> usize {
        self.board.cells()
    }

    fn moves(&self, at: Position, emit: &mut dyn FnMut(Move, Position)) {
        let mut words = Vec::new();
        self.board.moves(self.own(at), &mut |step, after| {
            words.clear();
            if self.extend(at.layout, step, after.layout, &mut words) {
                emit(step, Position { layout: &words, ..after });
            }
        });
    }

    fn is_won(&self, at: Position) -> bool {
        self.board.is_won(self.own(at))
    }

    fn draw(&self, at: Position, grid: &mut Grid) {
        self.board.draw(self.own(at), grid);
    }

    fn advance(&self, layout: &[u64], players: &mut [u64], changes: &mut Changes) -> bool {
        let (first_word, first) = (changes.layouts.len(), changes.moves.len());
        let is_won = self.board.advance(&layout[..self.width], players, changes);
        let (Changes { layouts, moves, spare }, mut kept) = (changes, first);
        spare.clear();
        spare.extend(layouts.drain(first_word..));
        for index in first..moves.len() {
            moves[kept] = moves[index];
            let after = &spare[(index - first) * self.width..][..self.width];
            kept += usize::from(self.extend(layout, moves[kept].0, after, layouts));
        }
        moves.truncate(kept);
        is_won
    }
}
