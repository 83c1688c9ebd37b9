//! Revision 2: levels in a style.

use super::job::Drawn;
use super::revision_1;
use crate::game::{Dice, Request, Strategy, Style, Tally};
use crate::search::Cancel;

pub(super) fn default_style(request: &Request) -> Option<Style> {
    (request.strategy == Strategy::Climb).then_some(Style::Compact)
}

pub(super) fn impossibility(request: &Request) -> Option<String> {
    match request.style {
        None | Some(Style::Compact) => revision_1::impossibility(request),
        Some(style) => Some(format!("the style {style} is not built")),
    }
}

pub(super) fn draw(request: &Request, dice: &mut Dice, tally: &mut Tally, cancel: &Cancel) -> Drawn {
    revision_1::draw(request, dice, tally, cancel)
}
