//! Hands a request to the generator of its revision.

use super::{Level, revision_1, revision_2, room};
use crate::game::{Dice, Finding, Found, Generator, Request, Revision, Size, Tally};
use crate::search::Cancel;

impl Generator for Level {
    const DEFAULT_SIZE: Size = Size::new(6, 6);
    const OWN_SETTINGS: &[&str] = &["pieces", "walls", "physical_set"];

    fn is_room_row(line: &str) -> bool {
        room::is_row(line)
    }

    fn room_size(rows: &[String]) -> Result<Size, Finding> {
        room::checked_size(rows)
    }

    fn impossibility(request: &Request) -> Option<String> {
        match &request.room {
            Some(rows) => room::impossibility(request, rows),
            None => revision_1::generate::impossibility(request),
        }
    }

    fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Option<Found<Self>> {
        match (request.revision, &request.room) {
            (Revision::One, _) => revision_1::generate::draw(request, dice, tally, cancel),
            (Revision::Two, None) => revision_2::draw(request, dice, tally, cancel),
            (Revision::Two, Some(rows)) => room::draw(request, rows, dice, tally, cancel),
        }
    }
}
