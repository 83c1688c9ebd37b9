//! The starts of a layout by their fewest moves. It is slower than counting pushes, but it finds the
//! few starts that are as long as a room allows.

use rustc_hash::FxHashMap;

use crate::game::Direction;
use crate::search::{Meter, Stop};
use crate::sokoban::bitboard::Bits;
use crate::sokoban::generate::site::Room;

/// Sets of boxes, each with the cells from which the player needs just this many moves.
pub(super) type Layer<W> = Vec<(W, W)>;

/// Shows `visit` the layers of 1, 2, … moves, in no particular order within each, until it returns false
/// or they have held `most` sets of boxes. Returns whether there is no further layer.
pub(super) fn search<W: Bits>(
    Room { floor, goals }: &Room<W>,
    most: usize,
    meter: &mut Meter,
    mut visit: impl FnMut(u32, &Layer<W>) -> bool,
) -> Result<bool, Stop> {
    let mut layer = vec![(*goals, floor.cells & !*goals)];
    // For each set of boxes: the player's cells so far, and its last layer and place there.
    let mut seen = FxHashMap::from_iter([(*goals, (floor.cells, 0, 0))]);
    let (mut moves, mut held) = (0, 0);
    while !layer.is_empty() {
        (moves, held) = (moves + 1, held + layer.len());
        let mut next: Layer<W> = Vec::with_capacity(layer.len());
        let mut reach = |boxes: W, players: W| {
            let (known, last_layer, place) = seen.entry(boxes).or_insert((W::EMPTY, 0, 0));
            let new = players & !*known;
            *known |= new;
            if *last_layer == moves {
                next[*place as usize].1 |= new;
            } else if new.any() {
                (*last_layer, *place) = (moves, next.len() as u32);
                next.push((boxes, new));
            }
        };
        for &(boxes, players) in &layer {
            meter.work(1)?;
            reach(boxes, floor.around(players) & !boxes);
            for &back in Direction::ALL {
                for onto in (floor.step(boxes, back) & players & floor.step(!boxes, back.opposite())).cells() {
                    let from = floor.beside(onto, back.opposite());
                    reach(boxes ^ W::one(from) ^ W::one(onto), W::one(floor.beside(onto, back)));
                }
            }
        }
        layer = next;
        if !layer.is_empty() && (!visit(moves, &layer) || held > most) {
            return Ok(false);
        }
    }
    Ok(true)
}
