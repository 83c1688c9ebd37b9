//! Making Rush Hour levels. The target is a car named `A` in the middle row, and the exit is on the right.

mod aim;
mod climb;
mod family;
mod layout;
mod random;
mod refusal;
mod scramble;
#[cfg(test)]
mod tests;
mod trim;
mod workshop;

use super::Level;
use crate::game::{Dice, Found, Generator, Request, Size, Strategy, Tally};
use crate::search::{Cancel, Stop};
use aim::Aim;
use climb::Climb;
use workshop::Workshop;

impl Generator for Level {
    const DEFAULT_SIZE: Size = Size::new(6, 6);
    const OWN_SETTINGS: &[&str] = &["pieces", "walls", "physical_set"];

    fn impossibility(request: &Request) -> Option<String> {
        refusal::reason(request)
    }

    fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Option<Found<Self>> {
        let mut shop = Workshop::new(request, dice, tally, cancel);
        // Random layouts have large clusters, whose positions cost more.
        let (found, units_per_percent) = match request.strategy {
            Strategy::Random => (random::draw(&mut shop), 15),
            Strategy::Climb => (climb_or_scramble(&mut shop), 7),
        };
        let work = shop.percent_done() as u64 * units_per_percent;
        shop.tally.charge(work);
        found.ok()?
    }
}

/// From this length up, most climbs end short of their aim, and end early: a draw has time for several.
const RARE_MOVES: u32 = 30;
const CLIMBS_FOR_RARE: usize = 8;

fn climb_or_scramble(shop: &mut Workshop) -> Result<Option<Found<Level>>, Stop> {
    let aim = Aim::new(shop.request, shop.dice);
    for _ in 0..if aim.moves >= RARE_MOVES { CLIMBS_FOR_RARE } else { 1 } {
        let Some(climb) = Climb::start(shop, aim)? else { return scramble::draw(shop, aim) };
        let found = climb.run()?;
        if found.is_some() || shop.percent_done() >= 80 {
            return Ok(found);
        }
    }
    Ok(None)
}
