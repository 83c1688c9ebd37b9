//! A board as a graph for the classic algorithms.

use std::cell::Cell;

use rustc_hash::FxHashSet;

use super::layouts::{Walks, spell_leg};
use crate::search::{Cost, Objective, Space};
use crate::tiles::rules::advance_one_by_one;
use crate::tiles::{Board, Changes, Move, Position, Snapshot};

/// The most layouts that may lie between two pushes. Only a field of cracks has so many.
const MOST_FREE_LAYOUTS: usize = 1 << 17;

/// What an edge is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Edges {
    /// One move.
    Steps,
    /// One push, after any moves that are none.
    Pushes,
    /// One change of the layout or the win, weighted by the shortest walk to it.
    Legs,
}

/// A state is the player's cell, or this once a leg has won, and then the halves of the layout's words.
const WON: u32 = u32::MAX;

/// Writes moves from the start in the game's notation.
type Spelling<'a> = Box<dyn Fn(&[Move]) -> String + 'a>;

struct Positions<'a> {
    board: View<'a>,
    spell: Spelling<'a>,
    start: Position<'a>,
    objective: Objective,
    edges: Edges,
    walks: Walks,
    has_overflowed: Cell<bool>,
}

pub(in crate::tiles) fn space<'a>(
    board: View<'a>,
    start: Position<'a>,
    objective: Objective,
    unit_edges: bool,
    spell: Spelling<'a>,
) -> Box<dyn Space + 'a> {
    let edges = match objective {
        Objective::Pushes | Objective::Any => Edges::Pushes,
        _ if unit_edges => Edges::Steps,
        _ => Edges::Legs,
    };
    let (walks, has_overflowed) = Default::default();
    Box::new(Positions { board, spell, start, objective, edges, walks, has_overflowed })
}

fn packed<'s>(at: Position, state: &'s mut Vec<u32>) -> &'s [u32] {
    state.clear();
    state.push(at.player as u32);
    state.extend(at.layout.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]));
    state
}

fn unpacked(state: &[u32]) -> Snapshot {
    let layout = state[1..].chunks(2).map(|halves| u64::from(halves[0]) | u64::from(halves[1]) << 32).collect();
    Snapshot { layout, player: state[0] as usize }
}

/// Positions, each with the one before it and the change between them.
type Tree = Vec<(Snapshot, Option<(usize, Move)>)>;

impl Positions<'_> {
    fn cost(&self, moves: u32, pushes: u32) -> Cost {
        match self.objective {
            Objective::MovesThenPushes => Cost::new(moves, pushes),
            Objective::PushesThenMoves => Cost::new(pushes, moves),
            Objective::Pushes | Objective::Any => Cost::new(pushes, 0),
            _ => Cost::new(moves, 0),
        }
    }

    /// Goes through the layouts that can be reached from `state` without a push, until `wanted` holds
    /// for the walks in one. Returns them with that one last.
    fn without_pushing(&self, state: &[u32], mut wanted: impl FnMut(&Walks) -> bool) -> Option<Tree> {
        let (mut tree, mut seen, mut walks) = (vec![(unpacked(state), None)], FxHashSet::default(), Walks::default());
        let mut next = 0;
        while next < tree.len() && !self.has_overflowed.get() {
            walks.explore(&self.board, tree[next].0.at(), u32::MAX);
            if wanted(&walks) {
                tree.truncate(next + 1);
                return Some(tree);
            }
            for (step, after, _) in walks.changes().filter(|(step, ..)| !step.is_push()) {
                tree.extend(seen.insert(Snapshot::from(after)).then(|| (after.into(), Some((next, step)))));
            }
            self.has_overflowed.set(tree.len() > MOST_FREE_LAYOUTS);
            next += 1;
        }
        None
    }

    /// Adds the moves of the edge from `state` to `to`, or to the win.
    fn spell_edge(&self, state: &[u32], to: Option<Position>, moves: &mut Vec<Move>) {
        let (board, mut last) = (&self.board, None);
        let is_edge =
            |step: Move, after: Position| Some(after) == to && (self.edges != Edges::Pushes || step.is_push());
        if self.edges == Edges::Steps {
            board.moves(unpacked(state).at(), &mut |step, after| last = last.or(is_edge(step, after).then_some(step)));
            return moves.extend(last);
        }
        let tree = self.without_pushing(state, |walks| {
            let edges = walks.changes().filter(|&(step, after, _)| is_edge(step, after));
            last = edges.min_by_key(|&(step, _, moves)| self.cost(moves, step.is_push().into())).map(|edge| edge.0);
            last.is_some() || to.is_none() && walks.win.is_some()
        });
        let tree = tree.expect("the edge exists");
        let mut way = Vec::from_iter(std::iter::successors(tree.last(), |(_, came_by)| tree.get(came_by.as_ref()?.0)));
        while let Some((from, _)) = way.pop() {
            let onward = way.last().and_then(|(to, came_by)| Some((came_by.as_ref()?.1, to.at())));
            spell_leg(board, from.at(), onward.or(last.zip(to)), moves);
        }
    }
}

