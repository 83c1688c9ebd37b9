//! The price of every start on one ground.
//!
//! Rules need not say how a move is taken back. So a survey plays forward from all the starts, notes
//! each move where it ends, and then follows those notes back from the wins.

use super::aim::{Aim, Cost};
use crate::search::{Meter, Stop};
use crate::tiles::rules::cells_of;
use crate::tiles::solve::{Layouts, set_words};
use crate::tiles::{Board, Changes, Position, Snapshot};

/// What a solution has done, as bits whose meaning is the stage's own.
pub(in crate::tiles) type Marks = u128;

/// The cells that a move takes its piece from and to.
pub(in crate::tiles) type Shift = Option<[u16; 2]>;

/// A ground on which starts are tried.
pub(in crate::tiles) trait Stage {
    fn board(&self) -> &dyn Board;

    /// Calls `emit` with the layouts to start from and the player's cells in each, while it returns true.
    fn starts(&self, emit: &mut dyn FnMut(&[u64], &[usize]) -> bool) {
        let start = self.board().start();
        emit(start.layout, &[start.player]);
    }

    /// What one move adds to the marks of a solution.
    fn marks(&self, _before: Position, _shift: Shift, _after: Position) -> Marks {
        0
    }

    /// What is wrong with a `start` whose solution has these `marks`. `None` if it is no start.
    fn flaws(&self, start: Position, marks: Marks) -> Option<Cost>;

    /// Whether something has been on all the terrain, after moves with these `marks`.
    fn is_covered(&self, _marks: Marks) -> bool {
        true
    }
}

/// A shortest way from a position to a win.
#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    pub moves: u16,
    pub pushes: u16,
    pub changes: u16,
    /// The moves before its first push, and the most in a row without one.
    pub first_walk: u16,
    pub longest_walk: u16,
    /// The cell of the piece that it pushes first.
    first_piece: Option<u16>,
    pub marks: Marks,
}

impl Way {
    /// The way that makes one move and then goes on like this one.
    #[inline(always)]
    pub fn after(mut self, shift: Shift) -> Self {
        self.moves = self.moves.saturating_add(1);
        if let Some([from, to]) = shift {
            self.changes = self.changes.saturating_add(u16::from(self.first_piece != Some(to)));
            (self.pushes, self.first_walk, self.first_piece) = (self.pushes.saturating_add(1), 0, Some(from));
        } else {
            self.first_walk = self.first_walk.saturating_add(1);
            self.longest_walk = self.longest_walk.max(self.first_walk);
        }
        self
    }
}

/// A start, and how it suits the aim.
pub(super) struct Offer {
    pub start: Snapshot,
    pub way: Way,
    pub cost: Cost,
}

#[derive(Clone, Copy)]
struct Node {
    layout: u32,
    player: u32,
    /// The last move that ends here, and its place among the ways, both counted from 1.
    last_link: u32,
    way: u32,
}

/// A move, noted where it ends.
#[derive(Clone, Copy)]
struct Link {
    from: u32,
    /// The move before it that ends there, counted from 1.
    earlier: u32,
    shift: Shift,
}

/// A survey, and the memory that the next one can use again.
pub(super) struct Survey {
    layouts: Layouts,
    cells: usize,
    /// By layout and cell, the node of the position, counted from 1.
    numbers: Vec<u32>,
    nodes: Vec<Node>,
    links: Vec<Link>,
    /// The nodes that can be won, the nearest first.
    ways: Vec<(u32, Way)>,
}

impl Survey {
    pub fn new() -> Self {
        let (cells, numbers, nodes, links, ways) = Default::default();
        Self { layouts: Layouts::new(0, 0), cells, numbers, nodes, links, ways }
    }

    /// Finds the ways of all the starts. Beyond `most` positions it leaves some out, so that a way
    /// may then be longer than the shortest.
    pub fn run(&mut self, stage: &dyn Stage, most: usize, meter: &mut Meter) -> Result<(), Stop> {
        let board = stage.board();
        self.layouts.reset(board.start().layout.len(), 0);
        self.cells = board.cells();
        self.numbers.clear();
        self.nodes.clear();
        self.links.clear();
        self.ways.clear();
        stage.starts(&mut |layout, players| {
            if !board.is_lost(layout) {
                let layout = self.layouts.find(layout).unwrap_or_else(|| self.add(layout));
                players.iter().for_each(|&player| _ = self.node(layout, player));
            }
            self.nodes.len() < most / 2
        });
        self.play_forward(board, most, meter)?;
        self.trace_back(stage);
        Ok(())
    }

