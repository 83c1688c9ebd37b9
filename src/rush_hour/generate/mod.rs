//! Making Rush Hour levels. The target is a car named `A` in the middle row, and the exit is on the right.

mod aim;
mod all;
mod attempt;
mod changes;
mod climb;
mod lane_climb;
mod layout;
mod random;
mod room;
mod scramble;
#[cfg(test)]
mod tests;
mod trim;

use crate::game::{Dice, Finding, Found, Generator, Request, Revision, Size, Strategy, Tally};
use crate::rush_hour::Level;
use crate::search::{Cancel, Stop};
use aim::Aim;
pub(crate) use all::Catalogue;
use attempt::Attempt;
use climb::{Climb, ClusterClimb, Neighbourhood};
use lane_climb::LaneClimb;

/// What one percent of a draw costs in the tally's units. Random layouts have large clusters, whose
/// positions cost more.
const RANDOM_UNITS: u64 = 15;
const CLIMB_UNITS: u64 = 7;

impl Generator for Level {
    const DEFAULT_SIZE: Size = Size::new(6, 6);
    const OWN_SETTINGS: &[&str] = &["pieces", "walls", "physical_set"];

    fn revision(request: &Request) -> Revision {
        if request.strategy == Strategy::All { Revision::THREE } else { Revision::TWO }
    }

    fn is_room_row(line: &str) -> bool {
        room::is_row(line)
    }

    fn room_size(rows: &[String]) -> Result<Size, Finding> {
        room::checked_size(rows)
    }

    fn impossibility(request: &Request) -> Option<String> {
        match &request.room {
            Some(rows) => room::impossibility(request, rows),
            None => aim::refusal(request),
        }
    }

    fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Option<Found<Self>> {
        if let Some(rows) = &request.room {
            return room::draw(request, rows, dice, tally, cancel);
        } else if needs_spare_pieces(request) {
            return Self::draw(&Request { pieces: Some((3, 6)), ..request.clone() }, dice, tally, cancel);
        }
        let mut attempt = Attempt::new(request, dice, tally, cancel);
        let (found, units_per_percent) = match request.strategy {
            Strategy::Random => (random::draw(&mut attempt), RANDOM_UNITS),
            _ if lane_climb::suits(request) => (climb_or_scramble::<LaneClimb>(&mut attempt), CLIMB_UNITS),
            _ => (climb_or_scramble::<ClusterClimb>(&mut attempt), CLIMB_UNITS),
        };
        let work = attempt.percent_done() as u64 * units_per_percent;
        attempt.tally.charge(work);
        attempt.deliver(found.ok()??)
    }
}

/// Minimal jams of two or three moves are so few that a split may have none. A slot that keeps failing then takes any.
fn needs_spare_pieces(request: &Request) -> bool {
    let is_short = request.filters.max_moves.is_some_and(|most| most <= 3);
    is_short && request.split.is_some() && request.pieces.is_none() && request.slot.failures >= FAILURES_BEFORE_SPARES
}

const FAILURES_BEFORE_SPARES: u32 = 40;
/// From this length up, most climbs end short of their aim, and end early: a draw has time for several.
const RARE_MOVES: u32 = 30;
const CLIMBS_FOR_RARE: usize = 8;
/// With this much of the draw spent, another climb could not get far.
const LAST_CLIMB_PERCENT: usize = 80;

fn climb_or_scramble<T: Neighbourhood>(attempt: &mut Attempt) -> Result<Option<Found<Level>>, Stop> {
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
