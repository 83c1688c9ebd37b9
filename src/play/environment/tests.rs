use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::play::Remaining;
use crate::play::testing::{jam, random_blocks, random_levels, room};

const UP: i64 = 0;
const DOWN: i64 = 1;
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

fn legal_actions(environments: &Environments) -> Vec<usize> {
    let mut mask = vec![0; environments.actions()];
    environments.mark_legal(&mut mask);
    (0..mask.len()).filter(|&number| mask[number] == 1).collect()
}

fn twist(rules: &str, rows: &[&str]) -> Puzzle {
    Puzzle::sokoban(rules.parse().unwrap(), rows, None).unwrap()
}

/// A corridor that `length` steps to the right win.
fn corridor(length: usize) -> Puzzle {
    let wall = "#".repeat(length + 4);
    room(&[&wall, &format!("#@${}.#", "-".repeat(length - 1)), &wall])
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
    assert_eq!(legal_actions(&environments), [4]);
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
    for level in random_levels(40).chain(random_blocks(20)) {
        let Size { width, height } = level.encoding().size();
        let settings = Settings { pad_to: Some(Size::new(width + 2, height + 1)), ..Settings::default() };
        let mut environments = Environments::new(vec![level], 1, settings).unwrap();
        for _ in 0..6 {
            let legal = legal_actions(&environments);
            let attempt = environments.episodes[0].attempt();
            assert_eq!(legal, environments.layout.numbers(attempt.position(), &attempt.legal_actions()));
            let action = legal.get(dice.random_range(0..=legal.len())).map_or(0, |&action| action as i64);
            environments.step(&[action], &limits).unwrap();
        }
        let stepped = environments.tiles.clone();
        let episode = &environments.episodes[0];
        let again = Episode::restored(episode.attempt().level().clone(), &episode.saved()).unwrap();
        environments.restore(&[again]).unwrap();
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

#[test]
fn further_rules_have_tiles_and_planes_that_hide_nothing() {
    let level = twist("ice,holes,colours", &["########", "#@$ORr-#", "#~-----#", "########"]);
    let mut environments = Environments::new(vec![level], 1, Settings::default()).unwrap();
    assert_eq!(rewards(&mut environments, &[DOWN, UP, RIGHT, RIGHT]), [-0.1; 4]);
    assert_eq!(rewards(&mut environments, &[RIGHT]), [10.9]);
    environments.reset(0, None).unwrap();
    rewards(&mut environments, &[DOWN]);
    let cells = [10, 11, 12, 13, 17].map(|cell| tile_numbers()[usize::from(environments.tiles[cell])]);
    assert_eq!(cells, [('-', Some('$')), ('O', None), ('-', Some('R')), ('r', None), ('~', Some('@'))]);

    assert_eq!(String::from_iter(plane_symbols(environments.settings().rules)), "#.$@O~RGBrgb");
    let mut planes = vec![0; environments.shape(Observation::Planes).iter().product()];
    environments.observe(Observation::Planes, &mut planes);
    let marked = Vec::from_iter(planes.chunks(32).skip(1).map(|plane| plane.iter().position(|&cell| cell == 1)));
    assert_eq!(marked, [None, Some(10), Some(17), Some(11), Some(17), Some(12), None, None, Some(13), None, None]);
}

#[test]
fn every_tile_looks_different() {
    let level = corridor(1);
    let looks = (0..tile_numbers().len() as u8).map(|tile| level.encoding().look(tile));
    let looks = std::collections::HashSet::<_>::from_iter(looks.map(|look| (look.ground, look.figure)));
    assert_eq!(looks.len(), tile_numbers().len());
}

#[test]
fn a_box_of_another_colour_earns_nothing_and_a_step_off_a_crack_can_lose() {
    let level = twist("colours", &["########", "#@Gr---#", "#--R---#", "#------#", "########"]);
    assert_eq!(rewards(&mut Environments::new(vec![level], 1, Settings::default()).unwrap(), &[RIGHT]), [-0.1]);

    let (level, settings) = (
        twist("cracks,exit", &["######", "#E@%-#", "######"]),
        Settings { end_when_lost: true, ..Settings::default() },
    );
    let mut environments = Environments::new(vec![level], 1, settings).unwrap();
    rewards(&mut environments, &[RIGHT]);
    assert!(!environments.episodes[0].terminated());
    rewards(&mut environments, &[RIGHT]);
    assert!(environments.episodes[0].terminated());
}

#[test]
fn levels_change_while_an_episode_goes_on() {
    let settings = Settings { autoreset: true, pad_to: Some(Size::new(8, 3)), ..Settings::default() };
    let mut environments = Environments::new(vec![corridor(2)], 1, settings).unwrap();
    let remaining =
        |environments: &mut Environments| environments.advice(0, false, &Limits::default()).remaining.exact();
    rewards(&mut environments, &[RIGHT]);
    let halfway = environments.episodes().to_vec();
    environments.set_levels(vec![corridor(3)], true).unwrap();
    environments.queue(vec![corridor(4)]).unwrap();
    assert_eq!(remaining(&mut environments), Some(1));
    assert_eq!((rewards(&mut environments, &[RIGHT])[0], environments.restarting()), (10.9, 1));
    rewards(&mut environments, &[UP]);
    assert_eq!((remaining(&mut environments), environments.waiting()), (Some(3), 1));
    environments.reset(0, None).unwrap();
    assert_eq!((remaining(&mut environments), environments.episodes[0].level()), (Some(4), Some(1)));
    environments.reset_to(0, corridor(1)).unwrap();
    assert_eq!((remaining(&mut environments), environments.episodes[0].level()), (Some(1), None));
    environments.restore(&halfway).unwrap();
    assert_eq!(environments.tiles[8..16], [0, 1, 5, 4, 2, 0, 0, 0]);
}

#[test]
fn a_later_level_must_fit_the_observations() {
    let mut environments = Environments::new(vec![corridor(2)], 1, Settings::default()).unwrap();
    for (level, cause) in [
        (corridor(3), "`pad_to` 7x3"),
        (twist("ice", &["#####", "#@$.#", "#####"]), "`rules` ice"),
        (jam(&["AA."]), "of rush-hour"),
    ] {
        assert!(environments.set_levels(vec![corridor(1), level.clone()], false).unwrap_err().0.contains(cause));
        assert!(environments.queue(vec![level.clone()]).is_err() && environments.reset_to(0, level).is_err());
    }
    assert_eq!(environments.levels(), [corridor(2)]);
}

#[test]
fn an_endless_supply_forgets_old_levels_and_keeps_counting() {
    let (level, mut supply) = (corridor(1), Supply::new(vec![corridor(2)], true));
    for number in 0..50_010 {
        assert_eq!(supply.next(0).number, Some(number));
        supply.queue(vec![level.clone()]);
    }
    assert_eq!(supply.levels().len(), 25_011);
    assert!(supply.numbered(24_999).is_err() && supply.numbered(25_000).is_ok());
}
