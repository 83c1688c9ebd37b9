//! One breadth-first search, back from the exit, of all the positions that have the same pieces in their rows.

use super::batch::{BATCH, Batch};
use super::columns::members;
use super::frames::{Board, Frames, MAX_WIDTH, Node};
use super::peak::Peak;
use crate::search::Cancel;

/// Room for more nodes than this is given back, since few searches need it.
const NODES_KEPT: usize = 1 << 21;

/// The memory of a search, which serves one after another.
#[derive(Default)]
pub(super) struct Sweep {
    nodes: Vec<Node>,
    /// The nodes that have positions in the layer, in order.
    layer: Vec<u32>,
    /// A bit for each node that has some in the next.
    marks: Vec<u64>,
    peaks: Vec<Peak>,
}

impl Sweep {
    /// The peaks of `board` that take at least `least` moves, and at least two. After a cancellation, only some.
    pub fn peaks(&mut self, board: Board, least: u32, cancel: &Cancel) -> &mut Vec<Peak> {
        match board.size.width {
            ..=6 => self.search::<4>(board, least, cancel),
            _ => self.search::<{ MAX_WIDTH - 2 }>(board, least, cancel),
        }
        self.nodes.clear();
        self.nodes.shrink_to(NODES_KEPT);
        &mut self.peaks
    }

    fn search<const N: usize>(&mut self, board: Board, least: u32, cancel: &Cancel) {
        let frames = board.frames::<N>(&mut self.nodes);
        let mark = |nodes: &[Node]| nodes.iter().rfold(0, |marks, node| marks << 1 | u64::from(node.recent != 0));
        self.marks.clear();
        self.marks.extend(self.nodes.chunks(64).map(mark));
        self.layer.clear();
        self.peaks.clear();
        let mut batch = Batch::new(board, &frames);
        for moves in 2.. {
            if !self.next_layer() || cancel.is_requested() {
                break;
            }
            self.expand(&mut batch, board, &frames, (moves >= least).then_some(moves));
        }
    }

    /// Goes on to the next layer, if it has any positions.
    fn next_layer(&mut self) -> bool {
        for node in self.layer.drain(..) {
            let node = &mut self.nodes[node as usize];
            node.recent &= !node.seen;
        }
        for (first, marks) in (0..).step_by(64).zip(&mut self.marks) {
            self.layer.extend(members(std::mem::take(marks)).map(|bit| first + bit as u32));
        }
        for &node in &self.layer {
            let node = &mut self.nodes[node as usize];
            node.seen |= node.recent;
        }
        !self.layer.is_empty()
    }

    /// Finds the next layer. Given the `moves` of this one, it notes its peaks.
    fn expand<const N: usize>(&mut self, batch: &mut Batch<N>, board: Board, frames: &Frames<N>, moves: Option<u32>) {
        let (Self { nodes, layer, marks, peaks }, ends) = (self, board.ends);
        for numbers in layer.chunks(BATCH) {
            let (visits, reached) = batch.expand(numbers, nodes, moves.is_some());
            reached.iter().for_each(|&node| marks[node as usize / 64] |= 1 << (node % 64));
            // What is left are the slides in the first and the last column, which stay within a node.
            for visit in visits {
                let (word, node) = (&ends.words[visit.word as usize], &mut nodes[visit.node as usize]);
                let slides = &ends.slides[word.first_pair..];
                if node.seen | node.recent != word.all {
                    let unseen = members(visit.set).fold(0, |all, pair| all | slides[pair]) & !node.seen;
                    node.recent |= unseen;
                    marks[visit.node as usize / 64] |= u64::from(unseen != 0) << (visit.node % 64);
                }
                if let Some(moves) = moves {
                    let (Node { seen, recent }, frame) = (*node, &frames.all[visit.frame as usize]);
                    let is_peak = |&pair: &usize| slides[pair] & (!seen | recent & ((1 << pair) - 1)) == 0;
                    for pair in members(visit.set & !visit.beaten).filter(is_peak) {
                        peaks.push(Peak::at(pair, visit, frame, moves, board, nodes));
                    }
                }
            }
        }
    }
}
