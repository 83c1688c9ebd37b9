//! The rules against the published vectors and against their text, and what is said of a faulty level.

use super::{Level, Rule};
use crate::game::{Dice, Direction, Game, Spot};
use crate::search::{Limits, Meter};
use crate::tiles::tests::{level, random_levels};
use crate::tiles::{Grid, Role};

#[test]
fn the_published_vectors_hold() {
    let lines: Vec<_> = include_str!("../../../docs/rules.tsv").lines().skip(1).collect();
    assert!(lines.len() > 30);
    for line in lines {
        let [shows, rules, board, ground, moves, result, board_after, ground_after] =
            line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{line} does not have eight fields");
        };
        let rows = |text: &'static str| Vec::from_iter(text.split('|'));
        let mut level = Level::new(rules.parse().unwrap(), &rows(board), Some(&rows(ground))).expect(shows);
        let illegal = moves.chars().position(|letter| {
            let step = level.step(crate::game::play::direction_of(letter).unwrap());
            assert!(!step.is_ok_and(|step| step.is_push() != letter.is_uppercase()), "{shows}");
            step.is_err()
        });
        let ending = if level.is_solved() { "won" } else { "open" };
        let found = illegal.map_or(ending.to_owned(), |index| format!("illegal {}", index + 1));
        assert_eq!(
            [found, level.rows().join("|"), level.ground().join("|")],
            [result, board_after, ground_after],
            "{shows}"
        );
    }
}

/// One move as docs/rules.md words it, cell by cell.
fn by_the_book(level: &Level, direction: Direction) -> Option<Grid> {
    let (before, start) = (level.grid(), level.player());
    let next = |spot| before.size().neighbour(spot, direction).unwrap();
    let are_open = before.find('=').all(|plate| before.thing(plate).is_some());
    let is_shut =
        |spot| before.ground(spot) == '#' || before.ground(spot) == 'D' && !are_open && before.thing(spot).is_none();
    let mut movers = vec![start];
    while before.thing(next(movers[0])).is_some() && (movers.len() == 1 || level.rules().has(Rule::Chains)) {
        movers.insert(0, next(movers[0]));
    }
    let mut grid = before.clone();
    for from in movers {
        let is_blocked = |spot| is_shut(spot) || grid.thing(spot).is_some();
        let mut to = Some(next(from)).filter(|&to| !is_blocked(to))?;
        while grid.ground(to) == '~' && !is_blocked(next(to)) {
            to = next(to);
        }
        match grid.ground(to) {
            'O' if from == start => return None,
            'O' => grid.set_ground(to, '-'),
            _ => grid.set_thing(to, grid.thing(from)),
        }
        grid.set_thing(from, None);
    }
    if grid.ground(start) == '%' {
        grid.set_ground(start, 'O');
    }
    Some(grid)
}

#[test]
fn random_games_go_by_the_book() {
    let mut dice = Dice::new("book", 0);
    for mut level in random_levels("book", 1) {
        for _ in 0..30 {
            let direction = dice.pick(Direction::ALL);
            let (expected, before) = (by_the_book(&level, direction), level.clone());
            assert_eq!(
                level.step(direction).ok().map(|_| level.grid().clone()),
                expected,
                "{direction} in {before:#?}"
            );
            let grid = level.grid();
            let is_served = |spot: Spot| match (grid.ground(spot), grid.thing(spot)) {
                ('E', _) => grid.ground(level.player()) == 'E',
                ('.', thing) => thing.is_some_and(|thing| thing != '@'),
                (colour, thing) => thing == Some(colour.to_ascii_uppercase()),
            };
            assert_eq!(level.is_solved(), level.having(Role::Goal).all(is_served), "{level:#?}");
        }
    }
}

#[test]
fn a_malformed_level_is_refused_at_its_cell() {
    let cases = [
        ("ice", "#@$O.#", None, "has an unknown character 'O'", Some(3)),
        ("ice", "#p$-.#", None, "has an unknown character 'p'", Some(1)),
        ("ice", "#@$-.#", Some("#-%-.#"), "has an unknown character '%' in its ground", Some(2)),
        ("ice", "#@$-.#", Some("#--~.#"), "has '-' on its board but '~' in its ground, in row 2, column 4", Some(3)),
        ("ice", "#@*-.#", Some("#-~-.#"), "has '*' on its board but '~' in its ground, in row 2, column 3", Some(2)),
        ("ice", "#@$-.#", Some("#-#-.#"), "has '$' on its board but '#' in its ground, in row 2, column 3", Some(2)),
        ("ice", "#@$-.#", Some("#-$-.#"), "has '$' in its ground in row 2, column 3, where nothing may stand", Some(2)),
        ("ice", "#@$-.#", Some("#---.##"), "has a board of 6x3 but a ground of 7x3", None),
        ("holes", "#@$-.#", Some("#-O-.#"), "has something standing in a hole", Some(2)),
        ("doors", "#@$D.#", None, "has a door but no plate", Some(3)),
        ("exit", "#@$--#", None, "has neither a goal nor an exit", None),
        ("colours", "#@Rr.#", None, "has 1 box but 2 goals", None),
        ("chains", "#@$@.#", None, "has 2 players", Some(1)),
        ("chains", "#-$-.#", None, "has no player", None),
        ("chains", "#@$.--", None, "has a gap in its wall", Some(5)),
    ];
    for (rules, board, ground, message, column) in cases {
        let walled = |row| ["######", row, "######"];
        let finding =
            Level::new(rules.parse().unwrap(), &walled(board), ground.map(walled).as_ref().map(|rows| &rows[..]))
                .unwrap_err();
        assert_eq!(
            (&finding.message[..], finding.spots.first().copied()),
            (message, column.map(|column| Spot::new(1, column)))
        );
    }
    let help = Level::new(Rule::Ice.into(), &["#O#"], None).unwrap_err().help.unwrap();
    assert!(help.ends_with("give `rules` as holes,ice"), "{help}");
}

