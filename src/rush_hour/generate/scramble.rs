//! Levels for boards so roomy that no cluster can be flooded.
//!
//! Every slide can be undone, so whatever is played from a solved layout stays solvable. The play
//! seeks a long blocking chain, and the rating then proves what it can about the result.

use super::aim::Aim;
use super::layout;
use super::trim::trim;
use super::workshop::{Finish, Workshop};
use crate::game::{Dice, Fate, Found};
use crate::rush_hour::Level;
use crate::rush_hour::cluster::Jam;
use crate::rush_hour::rating::blocking_chain;
use crate::search::Stop;

/// Slides tried for each car on the board.
const TRIES_PER_CAR: usize = 300;

pub(super) fn draw(shop: &mut Workshop, aim: Aim) -> Result<Option<Found<Level>>, Stop> {
    let request = shop.request;
    let (fewest, most) = layout::piece_range(request);
    while shop.percent_done() < 100 {
        shop.meter.poll()?;
        let mut jam = layout::bare(request, request.size.width - 2, shop.dice);
        layout::fill(&mut jam, most, request, shop.dice);
        let tries = TRIES_PER_CAR * jam.cars.len();
        shop.charge(&jam, tries * 8);
        if jam.cars.len() < fewest {
            continue;
        }
        let mut jam = tangled(jam, tries, aim.moves, shop.dice);
        if blocking_chain(&jam) < aim.least.min(2) || jam.cars[jam.target()].offset == jam.goal {
            continue;
        } else if request.pieces.is_none() && !trim(&mut jam, shop)? && shop.must_be_minimal() {
            shop.tally.record(Fate::TooLarge);
            continue;
        }
        if let Finish::Found(found) = shop.finish(&jam)? {
            return Ok(Some(*found));
        }
    }
    Ok(None)
}

/// The position, among those met in random play, whose chain is nearest to `moves` cars long and
/// whose target is furthest from the exit.
fn tangled(mut jam: Jam, tries: usize, moves: u32, dice: &mut Dice) -> Jam {
    let worth =
        |jam: &Jam| -2 * i64::from(blocking_chain(jam).abs_diff(moves)) - 3 * i64::from(jam.cars[jam.target()].offset);
    let (mut current, mut best) = (worth(&jam), (worth(&jam), jam.clone()));
    for _ in 0..tries {
        let index = dice.below(jam.cars.len());
        let car = jam.cars[index];
        let shut = u32::from(jam.occupied()[usize::from(car.lane)]) | 1 << jam.lane_length(car.lane);
        let lowest = 32 - (shut & ((1 << car.offset) - 1)).leading_zeros() as usize;
        let highest = usize::from(car.offset) + (shut >> (car.offset + car.length)).trailing_zeros() as usize;
        jam.cars[index].offset = dice.between(lowest, highest) as u8;
        let next = if jam.cars[index] == car { current } else { worth(&jam) };
        if !dice.accepts(current - next, 1) {
            jam.cars[index] = car;
            continue;
        }
        current = next;
        if current > best.0 {
            best = (current, jam.clone());
        }
    }
    best.1
}
