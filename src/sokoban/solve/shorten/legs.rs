//! A solution as its pushes, each with the walk that leads to it.

use crate::sokoban::bitboard::{Bits, Board, Cell, Push};
use crate::sokoban::notation::direction_of;

#[derive(Clone, Copy)]
pub struct Leg {
    pub push: Push,
    /// The walk, and one for the push.
    pub moves: u32,
}

/// The boxes and the player.
pub type Position<W> = (W, Cell);

/// The legs of `lurd`, which has been replayed and has a capital for each push.
pub fn read<W: Bits>(board: &Board<W>, lurd: &str) -> Vec<Leg> {
    let (mut legs, mut player, mut moves) = (Vec::new(), board.player, 0);
    for (letter, direction) in lurd.chars().filter_map(|letter| Some((letter, direction_of(letter)?))) {
        player = board.floor.beside(player, direction);
        moves += 1;
        if letter.is_ascii_uppercase() {
            legs.push(Leg { push: Push { from: player, direction }, moves: std::mem::take(&mut moves) });
        }
    }
    legs
}

/// `start`, and the position after each of `legs`.
pub fn positions<W: Bits>(board: &Board<W>, start: Position<W>, legs: &[Leg]) -> impl Iterator<Item = Position<W>> {
    let play = |boxes: &mut W, leg: &Leg| {
        *boxes = board.after(*boxes, leg.push);
        Some((*boxes, leg.push.from))
    };
    std::iter::once(start).chain(legs.iter().scan(start.0, play))
}
