//! Why a jam is stuck, where that shows without a search, and what a designer may want to change.

use super::level::Level;
use super::solve::breadth_first;
use super::solve::reach::{exit_offset, neighbours, ranges};
use crate::game::{Finding, Spot, counted};
use crate::search::Meter;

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

/// What a designer may want to change in a level that works.
pub(super) fn warnings(level: &Level, meter: &mut Meter) -> Vec<Finding> {
    if level.is_solved() {
        let finding = Finding::new("starts solved").at(level.pieces[level.target].spots());
        return vec![finding.help("move the target away from the exit")];
    }
    meter.stage(100, breadth_first::SPARE_STATES, |meter| spare_pieces(level, meter))
}

/// A warning needs a proof, by the short search that the generator also makes, so large boards get few.
fn spare_pieces(level: &Level, meter: &mut Meter) -> Vec<Finding> {
    let Some(best) = breadth_first::shortest(level, meter) else { return Vec::new() };
    let moves = counted(best.len(), "move", "moves");
    let warn = |piece: usize| {
        let piece = &level.pieces[piece];
        Finding::new(format!("has a piece {} that never matters: it takes {moves} without it too", piece.name))
            .at(piece.spots())
            .help("remove it, unless it is meant as a decoy")
    };
    let is_spare = |&piece: &usize| breadth_first::without_spare(level, piece, best.len(), meter).is_some();
    breadth_first::unmoved(level, &best).into_iter().filter(is_spare).map(warn).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Direction;
    use crate::search::Limits;

    fn messages(rows: &[&str]) -> Vec<String> {
        let level = Level::from_rows(rows, "A", Direction::Right).unwrap();
        warnings(&level, &mut Meter::new(&Limits::default())).into_iter().map(|finding| finding.message).collect()
    }

    #[test]
    fn a_target_at_the_exit_starts_solved() {
        assert_eq!(messages(&["BB.", ".AA"]), ["starts solved"]);
    }

    #[test]
    fn a_piece_that_stays_put_matters_only_if_it_forces_a_detour() {
        // D keeps B from leaving upward, so C must make room below. E is beside the point.
        let rows = ["xxDDx", "EE.B.", "AA.B.", "...CC", "....."];
        assert_eq!(messages(&rows), ["has a piece E that never matters: it takes 3 moves without it too"]);
    }
}
