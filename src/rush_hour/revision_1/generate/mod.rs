//! Making Rush Hour levels. The target is a car named `A` in the middle row, and the exit is on the right.

mod aim;
mod attempt;
mod climb;
pub(in crate::rush_hour) mod layout;
mod random;
mod refusal;
mod scramble;
#[cfg(test)]
mod tests;
mod trim;

use crate::game::{Dice, Found, Request, Strategy, Tally};
use crate::rush_hour::Level;
use crate::search::{Cancel, Stop};
use aim::Aim;

pub(in crate::rush_hour) use attempt::Attempt;
pub(in crate::rush_hour) use climb::{Climb, ClusterClimb, Tactics, pick};
pub(in crate::rush_hour) use refusal::reason as impossibility;

/// What one percent of a draw costs in the tally's units. Random layouts have large clusters, whose
/// positions cost more.
const RANDOM_UNITS: u64 = 15;
const CLIMB_UNITS: u64 = 7;

pub(in crate::rush_hour) fn draw(
    request: &Request,
    dice: &mut Dice,
    tally: &mut Tally,
    cancel: &Cancel,
) -> Option<Found<Level>> {
    run::<ClusterClimb>(Attempt::new(request, dice, tally, cancel))
}

pub(in crate::rush_hour) fn run<T: Tactics>(mut attempt: Attempt) -> Option<Found<Level>> {
    let (found, units_per_percent) = match attempt.request.strategy {
        Strategy::Random => (random::draw(&mut attempt), RANDOM_UNITS),
        Strategy::Climb => (climb_or_scramble::<T>(&mut attempt), CLIMB_UNITS),
    };
    let work = attempt.percent_done() as u64 * units_per_percent;
    attempt.tally.charge(work);
    found.ok()?
}

/// From this length up, most climbs end short of their aim, and end early: a draw has time for several.
const RARE_MOVES: u32 = 30;
const CLIMBS_FOR_RARE: usize = 8;
/// With this much of the draw spent, another climb could not get far.
const LAST_CLIMB_PERCENT: usize = 80;

fn climb_or_scramble<T: Tactics>(attempt: &mut Attempt) -> Result<Option<Found<Level>>, Stop> {
    let aim = Aim::new(attempt.request, attempt.dice);
    for _ in 0..if aim.moves >= RARE_MOVES { CLIMBS_FOR_RARE } else { 1 } {
        let Some(climb) = Climb::start(attempt, aim)? else { return scramble::draw(attempt, aim) };
        let found = climb.run(T::default())?;
        if found.is_some() || attempt.percent_done() >= LAST_CLIMB_PERCENT {
            return Ok(found);
        }
    }
    Ok(None)
}
