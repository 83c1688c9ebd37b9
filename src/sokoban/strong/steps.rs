//! Spells hauls out as the player's steps.

use super::board::{Board, Cell, Map, Sides, Way};
use super::hauls::{Haul, Hauler, Landing};
use super::position::Position;
use crate::game::Direction;
use crate::search::{Meter, Stop};
use crate::sokoban::notation::letter;

/// One push: the box's cell, and the side that the player pushes from.
pub type Push = (Cell, usize);

/// Plays hauls on a position.
pub struct Porter<'a> {
    pub position: Position<'a>,
    hauler: Hauler,
    anywhere: Map<Sides>,
}

impl<'a> Porter<'a> {
    pub fn new(board: &'a Board) -> Self {
        let mut position = Position::new(board);
        position.set(board.targets(Way::Pull), board.player);
        Self { position, hauler: Hauler::new(board), anywhere: board.map(Sides(15)) }
    }

    /// Plays `haul` in the fewest pushes and appends them. On failure the position is spoilt.
    pub fn play(&mut self, haul: Haul, pushes: &mut Vec<Push>) -> Option<()> {
        let (board, position) = (self.position.board, &mut self.position);
        let is_clear = (haul.from == haul.to || position.is_free(haul.to)) && haul.player != haul.to;
        if !position.has_box(haul.from) || !is_clear || !(position.is_free(haul.player) || haul.player == haul.from) {
            return None;
        }
        let sides = position.sides_reached(haul.from);
        position.move_box(haul.from, haul.to);
        position.settle(haul.player);
        let end = position.sides_reached(haul.to);
        if let Some(side) = sides.iter().find(|&side| board.beside(haul.from, side ^ 2) == haul.to && end.has(side)) {
            pushes.push((haul.from, side));
            return Some(());
        }
        self.hauler.barriers.survey(position);
        // Pulling the box back visits the pushes in their order when the trail is read from its end.
        let is_start = |landing: &Landing| landing.cell == haul.from && landing.sides.0 & sides.0 != 0;
        let mut limit = 32;
        loop {
            let landings = self.hauler.spread(position, Way::Pull, &self.anywhere, haul.to, limit);
            if let Some(mut at) = landings.iter().position(is_start) {
                while at != 0 {
                    pushes.push((landings[at].cell, landings[at].side.into()));
                    at = landings[at].previous as usize;
                }
                return Some(());
            }
            limit = (landings.len() > limit).then_some(8 * limit)?;
        }
    }
}

/// The LURD text of `hauls` from the start, with the shortest walk before each push.
pub fn spell(board: &Board, hauls: &[Haul], meter: &mut Meter) -> Result<String, Stop> {
    // Only on a huge board can this take long enough to need the clock.
    let mut watch = |cells: usize| if cells < 2000 { Ok(()) } else { meter.poll() };
    let (mut porter, mut pushes) = (Porter::new(board), Vec::new());
    for &haul in hauls {
        porter.play(haul, &mut pushes).expect("the hauls are legal");
        watch(board.floor)?;
    }
    let mut position = Position::new(board);
    position.set(board.targets(Way::Pull), board.player);
    let (mut text, mut player) = (String::new(), board.player);
    // Each walk is searched from its end, so that the marks lead the player there.
    let (mut toward, mut queue) = (board.map(None), Vec::new());
    for (cell, side) in pushes {
        let stand = board.beside(cell, side);
        toward[stand] = Some(0);
        queue.push(stand);
        let mut next = 0;
        while toward[player].is_none() {
            for (side, beside) in board.neighbours(queue[next]).into_iter().enumerate() {
                if position.is_free(beside) && toward[beside].is_none() {
                    toward[beside] = Some(side ^ 2);
                    queue.push(beside);
                }
            }
            next += 1;
        }
        while let Some(side) = toward[player].filter(|_| player != stand) {
            text.push(letter(Direction::ALL[side], false));
            player = board.beside(player, side);
        }
        watch(queue.len())?;
        queue.drain(..).for_each(|cell| toward[cell] = None);
        text.push(letter(Direction::ALL[side ^ 2], true));
        position.lift(cell);
        position.put(board.beside(cell, side ^ 2));
        player = cell;
    }
    Ok(text)
}
