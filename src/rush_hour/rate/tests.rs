use super::*;
use crate::rush_hour::reference::{legal_moves, small_levels};
use crate::search::Limits;

fn assessed(level: &Level) -> Outcome<Assessment> {
    assess(level, &mut Meter::new(&Limits::work(u64::MAX)))
}

fn level(rows: &[&str]) -> Level {
    Level::from_rows(rows, "A", Direction::Right).unwrap()
}

fn optimum(level: &Level) -> Option<u32> {
    level.cluster(&Limits::work(u64::MAX)).unwrap().distance(level)
}

/// The solutions of exactly `moves`, by trying everything.
fn solutions(level: &Level, moves: u32) -> u64 {
    let after = |slide| {
        let mut next = level.clone();
        next.slide(slide).unwrap();
        solutions(&next, moves - 1)
    };
    if moves == 0 { level.is_solved().into() } else { legal_moves(level).into_iter().map(after).sum() }
}

#[test]
fn the_optimum_the_count_and_minimality_agree_with_their_definitions() {
    let mut minimal = [0; 2];
    for level in small_levels(300) {
        let (outcome, count) =
            (assessed(&level), count_optimal_solutions(&level, &mut Meter::new(&Limits::work(u64::MAX))));
        let Some(moves) = optimum(&level) else {
            assert_eq!((outcome, count), (Outcome::Unsolvable, Some(0)), "\n{level}");
            continue;
        };
        let Outcome::Optimal(Assessment { solution, facts, rating, .. }) = outcome else { panic!("\n{level}") };
        assert_eq!((solution.moves, facts.moves), (moves, Bound::Exact(moves)), "\n{level}");
        assert!(moves > 4 || count == Some(solutions(&level, moves)), "\n{level}");
        let matters = |piece| {
            let mut pieces = level.pieces.clone();
            pieces.remove(piece);
            optimum(&Level::new(level.size, pieces, level.walls.clone(), "p0", level.exit).unwrap()) != Some(moves)
        };
        let expected = (0..level.pieces.len()).filter(|&piece| piece != level.target).all(matters);
        assert_eq!(rating.measure("minimal"), Some(expected.into()), "\n{level}");
        minimal[usize::from(expected)] += 1;
    }
    assert!(minimal[0] > 0 && minimal[1] > 0, "{minimal:?}");
}

#[test]
fn turning_mirroring_and_renaming_change_no_rating() {
    for level in small_levels(80) {
        let verdict = |level: &Level| assessed(level).map(|assessment| (assessment.rating, assessment.reasons));
        for symmetry in Symmetry::all() {
            let mut copy = level.turned(symmetry);
            copy.pieces.iter_mut().enumerate().for_each(|(index, piece)| piece.name = format!("n{}", 99 - index));
            assert_eq!(verdict(&copy), verdict(&level), "\n{level}");
        }
    }
}

#[test]
fn the_chain_takes_the_way_with_fewer_cars_unless_a_wall_shuts_it() {
    let chain = |rows: &[&str]| blocking_chain(&Jam::of(&level(rows)).0);
    assert_eq!(chain(&["..CC", "..B.", "AAB.", "..DD", "..EE"]), 3);
    assert_eq!(chain(&["..x.", "..B.", "AAB.", "..DD", "..EE"]), 4);
}

#[test]
fn the_simulated_player_prefers_to_clear_the_way() {
    // B goes down (64) and has no other move. Then A advances (64) or B comes back (1).
    let rating = assessed(&level(&["AAB", "..B", "..."])).solution().unwrap().rating.clone();
    assert!((rating.measure("surprise").unwrap() - (65.0_f64 / 64.0).log2() / 2.0).abs() < 0.001);
    assert_eq!(rating.measure("backward_moves"), Some(0.0));
}

#[test]
fn the_scale_keeps_rising_below_its_end() {
    let scores: Vec<f64> = (0..300).map(|moves| scale::score(moves, 7, scale::typical_surprise(moves))).collect();
    assert!(scores.windows(2).all(|pair| pair[0] < pair[1] && pair[1] < 100.0), "{scores:?}");
}

#[test]
fn a_roomy_board_gets_a_marked_estimate_that_no_limit_changes() {
    let level = level(&[
        "II..........",
        "JJ..........",
        "KK..........",
        "LL..........",
        "..BCDEFG....",
        "AABCDEFG....",
        "............",
        "MM..........",
        "NN..........",
        "OO..........",
        "PP..........",
        "QQ..........",
    ]);
    let Outcome::Solved { solution: assessment, lower_bound } = assessed(&level) else { panic!() };
    assert!(assessment.rating.estimated && lower_bound <= 7);
    assert_eq!((assessment.solution.moves, assessment.rating.measure("cluster_size")), (7, None));
    assert!(matches!(assess(&level, &mut Meter::new(&Limits::work(100))), Outcome::Unknown { stop: Stop::States, .. }));
}
