//! The way of a Klotski piece: `N:dl`, `N d2l`, `N↓←` or `N down 2, then left`.
//!
//! An [`Action`] says only where a piece ends. An answer says how it gets there, and each step of that must be free.

use super::slides::{after_gap, leading_distance};
use super::tokens::{after_any, leading_arrow, leading_letter, leading_number, leading_word};
use crate::game::play::{Action, Movable, Shift, letter};
use crate::game::{Direction, Spot};
use crate::pack::Puzzle;
use crate::tiles::klotski::Level;

/// What may stand between two directions in words.
const JOINTS: [&str; 8] = [" ", ",", "-", "and", "then", "to the", "*", "`"];
const MOST_JOINTS: usize = 6;

/// A piece, and its steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    piece: usize,
    steps: Vec<Direction>,
}

impl Way {
    /// The move that it makes in `position`. If a step is blocked, the illegal move to where that would lead, and why.
    pub fn follow(&self, position: &Puzzle) -> (Action, Option<String>) {
        let shift = |to| Shift { piece: self.piece, to };
        let off_board = || {
            let outside = shift(Spot::new(Level::MAX_SIDE, Level::MAX_SIDE));
            (Action::Shift(outside), Some("it leaves the board".to_owned()))
        };
        let Puzzle::Klotski(level) = position else { return off_board() };
        let (mut ahead, mut corner) = (level.clone(), level.pieces()[self.piece].corner);
        for &direction in &self.steps {
            let Some(next) = level.size().neighbour(corner, direction) else { return off_board() };
            corner = next;
            if let Err(cause) = ahead.shift(shift(corner)) {
                return (Action::Shift(shift(corner)), Some(cause));
            }
        }
        (Action::Shift(shift(corner)), None)
    }

    pub fn notation(&self, pieces: &[Movable]) -> String {
        let steps = String::from_iter(self.steps.iter().map(|&direction| letter(direction, false)));
        format!("{}:{steps}", pieces[self.piece].name)
    }
}

/// The way that `text` starts with, and the rest; no way if the level lacks its piece. `is_label` tells whether a text
/// starts with the number of the next item of a list.
pub fn leading_way<'a>(
    pieces: &[Movable],
    text: &'a str,
    is_label: &dyn Fn(&'a str) -> bool,
) -> Option<(Option<Way>, &'a str)> {
    let (name, after_name) = text.split_at_checked(1)?;
    let find = |is_same: fn(&str, &str) -> bool| pieces.iter().position(|piece| is_same(piece.name, name));
    let piece = find(|a, b| a == b).or_else(|| find(str::eq_ignore_ascii_case));
    if piece.is_none() && !name.starts_with(char::is_alphabetic) {
        return None;
    }
    let start = after_gap(after_name.strip_prefix('-').unwrap_or(after_name));
    let is_glued = start.len() == after_name.len();
    let starts_next = |text: &'a str| {
        let is_name = |(name, _): &(&str, &str)| pieces.iter().any(|piece| piece.name == *name);
        let after = text.split_at_checked(1).filter(is_name).map(|(_, after)| after_gap(after));
        is_label(text) || after.is_some_and(|after| leading_word(after).or_else(|| leading_letter(after)).is_some())
    };
    let mut steps = Vec::new();
    let rest = match leading_arrow(start) {
        // Set apart, the next arrow may be a step or lead to the next move.
        Some(_) => run(start, leading_arrow, &mut steps)
            .filter(|rest| leading_arrow(rest.trim_start_matches(' ')).is_none())?,
        None if !is_glued && let Some(rest) = words(start, &starts_next, &mut steps) => rest,
        None => {
            steps.clear();
            let rest = run(start, leading_letter, &mut steps)?;
            // `ND2` is a move, but `All` and `I'd` are words.
            let is_set_off = !is_glued && !after_name.starts_with('\'');
            let is_short = is_glued && piece.is_some() && !name.starts_with(char::is_lowercase);
            let is_straight = start[..start.len() - rest.len()].matches(char::is_alphabetic).count() == 1;
            Some(rest)
                .filter(|rest| !rest.starts_with(char::is_alphabetic) && (is_set_off || (is_short && is_straight)))?
        }
    };
    Some((piece.map(|piece| Way { piece, steps }), rest))
}

/// More steps in one direction than a board has cells are blocked like that many.
fn add(steps: &mut Vec<Direction>, direction: Direction, count: usize) -> Option<()> {
    (count > 0).then(|| steps.extend(std::iter::repeat_n(direction, count.min(Level::MAX_SIDE))))
}

/// Takes letters or arrows with nothing between them but the count that may follow each.
fn run<'a>(
    mut text: &'a str,
    leading: fn(&str) -> Option<(Direction, &str)>,
    steps: &mut Vec<Direction>,
) -> Option<&'a str> {
    while let Some((direction, rest)) = leading(text) {
        let (count, rest) = leading_number(rest).unwrap_or((1, rest));
        add(steps, direction, count)?;
        text = rest;
    }
    (!steps.is_empty()).then_some(text)
}

/// Takes directions in words, each of which may have a count before it or after it.
fn words<'a>(text: &'a str, starts_next: &dyn Fn(&'a str) -> bool, steps: &mut Vec<Direction>) -> Option<&'a str> {
    let direction = |text: &'a str| leading_word(text).filter(|(_, rest)| !rest.starts_with(char::is_alphabetic));
    let (mut next, mut end, mut follows_count) = (text, None, false);
    loop {
        let before = leading_distance(next).filter(|_| end.is_none() || !starts_next(next));
        let Some((way, rest)) = direction(before.map_or(next, |(_, rest)| after_gap(rest))) else { return end };
        let beside = rest.trim_start_matches(' ');
        let beside = after_any(beside, &["by "]).unwrap_or(beside);
        let after = leading_distance(beside).filter(|_| before.is_none() && !starts_next(beside));
        // The 2 of `down 2 left` may count either.
        if follows_count && before.or(after).is_none() {
            return None;
        }
        add(steps, way, before.or(after).map_or(1, |(count, _)| count))?;
        let rest = after.map_or(rest, |(_, rest)| rest);
        next = std::iter::successors(Some(rest), |text| after_any(text, &JOINTS)).take(1 + MOST_JOINTS).last()?;
        (end, follows_count) = (Some(rest), after.is_some() && rest.trim_start_matches(' ').len() == next.len());
    }
}