impl Space for Positions<'_> {
    fn start(&self) -> Vec<u32> {
        packed(self.start, &mut Vec::new()).to_vec()
    }

    fn is_goal(&self, state: &[u32]) -> bool {
        match self.edges {
            Edges::Pushes => self.without_pushing(state, |walks| walks.win.is_some()).is_some(),
            Edges::Steps | Edges::Legs => state[0] == WON || self.board.is_won(unpacked(state).at()),
        }
    }

    fn successors(&mut self, state: &[u32], emit: &mut dyn FnMut(&[u32], Cost)) {
        let mut next = Vec::with_capacity(state.len());
        match self.edges {
            Edges::Steps => self.board.moves(unpacked(state).at(), &mut |step, after| {
                if !(step.is_push() && self.board.is_lost(after.layout)) {
                    emit(packed(after, &mut next), Cost::ONE);
                }
            }),
            Edges::Pushes => {
                self.without_pushing(state, |walks| {
                    let pushes = walks.changes().filter(|(step, ..)| step.is_push());
                    pushes.for_each(|(_, after, _)| emit(packed(after, &mut next), Cost::ONE));
                    false
                });
            }
            Edges::Legs => {
                self.walks.explore(&self.board, unpacked(state).at(), u32::MAX);
                for (step, after, moves) in self.walks.changes() {
                    emit(packed(after, &mut next), self.cost(moves, step.is_push().into()));
                }
                if let Some(moves) = self.walks.win {
                    emit(&[&[WON], &state[1..]].concat(), self.cost(moves, 0));
                }
            }
        }
    }

    fn has_overflowed(&self) -> bool {
        self.has_overflowed.get()
    }

    fn estimate(&mut self, state: &[u32]) -> Option<Cost> {
        let pushes = self.board.least_pushes(&unpacked(state).layout);
        Some(self.cost(pushes, pushes))
    }

    fn spell(&self, path: &[Vec<u32>]) -> String {
        // Each of these edges has been listed before, within the limit.
        let (had_overflowed, mut moves) = (self.has_overflowed.replace(false), Vec::new());
        let path = Vec::from_iter(path.iter().filter(|state| state[0] != WON));
        for (index, state) in path.iter().enumerate() {
            self.spell_edge(
                state,
                path.get(index + 1).map(|next| unpacked(next)).as_ref().map(Snapshot::at),
                &mut moves,
            );
        }
        self.has_overflowed.set(had_overflowed);
        (self.spell)(&moves)
    }
}

/// A board as one search is to see it.
#[derive(Clone, Copy)]
pub(in crate::tiles) struct View<'a> {
    pub board: &'a dyn Board,
    pub prunes: bool,
    pub estimates: bool,
    /// Whether its moves are the board's [carries](Board::carries).
    pub carries: bool,
}

impl<'a> View<'a> {
    /// The board as it is.
    pub fn of(board: &'a dyn Board) -> Self {
        Self { board, prunes: true, estimates: true, carries: false }
    }
}

impl Board for View<'_> {
    fn start(&self) -> Position<'_> {
        self.board.start()
    }

    fn cells(&self) -> usize {
        self.board.cells()
    }

    fn moves(&self, at: Position, emit: &mut dyn FnMut(Move, Position)) {
        match self.carries {
            true => self.board.carries(&mut at.layout.to_vec(), None, emit),
            false => self.board.moves(at, emit),
        }
    }

    fn is_won(&self, at: Position) -> bool {
        self.board.is_won(at)
    }

    fn distance(&self, layout: &[u64]) -> u32 {
        self.board.distance(layout)
    }

    fn least_pushes(&self, layout: &[u64]) -> u32 {
        match (self.estimates, self.carries) {
            (false, _) => 0,
            (true, true) => self.board.least_carries(layout),
            (true, false) => self.board.least_pushes(layout),
        }
    }

    fn is_lost(&self, layout: &[u64]) -> bool {
        self.prunes && self.board.is_lost(layout)
    }

    fn advance(&self, layout: &[u64], players: &mut [u64], changes: &mut Changes) -> bool {
        match self.prunes && !self.carries {
            true => self.board.advance(layout, players, changes),
            false => advance_one_by_one(self, layout, players, changes),
        }
    }
}
