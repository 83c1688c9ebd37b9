//! Requests that are known to be impossible.

use super::layout::PHYSICAL_SET;
use crate::game::{Request, counted};
use crate::rush_hour::rate::highest_score;

const SIDES: std::ops::RangeInclusive<usize> = 3..=12;

/// The longest solutions that exist, by side and walls, from Michael Fogleman's enumeration of every
/// jam of cars and trucks.
const RECORDS: [(usize, usize, u32); 4] = [(4, 0, 7), (5, 0, 20), (6, 0, 51), (6, 1, 60)];

pub(super) fn reason(request: &Request) -> Option<String> {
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
