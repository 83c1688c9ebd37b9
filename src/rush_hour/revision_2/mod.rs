//! Revision 2. It climbs faster on small boards, rates as revision 1 does, and finishes a level with more care.

mod changes;
mod lane_climb;
mod names;
pub(super) mod spares;
#[cfg(test)]
mod tests;

use std::cell::Cell;

use super::Level;
use super::cluster::Jam;
use super::revision_1::generate::{self, Attempt, ClusterClimb};
use crate::game::{Bound, Dice, Fate, Found, Request, Tally};
use crate::search::{Cancel, Limits, Meter};
use lane_climb::LaneClimb;

pub(super) fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Option<Found<Level>> {
    let was_trimmed = Cell::new(false);
    let touch_up = |mut level: Level, attempt: &mut Attempt| {
        was_trimmed.set(trim(&mut level, attempt));
        names::rename(&mut level);
        level
    };
    let mut attempt = Attempt::new(request, dice, tally, cancel);
    attempt.touch_up = &touch_up;
    let run = if lane_climb::suits(request) { generate::run::<LaneClimb> } else { generate::run::<ClusterClimb> };
    let mut found = run(attempt)?;
    let assessment = &mut found.assessment;
    if request.pieces.is_none() && assessment.rating.measure("minimal") == Some(0.0) {
        tally.record(Fate::Dull);
        return None;
    } else if assessment.facts.moves.exact().is_none() {
        if let Some(moves) = spares::shortest(&found.level, &mut short_search(cancel)) {
            assessment.solution = found.level.replay(&found.level.spell(&moves)).expect("a solver's solution replays");
            assessment.facts.moves = Bound::Exact(assessment.solution.moves);
        } else if was_trimmed.get() {
            // It had an optimum, which the room that was made has put beyond proof.
            tally.record(Fate::TooLarge);
            return None;
        }
    }
    Some(found)
}

/// Takes off the spare pieces that a short search finds, where revision 1 could not prove a jam
/// minimal, and says whether there were any.
fn trim(level: &mut Level, attempt: &mut Attempt) -> bool {
    let pieces = level.pieces.len();
    let mut may_have_spares = attempt.request.pieces.is_none() && !attempt.must_be_minimal();
    // The last round changes nothing, so it is the very search that validation will make.
    while may_have_spares {
        let mut meter = short_search(&attempt.meter.limits().cancel);
        may_have_spares = spares::remove(level, &mut meter);
        attempt.charge(&Jam::of(level).0, meter.effort().expanded as usize);
    }
    level.pieces.len() < pieces
}

fn short_search(cancel: &Cancel) -> Meter {
    Meter::new(&Limits { cancel: cancel.clone(), memory: usize::MAX, ..Limits::work(spares::STATES) })
}
