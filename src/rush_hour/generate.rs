//! Hands a request to the generator of its revision.

use super::{Level, revision_1, revision_2};
use crate::game::{Dice, Found, Generator, Request, Revision, Size, Tally};
use crate::search::Cancel;

impl Generator for Level {
    const DEFAULT_SIZE: Size = Size::new(6, 6);
    const OWN_SETTINGS: &[&str] = &["pieces", "walls", "physical_set"];

    fn impossibility(request: &Request) -> Option<String> {
        revision_1::generate::impossibility(request)
    }

    fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Option<Found<Self>> {
        match request.revision {
            Revision::One => revision_1::generate::draw(request, dice, tally, cancel),
            Revision::Two => revision_2::draw(request, dice, tally, cancel),
        }
    }
}
