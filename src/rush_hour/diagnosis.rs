//! Why a jam is stuck, where that shows without a search.

use super::level::Level;
use super::solve::reach::{exit_offset, neighbours, ranges};
use crate::game::{Finding, Spot};

/// What keeps the target from the exit for ever, if its range shows that something does.
pub(super) fn obstacle(level: &Level) -> Option<Finding> {
    let ranges = ranges(level);
    if ranges[level.target].contains(&exit_offset(level)) {
        return None;
    }
    let target = &level.pieces[level.target];
    let (behind, ahead) = neighbours(&level.pieces, target);
    if let Some(piece) = if exit_offset(level) == 0 { behind } else { ahead }.map(|piece| &level.pieces[piece]) {
        let message =
            format!("the way out can never be cleared: {} is ahead of {} in its lane", piece.name, target.name);
        return Some(
            Finding::new(message).at(piece.spots()).help("only the target leaves the board; remove that piece"),
        );
    }
    let holder = |spot: Spot| {
        let index = level.piece_at(spot).filter(|&index| index != level.target)?;
        let (piece, range) = (&level.pieces[index], &ranges[index]);
        (*range.end()..range.start() + piece.length).any(|offset| piece.lane_spot(offset) == spot).then_some(piece)
    };
    let way_out = std::iter::successors(Some(target.spot), |&spot| level.size.neighbour(spot, level.exit));
    let stuck: Vec<Spot> = way_out.filter(|&spot| level.walls.contains(&spot) || holder(spot).is_some()).collect();
    let (cause, help) = match holder(*stuck.first()?) {
        Some(piece) => {
            (format!("{} can never leave it", piece.name), "move or shorten that piece, or what holds it there")
        }
        None => ("it is a wall".to_owned(), "remove the wall"),
    };
    Some(Finding::new(format!("a cell on the way out can never be cleared: {cause}")).at(stuck).help(help))
}
