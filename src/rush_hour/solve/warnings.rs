//! What a designer may want to change in a level that works.

use crate::game::{Finding, counted};
use crate::rush_hour::level::Level;
use crate::rush_hour::solve::spares;
use crate::search::Meter;

pub(in crate::rush_hour) fn of(level: &Level, meter: &mut Meter) -> Vec<Finding> {
    if level.is_solved() {
        let finding = Finding::new("starts solved").at(level.pieces[level.target].spots());
        return vec![finding.help("move the target away from the exit")];
    }
    meter.stage(100, spares::STATES, |meter| spare_pieces(level, meter))
}

/// A warning needs a proof, by the short search that the generator also makes, so large boards get few.
fn spare_pieces(level: &Level, meter: &mut Meter) -> Vec<Finding> {
    let Some(best) = spares::shortest(level, meter) else { return Vec::new() };
    let moves = counted(best.len(), "move", "moves");
    let warn = |piece: usize| {
        let piece = &level.pieces[piece];
        Finding::new(format!("has a piece {} that never matters: it takes {moves} without it too", piece.name))
            .at(piece.spots())
            .help("remove it, unless it is meant as a decoy")
    };
    let is_spare = |&piece: &usize| spares::without(level, piece, best.len(), meter).is_some();
    spares::unmoved(level, &best).into_iter().filter(is_spare).map(warn).collect()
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
