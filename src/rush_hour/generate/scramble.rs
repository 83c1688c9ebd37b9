//! Levels for boards so roomy that no cluster can be flooded.
//!
//! Every slide can be undone, so whatever is played from a solved layout stays solvable. The play
//! seeks a long blocking chain, and the rating then proves what it can about the result.

use super::aim::Aim;
use super::attempt::{Attempt, Finish};
use super::layout;
use super::trim::finish_trimmed;
use crate::game::{Dice, Found};
use crate::rush_hour::Level;
use crate::rush_hour::cluster::Jam;
use crate::rush_hour::rate::blocking_chain;
use crate::search::Stop;

/// Slides tried for each car on the board.
const TRIES_PER_CAR: usize = 300;
/// What one of them costs, in positions.
const TRY_COST: usize = 8;
/// What a position loses for each car that its chain is off the aim, and for each cell that its
/// target has advanced. The target counts for more, as nothing gets in its way near the exit.
const CHAIN_LOSS: i64 = 2;
const ADVANCE_LOSS: i64 = 3;

pub(super) fn draw(attempt: &mut Attempt, aim: Aim) -> Result<Option<Found<Level>>, Stop> {
    let request = attempt.request;
    let (fewest, most) = layout::piece_range(request);
    while attempt.percent_done() < 100 {
        attempt.meter.poll()?;
        let mut jam = layout::bare(request, request.size.width - 2, attempt.dice);
        layout::fill(&mut jam, most, request, attempt.dice);
        let tries = TRIES_PER_CAR * jam.cars.len();
        attempt.charge(&jam, tries * TRY_COST);
        if jam.cars.len() < fewest {
            continue;
        }
        let jam = tangled(jam, tries, aim.moves, attempt.dice);
        if blocking_chain(&jam) < aim.least.min(2) || jam.cars[jam.target()].offset == jam.goal {
            continue;
        }
        if let Finish::Found(found) = finish_trimmed(jam, attempt)? {
            return Ok(Some(*found));
        }
    }
    Ok(None)
}

/// The position, among those met in random play, whose chain is nearest to `moves` cars long and
/// whose target is furthest from the exit.
fn tangled(mut jam: Jam, tries: usize, moves: u32, dice: &mut Dice) -> Jam {
    let worth = |jam: &Jam| {
        -CHAIN_LOSS * i64::from(blocking_chain(jam).abs_diff(moves))
            - ADVANCE_LOSS * i64::from(jam.cars[jam.target()].offset)
    };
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
