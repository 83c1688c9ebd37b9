//! Finds the boxes that can never move again.
//!
//! Any box that can make a step is taken off the board, and the player walks on, until nothing
//! changes. Taking a box away only ever helps the others, so what is left is stuck in every real
//! continuation too. This works alike for pushes and pulls.

use super::graph::{BoardGraph, Cell, CellMap, Sides, Way};
use super::position::Position;

/// After this many passes over the boxes none is called frozen, which bounds the time on huge levels.
const MOST_PASSES: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unreached,
    Reached,
    Blocked,
}

pub struct FreezeTest {
    marks: CellMap<Mark>,
    stack: Vec<Cell>,
    /// The result of `run`.
    pub frozen: Vec<Cell>,
}

impl FreezeTest {
    pub fn new(board: &BoardGraph) -> Self {
        Self { marks: board.map(Mark::Blocked), stack: Vec::new(), frozen: Vec::new() }
    }

    /// Fills `frozen`, and returns the number of boxes that it looked at.
    pub fn run(&mut self, position: &Position, way: Way, live: &CellMap<Sides>) -> usize {
        let (board, marks) = (position.board, &mut self.marks);
        (**marks)[..board.floor].fill(Mark::Unreached);
        position.reach().iter().for_each(|&cell| marks[cell] = Mark::Reached);
        position.boxes.iter().for_each(|&cell| marks[cell] = Mark::Blocked);
        self.frozen.clone_from(&position.boxes);
        let mut looked_at = 0;
        for _ in 0..MOST_PASSES {
            let before = self.frozen.len();
            looked_at += before;
            self.frozen.retain(|&cell| {
                let can_move = (0..4).any(|side| {
                    let (to, needed) = board.shift(way, cell, side);
                    marks[board.beside(cell, side)] == Mark::Reached
                        && marks[needed] != Mark::Blocked
                        && live[to].has(side)
                });
                if can_move {
                    marks[cell] = Mark::Reached;
                    self.stack.push(cell);
                    while let Some(cell) = self.stack.pop() {
                        for beside in board.neighbours(cell) {
                            if marks[beside] == Mark::Unreached {
                                marks[beside] = Mark::Reached;
                                self.stack.push(beside);
                            }
                        }
                    }
                }
                !can_move
            });
            if self.frozen.len() == before {
                return looked_at;
            }
            // Sweeping to and fro frees a long row of boxes from either end in one pass.
            self.frozen.reverse();
        }
        self.frozen.clear();
        looked_at
    }
}
