use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::play::testing::random_levels;

const UP: i64 = 0;
const LEFT: i64 = 2;
const RIGHT: i64 = 3;

fn sokoban(board: &str, settings: Settings) -> Environments {
    Environments::new(vec![Puzzle::Sokoban(board.parse().unwrap())], 1, settings).unwrap()
}

fn rewards(environments: &mut Environments, actions: &[i64]) -> Vec<f64> {
    let earn = |&action: &i64| {
        environments.step(&[action], &Limits::default()).unwrap();
        environments.episodes[0].reward()
    };
    actions.iter().map(earn).collect()
}

#[test]
fn a_box_earns_on_a_goal_and_pays_back_when_it_leaves() {
    let mut environments = sokoban("########\n#@$.-$.#\n########", Settings::default());
    assert_eq!(rewards(&mut environments, &[UP, RIGHT, RIGHT, RIGHT]), [-0.1, 0.9, -1.1, -0.1]);
    assert_eq!(environments.tiles[8..16], [0, 1, 1, 6, 4, 4, 2, 0]);
}

#[test]
fn of_the_nine_actions_the_last_four_never_push() {
    let mut environments =
        sokoban("#####\n#@$.#\n#####", Settings { actions: Actions::GymSokoban, ..Settings::default() });
    assert_eq!(environments.legal_actions(0), [4]);
    assert_eq!(rewards(&mut environments, &[0, 8, 4, 4]), [-0.1, -0.1, 10.9, 0.0]);
}

#[test]
fn a_lost_episode_ends_only_on_request() {
    for end_when_lost in [false, true] {
        let mut environments =
            sokoban("######\n#-$-.#\n#--@-#\n######", Settings { end_when_lost, ..Settings::default() });
        rewards(&mut environments, &[UP]);
        assert!(!environments.episodes[0].terminated());
        rewards(&mut environments, &[LEFT]);
        assert_eq!(environments.episodes[0].terminated(), end_when_lost);
    }
}

#[test]
fn random_play_keeps_the_tiles_true_and_the_best_actions_win_in_time() {
    let (mut dice, limits) = (ChaCha8Rng::seed_from_u64(1), Limits::work(u64::MAX));
    let mut wins = 0;
    for level in random_levels(40) {
        let Size { width, height } = level.arena().size();
        let settings = Settings { pad_to: Some(Size::new(width + 2, height + 1)), ..Settings::default() };
        let mut environments = Environments::new(vec![level], 1, settings).unwrap();
        for _ in 0..6 {
            let legal = environments.legal_actions(0);
            let action = legal.get(dice.random_range(0..=legal.len())).map_or(0, |&action| action as i64);
            environments.step(&[action], &limits).unwrap();
        }
        let stepped = environments.tiles.clone();
        environments.restore(&[environments.episodes[0].saved()]).unwrap();
        assert_eq!(environments.tiles, stepped);

        let Remaining::Exactly(moves @ 1..) = environments.advice(0, false, &limits).remaining else { continue };
        for _ in 0..moves {
            assert!(!environments.episodes[0].terminated());
            let best = environments.advice(0, true, &limits).best_actions;
            environments.step(&[best[dice.random_range(0..best.len())] as i64], &limits).unwrap();
        }
        assert!(environments.episodes[0].terminated());
        wins += 1;
    }
    assert!(wins > 0);
}