#[test]
fn boards_of_every_shape_up_to_the_limit_are_solved() {
    let hall = |width: usize, height: usize| {
        let mut grid = Grid::filled(crate::Size::new(width + 2, height + 2), '#');
        crate::Size::new(width, height)
            .spots()
            .for_each(|spot| grid.set_ground(Spot::new(spot.row + 1, spot.column + 1), '-'));
        grid.set_thing(Spot::new(1, 1), Some('@'));
        grid.set_ground(Spot::new(height, width), 'E');
        Level::from_grid(Rule::Exit.into(), grid)
    };
    for (width, height) in [(8, 8), (64, 1), (1, 64), (13, 5), (64, 2), (2, 64), (16, 8), (43, 3), (32, 32), (254, 4)] {
        let outcome = hall(width, height).unwrap().solve(&Default::default()).unwrap().outcome;
        assert_eq!(outcome.solution().map(|solution| solution.moves as usize), Some(width + height - 2));
    }
    assert!(hall(33, 32).unwrap_err().message.contains("the limit is 1024 cells"));
}

fn obstacle(rules: &str, rows: &[&str]) -> Option<(String, Vec<(usize, usize)>)> {
    let finding = level(rules, rows).obstacle()?;
    Some((finding.message, finding.spots.iter().map(|spot| (spot.row, spot.column)).collect()))
}

#[rustfmt::skip]
#[test]
fn two_boxes_along_a_wall_are_frozen_unless_they_are_a_chain() {
    let rows = ["#######",
                "#@$$..#",
                "#-----#",
                "#######"];
    assert_eq!(obstacle("ice", &rows), Some(("these boxes are frozen".to_owned(), vec![(1, 2), (1, 3)])));
    assert_eq!(obstacle("chains", &rows), None);
}

#[rustfmt::skip]
#[test]
fn a_box_in_a_corner_matters_only_if_it_is_needed() {
    let rows = |goal| ["#######",
                       "#R----#",
                       goal,
                       "#######"];
    assert_eq!(obstacle("colours", &rows("#-@$-.#")), None);
    assert_eq!(level("colours", &rows("#-@$-.#")).dead_squares(), []);
    assert_eq!(level("ice", &["######", "#@$.~#", "######"]).dead_squares(), [Spot::new(1, 1), Spot::new(1, 4)]);
    assert_eq!(obstacle("colours", &rows("#-@$-r#")), Some(("this box stands on a dead square".to_owned(), vec![(1, 1)])));
    assert_eq!(obstacle("colours", &rows("#-@$-g#")), Some(("it has 0 green boxes for 1 green goal".to_owned(), vec![(2, 5)])));
}

#[test]
fn a_walled_off_exit_is_an_obstacle_and_walled_off_ice_a_warning() {
    assert_eq!(obstacle("exit", &["######", "#@-#E#", "######"]).unwrap().1, [(1, 4)]);
    let warnings =
        level("exit,ice", &["######", "#@E#~#", "######"]).warnings(None, &mut Meter::new(&Limits::default()));
    assert_eq!(warnings[0].spots, [Spot::new(1, 4)]);
}

#[test]
fn a_hole_or_a_door_that_nothing_can_pass_is_named() {
    let spots = |rules, row| obstacle(rules, &["#########", row, "#########"]).map(|(_, spots)| spots);
    assert_eq!(spots("exit,holes", "#@--O--E#"), Some(vec![(1, 7), (1, 4)]));
    assert_eq!(spots("exit,holes", "#@$-O--E#"), None);
    assert_eq!(spots("exit,doors", "#==@D--E#"), Some(vec![(1, 7), (1, 4)]));
    assert_eq!(spots("doors", "#=#@$D-.#"), Some(vec![(1, 7), (1, 5)]));
    assert_eq!(spots("exit,doors", "#@=D---E#"), None);
}

#[rustfmt::skip]
#[test]
fn with_chains_a_box_is_frozen_only_by_one_that_cannot_move_itself() {
    let rows = ["#######",
                "#*$-.-#",
                "#--@--#",
                "#######"];
    assert_eq!(obstacle("chains", &rows).unwrap().1[0], (1, 2));
}

#[test]
fn a_stuck_box_and_a_plate_without_a_door_get_warnings() {
    let level = level("doors", &["########", "#$=@$-.#", "########"]);
    let warnings = level.warnings(Some(&level.replay("RR").unwrap()), &mut Meter::new(&Limits::default()));
    let found = Vec::from_iter(warnings.iter().map(|warning| (&warning.message[..], warning.spots[0].column)));
    assert_eq!(found, [("has 1 box that can never move", 1), ("has a plate but no door", 2)]);
}
