//! Spells hauls out as the player's steps.

use super::graph::{BoardGraph, Cell, CellMap, Sides, Way};
use super::hauls::{Haul, HaulFinder, Landing};
use super::position::Position;
use crate::game::Direction;
use crate::search::{Meter, Stop};
use crate::sokoban::notation::letter;

/// Most hauls are short, so the search for one starts with few landings and widens if it must.
const FIRST_LANDINGS: usize = 32;
const LANDINGS_GROWTH: usize = 8;
/// Only on this many cells can spelling take long enough to need the clock.
const HUGE_FLOOR: usize = 2000;

/// One push: the box's cell, and the side that the player pushes from.
pub type Push = (Cell, usize);

/// Plays hauls on a position.
pub struct Replayer<'a> {
    pub position: Position<'a>,
    haul_finder: HaulFinder,
    anywhere: CellMap<Sides>,
}

impl<'a> Replayer<'a> {
    pub fn new(board: &'a BoardGraph) -> Self {
        let mut position = Position::new(board);
        position.set(board.targets(Way::Pull), board.player);
        Self { position, haul_finder: HaulFinder::new(board), anywhere: board.map(Sides(15)) }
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
        self.haul_finder.barriers.survey(position);
        // Pulling the box back visits the pushes in their order when the trail is read from its end.
        let is_start = |landing: &Landing| landing.cell == haul.from && landing.sides.0 & sides.0 != 0;
        let mut limit = FIRST_LANDINGS;
        loop {
            let landings = self.haul_finder.spread(position, Way::Pull, &self.anywhere, haul.to, limit);
            if let Some(mut at) = landings.iter().position(is_start) {
                while at != 0 {
                    pushes.push((landings[at].cell, landings[at].side.into()));
                    at = landings[at].previous as usize;
                }
                return Some(());
            }
            limit = (landings.len() > limit).then_some(LANDINGS_GROWTH * limit)?;
        }
    }
}

/// The LURD text of `hauls` from the start, with the shortest walk before each push.
pub fn spell(board: &BoardGraph, hauls: &[Haul], meter: &mut Meter) -> Result<String, Stop> {
    let mut watch = |cells: usize| if cells < HUGE_FLOOR { Ok(()) } else { meter.poll() };
    let (mut replayer, mut pushes) = (Replayer::new(board), Vec::new());
    for &haul in hauls {
        replayer.play(haul, &mut pushes).expect("the hauls are legal");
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
