use super::*;
use crate::search::{Limits, Objective, Outcome};
use crate::sokoban::rate::{Measured, exactly};
use crate::sokoban::solve::exact::solve_briefly;
use crate::sokoban::testing::{plain_cheapest, plain_min_moves, random_levels};

fn meter() -> Meter {
    Meter::new(&Limits::work(u64::MAX))
}

fn estimated(level: &Level) -> Rating {
    estimate(&level.canonical().0, &mut meter()).unwrap().0
}

fn open_levels(seed: &str) -> impl Iterator<Item = Level> {
    random_levels(seed, 12).into_iter().filter(|level| !level.is_deadlocked() && Frame::of(level).bits() <= 128)
}

#[test]
fn the_player_solves_just_the_small_levels_that_the_plain_search_does() {
    for level in open_levels("player") {
        let board = Board::<u128>::new(&level, Frame::of(&level));
        let solution = player::play(&board, u32::MAX, &mut meter()).unwrap().solution;
        let replayed = solution.map(|path| level.replay(&board.spell(&path)).is_ok());
        assert_eq!(replayed, plain_min_moves(&level).map(|_| true), "\n{level}");
    }
}

#[test]
fn the_counted_search_finds_the_optima_of_the_plain_search() {
    for level in open_levels("counted") {
        let cost = |objective| match solve_briefly(&level, objective, &mut meter()) {
            Outcome::Optimal(lurd) => Some(level.replay(&lurd).unwrap().cost(objective)),
            Outcome::Unsolvable => None,
            outcome => panic!("{outcome:?}\n{level}"),
        };
        assert_eq!(cost(Objective::Moves), plain_min_moves(&level), "\n{level}");
        let fewest_pushes = plain_cheapest(&level, |pushes, changes| (pushes, changes)).map(|(pushes, _)| pushes);
        assert_eq!(cost(Objective::Pushes), fewest_pushes, "\n{level}");
    }
}

#[test]
fn no_more_dead_ends_are_shown_than_there_are() {
    let (mut shown, mut present) = (0.0, 0.0);
    for level in open_levels("dead ends") {
        if let Ok(Measured::Exact(exact)) = exactly(&level, &mut meter()) {
            let [found, all] = [estimated(&level), exact.rating].map(|rating| rating.measure("dead_ends").unwrap());
            assert!(found <= all, "{found} of {all}\n{level}");
            (shown, present) = (shown + found, present + all);
        }
    }
    assert!(present > 1.0 && shown > 0.6 * present, "{shown} of {present}");
}

#[test]
fn a_vast_empty_room_is_easy() {
    let (wall, floor) = ("#".repeat(70), format!("#{}#", "-".repeat(68)));
    let mut rows = [vec![wall.clone()], vec![floor; 60], vec![wall]].concat();
    rows[30].replace_range(10..16, "@$---.");
    assert!(estimated(&Level::from_rows(&rows).unwrap()).score < 10.0);
}
