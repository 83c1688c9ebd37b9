//! What a designer may want to change in a level that works.

use crate::game::{Finding, counted};
use crate::rush_hour::level::Level;
use crate::rush_hour::revision_1::solver::breadth_first;
use crate::rush_hour::revision_1::solver::lanes::{Metric, with_lanes};
use crate::rush_hour::rules::Move;
use crate::search::{Meter, Outcome};

/// The expansions that each search may take. A warning needs a proof, so large boards get none.
const STATES: u64 = 200_000;

pub(in crate::rush_hour) fn of(level: &Level, meter: &mut Meter) -> Vec<Finding> {
    if level.is_solved() {
        let finding = Finding::new("starts solved").at(level.pieces[level.target].spots());
        return vec![finding.help("move the target away from the exit")];
    }
    let Outcome::Optimal(best) = fewest_moves(level, None, meter) else { return Vec::new() };
    // Without a piece that moves in a best solution, the rest of that solution is a shorter one.
    let unmoved = (0..level.pieces.len()).filter(|&piece| best.iter().all(|slide| slide.piece != piece));
    let is_idle = |&piece: &usize| {
        let mut rest = level.clone();
        rest.pieces.remove(piece);
        rest.target -= usize::from(piece < level.target);
        fewest_moves(&rest, Some(best.len() as u32), meter) == Outcome::Unsolvable
    };
    let moves = counted(best.len(), "move", "moves");
    let warn = |piece: usize| {
        let piece = &level.pieces[piece];
        Finding::new(format!("has a piece {} that never matters: it takes {moves} without it too", piece.name))
            .at(piece.spots())
            .help("remove it, unless it is meant as a decoy")
    };
    unmoved.filter(is_idle).map(warn).collect()
}

/// The best solution of fewer moves than `limit`.
fn fewest_moves(level: &Level, limit: Option<u32>, meter: &mut Meter) -> Outcome<Vec<Move>> {
    with_lanes!(level, |lanes| {
        let outcome = meter.stage(100, STATES, |meter| breadth_first::search(&lanes, Metric::Moves, limit, meter));
        outcome.map(|plan| lanes.moves(&plan))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Direction;
    use crate::search::Limits;

    fn messages(rows: &[&str]) -> Vec<String> {
        let level = Level::from_rows(rows, "A", Direction::Right).unwrap();
        of(&level, &mut Meter::new(&Limits::default())).into_iter().map(|finding| finding.message).collect()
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