    fn add(&mut self, layout: &[u64]) -> u32 {
        self.numbers.resize(self.numbers.len() + self.cells, 0);
        self.layouts.add(layout)
    }

    #[inline(always)]
    fn node(&mut self, layout: u32, player: usize) -> usize {
        let number = &mut self.numbers[layout as usize * self.cells + player];
        if *number == 0 {
            self.nodes.push(Node { layout, player: player as u32, last_link: 0, way: 0 });
            *number = self.nodes.len() as u32;
        }
        *number as usize - 1
    }

    #[inline(always)]
    fn link(&mut self, from: usize, shift: Shift, layout: u32, player: usize) {
        let to = self.node(layout, player);
        let earlier = std::mem::replace(&mut self.nodes[to].last_link, self.links.len() as u32 + 1);
        self.links.push(Link { from: from as u32, earlier, shift });
    }

    fn position(&self, node: u32) -> Position<'_> {
        let Node { layout, player, .. } = self.nodes[node as usize];
        Position { layout: self.layouts.layout(layout), player: player as usize }
    }

    fn play_forward(&mut self, board: &dyn Board, most: usize, meter: &mut Meter) -> Result<(), Stop> {
        let (mut changes, mut players, mut next) = (Changes::default(), vec![0; set_words(board)], 0);
        while let Some(&Node { layout, player, .. }) = self.nodes.get(next) {
            meter.expand()?;
            changes.clear();
            players.fill(0);
            players[player as usize / 64] = 1 << (player % 64);
            if board.advance(self.layouts.layout(layout), &mut players, &mut changes) {
                self.ways.push((next as u32, Way::default()));
                self.nodes[next].way = self.ways.len() as u32;
            }
            cells_of(&players).for_each(|player| self.link(next, None, layout, player));
            for (step, after) in changes.iter() {
                let known = self.layouts.find(after.layout);
                if let Some(layout) = known.or_else(|| (self.nodes.len() < most).then(|| self.add(after.layout))) {
                    self.link(next, step.piece, layout, after.player);
                }
            }
            next += 1;
        }
        Ok(())
    }

    /// Of equally short ways it keeps one with few changes of piece, as ratings do.
    fn trace_back(&mut self, stage: &dyn Stage) {
        let mut next = 0;
        while let Some(&(node, onward)) = self.ways.get(next) {
            let mut link = self.nodes[node as usize].last_link;
            while link != 0 {
                let Link { from, earlier, shift } = self.links[link as usize - 1];
                let (mut way, place) = (onward.after(shift), self.nodes[from as usize].way as usize);
                let known = place.checked_sub(1).map(|place| &self.ways[place].1);
                if known.is_none_or(|known| known.moves == way.moves && known.changes > way.changes) {
                    way.marks |= stage.marks(self.position(from), shift, self.position(node));
                    if place == 0 {
                        self.ways.push((from, way));
                        self.nodes[from as usize].way = self.ways.len() as u32;
                    } else {
                        self.ways[place - 1].1 = way;
                    }
                }
                link = earlier;
            }
            next += 1;
        }
    }

    /// Up to `count` starts with different layouts, the one that suits `aim` best first.
    pub fn offers(&self, stage: &dyn Stage, aim: &Aim, count: usize) -> Vec<Offer> {
        let mut best: Vec<(Cost, u32, Way)> = Vec::new();
        for &(node, way) in self.ways.iter().rev().take_while(|(_, way)| way.moves > 0) {
            let is_good = |cost: &Cost| best.get(count - 1).is_none_or(|last| cost.total() < last.0.total());
            let Some(cost) = Some(aim.cost(&way)).filter(is_good) else { continue };
            let flaws = stage.flaws(self.position(node), way.marks);
            if let Some(cost) = flaws.map(|flaws| cost + flaws).filter(is_good) {
                let layout = |node: u32| self.nodes[node as usize].layout;
                best.retain(|other| layout(other.1) != layout(node) || other.0.total() <= cost.total());
                if best.iter().all(|other| layout(other.1) != layout(node)) {
                    best.insert(best.partition_point(|other| other.0.total() <= cost.total()), (cost, node, way));
                    best.truncate(count);
                }
            }
        }
        best.into_iter().map(|(cost, node, way)| Offer { start: self.position(node).into(), way, cost }).collect()
    }
}
