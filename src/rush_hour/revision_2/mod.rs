//! Revision 2. It searches and rates as revision 1 does, and finishes a level with more care.

mod names;
pub(super) mod spares;
#[cfg(test)]
mod tests;

use super::Level;
use super::cluster::Jam;
use super::revision_1::generate::{self, Attempt};
use crate::game::{Bound, Dice, Found, Request, Tally};
use crate::search::{Cancel, Limits, Meter};

pub(super) fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Option<Found<Level>> {
    let mut attempt = Attempt::new(request, dice, tally, cancel);
    attempt.touch_up = touch_up;
    let mut found = generate::run(attempt)?;
    let assessment = &mut found.assessment;
    if assessment.facts.moves.exact().is_none()
        && let Some(moves) = spares::shortest(&found.level, &mut short_search(cancel))
    {
        assessment.solution = found.level.replay(&found.level.spell(&moves)).expect("a solver's solution replays");
        assessment.facts.moves = Bound::Exact(assessment.solution.moves);
    }
    Some(found)
}

/// Takes off the spare pieces that a short search finds, where revision 1 could not prove a jam minimal.
fn touch_up(mut level: Level, attempt: &mut Attempt) -> Level {
    let mut may_have_spares = attempt.request.pieces.is_none() && !attempt.must_be_minimal();
    // The last round changes nothing, so it is the very search that validation will make.
    while may_have_spares {
        let mut meter = short_search(&attempt.meter.limits().cancel);
        may_have_spares = spares::remove(&mut level, &mut meter);
        attempt.charge(&Jam::of(&level).0, meter.effort().expanded as usize);
    }
    names::rename(&mut level);
    level
}

fn short_search(cancel: &Cancel) -> Meter {
    Meter::new(&Limits { cancel: cancel.clone(), memory: usize::MAX, ..Limits::work(spares::STATES) })
}
