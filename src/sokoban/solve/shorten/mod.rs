//! Makes a solution shorter by searching its [`vicinity`], again and again, as each gain opens a new one.

mod costs;
mod search;
#[cfg(test)]
mod tests;
mod vicinity;

use crate::game::Dice;
use crate::search::{Meter, Objective, Stop};
use crate::sokoban::Level;
use crate::sokoban::bitboard::{Bits, Board, Frame, Wide};
use crate::target::IS_DOWNLOADED;
use costs::{Costs, Leg, counts_pushes, positions};
use search::{Reach, VicinitySearch};
use vicinity::LONGEST_STRETCH;

/// The passes, each for when the one before has gained nothing. The narrow ones give most of what a
/// short budget can get. After those, a nearly exact search with one stray gains the most for its work.
const PASSES: [Reach; 10] = [
    Reach { strays: 1, width: 16 },
    Reach { strays: 1, width: 128 },
    Reach { strays: 1, width: 1024 },
    Reach { strays: 1, width: 4096 },
    Reach { strays: 2, width: 512 },
    Reach { strays: 1, width: 4096 },
    Reach { strays: 2, width: 2048 },
    Reach { strays: 3, width: 2048 },
    Reach { strays: 1, width: 16_384 },
    Reach { strays: 2, width: 8192 },
];
/// The pass to go back to after a gain.
const MAIN_PASS: usize = 2;
/// A narrow pass is repeated only while it saves this much.
const NARROW_GAIN_PERCENT: u64 = 5;
/// A push takes about this many moves, so a layer of pushes is wider by as much.
const MOVES_PER_PUSH: usize = 3;

/// A solution that is no worse than the replayed `lurd`, and the best found when the meter stops.
/// With no time limit, it is the same on every machine.
pub(in crate::sokoban) fn shorten(level: &Level, objective: Objective, lurd: &str, meter: &mut Meter) -> String {
    let frame = Frame::of(level);
    let shorten_in_word = match frame.bits() {
        0..=128 => shorten_in::<u128>,
        129..=192 if !IS_DOWNLOADED => shorten_in::<Wide<3>>,
        129..=256 => shorten_in::<Wide<4>>,
        257..=512 => shorten_in::<Wide<8>>,
        513..=1024 if !IS_DOWNLOADED => shorten_in::<Wide<16>>,
        513..=4096 => shorten_in::<Wide<64>>,
        // Here one position takes milliseconds, and so would every move that is spelled out.
        _ => return lurd.to_owned(),
    };
    shorten_in_word(level, objective, lurd, meter)
}

fn shorten_in<W: Bits>(level: &Level, objective: Objective, lurd: &str, meter: &mut Meter) -> String {
    let board = Board::<W>::new(level, Frame::of(level));
    let mut legs = Vec::from_iter(board.pushes_of(lurd).into_iter().map(|(push, moves)| Leg { push, moves }));
    let mut dice = Dice::new("shorten", 0);
    let total = |legs: &[Leg]| {
        let (moves, pushes) = (legs.iter().map(|leg| u64::from(leg.moves)).sum(), legs.len() as u64);
        if counts_pushes(objective) { (pushes, moves) } else { (moves, pushes * u64::from(objective.has_tie_break())) }
    };
    let mut next = 0;
    while let Some(&(mut reach)) = PASSES.get(next) {
        reach.width *= if counts_pushes(objective) { MOVES_PER_PUSH } else { 1 };
        let before = total(&legs);
        if pass(&board, &mut legs, objective, reach, &mut dice, meter).is_err() {
            break;
        }
        let after = total(&legs);
        next = match next < MAIN_PASS {
            true if 100 * (before.0 - after.0) > NARROW_GAIN_PERCENT * before.0 => next,
            false if after < before => MAIN_PASS,
            _ => next + 1,
        };
    }
    board.spell(&legs.iter().map(|leg| leg.push).collect::<Vec<_>>())
}

/// Searches overlapping stretches, from the first push to the last. `legs` always solve the level.
fn pass<W: Bits>(
    board: &Board<W>,
    legs: &mut Vec<Leg>,
    objective: Objective,
    reach: Reach,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let (mut first, mut start) = (0, (board.boxes, board.player));
    loop {
        meter.poll()?;
        let mut search = VicinitySearch::new(board, start, &legs[first..], Costs::draw(board, objective, dice), reach);
        let (ended, was_last) = (search.run(meter), legs.len() - first <= LONGEST_STRETCH);
        let (shortcut, replaced) = search.shortcut();
        legs.splice(first..replaced.map_or(legs.len(), |replaced| first + replaced), shortcut);
        if ended.is_err() || was_last {
            return ended;
        }
        // The seams fall elsewhere in each pass, and the last stretch is a full one.
        let step = dice.between(LONGEST_STRETCH / 2, LONGEST_STRETCH * 3 / 4);
        let step = step.min((legs.len() - first).saturating_sub(LONGEST_STRETCH));
        start = positions(board, start, &legs[first..][..step]).last().unwrap_or(start);
        first += step;
    }
}
