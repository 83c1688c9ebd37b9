//! A slide of a named piece: `B+3`, `BD3`, `B↓3`, `B down 3` or `B 3 cells down`.

use super::tokens::{
    after_any, after_ignoring_case, after_unit, leading_arrow, leading_count, leading_letter, leading_number,
    leading_word,
};
use crate::game::Direction;
use crate::game::play::{Action, Movable, Move, Play};

/// What may stand between the words of a slide.
const GAPS: [&str; 11] = [" ", ",", ":", "*", "`", "'", "\"", "by", "moves", "slides", "to the"];
/// The most of those in a row. A piece may be named like one, and reading must stay linear.
const MOST_GAPS: usize = 6;

/// How far a piece goes, negative for left or up, and in which direction if that is said.
type Way = (i32, Option<Direction>);

/// The slide that `text` starts with, and the rest. Its action is `None` if the level has no such
/// piece, or the piece cannot go that way.
pub fn leading_slide<'a>(game: &dyn Play, pieces: &[Movable], text: &'a str) -> Option<(Option<Action>, &'a str)> {
    // A name may hold any sign, so each is tried. The longest wins, and then the one in the same case.
    let slides = pieces.iter().enumerate().filter_map(|(piece, Movable { name, .. })| {
        let (way, rest) = leading_way(after_ignoring_case(text, name)?)?;
        Some(((name.len(), text.starts_with(name)), piece, way, rest))
    });
    if let Some((_, piece, (distance, direction), rest)) = slides.max_by_key(|&(rank, ..)| rank) {
        let can_go = distance != 0 && direction.is_none_or(|direction| game.toward(Some(piece), direction).is_some());
        return Some((can_go.then_some(Action::Slide(Move { piece, distance })), rest));
    }
    let after_stranger = text.strip_prefix(char::is_alphabetic).filter(|_| !pieces.is_empty())?;
    leading_way(after_stranger).map(|(_, rest)| (None, rest))
}

fn leading_way(text: &str) -> Option<(Way, &str)> {
    let text = after_gap(text);
    let cells = |count: usize| i32::try_from(count).unwrap_or(i32::MAX);
    // Typeset text has its own minus signs.
    if let Some(number) = text.strip_prefix(['+', '-', '−', '–']) {
        let (count, rest) = leading_number(number.strip_prefix(' ').unwrap_or(number))?;
        let distance = if text.starts_with('+') { cells(count) } else { -cells(count) };
        return Some(((distance, None), after_unit(rest).unwrap_or(rest)));
    }
    let (direction, count, rest) = if let Some((direction, rest)) = leading_direction(text) {
        let (count, rest) = leading_distance(after_gap(rest))?;
        (direction, count, rest)
    } else {
        let (count, rest) = leading_distance(text)?;
        let (direction, rest) = leading_direction(after_gap(rest))?;
        (direction, count, rest)
    };
    let distance = if matches!(direction, Direction::Left | Direction::Up) { -cells(count) } else { cells(count) };
    Some(((distance, Some(direction)), rest))
}

fn leading_direction(text: &str) -> Option<(Direction, &str)> {
    let spelt = leading_word(text).or_else(|| leading_letter(text));
    spelt.filter(|(_, rest)| !rest.starts_with(char::is_alphabetic)).or_else(|| leading_arrow(text))
}

/// An X after the number is the next piece, not a times sign.
pub fn leading_distance(text: &str) -> Option<(usize, &str)> {
    match leading_number(text) {
        Some((count, rest)) => Some((count, after_unit(rest).unwrap_or(rest))),
        None => leading_count(text).map(|(count, _, rest)| (count, rest)),
    }
}

pub fn after_gap(text: &str) -> &str {
    std::iter::successors(Some(text), |text| after_any(text, &GAPS)).take(1 + MOST_GAPS).last().unwrap_or(text)
}
