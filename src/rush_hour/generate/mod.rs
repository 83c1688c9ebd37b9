//! Making Rush Hour levels.

use super::Level;
use crate::game::{Dice, Found, Generator, Request, Tally};
use crate::search::Cancel;

impl Generator for Level {
    fn impossibility(_request: &Request) -> Option<String> {
        None
    }

    fn draw(_request: &Request, _dice: &mut Dice, _tally: &mut Tally, _cancel: &Cancel) -> Option<Found<Self>> {
        todo!()
    }
}
