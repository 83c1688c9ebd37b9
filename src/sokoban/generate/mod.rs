//! Making Sokoban levels, in each revision.

mod job;
mod revision_1;
mod revision_2;
mod site;
#[cfg(test)]
mod testing;

use super::Level;
use crate::game::{Dice, Finding, Found, Generator, Request, Revision, Size, Style, Tally};
use crate::search::Cancel;

impl Generator for Level {
    const DEFAULT_SIZE: Size = Size::new(10, 10);
    const OWN_SETTINGS: &[&str] =
        &["style", "fill", "boxes", "max_boxes", "boxes_on_goals", "min_pushes", "max_pushes", "min_box_changes"];

    fn size_of_style(style: Style) -> Option<Size> {
        revision_2::size_of_style(style)
    }

    fn default_style(request: &Request) -> Option<Style> {
        match request.revision {
            Revision::One => None,
            Revision::Two => revision_2::default_style(request),
        }
    }

    fn is_room_row(line: &str) -> bool {
        revision_2::room::is_row(line)
    }

    fn room_size(rows: &[String]) -> Result<Size, Finding> {
        revision_2::room::checked_size(rows)
    }

    fn impossibility(request: &Request) -> Option<String> {
        match request.revision {
            Revision::One => revision_1::impossibility(request),
            Revision::Two => revision_2::impossibility(request),
        }
    }

    fn excessive_minimum(request: &Request) -> Option<String> {
        match request.revision {
            Revision::One => None,
            Revision::Two => revision_2::excessive_minimum(request),
        }
    }

    fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Option<Found<Self>> {
        let drawn = match request.revision {
            Revision::One => revision_1::draw(request, dice, tally, cancel),
            Revision::Two => revision_2::draw(request, dice, tally, cancel),
        };
        drawn.ok().flatten()
    }
}
