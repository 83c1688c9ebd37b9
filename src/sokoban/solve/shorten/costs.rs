//! A solution as its pushes, what a search minimises, and how it guesses what is left.

use crate::game::Dice;
use crate::search::Objective;
use crate::sokoban::bitboard::{Bits, Board, Cell, Push};

#[derive(Clone, Copy)]
pub struct Leg {
    pub push: Push,
    /// The walk, and one for the push.
    pub moves: u32,
}

/// The boxes and the player.
pub type Position<W> = (W, Cell);

/// `start`, and the position after each of `legs`.
pub fn positions<W: Bits>(board: &Board<W>, start: Position<W>, legs: &[Leg]) -> impl Iterator<Item = Position<W>> {
    let play = |boxes: &mut W, leg: &Leg| {
        *boxes = board.after(*boxes, leg.push);
        Some((*boxes, leg.push.from))
    };
    std::iter::once(start).chain(legs.iter().scan(start.0, play))
}

/// The objective's first measure, and what decides between equals.
pub type Cost = (u32, u32);

/// Estimates count in this many parts of a move or a push.
pub const UNIT: i32 = 16;

/// What a box is guessed to cost for each push to the nearest goal: nothing, the push, or also most
/// of the walk back. Each guess is blind to other shortcuts, so searches draw one.
const PUSH_GUESSES: [i32; 3] = [0, UNIT, 7 * UNIT / 4];
/// The most by which chance changes that guess for a cell.
const JITTER: usize = 2 * UNIT as usize;
/// Random tolls below this decide between solutions of equal moves. Drifting among those opens new vicinities.
const TOLLS: usize = 8;

/// The costs of one search.
pub struct Costs {
    objective: Objective,
    /// For each cell, the toll of pushing a box off it, and the guess for a box on it.
    tolls: Vec<u32>,
    guesses: Vec<i32>,
}

pub fn counts_pushes(objective: Objective) -> bool {
    matches!(objective, Objective::Pushes | Objective::PushesThenMoves)
}

impl Costs {
    pub fn draw<W: Bits>(board: &Board<W>, objective: Objective, dice: &mut Dice) -> Self {
        let per_push = dice.pick(&PUSH_GUESSES[..PUSH_GUESSES.len() - usize::from(counts_pushes(objective))]);
        let (mut tolls, mut guesses) = (vec![0; W::WORDS * 64], vec![0; W::WORDS * 64]);
        let (mut ring, mut seen, mut pushes) = (board.goals, board.goals, 0);
        while ring.any() {
            for cell in ring.cells() {
                tolls[cell as usize] = dice.below(TOLLS) as u32;
                guesses[cell as usize] = pushes * per_push + dice.below(JITTER) as i32;
            }
            ring = board.floor.pulled(ring) & !seen;
            seen |= ring;
            pushes += 1;
        }
        Self { objective, tolls, guesses }
    }

    #[inline]
    pub fn of(&self, leg: Leg) -> Cost {
        match self.objective {
            objective if counts_pushes(objective) => (1, leg.moves),
            Objective::MovesThenPushes => (leg.moves, 1),
            _ => (leg.moves, self.tolls[leg.push.from as usize]),
        }
    }

    /// What a box on `cell` may yet cost, in units.
    #[inline]
    pub fn guess(&self, cell: Cell) -> i32 {
        self.guesses[cell as usize]
    }

    #[inline]
    pub fn guess_all<W: Bits>(&self, boxes: W) -> i32 {
        boxes.cells().map(|cell| self.guess(cell)).sum()
    }
}
