//! How many positions a board can have. A shortest solution repeats none, so they bound its length.

use super::{room, usual_boxes};
use crate::game::Request;
use crate::sokoban::bitboard::placements;
use crate::sokoban::generate::site::inside;

/// Which minimum of `request` is above the positions of any of its levels.
pub(super) fn excessive_minimum(request: &Request) -> Option<String> {
    // The end of a curve has the most boxes.
    let hardest = Request { scores: request.scores.map(|_| (100.0, 100.0)), ..request.clone() };
    let (cells, usual) = match &request.room {
        Some(rows) => room::capacity(&hardest, rows)?,
        None => (inside(request.size).area(), usual_boxes(&hardest)),
    };
    let most_boxes = request.max_boxes.or(request.boxes).unwrap_or(usual).min(cells);
    let positions = |stands: &dyn Fn(usize) -> usize| {
        (1..=most_boxes).map(|boxes| (placements(cells, boxes) as u64).saturating_mul(stands(boxes) as u64)).max()
    };
    // After a push, the player stands beside a box.
    let (moves, pushes) = (positions(&|boxes| cells - boxes)?, positions(&|boxes| 4 * boxes)?);
    let filters = &request.filters;
    let minima = [
        ("min_moves", filters.min_moves, moves),
        ("min_pushes", filters.min_pushes, pushes),
        ("min_box_changes", filters.min_box_changes, pushes),
    ];
    minima.into_iter().find_map(|(key, least, most)| {
        let least = least.filter(|&least| u64::from(least) > most)?;
        Some(format!("`{key}` {least} is impossible: no shortest solution on this board has more than {most}"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Filters;
    use crate::sokoban::generate::testing::sized;

    #[test]
    fn only_a_minimum_above_the_positions_is_refused() {
        let refuses = |filters| excessive_minimum(&Request { filters, ..sized(6, 2) }).is_some();
        // Two boxes stand on 16 cells in 120 ways. That leaves the player 14 cells, at most 8 beside a box.
        let none = Filters::default();
        for beyond in [0, 1] {
            assert_eq!(refuses(Filters { min_moves: Some(120 * 14 + beyond), ..none }), beyond > 0);
            assert_eq!(refuses(Filters { min_pushes: Some(120 * 8 + beyond), ..none }), beyond > 0);
            assert_eq!(refuses(Filters { min_box_changes: Some(120 * 8 + beyond), ..none }), beyond > 0);
        }
    }
}
