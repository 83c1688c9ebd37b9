//! A request in the one currency that the search steers by, moves, unless it is known to be impossible.

use super::layout::PHYSICAL_SET;
use crate::game::{Dice, Request, counted};
use crate::rush_hour::rate::{highest_score, typical_moves};

/// The lengths that one draw works toward.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    /// A cluster this deep is worth finishing.
    pub moves: u32,
    /// In a deeper cluster, the start is put this far from solved.
    pub ceiling: u32,
    /// What the filters allow.
    pub least: u32,
    pub most: u32,
}

/// With nothing asked for, draws spread over these lengths: easy and medium levels.
const MID_RANGE: (u32, u32) = (10, 20);
/// Within a wide band of scores, draws aim no higher than this, past which jams get rare.
const COMMON_SCORES: f64 = 86.0;

impl Aim {
    pub fn new(request: &Request, dice: &mut Dice) -> Self {
        let most = request.filters.max_moves.unwrap_or(u32::MAX);
        // A single move is no puzzle, even for a child, so it is only for requests that allow nothing else.
        let shortest = if most == 1 || request.pieces.is_some_and(|(_, most)| most == 1) { 1 } else { 2 };
        let least = request.filters.min_moves.unwrap_or(0).max(shortest);
        let mut between = |low: u32, high: u32| dice.between(low as usize, high.max(low) as usize) as u32;
        // About half the longest solution that a small board has room for.
        let roomy = ((request.size.area() as u32).saturating_sub(9) * 3 / 4).clamp(2, MID_RANGE.1);
        let scores = request.score_range();
        let moves = match scores {
            Some((lowest, highest)) => {
                between(typical_moves(lowest), (typical_moves(highest.min(COMMON_SCORES)) - 1).min(2 * roomy))
            }
            None => {
                let top = roomy.min(most);
                between((top * MID_RANGE.0).div_ceil(MID_RANGE.1), top)
            }
        };
        let moves = if shortest == 1 { 1 } else { moves.max(least).min(most) };
        Self { moves, ceiling: if scores.is_some() { moves } else { most }, least, most }
    }

    /// Aims one move higher or lower, after a level missed its band of scores.
    pub fn shift(&mut self, by: i32) {
        self.moves = self.moves.saturating_add_signed(by).max(self.least).min(self.most);
        self.ceiling = self.moves;
    }
}

const SIDES: std::ops::RangeInclusive<usize> = 3..=12;

/// The longest solutions that exist, by side and walls, from Michael Fogleman's enumeration of every
/// jam of cars and trucks.
const RECORDS: [(usize, usize, u32); 4] = [(4, 0, 7), (5, 0, 20), (6, 0, 51), (6, 1, 60)];

/// Why no level can meet `request`, where that is known.
pub(super) fn refusal(request: &Request) -> Option<String> {
    let Request { size, walls, filters, .. } = *request;
    if !SIDES.contains(&size.width) || !SIDES.contains(&size.height) {
        return Some(format!(
            "Rush Hour levels are generated with 3 to 12 rows and columns, and {size} is outside that"
        ));
    }
    let most_walls = size.area() / 3;
    if walls > most_walls {
        return Some(format!("a {size} board takes at most {most_walls} walls, not {walls}"));
    }
    if filters.min_pushes.max(filters.min_box_changes).is_some_and(|least| least > 0) {
        return Some("Rush Hour has no pushes and no boxes".to_owned());
    } else if filters.max_moves == Some(0) {
        return Some("a level takes at least 1 move".to_owned());
    }
    let (fewest, most) = request.pieces.unwrap_or((1, usize::MAX));
    // The target needs an empty cell to move into.
    let (room, in_the_box) = ((size.area() - walls - 1) / 2, PHYSICAL_SET.iter().sum());
    let board = format!(
        "{size} board with {}",
        if walls == 0 { "no walls".to_owned() } else { counted(walls, "wall", "walls") }
    );
    if fewest > room {
        return Some(format!("a {board} has room for at most {room} pieces, not {fewest}"));
    } else if request.physical_set && fewest > in_the_box {
        return Some(format!("the physical set has {in_the_box} pieces, not {fewest}"));
    }
    let record = RECORDS.iter().find(|record| (record.0, record.0, record.1) == (size.width, size.height, walls));
    let longest = match most {
        0 => return Some("a level needs at least its target".to_owned()),
        1 => Some((1, "a level of one piece".to_owned())),
        _ => record.map(|record| (record.2, format!("a {board}"))),
    };
    let lowest_score = request.score_range().map_or(0.0, |(lowest, _)| lowest);
    if let Some((moves, subject)) = longest
        && (filters.min_moves.is_some_and(|least| least > moves) || lowest_score > highest_score(moves))
    {
        let why = if lowest_score > highest_score(moves) { ", too few for that difficulty" } else { "" };
        return Some(format!("{subject} takes at most {}{why}", counted(moves as usize, "move", "moves")));
    }
    let moves = filters.max_moves.filter(|&most| lowest_score > highest_score(most))?;
    Some(format!("a level of at most {} is never that difficult", counted(moves as usize, "move", "moves")))
}
