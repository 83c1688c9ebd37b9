//! Sokoban as a graph for the classic algorithms.

use crate::game::Variant;
use crate::search::{Cost, Objective, Space};
use crate::sokoban::Level;
use crate::sokoban::bitboard::{Bits, Board, Cell, Frame, Matching, Mover, Pusher, in_smallest_word};

pub(in crate::sokoban) const VARIANTS: &[Variant] = &[ALL_PRUNING, DEAD_SQUARES, FREEZE, "no pruning"];
const ALL_PRUNING: Variant = "dead squares and freeze";
const DEAD_SQUARES: Variant = "dead squares only";
const FREEZE: Variant = "freeze only";

/// What an edge is.
#[derive(Clone, Copy)]
enum Edges {
    /// One step of the player.
    Steps,
    /// One push; the player stands on the first cell of the region, since walks are free.
    Pushes,
    /// One push, weighted by the shortest walk to it, so that no walking position is stored.
    Walks,
}

pub(in crate::sokoban) fn space(
    level: &Level,
    objective: Objective,
    unit_edges: bool,
    variant: Variant,
) -> Box<dyn Space> {
    fn space_in<W: Bits>(
        level: &Level,
        frame: Frame,
        objective: Objective,
        unit: bool,
        variant: Variant,
    ) -> Box<dyn Space> {
        let board = Board::<W>::new(level, frame);
        let prunes = |rule| variant == ALL_PRUNING || variant == rule;
        let pusher = Pusher::with_rules(&board.floor, board.goals, prunes(DEAD_SQUARES), prunes(FREEZE));
        let edges = match objective {
            Objective::Pushes | Objective::Any => Edges::Pushes,
            _ if unit => Edges::Steps,
            _ => Edges::Walks,
        };
        let halves = frame.size.area().div_ceil(32);
        Box::new(BoardSpace { board, pusher, edges, objective, matching: None, halves, packed: Vec::new() })
    }
    let frame = Frame::of(level);
    in_smallest_word!(frame.bits(), space_in(level, frame, objective, unit_edges, variant))
}

/// A state is the player's cell, then the boxes.
struct BoardSpace<W> {
    board: Board<W>,
    pusher: Pusher<W>,
    edges: Edges,
    objective: Objective,
    /// Built when it is first needed.
    matching: Option<Matching>,
    /// The 32-bit halves of the word that the board reaches into.
    halves: usize,
    packed: Vec<u32>,
}

impl<W: Bits> BoardSpace<W> {
    fn pack(&self, boxes: W, player: Cell, state: &mut Vec<u32>) {
        state.clear();
        state.push(match self.edges {
            Edges::Pushes => self.board.floor.region(W::one(player), boxes).first(),
            Edges::Steps | Edges::Walks => player,
        });
        state.extend((0..self.halves).map(|half| (boxes.word(half / 2) >> (half % 2 * 32)) as u32));
    }

    fn boxes(state: &[u32]) -> W {
        let half = |index: usize| state.get(1 + index).map_or(0, |&half| u64::from(half));
        W::from_words(|index| half(2 * index) | half(2 * index + 1) << 32)
    }

    fn cost(&self, moves: u32, pushes: u32) -> Cost {
        match self.objective {
            Objective::Pushes | Objective::Any => Cost::new(pushes, 0),
            Objective::MovesThenPushes => Cost::new(moves, pushes),
            Objective::PushesThenMoves => Cost::new(pushes, moves),
            _ => Cost::new(moves, 0),
        }
    }
}

impl<W: Bits> Space for BoardSpace<W> {
    fn start(&self) -> Vec<u32> {
        let mut state = Vec::new();
        self.pack(self.board.boxes, self.board.player, &mut state);
        state
    }

    fn is_goal(&self, state: &[u32]) -> bool {
        Self::boxes(state) == self.board.goals
    }

    fn successors(&mut self, state: &[u32], emit: &mut dyn FnMut(&[u32], Cost)) {
        let mut packed = std::mem::take(&mut self.packed);
        let mut emit = |boxes: W, player: Cell, cost: Cost| {
            self.pack(boxes, player, &mut packed);
            emit(&packed, cost);
        };
        let (floor, boxes) = (&self.board.floor, Self::boxes(state));
        let mut ring = W::one(state[0]);
        let (mut unseen, mut moves) = (!boxes, 1);
        match self.edges {
            Edges::Pushes => ring = floor.region(ring, boxes),
            Edges::Steps => (floor.around(ring) & unseen).cells().for_each(|cell| emit(boxes, cell, self.cost(1, 0))),
            Edges::Walks => {}
        }
        while ring.any() {
            self.pusher.each(boxes, ring, |boxes, player| emit(boxes, player, self.cost(moves, 1)));
            unseen &= !ring;
            ring = if matches!(self.edges, Edges::Walks) { floor.around(ring) & unseen } else { W::EMPTY };
            moves += 1;
        }
        self.packed = packed;
    }

    fn estimate(&mut self, state: &[u32]) -> Option<Cost> {
        let matching = self.matching.get_or_insert_with(|| Matching::new(&self.board.floor, self.board.goals));
        let pushes = matching.bound(Self::boxes(state))?;
        Some(self.cost(pushes, pushes))
    }

    fn spell(&self, path: &[Vec<u32>]) -> String {
        let push = |pair: &[Vec<u32>]| self.board.push_between(Self::boxes(&pair[0]), Self::boxes(&pair[1]));
        self.board.spell(&path.windows(2).filter_map(push).collect::<Vec<_>>())
    }
}
