//! The rules against the published vectors and against their text, and what is said of a faulty level.

use std::collections::{BTreeSet, HashSet};

use super::{Level, Rule};
use crate::game::{Dice, Direction, Game, Idea, Spot};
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

/// One move as docs/rules.md words it, cell by cell: the grid after it, and where each box goes.
fn by_the_book(level: &Level, direction: Direction) -> Option<(Grid, Vec<[Spot; 2]>)> {
    let (before, start) = (level.grid(), level.player());
    let next = |spot| before.size().neighbour(spot, direction).unwrap();
    let are_open = before.find('=').all(|plate| before.thing(plate).is_some());
    let is_shut =
        |spot| before.ground(spot) == '#' || before.ground(spot) == 'D' && !are_open && before.thing(spot).is_none();
    let mut movers = vec![start];
    while before.thing(next(movers[0])).is_some() && (movers.len() == 1 || level.rules().has(Rule::Chains)) {
        movers.insert(0, next(movers[0]));
    }
    let (mut grid, mut ways) = (before.clone(), Vec::new());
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
        ways.extend((from != start).then_some([from, to]));
    }
    if grid.ground(start) == '%' {
        grid.set_ground(start, 'O');
    }
    Some((grid, ways))
}

#[test]
fn random_games_go_by_the_book() {
    let mut dice = Dice::new("book", 0);
    for mut level in random_levels("book", 1) {
        for _ in 0..30 {
            let direction = dice.pick(Direction::ALL);
            let (expected, before) = (by_the_book(&level, direction).map(|(grid, _)| grid), level.clone());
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

/// The pushes that a lone box with this `symbol` needs from `start` to a goal, and very many if none do.
fn pushes_alone(grid: &Grid, symbol: char, start: Spot) -> usize {
    let next = |spot, direction| grid.size().neighbour(spot, direction).filter(|&next| grid.ground(next) != '#');
    let pushed = |from, direction: Direction| {
        let mut to = next(from, direction.opposite()).and(next(from, direction))?;
        while let Some(further) = next(to, direction).filter(|_| grid.ground(to) == '~') {
            to = further;
        }
        Some(to)
    };
    let onward = |spots: &BTreeSet<Spot>| {
        Some(spots.iter().flat_map(|&from| Direction::ALL.iter().filter_map(move |&way| pushed(from, way))).collect())
    };
    let is_goal = |spot: &Spot| ['.', symbol.to_ascii_lowercase()].contains(&grid.ground(*spot));
    let mut rings = std::iter::successors(Some(BTreeSet::from([start])), onward).take(8);
    rings.position(|spots| spots.iter().any(is_goal)).unwrap_or(usize::MAX)
}

/// Whether `start` can be won without `idea`, by the book. A history is where the pushed boxes are, in
/// the order of their turns.
fn can_do_without(start: &Level, idea: Idea) -> bool {
    let (mut pending, mut seen) = (vec![(start.clone(), Vec::<Option<Spot>>::new())], HashSet::new());
    while let Some((level, history)) = pending.pop() {
        if level.is_solved() {
            return true;
        }
        for &direction in Direction::ALL {
            let (grid, Some((_, ways))) = (level.grid(), by_the_book(&level, direction)) else { continue };
            let pushes = |from, spot| pushes_alone(grid, grid.thing(from).unwrap(), spot);
            let (mut history, touched) = (history.clone(), ways.last().map(|way| way[0]));
            let is_other = touched.is_some() && history.last() != Some(&touched);
            let uses = |&[from, to]: &[Spot; 2]| match idea {
                Idea::Detour => pushes(from, to) > pushes(from, from),
                Idea::LeaveGoal => pushes(from, from) == 0 && !".rgb".contains(grid.ground(to)),
                Idea::MakeWay => is_other && history.contains(&touched),
            };
            if ways.iter().any(uses) {
                continue;
            }
            history.extend((is_other && idea == Idea::MakeWay).then_some(touched));
            let mut after = level.clone();
            after.step(direction).unwrap();
            for place in &mut history {
                if let Some(&[_, to]) = ways.iter().find(|way| Some(way[0]) == *place) {
                    let is_first_there = ways.iter().find(|way| way[1] == to).map(|way| way[0]) == *place;
                    *place = Some(to).filter(|_| grid.ground(to) != 'O' || !is_first_there);
                }
            }
            if !after.board().is_lost(&after.position.layout) && seen.insert((after.position.clone(), history.clone()))
            {
                pending.push((after, history));
            }
        }
    }
    false
}

#[test]
fn an_idea_is_proved_just_where_no_game_by_the_book_does_without_it() {
    let (mut meter, mut proved) = (Meter::new(&Limits::work(u64::MAX)), HashSet::new());
    // The box in the doorway must leave its goal to let the player in, and come back last.
    let aside = level("exit", &["########", "###----#", "#@-*---#", "###$##E#", "###.####", "########"]);
    for level in random_levels("ideas", 3).chain([aside]) {
        let Some(known) = level.search_any(1, &mut meter).solution().cloned() else { continue };
        let ideas = level.ideas(&level.replay(&known).unwrap(), &mut meter);
        for &idea in Idea::ALL {
            assert_eq!(ideas.needs(idea), Some(!can_do_without(&level, idea)), "{idea} in {level:#?}");
        }
        proved.extend(ideas.proved());
    }
    assert_eq!(proved.len(), Idea::ALL.len(), "{proved:?}");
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
